"""The review's page."""

from collections import Counter

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.review import ReviewResult
from skillgauge.reports.audit import wording as audit_wording
from skillgauge.reports.html.page import render
from skillgauge.reports.review import sections


def page(result: ReviewResult) -> str:
    priorities = Counter(finding.priority for skill in result.skills for finding in skill.findings)
    return render(
        "review",
        result=result,
        skills=sorted(result.skills, key=lambda skill: skill.score.points),
        standings={standing.path: standing for standing in result.comparison},
        priorities=priorities,
        priority_options=[(priority, f"With a {priority} finding") for priority in sorted(priorities)],
        titles={host: model.facts.title for host, model in HOSTS.items()},
        sections=sections,
        status=audit_wording.status,
    )
