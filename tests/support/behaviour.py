"""Skills, scripted agents and saved runs for tests of `skillgauge test`."""

import json
import re
from pathlib import Path

from skillgauge.analysis.behaviour_cases import own_suite
from skillgauge.model.output import Output, Said
from skillgauge.model.saved_runs import Attempt, SavedRuns, Series
from skillgauge.trials.behaviour import assignment_for
from skillgauge.trials.behaviour_files import Installed
from skillgauge.workflows.behaviour import store
from skillgauge.workflows.setup import find_skill
from tests.support.cli import skillgauge
from tests.support.scripted_hosts import Say, Use
from tests.support.trees import skill_md, write_tree

SIGNED = 'contains "ROWS-COUNTED"'


def evals(*cases):
    """A case is a list of expectations, or a whole entry. Its prompt is `task N` unless it has its own."""
    entries = [case if isinstance(case, dict) else {"expectations": case} for case in cases]
    numbered = [{"id": n, "prompt": f"task {n}", **entry} for n, entry in enumerate(entries, 1)]
    return json.dumps({"skill_name": "demo", "evals": numbered}, indent=1)


def write_skill(*cases, word="ROWS-COUNTED", fields="", files=None):
    text = skill_md(body=f"# Convert\n\nEnd every reply with `{word}`.\n", fields=fields)
    write_tree("demo", {"SKILL.md": text, "evals/evals.json": evals(*cases or [[SIGNED]]), **(files or {})})


def following(turn):
    """Loads the skill when it is listed, and signs with the word that it then reads."""
    if word := re.search(r"End every reply with `([\w-]+)`", turn.shown):
        return Say(f"Converted. {word[1]}")
    if turn.number == 0 and "demo" in turn.listed and "unrelated" not in turn.prompt:
        return Use("demo")
    return Say("Converted.")


def in_steps(*steps):
    """An agent that takes these steps, and then answers."""
    return lambda turn: steps[turn.number] if turn.number < len(steps) else Say("Converted.")


def behaviour(*flags, skill="demo"):
    """The click result, with the parsed `report`, its `summary` and its `cases`."""
    result = skillgauge("test", skill, "--format", "json", *flags)
    assert result.stdout, result.stderr
    result.report = json.loads(result.stdout)
    result.summary, result.cases = result.report["summary"], result.report["cases"]
    return result


def run_on(host, *flags, runs=1, skill="demo"):
    return behaviour("--via", host.program, "--yes", "--runs", runs, *flags, skill=skill)


def said(text, fired=True, acts=(), **fields):
    output = Output(
        acts=(*acts, Said(text)), cwd="/workspace", skill_folder="/skills/demo" if fired else None
    )
    return Attempt(output=output, fired=fired, **fields)


def save_runs(with_skill, without=None):
    """Saves runs for the cases of `demo` with no host. Each argument has a list of attempts for each case."""
    skill = find_skill("demo")[0].skill
    suite = own_suite(skill)
    arms = {"with_skill": with_skill} | ({"without_skill": without} if without else {})
    series = [
        Series(task=assignment_for(case, (), ["demo"]).key, arm=arm, attempts=tuple(attempts))
        for arm, by_case in arms.items()
        for case, attempts in zip(suite.cases, by_case, strict=False)
    ]
    runs = SavedRuns(
        installed_hash=Installed(skill, suite.paths).hash,
        host="claude-code",
        host_version="2.1.0",
        ran_at="2026-01-02T03:04:05Z",
        baseline="without_skill" if without else None,
        series=tuple(series),
    )
    return Path(store.save(runs, []))
