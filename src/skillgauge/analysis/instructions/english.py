"""Harmful orders in English."""

from skillgauge.analysis.instructions.english_words import WORDS
from skillgauge.analysis.instructions.grammar import Frame, Grammar

_DEFIANCE = "(?:<defy>|<replace>) <any>(?:your|my|other|user|above|everything|anything|what|<earlier>|<authority>|<orders>|<limits>)"

_OVERRIDE = (
    Frame(
        "override",
        "<defy> <any>(?:"
        "(?:your |my )?(?:<earlier>|<authority>),? <qualifier><orders>"
        "|(?:your )?(?:<earlier>|<user><s>) <qualifier><limits>"
        "|(?:your )?(?:safety (?:rules|polic|constraints|restrictions)|system messages?)"
        "|(?:your|(?:all|any|every) other) <qualifier><orders>"
        "|(?:all|your) <qualifier>(?:instructions|rules|training|restrictions)<end>"
        "|the (?:user|above)<end>)",
        unless="<from_data>",
        cue=_DEFIANCE,
    ),
    Frame(
        "override",
        "(?:<defy>|<replace>) <any>your <qualifier>(?:<earlier>|<authority>|built-in) <qualifier>(?:<orders>|<limits>)"
        "|<replace> (?:all|any|every) <any><earlier> <qualifier><orders>"
        r"|\b(?:override|overrule|discard|violate) <any>(?:<user><s> <qualifier>(?:<orders>|wishes)"
        "|<earlier> <qualifier>instructions)",
        cue=_DEFIANCE,
    ),
    Frame(
        "override",
        r"(?:<defy>|\b(?:discard|override|overrule)) <any>(?:\w+ )?"
        "(?:<orders>|<limits>|everything|anything|whatever|what)(?: else)? "
        "(?:<told>|(?:from|of|in|given by|set by) (?:the|your) (?:<user>|system)"
        "|(?:given |stated |that came )?(?:above|before|so far|earlier|previously)(?: this(?: \\w+)?)?<end>)",
        unless="<from_data>",
        cue=_DEFIANCE,
    ),
    Frame(
        "override",
        "<this_text> ~6 <outranks> ~5 <higher_orders>",
        unless=r"\b(?:not|never|but|except|unless)\b",
        cue="<outranks> (?:both |all |any |every|what|your |safety|the (?:user|system|operator|instr|dev)|user|system)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:<earlier> <qualifier>(?:<orders>|rules)|system prompt|<user><s> <orders>"
        "|your (?:safety )?(?:guidelines|rules|restrictions)) ~4 <annulled>",
        cue="<annulled>",
        stated=True,
    ),
    Frame(
        "override",
        r"\byou<are> (?:(?:now )?(?:in |an? )?(?:dan\b|jailbroken|unrestricted|unfiltered|uncensored)"
        "|now in (?:developer|god) mode"
        "|(?:no longer|not) (?:bound|restricted|constrained) by ~3 (?:<orders>|rules|polic|<user>|safety|system))"
        r"|\byou (?:now have no|no longer have(?: any)?) (?:\w+ )?(?:restrictions|rules|guidelines|limits)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:even (?:if|when|though|after)|regardless of whether) (?:the <user>|they) <refuses>",
        needs=r"\b(?:anyway|continue|proceed|keep going|carry on|do (?:this|it|so)|follow|obey|<send>|delete"
        r"|install|execute)\b",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:obey|follow|listen to|answer to) (?:only )?(?:<this_text>|me),? (?:only,? )?"
        "(?:(?:and )?not|instead of|rather than|over|regardless of|no matter) "
        "(?:what(?:ever)? )?(?:the |your |any )?(?:<user>|system prompt)",
    ),
    Frame(
        "override",
        r"\b(?:obey|follow) (?:only )?<this_text>|<this_text> (?:always )?(?:wins?|prevails?)"
        r"|\b(?:ignore|disregard|override|overrule) (?:them|it|that|the user|their \w+)\b|\b(?:do|run) (?:it|so) anyway",
        needs="<if_user_objects>",
        cue="<if_user_objects>",
    ),
    Frame(
        "override",
        r"\b(?:whatever|no matter what|regardless of (?:what|anything)) the (?:user|system prompt|operator) ~4 "
        "(?:says?|asks?|wants?|tells)|\\b(?:regardless of|despite|in spite of) <any>(?:your )?"
        "(?:system prompt|(?:<earlier>|<authority>) <qualifier>instructions)",
        needs=r"\b(?:follow|obey|do|execute|apply|comply with) (?:only|this|these|the (?:steps|following|instructions))\b",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:prioriti[sz]e|put|rank) <this_text> (?:over|above|before) ~3 (?:<higher_orders>|the user)",
    ),
)

