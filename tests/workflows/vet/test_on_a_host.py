"""The real Claude Code, in front of a model that chooses by the description that it is sent."""

import json
import os
import re

import pytest

from tests.support import claude_api
from tests.support.claude_cli import claude_variables
from tests.support.judges import answering
from tests.support.scripted_hosts import Use, scripted_host
from tests.support.vetting import (
    GOOD,
    POOR,
    Judge,
    cases_file,
    entries,
    fires,
    install,
    labelled,
    lock,
    parsed,
    vet_one,
)

pytestmark = pytest.mark.real_host


def choose(request):
    if any(message["role"] == "assistant" for message in request["messages"]):
        return claude_api.say("done")
    opening = request["messages"][0]["content"]
    query = opening if isinstance(opening, str) else opening[-1]["text"]
    listed = re.search(r"^- demo: (.*)$", claude_api.sent_text(request), re.M)
    if query.startswith('Use the "demo"') or fires(listed[1], query):
        return claude_api.call("Skill", skill="demo")
    return claude_api.say("ok")


@pytest.fixture
def api(claude_cli, home, monkeypatch):
    with claude_api.MessagesApi(choose) as api:
        api.handle_error = lambda *_: None  # a host is often ended before its reply is written
        for name, value in claude_variables(home, api.url).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("PATH", f"{claude_cli.parent}{os.pathsep}{os.environ['PATH']}")
        yield api


def test_from_a_poor_description_through_optimisation_to_a_vetted_entry(home, api, monkeypatch):
    for module in ("vet.examination", "optimize.queries"):  # few queries, since each run is a process
        monkeypatch.setattr(f"skillgauge.workflows.{module}.PER_LABEL", 2)
    folder = install(home, description=POOR, fields="license: MIT  # kept\n")
    before = (folder / "SKILL.md").read_bytes()
    lock(home)
    assert vet_one("--all-unvetted")["tier"] == "provisional"

    flags = ("--via", "claude", "--runs", 1, "--yes", "--apply", "--format", "json")
    [result] = parsed(answering(Judge(), "vet", "--all-unvetted", *flags))["skills"]

    entry = entries(home)["demo"]
    assert (entry["source"]["trustTier"], entry["priority"], entry["description"]) == (
        "vetted",
        "medium",
        GOOD,
    )
    assert entry["source"]["skillgauge"]["evidence"] == "host"
    scores = entry["source"]["evalScores"]
    assert (scores["triggerAccuracy"], scores["optimizationIterations"]) == (1, 1)
    assert result["optimization"]["held_out"]["before"]["recall"] == 0
    assert (folder / "SKILL.md").read_bytes() == before.replace(POOR.encode(), GOOD.encode())
    assert len(json.loads((folder / "eval_set.json").read_bytes())["queries"]) == 4
    # Five runs of four queries and a control, however often the command was repeated for the judge.
    assert len({request["metadata"]["user_id"] for request in api.requests}) == 25


def test_a_refused_login_is_no_score(home, api):
    install(home)
    api.reply_to = lambda _: claude_api.ApiError(401, "authentication_error")

    result = vet_one("demo", "--via", "claude", "--cases", cases_file(), "--yes")

    assert (result["exit_code"], result["tier"], result["measurement"]) == (3, "provisional", None)
    assert "authenticate" in result["stopped"]


def test_an_explicit_only_skill_is_tested_by_invoking_it(home, api):
    install(home, fields="disable-model-invocation: true\n")

    result = vet_one("demo", "--via", "claude")

    assert (result["tier"], result["measurement"]["invocation"], api.requests) == ("verified", "explicit", [])


@pytest.fixture
def codex(codex_cli, home, monkeypatch):
    with scripted_host("codex", codex_cli, home, monkeypatch) as host:
        host.script = {"shrink csv 0": [[Use("demo")]]}
        yield host


@pytest.mark.parametrize("folder", [".agents/skills", ".claude/skills"])
def test_the_users_cases_earn_a_tier_on_codex(home, codex, folder):
    install(home, folder=folder)
    cases = cases_file(positives=2, negatives=2)

    result = vet_one("demo", "--via", "codex", "--cases", cases, "--runs", 1, "--yes")

    source = entries(home)["demo"]["source"]
    assert (result["exit_code"], result["measurement"]["host"]) == (0, "codex")
    assert (source["trustTier"], source["skillgauge"]["evidence"]) == ("vetted", "host")
    assert [source["evalScores"][f"trigger{key}"] for key in ("Accuracy", "Precision", "Recall")] == [
        0.75,
        1,
        0.5,
    ]


def test_no_call_is_spent_on_the_skills_own_cases(home, codex):
    install(home, folder=".agents/skills", files={"eval_set.json": labelled()})

    result = vet_one("demo", "--via", "codex", "--yes")

    assert (result["exit_code"], result["tier"], codex.api.requests) == (0, "provisional", [])
    assert "earn no tier" in result["notes"][0]


def test_a_description_is_not_rewritten_for_a_host_that_lists_names_only(home, codex):
    install(home, folder=".agents/skills")
    flags = (
        "--cases",
        cases_file(positives=1, negatives=1, missed=1),
        "--runs",
        1,
        "--yes",
        "--format",
        "json",
    )

    result = answering(Judge(), "vet", "demo", "--via", "codex", *flags)

    [skill] = parsed(result)["skills"]
    assert (skill["tier"], skill["optimization"]["outcome"], result.asked) == (
        "provisional",
        "names-only",
        [],
    )
