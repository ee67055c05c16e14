"""The skill that is to be graded: which uses are its own, and which file stands for it."""

import os

from skillgauge.hosts.contract import Environment
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import join
from skillgauge.model.transcript import Invoked, Use
from skillgauge.skills.installed import installed_scope
from skillgauge.skills.locate import locate
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.system.paths import absolute, show

_MOST_NAMED = 30


class Wanted:
    """It need not be installed, if a transcript holds its text, and each host may have its own copy."""

    def __init__(self, argument: str, environment: Environment, *, by_name: bool = False) -> None:
        """`by_name` is for a name from a transcript, which must not be taken as a path."""
        self.environment = environment
        self._context = Context(limits=environment.limits)
        self._error: SkillgaugeError | None = None
        typed = argument.lstrip("/$")
        try:
            spelling = f"${typed}".replace("\0", "") if by_name else argument
            self._skills = [locate(spelling, environment, self._context).skill]
        except SkillgaugeError as error:
            installed = [Skill(source, self._context) for source in installed_scope(environment).sources]
            self._skills = [skill for skill in installed if typed in _names_of(skill)]
            unknown = (
                f"the transcript does not hold the text of {typed}, which is not installed; give its path"
            )
            self._error = (
                error if self._skills else _with_choices(unknown if by_name else str(error), installed)
            )
        self._is_path = any(skill.source.entries is None for skill in self._skills)
        self._plugin = "" if self._is_path else typed.rpartition(":")[0]
        self.name = self._skills[0].name if self._skills else typed
        self._names = {self.name}.union(*map(_names_of, self._skills))

    def is_used_by(self, invoked: Invoked) -> bool:
        plugin = invoked.name.rpartition(":")[0]
        return bool(self._names & invoked.names) and not (plugin and self._plugin and plugin != self._plugin)

    def must_exist(self) -> None:
        if self._error and not self._skills:
            raise self._error

    def the_one(self) -> Skill:
        """Copies with the same text, as one for each host, are one skill."""
        if self._error and len({skill.main.content for skill in self._skills}) != 1:
            raise self._error
        return self._skills[0]

    def skill_for(self, use: Use) -> Skill | None:
        """A name may stand for several files, and the transcript says which one was loaded."""
        if not self._is_path and use.invoked.folder:
            file = absolute(os.path.expanduser(use.invoked.folder.replace("\0", ""))) / "SKILL.md"
            if os.path.isfile(file):
                return Skill(Source(path=file, shown=show(file), boundary=file.parent), self._context)
        if not use.invoked.text:
            self.must_exist()
        return max(self._skills, key=lambda skill: _is_found_by(use.setting.host, skill), default=None)


def _names_of(skill: Skill) -> set[str]:
    return {skill.name, skill.source.name_on_disk, *(reading.name for reading in skill.readings.values())}


def _is_found_by(host: str | None, skill: Skill) -> bool:
    return any(
        entry.reading.host == host and entry.state != "shadowed" for entry in skill.source.entries or ()
    )


def _with_choices(error: str, installed: list[Skill]) -> SkillgaugeError:
    names = sorted({entry.reading.name for skill in installed for entry in skill.source.entries or ()})
    listed = f"Installed: {join(names, most=_MOST_NAMED)}." if names else "No skill is installed here."
    return SkillgaugeError(f"{error}\n{listed}")
