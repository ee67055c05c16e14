"""Administrators' approvals, in a file of the registry's that lies outside every skill."""

import os
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import Approval
from skillgauge.parse.settings import ON_DISK, Configuration, Files
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, repository_root, show


class _ApprovalsFile(Struct, frozen=True):
    schema_version: Literal[1]
    approvals: list[Approval]


class Approvals:
    def __init__(self, configuration: Configuration, skill_folder: Path) -> None:
        folder = configuration.folder
        top = folder if configuration.file else repository_root(folder) or folder
        self.path = absolute(top / configuration.settings.gate.approvals)
        self._files = configuration.files
        self._is_inside = Path(os.path.realpath(self.path)).is_relative_to(os.path.realpath(skill_folder))
        self._name = skill_folder.name

    def of_skill(self) -> list[Approval]:
        """A file that the skill ships approves nothing."""
        every = [] if self._is_inside else self._read(self._files)
        return [approval for approval in every if approval.skill == self._name]

    def check_writable(self) -> None:
        if self._is_inside or self.path.is_symlink():
            raise SkillgaugeError(
                f"{show(self.path)} is {'inside the skill' if self._is_inside else 'a link'}, so no approval "
                "can be recorded there; run this from the registry's folder, or set `approvals` under [gate]"
            )
        self._read(ON_DISK)

    def record(self, approval: Approval) -> None:
        """One for another content of the skill stays, since that may be what is merged."""
        key = approval.skill, approval.content_hash
        kept = [old for old in self._read(ON_DISK) if (old.skill, old.content_hash) != key]
        entries = sorted([*kept, approval], key=lambda entry: entry.skill)
        write_atomically(
            self.path, msgspec.json.format(msgspec.json.encode(_ApprovalsFile(1, entries))) + b"\n"
        )

    def _read(self, files: Files) -> list[Approval]:
        if not files.has(self.path):
            return []
        try:
            return msgspec.json.decode(files.read(self.path), type=_ApprovalsFile).approvals
        except (msgspec.DecodeError, RecursionError) as error:
            is_newer = "$.schema_version" in str(error) and "Invalid enum" in str(error)
            cause = "this release reads version 1 only; upgrade skillgauge" if is_newer else str(error)
            raise SkillgaugeError(f"{show(self.path)} is not a usable file of approvals: {cause}") from error
