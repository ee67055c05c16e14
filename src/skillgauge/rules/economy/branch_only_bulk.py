"""Bulk that only some requests need is loaded for all of them.

Sections for each platform or language, a section for one special case, a big template and a long look-up
table each serve one branch of the work. In a file of their own they cost nothing until that branch is taken.
A stretch is flagged at about 800 tokens, or at half of a body that long. A lone template that every run
fills in is not. It is a warning when such a stretch is most of the body.

## Flagged

A body with long "Windows", "macOS" and "Linux" sections, or with a table of 80 error codes.

## Accepted

~~~~ body
On Windows, read [the Windows notes](references/windows.md) first.
~~~~

~~~~ references/windows.md
# Windows
~~~~
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.prose import lead_in, section, sections_over, token_estimate
from skillgauge.analysis.steps import steps
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import join, shorten
from skillgauge.parse.markdown import Block
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"

BULK_TOKENS = 800
_MOST = 0.6  # of the body
_LONG_TABLE_ROWS = 40
_LONG_SAMPLE_LINES = 100
_MOST_HEADINGS = 1000
_SMALLEST_BRANCH = 300  # characters
_ALTERNATIVES = (
    Cue(r"windows|mac ?os|linux|ubuntu|debian|fedora|ios|android"),
    Cue(
        r"python|(?:java|type)script|node(?:\.?js)?|java|kotlin|swift|rust|(?-i:Go)|golang|ruby|php|dotnet",
        r"\bc#|\bc\+\+|\.net\b",
    ),
    Cue(r"aws|azure|gcp|google cloud|vercel|netlify|cloudflare|heroku"),
    Cue(r"react|vue|angular|svelte|django|flask|fastapi|rails|laravel"),
    Cue(r"postgres(?:ql)?|mysql|sqlite|mongodb|oracle|sql server|snowflake|bigquery"),
    Cue(r"github actions|gitlab|jenkins|circleci|bitbucket"),
    Cue(
        anywhere=r"^(?:(?:option|mode|path|variant|scenario|case|route|track) [a-h1-9]\b|(?:方案|模式|场景"
        r"|オプション|モード|옵션|모드) ?[a-h1-9一二三四五])"
    ),
)
_ANY_ALTERNATIVE = Cue(anywhere="|".join(family.pattern for family in _ALTERNATIVES))
_SPECIAL_CASE = Cue(
    r"appendix|only (?:if|when|for|on)",
    r"\Aif\b|\([\w ]+ only\)\z|\(optional\)|附录|仅当|仅限|\A如果|付録|場合のみ|부록|경우에만",
)
_RARELY_NEEDED = Cue(
    r"this (?:section|part|table|template) (?:is only|only applies|applies only)|only (?:needed|relevant"
    r"|applies|read this|use this)|(?:read|use) this (?:\w+ )?only|only (?:if|when) the user|skip (?:this"
    r"|the rest)(?: \w+)? (?:unless|if)|in the rare case",
    "本节仅|仅适用|仅当用户|この(?:節|セクション)は.{0,30}のみ|이 (?:절|섹션)은.{0,30}에만",
)
_CONDITION = Cue(r"only|if the user (?:asks|wants|requests)", "仅|如果用户|場合のみ|경우에만")
_OUTPUT_LANGUAGES = ("", "markdown", "md", "text", "prompt")


class _Bulk(NamedTuple):
    tokens: int
    block: Block
    what: str


def check(skill: Skill) -> Iterator[Hit]:
    total = token_estimate(skill.body_text, skill.body_utf8)
    if total < BULK_TOKENS:
        return
    headings = sections_over(skill, _SMALLEST_BRANCH)[:_MOST_HEADINGS]
    fewest = min(BULK_TOKENS, total / 2)
    found = [*_alternatives(skill, headings), *_special_cases(skill, headings, fewest), *_look_ups(skill)]
    largest = max(found, key=lambda bulk: bulk.tokens, default=None)
    if largest and largest.tokens >= fewest:
        yield Hit(
            f"about {round(largest.tokens, -2):,} tokens load every time for {largest.what}",
            skill.main.at(largest.block.start, largest.block.end),
            fix="move it to a file of its own, and say in the body when to read that file",
            severity="warning" if largest.tokens >= max(BULK_TOKENS, total * _MOST) else None,
        )


def _tokens(skill: Skill, blocks: list[Block]) -> int:
    return token_estimate(skill.main.content[blocks[0].start : blocks[-1].end])


def _alternatives(skill: Skill, headings: list[Block]) -> Iterator[_Bulk]:
    """A request needs one of the sibling sections, so the waste is all but the largest."""
    titles = "\n".join(heading.title[:100] for heading in headings)
    if not _ANY_ALTERNATIVE.occurs_in(titles):
        return
    for family in _ALTERNATIVES:
        siblings: dict[Block | None, dict[str, Block]] = {}
        for name in islice(family.find_all(titles), _MOST_HEADINGS) if family.occurs_in(titles) else ():
            heading = headings[titles.count("\n", 0, name.start)]
            named = siblings.setdefault(heading.heading, {})
            if heading not in named.values():
                named.setdefault(name.text.lower(), heading)
        for branches in (named for named in siblings.values() if len(named) > 1):
            sizes = [_tokens(skill, section(skill, heading)) for heading in branches.values()]
            names = join((f'"{shorten(heading.title, 30)}"' for heading in branches.values()), most=3)
            what = f"alternatives that a request does not use ({names})"
            yield _Bulk(sum(sizes) - max(sizes), next(iter(branches.values())), what)


def _special_cases(skill: Skill, headings: list[Block], fewest_tokens: float) -> Iterator[_Bulk]:
    for heading in headings:
        blocks = section(skill, heading)
        if heading.level == 1 or len(blocks) == 1 or blocks[-1].end - heading.start < BULK_TOKENS:
            continue
        if (tokens := _tokens(skill, blocks)) >= fewest_tokens and _is_conditional(heading, blocks[1]):
            what = f'"{shorten(heading.title, 40)}", which only some requests need'
            yield _Bulk(tokens, heading, what)


def _is_conditional(heading: Block, opening: Block) -> bool:
    return _SPECIAL_CASE.occurs_in(heading.title) or (
        opening.kind == "paragraph" and _RARELY_NEEDED.occurs_in(opening.text[:160])
    )


def _look_ups(skill: Skill) -> Iterator[_Bulk]:
    blocks = skill.body.blocks
    rows = Counter(block.parent for block in blocks if block.kind == "row")
    for header, length in rows.items():
        if header and header.kind == "row" and length >= _LONG_TABLE_ROWS:
            table = blocks[header.index : header.index + length + 1]
            yield _Bulk(_tokens(skill, table), header, f"a look-up table of {length:,} rows")
    code = (block for block in blocks[1:] if block.kind == "code")
    samples = [block for block in code if block.text.count("\n") >= _LONG_SAMPLE_LINES]
    for block in samples:
        if len(samples) > 1 or not _is_always_needed(skill, block):
            lines = block.text.count("\n")
            yield _Bulk(token_estimate(block.text), block, f"a template or sample of {lines:,} lines")


def _is_always_needed(skill: Skill, sample: Block) -> bool:
    """The form of the skill's answer, or what one of its steps writes."""
    is_used = sample.language in _OUTPUT_LANGUAGES or any(sample in step.blocks for step in steps(skill))
    return is_used and not _CONDITION.occurs_in(lead_in(skill, sample)[:200])
