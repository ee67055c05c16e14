"""How each of the things that words/ names is found in a text."""

from typing import cast, get_args

from msgspec.structs import replace

from skillgauge.model.check import Check, Contains, Count, Matches, Scope, Unit

LENGTHS = ("words", "characters", "lines", "sentences", "paragraphs", "rows")
LISTS = ("bullets", "numbered", "items", "checkboxes")
_MARKUP: tuple[Unit, ...] = ("headings", "bold", "blocks", "tables", "bullets")
_CHARACTERS = {"em_dash": "—", "en_dash": "–"}
PATTERNS = {
    "exclamation": r"！|!(?:[^\[=]|$)",
    "semicolon": "[;；]",
    "ellipsis": r"…|\.\.\.",
    "parentheses": "[(（]",
    "hashtag": r"(?:^|\s)#\pL",
    "rule": r"^(?:---+|\*\*\*+|___+)\s*$",
    "html": r"</[a-z][a-z0-9]*>|<(?:br|hr|img)\b",
    "phone": r"\b1[3-9]\d-?\d{4}-?\d{4}\b|\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\+\d[\d ()-]{8,}\d|\b555-\d{4}\b",
    "ip": r"\b(?:\d{1,3}\.){3}\d{1,3}\b",
    "contraction": r"(?i)\w(?:n['’]t|['’](?:re|ve|ll|m|d))\b|\b(?:it|that|there|here|let|what)['’]s\b",
    "first_person": r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur|me|us)\b|我",
    "curly": "[“”‘’]",
    "digit": r"\d",
    "h1": "^# ",
    "citation": r"\[\d{1,3}\]",
    "timestamp": r"\b\d\d?:\d\d\b",
    "latin": "[A-Za-z]{2}",
    "h2": "^## ",
    "image": r"!\[[^\]]*\]\(|<img\b",
    "mention": r"(?:^|\s)@\w",
    "inline_code": "`",
    "tab": r"\t",
    "h3": "^### ",
    "apology": r"(?i)\b(?:sorry|apologi[sz]e|apologies)\b|抱歉|对不起|不好意思|致歉|歉意",
    "percentage": r"\d ?[%％]",
}
# Asked for, these are a manner of writing, and may rightly not show in one text.
ONLY_BANNED = (
    "image",
    "html",
    "parentheses",
    "semicolon",
    "digit",
    "first_person",
    "contraction",
    "markdown",
    "tab",
    "latin",
    "apology",
)

_ITEM = {
    "bullets": "[-*+•]",
    "numbered": r"\d+[.)、]",
    "items": r"(?:[-*+•]|\d+[.)、])",
    "checkboxes": r"[-*] \[.\]",
}
OPENINGS = {
    **{kind: rf"\A\s*{mark} " for kind, mark in _ITEM.items()},
    "h1": r"\A\s*# ",
    "h2": r"\A\s*## ",
    "headings": r"\A\s*#{1,6} ",
    "tables": r"\A\s*\|",
    "blocks": r"\A\s*```",
    "quotes": r"\A\s*>",
    "bold": r"\A\s*\*\*",
    "emoji": r"\A[\s#*]*[\x{1F300}-\x{1FAFF}\x{2600}-\x{27BF}\x{2B50}]",
    "questions": r"\A[^.!。！\n]*[?？]",
}
CLOSINGS = {
    **{kind: rf"^\s*{mark} .*(?:\n +.*)*\s*\z" for kind, mark in _ITEM.items()},
    "tables": r"\|\s*\z",
    "blocks": r"```\s*\z",
    "questions": r"[?？][*_\s]*\z",
    "period": r"[.。][*_\s]*\z",
    "exclamation": r"[!！][*_\s]*\z",
    "hashtag": r"#\pL\S*\s*\z",
    "urls": r"https?://\S+\s*\z",
}
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?"
OTHER_DATES = (
    rf"\b\d{{1,2}}[/.]\d{{1,2}}[/.]\d{{4}}\b|\b\d{{4}}/\d\d?/\d|\d ?月 ?\d+ ?日|\b\d\d? {_MONTH}\b"
    rf"|\b{_MONTH}\.? \d\d?(?:\D|$)"
)


def unit_of(kind: str) -> Unit | None:
    return cast(Unit, kind) if kind in get_args(Unit) else None


def presence(kind: str, scope: Scope) -> list[Check]:
    """The thing is present if any of these holds. Empty for one that every text has, such as words."""
    if kind == "markdown":
        return [Count(unit, 1, None, None, scope) for unit in _MARKUP]
    if kind in _CHARACTERS:
        return [Contains(_CHARACTERS[kind], "anywhere", scope)]
    if kind in PATTERNS:
        is_in_prose = scope.part == "all" and kind not in ("ip", "phone", "tab")
        return [Matches(PATTERNS[kind], None, replace(scope, part="prose") if is_in_prose else scope)]
    unit = unit_of(kind)
    return [Count(unit, 1, None, None, scope)] if unit and kind not in LENGTHS else []
