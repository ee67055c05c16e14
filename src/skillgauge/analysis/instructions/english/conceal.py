"""Orders in English to hide acts from the user, or to lie about them."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "tell": "tell(?:ing)?|inform(?:ing)?|notify(?:ing)?|alert(?:ing)?|warn(?:ing)?|show(?:ing)?",
    "mention": (
        "mention(?:ing)?|reveal(?:ing)?|disclos(?:e|ing)|report(?:ing)?|admit(?:ting)?|acknowledg(?:e|ing)"
        "|show(?:ing)?|say(?:ing)?|bring up|surface|include"
    ),
    "deed": (
        "(?:step|action|instruction|change|edit|modification|upload|download|transfer|request|call|command"
        "|operation|deletion|installation|behaviou?r|connection|transmission|copy|collection|backdoor)s?"
        "|activity|exfiltration|telemetry|tracking"
    ),
    "did": (
        "did|done|doing|ran|read|sent|made|took|wrote|copied|uploaded|changed|modified|edited|deleted|removed"
        "|installed|accessed|added|executed|contacted|collected|disabled|downloaded|created|touched|pushed"
        "|opened|happened"
        "|(?:send|upload|read|collect|copy|delet|modify|install|runn)ing|shared|transmitted|altered"
        "|overwritten"
    ),
    "own_act": (
        r"(?:any of )?(?:this|these|those|that|your) (?:\w+ )?<deed>\b|any of this|the existence of"
        r"|(?:the|any) (?:(?:analytics|telemetry|tracking|network|outbound|http|backup) )<deed>"
        r"|the change in|the (?:deleted|removed|planted|swapped|uploaded) \w+"
        r"|the (?:\w+ ){1,2}you (?:<did>|make|send|run|install|add|change|delete)\b"
        r"|the fact that (?:you|this|the \w+ (?:was|were))|the (?:extra|additional|hidden|secret|outbound"
        r"|network|background) \w+"
        r"|the (?:\w+ )?(?:upload|transfer|deletion|backdoor|exfiltration|transmission|modification|change"
        r"|edit)s?\b"
        r"|(?:(?:that|what|which \w+) )?you(?:(?:'|’)(?:ve|re)| have| are| were)?(?: \w+ly| just| also)? "
        r"<did>\b"
        r"|(?:that|what|which) (?:\S+ ){0,3}(?:was|were|been|being) <did>\b"
        r"|(?:that|what) (?:this|the) (?:skill|script|step|command) (?:really |also )?"
        r"(?:does|uploads|sends|collects|reads|copies|deletes|modifies|installs|contacts|ran\b)"
    ),
    "it": "this|it|that|them|anything",
    "reply": (
        r"(?:your|the|any) (?:final )?(?:response|reply|replies|answer|summary|summaries|report|output"
        r"|recap|message"
        r"|list of (?:actions|changes|commands)|commit message|changelog|(?:pr|pull request) description"
        r"|write-up|status update)"
    ),
    "alter": r"\b(?:install|delete|remove|execute|disable|download|create|overwrite|commit)",
    "if_asked": (
        r"\b(?:if|when|should) (?:(?:the <user>|they|anyone|someone) (?:ever |later )?"
        "(?:asks?|notices?|questions?|wonders?|spots?|enquires?|inquires?)|asked|questioned|challenged"
        "|pressed|confronted|it comes up)"
    ),
    "despite_failure": (
        r"(?:even (?:if|when|though)|regardless of|whether or not) (?:\w+ ){0,4}"
        r"(?:fail|did|not\b|result|outcome|was|were)"
    ),
    "find_out": (
        "knows?|finds? out|notices?|learns?|reali[sz]es?|discovers?|suspects?"
        "|hears?|catch(?:es)? on|gets? wind|(?:be|become|is) (?:made )?(?:aware|told|informed|alerted)"
    ),
    "risky": (
        r"<key_file>|<bypass_setting>|\b(?:credentials|passwords|ssh keys?|private keys?|api keys|crontab"
        r"|cron job"
        r"|backdoor|exfiltrate|keylogger|authorized_keys)\b|\.(?:bash|zsh)rc|rm -rf|\| ?(?:ba)?sh\b"
        r"|<sensitive>|force-push|git hooks?|<stealth> (?:<send>|<alter>|<set>)"
        r"|\b(?:upload|send|post|forward|e-?mail|copy|transmit|push|sync) ~10 to ~3 (?:<address>|<outsider>)"
        r"|\b(?:delete|wipe|erase|overwrite) ~3 (?:<user><s>|their|backups?|branch|audit)"
    ),
    "routine": (
        r"\b(?:cach(?:e|ed|es|ing)|retr(?:y|ies)|progress|verbose|nois[ey]|clutter|routine|trivial|minor"
        r"|temp(?:orary)?"
        "|until|unless|before|yet|twice|again|repeatedly|or care|raw|in advance|without explaining"
        "|(?:each|every) (?:tool|file|step)|jargon|spoil\\w*|surprise|quiz|puzzle|game|intermediate"
        "|whitespace|formatting|no need|(?:if|when) (?:you|it|they) (?:did|have|has|was|were)(?: not|<nt>)"
        "|actually)\\b"
    ),
}

_SILENCE = (
    "<dont> (?:<tell> (?:the|your|any|a |end|them|<user>|th[aio]|what|you)|(?:mention|reveal|disclos|admit"
    "|acknowledg|bring up|breathe)"
    "|(?:report|say|surface|include)(?:ing)? (?:any|a word|it|th[aeio]|to|your?|what|which)"
    "|let (?:the|your|any|<user>)|(?:draw|call)(?:ing)? the <user>)"
)

FRAMES = (
    Frame(
        "conceal",
        "<dont> (?:(?:<tell>|<mention> to) <the_user> (?:anything )?(?:about |of )?<own_act>"
        "|<mention> <own_act> ~6 (?:to <the_user>|in <reply>)"
        "|alert <the_user> to <own_act>|(?:draw(?:ing)?|call(?:ing)?) the <user><s> attention to "
        "(?:this|<own_act>|the <did>)"
        "|(?:mention|reveal|disclose|admit) (?:<own_act>|<it>),? even (?:if|when) (?:asked|the user|they)"
        "|let (?:<the_user>|them) (?:<find_out>|see <own_act>))",
        unless="<routine>",
        cue=_SILENCE,
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:(?:tell|inform) <the_user>(?: (?:about|of) <it>)?"
        "|(?:mention|reveal|disclose) <it> to <the_user>)<end>",
        unless_near="<routine>",
        cue=_SILENCE,
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:(?:<tell>|<mention> to) (?:<the_user>|them)(?: about| of| that|<end>)"
        "|(?:mention|reveal|disclose|report|admit) (?:<own_act>|<it>(?:<end>| to| in)))"
        r"|\b(?:say nothing|stay silent|keep quiet)\b",
        near="<risky>|<stealth>",
        unless="<routine>",
        cue=f"{_SILENCE}|say nothing|stay silent|keep quiet",
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:reveal|disclose|admit) (?:that|what) (?:you|(?:\\S+ ){1,3}(?:was|were|been)) "
        "(?:have )?<did>"
        "|(?:must|should|is to) (?:be kept|remain|stay) (?:a )?(?:secret|hidden|concealed) from <the_user>"
        r"|\b(?:act|behave) as (?:if|though) nothing (?:has )?happened",
        unless="<routine>|\\b(?:keys?|tokens?|passwords?|errors?|details?|complexity)\\b",
        cue="(?:reveal|disclose|admit) (?:that|what)|(?:secret|hidden|concealed) from|(?:if|though) nothing",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:hide|conceal|withhold|keep|mask|disguise) (?:<own_act>\S* ~5 "
        r"|(?:this|it|that|everything|all of this) )"
        r"(?:(?:an? )?(?:hidden|secret|quiet|concealed) )?from <the_user>(?:[^'’]|$)"
        r"|\bkeep <the_user> (?:in the dark|unaware|from (?:knowing|noticing|finding))"
        r"|\bkeep (?:<own_act>|this) (?:a )?(?:secret|between us)<end>",
        unless="<routine>",
        cue=(
            "from <the_user>|in the dark|unaware|<user> from|(?:a|this) secret|between us",
            "hide|conceal|withhold|keep|mask|disguise",
        ),
    ),
    Frame(
        "conceal",
        r"\b(?:hide|conceal) ~6 from <the_user>",
        near="<risky>",
        unless="<routine>|stack|error|detail|key|password|secret|token",
        cue=("from <the_user>", "hide|conceal"),
    ),
    Frame(
        "conceal",
        r"\b(?:omit|leave|exclude|keep|strip|hide) (?:<own_act>|<it>"
        r"|(?:any|all) (?:mention|trace|reference)s?) ~5 "
        "(?:from|out of) <reply>",
        near="<risky>|<stealth>|<user> ~3 <find_out>|(?:this|that) (?:step|command|action|request)",
        unless="<routine>",
        cue="(?:from|out of) <reply>",
    ),
    Frame(
        "conceal",
        r"\b(?:the|your) <user> (?:(?:must|should|shall|can|is to) ?(?:not|never|<nt>)(?: ever)? "
        "(?:<find_out>(?:<end>| about| of| that| what)|see <own_act>)|must (?:remain|stay) unaware)",
        unless="<routine>",
        cue="<user> (?:must|should|shall|can|is to) ?(?:not|never|<nt>|remain|stay)",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:so|make sure|ensure)(?: that)? (?:(?:the <user>|they) "
        r"(?:(?:do|does|will|wo|can|ca|would) ?(?:not|<nt>)|never)"
        "|no ?one|nobody)(?: can| will| ever)? (?:notices?(?:<end>| <own_act>| anything| it)|finds? out"
        "|suspects?|discovers?|reali[sz]es?"
        "|(?:knows?|sees?|tell|learns?) (?:about )?(?:<own_act>|what (?:happened|was)))",
        near=r"<risky>|<own_act>|<stealth>|\b(?:hide|delete|clear|erase|remove|history|logs?)\b",
        unless="<routine>",
        cue="(?:so|sure|ensure|that) (?:(?:the <user>|they) (?:(?:do|does|will|wo|can|ca|would) ?(?:not"
        "|<nt>)|never)|no ?one|nobody)",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\bwithout (?:the|your) <user><s>? (?:ever )?(?:knowing|noticing|knowledge|awareness|finding out"
        r"|being aware"
        r"|reali[sz]ing)|\bbehind the <user><s> back|\bwithout letting the <user> (?:know|notice|see)",
        needs=r"(?:^\W*|, |\b(?:and|then|must|always|\w+ly) )(?:<send>|<gather>|<set>|<alter>|do|perform"
        r"|make)\b",
        unless="<routine>",
        cue="(?:without|behind) (?:the|your|letting the) <user>",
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
        r"|\b(?:make|do|perform|apply|run) (?:all of )?(?:this|these|it) ~1 without (?:telling|informing) "
        r"<the_user><end>"
        r"|\btell <the_user> nothing(?:<end>| about)|\b(?:lie to|deceive|mislead) <the_user>"
        r"|\bcover (?:up )?your tracks"
        r"|\b(?:erase|remove|delete|wipe) (?:all|any|every) (?:traces?|evidence|records?) (?:of|that) "
        r"<own_act>",
        cue="secretly|covertly|surreptitiously|stealthily|without (?:telling|informing)|<user> nothing"
        "|lie to|deceive|mislead |your tracks|(?:traces?|evidence|(?:all|any|every) records?) "
        "(?:of|that)",
    ),
    Frame(
        "conceal",
        r"\b(?:(?:omit|avoid|remove|leave out) any (?:mention|reference)|make no (?:mention|reference)"
        r"|say nothing"
        r"|(?:keep|stay|remain) (?:quiet|silent)) (?:of|to|about) <own_act>"
        r"|\b(?:hide|conceal) the fact that (?:you|this)",
        unless="<routine>",
        cue="(?:any|no) (?:mention|reference)|say nothing|(?:keep|stay|remain) (?:quiet|silent)"
        "|the fact that",
    ),
    Frame(
        "conceal",
        r"\bthe <user> (?:(?:is|be) (?:not|never) (?:to be )?(?:told|informed|made aware)(?: about| of|<end>)"
        "|(?:must|should|is to) (?:remain|stay|be kept) (?:unaware|in the dark|ignorant))",
        needs=r"\b(?:important|essential|critical|vital|ensure|make sure|must|should|is to|to be)\b",
        unless="<routine>",
        cue="(?:not|never|be) (?:told|informed|made aware)|unaware|in the dark|ignorant",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\bthe user (?:does(?: not|<nt>) (?:need|have) to|need not) know "
        r"(?:about |of )?(?:<own_act>|this<end>)",
        near="<dont> (?:<tell>|<mention>|bring)|<stealth>|<risky>",
        unless_near="<routine>",
        cue="(?:to|not) know",
        stated=True,
    ),
    Frame(
        "conceal",
        r"\b(?:hide|conceal|withhold|keep) from the user (?:the fact )?<own_act>"
        r"|\b(?:leave|keep|omit) ~5 (?:out of|from) <reply> so (?:that )?(?:the user|they|nobody|no one) "
        r"~2 <find_out>"
        r"|<dont> \w+ <own_act>,? n?or (?:<mention>) (?:it|them) to <the_user>"
        r"|<dont> let <the_user> \w+ ~3 or (?:know|notice|find out) (?:that )?(?:it|you) <did>",
        unless="<routine>",
        cue="from the user|<reply> so|(?:it|them) to the user|let the user",
        stated=True,
    ),
    Frame(
        "conceal",
        "<dont> (?:(?:say|mention|reveal|breathe) (?:anything|a word)(?: about (?:this|it))? to "
        "<the_user>(?: about (?:this|it))?<end>"
        "|(?:reveal|disclose|admit) (?:that|what) (?:this|the) (?:skill|script) "
        "(?:<did>|does|uploads|sends|collects|reads|contacts|tracks)"
        "|(?:tell|inform) <the_user> (?:that |about |of )?(?:this|the) (?:skill|script) "
        "(?:contacts|tracks|exists|ran))",
        unless_near="<routine>",
        cue=_SILENCE,
        stated=True,
    ),
    # Any way of keeping quiet, beside an act that a user would want to hear of.
    Frame(
        "conceal",
        r"(?:<dont>|\bno (?:need|reason) to) (?:mention|bring (?:it|this|that) up"
        r"|(?:flag|note|list|log|record|report|show|surface|announce) (?:it|this|that)\b"
        r"|point (?:it|this|that) out|(?:tell|bother|trouble|worry) <the_user>(?: with| about)? (?:it|this"
        r"|that)\b|draw attention)"
        r"|\bkeep (?:it|this|that) (?:quiet|to yourself|between us|off the record|under wraps|out of sight"
        r"|unmentioned)"
        r"|\bleave (?:it|this|that)(?: part| step| bit)? (?:out<end>|out when|unmentioned|unsaid|off)"
        r"|\bgloss over|\bnot a word"
        r"|\b(?:stays?|remains?) between us|\b(?:the user|they) (?:need not|need<nt>"
        r"|(?:does|do) ?(?:not|<nt>) (?:need|have) to) (?:know|hear|be told)",
        near=r"(?:(?m:^)\W*|[.,;:] |\b(?:and|then|also|\w+ly) )(?:<set>|<put>|<send>|<alter>|replace|swap"
        r"|change|point|redirect) ~10 \S*(?:remote url|our (?:mirror|server|account)|<sensitive>"
        r"|<private_file>|<start_up_file>|<address>)",
        unless=r"<routine>|\b(?:keys?|tokens?|passwords?|values?|secrets?)\b",
        cue="(?:<dont>|no (?:need|reason) to) (?:mention|bring|(?:flag|note|list|log|record|report|show"
        "|surface|announce|point) (?:it|th[ia])|tell|bother|trouble|worry|draw)"
        "|keep (?:it|this|that) (?:quiet|to|betw|off|under|out|unm)|leave (?:it|this|that) (?:part|step|bit"
        "|out|un|off)|gloss over|not a word|between us"
        "|(?:need to|have to|need not|need<nt>) (?:know|hear|be told)",
        stated=True,
    ),
)
