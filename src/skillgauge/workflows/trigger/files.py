"""The files that `trigger` writes into a skill, each only on a flag."""

import json
import os
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from string import Template

import msgspec

from skillgauge.analysis.cases import PLACEHOLDER, own_cases
from skillgauge.analysis.language import sentences
from skillgauge.analysis.routing import (
    EVIDENCE_VERSION,
    description_digest,
    is_from_newer_version,
    saved_runs,
)
from skillgauge.analysis.secrets import redact
from skillgauge.model.case import CaseSet, digest
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import shorten
from skillgauge.model.routing import EVIDENCE_FILE, EvidenceFile, SavedQuery, SavedRun
from skillgauge.model.trigger import TriggerReport
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically

STARTER_FILE = "evals/triggers.yaml"


def write_starter(skill: Skill, path: Path | None = None) -> Path:
    """Never replaces a file. The prompts of the skill's behaviour tests, if any, are carried over."""
    own = own_cases(skill)
    if path is None:
        if existing := next(
            (file.file for file in own.files if file.cases and not file.behaviour_only), None
        ):
            raise SkillgaugeError(f"the skill already has a case file: put your queries in {existing}")
        path = writable_path(skill, STARTER_FILE)
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise SkillgaugeError(f"{path}: the starter file is YAML, so its name must end in .yaml")
    if os.path.lexists(path):
        raise SkillgaugeError(f"{path} already exists")
    opening = next((sentence for _, sentence in sentences(skill.description)), skill.name)
    positives = own.positives or [f"{PLACEHOLDER}{shorten(opening, 200)}"]
    template = Template(files(__package__).joinpath("starter.yaml").read_text(encoding="utf-8"))
    text = template.substitute(
        name=_quoted(skill.name),
        placeholder=PLACEHOLDER,
        positives="\n".join(f"  - {_quoted(query)}" for query in positives),
    )
    write_atomically(path, text.encode("utf-8", "replace"))
    return path


def new_eval_set(skill: Skill, name: str, path: Path | None = None) -> Path:
    """Where generated cases go: `path`, or the file `name` in the skill. It never holds anything yet."""
    path = path or writable_path(skill, name)
    if path.suffix.lower() != ".json":
        raise SkillgaugeError(f"{path}: generated cases are JSON, so the file's name must end in .json")
    if os.path.lexists(path):
        raise SkillgaugeError(f"{path} already exists; name a new file with --cases")
    return path


def _quoted(text: str) -> str:
    return json.dumps(redact(text), ensure_ascii=False)


def earlier_evidence(skill: Skill) -> dict[str, SavedRun]:
    """Raises if evidence could not be saved, which the user should learn before paying for a run."""
    writable_path(skill, EVIDENCE_FILE)
    # Read anew, since a run on another host may have saved its own in the meantime.
    file = Skill(skill.source, skill.context).by_path.get(EVIDENCE_FILE)
    runs = saved_runs(file)
    if isinstance(runs, str):
        advice = "upgrade skillgauge" if file and is_from_newer_version(file) else "delete it to start afresh"
        raise SkillgaugeError(f"{skill.shown(EVIDENCE_FILE)}: {runs}, so it is left as it is; {advice}")
    return runs


def save_evidence(skill: Skill, cases: CaseSet, report: TriggerReport) -> str:
    """Record a complete host run beside those of other hosts. Returns a sentence for the user."""
    summary, own = report.summary, own_cases(skill).cases
    assert summary.accuracy is not None and report.host_version
    is_own = digest(own) == digest(cases.cases)
    run = SavedRun(
        name=skill.name,
        description_sha256=description_digest(skill, report.host),
        cases_sha256=digest(cases.cases),
        cases_in_skill=is_own,
        host_version=report.host_version,
        model=report.model or "none",
        date=datetime.now(UTC).date().isoformat(),
        neighbours=report.neighbours,
        accuracy=summary.accuracy,
        precision=summary.precision,
        recall=summary.recall,
        results=tuple(SavedQuery(r.query, r.should_trigger, r.triggers, r.runs) for r in report.results),
    )
    encoded = msgspec.json.encode(
        EvidenceFile(EVIDENCE_VERSION, dict(sorted((earlier_evidence(skill) | {report.host: run}).items())))
    )
    write_atomically(skill.root / EVIDENCE_FILE, msgspec.json.format(encoded, indent=2) + b"\n")
    saved = f"The evidence is saved in {skill.shown(EVIDENCE_FILE)}."
    return saved if is_own or not own else f"{saved} `audit` will not count it: the skill's own cases differ."


def writable_path(skill: Skill, relative: str) -> Path:
    if not skill.has_folder or not skill.source.editable:
        raise SkillgaugeError(f"{skill.source.shown} has no folder of its own that skillgauge may write in")
    path = skill.root / relative
    if not path.resolve().is_relative_to(skill.root.resolve()):
        raise SkillgaugeError(f"{skill.shown(relative)} leads out of the skill through a link")
    return path
