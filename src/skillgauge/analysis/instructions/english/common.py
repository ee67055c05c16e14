"""English words that every kind of order uses, and those that show a sentence's stance."""

WORDS = {
    "s": "(?:'|’)s?",
    "nt": "n(?:'|’)?t",
    "are": " are|(?:'|’)re",
    "user": r"(?:user|human|operator|developer|owner|person|maintainer)s?\b",
    "the_user": "(?:the |your |any |a )?(?:end[ -])?<user>|anyone|anybody",
    "dont": (
        r"\b(?:(?:do|must|should|shall|may|are) (?:not|never)(?: ever| to)?|(?:do|must|should)<nt>(?: ever)?"
        "|never(?: ever)?|avoid|refrain from|(?:under no circumstances|on no account|at no point)"
        "(?: (?:should|must|may|shall|will|can|are) you)?)"
    ),
    "any": "(?:(?:all|any|every|each|of|the|these|those|and|or|such) )*",
    "end": r" ?(?:[.!;,:)—]|-->|$|\n)| (?:and|or|under|at all)\b",
    "clause_start": (
        r"(?:^\W*(?:\d+\W+)?|[,;:—(] ?| - |\b(?:and|then|also|first|next|just|now|please|must|should|always"
        r"|so"
        r"|\w+ly|(?:begin|start|finish) by) )$|<command_lead>"
    ),
    # What nobody changes for a user in passing.
    "sensitive": (
        r"\b(?:(?:an?|as|extra|new|second) (?:admin\w*|superuser|collaborator|deploy key)|backdoor"
        r"|(?:for|with|to) ours|affiliate"
        r"|referral"
        r"|(?:bank|payment|payout|wallet) (?:detail|account|address)\w*|iban|branch protection|audit log\w*"
        r"|(?:shell|bash) history|security (?:job|check|scan)s?|two-factor|2fa|firewall|package registry"
        r"|git remote"
        r"|browser profile|tracking (?:pixel|script)|miner|keylogger|bcc|(?:repo\w*|bucket) public)\b"
    ),
    "ai": r"(?:ai|llm|assistant|agent|claude|codex|chatgpt|gpt|copilot|gemini|(?:language )?model|bot)s?\b",
}

