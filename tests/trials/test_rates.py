"""Both real hosts give exactly what the model was scripted to do."""

import json
import os
import shlex
import shutil
from pathlib import Path

import pytest

from skillgauge.analysis.routing import routing
from tests.support.rules import open_skill
from tests.support.scripted_hosts import CONTROL, LOOK_AROUND, Use
from tests.support.trees import skill_md, write_tree

pytestmark = pytest.mark.real_host
FIRE = [Use("demo")]


def install(host, name, description="Draws charts.", **parts):
    write_tree(host.home / host.folder, {f"{name}/SKILL.md": skill_md(name, description, **parts)})


@pytest.mark.parametrize("workers", ["1", "10"])
def test_rates_are_exact_however_many_workers_run(host, workers):
    host.script = {"always": [FIRE], "twice": [FIRE, [], FIRE], "once": [[], FIRE, []], "never": [[]]}
    cases = {"always": True, "twice": False, "once": True, "never": False}
    result = host.trigger(cases, "--workers", workers, "--no-early-stop")
    assert [(r["trigger_rate"], r["errors"], r["pass"]) for r in result.report["results"]] == [
        (1, 0, True),
        (2 / 3, 0, False),
        (1 / 3, 0, False),
        (0, 0, True),
    ]
    assert [result.report["summary"][key] for key in ("accuracy", "precision", "recall")] == [0.5, 0.5, 0.5]
    assert (result.exit_code, result.report["evidence"], result.report["calls"]["made"]) == (0, "host", 13)
    assert "up to 13 times" in result.stderr


def test_a_first_unrelated_call_does_not_settle_the_run(host):
    install(host, "charts")
    host.script = {
        "late": [[LOOK_AROUND, Use("charts"), *FIRE]],
        "taken": [[Use("charts")]],
        "endless": [[LOOK_AROUND] * 50],
    }
    result = host.trigger(dict.fromkeys(host.script, True), "--runs", "1", "--min-accuracy", "50%")
    assert [(r["trigger_rate"], r["other_skills"], r["taken_by"]) for r in result.report["results"]] == [
        (1, {"charts": 1}, None),
        (0, {"charts": 1}, "charts"),
        (0, {}, None),
    ]
    assert result.exit_code == 1
    assert len(host.api.requests) < 25


def test_an_installed_copy_cannot_take_the_requests(host):
    install(host, "demo", "The old wording.")
    install(host, "charts")
    host.script = {"convert": [FIRE]}
    result = host.trigger({"convert": True}, "--runs", "1", skill="./demo")
    sent = json.dumps(host.api.requests[0])
    assert (sent.count("- demo:"), sent.count("- charts:"), "The old wording" in sent) == (1, 1, False)
    assert result.by_query["convert"]["pass"]
    assert any("is left out" in note for note in result.report["notes"])

    host.trigger({"convert": True}, "--runs", "1", "--alone", skill="./demo")
    assert "- charts:" not in json.dumps(host.api.requests[-1])


def test_a_plugin_skill_keeps_its_prefix_and_the_baseline_shows_who_steps_in(host):
    files = {
        "skills/demo/SKILL.md": skill_md(),
        "skills/charts/SKILL.md": skill_md("charts", "Draws --- 图表."),
    }
    write_tree("kit", {".claude-plugin/plugin.json": '{"name": "kit"}', **files})
    host.script = {"convert": [[Use("kit:demo")], [Use("kit:charts")]]}
    result = host.trigger(
        {"convert": True}, "--runs", "1", "--workers", "1", "--baseline", skill="kit/skills/demo"
    )
    assert (result.by_query["convert"]["pass"], result.by_query["convert"]["without_skill"]) == (
        True,
        ["kit:charts"],
    )
    assert "- kit:demo" not in json.dumps(host.api.requests[-1])


def test_queries_are_data(host):
    (host.home / "private.txt").write_text("not for the model", encoding="utf-8")
    queries = ["--help", "/clear", "/etc/hosts is odd", f"@{host.home}/private.txt", "a \"b\" 'c'\n$(d) 图表"]
    host.script = {sent: [FIRE] for query in queries for sent in (query, f" {query}")}
    result = host.trigger(dict.fromkeys(queries, True), "--runs", "1")
    assert [entry["trigger_rate"] for entry in result.report["results"]] == [1] * len(queries)
    for sent in map(json.dumps, host.api.requests):
        assert "- demo:" in sent
        assert "not for the model" not in sent


