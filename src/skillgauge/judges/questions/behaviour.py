"""Does one run meet a case's expectations? The judge is not told which arm the run is from."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from skillgauge.judges.grading import Grading, Item, Level
from skillgauge.judges.material import Material, Source
from skillgauge.judges.prompts import render_prompt
from skillgauge.model.behaviour import BehaviourCase
from skillgauge.model.judge import Judgement
from skillgauge.model.output import Called, Ran, Read, Said, Wrote
from skillgauge.model.saved_runs import SKILLS, Attempt

MET = "met"

_LEVELS = (
    Level(
        MET, "the work meets all of it; only an expectation that forbids something can rest on absence", True
    ),
    Level("not met", "the work contradicts it, or lacks some or all of what it asks for", by_absence=True),
)
_BRIEF = ("(task)", "(expectations)", "(a good answer)")
_MOST_BRIEF_BYTES = 40_000
_SEPARATOR = re.compile(r"&&|[;\n]")
_READERS = ("cat", "sed", "head", "ls", "rg", "grep", "nl")
_SHOWN_AS_ACTS = ("skill", "bash", "exec_command", "read", "write", "edit", "apply_patch", "glob", "grep")


def grading_of(case: BehaviourCase, expectations: Sequence[str], run: Attempt) -> Grading:
    """The items are numbered from 1, as the expectations are."""
    work = [Source("(work)", "\n\n".join(_work(run)) or "(The agent said and did nothing.)")]
    work += [Source(file.path, file.text) for file in run.files if file.text]
    numbered = "\n\n".join(f"Expectation {number}: {text}" for number, text in enumerate(expectations, 1))
    brief = zip(_BRIEF, (case.prompt, numbered, case.expected), strict=True)
    material = Material(work) + Material.of_texts(
        {name: text for name, text in brief if text}, _MOST_BRIEF_BYTES
    )
    items = tuple(
        Item(str(number), f"Does the work meet expectation {number}?", _LEVELS)
        for number in range(1, len(expectations) + 1)
    )
    return Grading("behaviour", render_prompt(__file__), material, items, f"case {case.id}")


def on_the_work(judgement: Judgement, grading: Grading) -> Judgement:
    """A pass that quotes only the task or the expectation shows nothing about the work."""
    work = [source for source in grading.material.sources if not source.name.startswith(_BRIEF)]
    found = map(Material(work).find, (quotation.text for quotation in judgement.evidence))
    evidence = tuple(filter(None, found))
    if judgement.level == MET and not evidence and not judgement.missing:
        return replace(judgement, level=None, reason="void: the judge quoted the task, and not the work")
    return replace(judgement, evidence=evidence)


def _work(run: Attempt) -> Iterator[str]:
    """Loading the skill and reading its files are left out, since they would give the arm away."""
    folder = run.output.skill_folder
    for act in run.output.acts:
        if isinstance(act, Said):
            yield f"The agent said:\n{act.text}"
        elif isinstance(act, Ran) and (command := _without_skill(act.command, folder)):
            result = "was refused" if act.refused else "failed" if act.succeeded is False else "ran"
            yield f"This command {result}: {command}"
        elif isinstance(act, Read) and not act.path.startswith(f"{SKILLS}/"):
            yield f"The agent read {act.path}"
        elif isinstance(act, Wrote):
            yield f"The agent {'deleted' if act.deleted else 'wrote'} {act.path}"
        elif isinstance(act, Called) and act.tool.lower() not in _SHOWN_AS_ACTS:
            yield f"The agent called {act.tool}: {act.arguments}"
    for file in run.files:
        shown = "" if file.text is not None else "; its content is not shown"
        yield f"Afterwards the workspace held {file.path} ({file.size:,} bytes{shown})"
    if run.output.partial:
        yield f"(Part of the run is missing: {run.output.partial}.)"


def _without_skill(script: str, folder: str | None) -> str:
    """A script of the skill keeps its own name, since an expectation may ask for it."""
    if not folder or folder not in script:
        return script
    kept = []
    for command in _SEPARATOR.split(script):
        words = command.split()
        if folder not in command or not ("SKILL.md" in command or words[0] in _READERS):
            kept.append(" ".join(word.rpartition(f"{folder}/")[2] for word in words))
    return "; ".join(filter(None, kept))
