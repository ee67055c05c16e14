import pytest

from skillgauge.trials import runner
from tests.support.behaviour import following, write_skill
from tests.support.scripted_hosts import scripted_host


@pytest.fixture(autouse=True)
def short_back_off(monkeypatch):
    monkeypatch.setattr(runner, "BACK_OFF_SECONDS", 0.01)


@pytest.fixture(params=["claude", "codex"])
def host(request, home, monkeypatch):
    """A real host whose model follows the skill in the folder `demo` whenever it is listed."""
    write_skill()
    executable = request.getfixturevalue(f"{request.param}_cli")
    with scripted_host(request.param, executable, home, monkeypatch) as scripted:
        scripted.agent = following
        scripted.api.usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
        yield scripted
