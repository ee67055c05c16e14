"""Code that the scan could not follow."""

from collections.abc import Iterator

from skillgauge.analysis.code.scan import scan_code
from skillgauge.analysis.code.units import Unit
from skillgauge.model.phrases import count
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill


def unread_code(skill: Skill, *, past_limit: bool) -> Iterator[Hit]:
    by_problem: dict[str, list[Unit]] = {}
    for unread in scan_code(skill).unread:
        if unread.is_past_limit == past_limit:
            by_problem.setdefault(unread.problem, []).append(unread.unit)
    for problem, (first, *others) in by_problem.items():
        also = f"; the same goes for {count(len(others), 'other')}" if others else ""
        yield Hit(
            f"the scan cannot vouch for this code: it {problem}{also}",
            first.file.whole() if first.origin == "script" else first.locate(0, 0),
            fix="read it before you trust the skill",
        )
