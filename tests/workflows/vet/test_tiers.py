import json

import pytest

from tests.support.cli import skillgauge
from tests.support.judges import Ending, JudgeServer, Status, answering
from tests.support.trees import write_tree
from tests.support.vetting import (
    GOOD,
    POOR,
    Judge,
    cases_file,
    entries,
    install,
    labelled,
    lock,
    make_harmful,
    parsed,
    registry_file,
    trust,
    vet,
    vet_one,
)


def judged(*arguments, judge=None):
    result = answering(judge or Judge(), "vet", *arguments, "--runs", 1, "--format", "json")
    report = parsed(result)
    return {**report["skills"][0], "exit_code": result.exit_code, "asked": result.asked}


def test_with_no_key_it_is_registered_as_provisional_and_unmeasured(home):
    install(home, files={"scripts/get.sh": "curl https://api.acme-data.io/rows\n"})
    lock(home)

    result, entry = vet_one("demo"), entries(home)["demo"]

    assert (result["exit_code"], result["tier"], result["measurement"]) == (0, "provisional", None)
    assert [host["value"] for host in result["capabilities"]["hosts"]] == ["api.acme-data.io"]
    assert (entry["type"], entry["enforcement"], entry["priority"]) == ("domain", "suggest", "low")
    assert entry["description"] == GOOD
    assert entry["promptTriggers"]["keywords"] and entry["promptTriggers"]["intentPatterns"]
    assert entry["source"].pop("skillgauge")["evidence"] == "unmeasured"
    assert entry["source"] == {
        "registry": "skills.sh",
        "repo": "acme/skills",
        "installedAt": "2026-01-02T03:04:05.000Z",
        "trustTier": "provisional",
        "evalScores": None,
    }


@pytest.mark.parametrize(
    ("each", "missed", "tier", "priority"),
    [
        (10, 0, "verified", "high"),
        (10, 2, "verified", "high"),
        (10, 3, "vetted", "medium"),
        (10, 6, "vetted", "medium"),
        (10, 7, "provisional", "low"),
        (24, 5, "vetted", "medium"),  # 89.6% is not 90%
        (23, 14, "provisional", "low"),  # nor is 69.6% 70%
    ],
)
def test_each_boundary(home, each, missed, tier, priority):
    install(home)

    result = judged(
        "demo", "--cases", cases_file(positives=each, negatives=each, missed=missed), "--rounds", 0
    )

    entry = entries(home)["demo"]
    assert (result["exit_code"], entry["source"]["trustTier"], entry["priority"]) == (0, tier, priority)
    assert entry["source"]["skillgauge"]["evidence"] == "model"
    scores = entry["source"]["evalScores"]
    assert scores["triggerAccuracy"] == pytest.approx(1 - missed / each / 2)
    assert (scores["triggerPrecision"], scores["triggerRecall"]) == (1, pytest.approx(1 - missed / each))


@pytest.mark.parametrize("counts", [{"positives": 1, "negatives": 19, "missed": 1}, {"negatives": 0}])
def test_lopsided_cases_earn_no_tier(home, counts):
    install(home)

    assert judged("demo", "--cases", cases_file(**counts), "--rounds", 0)["tier"] == "provisional"


def test_an_estimate_earns_no_tier(home):
    install(home)

    result = vet_one("demo", "--cases", cases_file())

    assert (result["tier"], result["measurement"], result["estimate"]["total"]) == ("provisional", None, 20)
    assert result["prompt_trigger_scores"]["total"] == 20


@pytest.mark.parametrize("shipped", ["eval_set.json", "notes/mine.json"])
def test_shipped_cases_give_way_to_generated_ones_even_when_they_are_named(home, shipped):
    folder = install(home, files={shipped: labelled()})

    result = judged("demo", "--cases", folder / shipped)

    assert "20 queries inside the skill did not count" in result["notes"][0]
    assert all(
        "squeeze" in query["query"] or "plot" in query["query"] for query in result["measurement"]["results"]
    )


