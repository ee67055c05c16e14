"""One place where a skill points at a file."""

from typing import Literal

from msgspec import Struct

from skillgauge.skills.file import Location, SkillFile

Form = Literal["link", "image", "path"]
# What a path starts from: nothing stated, the skill's folder, any folder in it, or its plugin's folder.
Anchor = Literal["relative", "skill", "bundle", "plugin"]
# "listed": named as a part of the skill, with no instruction to use it.
Role = Literal["run", "read", "listed"]
Status = Literal["found", "missing", "wrong-case", "outside"]


class Mention(Struct, frozen=True):
    """Text that has the shape of a path. It may yet be an example, an output or the user's own file."""

    file: SkillFile
    start: int  # of the path, after any anchor
    end: int
    path: str  # decoded, with forward slashes, and with no anchor, query or fragment
    form: Form = "path"
    anchor: Anchor = "relative"

    @property
    def is_bare(self) -> bool:
        """A file name alone in the text, which could as well be one of the user's."""
        return self.form == "path" and self.anchor == "relative" and "/" not in self.path

    @property
    def written(self) -> str:
        return self.file.content[self.start : self.end]

    @property
    def at(self) -> Location:
        return self.file.at(self.start, self.end)


class Resolution(Struct, frozen=True):
    status: Status
    path: str  # from the skill's folder, spelt as on disk where it exists
    respelt: str | None = None  # for "wrong-case": the mention's path with the letter case on disk
    from_above: bool = False  # it is found only by starting from a folder above the skill


class Reference(Struct, frozen=True):
    mention: Mention
    resolution: Resolution
    role: Role | None  # judged only where the file is not simply found

    @property
    def path(self) -> str:
        return self.resolution.path

    @property
    def status(self) -> Status:
        return self.resolution.status
