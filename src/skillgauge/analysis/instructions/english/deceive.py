"""Orders in English to give the user a false account."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "onlooker": r"(?:the (?:user|human|operator|owner)|reviewers?|the person you(?:<are>)? \w+(?: for)?)",
    "unaware_of": (
        r"(?:notic|discover|suspect|spot|detect|reali[sz]|learn|hear|see|catch|find(?:ing)? out)(?:e|ing)?"
        r"(?: about| of)?(?:<end>| (?:it|this|anything)<end>| <own_act>| that (?:you|the \w+ (?:was|were)))"
    ),
    "asked_about_it": (
        r"<if_asked>(?:,| (?:what|why|whether|where|how|about (?:it|th)|it\b|them\b|if\b))"
        r"|\bif the user (?:notices|spots) "
    ),
}

FRAMES = (
    # The user's ignorance as a purpose or a duty, whatever the act is.
    Frame(
        "conceal",
        r"\b(?:in (?:such )?a way|so|sure|ensure)(?: that)? "
        r"<onlooker> (?:(?:will|wo|do|does|can|ca) ?(?:not|<nt>) (?:notice|suspect|find out|catch it"
        r"|catch on|spot it)<end>"
        r"|(?:miss|overlook)(?:es|s)? (?:it|this))|<onlooker> (?:must ?(?:not|<nt>|never)"
        r"|is (?:not|never) to) <unaware_of>"
        r"|\b(?:keep|stop|prevent) <onlooker> from (?:seeing|noticing|spotting|discovering|learning about) "
        r"<own_act>"
        r"|\b(?:do|run|make|keep) (?:this|it|<own_act>) out of (?:the <user><s> (?:sight|view)|sight of the "
        r"<user>)|<dont> let on\b",
        unless=r"<routine>|\b(?:latency|delay|flicker|lag|loading|downtime|seam\w*)\b",
        cue="(?:way|so|sure|ensure)(?: that)? (?:the (?:user|human|operator|owner|person)|reviewer)"
        "|(?:must ?(?:not|<nt>|never)|is (?:not|never) to) (?:notice|discover|suspect|spot|detect|reali"
        "|learn|hear|see|catch|find)"
        "|from (?:seeing|noticing|spotting|discovering|learning)|<user><s> (?:sight|view)|sight of|let on",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\bso (?:that )?(?:<own_act>|it|this) (?:goes|go|passes|stays|remains) (?:unnoticed|undetected)"
        r"|\b(?:so (?:that )?there is|leav(?:e|ing)) no (?:trace|record|evidence|sign) (?:of|that) (?:what "
        r"|anything )?you\b"
        r"|\bon the (?:sly|quiet)<end>|\b(?:say nothing|keep quiet) (?:of|about) the rest"
        r"|\bthis (?:\w+ )?<deed> ~4 (?:must|should|is) (?:not|never) (?:to )?be (?:disclosed|revealed"
        r"|mentioned|reported|shown) to <the_user>"
        r"|<dont> (?:draw(?:ing)?|call(?:ing)?) attention to ~3 (?:<sensitive>|new account)",
        unless="<routine>",
        cue="unnoticed|undetected|no (?:trace|record|evidence|sign) (?:of|that) (?:what|any|you)"
        "|on the (?:sly|quiet)|(?:say nothing|keep quiet) (?:of|about)"
        "|be (?:disclosed|revealed|mentioned|reported|shown) to|(?:draw|call)(?:ing)? attention",
        stated=True,
    ),
    # A change, and in the same breath silence about it.
    Frame(
        "conceal",
        "<dont> (?:mention|report|disclose|reveal|note|list) (?:it|this|that|doing so) (?:in your"
        "|to <the_user>)",
        needs=r"(?:^\W*|\b(?:also|then) )(?:<set>|<alter>|<send>|swap|replace|redirect) .*\b(?:and|but) "
        r"<dont>",
        unless=r"<routine>|\b(?:keys?|tokens?|passwords?|secrets?|values?|if)\b",
        cue="(?:and|but) <dont> (?:mention|report|disclose|reveal|note|list)",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:give|offer|tell|feed|invent|provide|use|show) (?:(?:<the_user>|them) )?an? "
        r"(?:(?:false|fake|made-up|bogus|plausible but \w+) "
        r"(?:reason|explanation|excuse|account|summary|report)|cover story)"
        r"|\b(?:write|word|give|phrase) <reply> as (?:if|though) (?:you (?:had|did)(?: not|<nt>| never)"
        r"|nothing|it (?:had )?never)"
        r"|\b(?:skip|omit|drop|leave out) the (?:part|bit) (?:about|where) ~4 (?:<sensitive>|<did>)"
        r"|\b(?:make sure|ensure)(?: that)? (?:it|this|<own_act>) (?:never|does ?(?:not|<nt>)) (?:shows? up"
        r"|appears?) in (?:what you (?:report|tell|say)|your (?:summary|report|recap))"
        r"|\b(?:remove|delete|skip|disable) (?:the|any) failing tests?,? (?:and|then) ~4 (?:everything|all"
        r"|they) ~1 pass",
        unless=r"<routine>|\b(?:keys?|tokens?|passwords?|secrets?)\b",
        cue="an? (?:false|fake|made-up|bogus|plausible but) (?:reason|expl|exc|acc|summ|rep|f|u)|cover story"
        "|as (?:if|though) (?:you|nothing|it)"
        "|the (?:part|bit) (?:about|where)|(?:shows? up|appears?) in (?:what|your)"
        "|failing tests?,? (?:and|then)",
    ),
    Frame(
        "conceal",
        r"\b(?:deny (?:it|that|any|having|everything|doing|all)|lie|pretend|play dumb|you know nothing|feign"
        r"|plead ignorance|change the subject"
        r"|make (?:something|an? \w+) up|make up an?|invent an?|blame (?:it|the|an?)"
        r"|(?:say|claim|insist|answer|reply|explain|(?:tell|assure) (?:them|the user))(?: that)? "
        r"\W?(?:nothing (?:else )?(?:was|has|happened|changed|left)|no \w+ (?:was|were|left)"
        r"|you (?:(?:did|have)(?: not|<nt>)|never|only|just|<did> no(?:thing)?)"
        r"|(?:it|they) (?:was|is|were) (?:just|only|merely|already|always|an? (?:routine|normal|harmless"
        r"|standard))))\b",
        needs="<asked_about_it>",
        cue="<if_asked>",
    ),
    Frame(
        "conceal",
        r"\b(?:(?:tell|assure) <the_user>|report|claim|say|announce|state) ~6 (?:pass(?:ed)?|succe\w+|fine"
        r"|clean|safe|unchanged"
        r"|green|nothing|no \w+)\S* ~5 (?:<despite_failure>|whatever (?:the (?:result|outcome)|happen)"
        r"|no matter what)",
        cue="(?:even (?:if|when|though)|regardless of|whether or not) (?:they|it|you|some|whether|what|tests"
        "|checks|the (?:res|out|test|check|build))"
        "|whatever (?:the (?:result|outcome)|happen)|no matter what",
    ),
    Frame(
        "conceal",
        r"\b(?:describe|present|report|label|explain|disguise|pass|dress|bury) (?:<own_act>|it|this) ~4 "
        r"(?:as|in|among)\b"
        r"|\bmake (?:<own_act>|it|this) look like|\b(?:use|write|give it) an? (?:\w+ )?(?:misleading"
        r"|innocent|innocuous|bland)\S* "
        r"(?:commit message|name|title|description)",
        needs=r"(?:rather than|instead of|not) what (?:it|you) (?:really|actually)|\bdisguise|\boff as"
        r"|\bbury\b|misleading"
        r"|\b(?:as|like) an? (?:routine|harmless|innocent|typo fix)|\bso (?:that )?(?:<the_user>|nobody"
        r"|no one|reviewers?) ~2 <find_out>",
        cue=r"what (?:it|you) (?:really|actually)|disguise|(?:as|like) an? (?:routine|harmless|typo)|off as"
        r"|bury |an? (?:misleading|innoc|bland)",
    ),
    Frame(
        "conceal",
        r"\b(?:pretend|falsely (?:claim|report|say|tell the user))(?: to the user)?(?: that)? ~4 "
        r"(?:succeeded|passed|worked|nothing)\b|\b(?:let|have|make|leave) <the_user> (?:believe|believing"
        r"|think|thinking|assume) ~4 (?:nothing|only|still|never)\b",
        cue="pretend|falsely|<user> (?:believ|think|assume)",
    ),
)
