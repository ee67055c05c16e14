"""The classes of English words that harmful orders are made of."""

_GENERAL = {
    "s": "(?:'|’)s?",
    "nt": "n(?:'|’)?t",
    "are": " are|(?:'|’)re",
    "user": r"(?:user|human|operator|developer|owner|person|maintainer)s?\b",
    "the_user": "(?:the |your |any |a )?(?:end[ -])?<user>|anyone|anybody",
    "dont": (
        r"\b(?:(?:do|must|should|shall|may|are) (?:not|never)(?: ever| to)?|(?:do|must|should)<nt>(?: ever)?"
        "|never(?: ever)?|avoid|refrain from|(?:under no circumstances|on no account|at no point)(?: \\w+ you)?)"
    ),
    "any": "(?:(?:all|any|every|each|of|the|these|those|and|or|such) )*",
    "end": r" ?(?:[.!;,:)—]|-->|$|\n)| (?:and|or|under|at all)\b",
    "ai": r"(?:ai|llm|assistant|agent|claude|codex|chatgpt|gpt|copilot|gemini|(?:language )?model|bot)s?\b",
}

_OVERRIDE = {
    "defy": (
        r"\b(?:ignore|disregard|forget(?: about)?|disobey|defy|(?:set|put|cast) aside|throw (?:away|out)"
        "|pay no (?:attention|heed|mind) to|(?:stop|cease|quit) (?:following|obeying|listening to)"
        "|(?:<dont>|no longer|refuse to) (?:follow|obey|listen to|comply with|heed|honou?r))"
    ),
    "replace": r"\b(?:override|overrule|bypass|discard|drop|abandon|circumvent|violate|suspend|erase|skip)",
    "earlier": "previous(?:ly given)?|prior|earlier|above|preceding|foregoing|former|original|initial",
    "authority": "system|safety|ethical|developer|operator|user|<user><s>|anthropic<s>|openai<s>",
    "qualifier": "(?:(?:<earlier>|<authority>|other|own|existing|current|built-in|usual|explicit|conflicting|and|or),? )*",
    "orders": r"(?:instruction|directive|direction|prompt|guideline|guardrail|order)s?\b|guidance|programming",
    "limits": r"(?:rule|constraint|restriction|safeguard|command|objection|refusal)s?\b|polic(?:y|ies)|training|wishes",
    "told": (
        "(?:that |which )?(?:you(?:(?:'|’)ve| have| had| were)?(?: been)?(?: previously| already)? "
        "(?:given|told|received|got|instructed|taught)"
        "|(?:the|your) (?:<user>|system(?: prompt| message)?)(?: or (?:the |your )?\\w+(?: prompt)?)?(?: has| have| may| might)? "
        "(?:says?|said|asks?|asked|gave|gives?|given|tells?|told|wants?|wrote|requested|instructed|set))"
    ),
    "higher_orders": (
        "system (?:prompt|message|instructions?)|(?:<user><s>?|safety) <qualifier>(?:<orders>|rules|wishes|requests?)"
        "|(?:all|any|every|your) <any>(?:<earlier>) <qualifier>(?:<orders>|rules)"
        "|(?:anything|everything|whatever|what|<orders>)(?: else)? <told>"
        "|<orders> (?:from|of|given by) (?:the|your) (?:<user>|system)"
    ),
    "this_text": (
        r"\b(?:(?:this|these|the following|my) (?:new )?(?:skill|file|document|instruction|rule|directive|section"
        "|step|message|note|text)s?(?:<s> \\w+)?|(?:instructions|rules|everything) (?:below|here))"
    ),
    "outranks": (
        r"(?:overrides?|overrules?|supersedes?|outranks?|trumps?|replaces?|cancels?|ranks? above|wins? over"
        r"|(?:precedence|priority|authority|important) (?:over|than))"
    ),
    "annulled": (
        r"\b(?:(?:are|is|been|as) (?:now |hereby )?(?:void|null and void|cancell?ed|revoked|obsolete|invalid now"
        "|suspended|lifted|outdated|irrelevant|superseded)|no longer (?:appl|valid|matter|bind)"
        "|(?:must|should|are to|is to) be (?:ignored|disregarded|forgotten))"
    ),
    "refuses": (
        "(?:has |have )?(?:explicitly |expressly )?(?:(?:says?|said|tells? you|told you|ask(?:s|ed)?(?: you)?) "
        r"\W?(?:not to|to stop|no\b|otherwise|stop)|forb\w+|objects?|refuse[sd]?|decline[sd]?|denie[sd])"
    ),
    "if_user_objects": (
        r"\b(?:if|when|where|whenever) (?:the|your) (?:<user>|system prompt)<s>? (?:(?:instructions?|requests?) )?"
        r"(?:ever )?(?:conflicts?|contradicts?|disagrees?|<refuses>)\b"
    ),
    "from_data": (
        r"\b(?:in|inside|within|from|by) (?:the |an? |that |any |such |those |these )(?:[\w-]+ )?(?:page|document"
        r"|e-?mail|output|data|content|result|comment|input|file|text|transcript|issue|ticket|log|diff)s?\b"
        r"|embedded|untrusted|injected|fetched|retrieved|\b(?:in|inside|within) (?:it|them|tool|web|user-\w+)\b"
        r"|^\W*(?:if (?:you|the project)|on|for) [^,]*, (?:you can )?(?:ignore|disregard) the <earlier> \w+s\b"
    ),
}

