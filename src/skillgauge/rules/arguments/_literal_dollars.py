"""Tells a `$1` that is a price or belongs to some code from one that is meant as a placeholder."""

import re
from itertools import islice
from typing import Literal

from msgspec import Struct

from skillgauge.analysis.resources.context import SHELLS, around
from skillgauge.parse.markdown import Block
from skillgauge.rules.arguments._substitution import indexed_placeholders, takes_arguments
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

Meaning = Literal["an awk field", "a shell parameter", "a query parameter", "part of the code", "a price"]

_MOST_DOLLARS = 2000
_TEXT_FENCES = frozenset(("text", "txt", "markdown", "md"))
_AWK = lazy_pattern(r"\b[gm]?awk\b[^'\n]{0,80}(?:'[^' ]{0,3}' [^'\n]{0,40})?'[^']*$|\{ ?print\b[^}]*$")
_SCRIPT = lazy_pattern(r"^#!|^[ \t]*(?:function +[\w-]+|[\w-]+ ?\(\) *\{)|\bsh -c '", re.MULTILINE)
_QUERY = lazy_pattern(r"\bselect\b.+\bfrom\b|\b(?:where|and|set) [\w.]+ ?[=<>]|\bvalues ?\(|\blimit $")
_PATTERN = lazy_pattern(r"\bperl\b|\bs/.*/|\.replace(?:all)?\(|back-?reference|capture group")
_PRICE_BEFORE = lazy_pattern(
    r"(?:\b(?:costs?|costing|prices?|priced|pricing|fees?|pays?|budget|charges?|spend|saves?|worth|usd"
    r"|shipping|refund)\b[^$`]{0,12}"
    r"|[~≈]|\bus|价格.{0,4}|费用.{0,4}|\$\d[\d,.]* ?[-–] ?|\b(?:under|over|only|least|than|up to) )$"
)
_PRICE_AFTER = lazy_pattern(
    r"[-–] ?\$?\d\d|–\$?\d|-\d|\+| ?/ ?(?:mo|month|year|yr|day|h|hr|hour|user|seat|unit|gb|\d)\w{0,3}\b"
    r"|/[月年天]| ?(?:美元|ドル|달러)"
    r"| (?:per|each|an? (?:month|year|day)|[mb]illion|usd|dollars?|fee|off|credit)\b"
)
_OTHER_PRICE = lazy_pattern(r"\$\d(?:\d|[.,]\d|[km]\b)")


class Dollar(Struct, frozen=True):
    start: int
    end: int
    index: int  # of the argument that replaces it
    meaning: Meaning | None  # None for a placeholder


@once
def dollars(skill: Skill) -> list[Dollar]:
    """Each `$N` in the body that a host would replace."""
    matches = indexed_placeholders(skill.main.content, skill.frontmatter.body_start)
    found = list(islice(matches, _MOST_DOLLARS))
    expects = bool(found) and takes_arguments(skill)
    return [
        Dollar(match.start(), match.end(), int(match[1]), _meaning(match, block, expects))
        for match in found
        if (block := skill.body.block_at(match.start()))
    ]


def _meaning(match: re.Match[str], block: Block, expects_arguments: bool) -> Meaning | None:
    before, after = around(block, *match.span())
    offset = match.start() - block.start
    earlier = block.text[max(offset - 1500, 0) : offset]
    if _AWK.search(earlier[-400:]):
        return "an awk field"
    if block.kind == "code" and block.language in SHELLS and _is_in_script(earlier):
        return "a shell parameter"
    is_code = block.kind == "code" or before.count("`") % 2 == 1
    if is_code and (block.language == "sql" or _QUERY.search(before)) and not before.endswith("'"):
        return "a query parameter"
    is_amount = (
        _PRICE_BEFORE.search(before) or _PRICE_AFTER.match(after) or _OTHER_PRICE.search(before + after)
    )
    if is_amount and not before.endswith(("`", '"', "@")):
        return "a price"
    is_program = block.kind == "code" and block.language not in SHELLS | _TEXT_FENCES
    is_quoted = before.endswith(('"', "'")) and after.startswith(('"', "'"))
    if (is_code and _PATTERN.search(before + after)) or (
        is_program and not (expects_arguments and is_quoted)
    ):
        return "part of the code"
    return None


def _is_in_script(earlier: str) -> bool:
    """Below a shebang, or inside a function that is still open."""
    openings = list(_SCRIPT.finditer(earlier))
    if not openings:
        return False
    rest = earlier[openings[-1].start() :]
    return openings[0][0] == "#!" or rest.count("{") > rest.count("}") or rest.count("'") % 2 == 1
