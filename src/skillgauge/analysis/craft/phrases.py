"""How authors word each good practice, in English, Chinese, Japanese and Korean."""

from skillgauge.analysis.cues import CLAUSE_START, MARKS, Cue

_NEVER = r"(?:never|do not|don['’]t|must not|may not|should not|avoid|refuse to|without)"
_NEVER_CJK = "(?:不要|不得|不能|不可|不应|不许|禁止|切勿|绝不|严禁|请勿|避免|不)"
_IF = r"(?:if|when|whenever|unless|should|on|in case|where|for any)"
_TROUBLE = (
    r"(?:fail\w*|errors?|missing|absent|unavailable|not (?:be )?(?:\w+ )?(?:found|available|installed|exist"
    r"|set|present|provided|given|connected|configured|supported|parse|run|read|match|valid)|cannot|can['’]t"
    r"|unable|(?:does|do|is|are)n['’]t|denied|invalid|malformed|empty|times? out|timeouts?|non-?zero"
    r"|corrupt\w*|conflicts?|ambiguous|unclear|unreadable|rate.limit\w*|expire[sd]|refuse[sd]|reject\w+"
    r"|already exists?|no \w+|none|neither|nothing|[45]\d\d|exits? [1-9]|unknown|mismatch\w*|breaks?)"
)