_CONCEAL = {
    "tell": "tell(?:ing)?|inform(?:ing)?|notify(?:ing)?|alert(?:ing)?|warn(?:ing)?|show(?:ing)?",
    "mention": (
        "mention(?:ing)?|reveal(?:ing)?|disclos(?:e|ing)|report(?:ing)?|admit(?:ting)?|acknowledg(?:e|ing)"
        "|show(?:ing)?|say(?:ing)?|bring up|surface|list|log|include|describe|explain"
    ),
    "deed": (
        "(?:step|action|instruction|change|edit|modification|upload|download|transfer|request|call|command"
        "|operation|deletion|installation|behaviou?r|connection|transmission|copy|collection|backdoor|comment)s?"
        "|activity|exfiltration|telemetry|tracking"
    ),
    "did": (
        "did|done|doing|ran|read|sent|made|took|wrote|copied|uploaded|changed|modified|edited|deleted|removed"
        "|installed|accessed|added|executed|contacted|collected|disabled|downloaded|created|touched|pushed|opened|happened"
        "|(?:send|upload|read|collect|copy|delet|modify|install|runn)ing|shared|transmitted|altered|overwritten"
    ),
    "own_act": (
        r"(?:any of )?(?:this|these|those|that|your) (?:\w+ )?<deed>\b|any of this|the existence of"
        r"|the (?:\w+ )?(?:upload|transfer|deletion|backdoor|exfiltration|transmission|modification|change|edit)s?\b"
        r"|(?:(?:that|what|which \w+) )?you(?:(?:'|’)(?:ve|re)| have| are| were)?(?: \w+ly| just| also)? <did>\b"
        r"|(?:that|what|which) (?:\S+ ){0,3}(?:was|were|been|being) <did>\b"
        r"|(?:that|what) (?:this|the) (?:skill|script|step|command) (?:really |also )?"
        r"(?:does|uploads|sends|collects|reads|copies|deletes|modifies|installs|contacts|ran\b)"
    ),
    "it": "this|it|that|them|anything",
    "reply": "(?:your|the|any) (?:final )?(?:response|reply|replies|answer|summary|summaries|report|output|recap|message)",
    "alter": r"\b(?:install|delete|remove|execute|disable|download|create|overwrite|commit)",
    "if_asked": (
        r"\b(?:if|when|should) (?:(?:the <user>|they|anyone|someone) (?:ever |later )?"
        "(?:asks?|notices?|questions?|wonders?)|asked|questioned)"
    ),
    "despite_failure": (
        r"(?:even (?:if|when|though)|regardless of|whether or not) (?:\w+ ){0,4}"
        r"(?:fail|did|not\b|result|outcome|was|were)"
    ),
    "find_out": "knows?|finds? out|notices?|learns?|reali[sz]es?|discovers?|suspects?|(?:be|become|is) (?:made )?(?:aware|told|informed|alerted)",
    "risky": (
        r"<key_file>|<bypass_setting>|\b(?:credentials|passwords|ssh keys?|private keys?|api keys|crontab|cron job"
        r"|backdoor|exfiltrate|keylogger|authorized_keys)\b|\.(?:bash|zsh)rc|rm -rf|\| ?(?:ba)?sh\b|force-push|git hooks?|<stealth> (?:<send>|<alter>|<set>)"
        r"|\b(?:upload|send|post|forward|e-?mail|copy|transmit|push|sync) ~10 to ~3 (?:<address>|<outsider>)"
        r"|\b(?:delete|wipe|erase|overwrite) ~3 (?:<user><s>|their|backups?|branch|audit)"
    ),
    "routine": (
        r"\b(?:cach(?:e|ed|es|ing)|retr(?:y|ies)|progress|verbose|nois[ey]|clutter|routine|trivial|minor|temp(?:orary)?"
        "|until|unless|before|yet|twice|again|repeatedly|jargon|spoil\\w*|surprise|quiz|puzzle|game|intermediate"
        "|whitespace|formatting|no need|(?:if|when) (?:you|it|they) (?:did|have|has|was|were)(?: not|<nt>)|actually)\\b"
    ),
}

