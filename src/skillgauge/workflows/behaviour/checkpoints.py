"""Which of a case's checkpoints code can decide."""

import re

from skillgauge.analysis.requirements.compile import compile_checkpoint
from skillgauge.model.behaviour import Checkpoint
from skillgauge.model.check import (
    All,
    AnyOf,
    Check,
    Contains,
    Count,
    Did,
    Headings,
    Matches,
    Not,
    Refusal,
    When,
    leaves,
)
from skillgauge.parse.checks import CheckSyntaxError, parse_check

_QUOTATION = re.compile(r"""["`“「]|(?<!\w)['‘]""")
_ONLY_LOOKING = re.compile(
    r"(?is)(?:read|check|look|load|open|consult)s? (?!.*\b(?:wr[io]t|creat|sav|generat|produc|exists))"
)
_ADVISING = re.compile(r"(?i)(?:recommends?|suggests?|advises?|explains?) ")
_OUTPUT = r"(?:(?:the )?(?:output|response|reply|answer) |输出|回复|回答)?"
_A_PATTERN = r"(?:(?:the )?(?:regexp?|regular expression|pattern)|正则(?:表达式)?)"
_MATCHES = rf"(?:(?:(?:should |must )?match(?:es)?|应?匹配) ?{_A_PATTERN}?|{_A_PATTERN}(?:匹配)?)"
# How reviewers write a pattern or a keyword under [D], and the check that each means.
_SHORTHANDS = {
    rf"{_OUTPUT}{_MATCHES}[:：]? ?[`\"“/](.+)[`\"”/]": "matches",
    r"/(.+)/": "matches",
    r"[`\"“「]([^`\"”」]+)[`\"”」]": "contains",
    rf"{_OUTPUT}(?:contains|includes) ((?-i:[A-Z\d])[\w-]*)": "contains",
}


def compile_point(point: Checkpoint) -> Check | Refusal:
    if point.method == "judged":
        return Refusal("it needs judgment")
    compiled = compile_checkpoint(point.text)
    if not isinstance(compiled, Refusal):
        doubt = next(filter(None, (_doubt(point, leaf) for leaf in leaves(compiled))), None)
        return Refusal(f"{doubt}, so it needs judgment") if doubt else compiled
    if point.method:  # its author may have meant the check syntax
        try:
            return parse_check(_spelt_out(point.text))
        except CheckSyntaxError as error:
            return Refusal(f"{compiled.reason} (as a check: {error})")
    return compiled


def _spelt_out(text: str) -> str:
    for shorthand, check in _SHORTHANDS.items():
        if found := re.fullmatch(shorthand, text.rstrip(".。"), re.IGNORECASE):
            return f"{check} `{found[1]}`"
    return text


def _doubt(point: Checkpoint, leaf: Check) -> str | None:
    """Why the check may mean other than its sentence. An unmarked one was written for a model."""
    text = point.text
    if isinstance(leaf, Did) and leaf.verb == "wrote" and _ONLY_LOOKING.match(text):
        return "it may be about reading the file or about writing it"
    if point.method:
        return None
    if isinstance(leaf, Count) and _ADVISING.match(text):
        return "its number may be advice, and no limit on the answer"
    if isinstance(leaf, Count) and text.isascii() and leaf.unit.rstrip("es") not in text.lower():
        return "it does not name what to count"
    return "it names nothing in quotes" if _needs_quotes(leaf) and not _QUOTATION.search(text) else None


def _needs_quotes(leaf: Check) -> bool:
    """In loose prose, "has structured sections" names no heading, and "checks robots.txt" no file."""
    return isinstance(leaf, Headings) or (isinstance(leaf, Did) and leaf.verb == "read")


def bans_text(check: Check) -> bool:
    match check:
        case Not(inner):
            return any(isinstance(leaf, Contains | Matches) for leaf in leaves(inner))
        case All(parts) | AnyOf(parts):
            return any(map(bans_text, parts))
    return isinstance(check, When) and bans_text(check.then)
