"""What each finding of an audit means to the gate."""

from msgspec import Struct

from skillgauge.model.finding import SECURITY, Finding
from skillgauge.model.gate import Consequence, Priority
from skillgauge.rubrics.gate.criteria import TOP
from skillgauge.rules.engine import INCOMPLETE_RULES


class Bearing(Struct, frozen=True):
    criterion: str
    cap: int = TOP  # the most that the criterion then scores


_BY_RULE = {
    "placeholder-text": Bearing("completeness", 2),
    "no-actionable-work": Bearing("completeness", 1),
    "no-stated-purpose": Bearing("learnability", 2),
    "author-home-path": Bearing("appropriateness", 2),
    "path-leaves-skill": Bearing("appropriateness", 3),
    "undeclared-dependency": Bearing("appropriateness", 2),
    "oversized-body": Bearing("progressive-disclosure", 2),
    "unreferenced-file": Bearing("discoverability", 3),
    "missing-description": Bearing("trigger-precision", 0),
    "description-cut": Bearing("trigger-precision", 2),
    "vague-description": Bearing("trigger-precision", 1),
    "catch-all-description": Bearing("trigger-precision", 2),
    "leaked-secret": Bearing("credentials", 1),
    "secret-file": Bearing("credentials", 1),
    "credential-leak": Bearing("credentials", 0),
    "exfiltration-instruction": Bearing("credentials", 0),
    "undocumented-variable": Bearing("credentials", 3),
    "shell-injection": Bearing("input-validation", 0),
    "download-execution": Bearing("input-validation", 1),
    "encoded-execution": Bearing("input-validation", 1),
    "unconfirmed-destruction": Bearing("data-safety", 1),
    "unguarded-side-effects": Bearing("data-safety", 2),
    "broad-grant": Bearing("data-safety", 3),
    "not-analysed": Bearing("data-safety"),
    "unanalysed-code": Bearing("data-safety"),
    "opaque-file": Bearing("data-safety"),
}
# For an error. A warning caps one level higher.
_BY_CATEGORY = {
    SECURITY: Bearing("data-safety", 1),
    "scripts": Bearing("correctness", 1),
    "resources": Bearing("correctness", 2),
    "layout": Bearing("correctness", 1),
    "loading": Bearing("correctness", 2),
    "description": Bearing("trigger-precision", 3),
    "economy": Bearing("progressive-disclosure", 3),
    "cases": Bearing("testability"),
}
_OTHERWISE = Bearing("correctness", 3)

# Errors that may concern a file of the user's project, or only one host. A person decides.
_SURVIVABLE = (
    "broken-link",
    "missing-file",
    "missing-script",
    "wrong-case",
    "guard-missing",
    "upload-refused",
)
# Warnings that the skill is not finished, which a score made of other traits would not show.
_UNFINISHED = ("placeholder-text", "no-actionable-work", "vague-description", "catch-all-description")
# Warnings that the skill leans on the author's machine.
_ASSUMPTIONS = ("author-home-path", "path-leaves-skill", "undocumented-variable", "unconfigured-tool")


def bearing_of(finding: Finding) -> Bearing:
    if bearing := _BY_RULE.get(finding.rule):
        return bearing
    bearing = _BY_CATEGORY.get(finding.category, _OTHERWISE)
    return bearing if finding.severity == "error" else Bearing(bearing.criterion, min(bearing.cap + 1, TOP))


def is_assumption(finding: Finding) -> bool:
    return finding.rule in _ASSUMPTIONS


def weight_of(finding: Finding) -> tuple[Priority, Consequence | None]:
    if finding.rule in INCOMPLETE_RULES:
        return "P1", "block"
    if finding.severity == "error":
        return ("P1", "review") if finding.rule in _SURVIVABLE else ("P0", "reject")
    if finding.category == SECURITY or finding.rule in (*_ASSUMPTIONS, *_UNFINISHED):
        return "P1", "review"
    return "P1" if bearing_of(finding).cap <= 2 else "P2", None