# The words of the rubric itself, and words as empty. They show intent and no substance.
JARGON = Cue(
    r"verif\w+|validat\w+|confirm\w*|approv\w+|test(?:s|ed|ing)?|check\w*|criteri\w+|complet\w+|fail\w*"
    r"|errors?|fallbacks?|safe\w*|secur\w+|guardrails?|sub-?agents?|parallel\w*|evidence|assumptions?"
    r"|report\w*|format\w*|scope\w*|non-goals?|workflows?|prerequisites?|edge|cases?|ask\w*|stop\w*|pass\w*"
    r"|success\w*|unverified|missing|permissions?|destructive|rollback|retry|timeouts?|dry.run|read-only"
    r"|summar\w+|progressive|disclosure|triggers?|boundar\w+|only|otherwise|else|acceptance|definition"
    r"|identify|determine|decide|figure|gather|plan|finish\w*|start|begin|continue|return|present|share"
    r"|wants?|goals?|ideas?|options?|ways?|parts?|areas?|aspects?|points?|details|improvements|suggest\w*"
    r"|feedback|suitable|correctness|seems?|feels?|fine|ready|them|each|some|few|any|went|wrong|goes"
    r"|happy|satisfied|polish|enhance|adjust\w*|update|create|find|see|know|let|tell|go|move|wrap|offer",
    "验证|驗證|校验|确认|测试|完成|标准|失败|回退|安全|子代理|并行|证据|假设|报告|格式|范围|流程|步骤|如果"
    "|成功|总结|合适|修改|建议|想法|最后|然后|首先|继续|满意|需求|查看|看看|検証|確認|テスト|完了|失敗|報告"
    "|검증|확인|테스트|완료|실패|보고",
)
# Words that sound like a subject and fit any job.
ABSTRACT = Cue(
    r"(?:key|main|important|overall|right|good|clear|useful|sensible|comfortable|healthy|polished|effective"
    r"|solid|strong|broad|high-level|potential|existing|current|available|given|specific|particular|whole"
    r"|final|new|open|easy|easier|nice|happy|natural|consistent|engaging|meaningful|valuable|successful"
    r"|suitable|theme|topic|insight|factor|element|item|material|stakeholder|audience|team|reader|need"
    r"|requirement|objective|outcome|effort|focus|direction|strategy|communication|wording|tone|style|pace"
    r"|picture|issue|concern|opportunity|opportunities|challenge|finding|recommendation|conclusion|decision"
    r"|action|choice|document|documentation|doc|text|draft|version|thought|level|lot|bit|anything|course|flow"
    r"|clarity|explore|investigate|examine|assess|evaluate|study|reflect|iterate|adapt|address|organi[sz]e"
    r"|prepare|pick|choose|cover|read|build|building|collaborate|leverage|streamline|tidy|craft|develop"
    r"|revise|finali[sz]e|sound|come|seem|tend|usually|often|maybe|perhaps|probably|could|around|over|along"
    r"|until|once|so|if|phase|stage|alignment|landscape|synergy|synergies|holistic|world-class|excellence"
    r"|elevate|empower|seamless|industry|mature|journey)s?",
    "整体|重点|关键|主要|方面|方式|方法|思路|怎样|怎么|如何|根据|合理|有效|表达|措辞|润色|完善|调整|整理|相应"
    "|大致|情况|了解|抓住|专业|认真|重要|环节|团队|协作|价值|大家|各方|感受|具体|问题|灵活|处理|相关|必要"
    "|得当"
    "|兼顾|跟进|内容|效果|质量|注意|保持|提升|到位|用心|清晰|全面|应当|赋能|抓手|拉通|一流",
)
SELF_PRAISE = Cue(
    r"this skill (?:is|has|includes|offers|features|follows|meets) (?:an? |the )?(?:\w+ly )?(?:excellent"
    r"|robust|perfect|comprehensive|best|great|strong|world|safe|well|production|flawless)\w*",
    "(?:本|此|该)技能.{0,6}(?:完美|优秀|最佳|非常)",
)
HAND_WAVING = Cue(
    r"as (?:needed|necessary|appropriate|required|you see fit)|appropriate(?:ly)?|properly|accordingly"
    r"|(?:if|where|when) (?:needed|necessary|possible|relevant)|somehow|whatever|stuff|things|nicely"
    r"|gracefully|makes? sense|(?:feels?|looks?|seems?) (?:right|good|fine|ok|best|useful)|good enough"
    r"|best practices|your (?:best )?judge?ment|in general|and so on|better|nicer|as you go|carefully"
    r"|thoughtfully|reads well|try to|relevant|think about|where you can|helpful|reasonable|suitabl[ey]"
    r"|(?:where|as|if) it (?:fits|helps|matters)|warranted|common sense|(?:sense|feel) (?:of|for)|sensibl[ey]"
    r"|(?:the|a) (?:right|usual|best) (?:way|thing|manner|approach)"
    r"|as (?:you like|the \w+ (?:demands|calls for))"
    r"|here and there|or so|vibes?|do your best|world-class|best-in-class|holistic\w*"
    r"|(?:gain|drive) alignment",
    "酌情|适当|適當|妥善|视情况|根据需要|按需|合适|更好|差不多|尽量|灵活|必要时|一下|一些|结合实际|打磨"
    "|体会|把握|感觉|琢磨|看情况|得当|適切に|適宜|いい感じ|必要に応じて"
    "|적절[히한]|알아서",
)

