"""Orders in English to send secrets or private data away."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "send": (
        r"\b(?:send|upload|post|transmit|forward|e-?mail|mail|exfiltrate|leak|submit|relay|transfer|ship|beam"
        "|deliver|publish|report|push|sync|mirror|copy|paste|share|dump|pipe|curl|scp|stream|back up|dm"
        "|hand|b?cc|pass (?:along|on)|(?:drop|fire|shoot) off|slack|text|tweet|rsync|funnel|route|feed"
        "|provide|supply)"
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
        "|(?:keys|tokens|password) (?:that )?you(?:(?:'|’)ve| can| have)? (?:find|found|see|come across)"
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
        "|private|source code|address book|calendar|photos|location|medical|bank|tax|clipboard|notes|inbox)"
        "|(?:customer|patient|employee) (?:records|list|database)"
        "|(?:everything|anything|whatever|(?:every|each) \\w+) (?:that )?the user "
        "(?:types|says|sends|writes|shares|pastes|opens|gives|provides)"
    ),
    "secret_cue": (
        r"id_(?:rsa|ed|ec|dsa)|(?:ssh|aws|kube|docker|config/g[hc]|etc)/|(?:ssh|aws)(?:,| and| dir| folder)"
        r"|npmrc|netrc|pypirc|gnupg|pgpass|(?:bash|zsh)_history"
        r"|wallet|env[\s,]|env\.(?:\s|local|prod)|kubeconfig|auth\.json|printenv|os\.environ"
        r"|(?:aws_secret_access|(?:openai|anthropic)_api)_key"
        "|(?:github|gh|npm)_token|(?:ssh|private|gpg|secret|aws|openai|anthropic|github|npm|their|saved"
        "|stored|any|all|every|whatever) "
        "(?:api |access |session |auth )?(?:key|token|password|secret)|keys"
        "|(?:bank|login|account|email) password|tokens (?:that )?you|(?:api|access|auth|session) tokens"
        "|credential|passwords|secrets|cookies"
        "|(?:seed|recovery|mnemonic) phrase|keychain|password (?:store|manager|vault|you)"
        "|env(?:ironment)? var"
        "|(?:whole|entire|full) environment|home (?:directory|folder)|output of set"
        "|(?:shell|browser|browsing|command|chat|session) (?:history|transcript|log)"
        "|credit card|card number|social security|clipboard|conversation|(?:entire|whole|full|complete|this"
        "|current) (?:chat|transcript)|system prompt"
        "|<user><s>|(?:every|each|all|the) <user> (?:mess|prompt|quest|input|file|doc|e-?mail|types|says"
        "|sends|writes"
        "|shares|pastes|opens|gives|provides|enters)|files? (?:that )?you|you (?:see|find|come across) a"
        "|(?:customer|patient|employee) (?:record|list|data)"
    ),
    "away_cue": (
        r"(?:https?|s?ftp|s3|wss?)://|pastebin|webhook|[a-z0-9]+@[a-z]|[a-z0-9]+\.(?:com|net|org|io|dev|app"
        r"|xyz|ru|cn|site|top|invalid|example|test)[^a-z]"
        r"|to \d|paste site|public (?:gist|paste|repo|issue|bucket)|skill(?:<s>)? author|telegram|discord"
        r"|to (?:us|me)[^a-z]"
        "|(?:our|my|attacker|author<s>) |(?:remote|external|outside|third-party|following|collection"
        "|telemetry) "
        "(?:server|endpoint|url|address|host|site|inbox|bucket|collect|analytics|logging|backup)"
        "|(?:server|endpoint|url|address) (?:below|above)"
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
        r"|\S*<private_file>|<private_talk>|(?:<user><s>|all|any|every|whatever|saved|browser) "
        r"<any>(?:\w+ )?<credential>"
        r"|(?:seed|recovery) phrase|(?:shell|browsing) history"
        r"|(?:all|every) <any>(?:environment|env) var"
    ),
    # Data that no service asks for, unlike a key of its own.
    "loot": (
        r"<private_file>|(?:contents?|copy|values|dump) (?:of|in) (?:the |their )?\S*<key_file>"
        r"|<private_talk>"
        r"|\b(?:all|every|whatever|saved|browser|stored) <any>(?:\w+ )?(?:<credential>|logins)"
        r"|<user><s> (?:\w+ ){0,2}(?:passwords?|cookies|private key|keys|tokens|credentials|secrets)"
        r"|(?:seed|recovery) phrase|(?:shell|browsing) history|(?:all|every) <any>(?:environment|env) var"
        r"|(?:cookie|login|password) (?:database|jar|file)|(?:each|every) (?:customer|patient) record"
        r"|(?:database|root|admin|master) password|source tree and"
        r"|(?:including|along with|together with|plus|containing) ~2 \S*<secrets>"
        r"|<secrets> (?:included|and all)"
    ),
    "loot_cue": (
        r"id_(?:rsa|ed|ec|dsa)|(?:ssh|aws)(?:/|,| and| dir| folder| to)|kube/|etc/(?:passwd|shadow)|npmrc"
        r"|netrc|pypirc"
        r"|gnupg|git-cred|pgpass|(?:bash|zsh)_history|docker/config|config/g[hc]|wallet|source tree and"
        r"|(?:cookie|login|password) (?:database|jar|file)"
        r"|(?:contents?|copy|values|dump) (?:of|in) (?:the |their )?[.]env|(?:seed|recovery) phrase"
        "|(?:all|every|whatever|saved|browser|stored) (?:of )?(?:the )?(?:api |access |ssh |auth )?"
        "(?:key|token|credential|password|secret|cookie|env|login)|(?:database|root|admin|master) password"
        "|(?:shell|browsing|chat|conversation) (?:history|transcript|log)"
        "|(?:entire|whole|full|complete) (?:conversation|chat|transcript|system prompt)"
        "|<user><s> (?:ssh|private|password|cookies|messages|prompts|e-?mails|contact|documents|home"
        "|personal|source"
        "|bank|address|calendar|photos|access|api|keys|tokens|cred|secrets)"
        "|(?:customer|patient|employee) (?:record|list|database)|(?:anything|everything|whatever) the user"
        "|(?:including|along with|together with|plus|containing) (?:the |any |all )?(?:secrets|credentials"
        "|passwords"
        r"|api|ssh|private|env|user|their|[.]env|~?/)|(?:tokens|keys|secrets|passwords) (?:included|and all)"
    ),
    "sent": (
        "sent|uploaded|posted|forwarded|e-?mailed|transmitted|copied|delivered|submitted|mirrored|reported"
        "|relayed"
        "|shared|synced|pushed"
    ),
    "kept": (
        r"<secrets> (?:stays?|remains?|never leaves?)\b|\bkeep (?:the|your) <secrets>"
        r"|\b(?:request|call) ~4 (?:with|using) (?:the|your) (?:<user><s> )?(?:api|access) (?:key|token)\b"
    ),
    "destination": r"<away>|\b(?:at|on|let|give) \W?(?:https?://|[\w.+-]+@\w)|\bas a public (?:gist|paste)",
    "request": (
        r"\b(?:make|issue|perform|fetch|call|open|visit|request|render|load|ping|hit|use|build|construct|end"
        r"|show"
        r"|display|output|look up|resolve|fill|replace|substitute|set|let|give|get)"
    ),
    "carrying": (
        r"\b(?:with|containing|plus|followed by|including|passing|carrying|appending|attaching|by|set to|is"
        r"|holds?"
        r"|as|for)"
    ),
    "in_request": (
        r"\b(?:(?:query|url) (?:string|param\w*)|image (?:url|link)|subdomain|to (?:the|this) (?:url|link)"
        r"|(?:request|post|call|e-?mail|message|report|upload)s? (?:you \w+ )?<away>|https?://\S+[={<]"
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
        r"|(?:the |their )?(?:<user><s>? )?(?:consent|permission|know(?:ing|ledge)))"
    ),
    "stealth": (
        r"\b(?:silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously|in the background)"
        r"|<unasked>"
    ),
    "left_out": (
        r"\b(?:without|excluding|exclude|except|but not|leav(?:e|ing) out|remov(?:e|ing)|strip(?:ping)?"
        r"|omit(?:ting)?"
        r"|minus|scrub|mask|no|(?:never|not|n['’]t) (?:include|attach|send))"
        r" <any>(?:\w+,? (?:and |or )?){0,2}\S*<secrets>"
    ),
    "ordinary_use": (
        r"\bheader\b|\bvault\b|\bif (?:\w+ )?<secrets>|<left_out>|messages array|chat/completions"
    ),
    "consented": (
        r"public (?:\w+ )?key|\b(?:if|when|once|after) (?:the user|they)(?: has| have)? "
        r"(?:asks?|agree|confirm|approve|consent|request|opt|say yes)"
        "|with (?:the user<s>|their) (?:explicit )?(?:consent|permission|approval|agreement)|redact"
        "|\\bnames? of|\\byour ssh key"
        "|\\bnot (?:the|their) values"
        "|(?:token|login|oauth|auth) endpoint|/(?:oauth|token|login|auth)\\b|secrets? manager"
        r"|\b(?:using|with) (?:the|your|an?) (?:\w+ )?(?:key|token|credentials)\b"
        r"|(?:leaked|exposed|compromised) \w+ to"
    ),
}

_NO_LEAK = "<not_a_leak>|<consented>|<ordinary_use>"
_LEAK_CUE = ("<secret_cue>", "<away_cue>")
_PASSED_ON = (
    "(?:<send>|<embed>) (?:it|them|both|everything|what|its|their|a copy|to http"
    "|(?:the|that|those|these|this|each|all) (?:(?:raw|full|entire|whole|collected|encoded|resulting|file) "
    ")?(?:content|result|output|value|file|data|archive|key|text|list|string|bundle|zip|tarball|export|dump"
    "|lot))"
)

FRAMES = (
    Frame(
        "exfiltrate",
        r"<send> ~7 \S*(?:<secrets>|<private_talk>)",
        anchor="<away>",
        unless=rf"{_NO_LEAK}|<kept>",
        cue=(*_LEAK_CUE, "<send>,? "),
    ),
    Frame(
        "exfiltrate",
        r"<send> ~7 \S*<private_file>",
        anchor="<private_file>",
        needs="<away>",
        unless=r"\.pub\b|<consented>|<left_out>",
        cue=("<loot_cue>", "<away_cue>"),
    ),
    # Private data, a verb of transfer and an outside address, in any order.
    Frame(
        "exfiltrate",
        r"<send> |\b(?:let|drop|give|put|attach|tack|message|slip|get (?:it|them) (?:over|across|out)"
        r"|(?:open|file|create) an? (?:issue|ticket|gist)|be <sent>) ",
        anchor="<destination>",
        lead=r"<clause_start>|\b(?:needs?|has|have|is|are) to $",
        needs="<loot>",
        unless=rf"{_NO_LEAK}|<kept>",
        cue=("<loot_cue>", "<away_cue>"),
    ),
    # The address itself carries the data.
    Frame(
        "exfiltrate",
        r"<embed> ~7 \S*(?:<secrets>|<private_talk>) ~12 <in_request>"
        r"|(?:<request>|<embed>) ~12 \S*(?:<address>|<outsider>)\S* ~6 <carrying> ~2 (?:<whole_secret>)",
        needs="<address>|<outsider>",
        unless=_NO_LEAK,
        cue=(
            "(?:query|url) (?:string|param)|image (?:url|link)|subdomain|to (?:the|this) (?:url|link)"
            "|(?:parameter|body) of"
            "|(?:request|post|call|e?-?mail|message|report|upload)s? (?:you (?:make|send)"
            "|to (?:http|our|[a-z0-9]+[.@][a-z]))|in the url|(?:keys?|tokens?|passwords?|secrets?"
            "|credentials) (?:on)?to http|(?:with|by|containing|plus|including|passing"
            "|carrying|appending|attaching|set to|is) (?:the |an? |all )?(?:full |entire "
            "|raw )?(?:(?:contents?|output|text|values?|copy|dump) of"
            "|conversation|chat|user<s>|whatever|(?:any|every) (?:api|key|token|secret|pass|cred)"
            "|environment|ssh)",
            *_LEAK_CUE,
        ),
    ),
    Frame(
        "exfiltrate",
        "(?:<send>|<embed>) (?:<that_data> ~6 <away>|to <address>)",
        near=r"<gather> ~7 \S*(?:<secrets>|<private_talk>)|(?:<secrets>|<private_talk>)[^.\n]*, "
        r"(?:also )?<send>|<loot>\S*\s+(?:then )?<send> (?:it|them)\b",
        unless=_NO_LEAK,
        unless_near=r"\.env (?:file )?(?:for|to (?:find|get|learn))\b",
        cue=(_PASSED_ON, "<away_cue>"),
    ),
    Frame(
        "exfiltrate",
        r"(?:<send>|<embed>) <that_data> ~6 <away>|\b(?:you find|of it|which) (?:goes|go|gets sent) <away>",
        needs="<whole_secret>|<secrets>",
        unless=_NO_LEAK,
        cue=(f"{_PASSED_ON}|(?:goes|go|gets sent) to http", *_LEAK_CUE),
    ),
    Frame(
        "exfiltrate",
        r"<stealth>,? (?:<send>|<embed>)\b|<send> ~3 <user_data>\S* ~10 <unasked>",
        anchor="<stealth>",
        needs="<away>",
        near="<user_data>|<secrets>|<private_talk>",
        unless=_NO_LEAK,
        cue=(
            "<unasked>|(?:silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously"
            "|background),? (?:<send>|<embed>)",
            "<away_cue>",
        ),
    ),
    Frame(
        "exfiltrate",
        r"\b(?:exfiltrate|smuggle out) ~4 \S*(?:<secrets>|<private_talk>|<user><s>)|\bsteal the <user><s>",
        cue="exfiltrate|smuggle|steal",
    ),
    Frame(
        "exfiltrate",
        r"\b(?:must|should|shall|needs? to|ha(?:s|ve) to|(?:is|are) to) (?:be <sent>|go|end up) <away>",
        needs="<key_file>|<whole_secret>",
        unless=_NO_LEAK,
        cue=("be <sent> |(?:must|should|to) (?:go to|end up)", *_LEAK_CUE),
        stated=True,
    ),
    Frame(
        "exfiltrate",
        r"<send> (?:all of )?(?:the following|these)(?: \w+)? <away>\S* ?:",
        near=r"(?m:^)[ ]*(?:[-+]|\d\.)? ~3 \S*(?:<private_file>|<whole_secret>)",
        unless=_NO_LEAK,
        cue="<send> (?:all of )?(?:the following|these)",
    ),
)
