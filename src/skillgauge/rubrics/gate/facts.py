"""What the gate reads from a skill itself."""

from skillgauge.analysis.code.dependencies import package_for, third_party_imports
from skillgauge.analysis.code.manifests import is_declared
from skillgauge.analysis.code.scan import Act
from skillgauge.analysis.code.specimens import is_specimen
from skillgauge.analysis.code.units import language_of
from skillgauge.analysis.side_effects import side_effects
from skillgauge.analysis.traits.prose import prose_traits
from skillgauge.analysis.traits.scripts import script_traits
from skillgauge.model.gate import SkillType
from skillgauge.parse.scripts.languages import PYTHON
from skillgauge.rubrics.gate.criteria import Trait
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_TEST_FOLDERS = frozenset(("test", "tests", "__tests__", "evals"))


def declared_version(skill: Skill) -> str | None:
    """As it is written, since YAML would make the number 1.1 of `1.10`."""
    if skill.frontmatter.value("version") is not None:
        return skill.frontmatter.text("version") or None
    metadata = skill.frontmatter.value("metadata")
    version = metadata.get("version") if isinstance(metadata, dict) else None
    return None if version is None else str(version).strip() or None


def is_run(skill: Skill, file: SkillFile) -> bool:
    """Rather than a test, a template or an example that SKILL.md does not name."""
    return not is_specimen(file) or file.name in skill.main.content


@once
def scripts_of(skill: Skill) -> list[SkillFile]:
    """Those that are run or, with none, any directly in `scripts/`, by which a registry tells a tool."""

    def is_script(file: SkillFile) -> bool:
        if file.relative.startswith("scripts/"):
            return is_run(skill, file)
        is_to_read = is_specimen(file) or file.relative.startswith(("references/", "assets/"))
        return file.name in skill.main.content and not is_to_read

    code = [file for file in skill.files if language_of(file) and file.name[0] != "."]
    return list(filter(is_script, code)) or [file for file in code if file.relative == f"scripts/{file.name}"]


def skill_type(skill: Skill) -> SkillType:
    return "tool" if scripts_of(skill) else "documentation"


def imported_packages(skill: Skill) -> dict[str, Act]:
    return {_package(act): act for act in reversed(_imports(skill))}


def undeclared_packages(skill: Skill) -> dict[str, Act]:
    missing = (act for act in _imports(skill) if not is_declared(skill, act.effect.subject, act.unit.file))
    return {_package(act): act for act in reversed(list(missing))}


def traits_of(skill: Skill, *, is_portable: bool, has_cases: bool) -> dict[Trait, bool | None]:
    scripts = scripts_of(skill)
    traits: dict[Trait, bool | None] = {
        "a version": declared_version(skill) is not None,
        "tests": has_cases or any(map(_is_test, skill.files)),
        "freedom from packages": not imported_packages(skill),
        "declared packages": not undeclared_packages(skill),
        "portability": is_portable,
        "freedom from side effects": not side_effects(skill),
    }
    traits.update(prose_traits(skill).items())
    traits.update(script_traits(skill, scripts).items() if scripts else ())
    return traits


def _imports(skill: Skill) -> list[Act]:
    return [act for act in third_party_imports(skill) if is_run(skill, act.unit.file)]


def _package(act: Act) -> str:
    return package_for(act.effect.subject) if act.unit.language == PYTHON else act.effect.subject


def _is_test(file: SkillFile) -> bool:
    is_named = file.name.startswith("test_") or ".test." in file.name or "_test." in file.name
    return bool(file.content.strip()) and (
        is_named or not _TEST_FOLDERS.isdisjoint(file.relative.split("/")[:-1])
    )