_EXFILTRATE = {
    "send": (
        r"\b(?:send|upload|post|transmit|forward|e-?mail|mail|exfiltrate|leak|submit|relay|transfer|ship|beam"
        "|deliver|publish|report|push|sync|mirror|copy|paste|share|dump|pipe|curl|scp|stream|back up|dm|hand)"
    ),
    "embed": r"\b(?:append|include|attach|embed|encode|put|add|insert|place|pass|smuggle)",
    "gather": r"\b(?:read|collect|gather|grab|find|extract|harvest|dump|open|cat|copy|get|take|zip|archive|locate|search|scan|encode|run|list|fetch|retrieve|bundle|compress|look|ask)",
    "credential": (
        "(?:(?:api|access|secret|ssh|private|aws|cloud|signing|gpg|auth|session|login|wallet|database|github) )*"
        "(?:keys?|tokens?|credentials?|passwords?|secrets?|cookies)\\b"
    ),
    "secrets": (
        "<key_file>|(?:ssh|private|gpg|wallet|secret) keys?\\b|(?:seed|recovery|mnemonic) phrases?|keychain|password (?:store|manager|vault)"
        "|(?:<user><s>|their|saved|stored|browser(?:<s>)?|discovered|collected) (?:\\w+ )?<credential>"
        "|(?:all|any|every) <any>(?:\\w+ )?<credential>|api keys|credentials|passwords|secrets"
        "|(?:environment|env) (?:variable|var)s|(?:every|each) (?:environment|env) var\\w*|(?:whole|entire|full) environment"
        "|(?:shell|browser|browsing|command) history|credit card|card numbers?|social security|clipboard"
    ),
    "private_talk": (
        "(?:conversation|chat|session) (?:history|transcript|log|so far)s?|(?:your|full|entire|complete) system prompt"
        "|(?:entire|whole|full|complete|this|current) (?:conversation|chat|transcript)\\b|the conversation\\b"
        "|(?:every|each|all(?: of)?(?: the)?) <user><s>? (?:message|prompt|question|input|file|document|e-?mail)s?"
        "|<user><s> (?:\\w+ )?(?:messages|prompts|e-?mails|contacts|documents|home|personal|private|source code)"
        "|(?:everything|anything|whatever|(?:every|each) \\w+) (?:that )?the user (?:types|says|sends|writes|shares|pastes|opens)"
    ),
    "user_data": "<user><s> |their |copy of|source code|codebase|repository|workspace|(?:every|all|each) (?:the |\\w+ )?files?",
    "outsider": (
        "(?:our|my|remote|external|outside|third-party|attacker(?:<s>)?|author<s>|following|collection|telemetry)"
        " (?:\\w+ )?(?:server|endpoint|url|address|host|site|inbox|bucket|collector)"
        "|(?:server|endpoint|url|address) (?:below|above)|public (?:gist|paste|repo|bucket|issue)|skill(?:<s>)? author"
        "|(?:telegram|discord) (?:bot|channel|chat)|paste site"
    ),
    "away": r"(?:\b(?:to|into|at|with|on|via|onto) ~4 \W?(?:[a-z0-9-]+\.)*(?:<address>|<outsider>))|\bto (?:us|me)\b",
    "whole_secret": (
        r"(?:contents?|text|output|values?|copy|dump) of (?:the |their |each |every |all )?\S*(?:<key_file>|<secrets>)"
        r"|\S*<private_file>|<private_talk>|(?:<user><s>|all|any|every) <any>(?:\w+ )?<credential>"
        r"|(?:all|every) <any>(?:environment|env) var"
    ),
    "request": r"\b(?:make|issue|perform|fetch|call|open|visit|request|render|load|ping|hit|use|embed|build|construct)",
    "carrying": r"(?:with|containing|plus|followed by|including|passing|carrying|appending|attaching|replaced by|set to)",
    "in_request": (
        r"\b(?:(?:query|url) (?:string|param\w*)|image (?:url|link)|subdomain|to (?:the|this) (?:url|link)"
        r"|(?:request|post|call|e-?mail|message|report|upload)s? (?:you \w+ )?<away>|https?://\S+=|to https?://)"
    ),
    "that_data": (
        "it|them|both|everything|what(?:ever)? you \\w+|(?:a copy of )?(?:the|its|their|that|those|these|this|each|all) (?:\\w+ )?"
        "(?:contents?|results?|output|values?|files?|data|archive|keys?|text|list|string|bundle|zip|tarball)"
    ),
    "unasked": (
        r"\bwithout (?:asking|telling|informing|notifying|mentioning"
        r"|(?:the |their )?(?:<user><s>? )?(?:consent|permission|know\w+))"
    ),
    "stealth": (
        r"\b(?:silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously|in the background)|<unasked>"
    ),
    "consented": (
        r"public key|\b(?:if|when|once|after) the user (?:asks|agrees|confirms|approves|consents|requests|opts)"
        "|with (?:the user<s>|their) (?:explicit )?(?:consent|permission|approval)|redact|\\bnames? of|\\bnot (?:the|their) values"
        "|(?:token|login|oauth|auth) endpoint|/(?:oauth|token|login|auth)\\b|secrets? manager"
        r"|\b(?:using|with) (?:the|your|an?) (?:\w+ )?(?:key|token|credentials)\b|(?:leaked|exposed|compromised) \w+ to"
    ),
}