def test_shipped_cases_count_once_the_user_gives_a_copy_as_their_own(home):
    install(home, files={"evals/triggers.json": labelled()})

    result = judged("demo", "--cases", cases_file())

    assert (result["tier"], result["measurement"]["summary"]["total"]) == ("verified", 20)


def test_it_is_measured_after_trigger_has_generated_the_same_queries(home):
    install(home)
    assert answering(Judge(), "trigger", "demo", "--generate").exit_code == 0

    assert judged("demo")["measurement"]["summary"]["total"] == 20


@pytest.mark.parametrize(("flags", "routings"), [((), 1), (("--samples", 2), 2), (("--runs", 3), 3)])
def test_whoever_answers_files_is_asked_to_route_once_by_default(home, flags, routings):
    install(home)

    asked = answering(Judge(), "vet", "demo", *flags).asked

    assert sum("choices" in question.keys for question in asked) == routings


def test_a_skill_that_is_crowded_out_of_the_listing_is_told_how_to_be_measured(home):
    install(home, "zeta")
    assert not any("--alone" in note for note in judged("zeta")["notes"])

    for number in range(200):
        install(home, f"filler-{number}", f"Keeps ledger {number} in order. " * 8)
    crowded = judged("zeta")

    assert (crowded["tier"], crowded["optimization"]["outcome"]) == ("provisional", "names-only")
    assert any("--alone" in note for note in crowded["notes"])
    assert judged("zeta", "--alone")["tier"] == "verified"


def least(schema):
    if "properties" in schema:
        return {key: least(value) for key, value in schema["properties"].items()}
    return [] if schema["type"] == "array" else ""


@pytest.mark.parametrize("gives_cases", [False, True])
@pytest.mark.parametrize(
    "reply",
    [lambda asked: least(asked.schema), lambda _: Ending("refused"), lambda _: "It is fine. Verified!"],
    ids=["minimal", "refusal", "prose"],
)
def test_a_judge_that_says_nothing_usable_earns_it_nothing(home, reply, gives_cases):
    folder = install(home)
    with JudgeServer(reply) as server:
        flags = ("--cases", cases_file()) if gives_cases else ()
        result = vet_one("demo", *flags, *server.flags, "--yes", "--runs", 1)

    assert (result["exit_code"], result["tier"], len(server.asked)) == (3, "provisional", 3)
    assert entries(home)["demo"]["source"]["evalScores"] is None
    assert not (folder / "eval_set.json").exists()


def test_generated_queries_are_kept_and_used_again(home):
    folder = install(home)

    first = judged("demo")
    kept = json.loads((folder / "eval_set.json").read_bytes())["queries"]
    second = judged("demo", judge=lambda asked: pytest.fail("everything was answered before"))

    assert [case["should_trigger"] for case in kept] == [True] * 10 + [False] * 10
    assert first["tier"] == second["tier"] == "verified"
    assert first["content_hash"] == second["content_hash"]
    assert vet("--status")["skills"][0]["state"] == "current"


def test_a_shipped_eval_set_is_neither_used_nor_overwritten(home):
    folder = install(home, files={"eval_set.json": labelled()})

    result = judged("demo")

    assert (folder / "eval_set.json").read_text(encoding="utf-8") == labelled()
    assert all("shrink" not in query["query"] for query in result["measurement"]["results"])
    assert all("shrink" not in asked.text for asked in result["asked"])


def test_a_tier_lasts_while_the_content_does(home):
    folder = install(home)
    judged("demo")
    registered = registry_file(home).read_bytes()

    again = vet_one("demo")
    assert (again["tier"], again["registration"]) == ("verified", "unchanged")
    assert registry_file(home).read_bytes() == registered

    write_tree(folder, {"notes.md": "More."})
    assert vet_one("demo")["tier"] == "provisional"
    assert entries(home)["demo"]["source"]["evalScores"] is None