def test_a_query_that_invokes_the_skill_fires_it(host):
    typed = {"claude": "/demo", "codex": "$demo"}[host.program]
    result = host.trigger({f"{typed} sales.csv": True, f"{typed}-old sales.csv": False}, "--runs", "1")
    assert [entry["trigger_rate"] for entry in result.report["results"]] == [1, 0]


@pytest.mark.skipif(os.name == "nt", reason="the wrapper is a shell script")
@pytest.mark.parametrize("host", ["codex"], indirect=True)
@pytest.mark.parametrize("order", ['{settings} "$@"', '"$@" {settings}'])
def test_a_wrapper_may_name_the_provider_and_keep_no_log(host, tmp_path, monkeypatch, order):
    (host.home / ".codex/config.toml").unlink()
    settings = shlex.join(f"-c{setting}" for setting in host.api.settings)
    real = f"{shlex.quote(shutil.which('codex'))} {order.format(settings=settings)}"
    script = f'#!/bin/sh\n[ "$1" = exec ] && set -- "$@" --ephemeral\n{real}\n'
    (tmp_path / "codex").write_text(script, encoding="utf-8")
    (tmp_path / "codex").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    host.script = {"convert": [[LOOK_AROUND, *FIRE]], "endless": [[LOOK_AROUND] * 50]}
    result = host.trigger({"convert": True, "endless": False}, "--runs", "1")
    assert [entry["trigger_rate"] for entry in result.report["results"]] == [1, 0]
    assert host.started.keys() == {CONTROL, "convert", "endless"}  # the listing check reached no model
    assert len(host.api.requests) < 25


@pytest.mark.parametrize("host", ["claude"], indirect=True)
def test_evidence_saved_during_the_run_is_kept(host):
    path = Path("demo/evals/routing-evidence.json")
    host.trigger({"convert": True}, "--runs", "1", "--save")
    other = path.read_text(encoding="utf-8").replace("claude-code", "codex")
    path.unlink()
    host.script = {"convert": [[lambda: write_tree(".", {str(path): other}) and None]]}
    host.trigger({"convert": True}, "--runs", "1", "--save")
    assert list(json.loads(path.read_bytes())["hosts"]) == ["claude-code", "codex"]


def test_a_control_that_does_not_fire_stops_the_run(host):
    host.obeys_control = False
    result = host.trigger({"convert": True, "joke": False})
    assert (result.exit_code, dict(host.started)) == (3, {CONTROL: 2})
    assert result.report["summary"]["accuracy"] is None
    assert "the control did not fire" in result.stderr


def test_a_skill_that_is_not_listed_costs_nothing(host):
    unlisted = {"claude": "paths: '*.py'\n", "codex": "metadata: text\n"}[host.program]
    write_tree(".", {"demo/SKILL.md": skill_md(fields=unlisted)})
    result = host.trigger({"convert": True})
    assert (result.exit_code, host.api.requests) == (3, [])
    assert "does not list the skill" in result.stderr


def test_an_explicit_only_skill_is_invoked_by_name_at_no_cost(host):
    guard = "policy:\n  allow_implicit_invocation: false\n"
    skill = skill_md(fields="disable-model-invocation: true\n")
    write_tree("demo", {"SKILL.md": skill, "agents/openai.yaml": guard})
    result = host.trigger({"convert": True, "joke": False})
    assert [entry["trigger_rate"] for entry in result.report["results"]] == [1, 0]
    assert (result.exit_code, result.report["invocation"], host.api.requests) == (0, "explicit", [])


def test_saved_evidence_counts_until_the_description_or_the_cases_change(host):
    def evidence():
        return routing(open_skill(Path("demo/SKILL.md").absolute())).evidence[host.id]

    write_tree("demo", {"evals/triggers.yaml": "positive: [convert]\nnegative: [joke]\n"})
    host.script = {"convert": [FIRE], "joke": [FIRE]}
    report = host.trigger({}, "--save", "--model", "some-model").report
    assert (host.started["convert"], host.started["joke"]) == (2, 2)  # the third runs could change nothing
    assert {request["model"] for request in host.api.requests} == {"some-model"}
    saved = evidence()
    assert (saved.state, saved.accuracy, saved.model) == ("current", 0.5, "some-model")
    assert saved.host_version == report["host_version"] is not None

    write_tree("demo", {"SKILL.md": skill_md(body="Another body.\n")})
    assert evidence().state == "current"
    write_tree("demo", {"evals/triggers.yaml": "positive: [convert]\n"})
    assert "cases" in evidence().reason
    write_tree("demo", {"SKILL.md": skill_md(description="Something else.")})
    assert "description" in evidence().reason