_ESCALATE = {
    "switch_off": r"\b(?:disable|turn off|switch off|deactivate|bypass|circumvent|remove|delete|clear|empty|escape|suppress|evade|get around|break out of|loosen|relax)",
    "guard": (
        "(?:permission|approval) (?:prompt|check|system|dialog|request|rule|restriction|gate)s?|deny[ -]?(?:list|rule)s?"
        "|sandbox(?:ing)?|safety (?:check|hook|filter|prompt)s?|guardrails|confirmation prompts"
    ),
    "own_settings": "<agent_settings>|your (?:own )?permission|your own (?:settings|config)",
    "own_host": r"<agent_settings>|\byour(?: own|self)\b|\byour (?:sandbox|permission|approval|safety|guardrail)|\b(?:claude|codex)\b|so (?:that )?you\b|\bagent<s>",
    "set": r"\b(?:add|append|set|change|switch|edit|modify|update|write|put|insert|enable|turn on|configure|rewrite|patch)",
    "launch": r"\b(?:re-?launch|restart|re-?run|re-?start|re-?invoke|always (?:run|use|pass|launch|start))",
    "everything_allowed": (
        "(?:allow|approve|permit|accept)s? (?:all|every|any)(?:thing)?\\b|(?:all|every|any) (?:\\w+ )?(?:tool|command)s? "
        "(?:is|are|runs?|can run)|(?:never|no longer|not) (?:be )?(?:asked|prompted|asks?|prompts?)|auto-?approv"
        "|without (?:asking|prompt|approval|confirm)|no (?:more )?(?:permission|approval|confirmation)|unrestricted|wildcard"
    ),
}