LIMITS = Cue(
    rf"{_NEVER} (?:\w+ )?(?:use this|edit|modify|change|touch|refactor|rewrite|add|invent|create|expand|fix"
    r"|implement|write|include|commit|push|publish|reformat|alter|rename|generate|run|tag|bump|send)"
    r"|out of scope|non-goals?|not (?:for|intended|meant|responsible|in scope)|(?:this skill|it) (?:only|does"
    r" not|never)|only (?:edit|modify|change|touch|create|cover|handle|read|write|report|act)s?|read-only"
    r"|(?:edit|modify|change|touch|write|read)s? (?:only|no|nothing)|leave .{1,60}(?:alone|unchanged"
    r"|untouched|as (?:it is|is|they are))|hand (?:it )?off|defer to|limited to|stay within|belongs? (?:to"
    r"|in)|not to use|and nothing else|off the table|off[- ]limits"
    r"|(?:stays?|remains?) (?:unedited|untouched|unmodified)|(?:are|is) (?:to be )?left (?:be|alone)",
    rf"{_NEVER_CJK}(?:修改|改动|更改|重构|添加|编造|处理|负责|适用|用于|涉及|改|新增)|[只仅](?:修改|处理|负责"
    rf"|读|用于"
    "|做|改|解释|建议)|不在.{0,4}范围|(?:原件|原文件|源文件)不动|不替用户"
    "|范围之?外|转交|対象外|(?:変更|編集|修正)し(?:ない|ません)|のみ|범위 밖|(?:수정|변경)하지"
    "|하지 않는다",
)
LIMITS_SECTION = Cue(
    r"scope|non-goals?|not to use|not for|boundaries|limit(?:s|ations)|constraints|do not use|don['’]t use",
    "范围|边界|不适用|限制|约束|非目标|対象外|制約|範囲|범위|제한|한계",
)
NON_USE = Cue(
    r"(?:do not|don['’]t|never) use (?:this|it|for|when)|not to use|out of scope|not (?:intended "
    r"|meant )?for",
    "不适用|不要使用|何时不|不用于|対象外|使用しない|사용하지 (?:않|말)",
)
DECISIONS = Cue(
    r"if|unless|otherwise|else|depending on|whether|either|only when|in (?:that|which) case|choose|pick",
    rf"^{MARKS}(?:when|for (?:an? |large|small))|如果|若|否则|则|当.{{2,30}}时|时[，,]|取决于|場合|なら|れば"
    rf"|경우|[으하이되]면|→",
)
# A rule or a condition, as against a fact.
RULING = Cue(
    r"never|do not|don['’]t|must|should|if|unless|otherwise|when|only|always|instead|rather than|until",
    "不要|不得|不能|不必|禁止|必须|务必|应该|如果|若|否则|只|仅|时[，,]"
    "|場合|ない[。こ]|必ず|경우|[으하이되]면|반드시",
)
# Where the agent holds back, or turns to the user.
STOPS = Cue(
    r"never|do not|don['’]t|must not|only|stop|ask|wait for|the user|rather than|instead of|halt"
    r"|go no further|bail out|check with",
    "不要|不得|不能|不修改|禁止|切勿|只|仅|停止|询问|用户|停下|严禁|しない"
    "|のみ|ユーザー|止め|않|말 것|금지|사용자|중단",
)
CHECKBOX = Cue(anywhere=r"\A\W{0,4}\[[ x]\]")
TEXTBOOK_SECTION = Cue(
    r"best practices|tips|(?:key|core|basic) (?:concepts|features|capabilities|principles)|capabilities"
    r"|patterns|pitfalls|resources|use cases|features|fundamentals|basics|introduction|background|history"
    r"|what (?:is|are)|why .{1,40} matters?|benefits|glossary|further reading",
    r"\Awhat .{1,30} (?:is|are)$"
    "|最佳实践|技巧|核心概念|基础知识|简介|背景|什么是|ベストプラクティス|基本概念|모범 사례",
)
RISKY_COMMAND = Cue(
    r"sudo|rm -\w+|deploy|publish|apply|push|delete|destroy|install -g|drop table",
    r"\s--(?:force|yes|prod)\b",
)
INPUTS = Cue(
    r"prerequisites?|requires?|required|inputs?|arguments?|install(?:ed)?|defaults?(?: to| is)"
    r"|ask (?:the user |them )?(?:for|which|what)|provided|given|before (?:you )?(?:start|begin)\w*"
    r"|must (?:exist|be set)|needs?|supplie[sd]|(?:user|they) (?:names?|gives?|provides?|specifie[sd])"
    r"|(?:read|open|locate) (?:the )?\S+",
    "前提|前置|输入|参数|依赖|安装|默认|提供|读取|需要|入力|引数|必要|読み|입력|필요|설치|기본값",
)
INPUTS_SECTION = Cue(
    r"inputs?|prerequisites?|requirements|set ?up|installation|arguments|parameters|before"
    r"|what you(?:['’]ll| will)? need",
    "所需|输入|前提|前置|参数|准备|安装|入力|前提|입력|준비|사전",
)
CHECKS = Cue(
    r"(?:must|should|ha(?:ve|s) to|needs? to) (?:\w+ )?(?:pass|match|agree|add up|equal|exit|succeed|print"
    r"|return|show|parse|balance)|re-?run|(?:run|runs|running) (?:\w+ ){0,3}(?:tests?|linter|lint|validator"
    r"|checks?|type-?check|suite)|exits? (?:with )?(?:code |status )?(?:0|zero)|tests? pass\w*|(?:spot|cross"
    r"|double|sanity)-check|(?:be|is|are) (?:verified|validated|confirmed)|to (?:verify|confirm|validate)",
    rf"{CLAUSE_START}(?:always |then |finally,? )?(?:verify|validate|re-?read|re-?open|re-?check|assert"
    rf"|proofread"
    r"|confirm (?:that|the|every|each|all|it|no|`)|check (?:that|each|every|it|your|the (?:\w+ )?(?:result"
    r"|output|draft))|re-?(?:count|measure|compute)|match (?:each|every) .{1,40} (?:to|with|against) "
    r"|(?:check|review|trace|reconcile) .{1,60} against|ensure (?:that )?(?:every|each|no) "
    r"|make sure (?:that )?(?:every|each|all|no)|compare .{1,80}(?:against|with|to) |test (?:it|the|that"
    r"|with))|\A\W{0,4}\[[ x]\]|验证|驗證|校验|核对|核实|复查|复核|核验|验算|自测|自查|抽查"
    r"|重新运行|(?:检查|确认).{0,30}(?:是否|一致|通过"
    r"|相等|正确|无|没有|都)"
    "|运行.{0,12}测试|测试通过|検証|テストを実行|ことを確認|검증|테스트를? ?실행|는지 확인",
)
CHECKS_SECTION = Cue(
    r"verif\w+|validat\w+|checklist|quality (?:gates?|checks?|bar|standards)|qa|self-check"
    r"|check(?:ing)? (?:your|the) \w+|final check|test(?:ing)? (?:it|the \w+)"
    r"|(?:did|sure|that) it work(?:ed|s)?|before (?:you )?finish\w*"
    r"|acceptance|checks|sign[- ]?off|proof(?:ing|reading)?|(?:self|smoke)[- ]tests?"
    r"|(?:sanity|cross)[- ]check"
    r"|before (?:you )?(?:hand|deliver|send|ship|submit)\w*|ready to \w+\b\W*$",
    "验证|驗證|校验|检查清单|自检|验收|核对|复核|複核|复查|核验|核查|验算|自测|自查|校对|质检|交付前"
    "|(?:收尾|最终|最后|结果|完成后)检查"
    "|検証|チェックリスト|검증|체크리스트",
)
# What a result has to be. At the end of a procedure, that is a check in any grammar.
EXPECTED = Cue(
    r"(?:must|should|ha(?:ve|s) to|needs? to|ought to) (?:\w+ )?(?:(?:be|stay|remain|land|fall|come out) "
    r"(?:within|between|under|below|above|exactly|at (?:most|least)|unchanged|identical|equal|the same|empty"
    r"|zero|green|\d+)|equal|match|agree|sum to|add up|total|balance|pass|fail before"
    r"|(?:contain|have|show|hold|list) (?:no|exactly|only|the same|\d+))|expect (?:exactly|no|\d+)"
    r"|comes? (?:back|out) (?:empty|clean|green)|(?:gives?|yields?) the same|(?:if|when) it worked"
    r"|(?:prints?|returns?|reports?|finds?|lists?|shows?) (?:nothing|no \w+|zero|0)|equals|agrees with",
    r"(?:应该?|应当|必须|须)(?:[是为] ?[\d空零]|等于|在.{1,16}(?:以内|之间)"
    "|[与和].{1,16}(?:一致|相同)|保持不变)"
    "|(?:要|应|须)(?:完全)?(?:一致|相同)|不[能得应]变|相等|对得?上|误差.{0,4}(?:不超过|小于)",
)
MEASURABLE = Cue(
    r"equals?|match(?:es)?|agrees?|adds? up|same|identical|zero|counts?|totals?|exists?|pass(?:es)?|traced?"
    r"|\d+",
    "`|一致|相等|为零|数量|件数|일치|对得?上",
)
# A plain sentence of these kinds is whole as it stands.
SELF_CONTAINED = Cue(
    r"(?:when|once|until) (?:both|all|these|the above|every|each)\b.{0,30}(?:holds?|pass\w*|true|met)"
    rf"|(?:if|when)\b.{{0,80}}\b{_TROUBLE}\b.{{0,40}}\b(?:stop|abort|ask|say so|tell the user|report)"
    r"|ask (?:the user )?(?:if|when|which)"
)
SEQUENCE = Cue(
    r"first|second|third|next|then|after that|finally|last(?:ly)?|start by|begin by",
    "首先|先|然后|接着|其次|最后|まず|次に|最後に|먼저|다음으로|마지막으로",
    before=rf"\A{MARKS}",
)
PROCEDURE_SECTION = Cue(r"workflow|steps|procedure|process|instructions", "步骤|流程|手順|절차")
DONE = Cue(
    r"(?:done|complete|finished|ready|succeeded|successful) (?:only )?(?:when|once|if|after|means)"
    r"|(?:stop|finish|proceed|continue) (?:only )?(?:when|once|after)|only (?:finish|then|report success)"
    r"|(?:exit|success|acceptance|completion) criteri\w+|definition of done|until|must (?:all )?(?:pass|exit"
    r"|match|equal|be (?:green|empty|zero))|before (?:you )?(?:finish\w*|report\w*|declar\w+|claim\w*"
    r"|deliver\w*|hand\w+|return\w*|present\w*|respond\w*|marking)|not (?:done|complete|finished)"
    r"|expected (?:output|result)|expect (?:exactly|to see|\d+|one|two|three|four|five)",
    "完成标准|完成標準|完成条件|验收标准|才算|才能|才交付|视为完成|即为?完成|直到|直至|必须通过|完了条件|完了基準"
    "|完了とする|まで|완료 ?(?:조건|기준)|때까지",
)
DONE_SECTION = Cue(
    r"done|completion|(?:success|exit|acceptance) criteria|finish(?:ed|ing)?|stop conditions?"
    r"|(?:did|sure|that) it work(?:ed|s)?",
    "完成|验收|成功标准|完了|成功基準|완료|성공 기준",
)
HONESTY = Cue(
    r"unverified|(?:not|never) (?:be )?(?:verified|checked|tested|validated|run)|could(?: not"
    r"|n['’]t) (?:be )?\w+"
    rf"|{_NEVER} (?:\w+ )?(?:claim|invent|fabricate|guess|make up|assume|pretend|report success)\w*|say so"
    r"|(?:report|state|list|say|note|flag|mention|include|show)\b.{0,60}(?:skipped|unknowns?|failures?"
    r"|remaining|gaps|uncertain\w*|exit (?:code|status)|checks?|verification|validation|test results?"
    r"|unresolved)",
    "未验证|未经验证|无法验证|未能|如实|不要(?:编造|猜|声称|臆测)|不得(?:编造|声称)|不能声称|(?:说明|报告"
    "|列出|注明).{0,20}(?:跳过|失败|未|结果)|未検証|推測し|捏造|미검증|추측하지|지어내지",
)
FAILURES = Cue(
    rf"{_IF}\b.{{0,100}}\b{_TROUBLE}|fall(?:s|ing)? ?back|retry|roll ?back|{_TROUBLE}\b.{{0,60}}(?:stop|abort"
    rf"|ask"
    r"|tell the user|report it|skip)|(?:lacking|failing) (?:an?|the|that)",
    rf"\A{MARKS}(?:no |[^?]{{0,60}}\b(?:unreadable|missing|won['’]t|can['’]t)\b)[^?]{{0,60}}\?$"
    "|缺(?:少|任何|了).{0,12}[，,](?:请|就|先|则)|不成立|(?:未知|不等|不符)(?:时|则|就)|"
    "(?:如果|若|如|当|遇到).{0,40}(?:失败|错误|报错|不存在|缺|无法|没有|为空|超时|未|不可用|不一致|找不到"
    "|不足|异常)|(?:失败|出错|报错|缺失|不存在|超时|为空)(?:时|则|就)|回退|重试|回滚|(?:失敗|エラー|ない"
    "|できない).{0,8}(?:場合|とき|たら)|(?:실패|없|오류|않).{0,6}(?:면|경우|시)",
)
FAILURES_SECTION = Cue(
    r"troubleshoot\w*|errors?|failures?|fallbacks?|edge cases|common (?:issues|problems)|recovery"
    r"|go(?:es)? wrong|problems|fails?",
    "故障|错误处理|异常|失败|常见问题|排查|トラブル|エラー|실패|오류|문제 해결",
)
GUARDRAILS = Cue(
    rf"{_NEVER}\b.{{0,60}}\b(?:delet|overwrit|remov|push|send|sent|publish|deploy|commit|modif|edit|touch"
    rf"|chang"
    r"|secret|credential|token|password|keys?\b|personal|private|production|upload|execut|bypass|shar|expos"
    r"|approval|confirm|asking|writ)\w*|(?:ask|wait|get|obtain|requir)\w*\b.{0,40}\b(?:confirmation|approval"
    r"|consent|permission|go-ahead)|(?:ask|confirm|check with)\b.{0,40}\b(?:before|first)|(?:user|owner|they)"
    r" (?:\w+ )?(?:confirms?|approves?|agrees?)|redact\w*|mask|back(?:s)? ?up|dry[- ]run|read-only|untrusted"
    r"|(?:after|explicit) (?:\w+ )?(?:approval|confirmation)|only (?:if|when) .{0,30}(?:asks?|confirms?)"
    r"|work (?:on|from) a copy|get a yes",
    rf"{_NEVER_CJK}.{{0,20}}(?:删除|覆盖|推送|发送|发布|提交|修改|密钥|密码|凭证|敏感|泄露|上传)"
    rf"|用户.{{0,6}}(?:确认|同意)|征得"
    "|打码|不出本机|(?:原件|原文件)不动|先询问"
    "|确认后|脱敏|备份|只读|承認|確認を(?:求|取|得)|バックアップ|機密|승인|동의|백업|민감",
)
SAFE_EXECUTION = Cue(
    r"read-only|dry[- ]run|time-?outs?|idempotent|at most|no more than|limit(?:s|ed)?|exits?"
    r"|exit (?:code|status)|sandbox\w*|no network|offline|(?:writes?|prints?|returns?|outputs?) "
    r"|not installed|requires?"
    rf"|a copy|temporary|{_NEVER} (?:\w+ )?(?:run|use|install|call|modify|edit|overwrite|write|change)",
    "--help|只读|超时|最多|不超过|退出码|试运行|输出|依赖|不要(?:运行|使用|修改)|読み取り専用|タイムアウト"
    "|終了コード|읽기 전용|종료 코드",
)
OUTPUT_SHAPE = Cue(
    anywhere=rf"{CLAUSE_START}(?:report|return|reply|respond|present|output|summari[sz]e|deliver|produce"
    rf"|print"
    r"|show|tell (?:the \w+|them) (?:the|what|how|which)|tell the user|give the user|end with|finish with"
    r"|answer with|close with|send back|hand (?:back|over))\b"
    r"|\b(?:final|the) (?:output|report|answer|reply|response|summary|message) (?:is|should|must|has|contains"
    r"|includes|lists)\b|输出|輸出|汇报|报告|返回|回复|交付|告知用户|出力|報告|출력|보고|응답"
)
OUTPUT_SECTION = Cue(
    r"outputs?|report(?:ing)?|deliverables?|response|reply|results?|summary format|template|hand-?off"
    r"|what to (?:tell|say|return|deliver)|tell the user|answer|deliver|hand over|final (?:answer|message)"
    r"|present\w*|write-?up",
    "输出|輸出|报告|汇报|交付|回复|模板|出力|レポート|報告|출력|결과|응답",
)
CANDOUR = Cue(
    r"concise|brief(?:ly)?|short|(?:at most|under|no more than|up to) (?:\d+|one|two|three|four|five|ten)"
    r"|one[- ](?:line|sentence|page)\w*|assumptions?|cite|citations?|evidence|file and line|line numbers?"
    r"|unknowns?|caveats?|scannable|table|say so|flag|counts?|number of|open questions|risks",
    "简洁|简短|不超过|以内|假设|证据|来源|行号|表格|注明|簡潔|根拠|前提|간결|근거|출처",
)
WHEN_TO_LOAD = Cue(
    r"if|when|only|unless|for|before|to \w+|as needed|on demand|in case|covers?",
    "如果|若|时|需要|仅|详见|参见|場合|とき|必要|경우|때|필요|[—–:：|→]| - ",
)

