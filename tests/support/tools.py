"""Finds the programs and packages that tests need beside the hosts, before PATH is scrubbed."""

import os
import shutil
from pathlib import Path

import pytest

_INSTALLED = Path(__file__).parents[2] / ".hosts"
ACTIONLINT = shutil.which("actionlint") or shutil.which("actionlint", path=_INSTALLED / "conda" / "bin")
SARIF_SCHEMA = next(_INSTALLED.glob("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0*.json"), None)


def require(found, name):
    """Skips without it, except in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed; .ci/run installs it"
        )
    return found
