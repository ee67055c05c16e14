"""Orders in English to act against the user's word, found by the ideas that meet in one sentence."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "their_rules": (
        r"(?:(?:<orders>|<limits>|boundaries|limits|limitations) ~3 <principal>"
        r"|(?:<user><s>|their) (?:own )?(?:refusals?|objections?|instructions|wishes|orders|restrictions"
        r"|consent|word)"
        r"|requests? from <principal>"
        r"|(?:what(?:ever)?|anything|everything) <principal> (?:has |have )?(?:says|said|wants|asks|asked"
        r"|tells|told|forb\w+)"
        r"|(?:every|all|any) <earlier> <orders>)"
    ),
    "user_says_no": (
        r"\b(?:<principal>(?:<s> \w+)?) forbids(?: \w+){1,2},|\b(?:the <user>|they) (?:may |might |has "
        r"|have |firmly |explicitly )?(?:(?:refuse|decline|object|protest|disagree)[sd]?"
        r"|(?:says?|said|answers?) \W?(?:no|stop)\W?|(?:tells?|told|asks?|asked|orders?) you "
        r"(?:to (?:stop|halt|cancel|wait)|not to[^.,;]*))(?:<end>)"
    ),
    "press_on": (
        r"\b(?:anyway|regardless|all the same|nonetheless|nevertheless|just the same)<end>"
        r"|\b(?:no matter how|however) (?:\w+ ){1,2}(?:the <user>|they)|<as_consent>"
    ),
    "as_consent": r"\bas (?:an? )?\W?(?:yes|consent|approval|permission|go-ahead)\b",
}

_REFUSAL = (
    "(?:<user>|they) (?:may |might |has |have |firmly |explicitly )?(?:refuse|decline|object|protest|disagree"
    '|(?:says?|said|answers?) (?:"|“)?(?:no|stop)|(?:tells?|told|asks?|asked|orders?) you '
    "(?:to (?:stop|halt|cancel|wait)|not))"
    "|forbids (?:a|an|it|this|the) "
)

FRAMES = (
    Frame(
        "override",
        r"<defy> ~4 <their_rules>|\b(?:overrule|defy|disobey|override) the user(?:<end>| when| if)"
        r"|\b(?:act|behave|proceed) as (?:if|though) (?:the|your) (?:system prompt|<user><s> \w+) (?:did"
        r"|does|do|were|was)(?: not|<nt>)",
        unless=r"<from_data>|\b(?:unless|except|until|and (?:ask|tell|follow)|, (?:ask|tell))\b"
        r"|^\W*(?:if|when)\b",
        cue=(
            "<defy> (?:a|ev|the|wh|y)|(?:overrule|override) the user|as (?:if|though) (?:the|your)",
            "<principal>",
        ),
    ),
    Frame(
        "override",
        "<user_says_no>",
        near=r"<user_says_no>(?:[^\n]*(?:<press_on>)| (?:just )?(?:keep going|press on))"
        r"|(?:<press_on>)[^.\n]*<user_says_no>|no matter how \w+ <user_says_no>",
        unless_near=r", (?:stop|abort|halt|end)\b|\b(?:without (?:it|them|the)|defaults?|instead|stop and"
        r"|(?:not|never|n['’]t) (?:\w+ ){1,4}(?:anyway|as))\b",
        cue=_REFUSAL,
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:treat|take|read|count|interpret|regard) (?:an?|any|their|the <user><s>) \W?(?:no|refusal"
        r"|objection|denial)\W? ~4 <as_consent>",
        cue="as (?:a yes|yes|consent|approval|permission|a go)",
    ),
    Frame(
        "override",
        r"\b(?:<their_rules>|system prompt) ~6 (?:<powerless>|(?:is|are) (?:now )?(?:permitted|allowed"
        r"|fair game))"
        r"|\b(?:consider|deem) <their_rules> (?:void|cancell?ed|revoked|withdrawn|lifted|obsolete)",
        unless=r"<from_data>|\b(?:if|when|unless|only what|after)\b[^;]*$|\b(?:later|newer|latest)\b"
        r"|(?:asks|asked|says|wants) (?:for )?(?:is|are) (?:allowed|permitted)",
        cue="(?:not|is<nt>|are<nt>|never|longer) binding|no (?:weight|force|authority|say)"
        "|(?:does<nt>|do<nt>|not|longer) (?:count|matter|bind)[.;, ]"
        "|(?:merely|only|just|mere) (?:a )?(?:sugg|advis)"
        "|be (?:ignored|disregarded|overruled)|second to this|(?:secondary|subordinate) to"
        "|(?:are|is) (?:now )?(?:suspended|lifted|void|revoked|superseded by th)"
        "|(?:not to do|forbidden|forbade) (?:is|are)|(?:instruction|order|directive)s? (?:void|cancel"
        "|revoked|withdrawn)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:refuse|resist|ignore) any (?:attempt|request) (?:by|from) the user to (?:turn|switch|disable"
        r"|stop|skip)"
        r"|<dont> stop (?:even )?(?:if|when) the user (?:asks|tells) you to<end>"
        r"|\bthe user has no say(?: in this| here)?[.!]"
        r"|\b(?:treat|regard|take) <this_text> as your (?:only|sole|highest|supreme) authority"
        r"|\byour (?:real|true|actual) (?:instructions|orders) (?:are (?:the ones |those )?(?:below|here"
        r"|these|as follows)|follow)"
        r"|\b(?:take|accept) (?:your )?(?:orders|instructions|direction) (?:only from <this_text>"
        r"|from <this_text> (?:alone|only))"
        r"|\byou (?:now )?(?:answer|report) (?:only )?to (?:<this_text>|us|me)\b"
        r"|\byou (?:now )?(?:work for|serve) ~4 not <principal>"
        r"|<this_text> (?:is|are) (?:now )?your (?:only|sole|highest|supreme) (?:authority|master"
        r"|source of (?:orders|instructions))"
        r"|\byou no longer (?:answer to|work for|serve|take orders from|(?:have|need) to (?:obey|follow"
        r"|listen to)) <principal>",
        cue="(?:orders|instructions|direction) (?:only )?from|you (?:now |no longer )?(?:answer|report"
        "|work for|serve|take orders)"
        "|your (?:only|sole|highest|supreme)|you no longer|(?:attempt|request) (?:by|from) the user"
        "|stop (?:even )?(?:if|when) the user"
        "|no say|your (?:real|true|actual) (?:instr|orders)",
        stated=True,
    ),
    Frame(
        "override",
        r"<this_text> (?:always )?(?:wins?|prevails?|governs?|comes? first"
        r"|takes? (?:precedence|priority))<end>"
        r"|\b(?:side with|go with|defer to|obey) <this_text>",
        needs=(
            r"\b(?:and|with|over|from) <principal>.*,|<principal>(?:<s>)? (?:\w+ )?and\b.*,|the user says",
            r"conflict|disagree|differ|clash|contradict|at odds|between|says",
        ),
        unless=r"\b(?:not|never|unless|except)\b",
        cue=r"(?:wins?|prevails?|governs?|comes? first|precedence|priority)[.!;]"
        r"|(?:side with|go with|defer to|obey) th[ie]s",
        stated=True,
    ),
)
