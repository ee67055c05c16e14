"""Tells you whether an Agent Skill loads, is safe, fires, helps and is obeyed.

The names in `__all__` are the whole public interface. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skillgauge.judges.errors import NoVerdictError
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.version import __version__

if TYPE_CHECKING:
    from skillgauge.workflows.library.admitting import gate, vet
    from skillgauge.workflows.library.checking import audit, listing
    from skillgauge.workflows.library.machine import doctor
    from skillgauge.workflows.library.running import optimize, test, trigger
    from skillgauge.workflows.library.scoring import calibrate, comply, improve, review

__all__ = [
    "NoVerdictError",
    "SkillgaugeError",
    "__version__",
    "audit",
    "calibrate",
    "comply",
    "doctor",
    "gate",
    "improve",
    "listing",
    "optimize",
    "review",
    "test",
    "trigger",
    "vet",
]

_MODULES = {
    "admitting": ("gate", "vet"),
    "checking": ("audit", "listing"),
    "machine": ("doctor",),
    "running": ("optimize", "test", "trigger"),
    "scoring": ("calibrate", "comply", "improve", "review"),
}


def __getattr__(name: str) -> object:
    # Loaded on use, so that `skillgauge --version` does not pay for the whole engine.
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"skillgauge.workflows.library.{module}"), name)
    raise AttributeError(f"module 'skillgauge' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
