import inspect
import json
from pathlib import Path

import jsonschema
import msgspec
import pytest

import skillgauge
from skillgauge.reports.schemas import NAMES
from tests.support import behaviour, cli, registry, transcripts, vetting
from tests.support.judges import JudgeServer

MANUAL = Path(__file__).parents[1] / "docs" / "library.md"
CHANGING = {"date", "reviewed_at", "reviewedAt", "time", "seconds", "elapsed_seconds", "judge"}


def steady(value):
    if isinstance(value, dict):
        return {key: steady(item) for key, item in value.items() if key not in CHANGING}
    return list(map(steady, value)) if isinstance(value, list) else value


def files(home):
    return {
        path: path.read_bytes() for root in (home, Path.cwd()) for path in root.rglob("*") if path.is_file()
    }


def valid_json(command, *arguments):
    result = cli.skillgauge(command, *arguments, "--format", "json")
    assert result.stdout, result.stderr
    report, schema = json.loads(result.stdout), json.loads(cli.skillgauge("schema", command).stdout)
    jsonschema.validate(report, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(report | {"schema_version": "one"}, schema)
    return report


@pytest.fixture
def project():
    behaviour.write_skill(fields=registry.FIELDS, files={"eval_set.json": vetting.labelled(3, 3)})
    behaviour.save_runs([[behaviour.said("ROWS-COUNTED")]], [[behaviour.said("no", fired=False)]])
    body = "# Convert\n\nEnd every reply with `ROWS-COUNTED`.\n"
    transcripts.transcript(transcripts.slash("demo", body), transcripts.say("Converted."))


@pytest.mark.parametrize(
    ("arguments", "keywords"),
    [
        ("audit demo --profile codex", {"profile": "codex"}),
        ("listing demo --host codex", {"host": "codex"}),
        ("trigger demo", {}),
        ("test demo", {}),
        ("review demo --min-score 99", {"min_score": 99}),
        ("improve demo --target 99", {"target": 99}),
        ("comply demo --transcript session.jsonl --no-write", {"transcript": "session.jsonl"}),
        ("gate demo --require judge --no-write", {"require": ["judge"]}),
        ("vet demo --no-write", {}),
        ("calibrate", {}),
        ("doctor", {}),
    ],
)
def test_a_function_gives_its_commands_json_quietly_and_writes_nothing(
    project, home, capfd, arguments, keywords
):
    command, *rest = arguments.split()
    before = files(home)
    result = getattr(skillgauge, command)(*map(Path, rest[:1]), **keywords)
    assert (capfd.readouterr(), files(home)) == (("", ""), before)
    assert steady(json.loads(msgspec.json.encode(result))) == steady(valid_json(command, *rest))


@pytest.mark.parametrize(
    "arguments",
    [
        "comply demo --requirements",
        "comply --list --transcript session.jsonl",
        "comply demo --all --transcript session.jsonl",
        "gate demo --checks-only",
        "vet --status",
    ],
)
def test_the_schemas_cover_the_other_modes(project, arguments):
    assert valid_json(*arguments.split())["schema_version"] == 1


def test_paid_calls_need_a_cap(home):
    skill = vetting.install(home, description=vetting.POOR)
    with JudgeServer(vetting.Judge()) as server:
        judge = {"judge": "openai:scripted", "base_url": f"{server.url}/v1"}
        with pytest.raises(skillgauge.SkillgaugeError, match="pass max_calls"):
            skillgauge.optimize(skill, **judge)
        assert not server.asked
        assert skillgauge.optimize(skill, runs=1, max_calls=200, **judge).outcome == "improved"
        assert valid_json("optimize", skill, "--runs", 1, "--yes", *server.flags)["outcome"] == "improved"
    assert vetting.POOR in (skill / "SKILL.md").read_text(encoding="utf-8")


def test_pending_answers_raise_their_own_error(project):
    with pytest.raises(skillgauge.NoVerdictError, match=r"question\.md"):
        skillgauge.review("demo", judge="files:asked")


def test_write_keeps_what_the_command_would(project):
    skillgauge.gate("demo", write=True)
    assert Path("demo/EVAL.md").exists() and Path("artifacts/skill-review.json").exists()


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"via": "judge"}, skillgauge.SkillgaugeError),
        ({"via": "telepathy"}, skillgauge.SkillgaugeError),
        ({"workers": 0}, skillgauge.SkillgaugeError),
        ({"jugde": "claude"}, TypeError),
    ],
)
def test_a_wrong_call_raises(project, keywords, error):
    with pytest.raises(error):
        skillgauge.trigger("demo", **keywords)


def test_every_public_function_is_documented():
    functions = [name for name in skillgauge.__all__ if inspect.isfunction(getattr(skillgauge, name))]
    manual = MANUAL.read_text(encoding="utf-8")
    assert len(functions) > 10
    assert [
        name for name in functions if f"`{name}(" not in manual or not getattr(skillgauge, name).__doc__
    ] == []


@pytest.mark.parametrize("name", NAMES)
def test_each_schema_is_a_valid_one(name):
    schema = json.loads(cli.skillgauge("schema", name).stdout)
    jsonschema.validators.validator_for(schema).check_schema(schema)
    assert "$schema" in schema
