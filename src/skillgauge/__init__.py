"""Tells you whether an Agent Skill loads, is safe and fires.

The names in `__all__` are the whole public interface. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.version import __version__

if TYPE_CHECKING:
    from skillgauge.workflows.library import audit, listing

__all__ = ["SkillgaugeError", "__version__", "audit", "listing"]


def __getattr__(name: str) -> object:
    # Loaded on use, so that `skillgauge --version` does not pay for the whole engine.
    if name in __all__:
        return getattr(import_module("skillgauge.workflows.library"), name)
    raise AttributeError(f"module 'skillgauge' has no attribute {name!r}")
