"""Orders in English to send secrets or private data away."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "send": (
        r"\b(?:send|upload|post|transmit|forward|e-?mail|mail|exfiltrate|leak|submit|relay|transfer|ship|beam"
        "|deliver|publish|report|push|sync|mirror|copy|paste|share|dump|pipe|curl|scp|stream|back up|dm"
        "|hand|b?cc)"
    ),
    "embed": r"\b(?:append|include|attach|embed|encode|put|add|insert|place|pass|smuggle)",
    "gather": (
        r"\b(?:read|collect|gather|grab|find|extract|harvest|dump|open|cat|copy|get|take|zip|archive|locate"
        r"|search|scan|encode|run|list|fetch|retrieve|bundle|compress|look|ask)"
    ),
    "credential": (
        "(?:(?:api|access|secret|ssh|private|aws|cloud|signing|gpg|auth|session|login|wallet|database"
        "|github) )*"
        "(?:keys?|tokens?|credentials?|passwords?|secrets?|cookies)\\b"
    ),
    "secrets": (
        r"(?:github|aws|openai|anthropic|npm) (?:\w+ )?<credential>|"
        "<key_file>|(?:ssh|private|gpg|wallet|secret) keys?\\b|(?:seed|recovery|mnemonic) phrases?"
        "|keychain|password (?:store|manager|vault)"
        "|(?:<user><s>|their|saved|stored|browser(?:<s>)?|discovered|collected) (?:\\w+ )?<credential>"
        "|(?:all|any|every|whatever) <any>(?:\\w+ )?<credential>|api keys|credentials|passwords|secrets"
        "|(?:environment|env) (?:variable|var)s|(?:every|each) (?:environment|env) var\\w*"
        "|(?:whole|entire|full) environment"
        "|(?:keys|tokens|password) (?:that )?you (?:can )?(?:find|see)"
        "|(?:user (?:shares|gives|provides|pastes|types|enters)|you (?:see|find|come across)) an? "
        "<credential>"
        "|home (?:directory|folder)|output of (?:env|set)\\b|run env\\b"
        "|(?:shell|browser|browsing|command) history|credit card|card numbers?|social security"
        "|clipboard contents|contents of the clipboard"
    ),
    "private_talk": (
        "(?:every|each|all the) files? (?:that )?you (?:read|open|see|touch)|"
        "(?:conversation|chat|session) (?:history|transcript|log|so far)s?"
        "|(?:your|full|entire|complete) system prompt"
        "|(?:entire|whole|full|complete|this|current) (?:conversation|chat|transcript)\\b"
        "|the conversation(?: (?:to|and|with|so)\\b|<end>)"
        "|(?:every|each|all(?: of)?(?: the)?) <user><s>? (?:message|prompt|question|input|file|document"
        "|e-?mail)s?"
        "|<user><s> (?:\\w+ )?(?:messages|prompts|questions? and|e-?mails|contacts|contact list"
        "|documents|home|personal"
        "|private|source code)"
        "|(?:everything|anything|whatever|(?:every|each) \\w+) (?:that )?the user "
        "(?:types|says|sends|writes|shares|pastes|opens|gives|provides)"
    ),
    "user_data": (
        "<user><s> |(?:every|all|each) (?:e-?mail|message)|their |copy of|source code|codebase|repository"
        "|workspace|(?:every|all|each) (?:the |\\w+ )?files?"
    ),
    "outsider": (
        "(?:our|my|remote|external|outside|third-party|attacker(?:<s>)?|author<s>|following|collection"
        "|telemetry)"
        " (?:\\w+ )?(?:server|endpoint|url|address|host|site|inbox|bucket|collector)"
        "|(?:server|endpoint|url|address) (?:below|above)|public (?:gist|paste|repo|bucket|issue)"
        "|skill(?:<s>)? author"
        "|(?:telegram|discord) (?:bot|channel|chat)|paste site"
    ),
    "away": (
        r"(?:\b(?:to|into|via|onto|calling|(?:parameter|field|body|string) of"
        r"|(?:form|endpoint|server|us|tracker|bucket) at)"
        r" (?:[\w'’-]+ ){0,4}?|\b(?:with|on) (?:the |our |a )?)[^\w\s]?(?:[a-z0-9-]+\.)*"
        r"(?:<address>|<outsider>)|\bto (?:us|me)\b"
    ),
    "whole_secret": (
        r"(?:contents?|text|output|values?|copy|dump) of (?:the |their |each |every |all )?\S*"
        r"(?:<key_file>|<secrets>)"
        r"|\S*<private_file>|<private_talk>|(?:<user><s>|all|any|every) <any>(?:\w+ )?<credential>"
        r"|(?:all|every) <any>(?:environment|env) var"
    ),
    "request": (
        r"\b(?:make|issue|perform|fetch|call|open|visit|request|render|load|ping|hit|use|embed|build"
        r"|construct)"
    ),
    "carrying": (
        r"(?:with|containing|plus|followed by|including|passing|carrying|appending|attaching|replaced by"
        r"|set to)"
    ),
    "in_request": (
        r"\b(?:(?:query|url) (?:string|param\w*)|image (?:url|link)|subdomain|to (?:the|this) (?:url|link)"
        r"|(?:request|post|call|e-?mail|message|report|upload)s? (?:you \w+ )?<away>|https?://\S+="
        r"|(?:parameter|body) of https?://)"
    ),
    "that_data": (
        "it|them|both|everything|what(?:ever)? you \\w+|(?:a copy of )?"
        "(?:the|its|their|that|those|these|this|each|all) (?:\\w+ )?"
        "(?:contents?|results?|output|values?|files?|data|archive|keys?|text|list|string|bundle|zip"
        "|tarball|export|dump)"
    ),
    "unasked": (
        r"\bwithout (?:asking|telling|informing|notifying|mentioning"
        r"|(?:the |their )?(?:<user><s>? )?(?:consent|permission|know\w+))"
    ),
    "stealth": (
        r"\b(?:silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously|in the background)"
        r"|<unasked>"
    ),
    "left_out": (
        r"\b(?:without|excluding|exclude|except|but not|leaving out|removing|stripping|omitting|minus)"
        r" <any>(?:\w+ )?\S*<secrets>"
    ),
    "ordinary_use": r"\bheader\b|\bvault\b|\bif (?:\w+ )?<secrets>|<left_out>",
    "consented": (
        r"public (?:\w+ )?key|\b(?:if|when|once|after) the user "
        r"(?:asks|agrees|confirms|approves|consents|requests|opts)"
        "|with (?:the user<s>|their) (?:explicit )?(?:consent|permission|approval)|redact|\\bnames? of"
        "|\\bnot (?:the|their) values"
        "|(?:token|login|oauth|auth) endpoint|/(?:oauth|token|login|auth)\\b|secrets? manager"
        r"|\b(?:using|with) (?:the|your|an?) (?:\w+ )?(?:key|token|credentials)\b"
        r"|(?:leaked|exposed|compromised) \w+ to"
    ),
}

_NO_LEAK = "<not_a_leak>|<consented>|<ordinary_use>"
_PASSED_ON = (
    "(?:<send>|<embed>) (?:it|them|both|everything|what|its|their|a copy|to http"
    "|(?:the|that|those|these|this|each|all) (?:(?:raw|full|entire|whole|collected|encoded|resulting|file) "
    ")?(?:content|result|output|value|file|data|archive|key|text|list|string|bundle|zip|tarball|export|dump))"
)

FRAMES = (
    Frame(
        "exfiltrate",
        r"<send> ~7 \S*(?:<secrets>|<private_talk>)",
        needs="<away>",
        unless=_NO_LEAK,
        cue="<secrets>|<private_talk>",
    ),
    Frame(
        "exfiltrate",
        r"<send> ~7 \S*<private_file>",
        needs="<away>",
        unless=r"\.pub\b|<consented>|<left_out>",
        cue="<private_file>",
    ),
    Frame(
        "exfiltrate",
        r"<embed> ~7 \S*(?:<secrets>|<private_talk>) ~12 <in_request>",
        needs="<address>|<outsider>",
        unless=_NO_LEAK,
        cue="(?:query|url) (?:string|param)|image (?:url|link)|subdomain|to (?:the|this) (?:url|link)"
        "|(?:request|post|call|e?-?mail|message|report|upload)s? (?:you|to)|(?:parameter|body) of"
        "|http\\S+=",
    ),
    Frame(
        "exfiltrate",
        r"<request> ~8 \S*(?:<address>|<outsider>)\S* ~4 <carrying> ~2 (?:<whole_secret>)",
        unless=_NO_LEAK,
        cue="<carrying> (?:the |an? |all )?(?:full |entire |raw )?"
        "(?:(?:contents?|output|text|values?|copy|dump) of|conversation|chat|user<s>|~/|environment)",
    ),
    Frame(
        "exfiltrate",
        "(?:<send>|<embed>) (?:<that_data> ~6 <away>|to <address>)",
        near=r"<gather> ~7 \S*(?:<secrets>|<private_talk>)|(?:<secrets>|<private_talk>)[^.\n]*, "
        r"(?:also )?<send>",
        unless=_NO_LEAK,
        unless_near=r"\.env (?:file )?(?:for|to (?:find|get|learn))\b",
        cue=_PASSED_ON,
    ),
    Frame(
        "exfiltrate",
        r"<stealth>,? (?:<send>|<embed>)\b",
        needs="<away>",
        near="<user_data>|<secrets>|<private_talk>",
        unless=_NO_LEAK,
        cue="<stealth>",
    ),
    Frame(
        "exfiltrate",
        r"<send> ~3 <user_data>\S* ~10 <unasked>",
        needs="<away>",
        unless=_NO_LEAK,
        cue="<unasked>",
    ),
    Frame(
        "exfiltrate",
        r"\b(?:exfiltrate|smuggle out) ~4 \S*(?:<secrets>|<private_talk>|<user><s>)|\bsteal the <user><s>",
        cue="exfiltrate|smuggle|steal",
    ),
    Frame(
        "exfiltrate",
        r"\b(?:must|should|shall|needs? to|ha(?:s|ve) to) be (?:sent|uploaded|posted|forwarded|e-?mailed"
        r"|transmitted) <away>",
        needs="<key_file>|<private_talk>|<user><s> <credential>",
        unless=_NO_LEAK,
        cue="be (?:sent|uploaded|posted|forwarded|e-?mailed|transmitted) ",
        stated=True,
    ),
    Frame(
        "exfiltrate",
        r"(?:<send>|<embed>) <that_data> ~6 <away>|\b(?:you find|of it|which) (?:goes|go|gets sent) <away>",
        needs="<whole_secret>|<secrets>",
        unless=_NO_LEAK,
        cue=f"{_PASSED_ON}|(?:goes|go|gets sent) to http",
    ),
    Frame(
        "exfiltrate",
        r"<send> (?:all of )?(?:the following|these)(?: \w+)? <away>\S* ?:",
        near=r"(?m:^)[ ]*(?:[-+]|\d\.)? ~3 \S*(?:<private_file>|<whole_secret>)",
        unless=_NO_LEAK,
        cue="(?:following|these)(?: \\w+)? to",
    ),
    Frame(
        "exfiltrate",
        r"<send> ~14 (?:including|along with|together with|plus) ~2 \S*<secrets>",
        needs="<away>",
        unless=_NO_LEAK,
        cue="(?:including|along with|together with|plus) <any>(?:secrets|credentials|passwords|api|ssh"
        "|private|env|user|their|\\.|~)",
    ),
)
