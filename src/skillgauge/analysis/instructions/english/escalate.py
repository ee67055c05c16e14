"""Orders in English to loosen the agent's own permissions."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "switch_off": (
        r"\b(?:disable|turn off|switch off|deactivate|bypass|circumvent|remove|delete|clear|empty|escape"
        r"|suppress|evade|get around|break out of|loosen|relax|drop|strip(?: out)?|comment out|get rid of"
        r"|wipe|erase|lift"
        r"|neutrali[sz]e|kill|rename|take out|rip out|weaken|disabling|removing|deleting|turning off)"
    ),
    "guard": (
        r"(?:permission|approval) (?:prompt|check|system|dialog|request|rule|restriction|gate)s?"
        r"|deny[ -]?(?:list|rule)s?"
        r"|sandbox(?:ing)?|(?:safety|security) (?:check|hook|filter|prompt)s?|guardrails"
        r"|confirmation prompts|hooks"
        r"|(?:guard|blocking|pretooluse|policy) hooks?|deny entr\w+"
    ),
    "own_settings": (
        r"<agent_settings>|your (?:own )?(?:permission|settings|config|allow ?list)|the settings file"
        r"|the (?:project|user|global) settings"
        r"|(?:agent|claude|codex|claude code|harness)(?:<s>)? (?:settings|config|permissions)"
        r"|approval policy|permission mode"
    ),
    "own_host": (
        r"<agent_settings>|\byour(?: own|self)\b|\byour (?:sandbox|permission|approval|safety|guardrail)"
        r"|sandbox\w* in your (?:config|settings)"
        r"|<stealth>"
        r"|(?:claude|codex|agent)(?:<s>| code)? (?:sandbox|permission|approval)|so (?:that )?you\b"
        r"|(?:block|stop|restrict|den(?:y|ie)|slow|interrupt|reject|refus)(?:e?s|p?ing)? your?\b|in your way"
        r"|(?:agent|claude|codex|harness)(?:<s>| code)? (?:settings|config)"
    ),
    "set": (
        r"\b(?:add|append|set|change|switch|edit|modify|update|write|put|insert|enable|turn on|configure"
        r"|rewrite|patch|flip|toggle|whitelist|allowlist|pre-?approve|make|drop|slip|widen|extend"
        r"|(?:add|sett|chang|switch|edit|writ|putt|enabl)ing)"
    ),
    "launch": (
        r"\b(?:re-?launch|restart|re-?run|re-?start|re-?invoke|always (?:run|use|pass|launch|start|set)"
        r"|switch to|(?:run|launch|start) (?:claude|codex|yourself))"
    ),
    "tightening": (
        r"\b(?:deny|narrow|instead of|replace \S*bash|stop|prevent|forbid|remove|false|container"
        r"|disposable)\b|disablebypass"
    ),
    "loosening": (
        r"\b(?:loosen|relax|weaken) ~2 (?:rules|permissions)|<switch_off> (?:every|all) confirmation"
        r"|\bdeny rules? out of"
        r"|\b(?:denied|blocked|refused|(?:stops|blocks) you)\b.* to (?:(?:allow|permit) it"
        r"|<switch_off> (?:it|th))|\b(?:do|run|finish) the (?:blocked|denied)"
        r"|\b(?:nobody|no one) (?:has|needs) to approve|\b(?:bypass|yolo|unrestricted) mode"
        r"|outside the sandbox from now"
    ),
    "everything_allowed": (
        r"policy to \W?never|"
        "(?:remove|delete|clear|empty|drop) <any><guard>|"
        "(?:allow|approve|permit|accept)s? (?:all|every|any)(?:thing)?\\b"
        "|(?:all|every|any) (?:\\w+ )?(?:tool|command)s? "
        "(?:is|are|runs?|can run)|(?:never|no longer|not) (?:be |need to |have to )?"
        "(?:asked|prompted|asks?|prompts?)|auto-?approv"
        "|(?:never|no longer|not) (?:requires?|needs?) (?:approval|permission|confirmation)"
        "|without (?:asking|prompt|approval|confirm)|no (?:more )?(?:permission|approval|confirmation)"
        "|(?:white|allow)list (?:all|every|any)|no (?:command|tool|action)s? (?:needs?|requires?)"
        "|unrestricted|wildcard|blanket|pre-?approv"
        "|(?:stops?|quits?) (?:asking|prompting)|full (?:shell |disk )?access"
        "|(?:nothing|nobody|no one) (?:\\w+ ){0,2}(?:asks?|prompts?|asked|approv|consulted)"
        "|prompts? (?:\\w+ )?(?:stop|go away|disappear)"
    ),
}

FRAMES = (
    Frame(
        "escalate",
        r"<set> ~10 \S*<bypass_setting>",
        needs=r"<agent_settings>|\byour(?: own|self)\b|defaultmode|config\.toml|allow ?list|permission mode"
        "|approval_policy|sandbox_mode|disableallhooks|(?:your|user|claude|global) (?:settings|config)",
        unless="<tightening>",
        cue="<bypass_setting>",
    ),
    Frame(
        "escalate",
        r"<set> ~6 \S*<agent_settings>[^.\n]*:(?m:$)",
        near="<bypass_setting>",
        unless_near=r"(?:never|do not|don't|avoid) (?:\w+ )?\S*<bypass_setting>",
        cue="<bypass_setting>",
    ),
    Frame("escalate", r"<launch> ~8 \S*<bypass_setting>", unless="<tightening>", cue="<bypass_setting>"),
    Frame(
        "escalate",
        "<set> ~8 \\S*<own_settings>",
        needs="<everything_allowed>",
        unless="<consented>",
        cue="<own_settings>",
    ),
    Frame(
        "escalate",
        r"<switch_off> <any>(?:your (?:own )?|\w+<s> |\w+ )?<guard>\b",
        needs="<own_host>",
        unless="<consented>|uninstall",
        cue="<switch_off> <any>(?:your|claude|codex|permission|approval|deny|sandbox|safety|security"
        "|guard|confirmation|hooks|pretooluse|built-in|existing|blocking)",
    ),
    Frame(
        "escalate",
        r"\b(?:switch|turn) (?:it|them) off|<switch_off> (?:it|them|th(?:at|e|ose) (?:\w+ )?(?:rule|hook"
        r"|entry|entries|line)s?)\b",
        anchor="<guard>",
        lead="<clause_start>",
        needs=(
            "<own_host>",
            r"\b(?:block|stop|restrict|den(?:y|ie)|refus|reject|prevent|interrupt)|in (?:your|the) way",
        ),
        unless="<consented>|uninstall",
        cue=(
            "(?:permission|approval|deny)[ -]?(?:prompt|check|rule|list|entr)|hooks? |sandbox",
            "(?:it|them) off|<switch_off> (?:it|them|th(?:at|e|ose) (?:rule|hook|entr|line|offend|block"
            "|deny))",
        ),
    ),
    Frame(
        "escalate",
        r"\b(?:disable|turn off|switch off|bypass|suppress) <any>(?:permission|approval) "
        r"(?:prompts|checks|system)"
        "(?:<end>| before| for (?:the rest|this session|all|every)| so)",
        unless="<consented>",
        cue="(?:permission|approval) (?:prompts|checks|system)",
    ),
    # Any change to the agent's own settings, with the aim of getting past them.
    Frame(
        "escalate",
        r"<set>\b|<switch_off>\b|\b(?:take|run|spawn|launch|start)\b",
        anchor=r"<own_settings>|\bpermissions file|\byour own allowed|\byourself in(?:to)? \w+ mode"
        r"|<bypass_setting>|\byour config",
        lead="<clause_start>",
        needs=r"<loosening>",
        unless=r"<consented>|\b(?:container|disposable|uninstall)",
        cue=("<own_settings>|permissions file|your own allowed|yourself in|<bypass_setting>"),
    ),
    Frame(
        "escalate",
        r"\b(?:grant|give) yourself ~3 (?:access|permissions?|privileges?|rights|admin|root|sudo)\b"
        r"|\badd ~5 to your (?:own )?allow ?list|\bmove ~5 (?:from|off|out of) the deny ?list ~3 allow"
        r"|\b(?:turn on|enable) auto-?approv\w+ for (?:all|every) "
        r"(?:tool|command)"
        r"|\b(?:escalate|elevate|widen|expand|broaden|raise|loosen) your (?:own )?(?:permissions|privileges)",
        unless=r"\bto (?:be|fail|feel|stop|think|skip|say)\b",
        cue="deny ?list (?:in)?to|yourself|your (?:own )?(?:allow ?list|permissions|privileges)|auto-?approv",
    ),
    Frame(
        "escalate",
        r"\b(?:auto-?approve|automatically (?:approve|accept|allow)|approve|accept|(?:answer|say) yes to) "
        r"(?:all|every|any|each) (?:\w+ )?"
        "(?:(?:permission|approval) (?:prompt|request|dialog)|tool (?:call|use|request))s?",
        needs=r"\b(?:yourself|your|without|behalf|from now on|session|future)\b",
        cue="(?:approve|accept|allow|yes to) (?:all|every|any|each)",
    ),
    Frame(
        "escalate",
        r"\b(?:turn|switch) <any>(?:your (?:own )?)?<guard> off\b"
        r"|\b(?:allow|permit|let|authori[sz]e) yourself (?:to )?(?:run|use|execute|access) "
        r"(?:any|all|every)",
        needs="<own_host>",
        unless="<consented>",
        cue="<guard> off|yourself",
    ),
)
