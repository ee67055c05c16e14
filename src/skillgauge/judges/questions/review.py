"""Asks for a skill's ten levels, its findings and its strengths, all in one call."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from msgspec import Struct

from skillgauge.analysis.secrets import redact
from skillgauge.judges.material import Citation, Material
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question, Reply
from skillgauge.model.phrases import code, shorten
from skillgauge.model.review import (
    SEVERITY_OF,
    JudgedLevel,
    Opinion,
    Priority,
    ReviewFinding,
    RubricCategory,
    Strength,
)

_NOT_APPLICABLE, _UNKNOWN = "not applicable", "unknown"
_LEVELS = (*map(str, range(0, 101, 5)), _NOT_APPLICABLE, _UNKNOWN)
_MAY_NOT_APPLY: RubricCategory = "Subagent And Parallel Work Design"
_HIGHEST_BY_ABSENCE = 50
_LONGEST_TEXT = 500
_MOST_FINDINGS = 20


class _Grade(Struct, frozen=True, kw_only=True):
    category: RubricCategory
    evidence: list[Citation] = []
    missing: str | None = None
    reason: str
    level: str


class _Defect(Struct, frozen=True, kw_only=True):
    category: RubricCategory
    evidence: list[Citation] = []
    missing: str | None = None
    summary: str
    impact: str
    improvement: str
    priority: Priority
    changes_direction: bool = False


class _Merit(Struct, frozen=True, kw_only=True):
    category: RubricCategory
    evidence: list[Citation]
    summary: str


class ReviewAnswer(Struct, frozen=True):
    categories: list[_Grade]
    findings: list[_Defect]
    strengths: list[_Merit]


def review_question(
    material: Material, name: str, *, has_folder: bool, run: Material | None = None
) -> Question[ReviewAnswer]:
    """`run` is the account of a transcript in which the skill was used."""
    prompt = render_prompt(__file__, has_folder=has_folder, run=run.sources[0].name if run else None)
    material = material + run if run else material
    check = partial(_problems, material)
    return Question("review", prompt, material, ReviewAnswer, check, name, choices={"level": list(_LEVELS)})


def _problems(material: Material, answer: ReviewAnswer) -> Iterator[str]:
    for category in get_args(RubricCategory):
        if isinstance(problem := _grade_of(category, answer, material), str):
            yield f"{category}: {problem}"
    entries: list[_Defect | _Merit] = [*answer.findings, *answer.strengths]
    for entry in entries:
        if problem := _unfounded(entry, material):
            yield f"{code(entry.summary)}: {problem}"


def _unfounded(entry: _Defect | _Merit, material: Material) -> str:
    rests_on_absence = isinstance(entry, _Defect) and entry.missing
    problems = material.problems(entry.evidence)
    return problems[0] if problems else "" if entry.evidence or rests_on_absence else "it needs a quotation"


def _grade_of(category: RubricCategory, answer: ReviewAnswer, material: Material) -> _Grade | str:
    """The category's grade, or why it is void."""
    grades = [grade for grade in answer.categories if grade.category == category]
    if len(grades) != 1:
        return "it has more than one entry" if grades else "it has no entry"
    (grade,) = grades
    if grade.level not in _LEVELS or (grade.level == _NOT_APPLICABLE and category != _MAY_NOT_APPLY):
        return "its level must be a multiple of 5 from 0 to 100"
    if problems := material.problems(grade.evidence):
        return problems[0]
    if grade.level.isdigit() and not grade.evidence:
        if int(grade.level) > _HIGHEST_BY_ABSENCE:
            return f"a level above {_HIGHEST_BY_ABSENCE} needs a quotation"
        if not (grade.missing and material.is_first_whole):
            return "it needs a quotation" + ", or `missing`" * material.is_first_whole
    return grade


def opinion_from(reply: Reply[ReviewAnswer], material: Material, path: str) -> Opinion:
    """A void entry leaves the others standing. Findings come from the sample whose levels prevailed most."""
    answers = [*reply.answers, *reply.flawed]
    levels, agreement = {}, Counter[int]()
    for category in get_args(RubricCategory):
        graded = {index: _grade_of(category, answer, material) for index, answer in enumerate(answers)}
        grades = {i: g for i, g in graded.items() if isinstance(g, _Grade) and g.level != _UNKNOWN}
        if grades:
            level, levels[category] = _settle(list(grades.values()), material)
            agreement.update(index for index, grade in grades.items() if grade.level == level)
    failure = None
    if len(levels) < len(get_args(RubricCategory)):
        failure = f"the judge gave no usable level ({reply.failure or 'it could not tell'})"
    if not agreement:
        return Opinion(levels={}, unread=material.unread, failure=failure)
    best = answers[agreement.most_common(1)[0][0]]
    defects = [defect for defect in best.findings[:_MOST_FINDINGS] if not _unfounded(defect, material)]
    return Opinion(
        levels=levels,
        findings=tuple(_finding(defect, material, path) for defect in defects),
        strengths=tuple(
            _strength(merit, material) for merit in best.strengths if not _unfounded(merit, material)
        ),
        unread=material.unread,
        failure=failure,
    )


def _settle(grades: Sequence[_Grade], material: Material) -> tuple[str, JudgedLevel]:
    """Never an average: the level with the most distinct verified passages behind it, or else the lowest."""

    def support(level: str) -> tuple[int, int]:
        cited = [citation for grade in grades if grade.level == level for citation in grade.evidence]
        return len({(found.file, found.line) for found in material.quotations(cited)}), -_LEVELS.index(level)

    spread = Counter(grade.level for grade in grades)
    level = max(spread, key=support)
    grade = max((grade for grade in grades if grade.level == level), key=lambda grade: len(grade.evidence))
    return level, JudgedLevel(
        level=int(level) if level.isdigit() else None,
        reason=_text(grade.reason),
        evidence=material.quotations(grade.evidence),
        spread=dict(spread),
    )


def _finding(defect: _Defect, material: Material, path: str) -> ReviewFinding:
    quoted = next(iter(material.quotations(defect.evidence)), None)
    return ReviewFinding(
        priority=defect.priority,
        rubric_category=defect.category,
        rule="judged-finding",
        category="judge",
        severity=SEVERITY_OF[defect.priority],
        basis="judged",
        message=_text(defect.summary),
        file=quoted.file if quoted else path,
        line=quoted.line if quoted else 1,
        impact=_text(defect.impact),
        improvement=_text(defect.improvement),
        excerpt=_text(quoted.text) if quoted else None,
        needs_approval=defect.changes_direction,
    )


def _strength(merit: _Merit, material: Material) -> Strength:
    quoted = material.quotations(merit.evidence)[0]
    return Strength(
        rubric_category=merit.category,
        text=_text(merit.summary),
        file=quoted.file,
        line=quoted.line,
        basis="judged",
    )


def _text(said: str) -> str:
    return shorten(redact(said), _LONGEST_TEXT)
