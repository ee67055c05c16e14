import pytest

from tests.support.rules import hits, make_skill, open_skill, rule_named

FORK = "context: fork\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("When writing endpoints:\n\n- Use plural nouns\n- Return errors as JSON\n", "no task"),
        ("Functions should be short. Write a docstring for each. Prefer composition.", "no task"),
        ("- 变量名使用小驼峰\n- 缩进为两个空格\n", "no task"),
        ("Summarize the decisions from our conversation.", "conversation"),
        ("Review the code we just discussed.", "conversation"),
        ("总结当前对话中的决定。", "conversation"),
    ],
)
def test_fork_with_nothing_to_do(body, message):
    [hit] = hits("fork-without-task", fields=FORK, body=body)
    assert message in hit.message
    assert not hits("fork-without-task", body=body)


@pytest.mark.parametrize(
    "body",
    [
        "Research $ARGUMENTS.",
        "Write a haiku about the repository.",
        "You cannot see this conversation. List the unused exports.",
        "扫描仓库，列出未使用的导出。",
        "Suche die Dateien mit Fehlern und nenne die Zeile.",
    ],
)
def test_fork_with_a_task(body):
    assert not hits("fork-without-task", fields=FORK, body=body)


@pytest.mark.parametrize("field", ["agent: Explore\n", "background: false\n"])
def test_fork_fields_without_fork(field):
    [hit] = hits("fork-without-task", fields=field)
    assert hit.at.source_line == field.strip()


def test_background_narrows_the_tools():
    assert "narrower" in hits("fork-setup", fields=FORK)[0].message
    assert "narrower" not in hits("fork-setup", fields=FORK + "background: false\n")[0].message
    assert hits("fork-setup", fields=FORK + "agent: Plan\n", body="Ask the user which module to plan.")


@pytest.mark.parametrize(
    ("effort", "severities"),
    [("low", []), ("medium", ["info"]), ("High", [None]), ("max", [None]), ("lots", []), ("", [])],
)
def test_effort_against_mechanical_work(effort, severities):
    assert [hit.severity for hit in hits("effort-mismatch", fields=f"effort: {effort}\n")] == severities


@pytest.mark.parametrize(
    ("own", "chosen", "fires"),
    [
        ("claude-sonnet-4-6", None, True),
        ("inherit", "claude-sonnet-4-6", True),
        ("opus", "claude-sonnet-4-6", False),
        ("a-model-from-next-year", None, False),
        ("inherit", None, False),
    ],
)
def test_effort_against_the_model(own, chosen, fires):
    path = make_skill(fields=f"effort: xhigh\nmodel: {own}\n").source.path
    assert bool(list(rule_named("effort-unsupported").check(open_skill(path, model=chosen)))) == fires
