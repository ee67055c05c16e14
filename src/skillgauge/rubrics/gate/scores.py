"""From traits, findings and judgements to the 25 scores and their totals."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.model.finding import Finding
from skillgauge.model.gate import CategoryScore, CriterionScore, SkillType
from skillgauge.model.judge import Judgement
from skillgauge.model.phrases import count
from skillgauge.model.score import Basis
from skillgauge.rubrics.gate.audited import bearing_of
from skillgauge.rubrics.gate.criteria import BANDS, CATEGORIES, CRITERIA, TOP, Criterion, Standard, Trait

_MOST_LINES = {4: 149, 3: 250, 2: 400}
_CROWDING_TOKENS = 20_000
_ACCEPTABLE = 2
_HARMLESS: tuple[Trait, ...] = ("substance", "freedom from side effects", "read-only scripts")


class Evidence(Struct, frozen=True, kw_only=True):
    skill_type: SkillType
    has_text: bool
    lines: int  # of the body
    tokens: int
    traits: Mapping[Trait, bool | None]
    findings: Sequence[Finding]  # the audit's errors and warnings


def estimate(evidence: Evidence) -> list[CriterionScore]:
    return [_capped(_estimate(criterion, evidence), evidence.findings) for criterion in CRITERIA]


def with_judgement(estimated: CriterionScore, judgement: Judgement | None) -> CriterionScore:
    """A measured score stands, and so does a measured ceiling."""
    if judgement is None or estimated.basis == "measured":
        return estimated
    if judgement.level is None:
        return replace(estimated, note=f"{estimated.note} Not judged: {judgement.reason}")
    level = int(judgement.level)
    if level > estimated.ceiling:
        note = f"The judge gave {level}, over what an error allows. {estimated.note}"
        return replace(estimated, score=estimated.ceiling, basis="measured", note=note)
    return replace(
        estimated,
        score=level,
        ceiling=level,
        basis="judged",
        note=judgement.reason,
        evidence=judgement.evidence,
        spread=judgement.spread,
    )


def total(scores: Sequence[CriterionScore]) -> int:
    return sum(score.score for score in scores)


def by_category(scores: Sequence[CriterionScore]) -> dict[str, CategoryScore]:
    members = {category: [s for s in scores if s.category == category] for category in CATEGORIES}
    return {category: CategoryScore(total(own), TOP * len(own)) for category, own in members.items()}


def band(points: int) -> str:
    return next(name for least, name in BANDS if points >= least)


def _estimate(criterion: Criterion, evidence: Evidence) -> CriterionScore:
    kind = criterion.kind_for(evidence.skill_type)
    basis: Basis = "measured"
    if not evidence.has_text:
        score, note, kind = 0, "There is no SKILL.md with text in it.", "usual"
    elif kind == "exempt":
        score, note = TOP, "The skill has no scripts."
    elif criterion.id == "token-cost":
        score, note = _token_cost(evidence)
    else:
        score, basis, note = _from_traits(criterion.standard_for(evidence.skill_type), evidence.traits)
    return CriterionScore(
        number=criterion.number,
        id=criterion.id,
        label=criterion.label,
        category=criterion.category,
        score=score,
        ceiling=score if basis == "measured" else TOP,
        basis=basis,
        note=note,
        standard=kind,
    )


def _token_cost(evidence: Evidence) -> tuple[int, str]:
    level = next((level for level, most in _MOST_LINES.items() if evidence.lines <= most), 1)
    note = f"The body has {count(evidence.lines, 'line')}, about {count(evidence.tokens, 'token')}."
    return 0 if evidence.tokens > _CROWDING_TOKENS else level, note


def _from_traits(standard: Standard, traits: Mapping[Trait, bool | None]) -> tuple[int, Basis, str]:
    """A trait that could not be read earns nothing, and makes the basis unknown if it could have."""
    considered = dict.fromkeys((*standard.traits, *standard.for_top))
    found, lacking, unread = ([t for t in considered if traits[t] is state] for state in (True, False, None))
    most = 1 if standard.essential in lacking else TOP if set(standard.for_top) <= set(found) else TOP - 1
    score = min(standard.start + sum(trait in found for trait in standard.traits), most)
    groups = {"Has": found} if score == TOP else {"Has": found, "Lacks": lacking, "Not readable": unread}
    note = " ".join(f"{label}: {', '.join(names)}." for label, names in groups.items() if names)
    if score < _ACCEPTABLE and _has_little_at_stake(traits):
        score, note = _ACCEPTABLE, f"{note} That is acceptable in a skill that changes nothing."
    return score, "unknown" if unread and score < TOP else "estimated", note


def _has_little_at_stake(traits: Mapping[Trait, bool | None]) -> bool:
    """The judge, too, is told to hold a skill to the size of its job."""
    return all(traits.get(trait, True) for trait in _HARMLESS)


def _capped(score: CriterionScore, findings: Sequence[Finding]) -> CriterionScore:
    """An error is a measured ceiling. A warning lowers only the estimate."""
    bearings = [(bearing_of(finding), finding) for finding in findings]
    caps = [(bearing.cap, finding) for bearing, finding in bearings if bearing.criterion == score.id]
    ceiling = min([score.ceiling, *(cap for cap, finding in caps if finding.severity == "error")])
    cap, finding = min(caps, key=lambda pair: pair[0], default=(TOP, None))
    if finding is None or cap == TOP or cap > score.score:
        return replace(score, ceiling=ceiling, note=score.note or "The audit has no finding against it.")
    basis = "measured" if cap == ceiling else score.basis
    return replace(score, score=cap, ceiling=ceiling, basis=basis, note=f"Held to {cap} by `{finding.rule}`.")
