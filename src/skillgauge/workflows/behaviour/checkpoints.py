"""Which of a case's checkpoints code can decide."""

import re

from skillgauge.analysis.requirements.compile import compile_checkpoint
from skillgauge.model.behaviour import Checkpoint
from skillgauge.model.check import (
    All,
    AnyOf,
    Check,
    Contains,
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
        is_guess = not (point.method or _QUOTATION.search(point.text)) and any(
            map(_needs_quotes, leaves(compiled))
        )
        return Refusal("it names nothing in quotes, so it needs judgment") if is_guess else compiled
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
