"""What reading a skill shows, with no judge and no host."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.prose import token_estimate
from skillgauge.analysis.traits.prose import body_lines
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import SECURITY, Finding
from skillgauge.model.gate import ChecksResult, CriterionScore, GateFinding
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.parse.eval_page import EvalPage
from skillgauge.rubrics.gate.audited import is_assumption
from skillgauge.rubrics.gate.checks import REGISTRY_HOSTS, run_checks
from skillgauge.rubrics.gate.facts import traits_of
from skillgauge.rubrics.gate.scores import Evidence, estimate
from skillgauge.rubrics.gate.traversal import traversals
from skillgauge.rubrics.gate.triggers import ASSUMPTION, triggers
from skillgauge.rubrics.gate.verdict import from_audit, from_checks
from skillgauge.rules.engine import INCOMPLETE_RULES, check_skills
from skillgauge.skills.digest import is_named, is_own_review
from skillgauge.skills.installed import blank_environment
from skillgauge.skills.profile import declare_profile
from skillgauge.skills.scope import Extras
from skillgauge.skills.skill import Context, Skill, Surroundings
from skillgauge.skills.source import Source
from skillgauge.system.git import GitError, Repository
from skillgauge.workflows.audit.run import Audit

# The registry demands fields that an upload to claude.ai refuses.
_REGISTRY_FIELDS = ("version", "compatibility")
_ABOUT_FIELDS = ("unknown-field", "mistyped-field", "upload-refused")
# When one of these checks fails, its finding says what the audit's rules would.
_SAID_BY_CHECK = {
    "no-skill-file": ("unreadable-skill", "wrong-file-name"),
    "invalid-name": ("invalid-name", "name-mismatch"),
    "invalid-frontmatter": ("invalid-yaml", "repaired-yaml", "no-frontmatter", "missing-description"),
}


class Inspection:
    def __init__(self, source: Source, audit: Audit) -> None:
        self._audit = audit
        context = _with_declared_hosts(source, audit.context(blank_environment(audit.settings.limits)))
        self.whole = Skill(source, context)
        self.skill, reports = _without_reports(self.whole)
        self.folder = self.skill.shown("")
        audited = audit.of_skill(self.skill)
        [in_reports] = check_skills([Surroundings(reports, context)], SECURITY)
        counted, waived = audit.policy.sort_out(in_reports, source.name_on_disk)
        self._waived = [*audited.waived, *waived]
        # Nothing waives a gap in the scan.
        unread = [replace(f, waived=None) for f in self._waived if f.rule in INCOMPLETE_RULES]
        self.audited = list(filter(self._matters, (*audited.findings, *counted, *unread)))

    @property
    def waived(self) -> tuple[Finding, ...]:
        return tuple(f for f in self._waived if self._matters(f) and f.rule not in INCOMPLETE_RULES)

    @property
    def is_dangerous(self) -> bool:
        return any(f.category == SECURITY and f.severity == "error" for f in (*self.audited, *self._waived))

    @cached_property
    def automated(self) -> ChecksResult:
        return run_checks(self.skill, self.audited)

    def findings(self) -> Iterator[GateFinding]:
        own = list(from_checks(self.skill, self.automated))
        said = {rule for finding in own for rule in _SAID_BY_CHECK.get(finding.rule, ())}
        if any(finding.rule == "undeclared-package" for finding in self._triggers):
            said.add("undeclared-dependency")
        yield from own
        yield from (from_audit(finding, self.folder) for finding in self.audited if finding.rule not in said)
        yield from self._triggers
        yield from traversals(self.skill)
        yield from _absent_submodules(self.skill.root)

    def estimates(self, *, has_cases: bool) -> list[CriterionScore]:
        skill = self.skill
        assumes = any(f.rule == ASSUMPTION for f in self._triggers) or any(map(is_assumption, self.audited))
        evidence = Evidence(
            skill_type=self.automated.skill_type,
            has_text=skill.has_text,
            lines=body_lines(skill),
            tokens=token_estimate(skill.body_text),
            traits=traits_of(skill, is_portable=not assumes, has_cases=has_cases) if skill.has_text else {},
            findings=self.audited,
        )
        return estimate(evidence)

    @cached_property
    def _triggers(self) -> list[GateFinding]:
        return list(triggers(self.skill, self._audit.settings.gate.allowed_hosts))

    def _matters(self, finding: Finding) -> bool:
        if finding.rule in _ABOUT_FIELDS and finding.severity != "error":
            fields = filter(None, map(self.skill.frontmatter.fields.get, _REGISTRY_FIELDS))
            at = self.skill.main.at
            if any(at(field.start).line <= finding.line <= at(field.value_end).line for field in fields):
                return False
        return finding.severity != "info"


def _absent_submodules(folder: Path) -> Iterator[GateFinding]:
    """A clone with its submodules has files there that no scan has read."""
    try:
        submodules = Repository.around(folder).submodules()
    except GitError:
        return
    root = Path(os.path.realpath(folder))
    for path in submodules:
        if path.is_relative_to(root) and not any(path.glob("*")):
            yield GateFinding(
                rule="not-analysed",
                priority="P1",
                criterion="data-safety",
                description="this is a git submodule that is not checked out, so it was not scanned",
                suggestion="commit its files into the skill, or check it out",
                file=path.relative_to(root).as_posix(),
                consequence="block",
            )


def _with_declared_hosts(source: Source, context: Context) -> Context:
    """A skill is held to the hosts that its `compatibility` lists, unless the settings name a profile."""
    listed = Skill(source, context).frontmatter.value("compatibility")
    hosts = [host for host in REGISTRY_HOSTS if isinstance(listed, list) and host in listed and host in HOSTS]
    return (
        replace(context, profile=declare_profile("+".join(hosts)))
        if hosts and not context.profile
        else context
    )


def _without_reports(whole: Skill) -> tuple[Skill, Extras]:
    """A review must not count for or against the skill in the next one. Its files are scanned apart."""
    reports = [file for file in whole.files if file.relative == REVIEW_FILE or is_own_review(whole, file)]
    drafts = {
        file.path: "\n".join(EvalPage(file.text).authored()).encode("utf-8", "replace")
        for file in reports
        if file.relative == REVIEW_FILE and file.text and is_named(whole, file)
    }
    skill, dropped = Skill(whole.source, whole.context, drafts), {file.path for file in reports} - set(drafts)
    skill.files[:] = [file for file in skill.files if file.path not in dropped]
    return skill, Extras(whole.root, whole.shown("").rstrip("/"), tuple(file.path for file in reports))
