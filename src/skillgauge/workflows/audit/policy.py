"""What the user's settings make of the findings: shown or not, waived or not, and the verdict."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from skillgauge.model.audit import SkillResult, Verdict
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.finding import SECURITY, Finding, at_least
from skillgauge.model.settings import Settings
from skillgauge.parse.settings import ON_DISK, Files
from skillgauge.parse.share import parse_share
from skillgauge.rubrics.audit import FULL_MARKS
from skillgauge.rules.engine import INCOMPLETE_RULES
from skillgauge.rules.registry import select_rules
from skillgauge.system.paths import relative_to
from skillgauge.workflows.audit.baseline import Baseline

IN_BASELINE = "in the baseline"


class Policy:
    def __init__(
        self, settings: Settings, folder: Path, *, asked_for: Sequence[str] = (), files: Files = ON_DISK
    ) -> None:
        """`asked_for` is `--only`, the one way to keep a security finding out of a report."""
        self._settings = settings
        self._folder = folder
        self._asked_for = select_rules(asked_for) if asked_for else None
        self._only = select_rules(settings.only) if settings.only and not asked_for else None
        self._ignored = select_rules(settings.ignore) - set(asked_for)
        self._waivers = [
            (waived_rules(waiver.rule), self._matcher([waiver.path] if waiver.path else None), waiver)
            for waiver in settings.waivers
        ]
        self._baseline = Baseline(folder / settings.baseline, files) if settings.baseline else None
        self._min_share = required_share(settings.min_score)
        self.excludes = self._matcher(settings.exclude) if settings.exclude else lambda _: False

    def _matcher(self, patterns: Sequence[str] | None) -> Callable[[str], bool]:
        if patterns is None:
            return lambda _: True
        from pathspec import GitIgnoreSpec

        try:
            spec = GitIgnoreSpec.from_lines(pattern.removeprefix("./") for pattern in patterns)
        except ValueError as error:
            raise SkillgaugeError(f"a path pattern in the settings is not valid: {error}") from error
        return lambda shown: spec.match_file(relative_to(shown, self._folder))

    def is_selected(self, rule: str) -> bool:
        chosen = self._asked_for or self._only
        return rule in INCOMPLETE_RULES or (rule not in self._ignored and (chosen is None or rule in chosen))

    def waiver_for(self, rule: str, file: str, skill: str | None) -> str | None:
        """`skill` is the folder's name, since a skill could declare any name to borrow another's waiver."""
        for rules, matches, waiver in self._waivers:
            if rule in rules and waiver.skill in (None, skill) and matches(file):
                return waiver.reason
        return None

    def sort_out(self, findings: Iterable[Finding], skill: str | None) -> tuple[list[Finding], list[Finding]]:
        """The findings that count, and those that are waived."""
        counted, waived = [], []
        for finding in findings:
            if self.is_selected(finding.rule):
                reason = self.waiver_for(finding.rule, finding.file, skill)
                if not reason and self._baseline and self._baseline.take(finding):
                    reason = IN_BASELINE
            elif finding.category == SECURITY and (
                self._asked_for is None or finding.rule in self._asked_for
            ):
                reason = "the rule is switched off"
            else:
                continue
            if reason:
                waived.append(replace(finding, waived=reason))
            else:
                counted.append(finding)
        return counted, waived

    def under_min_score(self, skills: Iterable[SkillResult]) -> list[str]:
        return [skill.path for skill in skills if skill.score.reaches(self._min_share) is False]

    def verdict(self, findings: Sequence[Finding], skills: Sequence[SkillResult]) -> Verdict:
        fail_on = self._settings.fail_on
        is_failed = fail_on != "never" and any(at_least(finding.severity, fail_on) for finding in findings)
        if is_failed or self.under_min_score(skills):
            return "failed"
        is_unread = fail_on != "never" and any(finding.rule in INCOMPLETE_RULES for finding in findings)
        is_undecided = any(skill.score.reaches(self._min_share) is None for skill in skills)
        return "incomplete" if is_unread or is_undecided else "passed"


def waived_rules(name: str) -> set[str]:
    """A waiver may also name one of `review`'s own rules, though only by its id."""
    from skillgauge.rubrics.review.manual import review_rules  # an audit with no waivers never needs it

    return select_rules([name], also=review_rules())


def required_share(min_score: float | str | None) -> float:
    text = str(min_score or 0).strip()
    share = parse_share(text, FULL_MARKS)
    if share is None:
        raise SkillgaugeError(
            f"the minimum score is {text}; give points out of 25, such as 20, or a share, such as 80%"
        )
    return share
