"""How a skill is built, as far as reading it without a model shows."""

from typing import Literal

from msgspec import Struct

Trait = Literal[
    "subject", "situations", "phrasing", "boundary",
    "know-how", "one job", "limits",
    "order", "concrete steps", "direction", "decisions", "stops", "inputs",
    "lean", "substance", "on demand",
    "tools", "explained files", "safe execution",
    "split", "returns", "merge", "fallback",
    "checks", "done", "graders", "honesty",
    "failures", "guardrails", "held commands",
    "structure", "examples", "said once", "metadata",
    "output shape", "candour",
    "routing run",
]  # fmt: skip


class Signal(Struct, frozen=True):
    strength: float | None  # 0 to 1; None where it cannot be told
    line: int | None = None  # of its best evidence, in SKILL.md
    is_excused: bool = False  # earned by having no need of the trait, and so no strength to speak of


class Fault(Struct, frozen=True):
    """Something in SKILL.md that only a review objects to."""

    rule: str
    message: str
    line: int
    excerpt: str


class Craft(Struct, frozen=True, kw_only=True):
    signals: dict[Trait, Signal]
    faults: tuple[Fault, ...] = ()
    blocked_lines: tuple[int, ...] = ()  # of steps that every run takes, and whose script is missing
    has_text: bool = False
    is_readable: bool = False  # the heuristics read the body's language
    last_read_line: int | None = None  # when the body has too many sentences to read them all
    has_folder: bool = False
    has_parallel_work: bool = False
    description_line: int = 1
    workflow_line: int = 1
    last_line: int = 1  # of the last step or section, where a missing ending belongs
