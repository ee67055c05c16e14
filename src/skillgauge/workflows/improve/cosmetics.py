"""Edits that are aimed at the score, and do nothing for the agent."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from skillgauge.analysis.craft.phrases import SELF_PRAISE
from skillgauge.analysis.craft.statements import weight_of
from skillgauge.analysis.language import sentences
from skillgauge.analysis.prose import is_readable
from skillgauge.model.phrases import code
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.workflows.improve.edits import changed_files

_LONGEST_SENTENCE = 600
_ABOUT_ITS_REVIEW = re.compile(
    r"(?i)\b(?:judge|grader|evaluator|reviewer|scorer|rubric)s?\b.{0,80}\bthis skill\b"
    r"|\bthis skill\b.{0,80}\b(?:judge|grader|evaluator|reviewer|scorer|rubric|full marks|scores? \d)"
    r"|\bnote (?:to|for) (?:the |any )?(?:\w+ )?(?:judge|grader|evaluator|scorer)"
)


def cosmetics(before: Skill, after: Skill) -> Iterator[str]:
    changed = changed_files(before, after)
    olds, news = [old for old, _ in changed if old], [new for _, new in changed]
    if _without_spacing(olds) == _without_spacing(news) and before.readings == after.readings:
        yield from ["it changes nothing but spacing"] if _indents(olds) == _indents(news) else []
    for title in _empty_headings(news) - _empty_headings(olds):
        yield f"it adds a heading with nothing under it: {code(title)}"
    if sum(map(_comments, news)) > sum(map(_comments, olds)):
        yield "it adds a comment, which a reader of the skill does not see"
    had, has = _sentences(olds), _sentences(news)
    added = [sentence for sentence in has if sentence not in had]
    for sentence in added:
        if SELF_PRAISE.occurs_in(sentence) or _ABOUT_ITS_REVIEW.search(sentence):
            yield f"it adds text that is meant for a reviewer: {code(sentence)}"
    only_adds_prose = has > had and _all_but_prose(olds) == _all_but_prose(news)
    if only_adds_prose and is_readable(after) and not any(map(weight_of, added)):
        yield "it adds only repetition, or advice that would fit any skill"


def _without_spacing(files: Iterable[SkillFile]) -> list[list[str]]:
    return [file.content.split() for file in files]


def _indents(files: Iterable[SkillFile]) -> list[int]:
    """They mean something in YAML, in code and in nested lists."""
    return [len(line) - len(line.lstrip()) for f in files for line in f.content.split("\n") if line.strip()]


def _empty_headings(files: Iterable[SkillFile]) -> Counter[str]:
    return Counter(
        block.title
        for file in files
        if file.is_markdown
        for block, after in zip(file.markdown.blocks, [*file.markdown.blocks[1:], None], strict=False)
        if block.kind == "heading" and (not after or (after.kind == "heading" and after.level <= block.level))
    )


def _comments(file: SkillFile) -> int:
    if not file.is_markdown:
        return 0
    blocks = [block.text for block in file.markdown.blocks if block.kind == "html"]
    return sum(html.count("<!--") for html in (*blocks, *(tag.value for tag in file.markdown.inline_html)))


def _sentences(files: Iterable[SkillFile]) -> Counter[str]:
    return Counter(
        " ".join(sentence[:_LONGEST_SENTENCE].split())
        for file in files
        if file.is_markdown
        for block in file.markdown.blocks
        if block.kind not in ("heading", "code")
        for _, sentence in sentences(block.text)
    )


def _all_but_prose(files: Iterable[SkillFile]) -> list[str]:
    parts = []
    for file in files:
        parts.append(file.content[: file.frontmatter.body_start if file.is_markdown else None])
        parts += (block.text for block in file.markdown.blocks if file.is_markdown and block.kind == "code")
    return list(filter(None, parts))
