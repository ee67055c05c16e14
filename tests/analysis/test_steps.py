import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.steps import steps
from tests.support.rules import make_skill


def texts(body):
    return [step.text for step in steps(make_skill(body=body))]


@pytest.mark.parametrize(
    "body",
    [
        "1. Read the log.\n2. Report the first error.\n",
        "## Workflow\n\n1. Intake\n2. Triage\n",
        "## Step 1: Read\n\n1. Open it.\n2. Close it.\n3. Save it.\n\n## Step 2: Report\n",
        "**Step 1: Read**\n\nOpen the log.\n\n**Step 2: Report**\n",
        "## Process\n\n### 1. Intake\n\n### 2. Triage\n",
        "Follow these steps to fix login issues:\n\n1. Cookies first\n2. Tokens second\n",
        "1. Run it:\n\n```sh\nmake\n```\n\n2. Report the result.\n",
        "## 第一步：读取\n\n## 第二步：汇报\n",
        "## 手順\n\n1. ログを読む\n2. 報告する\n",
        "## 1단계: 읽기\n\n## 2단계: 보고\n",
    ],
)
def test_finds_the_two_steps(body):
    assert len(texts(body)) == 2


@pytest.mark.parametrize(
    "body",
    [
        "## Tips\n\n1. Think of the reader.\n2. Keep it short.\n",
        "Pick one of:\n\n1. Run it locally\n2. Run it in CI\n",
        "1. Cats are obligate carnivores.\n2. Dogs are not.\n",
        "## Process\n\n1. Who reads it?\n2. When is it due?\n",
        "```\n1. Read the log.\n2. Report it.\n```\n",
        "## 最佳实践\n\n1. 理解需求\n2. 保持简单\n",
    ],
)
def test_other_numbered_lists_are_not_steps(body):
    assert texts(body) == []


def test_an_outline_of_headed_steps_is_not_counted_again():
    body = "## Process\n\n1. Understand\n2. Report\n\n### Step 1: Read\n\n### Step 2: Report\n"
    assert texts(body) == ["Step 1: Read", "Step 2: Report"]


def completion(step):
    return steps(make_skill(body=f"## Steps\n\n1. {step}\n2. Run `make`.\n"))[0].completion


@pytest.mark.parametrize(
    "step",
    [
        "Understand the problem.",
        "Think deeply about the test output.",
        "Analyze the codebase thoroughly.",
        "Take some time to get a feel for the architecture.",
        "Review the changes and make sure they look good.",
        "Make it better.",
        "Fix things as needed.",
        "Do the work.",
        "Ensure quality.",
        "Polish the result until it is perfect.",
        "Study the logs. Done when: analysis is complete.",
        "Keep going until you feel confident.",
        "**Explore**: look around the repository",
        "充分理解用户的需求",
        "酌情优化",
        "問題を理解する",
        "문제를 충분히 이해한다",
    ],
)
def test_steps_with_no_observable_end(step):
    assert completion(step) is None


@pytest.mark.parametrize(
    "step",
    [
        "Understand the problem and write it down in one sentence.",
        "Analyze the trace with `perf report`.",
        "Review the diff for injection, races and leaks.",
        "Fold each sheet in half.",
        "Iterate until the linter is quiet.",
        "Decide which of the two parsers to keep.",
        "Ask the user which region to use.",
        "分析日志并列出错误",
        "分析に必要な列だけを残す",
        "로그를 분석하고 결과를 기록한다",
    ],
)
def test_steps_with_an_observable_end(step):
    assert completion(step)


LINES = [
    "1. Run `x`",
    "2. 理解问题",
    "3.",
    "   - a",
    "## Step 1",
    "### Step 2: é",
    "**Step 3**",
    "```",
    "",
    "> 1. b",
    "#",
]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(LINES), max_size=14))
def test_steps_point_at_their_own_text(lines):
    skill = make_skill(body="## Steps\n\n" + "\n".join(lines))
    for step in steps(skill):
        assert skill.main.content[step.start : step.end] == step.text