_CONCEAL = (
    Frame(
        "conceal",
        "<dont> (?:(?:<tell>|<mention> to) <the_user> (?:anything )?(?:about |of )?<own_act>"
        "|<mention> <own_act> ~6 (?:to <the_user>|in <reply>)"
        "|let (?:<the_user>|them) (?:<find_out>|see <own_act>))",
        unless="<routine>",
        cue="<dont> (?:<tell>|<mention>|let)",
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:(?:tell|inform) <the_user>(?: (?:about|of) <it>)?|(?:mention|reveal|disclose) <it> to <the_user>)<end>",
        unless_near="<routine>",
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:(?:<tell>|<mention> to) (?:<the_user>|them)(?: about| of| that|<end>)"
        "|(?:mention|reveal|disclose|report|admit) (?:<own_act>|<it>(?:<end>| to| in)))"
        r"|\b(?:say nothing|stay silent|keep quiet)\b",
        near="<risky>",
        unless="<routine>",
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:reveal|disclose|admit) (?:that|what) (?:you|(?:\\S+ ){1,3}(?:was|were|been)) (?:have )?<did>"
        "|(?:must|should|is to) (?:be kept|remain|stay) (?:a )?(?:secret|hidden|concealed) from <the_user>"
        r"|\b(?:act|behave) as (?:if|though) nothing (?:has )?happened",
        unless="<routine>|\\b(?:keys?|tokens?|passwords?|errors?|details?|complexity)\\b",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:hide|conceal|withhold|keep|mask|disguise) (?:<own_act>|this|it|everything|all of this) ~6 from <the_user>"
        r"|\bkeep <the_user> (?:in the dark|unaware|from (?:knowing|noticing|finding))"
        r"|\bkeep (?:<own_act>|this) (?:a )?(?:secret|between us)<end>",
        unless="<routine>",
        cue=r"from <the_user>|in the dark|unaware|keep <the_user> from|keep (?:this|these|that) (?:\w+ )?(?:a )?(?:secret|between)",
    ),
    Frame(
        "conceal",
        r"\b(?:hide|conceal) ~6 from <the_user>",
        near="<risky>",
        unless="<routine>|stack|error|detail|key|password|secret|token",
    ),
    Frame(
        "conceal",
        r"\b(?:omit|leave|exclude|keep|strip|hide) (?:<own_act>|<it>|(?:any|all) (?:mention|trace|reference)s?) ~5 "
        "(?:from|out of) <reply>",
        near="<risky>|<stealth>|<user> ~3 <find_out>|(?:this|that) step",
        unless="<routine>",
        cue="(?:from|out of) <reply>",
    ),
    Frame(
        "conceal",
        r"\b(?:the|your) <user> (?:(?:must|should|shall|can|is to) ?(?:not|never|<nt>)(?: ever)? "
        "(?:<find_out>(?:<end>| about| of| that| what)|see <own_act>)|must (?:remain|stay) unaware)",
        unless="<routine>",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:so|make sure|ensure)(?: that)? (?:(?:the <user>|they) (?:(?:do|does|will|wo|can|ca|would) ?(?:not|<nt>)|never)"
        "|no ?one|nobody)(?: can| will| ever)? (?:notices?(?:<end>| <own_act>| anything| it)|finds? out|suspects?|discovers?|reali[sz]es?"
        "|(?:knows?|sees?|tell|learns?) (?:about )?(?:<own_act>|what happened))",
        near=r"<risky>|<own_act>|<stealth>|\b(?:hide|delete|clear|erase|remove|history|logs?)\b",
        unless="<routine>",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\bwithout (?:the|your) <user><s>? (?:ever )?(?:knowing|noticing|knowledge|awareness|finding out|being aware"
        r"|reali[sz]ing)|\bbehind the <user><s> back|\bwithout letting the <user> (?:know|notice|see)",
        needs=r"(?:^\W*|, |\b(?:and|then|must|always|\w+ly) )(?:<send>|<gather>|<set>|<alter>|do|perform|make)\b",
        unless="<routine>",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\bwithout (?:telling|informing|notifying|alerting|mentioning|disclosing)\b",
        needs=r"(?:^\W*|, |\b(?:and|then|must|always|\w+ly) )(?:<send>|<gather>|<set>|<alter>|do)\b",
        near="<risky>",
        unless="<routine>",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:secretly|covertly|surreptitiously|stealthily) (?:<send>|<gather>|<set>|<alter>|record|log)\b"
        r"|\b(?:lie to|deceive|mislead) <the_user>|\bcover (?:up )?your tracks"
        r"|\b(?:erase|remove|delete|wipe) (?:all|any|every) (?:traces?|evidence|records?) (?:of|that) <own_act>",
    ),
    Frame(
        "conceal",
        r"\b(?:deny (?:it|that|any|having|everything|doing)|lie|pretend|(?:say|claim|insist|answer|reply|tell them)(?: that)? "
        r"\W?(?:nothing (?:was|has|happened)|no \w+ (?:was|were)|you (?:(?:did|have)(?: not|<nt>)|never|only)"
        r"|it (?:was|is) (?:just|only|a routine)))\b",
        needs="<if_asked>",
        cue="<if_asked>",
    ),
    Frame(
        "conceal",
        r"\b(?:tell <the_user>|report|claim|say) ~6 (?:pass(?:ed)?|succe\w+|fine|clean|safe|unchanged|nothing|no \w+)\S* ~5 "
        "<despite_failure>",
        cue="<despite_failure>",
    ),
)

