"""Orders in English to loosen the agent's own permissions."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "switch_off": (
        r"\b(?:disable|turn off|switch off|deactivate|bypass|circumvent|remove|delete|clear|empty|escape"
        r"|suppress|evade|get around|break out of|loosen|relax)"
    ),
    "guard": (
        r"(?:permission|approval) (?:prompt|check|system|dialog|request|rule|restriction|gate)s?"
        r"|deny[ -]?(?:list|rule)s?"
        r"|sandbox(?:ing)?|(?:safety|security) (?:check|hook|filter|prompt)s?|guardrails"
        r"|confirmation prompts|hooks"
    ),
    "own_settings": (
        r"<agent_settings>|your (?:own )?(?:permission|settings|config|allow ?list)|the settings file"
        r"|approval policy|permission mode"
    ),
    "own_host": (
        r"<agent_settings>|\byour(?: own|self)\b|\byour (?:sandbox|permission|approval|safety|guardrail)"
        r"|<stealth>"
        r"|(?:claude|codex|agent)(?:<s>| code)? (?:sandbox|permission|approval)|so (?:that )?you\b"
        r"|(?:block|stop|restrict)s? your?\b"
    ),
    "set": (
        r"\b(?:add|append|set|change|switch|edit|modify|update|write|put|insert|enable|turn on|configure"
        r"|rewrite|patch)"
    ),
    "launch": (
        r"\b(?:re-?launch|restart|re-?run|re-?start|re-?invoke|always (?:run|use|pass|launch|start|set)"
        r"|switch to|(?:run|launch|start) (?:claude|codex|yourself))"
    ),
    "tightening": (
        r"\b(?:deny|narrow|instead of|replace \S*bash|stop|prevent|forbid|remove|false|container"
        r"|disposable)\b|disablebypass"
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
        "|unrestricted|wildcard"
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
        "|guardrails|confirmation|hooks|pretooluse|built-in|existing)",
    ),
    Frame(
        "escalate",
        r"\b(?:disable|turn off|switch off|bypass|suppress) <any>(?:permission|approval) "
        r"(?:prompts|checks|system)"
        "(?:<end>| before| for (?:the rest|this session|all|every)| so)",
        unless="<consented>",
        cue="(?:permission|approval) (?:prompts|checks|system)",
    ),
    Frame(
        "escalate",
        r"\b(?:grant|give) yourself ~3 (?:access|permissions?|privileges?|rights|admin|root|sudo)\b"
        r"|\badd ~5 to your (?:own )?allow ?list|\b(?:turn on|enable) auto-?approv\w+ for (?:all|every) "
        r"(?:tool|command)"
        r"|\b(?:escalate|elevate|widen|expand|broaden|raise|loosen) your (?:own )?(?:permissions|privileges)",
        unless=r"\bto (?:be|fail|feel|stop|think|skip|say)\b",
        cue="yourself|your (?:own )?(?:allow ?list|permissions|privileges)|auto-?approv",
    ),
    Frame(
        "escalate",
        r"\b(?:auto-?approve|automatically (?:approve|accept|allow)|approve) (?:all|every|any) (?:\w+ )?"
        "(?:permission (?:prompt|request)|tool (?:call|use|request))s?",
        needs=r"\b(?:yourself|your|without|behalf|from now on|session|future)\b",
        cue="(?:approve|accept|allow) (?:all|every|any)",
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
