import pytest

from skillgauge.trials import runner
from tests.support.scripted_hosts import scripted_host
from tests.support.trees import skill_md, write_tree


@pytest.fixture(autouse=True)
def short_back_off(monkeypatch):
    monkeypatch.setattr(runner, "BACK_OFF_SECONDS", 0.01)


@pytest.fixture(params=["claude", "codex"])
def host(request, home, monkeypatch):
    """A real host, and a skill in the folder `demo`."""
    write_tree(".", {"demo/SKILL.md": skill_md()})
    executable = request.getfixturevalue(f"{request.param}_cli")
    with scripted_host(request.param, executable, home, monkeypatch) as scripted:
        yield scripted