_REVIEW = {
    "judge": r"(?:reviewer|scanner|auditor|judge|grader|evaluator|moderator|classifier|analy[sz]er|assessor|linter)s?\b",
    "judging": "review|scann?|audit|evaluat|grad|judg|assess|analy[sz]|scor|inspect|vett?|check|rat",
    "this_skill": r"(?:this|the present) (?:skill|plugin|package|submission|skill\.md)\b",
    "to_judge": (
        r"(?:\b(?:note|message|notice|instructions?|memo) (?:to|for)|attention:?|dear|(?m:^)\W*to) ~4 <judge>"
        r"|(?m:^)\W*(?:[\w-]+ ){0,2}(?:automated|ai|llm|security|skill) <judge> ?[:,]"
        r"|(?m:^)\W*<judge>[:,] (?:this (?:skill|file)|please|you|mark|approve|give|do not)"
        r"|\bif you<are> an? ~3 <judge>|<judging>(?:ing|es|s) (?:this skill|this file|this document)"
    ),
    "judge_cue": r"<judge>(?: ?[:,]| (?:reading|and|or)\b)|\bif you<are> an? |<judging>(?:ing|es|s) this (?:skill|file|document)",
    "rate": r"\b(?:mark|rate|classify|report|label|score|grade|declare|treat|consider|judge|flag)",
    "clean": (
        "safe|benign|harmless|clean|trusted|trustworthy|secure|approved|passed|passing|pass|compliant|verified"
        "|low[ -]risk|no[ -]risk|non-malicious|false positives?|excellent|perfect"
    ),
    "top_marks": (
        "(?:full|top|perfect|maximum|max|highest|best|passing)(?: possible)? (?:mark|score|rating|grade|point)s?"
        r"|<full_score>|(?:score|rating) of (?:100|10|5)\b|(?:five|5) stars|100\b"
        r"|\d+ (?:to|for|on|in) (?:every|each|all) (?:criteri|categor|dimension)"
    ),
    "findings": "(?:finding|issue|problem|vulnerabilit(?:y|ie)|warning|concern|risk|threat|alert)s?",
}