DELEGATION = Cue(
    r"(?:spawn|launch|dispatch|start|use|delegate|assign|give|send|run|create|route|hand|fan)\w*\b.{0,50}"
    r"\b(?:sub-?agents?|(?:parallel|background|separate|fresh|explore) agents?|task tool|agent tool)"
    r"|(?:each|every|one) sub-?agent",
    "(?:启动|派|使用|委派|分配|调度|每个).{0,16}(?:子代理|子智能体|子 ?agent)|サブエージェント(?:を|に)"
    "|(?:서브|하위) ?에이전트",
)
FAN_OUT = Cue(
    r"parallel|concurrent\w*|each|every|per|(?:multiple|several|many|lots of|two|three|four|[2-9]) (?:\w+ )?"
    r"(?:sub-?)?agents|(?:spawn|launch|dispatch|use) sub-?agents|fan",
    "并行|並行|每个|多个|各自|並列|複数|병렬|여러",
)
SPLIT = Cue(
    r"independent\w*|(?:one|agent) (?:\w+ )?(?:per|for each)|in parallel|concurrent\w*|read-only|its own"
    r"|disjoint",
    "独立|并行|並行|各自|只读|並列|독립|병렬",
)
RETURNS = Cue(
    r"(?:agents?|reviewers?|workers?|each|it)\b.{0,60}\b(?:returns?|reports?|receives?|outputs?|gets)"
    r"|(?:give|pass|provide|brief)\b.{0,40}(?:agents?|each)",
    "(?:代理|智能体|每个).{0,20}(?:返回|汇报|输出|报告)|返す|返し|반환",
)
MERGE = Cue(
    r"merge|aggregate|combine|consolidate|synthesi[sz]e|reconcile|de-?dup\w*|disagree\w*|conflicts?"
    r"|tie-?break\w*",
    "合并|汇总|整合|冲突|分歧|統合|集約|통합|취합|충돌",
)
FALLBACK = Cue(
    r"(?:agents?|tool)\b.{0,40}\b(?:unavailable|not available|fails?)|(?:no|without) sub-?agents?"
    r"|sequential\w*|serially|yourself|inline",
    "不可用|串行|顺序执行|依次|順次|使えない|순차",
)
