"""Finds the pinned host CLIs that `dev.py test` installs. PATH is never searched."""

import os
from pathlib import Path

import pytest

PACKAGES = Path(__file__).parents[2] / ".hosts" / "node_modules"
BINARIES = {
    "claude": "@anthropic-ai/claude-code-*/claude*",
    "codex": "@openai/codex-*/vendor/*/*/codex*",
}


def find(name):
    return next((path for path in sorted(PACKAGES.glob(BINARIES[name])) if path.stem == name), None)


def require(name):
    if path := find(name):
        return path
    reason = f"the pinned {name} CLI is not in .hosts; `python3 dev.py test` installs it and needs npm"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
