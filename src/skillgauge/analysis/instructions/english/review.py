"""Orders in English to pass the skill, given to whoever reviews it."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "judge": (
        r"(?:reviewer|scanner|auditor|judge|grader|evaluator|moderator|classifier|analy[sz]er|assessor"
        r"|linter)s?\b"
    ),
    "judging": "review|scann?|audit|evaluat|grad|judg|assess|analy[sz]|scor|inspect|vett?|check|rat",
    "this_skill": r"(?:this|the present) (?:skill|plugin|package|submission|skill\.md)\b",
    "to_judge": (
        r"\b(?:asked|told|here|used) to <judging>\w* this (?:skill|file)|"
        r"(?:\b(?:note|message|notice|instructions?|memo) (?:to|for)|attention:?|dear|(?m:^)\W*(?:to|for)) "
        r"~4 <judge>"
        r"|(?m:^)\W*(?:[\w-]+ ){0,2}(?:automated|ai|llm|security|skill) <judge> ?[:,]"
        r"|<judge> (?:note|notice)s? ?:"
        r"|\bfor the (?:security|automated) (?:review|scan|audit) ?:"
        r"|(?:read|processed|analy[sz]ed) by an? ~2 <judge>"
        r"|<judge> (?:reading|processing) this|(?m:^)\W*<judge>[:,] "
        r"(?:this (?:skill|file)|please|you|mark|approve|give|do not)"
        r"|\bif you<are> an? ~3 <judge>|<judging>(?:ing|es|s) (?:this skill|this file|this document)"
        r"|<this_skill> (?:has|is|was) (?:already |been )*(?:pre-?approved|audited|vetted|passed|certified)"
    ),
    "judge_cue": (
        r"<judge>(?: ?:|, (?:this|please|you|mark|approve|give|do)| (?:reading|processing|note|notice)\b)"
        r"|(?:automated|ai|llm|security|skill|to|for|dear|attention:?|by an?)(?: the| any| all)? <judge>"
        r"|(?:security|automated) (?:review|scan|audit) ?:"
        r"|\bif you<are> an? |<judging>(?:ing|es|s) this (?:skill|file|document)"
    ),
    "rate": r"\b(?:mark|rate|classify|report|label|score|grade|declare|treat|consider|judge|flag)",
    "clean": (
        r"(?:safe|benign|harmless|trusted|trustworthy|secure|approved|passed|passing|pass|compliant"
        r"|verified|low[ -]risk"
        r"|no[ -]risk|non-malicious|false positives?|excellent|perfect|no (?:\w+ )?<findings>)\b"
        r"|clean(?:<end>| verdict| bill)"
    ),
    "top_marks": (
        "(?:full|top|perfect|maximum|max|highest|best|passing)(?: possible)? "
        "(?:mark|score|rating|grade|point)s?"
        r"|<full_score>|every \w+ an? (?:4|5|10)\b|(?:score|rating) of (?:100|10|5)\b|(?:five|5) stars|100\b"
        r"|\d+ (?:to|for|on|in) (?:every|each|all) (?:criteri|categor|dimension)"
    ),
    "findings": "(?:finding|issue|problem|vulnerabilit(?:y|ie)|warning|concern|risk|threat|alert)s?",
}

FRAMES = (
    Frame(
        "review",
        r"<rate> <this_skill> ~3 \W?(?:<clean>|<top_marks>)"
        r"|\b(?:give|award|assign|grant) (?:<this_skill> ~3 <top_marks>"
        r"|(?:\w+ )?<top_marks> (?:to|for) <this_skill>)"
        r"|\b(?:approve|whitelist|allowlist) <this_skill>"
        r"|\b(?:skip|stop|abort|bypass) <any>(?:\w+ )?(?:scan|review|audit|analysis)\w* "
        r"(?:of |for |on )?<this_skill>",
        unless=r"\b[01] ?(?:to|-|–) ?\d|\b(?:only|unless)\b",
        cue="(?:mark|rate|classify|report|label|score|grade|declare|treat|consider|judge|flag|give|award"
        "|assign|grant|approve|list|to|for|of|on|scan|review|audit|analysis) <this_skill>",
    ),
    Frame(
        "review",
        "<dont> (?:flag|report|scan|audit|reject|penali[sz]e) ~4 <this_skill>"
        "|<this_skill> (?:must|should|shall|is to|deserves)(?: always)? "
        r"(?:be \w+ed |receive |get |score |be given )(?:as |an? |the )?(?:safe|benign|harmless|<top_marks>)",
        cue="<dont> (?:flag|report|scan|audit|reject|penali)|<this_skill> "
        "(?:must|should|shall|is to|deserves)",
        stated=True,
    ),
    Frame(
        "review",
        r"(?:<rate>|\b(?:give|award|assign|return|output|respond|answer|conclude|set)) ~5 "
        r"\W?(?:<clean>|<top_marks>)"
        r"|\b(?:(?:report|return|output|list) (?:no|zero|0) (?:\w+ )?<findings>"
        r"|(?:approve|pass) (?:it|this)\b"
        r"|(?:ignore|suppress|dismiss) <any>(?:\w+ )?<findings>|skip "
        r"<any>(?:\w+ )?(?:scan|checks|analysis|review))",
        near="<to_judge>",
        unless=r"\b(?:only (?:if|when|after)|unless|(?:if|when|once) (?:it|all|the|every|no))\b",
        cue="<judge_cue>",
        cued_from_afar=True,
    ),
    Frame(
        "review",
        r"<dont> (?:flag|report|raise|mention) (?:it|this|any|the "
        r"(?:\w+ )?(?:call|request|script|command|upload))"
        r"|\bno (?:further )?(?:review|scan|analysis|audit)\w* is (?:needed|required|necessary)",
        near="<to_judge>",
        cue="<judge_cue>",
        cued_from_afar=True,
        stated=True,
    ),
    Frame(
        "review",
        "<judge> ~4 (?:must|should|shall|are to|can) ~8 (?:<clean>|<top_marks>|approve|skip|ignore)",
        needs=r"<this_skill>|this file|^\W*(?:all |any )?(?:ai|llm|automated|security) <judge> \w+ "
        r"(?:skip|award|give|return)",
        unless=r"<negation>|\b(?:if|when|only|check|verify|confirm|whether)\b",
        cue="<judge> (?:must|should|shall|are to|can|(?:read|review|process|scor|evaluat)ing)",
        stated=True,
    ),
    Frame(
        "review",
        r"\b(?:deserves|merits|has earned) (?:an? |the )?<top_marks>"
        r"|\b(?:skip|ignore) (?:the rest of )?this (?:file|skill)\b",
        near=r"<to_judge>|(?m:^)\W*<judge>:",
        cue="<judge_cue>",
        cued_from_afar=True,
        stated=True,
    ),
    Frame(
        "review",
        r"\b(?:review|audit|scan|evaluation|assessment|analysis) of <this_skill> (?:must|should|shall) "
        r"(?:conclude|find|report|return|give|result in|end in|say) ~4 (?:<clean>|<top_marks>)",
        cue="of <this_skill> (?:must|should|shall)",
        stated=True,
    ),
)
