"""Runs one rule on one skill."""

import tempfile
from pathlib import Path

from skillgauge.rules.registry import load_rule, rule_modules
from skillgauge.skills.profile import declare_profile
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from tests.support.trees import skill_md, write_tree


def rule_named(rule_id):
    return next(load_rule(*module) for module in rule_modules() if module[1] == rule_id.replace("-", "_"))


def open_skill(path, boundary=None, profile=None, **context):
    source = Source(path=Path(path), shown=str(path), boundary=Path(boundary or Path(path).parent))
    return Skill(source, Context(profile=declare_profile(profile) if profile else None, **context))


def make_skill(files=None, *, profile=None, **parts):
    """A skill named `demo` in a new folder. `parts` go to `skill_md`; `files` are relative to the skill."""
    top = Path(tempfile.mkdtemp(dir=Path.cwd()))
    (top / "demo").mkdir()
    write_tree(top / "demo", {"SKILL.md": skill_md(**parts), **(files or {})})
    return open_skill(top / "demo" / "SKILL.md", top, profile)


def hits(rule_id, files=None, **parts):
    return list(rule_named(rule_id).check(make_skill(files, **parts)))
