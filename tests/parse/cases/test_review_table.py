import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.parse.cases.review_table import read_case_table

CHINESE = """## Behavior Verification

| ID | 类型 | 提示词 | 语言 | 应触发 | 验证点（预期行为） | 验证 | 结果 |
|----|------|--------|------|--------|--------------------|------|------|
| T001 | 正向 | “写周报” | zh | ✅ | 包含 `本周` | [D] | ⬜ |
| T002 | 负向 | 写诗 | zh | ❌ | 不输出周报 | [J] | ⬜ |
| T003 | 边界 | 周 | zh | ? | 先提问 | [J] | ⬜ |

| 维度 | 用例数 | 通过数 | 通过率 |
|---|---|---|---|
| 正向 | 1 | 0 | 0% |
"""
HEADER = "| ID | Type | Prompt | Should trigger | Checkpoint | Method | Result |\n|-|-|-|-|-|-|-|\n"


def cases(text):
    table = read_case_table(text, "EVAL.md")
    assert not table.problems
    return [row.case for row in table.rows]


def test_the_registry_table_is_read_with_its_lines():
    rows = read_case_table(CHINESE, "EVAL.md").rows
    found = [(r.case.id, r.case.kind, r.case.prompt, r.case.should_trigger, r.case.line) for r in rows]

    assert found == [
        ("T001", "positive", "写周报", True, 5),
        ("T002", "negative", "写诗", False, 6),
        ("T003", "boundary", "周", None, 7),
    ]
    assert [row.case.checkpoints[0].method for row in rows] == ["deterministic", "judged", "judged"]
    assert {row.cells[row.result_column] for row in rows} == {"⬜"}


def test_a_cell_holds_bars_and_several_checkpoints():
    [case] = cases(HEADER + r'| a | Positive | x \| y | YES | matches "a\|b"<br>[J] is kind | [D] | |')

    assert case.prompt == "x | y"
    assert [(c.text, c.method) for c in case.checkpoints] == [
        ('matches "a|b"', "deterministic"),
        ("is kind", "judged"),
    ]


def test_blank_rows_lose_no_case_and_examples_add_none():
    row = "| a | positive | p | | c | [J] | |\n"
    text = f"```\n{HEADER}{row}```\n<!--\n{HEADER}{row}-->\n{HEADER}{row}\n| | | | | | | |\n{row}"

    assert [case.line for case in cases(text)] == [13, 16]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("| a | postive | p | ✅ | c | [D] | |", "not a type of case"),
        ("| a | positive | p | often | c | [D] | |", "should fire is given as"),
        ("| a | positive | | ✅ | c | [D] | |", "prompt is empty"),
        ("| a | positive | p | ✅ | a|b | [D] | ⬜ |", "8 cells"),
    ],
)
def test_a_bad_row_is_reported_and_hides_no_other(row, problem):
    table = read_case_table(f"{HEADER}{row}\n| b | negative | q | | | | |\n", "EVAL.md")

    assert [(error.line, problem in error.problem) for error in table.problems] == [(3, True)]
    assert [(row.case.id, row.case.should_trigger) for row in table.rows] == [("b", False)]


@given(st.lists(st.sampled_from([*"|||\\`-\n ?a✅", "[D]", "<br>", "<!--"]), max_size=40).map("".join))
def test_every_row_is_a_line_of_the_text(text):
    table, lines = read_case_table(HEADER + text, "EVAL.md"), (HEADER + text).split("\n")

    assert all("|" in lines[row.case.line - 1] and len(row.cells) == 7 for row in table.rows)


@pytest.mark.parametrize(
    "header",
    [
        "| Case ID | Case type | Notes | Test prompt | Expected trigger | Pass criteria |",
        "| ID | Test type | Input files | Prompt | Should fire | Expected result |",
        "| 编号 | 用例类型 | 备注 | 用户提示词 | 预期触发 | 预期行为 |",
    ],
)
def test_a_header_is_known_by_its_noun(header):
    [case] = cases(f"{header}\n|-|-|-|-|-|-|\n| a | boundary | in.csv | Sum it | ❌ | It asks |")

    assert (case.id, case.kind, case.prompt, case.should_trigger) == ("a", "boundary", "Sum it", False)
    assert [point.text for point in case.checkpoints] == ["It asks"]


@pytest.mark.parametrize(
    ("label", "fires"), [("✅ Yes", True), ("❌ 否", False), ("⚠️ it depends", None), ("N/A", None)]
)
def test_a_sign_may_have_words_after_it(label, fires):
    [case] = cases(HEADER + f"| a | boundary | x | {label} | y | [D] | |")

    assert case.should_trigger is fires


@pytest.mark.parametrize(
    "text",
    [
        "| Prompt | Notes | Checkpoint | Method |\n\n| x | | y | [D] |",
        "| What is asked | Trigger | Checkpoint | Method |\n|-|-|-|-|\n| x | ✅ | y | [D] |",
        "| Prompt | Trigger | What we want | Method |\n|-|-|-|-|\n| x | ✅ | y | [D] |",
        HEADER + "| a | positive | x | ✅ no | y | [D] | |",
    ],
)
def test_a_case_that_cannot_be_read_whole_is_reported(text):
    table = read_case_table(text, "EVAL.md")

    assert (table.rows, [problem.line for problem in table.problems]) == ((), [3])


def test_a_legend_and_an_unfilled_row_are_no_cases():
    assert cases("| Mark | Means |\n|-|-|\n| [D] | code |\n\n" + HEADER + "| a | | | ✅ | | [D] | |") == []
