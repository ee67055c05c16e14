import pytest

from tests.support.rules import hits

PROSE = "Open the settings panel and enable the serial driver for the attached scanner.\n\n"
RULE = "Never write customer addresses to the shared debug log."


@pytest.mark.parametrize(
    ("body", "severities"),
    [
        ("- a\n" * 500, []),
        ("- a\n" * 501, ["info"]),
        ("- a\n" * 651, [None]),
        ("word " * 5000, ["info"]),
        ("word " * 8000, [None]),
        ("字" * 9000, [None]),
    ],
    ids=range(6),
)
def test_oversized_body(body, severities):
    assert [hit.severity for hit in hits("oversized-body", body=body)] == severities


@pytest.mark.parametrize(
    "sentence",
    [
        "Be helpful and accurate.",
        "Think carefully before responding.",
        "You are a helpful AI assistant.",
        "- Write clean, readable, well-documented code that follows best practices.",
        "Remember to think step by step.",
        "Always double-check your work and avoid making mistakes.",
        "**Do your best!**",
        "请认真思考，编写高质量的代码。",
        "ベストプラクティスに従ってください。",
        "항상 최선을 다하세요.",
    ],
)
def test_no_op(sentence):
    assert hits("no-op-instruction", body=f"Run `make`.\n\n{sentence}\n")


@pytest.mark.parametrize(
    "body",
    [
        "Be careful with symlinks.",
        "Follow these best practices:\n\n- Pin versions.",
        'Delete filler such as "Be helpful." from the prompt.',
        "## Bad example\n\nBe helpful.",
        "```\nYou are a helpful assistant.\n```",
        "仔细核对发票金额。",
    ],
)
def test_no_op_look_alikes(body):
    assert not hits("no-op-instruction", body=body)


def test_many_no_ops_are_one_warning():
    [hit] = hits(
        "no-op-instruction", body="- Be helpful.\n- Be thorough.\n- Do your best.\n- Write good code.\n"
    )
    assert hit.severity == "warning"


@pytest.mark.parametrize(
    "body",
    [
        f"{RULE}\n\n## Notes\n\n**{RULE}**",
        f"{RULE}\n\n## Notes\n\nDo not ever write customer addresses to the debug log.",
        "## Rules\n\n- Use ISO dates in file names.\n- Sort rows by id.\n- Use ISO dates in file names.",
        "## Rules\n\nUse ISO dates in file names.\n\n## Notes\n\nUse ISO dates in file names.",
        "提交前必须运行迁移测试。\n\n## 注意\n\n提交前务必运行迁移测试。",
        "コミット前に必ずテストを実行する。\n\n## 注意\n\nコミット前に必ずテストを実行する。",
        "커밋 전에 반드시 테스트를 실행한다.\n\n## 주의\n\n커밋 전에 항상 테스트를 실행한다.",
    ],
)
def test_duplicated_rule(body):
    [hit] = hits("duplicated-rule", body=body)
    assert hit.at.source_line == body.splitlines()[-1]


@pytest.mark.parametrize(
    "body",
    [
        f"## Export\n\n### CSV\n\n{RULE}\n\n### JSON\n\n{RULE}",
        f"{RULE}\n\n## Checklist\n\n- [ ] {RULE}",
        f"{RULE}\n\n```\n{RULE}\n```",
        "Always validate form input on the client.\n\nAlways validate form input on the server.",
        "Always retry failed webhook calls.\n\nNever retry failed webhook calls.",
        "1. Run the unit test suite.\n2. Apply the patch.\n3. Run the unit test suite.",
    ],
)
def test_duplicated_rule_look_alikes(body):
    assert not hits("duplicated-rule", body=body)


def test_rule_repeated_in_a_reference():
    [hit] = hits("duplicated-rule", {"references/logs.md": RULE}, body=f"{RULE} See references/logs.md.")
    assert "references/logs.md" in hit.message


def sections(*titles, size=25):
    return "# Scanner\n\n" + "".join(f"## {title}\n\n{PROSE * size}" for title in titles)


TEMPLATE = "```markdown\n" + "- [a line of the report, to be completed by hand]\n" * 110 + "```\n"


@pytest.mark.parametrize(
    ("body", "fires"),
    [
        (sections("Windows", "macOS", "Linux"), True),
        (sections("Python 示例", "Java 示例", "Go 示例"), True),
        (sections("Set up", "Appendix: old models", size=45), True),
        ("| Code | Meaning |\n|-|-|\n" + f"| E1 | {PROSE.strip()} |\n" * 60, True),
        ("Only if the user asks for an audit trail, use:\n\n" + TEMPLATE, True),
        ("Answer in this form:\n\n" + TEMPLATE, False),
        (sections("Windows", "macOS", "Linux", size=2), False),
        (sections("Plan", "Build", "Check"), False),
    ],
    ids=range(8),
)
def test_branch_only_bulk(body, fires):
    assert bool(hits("branch-only-bulk", body=body)) == fires


@pytest.mark.parametrize(
    ("lead", "facts", "severity"),
    [("", 40, "warning"), ("Be aware. ", 0, "warning"), ("Be aware. ", 40, None)],
)
def test_a_plain_duplicate_is_a_warning(lead, facts, severity):
    rule = "Never modify the original input file."
    filler = "".join(f"Column {number} is a date.\n\n" for number in range(facts))
    body = f"## Rules\n\n{rule}\n\n{filler}## Notes\n\n{lead}{rule}\n"
    assert [hit.severity for hit in hits("duplicated-rule", body=body)] == [severity]


@pytest.mark.parametrize(("common_words", "severity"), [(10, "warning"), (1000, None)])
def test_bulk_that_is_most_of_the_body_is_a_warning(common_words, severity):
    body = f"## Steps\n\n{'word ' * common_words}\n\n## If the file is old\n\n{'word ' * 1000}\n"
    assert [hit.severity for hit in hits("branch-only-bulk", body=body)] == [severity]
