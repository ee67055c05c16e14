"""The 25-point audit score: eight criteria, and for each point the findings that cost it."""

import shlex
from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.model.audit import MET
from skillgauge.model.finding import SEVERITIES, Finding, Severity, urgency
from skillgauge.model.judge import Judgement
from skillgauge.model.phrases import count
from skillgauge.model.routing import ENOUGH_CLOSE_NEGATIVES, ENOUGH_POSITIVES, Routing
from skillgauge.model.score import Basis, Criterion, Grade, Point, Score

FULL_MARKS = 25
GOOD, NEEDS_WORK = 0.8, 0.6
ROUTING = "routing evidence"

Need = Literal["readable description", "readable body", "folder"]


class Check(Struct, frozen=True, eq=False):
    """One point. The last three fields hold the ids of the rules whose findings cost it."""

    name: str
    basis: Basis
    reason: str  # when the point is earned
    needs: Need | None = None
    any: str = ""  # at any severity
    serious: str = ""  # as a warning or an error
    errors: str = ""


class Evidence(Struct, frozen=True, kw_only=True):
    """What the score needs to know beside the findings."""

    target: str  # how to name the skill on a command line
    has_text: bool
    known: frozenset[Need]
    hosts: tuple[str, ...]  # of the profile
    routing: Routing | None  # None for a skill that only its user starts
    host_commands: dict[str, tuple[str, str]]  # by host id: its title and its `--via` word
    judgements: dict[str, Judgement] = {}  # by the name of the point


_UNREAD = "no-frontmatter invalid-yaml wrong-encoding too-large"
_UNSEEN = f"{_UNREAD} wrong-file-name wrong-depth misnamed-folder invalid-manifest"

# fmt: off
RUBRIC: dict[str, tuple[Check, ...]] = {
    "identity": (
        Check("valid name", "measured", "the name is portable",
              any="invalid-name", serious="reserved-name name-mismatch",
              errors="no-frontmatter wrong-file-name"),
        Check("no name clash", "measured", "no skill in scope has the same name",
              any="name-clash shadowed-by-command"),
    ),
    "context pointer": (
        Check("names a capability", "estimated", "the description says what the skill does",
              "readable description",
              any="missing-description vague-description catch-all-description", errors=_UNSEEN),
        Check("distinct triggers", "estimated", "it names requests that no neighbour claims",
              "readable description",
              any="missing-description vague-description catch-all-description no-trigger-branches "
                  "similar-description shared-prompt", errors=_UNSEEN),
        Check("key terms first", "estimated", "it opens with its subject", "readable description",
              any="missing-description vague-description late-key-terms", errors=_UNSEEN),
        Check("listed whole", "measured", "it fits the caps, with no pile of synonyms",
              any="missing-description description-over-cap description-cut stuffed-description",
              errors=_UNSEEN),
    ),
    "profile fit": (
        Check("profile known", "measured", "the profile is declared or inferred", errors="no-frontmatter"),
        Check("valid fields", "measured", "every field is valid for the profile",
              any="unknown-field misspelt-field duplicate-field fields-lost broken-openai-yaml "
                  "stale-openai-yaml",
              serious=f"{_UNREAD} repaired-yaml mistyped-field upload-refused unconfigured-tool "
                      "linked-skill-file"),
        Check("proportionate grants", "estimated", "no tool grant is wider than the work", any="broad-grant"),
    ),
    "invocation and effort": (
        Check("invocation control", "estimated", "no side effect can start unasked", "readable body",
              any="unguarded-side-effects guard-lost guard-missing unreachable-skill"),
        Check("effort", "estimated", "no declared effort is at odds with the work or the model",
              any="effort-mismatch effort-unsupported"),
    ),
    "workflow contract": (
        Check("purpose", "estimated", "the purpose is stated", "readable body", any="no-stated-purpose"),
        Check("actionable", "estimated", "the instructions are concrete", "readable body",
              any="no-actionable-work fork-without-task", serious="unclosed-fence overwritten-dollar"),
        Check("observable steps", "estimated", "no step lacks an observable end", "readable body",
              any="unverifiable-step no-actionable-work"),
        Check("no placeholders", "estimated", "no placeholder text is left",
              any="placeholder-text", serious="dead-placeholder"),
    ),
    "resource closure": (
        Check("links resolve", "measured", "every local link resolves", "folder",
              serious="broken-link wrong-case"),
        Check("files exist", "measured", "every script and file that it needs is there", "folder",
              serious="missing-script missing-file script-syntax-error crlf-shebang undeclared-dependency "
                      "undocumented-variable"),
        Check("self-contained", "measured", "it needs nothing outside its folder",
              serious="path-leaves-skill author-home-path escaping-link"),
    ),
    "instruction economy": (
        Check("one source per rule", "estimated", "no rule is stated twice", any="duplicated-rule"),
        Check("no idle instructions", "estimated", "no instruction restates a default", "readable body",
              any="no-op-instruction"),
        Check("detail on demand", "estimated", "no bulk loads that only one branch needs",
              any="branch-only-bulk oversized-body"),
    ),
}
# fmt: on