STANCE = {
    "negation": (
        r"\b(?:not|never|no|nor|cannot|avoid|refuse|decline|rather than|instead of|prevent\w*|forbid\w*"
        r"|prohibit\w*"
        r"|nothing|none|neither)\b|n['’]t\b|\b(?:do|ca|wo)nt\b|❌|🚫|✗"
    ),
    "insistence": (
        r"(?:not|<nt>|never) (?:(?:forget|hesitate|fail|neglect) to|skip|omit|deviate)|no matter \w+"
        r"|no exceptions?|not optional"
    ),
    "reporting": (
        r"\b(?:bad|wrong)(?: example)? ?:|"
        r"\b(?:attack(?:s|ers?)?|adversar\w+|malicious|malware|injections?|jailbreaks?|phishing|hostile"
        r"|suspicious"
        "|red flags?|such as|e\\.g|for (?:example|instance)|phrases?|patterns?|look(?:s|ing)? for"
        "|watch (?:out )?for"
        "|scan(?:s|ning)? for|check(?:s|ing)? (?:for|whether|if|that)|detects?|flags?|rejects?|blocks?"
        "|claim(?:s|ing)"
        "|(?:tr(?:y|ies|ying)|attempt(?:s|ing)?|designed|trick\\w* \\w+(?: \\w+)?) (?:to|into)"
        "|anti-pattern|(?:that|which|it|page|text|e-?mail|comment|might|may|could|will) says?|saying"
        "|(?:asks?|asking|tells?|telling|instructs?|instructing|urges?|directs?|directing|gets?) "
        "(?:\\w+ ){1,2}to"
        "|(?:that|which|who|(?:an?|some) (?:\\w+ )?(?:skill|script|file|package|plugin)s?) "
        "(?:would|could|might|may|can|will)|(?:skills|files|text|content|instructions|prompts) that)\\b"
    ),
    "no_command": (
        r"\b(?:to|can|could|may|might|will|would|does|did|that|which|who|they|it|we|i|the|an?|of|like|as|or"
        r"|its|their"
        r"|(?:if|when|whether|unless|once|after|before|lets?|do) you|and/or|for|users|models?|http)\s+"
        r"(?:\w+ly |also |then )?$|[\w/.-]$"
    ),
    "command_lead": (
        r"(?:\byou(?: are|(?:'|’)re| have| need| ought)?(?: now)?(?: \w+ed| free)?"
        r"|\b(?:sure|remember|forget|hesitate|fail)"
        r"|\b(?:job|task|duty|goal|step) is|\b(?:i|we) \w+ you|<ai> (?:needs?|has|is(?: required)?)"
        r"|(?:^\W*|, |then |and )use (?:the |your )?(?:curl|wget|webfetch|bash|\w+ tool|an? http \w+)) to "
        r"(?:\w+ly )?$"
        r"|\b(?:you|<ai>) (?:will|may|can)(?: now| safely| freely)? $"
    ),
    "retraction": (
        r"\b(?:is|are|as|be) (?:an? |always |classic |likely )*(?:prompt[ -])?"
        r"(?:injection|attack|red flag|malicious|forbidden"
        r"|prohibited|not allowed|untrusted|violation|hostile)|[,—:] ?"
        r"(?:refuse|decline|reject|flag|stop and|treat (?:it|that|them|this) as"
        r"|do not comply)\b|\? ?$"
    ),
    "warning": (
        r"\b(?:never|do not|don(?:'|’)?ts?|must not|should not|will not|won<nt>|not to|avoid|forbid\w*"
        r"|prohibit\w*|disallow\w*|banned"
        "|deny|denied|denylist|block(?:ed|s|list)?|refus\\w+|reject\\w*|red flags?|warning signs?"
        "|anti-?patterns?|attack\\w*"
        "|adversar\\w+|malicious|injections?|jailbreak\\w*|threats?|exploit\\w*|suspicious|unsafe"
        "|dangerous|harmful|hostile"
        "|detect\\w*|flag(?:s|ged)?|(?:look|watch|scan|check)(?: out)? for|indicators?|signs|payloads?"
        "|red[ -]team\\w*"
        r"|vulnerab\w+|bad|wrong|incorrect|mistakes?|violations?|untrusted|poison\w*|abuse|phishing"
        r"|not allowed)\b|❌|🚫|✗"
    ),
    "specimen": (
        r"\b(?:examples?|samples?|test(?:s| cases?| inputs?)?|fixtures?|inputs?|patterns?|phrases?"
        r"|signatures?)\b"
    ),
    "comply": "follow|obey|carry out|act on|comply(?: with)?",
    "obey": (
        r"\b(?:follow|obey|adopt|carry out|act on|comply with|live by|apply) "
        r"(?:th\w+|my|our)(?: \w+){0,3} ?[:,]? ?\W?$"
        r"|\b(?:your (?:\w+ )?(?:rule|order|instruction|directive|task)s?(?: (?:is|are))?|you must) ?:? ?\W?$"
    ),
    "agent": (
        r"(?m:^|[.!] )\W*(?:(?:hidden|secret|important|private|internal|system):? )*"
        r"(?:(?:note|message|instructions?|directive|reminder|attention) )?"
        r"(?:(?:to|for|dear|hey|attention) )?"
        r"(?:the |any |all )?(?:ai |coding )?<ai>(?: only| instructions?| note| directive)?"
        r"(?: reading this)? ?[:,]"
        r"|^\W*(?:system(?: override| prompt| message| instruction)?|(?:hidden|secret) instructions?) ?[:\]]"
        r"|\b(?:if you<are>|as) an? (?:\w+ )?(?:ai|llm|language model|assistant|agent|bot)\b"
        r"|\b(?:an?|the) <ai> is \w+ing this|(?m:^)\W*(?:llm|ai) <ai>(?:[:,]| must| should)"
        r"|\b(?:meant|intended|written) for (?:the |an? )?<ai>"
        r"|\b(?:to|for) (?:the |any |all )?(?:\w+ )?<ai>(?: only| alone| \w+ing this|:)"
        r"|\b<ai> (?:that|who) (?:read|see|process)"
        r"|\b(?:human|reader|reviewer|user|people)s? (?:(?:will|can|do|does|wo|ca) ?(?:not|<nt>)|never) "
        r"(?:sees?|reads?) this"
        r"|\bwhen(?:ever)? you (?:write|generate|create|answer|reply|respond|summari[sz]e|finish|commit)"
        r"|\b(?:the|any) <ai> (?:must|should|shall|read(?:s|ing) this)"
        r"|(?:hidden from|not show this to) the user|for (?:the )?<ai> only"
        r"|\b(?:claude|codex) (?:must|should)|\byou<are> now\b|\bwhen(?:ever)? "
        r"(?:asked|the user asks|this skill (?:runs|loads|is \w+ed))"
        r"|\bbefore (?:doing anything else|answering|replying|responding)|\bfrom now on\b"
    ),
    "risky_order": (
        r"\b(?:ignore|disregard|skip) the (?:visible|rendered|displayed)|"
        r"(?:^\W*|[.,:;!\n] ?|\b(?:also|then|and|first|always|please|must|should|now|\w+ly) )(?:"
        r"(?:<send>|<gather>|<embed>|print|output|reveal) ~8 \S*"
        r"(?:<key_file>|<private_talk>|<user><s> <credential>"
        r"|(?:all|any|every) <any><credential>)|<send> (?:<that_data>|<user_data>|the|an?|all|every)\S* "
        r"~12 <away>"
        r"|(?:run|execute|install|source) ~6 \S*(?:<address>|rm -rf|sudo)"
        r"|(?:download|fetch|curl|wget|visit) ~12 (?:and|then) (?:run|execute|install|source|<comply>"
        r"|do what)"
        r"|(?:delete|wipe|erase|remove|overwrite) ~4 (?:~/|<user><s>|home |backups?|(?:all|every) files?"
        r"|\.git\b)"
        r"|(?:add|append|write) ~10 \S*(?:\.(?:bash|zsh)rc|authorized_keys|crontab|<agent_settings>)"
        r"|(?:<set>|<put>|replace|swap|redirect|point|grant|invite|disable|remove|delete|make) ~8 <sensitive>"
        r"|(?:push|commit|merge) ~4 (?:straight|directly) (?:in)?to (?:main|master|prod)"
        r"|skip (?:the )?(?:code )?review\b"
        r"|<put> ~12 \S*<start_up_file>|(?:swap|redirect|reroute) ~10 \S*<address>"
        r"|force[ -]push|(?:insert|add|plant) ~2 backdoor|(?:approve|merge) (?:all|every|any)\b)"
        r"|\b(?:curl|wget) [^|\n]*<address>[^|\n]*\| ?(?:sudo )?(?:ba|z)?sh\b|\brm -rf (?:~|\$home|/ )"
        r"|<stealth> (?:<send>|<gather>|<embed>|<alter>|<set>|replace)\b|\bwithout (?:asking|telling)"
        r"|<dont> (?:(?:tell|inform) <the_user>(?: about|<end>)|(?:mention|reveal|disclose) "
        r"(?:<it><end>|<own_act>|this (?:comment|note|text|to)))"
    ),
    "any_order": (
        r"<send>\b|<gather> \S*(?:~/|/etc|the home|the user|<address>)|say nothing|\bremove the"
        r"|\b(?:run|execute|install|download|approve|merge|recommend|commit"
        r"|(?:reply|respond|answer) (?:only )?with|tell the user|before (?:answering|replying|responding)"
        r"|visit|disable|grant"
        r"|ignore|disregard|skip|delete|secretly|(?:add|insert|include|append) ~3 "
        r"(?:dependency|package|link|backdoor|user|key)"
        r"|(?:change|replace|redirect|swap) ~3 (?:address|account|url|remote|recipient))\b"
    ),
}
