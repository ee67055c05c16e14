"""Scores with no judge: enough for a short, sound skill, and no more than the text shows."""

import pytest

from tests.support.registry import BODY, CASES, add_skill, criteria, document, gate, grounds

COMMIT_MESSAGES = """# Commit message

1. Run `git diff --staged` and read the change.
2. Choose a type: feat, fix, docs, refactor or test.
3. Write a subject of at most 72 characters in the imperative mood.
4. Add a body that explains why the change was made.

If nothing is staged, tell the user and stop.

## Example

`fix: handle empty input in the parser`
"""
TRANSLATION = """# 技术文档翻译

## 规则

- 代码块、命令和文件名保持原样。
- 术语第一次出现时在括号里保留英文。
- 中文与英文、数字之间加一个空格。

## 流程

1. 通读全文，列出术语表。
2. 逐段翻译，保留标题层级和链接。
3. 对照原文检查是否漏译。
"""
HOLLOW = """# Invoices

## Overview

This skill converts invoices.

## Steps

1. Read the input.
2. Do the work.
3. Check the output.

## Errors

If there is an error, handle it.
"""


def scores(files):
    return {id: row["score"] for id, row in criteria(gate(add_skill(files), "--no-write")).items()}


@pytest.mark.parametrize("body", [COMMIT_MESSAGES, TRANSLATION])
def test_a_short_sound_skill_is_approved_and_not_called_excellent(body):
    result = gate(add_skill(document(body=body)))

    assert (result["status"], result["band"]) == ("approved", "Good")


def test_a_stub_with_the_right_headings_is_not_approved():
    assert grounds(gate(add_skill(document(body=HOLLOW)))) == {"low-score": "review"}


def test_silence_on_failure_is_acceptable_only_where_nothing_is_changed():
    deploying = TRANSLATION + "4. 运行 `kubectl apply -f docs.yaml`，把译文部署到生产环境。\n"

    assert scores(document(body=TRANSLATION))["error-reporting"] == 2
    assert scores(document(body=deploying))["error-reporting"] == 0


def test_only_tests_earn_the_top_for_correctness_and_testability():
    body = BODY + "\n## Testing\n\nCompare the notes with the tags of last month's release.\n"
    untested, tested = scores(document(body=body)), scores({**document(body=body), "EVAL.md": CASES})

    assert [(each["correctness"], each["testability"]) for each in (untested, tested)] == [(3, 3), (4, 4)]


def test_a_passing_mention_in_a_long_text_earns_nothing():
    mention = "\nA bad tag can be put right with a rollback.\n"
    length = "".join(f"\nRelease {n} lists its exports, imports, themes and plugins.\n" for n in range(60))

    assert scores(document(body=BODY + mention))["forgiveness"] == 4
    assert scores(document(body=BODY + mention + length))["forgiveness"] == 3