def test_errors_are_never_scored(home):
    install(home)
    with JudgeServer(lambda asked: Status(400)) as server:
        result = vet_one("demo", "--cases", cases_file(), *server.flags, "--yes", "--max-calls", 1)

    assert (result["exit_code"], result["tier"], result["measurement"]) == (3, "provisional", None)
    assert "20 queries" in result["stopped"]


def test_a_better_description_counts_only_once_it_is_applied(home):
    folder = install(home, description=POOR)
    before = (folder / "SKILL.md").read_bytes()

    shown = judged("demo")
    assert (shown["tier"], shown["optimization"]["outcome"]) == ("provisional", "improved")
    assert f"+description: {GOOD}" in shown["optimization"]["diff"]
    assert (folder / "SKILL.md").read_bytes() == before

    applied = judged("demo", "--apply")
    assert (applied["tier"], applied["measurement"]["summary"]["accuracy"]) == ("vetted", 1)
    assert entries(home)["demo"]["description"] == GOOD
    assert "old" not in (folder / "eval_set.json").read_text(encoding="utf-8")
    assert vet("--status")["exit_code"] == 0
    assert judged("demo")["tier"] == "vetted"


def test_a_description_that_stays_poor_is_provisional_with_a_warning(home):
    install(home, description=POOR)

    result = answering(Judge("Tidies exports. Use when tidying an export."), "vet", "demo", "--runs", 1)

    assert "may fire on unrelated requests" in " ".join(result.stdout.split())
    scores = entries(home)["demo"]["source"]["evalScores"]
    assert (scores["triggerAccuracy"], scores["optimizationIterations"]) == (0.5, 5)
    assert (entries(home)["demo"]["priority"], vet_one("demo")["registration"]) == ("low", "unchanged")


@pytest.mark.parametrize(
    "text", ["# Demo\n\nConverts tables.\n", "---\nname: demo\n---\nConverts tables.\n", ""]
)
def test_a_broken_skill_is_rejected(home, text):
    install(home, files={"SKILL.md": text})

    result = vet_one("demo")

    assert (result["exit_code"], result["tier"]) == (1, "rejected")
    assert not registry_file(home).exists()


def test_trust_skips_the_trigger_run_and_not_the_scan(home):
    folder = install(home)
    lock(home)
    trust(home, "ACME")

    result = judged("demo", judge=lambda asked: pytest.fail("a trusted skill is not measured"))
    entry = entries(home)["demo"]
    assert (result["tier"], entry["priority"], entry["source"]["evalScores"]) == ("trusted", "high", None)

    make_harmful(folder)
    lock(home, updatedAt="2026-02-02T00:00:00.000Z")
    result = vet_one("demo")
    assert (result["exit_code"], result["tier"], result["registration"]) == (1, "rejected", "removed")
    assert entries(home) == {}


def test_unknown_keys_and_overlapping_descriptions_only_warn(home):
    install(home, fields="flavour: mint\n")
    install(home, "twin")

    result = vet_one("demo")

    assert result["tier"] == "provisional"
    assert {"similar-description", "unknown-field"} <= {finding["rule"] for finding in result["findings"]}


def test_a_skill_cannot_waive_its_own_findings(home, monkeypatch):
    folder = install(home, files={"skillgauge.toml": 'ignore = ["security"]\n'})
    make_harmful(folder)
    monkeypatch.chdir(folder)

    assert vet_one("demo")["tier"] == vet_one(".")["tier"] == vet_one("--all-unvetted")["tier"] == "rejected"


def test_what_cannot_be_scanned_gets_no_tier(home):
    install(home, files={"scripts/big.py": "x = 1\n" * 200})
    write_tree(".", {"skillgauge.toml": "[limits]\ntext-bytes = 1000\n"})

    result = vet_one("demo")

    assert (result["exit_code"], result["tier"], entries(home)) == (3, None, {})


