"""Tells which fixes need the user's approval, whatever their writer says of them."""

from collections.abc import Iterator

from skillgauge.analysis.sidecar import sidecar
from skillgauge.model.phrases import code, join
from skillgauge.parse.scripts.languages import script_language
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.workflows.improve.edits import changed_files

# Any other field may govern when, by whom or with what rights the skill is invoked, now or in a later host.
_BOOKKEEPING = frozenset(("version", "compatibility", "argument-hint", "tags"))


def changes_to_approve(before: Skill, after: Skill) -> Iterator[str]:
    """Each completes "It changes ..."."""
    old, new = _meanings(before), _meanings(after)
    if fields := [key for key in old | new if old.get(key) != new.get(key) and key not in _BOOKKEEPING]:
        yield join(map(code, fields))
    if _invocation(before) != _invocation(after):
        yield "how Codex invokes it"
    if scripts := [pair[1].relative for pair in changed_files(before, after) if any(map(_is_code, pair))]:
        yield f"code that was not run ({join(scripts)})"


def _meanings(skill: Skill) -> dict[str, object]:
    """Quoting a value, or wrapping it otherwise, does not change what its author meant."""
    return {
        key: field.value if isinstance(field.value, list | dict) else field.text
        for key, field in skill.frontmatter.fields.items()
    }


def _invocation(skill: Skill) -> tuple[object, ...]:
    if not (found := sidecar(skill)):
        return ()
    read = found.read
    tools = [(tool.type, tool.value, tool.command, tool.url) for tool in read.tools]
    prompts = [value.text for value in read.interface if value.key == "default_prompt"]
    return read.guarded, read.products, tools, prompts


def _is_code(file: SkillFile | None) -> bool:
    return bool(file and script_language(file.relative, file.suffix, file.data))
