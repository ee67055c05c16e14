import pytest

from tests.support.cli import skillgauge
from tests.support.judges import JudgeServer
from tests.support.trees import skill_md, write_tree


@pytest.fixture(autouse=True)
def skills():
    write_tree("skills", {f"{name}/SKILL.md": skill_md(name) for name in ("one", "two")})


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--judge gemini", "takes claude, codex, anthropic:MODEL"),
        ("--judge openai", "write --judge openai:MODEL"),
        ("--judge files:", "write --judge files:DIR"),
        ("--judge files:skills/one/SKILL.md", "is a file"),
        ("--judge claude", "not on PATH"),
        ("--judge codex --base-url http://localhost", "--base-url is for"),
        ("--judge openai:m --base-url localhost:8080", "must be a URL"),
        ("--samples 3", "--samples needs --judge"),
        ("--judge files:q --diff", "leave out --judge"),
    ],
)
def test_a_wrong_call_says_what_to_write(flags, message):
    result = skillgauge("audit", "skills", *flags.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_nothing_is_spent_without_consent_and_the_cost_is_shown():
    with JudgeServer(lambda asked: asked.grades()) as server:
        refused = skillgauge("audit", "skills", *server.flags, "--samples", "2")
        assert (refused.exit_code, server.requests) == (2, [])
        assert (
            "called 4 times" in refused.stderr and "18 calls" in refused.stderr and "--yes" in refused.stderr
        )

        capped = skillgauge("audit", "skills", *server.flags, "--yes", "--max-calls", "1")
        assert (capped.exit_code, len(server.requests)) == (3, 1)
        assert "1 call, 100 tokens in and 10 out" in capped.stderr and "--max-calls" in capped.stdout

        resumed = skillgauge("audit", "skills", *server.flags, "--yes")
        assert (resumed.exit_code, len(server.requests)) == (0, 2)
        assert skillgauge("audit", "skills", *server.flags).exit_code == 0
        assert skillgauge("audit", "skills", *server.flags, "--yes", "--fresh").exit_code == 0
        assert len(server.requests) == 4
