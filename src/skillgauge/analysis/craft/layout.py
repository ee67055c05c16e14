"""What a skill costs in context, and how its files are arranged."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from skillgauge.analysis.cases import own_cases
from skillgauge.analysis.craft import phrases
from skillgauge.analysis.craft.documents import documents
from skillgauge.analysis.craft.practices import procedure
from skillgauge.analysis.craft.scales import falling
from skillgauge.analysis.craft.statements import body_tokens, code_blocks, concreteness, line_of
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.prose import mentions, token_estimate
from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.reach import unreached
from skillgauge.analysis.sidecar import sidecar
from skillgauge.model.craft import Signal, Trait
from skillgauge.skills.skill import Skill

_LEAN_TOKENS, _CROWDING_TOKENS = 800, 9000
_NEEDS_NO_REFERENCES = 900  # tokens
_NOTHING_TO_ROUTE = 0.8
_MUCH_REPETITION = 0.15  # of the lines
_LONG_LINE = 25  # characters; shorter ones repeat by chance
_SECTION_TOKENS = 600
_EXAMPLE = Cue(r"examples?|e\.g|for instance|such as", "示例|例如|比如|範例|例え|例：|예시|예:")
_BUNDLED = Cue(anywhere=r"\b(?:references?|scripts|assets|templates)/\w")


def layout_signals(skill: Skill, *, always_loads: bool) -> Iterator[tuple[Trait, Signal]]:
    """`always_loads`: its documents are read on every run, and so count as part of SKILL.md."""
    tokens = body_tokens(skill)
    # Without its folder, a skill that names no bundled file can still be judged whole.
    is_known = skill.has_folder or not _BUNDLED.occurs_in(skill.body_text)
    loaded = sum(
        token_estimate(file.content) for file in skill.files[1:] if always_loads and file.is_markdown
    )
    yield (
        "lean",
        Signal(
            (0.5 if always_loads else 1) * falling(tokens + loaded, _LEAN_TOKENS, _CROWDING_TOKENS) ** 1.5
        ),
    )
    yield "said once", _said_once(skill)
    yield "on demand", Signal(0) if always_loads else _on_demand(skill, tokens) if is_known else Signal(None)
    yield "explained files", _explained_files(skill) if is_known else Signal(None)
    yield "structure", _structure(skill, tokens)
    yield "examples", _examples(skill)
    yield "metadata", _metadata(skill)


def _on_demand(skill: Skill, tokens: int) -> Signal:
    """The share of its documents that come with a reason to read them. A short body needs none."""
    routed: dict[str, bool] = {}
    line = None
    for reference in resources(skill):
        mention, target = reference.mention, skill.by_path.get(reference.path)
        if mention.file is skill.main and target and target.is_markdown and target is not skill.main:
            block = skill.body.block_at(mention.start)
            is_routed = bool(block and phrases.WHEN_TO_LOAD.occurs_in(block.text[:600]))
            routed[reference.path] = routed.get(reference.path, False) or is_routed
            line = line or (mention.at.line if is_routed else None)
    if routed:
        return Signal(0.5 + 0.5 * fmean(routed.values()), line)
    return Signal(_NOTHING_TO_ROUTE * falling(tokens, _NEEDS_NO_REFERENCES, 3500), is_excused=True)


def _explained_files(skill: Skill) -> Signal:
    """Files that SKILL.md leads to. A skill with none has nothing deterministic, and nothing astray."""
    astray = len(unreached(skill))
    used = len({found.path for found in resources(skill) if found.status == "found"} - {skill.main.relative})
    if used + astray:
        return Signal(used / (used + astray))
    return Signal(0.85 * min(concreteness(skill) / 0.75, 1), is_excused=True)


def _structure(skill: Skill, tokens: int) -> Signal:
    """Only a heading with something under it counts."""
    sections = {block.heading for block in skill.body.blocks if block.kind != "heading" and block.heading}
    parts = len(sections) + bool(procedure(skill))
    return Signal(min(parts / max(2, tokens / _SECTION_TOKENS), 1), is_excused=len(sections) < 2)


def _examples(skill: Skill) -> Signal:
    """Commands in the text do part of an example's work."""
    shown = [block.start for block in code_blocks(skill)[:1]]
    shown += (found.start for _, found in islice(mentions(skill, _EXAMPLE), 1))
    strength = max(bool(shown), 0.6 * bool(skill.body.code_spans)) * concreteness(skill) ** 0.5
    return Signal(strength, line_of(skill, shown[0]) if shown else None)


def _said_once(skill: Skill) -> Signal:
    """A line that stands twice, in the body or again in a document, will be changed in only one place."""
    lines = _long_lines(skill.body_text)
    elsewhere = {line for file in documents(skill) for line in _long_lines(file.content)}
    repeated = len(lines) - len(set(lines) - elsewhere)
    return Signal(falling(repeated / max(len(lines), 1), 0, _MUCH_REPETITION), is_excused=True)


def _long_lines(text: str) -> list[str]:
    return [
        line for line in map(str.strip, text.splitlines()) if len(line) > _LONG_LINE and line.strip("|-: ")
    ]


def _metadata(skill: Skill) -> Signal:
    """What helps its upkeep: a version, a Codex interface file, test cases."""
    metadata = skill.frontmatter.value("metadata")
    has_version = "version" in skill.frontmatter.fields or (
        isinstance(metadata, dict) and "version" in metadata
    )
    if not skill.has_folder:
        return Signal(None)
    return Signal(min(0.5 * has_version + bool(sidecar(skill)) + bool(own_cases(skill).cases), 1))
