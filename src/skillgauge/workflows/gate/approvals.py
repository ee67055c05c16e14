"""Administrators' approvals, in a file of the registry's that lies outside every skill."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import Approval, GateResult
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.parse.settings import ON_DISK, Configuration, Files
from skillgauge.parse.versioned import StoredFormat
from skillgauge.rubrics.gate.verdict import concluded
from skillgauge.skills.digest import content_hash
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, repository_root, show
from skillgauge.workflows.writable import why_not_writable


class _ApprovalsFile(Struct, frozen=True):
    schema_version: Literal[1]
    approvals: list[Approval]


_FORMAT = StoredFormat(_ApprovalsFile, "file of approvals", "correct it by hand")


class Approver(Struct, frozen=True):
    name: str
    reason: str


class Approvals:
    """Those of one skill. They are read from the `base` revision, if there is one."""

    def __init__(self, configuration: Configuration, skill: Skill, base: str | None) -> None:
        folder = configuration.folder
        top = folder if configuration.file else repository_root(folder) or folder
        self.path = absolute(top / configuration.settings.gate.approvals)
        self._skill, self._files, self._base = skill, configuration.files, base
        self._is_inside = Path(os.path.realpath(self.path)).is_relative_to(os.path.realpath(skill.root))
        self._recorded = self._of_skill()

    def check_writable(self) -> None:
        if self._is_inside or self.path.is_symlink():
            raise SkillgaugeError(
                f"{show(self.path)} is {'inside the skill' if self._is_inside else 'a link'}, so no approval "
                "can be recorded there; run this from the registry's folder, or set `approvals` under [gate]"
            )
        if obstacle := why_not_writable(self.path):
            raise SkillgaugeError(f"{obstacle}, so no approval can be recorded")
        self._read(ON_DISK)

    def grant(self, result: GateResult, approver: Approver, reports: tuple[str, ...]) -> GateResult:
        """Record an approval if the skill waits only for a person. `reports` are those that they saw."""
        consequences = {finding.consequence for finding in result.findings}
        if "reject" in consequences:
            return _noted(result, "No approval was recorded, since none lifts a rejection.")
        if "block" in consequences or result.content_hash is None:
            return _noted(result, "No approval was recorded, since none makes up for missing evidence.")
        if "review" not in consequences:
            return _noted(result, "No approval was recorded, since the skill needs none.")
        self._record(
            Approval(
                skill=self._skill.root.name,
                content_hash=result.content_hash,
                by=redact(approver.name),
                reason=redact(approver.reason),
                date=result.reviewed_at[:10],
                reports=reports,
            )
        )
        self._recorded = self._of_skill()
        effect = f" It counts once that file is merged into {self._base}." if self._base else ""
        return _noted(result, f"The approval is recorded in {show(self.path)}.{effect}")

    def apply(self, result: GateResult, reports_for: Callable[[GateResult], set[str]]) -> GateResult:
        """An approval holds while the report in EVAL.md is one that was seen, or that we would write now."""
        approval = next((each for each in self._recorded if each.content_hash == result.content_hash), None)
        if approval:
            approved = concluded(replace(result, approval=approval))
            known = {*approval.reports, *reports_for(result), *reports_for(approved)}
            if content_hash(self._skill, reports=known) == approval.content_hash:
                return approved
            return _noted(
                result, f"The approval does not hold: the report in {REVIEW_FILE} was edited since."
            )
        if self._recorded and result.needs_manual_review:
            date = self._recorded[-1].date
            return _noted(result, f"The approval of {date} does not hold: the skill has changed since.")
        return result

    def _of_skill(self) -> list[Approval]:
        """A file that the skill ships approves nothing."""
        every = [] if self._is_inside else self._read(self._files)
        return [approval for approval in every if approval.skill == self._skill.root.name]

    def _record(self, approval: Approval) -> None:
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
        return _FORMAT.decode(files.read(self.path), show(self.path)).approvals


def _noted(result: GateResult, note: str) -> GateResult:
    return replace(result, notes=(*result.notes, note))
