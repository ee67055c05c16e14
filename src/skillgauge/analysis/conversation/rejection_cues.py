"""The wordings of a rejection. They are matched in lower case, with contractions spelled out."""

from skillgauge.system.patterns import lazy_pattern


def _any(words: str) -> str:
    """Alternatives, separated by commas."""
    return f"(?:{'|'.join(word.strip() for word in words.split(', '))})"


CONTRACTIONS = tuple(
    (lazy_pattern(pattern), words)
    for pattern, words in (
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(is|are|was|were|do|does|did|has|have|would|could|should)n'?t\b", r"\1 not"),
        (r"\b(that|this|it|there|what|here)'s\b", r"\1 is"),
        (r"\b(that)s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"\bi'?m\b", "i am"),
    )
)

# English

_WORK = _any(
    "outputs?, answers?, responses?, repl(?:y|ies), results?, drafts?, summar(?:y|ies), reports?, notes, "
    "briefs?, write-?ups?, recs, recommendations?, suggestions?, advice, analysis, reviews?, plans?, "
    "changelog, versions?, attempt, text, writing, work, thing, stuff, ideas, rewrite, explanation, "
    "proposal, essay, post, piece, framing, one, tone, structure, wording, content, quality, message, "
    "description, email, copy, doc, document, article, feedback, "
    "tips, triage, assessment, points, whole thing"
)
_THE_WORK = (
    rf"(?:the|this|that|these|those|your) (?:(?!previous|last|old|other|earlier|input|error)\w+ )?{_WORK}"
)
_PART_OF = r"(?:(?:all|any|most|half|much) of )?"
_IT = (
    rf"{_PART_OF}(?:{_THE_WORK}|your (?:\w+ )?\w+|{_WORK}|this|that|it|these|those|they|everything"
    r"|(?:what|the (?:\w+ )?\w+(?: that)?) you (?:just |have )?"
    r"(?:wrote|gave|made|did|produced|\w+ed|\w+n)(?: me)?)"
)
_OBJECT = rf"{_PART_OF}(?:{_THE_WORK}|this|that|it|these)"
_START = (
    r"(?:^|[,;:—–(…] ?| - |\b(?:but|and|no|nah|honestly|frankly|ugh|sorry"
    r"|wow|well|yeah|hmm|ok|because|think|feel like|that) )"
)
_END = r"(?= ?(?:$|[^\w\s'-]|- |and\b|but\b|again\b|tbh\b|honestly\b|to be\b|for (?:me|us)\b|imo\b|lol\b))"
_DEGREE = _any(
    r"\w+ly, so, too, way, far, much, very, just, all, still, pretty, quite, rather, kind of, kinda, "
    "sort of, a bit, a little, super, plain, flat[ -]out, even, getting, such, pure, total, complete, "
    "utter, absolute, dead, the same, mostly, nothing more than, also, now, a bunch of, "
    "a load of, a pile of, full of, nothing but, fucking, damn"
)
_VERY = rf"(?:(?!hardly|barely|scarcely|only|slightly){_DEGREE} ){{0,4}}"
_BAD = _any(
    "bad, meh, generic, wrong, useless, terrible, awful, horrible, garbage, rubbish, trash, crap(?:py)?, "
    "junk, nonsense, unusable, unhelpful, unacceptable, worthless, pointless, irrelevant, off[ -]topic, "
    "off[ -]base, (?:way|totally|completely) off, incorrect, inaccurate, vague, bland, shallow, superficial, "
    "boilerplate, fluff(?:y)?, filler, slop(?:py)?, weak, poor, mediocre, disappointing, underwhelming, "
    "worse, mess, disaster, lame, lazy, unreadable, incoherent, gibberish, bullshit, shit(?:ty)?, hollow, "
    "cookie[ -]cutter, platitudes, buzzwords, word salad, low[ -]quality, subpar, dreadful, embarrassing, "
    "waste of (?:my )?time, made up, uninspired, formulaic, no good, no help, (?:of )?no use, boring, "
    "off the mark, wide of the mark, beside the point, invented, fabricated, canned, robotic, padding, "
    "hand-?wavy, wishy-washy, clich[eé]d?, surface[ -]level, half-baked, amateurish, pathetic, atrocious, "
    "unrealistic, misleading, confusing, unconvincing, trite, tone[ -]deaf, unprofessional, backwards, "
    "a joke, a miss, a fail(?:ure)?, hallucinated, all over the place, "
    "unfocused, rambling, cringe(?:y|worthy)?, "
    "errors, mistakes, inaccuracies"
)
_GOOD = _any(
    "good(?: enough)?, great, helpful, useful, usable, right, correct, acceptable, relevant, accurate, "
    "actionable, specific enough, even close, cutting it, up to (?:par|scratch|standard), "
    "(?:going to|gonna) (?:work|fly|help|cut it)"
)
_IS = r"(?:is|are|was|were|feels?|felt|looks?|seems?|sounds?|reads?|(?:has |have )?(?:got|gotten|become))"
_POOR = (
    rf"{_VERY}(?:(?<!too )bad\b|(?!bad){_BAD}\b|an? {_VERY}{_BAD}"
    rf"(?: \w+){{0,2}}(?<!idea)(?<!day)(?<!sign){_END}"
    rf"|not (?:\w+ly |very |that |at all |any |an? ){{0,2}}{_GOOD}\b)"
    r"(?! (?:news|timing|luck|time|idea|for (?!me|us)))"
)
_ASKED = (
    r"(?:i|we) (?:\w+ ){0,2}(?:asked|want|need|meant|look|expect"
    r"|request|discuss|agree|said|after\b|in mind|hop)"
)
_NOT = r"(?:do|does|did|will|would|can|could) not (?:\w+ly |even )?"
_FAILS = _any(
    "sucks?, stinks?, (?:tells?|told|gives?|gave) (?:me|us) nothing, (?:says?|adds?|means?) nothing, "
    "(?:adds?|has|have|provides?) (?:no|zero) (?:value|substance), makes? no sense, falls? (?:flat|short), "
    r"miss(?:es|ed)? the (?:\w+ )?(?:point|mark|brief), has nothing to do with, lacks? (?:any )?substance, "
    rf"{_NOT}(?:help|make (?:any )?sense|cut it|work for (?:me|us)|tell (?:me|us) anything|say anything), "
    rf"{_NOT}(?:answer|address) (?:my|the|what), {_NOT}(?:match|do) what {_ASKED}, "
    r"(?:reads?|sounds?|looks?|feels?) like (?:\w+ ){0,5}(?:templates?|robot|bot|chatgpt|an? ai)\b, "
    rf"will not do{_END}, (?:gets?|got) (?:me|us) nowhere, needs? to be (?:\w+ly )?(?:redone|rewritten), "
    rf"ignore[sd] (?:what {_ASKED}|(?:my|the) (?:request|question|instructions|brief)), "
    r"(?:made|makes) (?:it|things) worse, says? (?:\w+ ){0,3}without saying, "
    "could (?:apply to|describe|be about|have been written (?:about|for|by)) any"
)
# A few words on the way to a verdict, none of which denies it or turns to what the output speaks of.
_TURNS = _any(
    r"not, no, never, nothing, than, less, without, about, how, why, what, where, when, if, that, of the, "
    r"for, because, since, but, the, my, our, (?:show|explain|say|describe|mention|list|flag|fix|remove|avoid"
    r"|catch|cut|prove|find|found|cover|make|call|note|is an?)\w{0,3}, bug, test, issue, error, build, week"
)
_LEADS_ON = rf"(?:(?:in )?here|\w+ly|just|still|all|{_IS}|has|have|does|do|will|would|adds?|gives?|offers?)"
_ON_THE_WAY = rf"(?:{_LEADS_ON} (?:(?!{_TURNS}\b)[\w'-]+ ){{0,5}})?"
_WORTH = _any(
    "value, use(?! (?:of|for|in|the|any)), substance, insights?, help(?:ful)?, useful, usable, actionable, "
    "relevan(?:t|ce), good enough, acceptable, sense, depth, specifics, worth (?:reading|sending|anything)"
)
_ENGLISH_VERDICTS = (
    rf"{_START}{_IT} {_ON_THE_WAY}(?:{_IS}|and) (?:like )?{_POOR}(?! (?:of|to ask)\b)",
    rf"{_START}{_IT} {_ON_THE_WAY}(?:{_FAILS}|(?:to )?say nothing)",
    rf"{_START}{_IT} {_ON_THE_WAY}(?:not|no|zero|nowhere near|far from|hardly|barely|lacks?|without) "
    rf"(?:(?!only|just|need)\w+ ){{0,2}}{_WORTH}\b",
    rf"\b(?:i|we) (?:am |are |will |would )?(?:not|never) (?:going to |gonna )?(?:use|send) {_OBJECT}{_END}",
    rf"\b(?:i|we) (?:do|did|would) not find {_OBJECT} (?:\w+ )?{_GOOD}",
    rf"{_START}{_IT} {_IS} {_VERY}too \w+ to (?:be (?:of any )?)?(?:{_GOOD}|use|help|send|act on)\b",
    rf"{_START}{_NOT}(?:work for (?:me|us)|help|make (?:any )?sense){_END}",
    r"\bi could have (?:done|written) (?:\w+ ){0,2}better|^just no\b",
    rf"{_START}(?:what |how )?{_POOR}(?: (?:{_WORK}|job|at all))?{_END}",
    r"\b(?:not|nothing like|nowhere near|opposite of|far from) "
    rf"(?:\w+ly |at all |even close to )?what {_ASKED}",
    rf"\bi (?:\w+ly )?(?:{_NOT}(?:like|use|send|ship|accept|publish)|hate|dislike|reject) {_OBJECT}{_END}",
    rf"\b(?:i|we) (?:can|would) not (?:use|send|ship|show|present|publish) {_OBJECT} (?:to|at|in|as|like)\b",
    rf"\b(?:not (?:\w+ )?(?:happy|satisfied|impressed)|unhappy|disappointed) (?:with|by|in) {_OBJECT}{_END}",
    rf"{_START}(?:i am )?{_VERY}(?:not (?:impressed|satisfied|happy)|disappointed|unimpressed){_END}",
    rf"\b(?:none of|nothing in|nothing about) {_OBJECT} (?:is|was|are) (?:\w+ly )?{_GOOD}",
    r"\bnothing (?:here|in (?:here|this|it)) (?:that )?"
    r"(?:(?:i|we) can (?:\w+ )?(?:use|act on)|is useful|helps)"
    r"|\bnothing (?:useful|actionable|of value) (?:here|in)"
    r"|\bi (?:got|learned|learnt) nothing (?:from|out of)"
    r"|\b(?:be|am) (?:embarrassed|ashamed) to (?:send|show|share|put|publish)",
    rf"\bnone of {_OBJECT} (?:helps|makes sense|works)",
    rf"\byou (?:have |are )?{_VERY}(?:over-? ?(?:framed|thought|complicated|engineered)|misunderstood|botched"
    r"|butchered|(?:messed|screwed) (?:\w+ )?up|miss(?:ed|ing) the (?:\w+ )?(?:point|mark)|hallucinat"
    r"|got (?:it|this|that|everything) (?:\w+ )?wrong|made (?:\w+ ){1,2}(?:up|worse)|wasted my)",
    rf"{_START}(?:{_VERY}missed the (?:point|mark)|thumbs down|👎)",
)
# A rejection by themselves, but only a correction beside praise or an apology.
_ENGLISH_FAULTS = (
    rf"\byou (?:have )?{_VERY}(?:ignored|skipped|disregarded"
    r"|failed to|did not (?:even )?(?:follow|listen|read"
    r"|answer|understand|do what))",
    rf"{_START}(?:please |just )?(?:(?:scrap|bin|trash|redo) {_OBJECT}|throw {_OBJECT} (?:away|out)"
    rf"|start (?:over|again))(?: from scratch| properly)?{_END}",
    rf"{_START}(?:this|that) (?:just |still )?(?:is not it|did not work|does not work|is broken){_END}",
    r"\b(?:do|try|write) (?:it |this |that )?again,? (?:properly|from scratch)",
    r"\bi asked for [^.,]{1,40}, not\b",
    r"\bi (?:did not|never) ask(?:ed)? for (?:this|that|any of)|\bi expected (?:much |far |a lot )?better",
)

# Chinese, Japanese and Korean

_ZH_START = r"(?:^|[，,、；：… ])"
_ZH_WORK = (
    "(?:output|结果|回答|答案|回复|输出|内容|报告|周报|总结|方案|建议"
    "|文案|分析|东西|版本|稿子|初稿|文章|质量|方向|思路)"
)
_ZH_IT = (
    r"(?:我觉得|感觉|说实话|但是?|不过)?(?:你?(?:这|那)[个份篇版次些样种也都]?"
    rf"|你的?)?(?:写的|给的|生成的)?{_ZH_WORK}?"
    "(?:(?:写|做|答|改|弄|总结|回答)[得的])?"
)
_ZH_VERY = (
    "(?:也|都|还是|真的?|真是|实在是?|简直是?|完全|根本|一点[都也]|太"
    "|很|好|非常|特别|过于|有点|比较|挺|就是|是|全){0,4}"
)
_ZH_BAD = _any(
    "空洞, 空泛, 空了, 泛泛, 泛了, 笼统, 敷衍, 差劲, 差(?![不别异距一]), "
    "烂, 糟糕?, 水了, 垃圾, 不太?行(?!的话), 不太?对(?![外内称齐]), 不好(?!意思|说), "
    "没用(?![到过上])|没什么用, 没有?(?:任何)?(?:价值|意义|重点|干货), "
    "毫无(?:价值|意义|用处|帮助), 没有?帮助, 错了, 错的, "
    "不合格, 不能用, 用不了, 我?没法(?:用|看|拿|交), 离谱, 肤浅, "
    "一般般?(?=[，。！了]|$), 不怎么样, 一塌糊涂, 乱七八糟, "
    "越.{1,2}越[差烂糟], 不靠谱, 不通顺?, 不像话, "
    "不符合(?:我的)?(?:要求|预期|需求), 行不通, (?<=质量[太很])低, 不达标, (?:一堆|些)?(?:套话|废话|空话)"
)
# Words that condemn wherever they stand in a clause, unless it denies them.
_ZH_CONDEMNS = _any(
    "胡说八道, 胡编乱造, 瞎[编写扯说], 废话, 套话, 空话, 糊弄, 敷衍, 流水账, 假大空, 一文不值, 一无是处, "
    "牛头不对马嘴, 驴唇不对马嘴, 言之无物, 空洞, 空泛, 泛泛而谈, 千篇一律, 莫名其妙, 拿不出手, 看不下去, 白写"
)
_ZH_WORTH = "(?:帮助|价值|意义|用处|干货|重点|实质|信息量|可操作性|逻辑)"
_ZH_CLAUSE = (
    rf"{_ZH_START}(?:而且)?{_ZH_IT}(?:对我们?|通篇|满篇|[都全就]?是|在|些|一堆|正确的){{0,4}}{_ZH_VERY}"
)
_CJK_VERDICTS = (
    rf"{_ZH_CLAUSE}(?:{_ZH_CONDEMNS}(?!少|不多)|(?:没有?|毫无|缺乏)"
    rf"(?:任何|什么|啥|一点|半点)?(?:实际|参考)?{_ZH_WORTH})",
    rf"{_ZH_START}{_ZH_IT}[跟和与].{{1,6}}(?:毫无关系|毫不相关|完全无关|不沾边)",
    rf"{_ZH_START}{_ZH_IT}{_ZH_VERY}{_ZH_BAD}",
    r"(?<!是)不是我(?:想要|要|需要|问)的|(?<![不没有])(?:答非所问|文不对题|[跑偏离]题了|不知所云|狗屁不通)",
    rf"{_ZH_START}(?:我对?)?{_ZH_IT}我?{_ZH_VERY}(?:不满意|失望|不喜欢(?=这|[，。！]|$))",
    "你(?:完全|根本|压根)?(?:没有?(?:理解|[听看读搞]懂|明白)|理解错|搞错)"
    "|[写做]的(?:是)?什么(?:玩意|东西|鬼)|跟没[写说].{0,3}(?:区别|一样)"
    "|一点.{0,2}(?:价值|帮助|用处?)[都也]没|[说写看]了等于没"
    "|[写做]的是?啥|没有?(?:抓住|抓到|说到)(?:重点|点子上)|[跟和与]我"
    "(?:想?要|说|期望)的.{0,4}(?:不一样|不符|差太?远)",
    "全然(?:ダメ|だめ|違)|的外れ|使い物にな(?:らない|りません)"
    "|役に立(?:たない|ちません)|期待外れ|ありきたりすぎ"
    "|(?:求めて|頼んで?|欲しかっ)い?[ただ](?:もの|の|こと)(?:と|では|じゃ)",
    "쓸모(?:가 )?없|별로(?:예요|네요|야|다|입니다)|원(?:한|하던|하는) (?:게|것이) 아니|엉망|형편없|너무 뻔",
)
_CHINESE_FAULTS = (
    rf"{_ZH_START}(?:请|给我|全部|推倒)?(?:重写|重做|重来)(?:吧|一遍|一下)?(?=[，。！]|$)",
    "你?(?:完全|根本)?没有?按(?:照)?(?:我的)?(?:要求|说的)",
)

# Other languages, in their commonest wordings

_OTHER_VERDICTS = (
    r"\bno es lo que (?:te )?(?:pedí|quería|necesit)|\b(?:esto|eso) (?:no (?:me )?sirve|está mal|es inútil)"
    r"|(?<!no )\bes (?:demasiado|muy) genéric",
    r"\bnão é o que (?:eu )?(?:pedi|queria)|\b(?:isso|isto) (?:não serve|está errado|é inútil)"
    r"|(?<!não )\b(?:ficou|está|é) (?:muito genéric|péssim)",
    r"\bpas (?:du tout )?ce que (?:j'ai demandé|je voulais)|\bc'est "
    r"(?:vraiment )?(?:nul|inutile|faux|trop générique)\b",
    r"\bnicht,? (?:das,? )?was ich (?:wollte|verlangt|brauche)"
    r"|\bdas ist (?:viel |völlig |total )?(?:unbrauchbar|nutzlos|falsch|zu allgemein|müll)",
    r"\bне то,? что я (?:просил|хотел)|\bэто (?:совсем )?(?:бесполезно|ерунда|никуда не годится|неправильно)",
)

VERDICTS = tuple(map(lazy_pattern, (*_ENGLISH_VERDICTS, *_CJK_VERDICTS, *_OTHER_VERDICTS)))
FAULTS = tuple(map(lazy_pattern, (*_ENGLISH_FAULTS, *_CHINESE_FAULTS)))

PRAISE = lazy_pattern(
    r"(?<!not )\b(?:great|perfect|nice|excellent|love it|lgtm|looks good|good job|well done|otherwise)\b"
    r"|\bnot bad\b|不错|很好|挺好|完美"
)
# Said after a complaint, it shows that the complaint was about something else, or is withdrawn.
APPROVAL = lazy_pattern(
    r"\b(?:this(?: one| version)?|now it|yours) (?:is|looks) (?:much |way |far |a lot |really )?"
    r"(?:good|great|fine|better|perfect)\b(?! but)|\bi (?:love|like) "
    r"(?:it|this)\b|\b(?:so|but) (?:leave|keep|ship) it\b"
    r"|\b(?:just kidding|never ?mind)\b|(?:写[得的]|这[份次个版]).{0,2}(?:没问题|不错|很好|挺好|可以|好多了)"
)
OWN_FAULT = lazy_pattern(
    r"\bmy (?:bad|mistake|fault)\b|\bi (?:gave|sent|pasted) you the wrong\b|我(?:给|发|说|弄|记|看)错"
)
# What, earlier in a sentence, makes a complaint a condition, a wish, a denial or someone else's words.
NOT_ASSERTED = lazy_pattern(
    r"\b(?:if|unless|whether|in case|when(?:ever)?|make sure|ensure"
    r"|avoid|without|so that|worried|afraid|feared"
    r"|expected|not (?:think|say(?:ing)?|mean|be|make|want)|says?|said|wrote|writes|complain\w*|claims?|reply"
    r"|words? like|such as|label\w*|(?:^|, )not(?= that))\b(?:(?!\bbut\b).){0,60}$|\bnot $"
    r"|(?:如果|要是|假如|万一|是否|是不是|避免|不要|别写|以免|担心"
    r"|以为|[户板他她们]说|反馈|抱怨)(?:(?!但).){0,30}$"
)
# A complaint that does not say what it is about takes its subject from what came just before.
VAGUE_SUBJECT = lazy_pattern(rf"(?!.*(?:\b{_WORK}\b|{_ZH_WORK}|\b(?:this|these|your?|i)\b|[这你我写]))")
OTHER_SUBJECT = lazy_pattern(
    rf"(?:^|\n|[,;:] |\b(?:but|and|also|now|fix|check|at|about|open|why is) )(?!{_THE_WORK}\b)"
    r"(?:(?:the|my|our|his|her|their) \w+|this (?:test|build|bug|error))|\bmy (?:bad|mistake|fault)\b"
    r"|(?:网络|网速|天气|代码|接口|服务器?|系统|测试|电脑|数据|文件|我[给发说弄]错)"
)
REACTION = lazy_pattern(
    r"(?:(?:ok(?:ay)?|h+m+|u+[hm]+|huh|wait|hold on|thanks?(?: you)?|well|right|yes|no|i see|really|one sec"
    r"|let me (?:read|look|check|see)(?: at)?(?: it| this)?|嗯+|好的?"
    r"|哦|等等|谢谢|我看看|我看一下)[\s,.!?…，。！？]*){0,4}"
    r"|(?:is (?:that|this)|are you (?:done|sure)|did you|why did you|where did you|what do you mean)\b.{0,80}"
)
