"""A skill's requirements: as extracted, as its author pinned them, and as a judge compiled the rest."""

import os
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from skillgauge.analysis.requirements.extract import extract_requirements
from skillgauge.analysis.requirements.pins import apply_pins
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.requirement import Pin, Pinned
from skillgauge.parse.pins import PIN_FILE, read_pins
from skillgauge.system.paths import show

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel

_extracted = lru_cache(maxsize=8)(extract_requirements)


def pins_for(skill_file: Path | None, given: Path | None = None) -> tuple[Pin, ...]:
    """From the given file, or else from the skill's own, if it has one."""
    if given:
        return read_pins(given)
    if skill_file is None or not os.path.lexists(own := skill_file.parent / PIN_FILE):
        return ()
    if not Path(os.path.realpath(own)).is_relative_to(os.path.realpath(skill_file.parent)):
        raise SkillgaugeError(f"{show(own)} leads outside the skill; to use that file, give it with --pins")
    return read_pins(own)


def requirements_of(texts: Sequence[tuple[str, tuple[Pin, ...]]], panel: "Panel | None") -> list[Pinned]:
    """For each text of a skill, with its pins."""
    found = [(text, apply_pins(_extracted(text), pins, text)) for text, pins in texts]
    return panel.for_each(partial(_compiled, panel), found) if panel else [pinned for _, pinned in found]


def _compiled(panel: "Panel", found: tuple[str, Pinned]) -> Pinned:
    from skillgauge.judges.questions.compile import compile_rules

    text, pinned = found
    return replace(pinned, requirements=compile_rules(panel, pinned.requirements, text))
