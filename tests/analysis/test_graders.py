import pytest

from skillgauge.analysis.graders import run_grader
from skillgauge.model.behaviour import Creates, InOrder, Matches, Uses
from skillgauge.model.output import Called
from skillgauge.model.saved_runs import Produced
from tests.support.behaviour import said

RUN = said(
    "Wrote é.",
    acts=(Called("Read", '{"file_path": "a.csv"}'), Called("Bash", '{"command": "git status"}')),
    files=(
        Produced(path="out/list.md", size=8, text="- a\n- b\n"),
        Produced(path="a.csv", size=1, text="x", is_new=False),
        Produced(path="chart.png", size=1, data=b"\0"),
    ),
)


@pytest.mark.parametrize(
    ("grader", "verdict"),
    [
        (Matches(r"\u00e9"), "PASS"),
        (Matches("wrote"), "FAIL"),
        (Matches("Wrote", least=0, most=0), "FAIL"),
        (Matches("(?m)^- ", "file", "out/list.md", 2, 2), "PASS"),
        (Matches("(?m)^- ", "file", "out/list.md", 1, 1), "FAIL"),
        (Matches("x", "file", "absent.md", 0, 0), "FAIL"),
        (Matches("x", "file", "chart.png", 0, 0), "UNKNOWN"),
        (Matches("list", "files"), "PASS"),
        (Matches("a(?!b)"), "UNKNOWN"),
        (Matches("a", "trace"), "UNKNOWN"),
        (Uses("Bash", '"command":"git'), "PASS"),
        (Uses("Bash", "push"), "FAIL"),
        (Uses("WebFetch", least=0, most=0), "PASS"),
        (InOrder(Uses("Read"), Uses("Bash")), "PASS"),
        (InOrder(Uses("Bash"), Uses("Read")), "FAIL"),
        (InOrder(Uses("Read"), Uses("Edit")), "FAIL"),
        (Creates("**/*.md"), "PASS"),
        (Creates("*.md"), "FAIL"),
        (Creates("a.csv", exists=False), "PASS"),
    ],
)
def test_graders(grader, verdict):
    assert run_grader(grader, RUN, has_claude_tools=True).verdict == verdict


def test_a_tool_that_codex_lacks_is_not_taken_as_unused():
    run = said("", acts=(Called("exec_command", '{"cmd": "git status"}'),))

    assert run_grader(Uses("Bash", '"command":"git'), run, has_claude_tools=False).verdict == "PASS"
    assert run_grader(Uses("Write", least=0, most=0), run, has_claude_tools=False).verdict == "UNKNOWN"
