"""`install`: copy skillgauge's own skill to where the hosts find it."""

from pathlib import Path

from skillgauge.hosts.contract import Environment, HostFacts
from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.changes import content_of
from skillgauge.system.paths import repository_root, show

SKILL = Path(__file__).parents[1] / "data" / "plugin" / "skills" / "skillgauge"


def destination(host: HostFacts, environment: Environment, *, project: bool) -> Path:
    if project:
        return (repository_root(environment.cwd) or environment.cwd) / host.skill_folders[0] / SKILL.name
    return host.personal_skills(environment) / SKILL.name


def plan_install(folder: Path, *, remove: bool = False) -> list[Change]:
    """Only the files that we ship are touched, so anything that the user added stays."""
    if folder.is_symlink():
        raise SkillgaugeError(f"{show(folder)} is a link that something else manages; remove it first")
    changes = []
    # The deepest first, so that each folder is empty by the time its last file goes.
    for file in sorted(filter(Path.is_file, SKILL.rglob("*")), key=lambda file: (-len(file.parts), file)):
        path = folder / file.relative_to(SKILL)
        changes.append(Change(path, content_of(path), None if remove else file.read_bytes()))
    return [change for change in changes if change.before != change.after]
