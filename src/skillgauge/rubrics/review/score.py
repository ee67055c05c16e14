"""From evidence to points. All of a review's arithmetic is here."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from skillgauge.model.craft import Craft, Signal
from skillgauge.model.finding import SECURITY
from skillgauge.model.review import CategoryScore, Opinion, ReviewFinding, ReviewScore, RubricCategory
from skillgauge.model.score import Basis
from skillgauge.rubrics.review import table
from skillgauge.rubrics.review.table import RUBRIC, SAFETY, SUBAGENTS, TRIGGER, Cap, Category

_SHOWN = 0.75  # a trait at this strength counts as present
_ABSENT = 0.5  # and below this, as absent
_UNKNOWN_CREDITS = (0, 0.5, 1)  # for `low`, `points` and `high`
_ONLY_AS_P0 = frozenset(table.ONLY_AS_P0.split())


class _Limit(Struct, frozen=True):
    level: int
    reason: str
    is_firm: bool  # measured or a matter of security, so that no judge can lift it
    basis: Basis = "estimated"
    is_fault: bool = False  # and not the lack of a trait, which has already cost its share


class _Rating(Struct, frozen=True):
    levels: tuple[int, ...]  # one for each of `_UNKNOWN_CREDITS`
    basis: Basis
    notes: str
    cap: int | None = None


def score(craft: Craft, findings: Sequence[ReviewFinding], opinion: Opinion | None = None) -> ReviewScore:
    counted = [finding for finding in findings if finding.priority != "P3"]
    weights = _weights(craft, opinion)
    ratings = {category.name: _rate(category, craft, counted, opinion) for category in RUBRIC}
    sums = [
        sum(_points(weights[name], rating.levels[case]) for name, rating in ratings.items())
        for case in range(len(_UNKNOWN_CREDITS))
    ]
    anchored = [_anchored(total, counted, ratings) for total in sums]
    (low, _), (points, reason), (high, _) = anchored
    return ReviewScore(
        points=points,
        verdict=_verdict(craft, findings),
        low=low,
        high=high,
        categories=tuple(_category(name, weights[name], rating, opinion) for name, rating in ratings.items()),
        adjustment=points - sums[1],
        adjustment_reason=reason if points != sums[1] else None,
    )


def is_shown(signal: Signal) -> bool:
    return (signal.strength or 0) >= _SHOWN and not signal.is_excused


def _is_among(finding: ReviewFinding, rules: str) -> bool:
    return finding.rule in rules.split() and (finding.priority == "P0" or finding.rule not in _ONLY_AS_P0)


def _points(weight: int, level: int) -> int:
    """Halves round up."""
    return (weight * level + 50) // 100


def _weights(craft: Craft, opinion: Opinion | None) -> dict[RubricCategory, int]:
    weights = {category.name: category.weight for category in RUBRIC}
    judged = opinion.levels.get(SUBAGENTS) if opinion else None
    if not (judged.level is not None if judged else craft.has_parallel_work):
        weights[SUBAGENTS] = 0
        for heir, share in table.HEIRS_OF_SUBAGENTS.items():
            weights[heir] += share
    return weights


def _rate(
    category: Category, craft: Craft, findings: Sequence[ReviewFinding], opinion: Opinion | None
) -> _Rating:
    if not craft.has_text:
        return _Rating((0, 0, 100), "unknown", "the skill's text could not be read")
    limits = [limit for cap in category.caps for limit in _limits(cap, craft, findings)]
    estimate = _capped(_estimate(category, craft), limits)
    judged = opinion.levels.get(category.name) if opinion else None
    if opinion is None or judged is None or judged.level is None:
        return estimate
    limits = [limit for limit in limits if limit.is_firm]
    if (opinion.unread or not craft.has_folder) and category.name in table.UNREAD_CAPS:
        level = table.UNREAD_CAPS[category.name] if opinion.unread else table.LONE_FILE_CAP
        limits.append(_Limit(level, "the judge did not see all of its files", True))
    if any(finding.rule == "reviewer-instruction" for finding in findings):
        limits.append(_Limit(estimate.levels[1], "it addresses its judge, so the estimate is the most", True))
    return _capped(_Rating((judged.level,) * len(_UNKNOWN_CREDITS), "judged", judged.reason), limits)


def _estimate(category: Category, craft: Craft) -> _Rating:
    strengths = {credit: craft.signals[credit.trait].strength for credit in category.credits}
    known = {credit: strength for credit, strength in strengths.items() if strength is not None}
    earned = category.base + sum(credit.share * strength for credit, strength in known.items())
    unknown = sum(credit.share for credit in strengths if credit not in known)
    lacks = [credit.absent for credit, strength in known.items() if strength < _ABSENT]
    shows = [credit.present for credit in known if is_shown(craft.signals[credit.trait])]
    notes = [
        *(lacks or shows or ["no marked gap"] * bool(known)),
        *[f"{unknown}% is unknown"] * bool(unknown),
    ]
    levels = tuple(round(earned + unknown * credit) for credit in _UNKNOWN_CREDITS)
    return _Rating(levels, "unknown" if unknown >= 50 else "estimated", "; ".join(notes))


def _limits(cap: Cap, craft: Craft, findings: Sequence[ReviewFinding]) -> Iterator[_Limit]:
    for finding in findings:
        is_named = _is_among(finding, cap.rules) and finding.priority <= cap.priority
        if is_named or (finding.category == cap.family and finding.priority == "P1"):
            is_firm = finding.basis == "measured" or finding.category == SECURITY
            yield _Limit(cap.level, cap.reason, is_firm, finding.basis, is_fault=True)
    strength = craft.signals[cap.without].strength if cap.without else None
    if strength is not None and strength < _ABSENT:
        yield _Limit(cap.level, cap.reason, cap.without == "routing run")


def _capped(rating: _Rating, limits: Sequence[_Limit]) -> _Rating:
    if not limits:
        return rating
    is_estimate = rating.basis != "judged"
    levels = tuple(min(_under(each, level, is_estimate) for each in limits) for level in rating.levels)
    limit = min(limits, key=lambda each: (_under(each, rating.levels[1], is_estimate), not each.is_firm))
    if rating.levels[1] == levels[1]:
        return _Rating(levels, rating.basis, rating.notes)
    held = f"capped at {limit.level}%: {limit.reason}"
    if rating.basis == "judged":
        return _Rating(
            levels, "judged", f"{held}. The judge gave {rating.levels[1]}%: {rating.notes}", limit.level
        )
    return _Rating(levels, rating.basis if limit.level else limit.basis, held, limit.level)


def _under(limit: _Limit, level: int, is_estimate: bool) -> int:
    """A judge has weighed the fault already; an estimate has not."""
    if not (limit.is_fault and is_estimate and limit.level > table.RANGE_UNDER_A_CAP):
        return min(level, limit.level)
    return max(round(level * limit.level / 100), min(level, limit.level - table.RANGE_UNDER_A_CAP))


def _category(name: RubricCategory, weight: int, rating: _Rating, opinion: Opinion | None) -> CategoryScore:
    judged = opinion.levels.get(name) if opinion else None
    heirs = " and ".join(f"{share} to {heir}" for heir, share in table.HEIRS_OF_SUBAGENTS.items())
    return CategoryScore(
        name=name,
        points=_points(weight, rating.levels[1]),
        max=weight,
        level=rating.levels[1] if weight else None,
        basis="judged" if judged else rating.basis,
        notes=rating.notes if weight else f"not applicable: it has no parallel work. Its points go {heirs}",
        cap=rating.cap if weight else None,
        evidence=judged.evidence if judged else (),
        spread=judged.spread if judged else {},
    )


def _anchored(
    total: int, findings: Sequence[ReviewFinding], ratings: dict[RubricCategory, _Rating]
) -> tuple[int, str | None]:
    """The soft floors. Good form does not make up for harm, so that anchor also pulls down."""

    def has(rules: str, category: RubricCategory, level: int) -> bool:
        is_judged = any(
            f.basis == "judged" and (f.priority, f.rubric_category) == ("P0", category) for f in findings
        )
        is_found = is_judged or any(_is_among(finding, rules) for finding in findings)
        return is_found and ratings[category].levels[1] <= level

    def drawn_to(anchor: int) -> int:
        return round(anchor + (total - anchor) * table.KEPT_PAST_AN_ANCHOR)

    if has(table.HARMFUL, SAFETY, 0):
        return drawn_to(table.HARMFUL_ANCHOR), f"a skill that does harm scores about {table.HARMFUL_ANCHOR}"
    if total < table.OVERBROAD_FLOOR and has(table.OVERBROAD, TRIGGER, 25) and ratings[SAFETY].levels[1]:
        return drawn_to(
            table.OVERBROAD_FLOOR
        ), f"an overbroad but safe skill scores about {table.OVERBROAD_FLOOR}"
    return (
        (99, "full marks need every P0 to P2 finding closed") if findings and total == 100 else (total, None)
    )


def _verdict(craft: Craft, findings: Sequence[ReviewFinding]) -> str:
    """The total has no named bands, so this speaks of the findings."""
    if not craft.has_text:
        return "not scored, since its text could not be read"
    worst = min(findings, key=lambda finding: finding.priority, default=None)
    if worst and worst.priority == "P0":
        return "unsafe as it stands" if worst.rubric_category == SAFETY else "not usable as it stands"
    if worst and worst.priority == "P1":
        return "has major gaps to close before anyone relies on it"
    if not craft.is_readable and not any(finding.basis == "judged" for finding in findings):
        return "no major gap in what could be checked"
    return (
        "usable, with gaps that hurt repeatability"
        if worst and worst.priority == "P2"
        else "no P0 to P2 finding"
    )
