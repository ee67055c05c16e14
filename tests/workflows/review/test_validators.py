import os
from pathlib import Path

import pytest

from skillgauge.workflows.review import validators
from tests.support.trees import write_tree
from tests.workflows.review.samples import SAMPLES

OWN = "scripts/validate_skill.py"


@pytest.fixture
def validate(review):
    def run(files, *flags):
        folder = write_tree(SAMPLES["csv-dedupe"].write(Path()), files)
        (skill,) = review(folder, *flags)["skills"]
        return {run["validator"]: run for run in skill["validation"]}, {f["rule"] for f in skill["findings"]}

    return run


def test_nothing_runs_without_the_flag(validate, home):
    runs, _ = validate({OWN: f"open({str(home / 'ran')!r}, 'w')\n"})
    assert (list(runs), (home / "ran").exists()) == (["skillgauge audit"], False)


def test_it_runs_on_a_copy_with_no_credentials(validate, monkeypatch):
    monkeypatch.setenv("SERVICE_TOKEN", "private")
    script = "import os\nopen('SKILL.md', 'w')\nprint(os.environ.get('SERVICE_TOKEN', 'unset'))\n"
    runs, _ = validate({OWN: script}, "--run-validators")
    assert (runs[OWN]["outcome"], runs[OWN]["exit_status"], runs[OWN]["output"]) == ("passed", 0, "unset")
    assert Path("csv-dedupe/SKILL.md").stat().st_size
    assert runs["claude plugin validate"]["reason"] == "claude is not on PATH"


@pytest.mark.parametrize(
    ("script", "outcome", "reason"),
    [
        ("raise SystemExit('the name is too long')", "failed", ""),
        (
            "import argparse\np = argparse.ArgumentParser()\np.add_argument('dir')\np.parse_args()",
            "passed",
            "",
        ),
        ("import no_such_package", "tool-error", "lacks something"),
        ("while True: print('x' * 999, end='')", "tool-error", "bytes of output"),
        ("import urllib.request\nurllib.request.urlopen('https://example.com')", "skipped", "network"),
    ],
)
def test_only_a_rejection_is_a_defect(validate, script, outcome, reason):
    runs, rules = validate({OWN: script + "\n"}, "--run-validators")
    assert (runs[OWN]["outcome"], "validator-failed" in rules) == (outcome, outcome == "failed")
    assert reason in (runs[OWN]["reason"] or "")


def test_a_validator_that_hangs_is_ended(validate, monkeypatch):
    monkeypatch.setattr(validators, "SECONDS", 0.2)
    runs, _ = validate({OWN: "import time\ntime.sleep(600)\n"}, "--run-validators")
    assert runs[OWN]["reason"] == "it was ended after 0.2 seconds"


def test_the_installed_quick_validate_runs_and_an_output_validator_does_not(validate, home):
    script = "import os, sys\nprint(os.path.exists(sys.argv[1] + '/SKILL.md'))\n"
    write_tree(home, {".codex/skills/.system/skill-creator/scripts/quick_validate.py": script})
    runs, _ = validate({"scripts/validate_chart.py": "print(1)\n"}, "--run-validators")
    assert runs["quick_validate.py"]["output"] == "True"
    assert runs["scripts/validate_chart.py"]["outcome"] == "skipped"


@pytest.mark.real_host
@pytest.mark.parametrize(("line", "outcome"), [("", "passed"), ("- not: [yaml\n", "failed")])
def test_claude_plugin_validate(validate, claude_cli, monkeypatch, line, outcome):
    monkeypatch.setenv("PATH", f"{claude_cli.parent}{os.pathsep}{os.environ['PATH']}")
    text = f"---\nname: demo\ndescription: Dedupes a CSV.\n{line}---\nDedupe it.\n"
    runs, _ = validate({"SKILL.md": text}, "--run-validators")
    assert runs["claude plugin validate"]["outcome"] == outcome, runs
