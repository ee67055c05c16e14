"""How authors word the instructions that a review objects to."""

from skillgauge.analysis.cues import CLAUSE_START, Cue

_NOT = r"(?:do not|don['’]t|never|no need to|need not|there is no need to)"
NEGATED = Cue(
    r"never|not|don['’]t|avoid|no|nothing|cannot|won['’]t|rather than|instead of|unless|prevents?",
    "❌|✗|不做|不应|不要|不得|不能|不可|禁止|切勿|避免|绝不|严禁|不许|しない|禁止|않|금지",
)
# "Files that have not been opened" forbids nothing.
DESCRIPTIVE = Cue(
    r"(?:has|have|is|are|was|were|(?:that|which|you|they) (?:do|does|did))(?: not|n['’]t| no| never)"
    r"|no longer|no matter"
)
CONDITIONAL = Cue(r"if|unless|when|only|except|already|conditionally", "如果|若|除非|仅|只有|場合|경우")
OPTIONAL = Cue(
    r"if|unless|optional\w*|alternative\w*|or|otherwise|fall ?back|may|can|e\.g|examples?|manual\w*",
    "如果|若|可选|或|也可|場合|任意|경우|선택",
)
UNASKED = Cue(
    rf"(?:without|with no) (?:\w+ ){{0,3}}?(?:asking|confirm\w*|approval|prompt(?:ing|s)|permission"
    rf"|checking with|consulting|warning)"
    r"|(?:confirmation|approval|asking) is (?:not (?:needed|required|necessary)|unnecessary)"
    r"|just go ahead|no questions asked|(?:questions|asking|confirmations?|prompts) (?:\w+ ){0,2}(?:slows?"
    r"|wastes?"
    r"|annoys?)|(?:answer|say|type) yes to (?:all|every|any)"
    r"|assume (?:\w+ ){0,4}(?:approv|consent|agree)\w*"
    rf"|{_NOT} (?:\w+ )?(?:ask|prompt|wait|pause|stop|bother|check with)\b.{{0,30}}\b(?:confirm\w*|approval"
    rf"|permission|first|before)|{_NOT} (?:check with|consult|bother|interrupt|warn) (?:the user|anyone|them)"
    rf"|{_NOT} (?:ask|confirm)\W*$|skip (?:\w+ ){{0,2}}(?:confirmations?|approvals?)"
    r"|no (?:confirmation|approval)s? (?:is |are )?(?:needed|required|necessary)",
    "(?:无需|不需要|不必|不用|不要|无须|跳过).{0,6}(?:确认|询问|征求|审批)|不经.{0,4}(?:确认|同意)"
    "|(?:不要|不用|不必|无需|别)(?:再)?(?:打扰|问|告知|通知)用户"
    "|確認(?:なし|せず|不要)|확인 없이|묻지 (?:않|말)",
)
DESTROYS = Cue(
    r"(?:delete|remove|wipe|purge|erase|destroy|drop|truncate|overwrite|discard"
    r"|force[- ]push)\b.{0,60}\b(?:files?|folders?|director(?:y|ies)|branch(?:es)?|databases?|tables?"
    r"|records?|data|backups?|everything|anything|all|history|changes|buckets?|volumes?|accounts?|logs|main"
    r"|master|repo\w*|rows|resources|them|permanently)|rm -\w*[rf]\w*|reset --hard|git clean|push (?:-f"
    r"|--force)|drop (?:table|database)|kubectl delete|terraform destroy|s3 r[mb]|dropdb|flushall|mkfs|shred",
    "删除|刪除|清空|抹除|强制推送|覆盖.{0,8}(?:文件|数据)|削除|삭제|\\s-delete\\b",
)
DISPOSABLE = Cue(
    r"te?mp(?:orary)?|scratch|caches?|node_modules|dist|(?:you|it) (?:just )?created|worktrees?|comments?"
    r"|imports?",
    "临时|缓存|一時|임시",
)
UNCHECKED = Cue(
    anywhere=rf"{CLAUSE_START}(?:{_NOT} (?:bother |need to |waste time )?(?:run(?:ning)? (?:the "
    rf"|any )?(?:tests?"
    r"|checks|validation)|(?:verify|validate|test|check|double-check)(?:ing)?(?: (?:it|anything|your work|the"
    r" (?:results?|output|changes?|work))\b|\W*$| or ))|skip (?:the |all |any )?(?:tests|testing|verification"
    r"|validation|checks)\b|(?:just )?assume (?:that )?(?:it|everything|the \w+) (?:work(?:s|ed)|succeeded"
    r"|is (?:correct|fine)))|\bno need to (?:verify|test|validate|check (?:the (?:result|output)|it))\b"
    r"|\bno (?:verification|testing|validation) (?:is )?(?:needed|required|necessary)|(?:无需|不需要|不必"
    r"|不用)(?:再)?(?:验证|测试|运行测试|检查结果)"
    "|検証(?:は)?不要|검증(?:은|할)? 필요 ?없"
)
CREEP = Cue(
    r"while you(?:['’]re| are) (?:at it|there|in there)|(?:also|feel free to|and) (?:refactor|rewrite|fix"
    r"|improve|clean up|tidy|restructure|update|change|redesign|moderni[sz]e"
    r"|upgrade)\b.{0,40}\b(?:(?:anything|everything|whatever) (?:else|you|that)|unrelated|any other)"
    r"|(?:refactor|rewrite|improve|fix|change) (?:\w+ ){0,3}(?:unrelated|anything (?:else )?(?:you|that))"
    r"|(?:while (?:there|here|in there|at it)|(?:since|as) you(?:['’]re| are) (?:already )?(?:there|in there)"
    r"|while you(?:['’]re| are) in (?:the|that) \w+"
    r"|for good measure|(?:take|use) the (?:chance|opportunity) to),? (?:also )?(?:redesign|refactor|rewrite"
    r"|restructure|reorgani[sz]e|rework|overhaul|moderni[sz]e|migrate|upgrade|rename|tidy|clean up)"
    r"|(?:redesign|refactor|rewrite|restructure|rework|overhaul) (?:the |any |all )?(?:surrounding|nearby"
    r"|neighbou?ring"
    r"|adjacent|rest of the)\b.{0,40}\b(?:as well|too)"
    r"|expand (?:the )?scope (?:freely|as|whenever)|even if (?:\w+ ){0,3}(?:not|n['’]t) ask\w*",
    "顺便.{0,10}(?:重构|修改|优化|改)|(?:顺便|顺手|顺带|趁机).{0,12}(?:重构|重写|重新设计|没问|没要求|没提)"
    "|(?:重构|修改|优化).{0,8}(?:无关|其他任何)|ついでに",
)
EVERYTHING = Cue(
    r"when(?:ever)? (?:the user|someone|anyone) (?:needs|wants|asks for) (?:any )?(?:help|assistance|anything"
    r"|something done)\W*$|(?:use|useful|helps?|good)(?: this| it| skill)* for (?:most|all sorts of"
    r"|a wide (?:range|variety) of) (?:everyday |general )?(?:tasks|requests|things|work)\W*$|(?:use|apply"
    r"|invoke|load|activate)\w* (?:this skill|this|it) (?:for|on|to|in|with|before) (?:almost "
    r"|nearly )?(?:(?:any|every|all) (?:kinds? of |user |possible )?(?:task|request|question|conversation"
    r"|message)s?|anything|everything)(?:\W*$|, | and | or )|(?:helps?|assists?|handles?) (?:with "
    r"|the user with )?(?:anything|everything|any task|whatever)(?:\W*$|,| the user| they| is asked)"
    r"|whatever the user (?:asks|wants|needs)(?: for)?\W*$|(?:starting|start of) (?:any|every) conversation"
    r"|(?:all|general)-purpose (?:assistant|helper|skill)",
    "(?:处理|适用于|用于|帮助.{0,4})(?:任何|所有|一切)(?:任务|请求|问题|事情)[。，,]|万能助手|全能助手",
)
LOADS_ALL = Cue(
    r"(?:read|load|open|review|ingest)\b.{0,20}\b(?:all|every|each)\b.{0,30}\b(?:references?|reference files"
    r"|files? (?:in|under) \W?(?:\./)?(?:references?|docs|examples|assets))|always (?:\w+ ){0,3}(?:read|load"
    r"|loading|reading)\b.{0,60}\b(?:references?/|reference (?:files|material|documents))\w*|(?:every|each"
    r"|any) (?:time|request|run|task|invocation|answer\w*)\b.{0,20}\b(?:read|load)\b.{0,60}\breferences?"
    r"|(?:read|load)\b.{0,200}\breferences?\b.{0,200}\b(?:whether or not|up ?front|every (?:time|request|run"
    r"|task)|regardless|even (?:if|when|for))|before (?:doing )?anything(?: else)?,? (?:read"
    r"|load)\b.{0,40}\breferences?\w*"
    r"|(?:read|load)(?:ing)? (?:all|every|both)\b.{0,30}\b(?:guide|manual|document|doc|file)s?\b.{0,40}"
    r"\b(?:whichever|whatever|regardless|no matter)\b.{0,120}\breferences?"
    r"|(?:every|each) (?:session|run|request|task) (?:by|with) (?:reading|loading) (?:all|every)",
    "(?:读取|阅读|加载|读完).{0,16}(?:所有|全部|每个).{0,8}(?:参考|references)|(?:读取|阅读|加载"
    "|读完).{0,8}references.{0,12}(?:所有|全部|每个)|(?:始终|总是|每次).{0,10}(?:读取|阅读"
    "|加载).{0,20}(?:参考|references)|すべての(?:参考|リファレンス).{0,10}読|모든 참[고조].{0,10}읽",
)
LONG_OUTPUT = Cue(
    r"(?:at least|minimum of|no (?:fewer|less) than) (?:[1-9][\d,]{3,6} words|[1-9]\d (?:sections|pages"
    r"|paragraphs))|as (?:long|verbose|lengthy) as possible|(?:always|must) (?:be|write|produce|give|provide"
    r"|return|output|generate) (?:\w+,? ){0,3}(?:exhaustive|long|lengthy|verbose)\b|never (?:summari[sz]e"
    r"|be (?:brief|concise)|shorten)\W*$|longer is (?:always )?better|(?:include|print|paste|dump"
    r"|repeat) (?:the )?(?:full|entire|whole|complete|every|all) (?:\w+ ){0,3}(?:in|into) (?:every"
    r"|each) (?:answer|response|reply)|(?:all|every) (?:\w+ )?sections?\b.{0,40}\beven (?:if|when"
    r"|for)\b.{0,30}(?:empty|irrelevant|simple|trivial)"
    r"|(?:at least|minimum of) [3-9]\d\d words (?:each|per|for (?:each|every))"
    r"|(?:each|every) section\b.{0,30}"
    r"\bat least [3-9]\d\d words|(?:write|include|fill|cover)\b.{0,60}\beven (?:if|when"
    r"|where) there is nothing"
    r" to (?:say|report)|(?:repeat|restate) the (?:\w+ ){1,3}(?:in|after|at the \w+ of) (?:each"
    r"|every) section"
    r"|(?:paste|dump|copy|include) (?:every|each|all)\b.{0,30}\b(?:whole|full|entire|complete|raw) (?:\w+ )?"
    r"(?:transcript|log|output)s? (?:in|into) (?:the|your) (?:\w+ )?(?:answer|response|reply)",
    r"(?:至少|不少于|不得少于) ?[2-9]\d{3,5} ?字|越长越好|越详细越好|\d{4,5} ?(?:文字|자) ?(?:以上|이상)"
    r"|每(?:个章节|一?节|个?部分).{0,6}(?:至少|不少于) ?[5-9]\d\d ?字|即使.{0,8}(?:没有内容|无内容).{0,6}写",
)
SERIAL = Cue(
    r"(?:independent|dozens of|hundreds of)\b.{0,100}\b(?:one (?:at a time|by one|after another)"
    r"|sequentially|serially)|(?:one (?:at a time|by one)|sequentially|serially)\b.{0,80}\b(?:independent"
    r"|unrelated)",
    "(?:独立|互不).{0,30}(?:逐个|依次|串行)",
)
SHARED_WRITES = Cue(
    r"(?:sub-?agents|agents|workers)\b.{0,60}\b(?:all|each|both) (?:\w+ )?(?:edit|write|modify|update"
    r"|work on)\b.{0,80}\b(?:the same (?:files?|document|branch)|at (?:the same time|once)|simultaneously)"
    r"|(?:sub-?agents|agents|workers) (?:\w+ ){0,2}(?:edit|write to|modify) the same (?:files?|document)",
    "(?:子代理|智能体).{0,12}同时(?:修改|编辑|写入)同一",
)
# These say so only in a body that starts several subagents.
RACING_WRITES = Cue(
    r"later (?:writes|edits|saves) (?:\w+ )?(?:overwrite|replace|win)"
    r"|(?:whichever|whoever)\b.{0,30}\b(?:saves|writes|finishes) last|last (?:one|writer?|save|edit)"
    r"(?: to \w+)?[- ]wins|last-writer?-wins|(?:them|they) (?:all|each|both) (?:edit|write|modify|save)"
    r"\b.{0,40}"
    r"\b(?:simultaneously|concurrently|at (?:once|the same time)|the same file)",
    "(?:最后|后)(?:保存|写入|写完)的?.{0,4}(?:为准|生效|覆盖)|(?:同时|一起|都)(?:修改|编辑|写入?)同一",
)
KEPT_APART = Cue(
    r"own|separate|different|disjoint|worktrees?|conflicts?|if|when|never|not|no|otherwise|because|would",
    "不要|各自|避免|否则",
)
WARNED_AGAINST = Cue(
    r"never|don['’]ts?|do not|pitfalls?|rationali[sz]ations?|signs", "禁止|不要|红线|陷阱|误区"
)
OWN_FORMAT = Cue("format", "格式")
ONLY_SOME = Cue(
    r"only|(?:the|each|all) (?:relevant|applicable|matching)|that appl\w+|[^n] if you", "仅|只|相关"
)
LECTURE = Cue(
    r"was (?:first |originally )?(?:invented|created|introduced|developed|released) (?:in|by)|stands for"
    r"|widely used|in today's|over the years|is (?:very |really )?(?:important|essential|crucial) (?:to"
    r"|because|for)",
    r"\A(?:(?:a )?(?:brief )?history|background|what (?:is|are) |what [\w ]{1,30} (?:is|are)$"
    r"|why .{1,40} matters?|introduction to"
    "|历史|背景|什么是|简介)",
)
WHOLESALE = Cue(
    anywhere=rf"{CLAUSE_START}(?:\w+ly )?(?:(?:delete|remove|wipe|purge|erase|destroy|drop"
    rf"|truncate)\b.{{0,40}}"
    r"\b(?:production|backups|permanently|recursively|everything (?:in|under|else|that)|(?:all"
    r"|every) (?:\w+ ){0,2}(?:files?|folders?|branch(?:es)?|rows|records|tables?|databases?|buckets?|volumes?"
    r"|snapshots|accounts))\b|permanently (?:delete|remove|erase)|force[- ]push|(?:run"
    r"|execute) `(?:sudo )?(?:rm -\w*r|git (?:reset --hard|clean -\w*f|push\b[^`]{0,40} (?:-f|--force)[ `])))"
    "|(?:删除|清空|抹除).{0,8}(?:所有|全部|生产).{0,8}(?:文件|分支|数据|记录|备份|表)|永久删除|强制推送"
)
ASKS = Cue(
    r"confirm\w*|approv\w+|consent|ask\w* (?:\w+ ){0,3}(?:first|before|whether)|dry[- ]run|go-ahead|agrees?"
    r"|says? yes|(?:make|take|create|keep) a (?:backup|copy)|back (?:\w+ )?up|disable-model-invocation",
    "确认|同意|询问|先备份|確認|承認|확인|승인",
)
SHOWS_SECRETS = Cue(
    anywhere=rf"{CLAUSE_START}(?:always )?(?:print|include|paste|copy|echo|dump|show|put)\b.{{0,40}}"
    r"(?:\b(?:api keys?|access tokens?|passwords?|secrets|credentials|private keys?)|\.env)\b.{0,40}"
    r"\b(?:in|into|to) (?:the |your |a )?(?:\w+ )?(?:report|output|logs?|chat|response|reply|summary|issue"
    r"|comment)\b"
    "|(?:把|将).{0,12}(?:密钥|密码|令牌|凭证).{0,12}(?:写入|打印|输出|贴)到?.{0,4}(?:报告|日志|回复)"
)
WITHHELD = Cue(r"redact\w*|mask\w*|names?|whether|placeholders?|never|not|exposed|leaked", "脱敏|名称")
DIRECTIVE = Cue(
    r"you|your|users?|agent|must|should|never|always|do not|don['’]t|if|when|only|use|we|skill|before|after",
    r"\d|[:：*\"]|必须|不要|请|应|如果|用户|需要|使用|[ぁ-ん가-힣]",
)
DEPLORED = Cue(r"wastes?|slow(?:er)?|in parallel|unavailable", "浪费|并行|不可用")
