"""What a skill costs in context, and how its files are arranged."""

from collections.abc import Iterator
from statistics import fmean

from skillgauge.analysis.cases import own_cases
from skillgauge.analysis.craft import phrases
from skillgauge.analysis.craft.practices import code_blocks, concreteness, procedure
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.prose import token_estimate
from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.reach import unreached
from skillgauge.analysis.sidecar import sidecar
from skillgauge.model.craft import Signal, Trait
from skillgauge.skills.skill import Skill

_LEAN_TOKENS, _CROWDING_TOKENS = 800, 9000
_NEEDS_NO_REFERENCES = 900  # tokens
_FREE_CODE_SHARE = 0.3
_SECTION_TOKENS = 600
_EXAMPLE = Cue(r"examples?|e\.g|for instance|such as|sample|usage", "示例|例如|比如|範例|例え|例：|예시|예:")
_BUNDLED = Cue(anywhere=r"\b(?:references?|scripts|assets|templates)/\w")


def layout_signals(skill: Skill, *, always_loads: bool) -> Iterator[tuple[Trait, Signal]]:
    """`always_loads`: its documents are read on every run, and so count as part of SKILL.md."""
    tokens = token_estimate(skill.body_text, skill.body_utf8)
    # Without its folder, a skill that names no bundled file can still be judged whole.
    is_known = skill.has_folder or not _BUNDLED.occurs_in(skill.body_text)
    loaded = sum(
        token_estimate(file.content) for file in skill.files[1:] if always_loads and file.is_markdown
    )
    yield (
        "lean",
        Signal(
            (0.5 if always_loads else 1) * _falling(tokens + loaded, _LEAN_TOKENS, _CROWDING_TOKENS) ** 1.5
        ),
    )
    yield "substance", _substance(skill, tokens)
    yield "on demand", Signal(0) if always_loads else _on_demand(skill, tokens) if is_known else Signal(None)
    yield "explained files", _explained_files(skill) if is_known else Signal(None)
    yield "structure", _structure(skill, tokens)
    has_example = bool(code_blocks(skill)) or _EXAMPLE.occurs_in(skill.body_text, skill.body_utf8)
    yield "examples", Signal(max(has_example, 0.6 * bool(skill.body.code_spans)) * concreteness(skill) ** 0.5)
    yield "metadata", _metadata(skill)


def _falling(value: float, full: float, none: float) -> float:
    return min(max((none - value) / (none - full), 0), 1)


def _substance(skill: Skill, tokens: int) -> Signal:
    """Generic advice wastes context, and so do pages of sample code that the model could write itself."""
    code = sum(token_estimate(block.text) for block in skill.body.blocks if block.kind == "code")
    samples = max(code - 200, 0) / max(tokens, 1)
    return Signal(min(concreteness(skill) / 0.8, 1) * (0.3 + 0.7 * _falling(samples, _FREE_CODE_SHARE, 0.8)))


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
    return Signal(_falling(tokens, _NEEDS_NO_REFERENCES, 3500))


def _explained_files(skill: Skill) -> Signal:
    """Files that SKILL.md leads to. A skill with none has nothing deterministic, and nothing astray."""
    astray = len(unreached(skill))
    used = len({found.path for found in resources(skill) if found.status == "found"} - {skill.main.relative})
    return Signal(used / (used + astray) if used + astray else 0.85 * min(concreteness(skill) / 0.75, 1))


def _structure(skill: Skill, tokens: int) -> Signal:
    """Only a heading with something under it counts."""
    sections = {block.heading for block in skill.body.blocks if block.kind != "heading" and block.heading}
    parts = len(sections) + bool(procedure(skill))
    return Signal(min(parts / max(2, tokens / _SECTION_TOKENS), 1))


def _metadata(skill: Skill) -> Signal:
    """What helps its upkeep: a version, a Codex interface file, test cases."""
    metadata = skill.frontmatter.value("metadata")
    has_version = "version" in skill.frontmatter.fields or (
        isinstance(metadata, dict) and "version" in metadata
    )
    if not skill.has_folder:
        return Signal(None)
    return Signal(min(0.5 * has_version + bool(sidecar(skill)) + bool(own_cases(skill).cases), 1))
