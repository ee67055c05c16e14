"""Finds a Chromium for the tests of HTML reports. It is looked for on import, before PATH is scrubbed."""

import os
import shutil

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FOUND = next(filter(None, map(shutil.which, _NAMES)), None)


def require_chromium():
    if _FOUND:
        return _FOUND
    reason = "no Chromium is on PATH; install it, for example with `apt-get install chromium`"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
