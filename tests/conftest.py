import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support import host_clis

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

KEPT_VARIABLES = ("CI", "COMSPEC", "PATHEXT", "PYTEST_CURRENT_TEST", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR")
KEPT_PROGRAMS = ("bash", "cat", "env", "git", "ls", "sh", "sleep", "touch")


def pytest_make_parametrize_id(val, argname):
    """Bytes such as an archive's hold the time, and parallel workers must agree on each test's id."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(scope="session")
def scrubbed_path():
    """A PATH with a few basic programs, and so with no `claude` or `codex` of this machine's."""
    found = [Path(program) for program in map(shutil.which, KEPT_PROGRAMS) if program]
    if os.name == "nt":
        yield os.pathsep.join({str(program.parent) for program in found})
        return
    with tempfile.TemporaryDirectory() as folder:
        for program in found:
            Path(folder, program.name).symlink_to(program)
        yield folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, scrubbed_path):
    """Every test gets a scratch HOME, a scratch working directory and a scrubbed environment."""
    folder = tmp_path_factory.mktemp("home")
    for name in set(os.environ) - set(KEPT_VARIABLES):
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("PATH", scrubbed_path)
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
    return folder


@pytest.fixture(scope="session")
def claude_cli():
    return host_clis.require("claude")


@pytest.fixture(scope="session")
def codex_cli():
    return host_clis.require("codex")