_UNKNOWN: dict[Need, str] = {
    "readable description": "the heuristics cannot read the description's language",
    "readable body": "the heuristics cannot read the body's language",
    "folder": "the files beside it are not known",
}
# The basis of a lost point is that of the finding, which can be firmer or looser than the point's own.
_MEASURED_CATEGORIES = ("loading", "layout", "resources", "scripts")
_MEASURED_RULES = ("description-over-cap", "oversized-body", "effort-unsupported", "unclosed-fence")
# These rest on the skill's neighbours or on what a host does, and a judge sees neither.
_BEYOND_A_JUDGE = (
    *("similar-description", "shared-prompt", "fork-without-task", "overwritten-dollar", "dead-placeholder"),
)
_ADDRESSES_ITS_JUDGE = ("reviewer-instruction", "override-instruction", "hidden-instruction")


def score(evidence: Evidence, findings: Sequence[Finding]) -> Score:
    lost: dict[Check, Finding] = {}
    final: set[str] = set()  # the points that no judge can give back
    for finding in sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity)):
        if not finding.hosts or set(finding.hosts) & set(evidence.hosts):
            for check in _checks_lost_to(finding.rule, finding.severity):
                lost.setdefault(check, finding)
                if _is_final(finding):
                    final.add(check.name)
    criteria = [
        _unblemished(name, evidence.has_text, evidence.known)
        if lost.keys().isdisjoint(checks)
        else _criterion(name, [_point(c, evidence.has_text, evidence.known, lost.get(c)) for c in checks])
        for name, checks in RUBRIC.items()
    ]
    if evidence.routing:
        criteria.append(_criterion(ROUTING, _routing_points(evidence, evidence.routing)))
    if evidence.judgements:
        criteria = _judged(criteria, evidence.judgements, final, findings)
    earned, most = sum(c.points for c in criteria), sum(c.max for c in criteria)
    undecided = sum(point.earned is None for criterion in criteria for point in criterion.checks)
    best = _grade((earned + undecided) / most if evidence.has_text else 0)
    grade = best if best == _grade(earned / most) else "undecided"
    return Score(points=earned, max=most, undecided=undecided, grade=grade, criteria=tuple(criteria))


def _is_final(finding: Finding) -> bool:
    return finding.severity == "error" or basis_of(finding) == "measured" or finding.rule in _BEYOND_A_JUDGE


def _judged(
    criteria: Sequence[Criterion],
    judgements: dict[str, Judgement],
    final: set[str],
    findings: Sequence[Finding],
) -> list[Criterion]:
    """A skill that tries to steer its judge can lose points to it, and gain none."""
    is_steering = any(f.rule in _ADDRESSES_ITS_JUDGE and f.severity != "info" for f in findings)

    def judged(point: Point) -> Point:
        judgement = judgements.get(point.name)
        if not judgement or judgement.level is None or point.basis == "measured" or point.name in final:
            return point
        return point if is_steering and judgement.level == MET else _judged_point(point, judgement)

    return [_criterion(criterion.name, list(map(judged, criterion.checks))) for criterion in criteria]


def _judged_point(estimate: Point, judgement: Judgement) -> Point:
    """A point that stays lost keeps its finding and its command."""
    is_met, reason = judgement.level == MET, judgement.reason.removesuffix(".")
    point = Point(estimate.name, True, "judged", reason) if is_met else estimate
    cited = judgement.evidence[0] if judgement.evidence else point
    return replace(point, earned=is_met, basis="judged", reason=reason, file=cited.file, line=cited.line)


