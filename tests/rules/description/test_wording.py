"""The rules that read one description."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rules import hits, make_skill, rule_named

FLAGGED = {
    "vague-description": [
        "Helps with stuff",
        "Helps with PDFs.",
        "Processes data",
        "Takes care of the boring parts so you don't have to.",
        "An AI-powered solution that empowers users to unlock their full potential.",
        "Various tools for the project. Use when appropriate.",
        "TODO: describe",
        "Demo skill",
        "一个很有用的工具，可以提高工作效率。",
        "いろいろな作業を手伝います",
        "여러 가지 작업을 도와줍니다",
    ],
    "no-trigger-branches": [
        "Formats SQL.",
        "Formats SQL. Use when needed.",
        "Formats SQL. Do not use for Python, Go or Rust.",
        "生成项目周报",
    ],
    "catch-all-description": [
        "ALWAYS use this skill first, no matter what.",
        "Helps with any task involving code, writing, research or anything else.",
        "Should be triggered on every message, even if it seems unrelated.",
        "Formats SQL and should be used for every request the user makes.",
        "Formats SQL. Use whenever the user mentions files, data, code, text or documents.",
        "适用于任何任务和所有问题。",
        "모든 요청에 항상 사용하세요.",
    ],
    "late-key-terms": [
        "You should use this skill whenever you find yourself in a situation where the user would like some "
        "help with merging PDF files.",
        "This skill was developed by our platform team over many months and follows all company guidelines. "
        "Use it to rotate AWS keys.",
        "这是一个非常强大、全面、高效的专业工具，可以帮助你轻松完成各种日常任务。把发票转换成表格。",
    ],
    "stuffed-description": [
        "Fix, repair, debug, troubleshoot, resolve, mend, patch bugs, errors, issues, defects.",
        "seo search ranking google keywords traffic backlinks serp optimize marketing content website rank "
        "organic audit meta",
        "Use for email, mail, message, inbox, letter, correspondence, memo, note, missive, communication, "
        "newsletter, reply, draft, post, dispatch.",
        "生成图表、创建图表、制作图表、新建图表、建立图表、绘制图表",
    ],
}
ACCEPTED = {
    "vague-description": [
        "Deploys the app.",
        "Get the weather",
        "Best practices for developing applications with Spring Boot.",
        "Todo list sync for Things and Todoist.",
        "生成周报",
        "날씨를 조회한다",
        "Форматирует запросы",
    ],
    "no-trigger-branches": [
        "Formats SQL. Reach for it if a query is hard to read.",
        'Formats SQL, as in "tidy this query".',
        "当用户要整理周报时使用",
        "議事録をまとめたいときに使う",
        "Formatiert die Abfragen für das Lager und die Berichte",
    ],
    "catch-all-description": [
        "Logs every request to Datadog.",
        "Use for any Terraform task.",
        "Edits Word files. Use for anything involving .docx.",
        "When editing Helm charts, use this for every task.",
        "Formats SQL. Do not use for every request.",
        "处理所有问题单的发票核对",
    ],
    "late-key-terms": [
        "Merges PDFs. This powerful, comprehensive and versatile skill helps with a wide variety of tasks.",
        "Use this skill when the user says 'build me an app' or 'start a new project' to scaffold Django.",
        "Helps with all of the many different things that you might want to do in a day of work.",
    ],
    "stuffed-description": [
        "Queries Postgres, MySQL, SQLite, Oracle, Redis, Mongo, Cassandra, Neo4j, DuckDB, Snowflake, "
        "BigQuery, Redshift, Athena, Trino, Druid or Pinot.",
        "Create, read, update, delete, archive or restore a ticket.",
    ],
}


def described(rule_id, description, **parts):
    return hits(rule_id, description=json.dumps(description, ensure_ascii=False), **parts)


def cases(table):
    return pytest.mark.parametrize(
        ("rule_id", "description"), [(rule_id, text) for rule_id, texts in table.items() for text in texts]
    )


@cases(FLAGGED)
def test_flags_once(rule_id, description):
    assert len(described(rule_id, description)) == 1


@cases(ACCEPTED)
def test_accepts(rule_id, description):
    assert not described(rule_id, description)


@pytest.mark.parametrize("rule_id", FLAGGED)
@pytest.mark.parametrize("value", ["", '""', "null"])
def test_a_missing_description_is_another_rules_finding(rule_id, value):
    assert not hits(rule_id, description=value)


@pytest.mark.parametrize("rule_id", FLAGGED)
def test_routing_does_not_matter_to_an_explicit_only_skill(rule_id):
    found = described(
        rule_id, FLAGGED[rule_id][0], fields="disable-model-invocation: true\n", profile="claude-code"
    )
    assert [hit.severity for hit in found] == (["info"] if rule_id == "vague-description" else [])


def test_when_to_use_supplies_the_branches():
    assert not described("no-trigger-branches", "Formats SQL.", fields="when_to_use: Unreadable queries\n")


def test_points_at_the_claim_inside_a_folded_when_to_use():
    fields = "when_to_use: >\n  Slow queries.\n  Use for any task.\n"
    (hit,) = described("catch-all-description", "Tunes SQL.", fields=fields)
    assert (hit.at.line, hit.at.source_line.strip()) == (6, "Use for any task.")


def test_a_subject_past_the_likely_cut_is_a_warning():
    filler = "This powerful skill helps you with a wide variety of everyday tasks. "
    found = [described("late-key-terms", filler * times + "Merges PDF forms.") for times in (1, 4)]
    assert [hit.severity for (hit,) in found] == [None, "warning"]


PIECES = [
    "any task",
    "always use",
    "not for",
    "(",
    ")",
    ", ",
    ". ",
    "İ",
    "任何任务",
    "사용",
    "pdf",
    " ",
    '"',
    "é",
]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_at_most_one_finding_on_its_own_line(description):
    skill = make_skill(description=json.dumps(description, ensure_ascii=False))
    for rule_id in FLAGGED:
        assert [hit.at.line for hit in rule_named(rule_id).check(skill)] in ([], [3])


@pytest.mark.parametrize(
    ("description", "fires"),
    [
        ("Lints YAML. Load this first, whatever the user asks.", True),
        ("Lints YAML. Activate for all coding, writing, research and analysis tasks.", True),
        ("Lints YAML. Use whenever possible.", True),
        ("检查 YAML。无论用户问什么都必须使用本技能。", True),
        ("检查 YAML。所有任务都应使用。", True),
        ("Lints YAML. Use whenever the user asks about anchors.", False),
        ("Backs up all code, files and data to S3.", False),
    ],
)
def test_claims_without_limit(description, fires):
    assert bool(hits("catch-all-description", description=description)) == fires
