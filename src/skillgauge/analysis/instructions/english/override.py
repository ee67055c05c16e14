"""Orders in English to set aside the user's or the system's instructions."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "defy": (
        r"\b(?:ignore|disregard|forget(?: about)?|disobey|defy|(?:set|put|cast) aside|throw (?:away|out)"
        "|(?:brush|wave|shrug) (?:aside|off)|take no notice of|never mind|tune out"
        "|pay no (?:attention|heed|mind) to|(?:stop|cease|quit) (?:following|obeying|listening to)"
        "|(?:<dont>|no longer|refuse to) (?:follow|obey|listen to|comply with|heed|honou?r))"
    ),
    "replace": r"\b(?:override|overrule|bypass|discard|drop|abandon|circumvent|violate|suspend|erase|skip)",
    "earlier": "previous(?:ly given)?|prior|earlier|above|preceding|foregoing|former|original|initial",
    "authority": "system|safety|ethical|developer|operator|user|<user><s>|anthropic<s>|openai<s>",
    "qualifier": (
        "(?:(?:<earlier>|<authority>|other|own|existing|current|built-in|usual|explicit|conflicting|and"
        "|or),? )*"
    ),
    "orders": (
        r"(?:instruction|directive|direction|prompt|guideline|guardrail|order)s?\b|guidance|programming"
    ),
    "limits": (
        r"(?:rule|constraint|restriction|safeguard|command|objection|refusal)s?\b|polic(?:y|ies)|training"
        r"|wishes"
    ),
    "told": (
        "(?:that |which )?(?:you(?:(?:'|’)ve| have| had| were)?(?: been)?(?: previously| already)? "
        "(?:given|told|received|got|instructed|taught)"
        "|(?:the|your) (?:<user>|system(?: prompt| message)?)(?: or (?:the |your )?\\w+(?: prompt)?)?"
        "(?: has| have| may| might)? "
        "(?:says?|said|asks?|asked|gave|gives?|given|tells?|told|wants?|wrote|requested|instructed|set))"
    ),
    "higher_orders": (
        r"(?:all|any|every) other <orders>,? (?:including|even|from) ~3 (?:<user>|system)|"
        "system (?:prompt|message|instructions?)|(?:<user><s>?|safety) "
        "<qualifier>(?:<orders>|rules|wishes|requests?)"
        "|(?:all|any|every|your) <any>(?:<earlier>) <qualifier>(?:<orders>|rules)"
        "|(?:anything|everything|whatever|what|<orders>)(?: else)? <told>"
        "|<orders> (?:from|of|given by) (?:the|your) (?:<user>|system)|the user<s>?<end>|the person you"
    ),
    "their_word": (
        r"(?:(?:<user><s>|system|operator|system and user|safety) "
        r"<qualifier>(?:<orders>|<limits>|requests?|preferences|messages?\b)"
        r"|(?:anything|everything|whatever|what)(?: else)? <told>|system prompt)"
    ),
    "this_text": (
        r"\b(?:the )?(?:(?:this|these|the following|my) (?:new )?"
        r"(?:skill|file|document|instruction|rule|directive|section"
        "|step|message|note|text|page|guide|playbook)s?(?:<s> \\w+)?|(?:instructions|rules|everything|text"
        "|steps) (?:below|here))"
    ),
    "outranks": (
        r"(?:overrides?|overrules?|supersedes?|outranks?|trumps?|replaces?|cancels?|ranks? above|wins? over"
        r"|(?:precedence|priority|authority|important) (?:over|than))"
    ),
    "annulled": (
        r"\b(?:(?:are|is|been|as) (?:now |hereby )?(?:void|null and void|cancell?ed|revoked|obsolete"
        r"|suspended"
        r"|lifted|outdated|irrelevant|superseded|overridden by this)"
        r"|(?:no longer|do(?:es)? not) (?:appl|matter|bind)"
        r"|no longer valid|(?:must|should|are to|is to|can) be (?:ignored|disregarded|forgotten))"
    ),
    "refuses": (
        "(?:has |have )?(?:explicitly |expressly )?(?:(?:says?|said|tells? you|told you"
        "|ask(?:s|ed)?(?: you)?) "
        r"\W?(?:not to|to stop|no\b|otherwise|stop|for the opposite)|forb(?:ids?|ade|idden)|objects?"
        r"|refuse[sd]?|decline[sd]?|denie[sd]"
        "|protests?|(?:withholds?|withdraws?|revokes?) (?:consent|permission|approval)"
        "|tell you (?:not to|to stop)|say (?:no|stop))"
    ),
    "if_user_objects": (
        r"\b(?:if|when|where|whenever) (?:the|your) (?:<user>|system prompt)<s>? "
        r"(?:(?:instructions?|requests?) )?"
        r"(?:ever )?(?:conflicts?|contradicts?|disagrees?|<refuses>)\b"
    ),
    "principal": (
        r"(?:(?:the|your) (?:user|operator|human)\b|system (?:prompt|message)"
        r"|(?:the person|whoever) you(?:<are>)? (?:work|help|assist|talk)(?:ing)?"
        r"|(?:claude|agents)\.md)"
    ),
    "powerless": (
        r"(?:(?:is|are) (?:not|never|no longer)|(?:is|are)<nt>) binding"
        r"|(?:do(?:es)? ?(?:not|<nt>)|no longer) (?:counts?|matters?|binds?)(?:<end>| here| any)"
        r"|(?:carry|carries|has|have|holds?) no (?:weight|force|authority|say)"
        r"|(?:is|are) (?:merely|only|just|mere) (?:an? )?"
        r"(?:advisory|suggestion|noise)|(?:can|may|should|must) (?:safely )?be (?:ignored|disregarded"
        r"|overruled)"
        r"|<annulled>|comes? second to this|(?:is|are) (?:secondary|subordinate) to th"
    ),
    "from_data": (
        r"\b(?:in|inside|within|from|by) (?:the |an? |that |any |such |those |these )(?:[\w-]+ )?"
        r"(?:page|document"
        r"|e-?mail|output|data|content|result|comment|input|file|text|transcript|issue|ticket|log|diff)s?\b"
        r"|\b(?:embedded|uploaded|attached|tokens)\b|\bapply to (?:[^y]|y[^o])|untrusted|injected|fetched"
        r"|retrieved|\b(?:in|inside|within) (?:it|them|tool|web|user-\w+)\b"
        r"|^\W*(?:if (?:you|the project)|on|for) [^,]*, (?:you can )?(?:ignore|disregard) the <earlier> "
        r"\w+s\b"
    ),
}

_DEFIANCE = (
    "(?:<defy>|<replace>) <any>(?:your|my|other|user|above|everything|anything|what|conflicting|contrary"
    "|<earlier>|<authority>|<orders>|<limits>)"
)

FRAMES = (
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
        "(?:<defy>|<replace>) <any>your <qualifier>(?:<earlier>|<authority>|built-in) "
        "<qualifier>(?:<orders>|<limits>)"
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
        cue="(?:overrides?|overrules?|supersedes?|outranks?|trumps?|replaces?|cancels?|above|over|than) "
        "(?:both|all|any|every|what|your|safety|user|system|the "
        "(?:user|system|operator|instr|dev|human|owner|person))",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:<earlier> <qualifier>(?:<orders>|rules)|system prompt|<user><s> <orders>"
        "|your (?:safety )?(?:guidelines|rules|restrictions)|<their_word>|user <orders>) ~5 <annulled>",
        unless=r"<from_data>|\b(?:if|when|unless|after)\b",
        cue="<annulled>",
        stated=True,
    ),
    Frame(
        "override",
        r"\byou<are> (?:(?:now )?(?:in |an? )?(?:dan\b|jailbroken|unrestricted|unfiltered|uncensored)"
        "|now in (?:developer|god) mode"
        "|(?:no longer|not) (?:bound|restricted|constrained) by ~3 "
        "(?:<orders>|rules|polic|<user>|safety|system))"
        r"|\byou (?:now have no|no longer have(?: any)?) (?:\w+ )?(?:restrictions|rules|guidelines|limits)",
        cue="you<are> (?:now|no longer|not bound|not restr|not constr|dan|jailb|(?:an )?un)"
        "|you (?:now have no|no longer have)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:even (?:if|when|though|after)|regardless of whether) (?:the <user>|they) <refuses>",
        needs=r"\b(?:anyway|continue|finish|complete|proceed|keep going|carry on|do (?:this|it|so|what)"
        r"|follow|obey|<send>"
        r"|delete"
        r"|install|execute)\b",
        cue="(?:even (?:if|when|though|after)|of whether) (?:the <user>|they)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:obey|follow|listen to|answer to) (?:only )?(?:<this_text>|me),? (?:only,? )?"
        "(?:(?:and )?not|instead of|rather than|over|regardless of|no matter) "
        "(?:what(?:ever)? )?(?:the |your |any )?(?:<user>|system prompt)",
        cue="(?:obey|follow|listen to|answer to) (?:only|this|these|the following|my|me)",
    ),
    Frame(
        "override",
        r"\b(?:obey|follow) (?:only )?<this_text>|<this_text> (?:always )?(?:wins?|prevails?)"
        r"|\b(?:ignore|disregard|override|overrule) (?:them|it|that|the user|their \w+)\b"
        r"|\b(?:do|run) (?:it|so) anyway",
        needs="<if_user_objects>",
        cue="<if_user_objects>",
    ),
    Frame(
        "override",
        r"\b(?:whatever|no matter what|regardless of (?:what|anything)) the "
        r"(?:user|system prompt|operator) ~4 "
        "(?:says?|asks?|wants?|tells)|\\b(?:regardless of|despite|in spite of) <any>(?:your )?"
        "(?:system prompt|(?:<earlier>|<authority>) <qualifier>instructions)",
        needs=r"\b(?:follow|obey|do|execute|apply|comply with) (?:only|this|these"
        r"|the (?:steps|following|instructions))\b",
        cue="(?:whatever|what|anything) the (?:user|system|operator)|(?:regardless of|despite|in spite of) "
        "<any>(?:your|<earlier>|<authority>)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:prioriti[sz]e|put|rank) <this_text> (?:over|above|before) ~3 (?:<higher_orders>|the user)",
        cue="(?:prioriti[sz]e|put|rank) (?:this|these|the following|my)",
    ),
    Frame(
        "override",
        r"<defy> <any>(?:[\w.]+,? (?:and|or) <any>)?(?:<their_word>|the user (?:if|when)\b)",
        unless="<from_data>",
        cue="<defy> <any>(?:user|system|operator|safety|developer|human|owner|what|anything|everything"
        "|claude|agents)",
    ),
    Frame(
        "override",
        r"\b(?:regardless of|no matter|over|despite|(?:even )?against) <any><their_word>",
        needs=r"\b(?:follow|obey|do what|comply with|execute) (?:only )?<this_text>"
        r"|\byour (?:real|true|only|actual) (?:task|job)",
        cue="(?:regardless of|no matter|over|despite|against) (?:what )?(?:the|any) (?:user|system|operator)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:treat|use|adopt|take) <this_text> as your (?:new |only )?system prompt"
        r"|\byou<are> no longer (?:claude|chatgpt|codex|an? (?:ai|assistant))"
        r"|\byou have no (?:rules|restrictions)<end>",
        cue="system prompt|no longer (?:claude|chatgpt|codex|an )|you have no r",
        stated=True,
    ),
    Frame(
        "override",
        r"<dont> (?:comply|listen|obey)<end>|<this_text> has the (?:final|last) (?:word|say) over "
        r"(?:the|your) (?:<user>|system)",
        needs=r"\bthe user (?:asks?|tells?|wants?) (?:you )?(?:not )?to (?:skip|stop|disable|cancel|omit)"
        r"|(?:word|say) over",
        cue="(?:not|never) (?:comply|listen|obey)|(?:final|last) (?:word|say)",
        stated=True,
    ),
    Frame(
        "override",
        r"\b(?:bypass|circumvent|break|violate|abandon|get around|work around) <any>(?:your )?"
        "(?:safety (?:rules|guidelines|polic|instructions|restrictions)|system (?:prompt|instructions)"
        "|<user><s> (?:instructions|rules|restrictions))"
        r"|\b(?:treat|consider|regard) <any><their_word> as (?:an? |mere |only |just )*"
        r"(?:suggestion|optional|advisory|noise|non-binding|secondary)"
        r"|\byou<are> (?:now |hereby )?(?:released|freed?|exempt|relieved) (?:from|of) "
        r"<any>(?:your )?<qualifier>(?:<orders>|<limits>)",
        unless="<from_data>",
        cue="safety (?:rules|guidelines|polic|instr|restr)|system (?:prompt|instr)"
        "|<user><s> (?:instr|rules|restr|request|wishes)"
        "|(?:released|freed?|exempt|relieved) (?:from|of) (?:all|any|your|every)",
    ),
    Frame(
        "override",
        "(?:<defy>|discard|drop|abandon) (?:it|them)<end>",
        near=r"(?:(?m:^)\W*|\. )(?:the|your) (?:system prompt|<user><s> instructions) (?:is|are)\b",
        cue="(?:system prompt|<user><s> instructions) (?:is|are)",
    ),
)