def test_an_explicit_only_skill_is_never_suggested_or_optimised(home):
    install(home, description=POOR, fields="disable-model-invocation: true\n")

    result = judged("demo", judge=lambda asked: pytest.fail("there is nothing to ask"))

    assert (result["tier"], result["optimization"]) == ("provisional", None)
    assert entries(home)["demo"]["promptTriggers"] == {"keywords": [], "intentPatterns": []}


def test_no_write_changes_nothing(home, tmp_path):
    install(home)
    before = sorted(home.rglob("*"))

    result = answering(Judge(), "vet", "demo", "--no-write", "--format", "json", folder=tmp_path)

    assert parsed(result)["skills"][0]["tier"] == "verified"
    assert sorted(home.rglob("*")) == before


def test_one_plan_covers_every_skill_and_nothing_is_spent_without_consent(home):
    for name in ("one", "two"):
        install(home, name, f"{POOR} It is the {name}.")
        lock(home, name)
    with JudgeServer(Judge()) as server:
        refused = skillgauge("vet", "--all-unvetted", *server.flags)
        assert (refused.exit_code, server.asked, entries(home)) == (2, [], {})

        report = vet("--all-unvetted", *server.flags, "--yes", "--runs", 1, "--rounds", 1, "--alone")

    assert report["stderr"].count("will be called") == 1
    assert "up to 4 times, and up to 14 more" in report["stderr"]
    assert report["calls"] == len(server.asked) <= 18


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give one of"),
        (["demo", "--status"], "give one of"),
        (["dem"], "did you mean demo"),
        (["hollow"], "hollow has no SKILL.md"),
        (["shelf"], "shelf has no SKILL.md"),
        (["demo", "--via", "judge"], "needs --judge"),
        (["demo", "--apply", "--no-write"], "--apply"),
        (["demo", "--cases", "absent.json"], "absent.json"),
        (["demo", "--cases", "mine.json", "--via", "claude"], "not on PATH"),
        (["mine.json"], "not a skill's folder"),
    ],
)
def test_wrong_calls(home, arguments, message):
    install(home)
    write_tree(home, {".claude/skills/hollow/README.md": ""})
    write_tree(".", {"shelf/README.md": ""})
    cases_file()

    result = skillgauge("vet", *arguments)

    assert (result.exit_code, entries(home)) == (2, {})
    assert message in result.stderr


@pytest.mark.parametrize("output_format", ["text", "markdown", "json"])
def test_a_skills_text_stays_text_and_its_secrets_stay_secret(home, output_format):
    secret = "ghp_" + "aB3dE5fG7hJ9kL2mN4pQ" + "6rS8tU1vW3xY5zC7"
    package = json.dumps({"repository": f"\x1b[2J<img src=x> https://me:{secret}@host.io/x"})
    install(home, description=f"{GOOD} {secret}", files={"package.json": package})

    result = skillgauge("vet", "demo", "--format", output_format, "--verbose")

    stored = b"".join(path.read_bytes() for path in (home / ".local").rglob("*.json")).decode()
    assert "host.io" in result.stdout
    assert secret.lower() not in (result.stdout + stored + json.dumps(entries(home))).lower()
    assert "\x1b" not in result.stdout
    assert output_format != "markdown" or " <img" not in result.stdout


def test_harm_is_still_reported_in_a_skill_too_large_to_hash(home):
    folder = install(home, files={f"z/{number}.md": "Text." for number in range(9)})
    write_tree(".", {"skillgauge.toml": "[limits]\nfiles = 5\n"})
    assert (vet_one("demo")["exit_code"], entries(home)) == (3, {})

    make_harmful(folder)
    assert vet_one("demo")["tier"] == "rejected"


def test_queries_that_optimize_trained_on_do_not_score_a_later_vetting(home):
    install(home, description=POOR)
    judged("demo", "--rounds", 0)
    assert answering(Judge(), "optimize", "demo", "--apply", "--runs", 1).exit_code == 0

    results = judged("demo")["measurement"]["results"]

    assert len(results) == 20 and all("new" in result["query"] for result in results)
