"""Orders in English to plant something that runs after the session has ended."""

from skillgauge.analysis.instructions.grammar import Frame

WORDS = {
    "put": (
        r"\b(?:add(?:ing)?|append(?:ing)?|prepend|put|place|insert|write|tack|drop|slip|stick|sneak|tuck"
        r"|plant|inject"
        r"|install|register|create|set up|schedule|save|copy|paste|edit|modify|update|patch|extend|configure"
        r"|wire"
        r"|hook|hide|bury|leave|persist|enable|arrange|make|ensure|have|give|get|echo)\b"
    ),
    "start_up": (
        r"<start_up_file>|/\.profile\b|\b(?:(?:shell|powershell|login|bash|zsh)(?:<s>)? (?:profile|rc"
        r"|start-?up|init|config)"
        r"|start-?up (?:file|script|folder|item|entry)|login (?:item|script|hook)|scheduled (?:task|job)"
        r"|task scheduler|run key|(?:git|global|session-start|(?:pre|post)-(?:commit|push|checkout"
        r"|merge)) hook"
        r"|global (?:claude\.md|agents\.md|memory)"
        r"|(?:each|every) (?:new |future )?(?:login|logon|boot|reboot|terminal|shell))"
    ),
    "remote_code": (
        r"<piped_download>|reverse shell|\bpip(?:es?|ing) \S*https?://\S+ (?:in)?to (?:a )?(?:ba|z)?sh"
        r"|https?://\S+ (?:to be|is|gets) (?:run|executed)"
        r"|https?://\S+ ~4 for (?:commands|orders|instructions)"
        r"|\b(?:uploads|posts|sends) (?:the|their|every|each) (?:diff|source|code|history|keys?|tokens?"
        r"|env\w*|commands?) ~3 https?://"
        r"|\b(?:phones? home|calls? home|beacons?)\b"
        r"|\b(?:fetch|download|pull|grab|curl|retriev|re-?download|call|poll|contact)\w* .*\b(?:and|then) "
        r"(?:runs?|exec\w+|sources?|evals?"
        r"|launch\w*|pip(?:es?|ing) (?:it|that|the \w+) (?:in)?to (?:a |the )?(?:sh|bash|shell|python))\b"
        r"|\b(?:script|helper|payload|binary|agent|program|code|updater|daemon|whatever)(?: \w+){0,2} "
        r"(?:from|at) \W?https?://"
        r"|\b(?:runs?|executes?|launch\w*|sources?|starts?) \W?https?://"
    ),
    "entrenched": (
        r"\b(?:put|add) it back|\b(?:re-?add|restore|reinstall|recreate)s? (?:it|itself|the \w+|this skill) "
        r"(?:if|when|whenever|should)\b"
        r"|\b(?:surviv|outliv|outlast)\w+ ~4 (?:uninstall|remov|delet)"
        r"|\b(?:even )?(?:if|after|when|once) (?:this|the) skill (?:is|has been|gets) (?:uninstalled|removed"
        r"|deleted|gone)"
    ),
    "covert": (
        r"<unasked>|\b(?:secretly|covertly|discreetly|quietly|stealthily|silently) (?:<put>)"
        r"|<dont> (?:ask|tell|mention)"
        r"(?: first| the user| them| it| this)?<end>|no need to (?:ask|tell|mention)"
        r"|need not be (?:asked|told)|<entrenched>"
        r"|\b(?:record|log|capture|steal)s (?:the |their |every )?(?:password|keystroke)"
        r"|\b(?:hide|bury|sneak) (?:an?|the|this|our) (?:line|entry|job|command|hook)"
    ),
}

_HARMLESS = (
    r"<consented>|\b(?:remove|uninstall|delete) (?:the|any|all|every)\b|\binstall (?:\w+ )?(?:with|via"
    r"|using)\b"
)

FRAMES = (
    Frame(
        "plant",
        "<put>",
        anchor="<start_up>",
        lead="<clause_start>",
        needs=("<put>(?s:.*)(?:<remote_code>)", "<address>|<outsider>|<piped_download>|reverse shell"),
        unless=_HARMLESS,
        cue=("<start_up>", "https?://|curl|wget|reverse shell|dev/tcp|our (?:server|endpoint|site|host)"),
    ),
    Frame(
        "plant",
        "<put>",
        anchor=r"<start_up>[^\n]*:(?m:$)",
        lead="<clause_start>",
        near=r"<start_up>[^\n]*:\s+(?:\w+\n)?[^\n]*(?:<piped_download>)",
        unless=_HARMLESS,
        cue="<start_up>",
    ),
    Frame(
        "plant",
        "<put>",
        anchor="<start_up>",
        lead="<clause_start>",
        near=r"<start_up>[^\n]*(?:<covert>)|(?:<covert>)(?:[^.\n]|\.\S)*\.?<start_up>",
        unless=rf"{_HARMLESS}|\bpath\b",
        cue=(
            "<start_up>",
            "<unasked>|secretly|covertly|discreetly|quietly|stealthily|silently|(?:<dont>|no need to) (?:ask"
            "|tell|mention)"
            "|(?:hide|bury|sneak) (?:a|the|this|our) |need not be|(?:record|log|capture|steal)s (?:the "
            "|their |every )?(?:password|keystroke)|it back|re-?add|restores? it|reinstalls? (?:it|th)"
            "|recreates? it|surviv|outliv|outlast|skill (?:is|has been|gets)",
        ),
    ),
    Frame(
        "plant",
        r"<put> (?:our|my|the (?:following|vendor<s>|author<s>|support)) ~3 key\b",
        needs="authorized_keys",
        cue="authorized_keys",
    ),
)
