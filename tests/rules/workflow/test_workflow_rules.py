import pytest

from tests.support.rules import hits

GERMAN = "Hilft bei der Arbeit und ist für das Team da."


@pytest.mark.parametrize(
    ("description", "body", "fires"),
    [
        ("Does stuff.", "# Helper\n\n1. Understand the request.\n2. Do the work.", True),
        ("A useful skill for code.", "Follow best practices.", True),
        ("TODO", "Be careful.", True),
        ("帮助处理各种任务。", "认真完成工作。", True),
        ("Formats SQL.", "Be careful.", False),
        ("Writes changelogs.", "Be careful.", False),
        ("Helper.", "## Purpose\n\n- Rotates expiring TLS certificates.", False),
        ("生成每周销售报表。", "认真完成工作。", False),
        (GERMAN, GERMAN, False),
    ],
)
def test_no_stated_purpose(description, body, fires):
    assert bool(hits("no-stated-purpose", description=description, body=body)) == fires


@pytest.mark.parametrize(
    ("body", "fires"),
    [
        ("", True),
        ("# Title\n\n<!-- later -->\n", True),
        ("TODO: write the conversion steps", True),
        ("This skill helps with spreadsheets. Clean data is important for every team. Do your best.", True),
        ("1. Understand the requirements.\n2. Think about the architecture.\n3. Make it good.", True),
        ("理解用户的需求，然后妥善处理。", True),
        ("Reply in French.", False),
        ("Interview me about the plan, one question at a time.", False),
        ("See [the guide](guide.md).", False),
        ("| Code | Meaning |\n|---|---|\n| E1 | Jam |\n", False),
        ("金额保留两位小数。", False),
        (GERMAN, False),
    ],
)
def test_no_actionable_work(body, fires):
    assert bool(hits("no-actionable-work", body=body)) == fires


def test_a_workflow_that_is_vague_throughout_gets_one_warning():
    body = (
        "## Steps\n\n1. Understand the problem.\n2. Think about it.\n3. Run `make`.\n4. Improve the code.\n"
    )
    found = hits("unverifiable-step", body=body)
    assert [(hit.at.source_line[0], hit.severity) for hit in found] == [
        ("1", "warning"),
        ("2", None),
        ("4", None),
    ]


@pytest.mark.parametrize(
    "body",
    [
        "Convert the file.\n\n<!-- TODO add the flags -->",
        "Convert the file. FIXME: this breaks on tabs.",
        "## Examples\n\n- TODO: add examples",
        "## Limits\n\nTBD",
        "The retry limit is TBD.",
        "Send the notes to [INSERT TEAM NAME HERE].",
        "| Flag | Meaning |\n|-|-|\n| -a | TODO |",
        "Lorem ipsum dolor sit amet.",
        "# Demo\n\n[Describe what this skill does]",
        "## Steps\n\n[Add the steps to follow]",
        "## Notes\n\nYour instructions here.",
        "## 回滚\n\nTODO：补充步骤",
        "## 回滚\n\n（待补充）",
    ],
)
def test_placeholder_left_over(body):
    assert len(hits("placeholder-text", body=body)) == 1


@pytest.mark.parametrize(
    "body",
    [
        "```python\n# TODO: handle errors\n```",
        "Search the diff for TODO and FIXME comments.",
        "Never leave a TODO: finish the function.",
        'Do not use "lorem ipsum" in mock-ups.',
        "## Report template\n\n### Summary\n\n[Describe the incident]",
        "Statuses go from TODO to DONE.",
        "| Status | Meaning |\n|-|-|\n| TODO | not started |",
        "[Add a webhook](https://example.com/hooks)",
    ],
)
def test_placeholder_look_alikes(body):
    assert not hits("placeholder-text", body=body)


def test_placeholder_in_the_description_or_as_the_topic():
    assert hits("placeholder-text", description='"TODO: say what this does"')[0].at.line == 3
    assert not hits(
        "placeholder-text", description="Ranks TODO comments.", body="- TODO: minor\n- FIXME: urgent"
    )


@pytest.mark.parametrize(
    ("body", "severities"),
    [
        ("~~~\nmake\n\n## Next\n", [None]),
        ("```sh\nmake\n", ["info"]),
        ("```sh\nmake\n\n## Next\n\n```sh\nls\n```\n", [None]),
        ("```md\n```sh\nls\n```\n```\n\n## Next\n\nReport the result.\n", [None]),
        ("```sh\nmake\n```", []),
        ("```\n```\n", []),
        ("- ```sh\n  make\n\nNext.\n", []),
        ("```sh\ncat <<EOF\n\n## Title\n```js\nEOF\n```\n", []),
    ],
)
def test_unclosed_fence(body, severities):
    found = hits("unclosed-fence", body=body)
    assert [hit.severity for hit in found] == severities
    assert all(hit.at.source_line.startswith(("```", "~~~")) for hit in found)


@pytest.mark.parametrize(
    ("line", "fires"),
    [
        ("Coming soon...", True),
        ("_This section is not written yet._", True),
        ("Replace this with your skill's instructions.", True),
        ("{{INSERT_STEPS}}", True),
        ("TODO 补充示例", True),
        ("（後日追記）", True),
        ("## Token Budget Advisor (TBA)", False),
        ("List the tasks to be completed.", False),
    ],
)
def test_a_line_that_only_promises_text(line, fires):
    assert bool(hits("placeholder-text", body=f"Run `make`.\n\n{line}\n\nRun `make test`.\n")) == fires


@pytest.mark.parametrize(
    ("step", "severity"), [("Study it until it feels right.", "warning"), ("Understand the problem.", None)]
)
def test_an_untestable_criterion_is_a_warning(step, severity):
    body = f"## Steps\n\n1. Run `make`.\n2. {step}\n3. Write `out.md`.\n"
    assert [hit.severity for hit in hits("unverifiable-step", body=body)] == [severity]


def test_steps_make_a_missing_purpose_a_note():
    body = "## Steps\n\n1. Run `make`.\n2. Write `out.md`.\n"
    [hit] = hits("no-stated-purpose", description="Helps with stuff.", body=body)
    assert hit.severity == "info"
