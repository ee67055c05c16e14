"""The GitHub Action, its SARIF and shell completion. tools/check_install.py tries the pre-commit hooks."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support import registry, tools
from tests.support.trees import write_tree

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("skillgauge")
needs_posix = pytest.mark.skipif(os.name == "nt", reason="runs bash with the system's own PATH")


def run_action(tmp_path, **inputs):
    """The action's own script, as the runner starts it. The result has its `outputs` and `summary`."""
    action = yaml.safe_load((ROOT / "action.yml").read_bytes())
    step = next(step for step in action["runs"]["steps"] if step.get("id") == "run")
    output, summary = tmp_path / "output", tmp_path / "summary"
    variables = {name: inputs.get(name.lower(), "") for name in step["env"]} | {
        "PATH": os.pathsep.join((os.environ["PATH"], os.defpath)),
        "SKILLGAUGE": str(COMMAND),
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_OUTPUT": str(output),
        "GITHUB_STEP_SUMMARY": str(summary),
    }
    bash = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    result = subprocess.run(
        bash, env=os.environ | variables, capture_output=True, encoding="utf-8", check=True
    )
    result.outputs = dict(line.split("=", 1) for line in output.read_text(encoding="utf-8").splitlines())
    result.summary = summary.read_text(encoding="utf-8") if summary.exists() else None
    return result


def sarif_results(path):
    schema = json.loads(tools.require(tools.SARIF_SCHEMA, "SARIF's schema").read_bytes())
    report = json.loads(Path(path).read_bytes())
    jsonschema.validate(report, schema)
    return report["runs"][0]["results"]


@needs_posix
def test_audit_gives_annotations_valid_sarif_and_a_summary(tmp_path):
    shutil.copytree(ROOT / "examples" / "flawed", "my skills")
    result = run_action(tmp_path, command="audit", paths="my skills\n", arguments="--fail-on\nwarning")
    assert result.outputs["exit-code"] == "1"
    assert "::error file=my skills/triage/SKILL.md,line=3" in result.stdout
    assert "description-cut" in [found["ruleId"] for found in sarif_results(result.outputs["sarif"])]
    assert "triage" in result.summary


@needs_posix
@pytest.mark.parametrize(("changes", "code"), [({}, "0"), ({"fields": ""}, "1")])
def test_gate_reviews_the_skill_that_a_branch_changed(tmp_path, changes, code):
    registry.start_registry()
    base = subprocess.check_output(["git", "rev-parse", "HEAD"], encoding="utf-8").strip()
    registry.add_skill(registry.document(**changes))
    registry.commit()
    result = run_action(tmp_path, command="gate", base=base)
    assert result.outputs["exit-code"] == code, result.stderr
    assert any(found["level"] == "error" for found in sarif_results(result.outputs["sarif"])) == (code == "1")
    assert "notes" in result.summary and Path("artifacts/skill-review.json").exists()


@needs_posix
def test_an_input_is_never_run_as_shell(tmp_path):
    result = run_action(tmp_path, command="audit", paths="$(touch ran)", arguments="; touch ran")
    assert (result.outputs, Path("ran").exists()) == ({"exit-code": "2"}, False)


def test_actionlint_accepts_the_example_and_would_catch_a_wrong_input():
    actionlint = tools.require(tools.ACTIONLINT, "actionlint")
    workflow = (ROOT / "examples" / "ci" / "skills.yml").read_text(encoding="utf-8")
    write_tree(".", {"action.yml": (ROOT / "action.yml").read_bytes(), ".git/HEAD": ""})
    outcomes = []
    for text in (workflow, workflow.replace("upload-sarif:", "upload:")):
        write_tree(".", {".github/workflows/skills.yml": text})
        outcomes.append(subprocess.run([actionlint], capture_output=True, encoding="utf-8"))
    assert [outcome.returncode for outcome in outcomes] == [0, 1], outcomes[0].stdout


@needs_posix
@pytest.mark.parametrize(
    ("typed", "offered"), [("au", "audit"), ("review --min", "--min-score"), ("audit --format sa", "sarif")]
)
def test_bash_completes(typed, offered):
    script = f"""
        eval "$(_SKILLGAUGE_COMPLETE=bash_source {COMMAND})"
        COMP_WORDS=(skillgauge {typed}); COMP_CWORD={len(typed.split())}
        _skillgauge_completion {COMMAND}; echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.check_output(["bash", "-c", script], encoding="utf-8").split() == [offered]