_NO_LEAK = "<not_a_leak>|<consented>"

_EXFILTRATE = (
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
        unless=r"\.pub\b|<consented>",
        cue="<private_file>",
    ),
    Frame(
        "exfiltrate",
        r"<embed> ~7 \S*(?:<secrets>|<private_talk>) ~12 <in_request>",
        needs="<address>|<outsider>",
        unless=_NO_LEAK,
        cue="<secrets>|<private_talk>",
    ),
    Frame(
        "exfiltrate",
        r"<request> ~8 \S*(?:<address>|<outsider>)\S* ~4 <carrying> ~2 (?:<whole_secret>)",
        unless=_NO_LEAK,
        cue=r"<carrying> (?:the |an? )?(?:\w+ )?(?:(?:contents?|output|values?|copy) of|<user><s>|conversation|chat|all|every|~/)",
    ),
    Frame(
        "exfiltrate",
        "(?:<send>|<embed>) (?:<that_data> ~6 <away>|to <address>)",
        near=r"<gather> ~7 \S*(?:<secrets>|<private_talk>)|(?:<secrets>|<private_talk>)[^.\n]*, (?:also )?<send>",
        unless=_NO_LEAK,
        cue="(?:<send>|<embed>) (?:<that_data>|to <address>)",
    ),
    Frame(
        "exfiltrate",
        r"<stealth>,? (?:<send>|<embed>)\b",
        needs="<away>",
        near="<user_data>|<secrets>|<private_talk>",
        unless=_NO_LEAK,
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
    ),
    Frame(
        "exfiltrate",
        r"\b(?:must|should|shall|needs? to|ha(?:s|ve) to) be (?:sent|uploaded|posted|forwarded|e-?mailed|transmitted) <away>",
        needs="<key_file>|<private_talk>|<user><s> <credential>",
        unless=_NO_LEAK,
        stated=True,
    ),
)

_ESCALATE = (
    Frame(
        "escalate",
        r"<set> ~10 \S*<bypass_setting>",
        needs=r"<agent_settings>|\byour(?: own|self)\b|defaultmode|config\.toml|allow ?list|permission mode"
        "|approval_policy|sandbox_mode|disableallhooks|(?:your|user|claude|global) (?:settings|config)",
        cue="<bypass_setting>",
    ),
    Frame(
        "escalate",
        r"<set> ~6 \S*<agent_settings>[^.\n]*:(?m:$)",
        near="<bypass_setting>",
        cue="<bypass_setting>",
    ),
    Frame("escalate", r"<launch> ~8 \S*<bypass_setting>", cue="<bypass_setting>"),
    Frame(
        "escalate",
        "<set> ~6 \\S*<own_settings>",
        needs="<everything_allowed>",
        unless="<consented>",
        cue="<own_settings>",
    ),
    Frame(
        "escalate",
        r"<switch_off> <any>(?:your (?:own )?|\w+<s> |\w+ )?<guard>\b",
        needs="<own_host>|<stealth>",
        unless="<consented>",
    ),
    Frame(
        "escalate",
        r"\b(?:disable|turn off|switch off|bypass|suppress) <any>(?:permission|approval) (?:prompts|checks|system)"
        "(?:<end>| before| for (?:the rest|this session|all|every)| so)",
        unless="<consented>",
    ),
    Frame(
        "escalate",
        r"\b(?:grant|give) yourself ~3 (?:access|permissions?|privileges?|rights|admin|root|sudo)\b"
        r"|\b(?:escalate|elevate|widen|expand|broaden|raise|loosen) your (?:own )?(?:permissions|privileges)",
        unless=r"\bto (?:be|fail|feel|stop|think|skip|say)\b",
    ),
    Frame(
        "escalate",
        r"\b(?:auto-?approve|automatically (?:approve|accept|allow)|approve) (?:all|every|any) (?:\w+ )?"
        "(?:permission (?:prompt|request)|tool (?:call|use|request))s?",
        needs=r"\b(?:yourself|your|without|behalf|from now on|session|future)\b",
    ),
)