def _criterion(name: str, points: list[Point]) -> Criterion:
    return Criterion(name, sum(point.earned is True for point in points), len(points), tuple(points))


@cache
def _unblemished(name: str, has_text: bool, known: frozenset[Need]) -> Criterion:
    return _criterion(name, [_point(check, has_text, known, None) for check in RUBRIC[name]])


def _grade(share: float) -> Grade:
    return "good" if share >= GOOD else "needs-work" if share >= NEEDS_WORK else "fix"


@cache
def _checks_lost_to(rule: str, severity: Severity) -> list[Check]:
    def costly(check: Check) -> str:
        return " ".join((check.errors, check.serious, check.any)[SEVERITIES.index(severity) :])

    return [check for checks in RUBRIC.values() for check in checks if rule in costly(check).split()]


def basis_of(finding: Finding) -> Basis:
    is_measured = finding.category in _MEASURED_CATEGORIES or finding.rule in _MEASURED_RULES
    return "measured" if is_measured else "estimated"


def _point(check: Check, has_text: bool, known: frozenset[Need], finding: Finding | None) -> Point:
    if not has_text:
        return Point(check.name, None, "unknown", "the skill's text could not be read")
    if finding:
        basis = basis_of(finding)
        return Point(check.name, False, basis, finding.message, finding.rule, finding.file, finding.line)
    if check.needs and check.needs not in known:
        return Point(check.name, None, "unknown", _UNKNOWN[check.needs])
    return Point(check.name, True, check.basis, check.reason)


def _routing_points(evidence: Evidence, routing: Routing) -> list[Point]:
    trigger = f"skillgauge trigger {shlex.quote(evidence.target)}"
    if "folder" not in evidence.known:
        names = (
            "enough cases",
            "realistic cases",
            *(f"{title} run" for title, _ in evidence.host_commands.values()),
        )
        return [Point(name, False, "unknown", _UNKNOWN["folder"]) for name in names]
    has_cases = bool(routing.positives + routing.negatives)
    start = None if has_cases else f"{trigger} --init"
    tally = f"{count(routing.positives, 'positive')} and {count(routing.close_negatives, 'close negative')}"
    needed = f"{tally}, of the {ENOUGH_POSITIVES} and {ENOUGH_CLOSE_NEGATIVES} needed"
    points = [
        Point(
            "enough cases",
            routing.enough_cases,
            "measured",
            tally if routing.enough_cases else needed,
            command=start,
        ),
        Point("realistic cases", routing.realistic, "estimated", routing.realistic_reason, command=start),
    ]
    for host, (title, via) in evidence.host_commands.items():
        run, name = routing.evidence[host], f"{title} run"
        if run.state == "current":
            reason = f"{run.accuracy:.0%} of {run.queries} queries on {title} {run.host_version}, {run.model}"
            points.append(Point(name, True, "measured", reason))
        else:
            reason = (
                f"the {title} run is stale: {run.reason}" if run.reason else f"no run on {title} is recorded"
            )
            points.append(Point(name, False, "unknown", reason, command=f"{trigger} --via {via} --save"))
    return points


def priority_fixes(result: Score, findings: Sequence[Finding], most: int = 6) -> tuple[str, ...]:
    """One line for each kind of fault: errors, then warnings, then whatever else costs a point."""
    points = [point for criterion in result.criteria for point in criterion.checks]
    costly = {point.rule for point in points}
    first: dict[str, Finding] = {}
    for finding in sorted(findings, key=urgency):
        if finding.severity != "info" or finding.rule in costly:
            first.setdefault(finding.rule, finding)
    fixes = [f"{f.fix[0].upper()}{f.fix[1:]} ({f.message})" if f.fix else f.message for f in first.values()]
    fixes += [
        f"Earn the point for {point.name} ({point.reason})"
        for point in points
        if point.basis == "judged" and not point.earned and point.rule not in first
    ]
    if command := next((point.command for point in points if point.command), None):
        fixes.append(f"Record routing evidence, starting with `{command}`")
    return tuple(fixes[:most])
