"""An audit whose estimated points are put to a judge."""

from functools import partial

from msgspec.structs import replace

from skillgauge.judges.grading import Grading, grade
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.audit import audit_grading
from skillgauge.model.audit import AuditResult
from skillgauge.workflows.audit.examine import Examined
from skillgauge.workflows.audit.run import Audit


def judged_audit(audit: Audit, panel: Panel) -> AuditResult:
    """One question for each skill. If one goes unanswered its estimates stand, and the audit cannot pass."""
    result, _ = audit.run_with(audit_grading, revise=partial(_with_judgements, panel))
    use = panel.use
    verdict = "incomplete" if result.verdict == "passed" and not use.is_complete else result.verdict
    return replace(result, judge=use, verdict=verdict)


def _with_judgements(panel: Panel, skills: list[Examined]) -> list[Examined]:
    gradings = {at: skill.extra for at, skill in enumerate(skills) if isinstance(skill.extra, Grading)}
    judged = dict(zip(gradings, grade(panel, list(gradings.values())), strict=True))
    return [
        replace(skill, evidence=replace(skill.evidence, judgements=judged.get(at, {})))
        for at, skill in enumerate(skills)
    ]
