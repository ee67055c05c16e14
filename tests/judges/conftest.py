import pytest

from skillgauge.trials import runner
from tests.support.trees import skill_md, write_tree


@pytest.fixture(autouse=True)
def quick_back_off(monkeypatch):
    monkeypatch.setattr(runner, "BACK_OFF_SECONDS", 0.001)


@pytest.fixture
def demo():
    return write_tree("demo", {"SKILL.md": skill_md()})
