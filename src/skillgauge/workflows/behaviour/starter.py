"""The case file that `test --init` writes."""

import json
import os
from pathlib import Path
from string import Template

from skillgauge.analysis.behaviour_cases import own_suite
from skillgauge.analysis.cases import PLACEHOLDER
from skillgauge.analysis.secrets import redact
from skillgauge.model.errors import SkillgaugeError
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.workflows.trigger.files import writable_path

STARTER_FILE = "evals/evals.json"


def write_starter(skill: Skill, path: Path | None = None) -> Path:
    """Never replaces a file."""
    if path is None:
        if existing := next(iter(own_suite(skill).cases), None):
            raise SkillgaugeError(f"the skill already has behaviour cases: add yours beside {existing.file}")
        path = writable_path(skill, STARTER_FILE)
    if path.suffix.lower() != ".json":
        raise SkillgaugeError(f"{path}: the starter file is JSON, so its name must end in .json")
    if os.path.lexists(path):
        raise SkillgaugeError(f"{path} already exists")
    template = Template(Path(__file__).with_name("starter.json").read_text(encoding="utf-8"))
    text = template.substitute(
        name=json.dumps(redact(skill.name), ensure_ascii=False), placeholder=PLACEHOLDER
    )
    write_atomically(path, text.encode("utf-8", "replace"))
    return path
