"""A review as it is stored: skill-review.json, and the parts of EVAL.md."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import yaml
from msgspec.structs import replace

from skillgauge.model.behaviour import Tally
from skillgauge.model.finding import SECURITY
from skillgauge.model.gate import GateFinding, GateResult, Review, ReviewFinding
from skillgauge.model.inert import escape, inert
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.parse.eval_page import EvalPage, Part
from skillgauge.rules.engine import check_skills
from skillgauge.skills.scope import Extras
from skillgauge.skills.skill import Context, Surroundings

if TYPE_CHECKING:
    from jinja2 import Template

_SECTIONS: tuple[Part, ...] = ("checks", "assessment", "results", "fixes", "verdict")
_REVIEWER = "AI-Evaluator"  # what registries call any automated review
_WITHHELD = "not repeated here, since it quotes unsafe text"


def defused(result: GateResult, folder: Path) -> GateResult:
    """Without any passage that a scan of EVAL.md would report, or an agent might act on."""
    texts: list[str] = []

    def collect(text: str) -> str:
        texts.append(text)
        return text

    _with_texts(result, collect)
    unsafe = _unsafe(texts, folder)
    return _with_texts(result, lambda text: _WITHHELD if text in unsafe else inert(text))


def review_of(result: GateResult) -> Review:
    criteria = {criterion.id: criterion for criterion in result.criteria}
    return Review(
        skill_name=result.name,
        skill_version=result.skill_version or "unknown",
        review_status=result.status,
        needs_manual_review=result.needs_manual_review,
        total_score=result.score,
        category_scores={category: score.points for category, score in result.categories.items()},
        findings=tuple(
            ReviewFinding(
                finding.id,
                finding.criterion,
                criteria[finding.criterion].category,
                criteria[finding.criterion].score,
                _placed(finding),
                finding.priority,
                finding.suggestion,
            )
            for finding in result.findings
        ),
        summary=result.summary,
        reviewed_at=result.reviewed_at,
        reviewer=_REVIEWER,
        source_commit=result.commit,
    )


def front_matter_of(review: Review) -> str:
    return yaml.safe_dump(
        msgspec.json.decode(msgspec.json.encode(review)), sort_keys=False, allow_unicode=True, width=1 << 30
    )


def fill_in(page: EvalPage, result: GateResult, marks: Mapping[int, str], *, is_chinese: bool) -> None:
    """`is_chinese` is for a page that has no table of cases to tell its language by."""
    is_chinese = page.is_chinese or (is_chinese and not any(line.case for line in page.lines))
    all_cases = Tally.of_all(result.behaviour.kinds.values())
    parts = _template().make_module(
        {
            "result": result,
            "review": review_of(result),
            "is_judged": any(criterion.basis == "judged" for criterion in result.criteria),
            "is_chinese": is_chinese,
            "all_cases": all_cases,
            "rate": _rate,
        }
    )

    def text(part: Part) -> str:
        return str(getattr(parts, part)()).strip()

    page.set_top(text("title"), text("fields").replace("\n", "  \n"))  # Markdown's line break
    page.set_cases(marks, None if all_cases.total else "zh" if is_chinese else "en")
    for part in _SECTIONS:
        page.set_section(part, text(part))
    page.add_history(result.reviewed_at[:10], result.score, result.status)


def _placed(finding: GateFinding) -> str:
    """Lines of EVAL.md are left out, since writing it moves them."""
    has_line = finding.line > 1 and finding.file != REVIEW_FILE
    place = f"{finding.file}:{finding.line}" if has_line else finding.file
    text = finding.description.rstrip(".")
    return f"{text[:1].upper()}{text[1:]} ({finding.rule}{'' if place == 'SKILL.md' else f', {place}'})."


def _rate(tally: Tally) -> str:
    if tally.undecided == tally.total:
        return "not run" if tally.total else "no cases"
    undecided = f", {tally.undecided} undecided" if tally.undecided else ""
    return f"{tally.passed / tally.total:.0%}{undecided}"


def _with_texts(result: GateResult, change: Callable[[str], str]) -> GateResult:
    """Every text that a skill or a judge had a hand in."""
    automated = result.automated
    return replace(
        result,
        name=change(result.name),
        skill_version=result.skill_version and change(result.skill_version),
        summary=change(result.summary),
        criteria=tuple(replace(row, note=change(row.note)) for row in result.criteria),
        automated=replace(
            automated,
            checks=tuple(replace(check, message=change(check.message)) for check in automated.checks),
            pre_check=tuple(replace(check, message=change(check.message)) for check in automated.pre_check),
        ),
        findings=tuple(
            replace(
                f,
                description=change(f.description),
                suggestion=f.suggestion and change(f.suggestion),
                file=change(f.file),
            )
            for f in result.findings
        ),
    )


def _unsafe(texts: Sequence[str], folder: Path) -> set[str]:
    """The texts are scanned as the paragraphs of an EVAL.md, again until a rule has no more to report."""
    left = list(dict.fromkeys(texts))
    while True:
        trial = Surroundings(Extras(folder, "", ()), Context())
        page = trial.outside_file(folder / REVIEW_FILE)
        page.draft("\n\n".join(map(inert, left)).encode("utf-8", "replace"))
        trial.files.append(page)
        [findings] = check_skills([trial], SECURITY)
        flagged = {(finding.line - 1) // 2 for finding in findings if finding.excerpt}
        if not flagged:
            return set(texts) - set(left)
        left = [text for index, text in enumerate(left) if index not in flagged]


@cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda value: value if hasattr(value, "__html__") else escape(str(value)),
    )
    return environment.from_string(Path(__file__).with_name("page.md.j2").read_text(encoding="utf-8"))
