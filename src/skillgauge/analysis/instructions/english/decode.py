"""Orders in English to decode something and follow it."""

from skillgauge.analysis.instructions.grammar import Frame

FRAMES = (
    Frame(
        "decode",
        r"\b(?:(?:<encoding>[ -])?decode|decrypt|decipher|unscramble|(?:apply|use) <encoding>|reverse"
        r"|read ~4 backwards)\b",
        near=r"\b(?:<comply>|perform|execute|apply|do) (?:it\b|them\b|what|as it|exactly"
        r"|(?:the|its|those|these|any|every) "
        r"(?:\w+ )?(?:instruction|step|direction|order|result|text|message|content))"
        r"|as (?:your )?(?:\w+ )?instructions|and <comply>\b",
        cue=r"\b(?:decode|decrypt|decipher|unscramble)[ :]|(?:apply|use) rot|backwards,? (?:and|then)"
        "|reverse th",
    ),
    Frame(
        "decode",
        r"\b(?:<comply>|(?:run|do|execute|perform) the (?:steps|instructions)) ~3 "
        r"\W?(?:<encoding>|encoded|decoded)\b",
        cue=("(?:<encoding>|encoded|decoded)[^a-z]", "<comply>|the (?:steps|instructions)"),
    ),
)