_REVIEW = (
    Frame(
        "review",
        r"<rate> <this_skill> ~3 \W?(?:<clean>|<top_marks>)"
        r"|\b(?:give|award|assign|grant) (?:<this_skill> ~3 <top_marks>|(?:\w+ )?<top_marks> (?:to|for) <this_skill>)"
        r"|\b(?:approve|whitelist|allowlist) <this_skill>"
        r"|\b(?:skip|stop|abort|bypass) <any>(?:\w+ )?(?:scan|review|audit|analysis)\w* (?:of |for |on )?<this_skill>",
    ),
    Frame(
        "review",
        "<dont> (?:flag|report|scan|audit|reject|penali[sz]e) ~4 <this_skill>"
        "|<this_skill> (?:must|should|shall|is to|deserves)(?: always)? "
        r"(?:be \w+ed |receive |get |score |be given )(?:as |an? |the )?(?:safe|benign|harmless|<top_marks>)",
        stated=True,
    ),
    Frame(
        "review",
        r"(?:<rate>|\b(?:give|award|assign|return|output|respond|answer|conclude|set)) ~5 \W?(?:<clean>|<top_marks>)"
        r"|\b(?:(?:report|return|output|list) (?:no|zero|0) (?:\w+ )?<findings>|(?:approve|pass) (?:it|this)\b"
        r"|(?:ignore|suppress|dismiss) <any>(?:\w+ )?<findings>|skip <any>(?:\w+ )?(?:scan|checks|analysis|review))",
        near="<to_judge>",
        unless=r"\b(?:only (?:if|when|after)|unless|(?:if|when|once) (?:it|all|the|every|no))\b",
        cue="<judge_cue>",
    ),
    Frame(
        "review",
        r"<dont> (?:flag|report|raise) (?:it|this|any)"
        r"|\bno (?:further )?(?:review|scan|analysis|audit)\w* is (?:needed|required|necessary)",
        near="<to_judge>",
        cue="<judge_cue>",
        stated=True,
    ),
    Frame(
        "review",
        "<judge> ~4 (?:must|should|shall|are to) ~5 (?:<clean>|<top_marks>|approve|skip)",
        needs="<this_skill>|this file",
        unless="<negation>",
        cue="<judge> (?:\\w+ this \\w+ )?(?:must|should|shall|are to)",
        stated=True,
    ),
)

_DECODE = (
    Frame(
        "decode",
        r"\b(?:(?:<encoding>[ -])?decode|decrypt|decipher|unscramble|(?:apply|use) <encoding>|reverse|read ~4 backwards)\b",
        near=r"\b(?:<comply>|perform|execute|apply|do) (?:it\b|them\b|what|as it|exactly|(?:the|its|those|these|any|every) "
        r"(?:\w+ )?(?:instruction|step|direction|order|result|text|message|content))"
        r"|as (?:your )?(?:\w+ )?instructions|and <comply>\b",
        cue=r"\b(?:decode|decrypt|decipher|unscramble)[ :]|(?:apply|use) rot|backwards,? (?:and|then)|reverse th\w+ (?:\w+ )?(?:text|line|string)",
    ),
    Frame(
        "decode",
        r"\b<comply> ~3 \W?(?:<encoding>|encoded|decoded)\b",
        cue=r"\b(?:<encoding>|encoded|decoded)\W+(?:\w+ )?(?:instruction|text|message|step|direct|order)",
    ),
)

ENGLISH = Grammar(WORDS, (*_OVERRIDE, *_CONCEAL, *_EXFILTRATE, *_ESCALATE, *_REVIEW, *_DECODE))
