"""Compliance = (passed + ½ partial) / decided × 100, and at most 50 if the user rejected the output."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from skillgauge.model.comply import Graded, RuleHistory, Tally, Trend
from skillgauge.model.requirement import Requirement

REJECTED_CAP = 50

_STABLE_WITHIN = 5  # points
_TREND_RECORDS = 5
_NEGATIVE = re.compile(
    r"(?i)\b(?:no|not|never|avoid|don[’']?ts?|forbidden|banned|prohibited|anti-?patterns?|mistakes)\b"
    r"|n[’']t\b|[不勿禁别❌🚫]|避免"
)


def rounded(numerator: int, denominator: int) -> int:
    """To the nearest whole number, with halves rounded up."""
    return (2 * numerator + denominator) // (2 * denominator)


def forbidding_heading(rule: Requirement) -> str:
    """Quoted without its "Don't", such a rule would say the opposite."""
    if rule.kind != "prohibition" or _NEGATIVE.search(rule.text):
        return ""
    return next((part for part in reversed(rule.context.split(" > ")) if _NEGATIVE.search(part)), "")


def tally(requirements: Sequence[Graded]) -> Tally:
    verdicts = Counter(requirement.verdict for requirement in requirements)
    decided = len(requirements) - verdicts["UNKNOWN"]
    return Tally(
        compliance=rounded(100 * verdicts["PASS"] + 50 * verdicts["PARTIAL"], decided) if decided else None,
        passed=verdicts["PASS"],
        partial=verdicts["PARTIAL"],
        failed=verdicts["FAIL"],
        unknown=verdicts["UNKNOWN"],
        coverage=rounded(100 * decided, len(requirements)) if decided else 0,
    )


def capped(compliance: int | None, is_rejected: bool) -> int | None:
    return min(compliance, REJECTED_CAP) if is_rejected and compliance is not None else compliance


def trend(compliance: int, comparable: Sequence[int], not_comparable: int) -> Trend:
    """Against the latest of the comparable scores, which come oldest first."""
    earlier = tuple(comparable[-_TREND_RECORDS:])
    if not earlier:
        return Trend(direction=None, earlier=(), not_comparable=not_comparable)
    change = compliance - earlier[-1]
    return Trend(
        direction="stable" if abs(change) < _STABLE_WITHIN else "improving" if change > 0 else "regressing",
        earlier=earlier,
        not_comparable=not_comparable,
    )


def most_broken(rules: Iterable[tuple[object, Graded]]) -> tuple[RuleHistory, ...]:
    """Verdicts come oldest first, each with a key that is the same for one rule in every use."""
    by_rule: dict[object, list[Graded]] = defaultdict(list)
    for key, graded in rules:
        by_rule[key].append(graded)
    histories = []
    for verdicts in by_rule.values():
        if broken := [graded for graded in verdicts if graded.verdict in ("FAIL", "PARTIAL")]:
            counted = tally(verdicts)
            histories.append(
                RuleHistory(
                    text=verdicts[-1].text,
                    line=verdicts[-1].line,
                    failed=counted.failed,
                    partial=counted.partial,
                    decided=len(verdicts) - counted.unknown,
                    evidence=broken[-1].evidence,
                    under=verdicts[-1].under,
                )
            )
    return tuple(sorted(histories, key=lambda rule: (-2 * rule.failed - rule.partial, rule.decided)))