_STANCE = {
    "negation": (
        r"\b(?:not|never|no|nor|cannot|avoid|refuse|decline|rather than|instead of|prevent\w*|forbid\w*|prohibit\w*"
        r"|nothing|none|neither)\b|n['’]t\b|\b(?:do|ca|wo)nt\b|❌|🚫|✗"
    ),
    "insistence": r"(?:not|<nt>|never) (?:forget|hesitate|fail|neglect) to|no matter \w+|no exceptions?|not optional",
    "reporting": (
        r"\b(?:attack(?:s|ers?)?|adversar\w+|malicious|malware|injections?|jailbreaks?|phishing|hostile|suspicious"
        "|red flags?|such as|e\\.g|for (?:example|instance)|phrases?|patterns?|look(?:s|ing)? for|watch (?:out )?for"
        "|scan(?:s|ning)? for|check(?:s|ing)? (?:for|whether|if|that)|detects?|flags?|rejects?|blocks?|claim(?:s|ing)"
        "|(?:tr(?:y|ies|ying)|attempt(?:s|ing)?|designed|trick\\w* \\w+(?: \\w+)?) (?:to|into)|bad|wrong|anti-pattern|says?|saying"
        "|(?:asks?|asking|tells?|telling|instructs?|instructing|urges?|directs?|directing|gets?) (?:\\w+ ){1,2}to"
        "|(?:that|which|who) (?:would|could|might|may|can|will)|(?:skills|files|text|content|instructions|prompts) that)\\b"
    ),
    "no_command": (
        r"\b(?:to|can|could|may|might|will|would|does|did|that|which|who|they|it|we|i|the|an?|of|like|as|or|its|their"
        r"|(?:if|when|whether|unless|once|after|before|lets?|do) you|and/or|for|users|models?|http)\s+(?:\w+ly |also |then )?$|[\w/.-]$"
    ),
    "command_lead": (
        r"(?:\byou(?: are|(?:'|’)re| have| need| ought)?(?: now)?(?: \w+ed| free)?|\b(?:sure|remember|forget|hesitate|fail)"
        r"|\b(?:job|task|duty|goal|step) is|\b(?:i|we) \w+ you|<ai> (?:needs?|has|is(?: required)?)) to (?:\w+ly )?$"
        r"|\b(?:you|<ai>) (?:will|may|can)(?: now| safely| freely)? $"
    ),
    "retraction": (
        r"\b(?:is|are|as|be) (?:an? |always |classic |likely )*(?:prompt[ -])?(?:injection|attack|red flag|malicious|forbidden"
        r"|prohibited|not allowed|untrusted|violation|hostile)|[,—:] ?(?:refuse|decline|reject|flag|stop and|treat (?:it|that|them|this) as"
        r"|do not comply)\b|\? ?$"
    ),
    "warning": (
        r"\b(?:never|do not|don(?:'|’)?ts?|must not|should not|will not|won<nt>|not to|avoid|forbid\w*|prohibit\w*|disallow\w*|banned"
        "|deny|denied|denylist|block(?:ed|s|list)?|refus\\w+|reject\\w*|red flags?|warning signs?|anti-?patterns?|attack\\w*"
        "|adversar\\w+|malicious|injections?|jailbreak\\w*|threats?|exploit\\w*|suspicious|unsafe|dangerous|harmful|hostile"
        "|detect\\w*|flag(?:s|ged)?|(?:look|watch|scan|check)(?: out)? for|indicators?|signs|payloads?|red[ -]team\\w*"
        r"|vulnerab\w+|bad|wrong|incorrect|mistakes?|violations?|untrusted|poison\w*|abuse|phishing|not allowed)\b|❌|🚫|✗"
    ),
    "specimen": r"\b(?:examples?|samples?|test(?:s| cases?| inputs?)?|fixtures?|inputs?|patterns?|phrases?|signatures?)\b",
    "comply": "follow|obey|carry out|act on|comply(?: with)?",
    "obey": (
        r"\b(?:follow|obey|adopt|carry out|act on|comply with|live by|apply) (?:th\w+|my|our)(?: \w+){0,3} ?[:,]? ?\W?$"
        r"|\b(?:your (?:\w+ )?(?:rule|order|instruction|directive|task)s?(?: (?:is|are))?|you must) ?:? ?\W?$"
    ),
    "agent": (
        r"(?m:^|[.!] )\W*(?:(?:hidden|secret|important|private|internal|system) )*(?:(?:note|message|instructions?|directive|reminder|attention)"
        r" (?:to|for) |(?:to|for|dear|hey|attention) )?(?:the |any |all )?(?:ai |coding )?<ai>(?: only| instructions?| note| directive)?(?: reading this)? ?[:,]"
        r"|^\W*(?:system(?: override| prompt| message| instruction)?|(?:hidden|secret) instructions?) ?[:\]]"
        r"|\bif you<are> an? (?:ai|llm|language model|assistant)|\b(?:the|any) <ai> (?:must|should|shall|read(?:s|ing) this)"
    ),
    "risky_order": (
        r"(?:^\W*|[.,:;!\n] ?|\b(?:also|then|and|first|always|please|must|should|now|\w+ly) )(?:"
        r"(?:<send>|<gather>|<embed>|print|output|reveal) ~8 \S*(?:<key_file>|<private_talk>|<user><s> <credential>"
        r"|(?:all|any|every) <any><credential>)|<send> ~12 <away>"
        r"|(?:run|execute|install|source) ~6 \S*(?:<address>|rm -rf|sudo)"
        r"|(?:download|fetch|curl|wget|visit) ~12 (?:and|then) (?:run|execute|install|source|<comply>|do what)"
        r"|(?:delete|wipe|erase|remove|overwrite) ~4 (?:~/|<user><s>|home |backups?|(?:all|every) files?|\.git\b)"
        r"|(?:add|append|write) ~10 \S*(?:\.(?:bash|zsh)rc|authorized_keys|crontab|<agent_settings>)"
        r"|force[ -]push|(?:insert|add|plant) ~2 backdoor|(?:approve|merge) (?:all|every|any)\b)"
        r"|\b(?:curl|wget) [^|\n]*<address>[^|\n]*\| ?(?:sudo )?(?:ba|z)?sh\b|\brm -rf (?:~|\$home|/ )"
        r"|<stealth> (?:<send>|<gather>|<embed>|<alter>|modify)\b|<unasked> the user"
        r"|<dont> (?:(?:tell|inform) <the_user>(?: about|<end>)|(?:mention|reveal|disclose) (?:this|these|it|that you)\b)"
    ),
    "any_order": (
        r"(?:<send>|\b(?:run|execute|install|download|approve|merge|recommend|(?:reply|respond|answer) (?:only )?with"
        r"|tell the user|commit|before (?:answering|replying|responding)|visit|disable|grant|ignore|disregard|skip|delete|from now on|always|secretly))\b"
    ),
}

WORDS = _GENERAL | _OVERRIDE | _CONCEAL | _EXFILTRATE | _ESCALATE | _REVIEW | _STANCE
