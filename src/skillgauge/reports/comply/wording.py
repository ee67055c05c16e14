"""What the text and Markdown reports both say, as plain sentences."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from skillgauge.model.comply import ComplianceReport, ComplianceSummary, Graded, RuleHistory, Trend, UseSeen
from skillgauge.model.phrases import count, shorten
from skillgauge.model.requirement import Requirement
from skillgauge.model.transcript import Way
from skillgauge.reports.judge import describe_judge, describe_spread
from skillgauge.rubrics.comply import REJECTED_CAP, forbidding_heading, tally
from skillgauge.system.paths import show

GROUPS = (("deterministic", "Deterministic Checks"), ("judgment", "Judgment Checks"))
WAYS: dict[Way, str] = {
    "tool": "Skill tool",
    "slash": "/name",
    "mention": "$name",
    "fork": "fork",
    "read": "file read",
    "earlier": "invoked earlier",
}
UNTESTABLE = (
    "The skill's text has no instruction that can be verified. To make it evaluable, write rules that an "
    "output can meet or miss: name the sections it must have, the commands to run or never to run, the files "
    "to write or leave alone, and any limit on length."
)

_AREAS = {
    "imperative": "general rules",
    "format": "output format",
    "step": "process steps",
    "condition": "conditional rules",
    "prohibition": "prohibitions",
}
# The worst first.
_IMPACTS = {
    "prohibition": "The agent did what the skill forbids.",
    "step": "A step of the skill's process was left out, so what rests on it is not assured.",
    "condition": "The case that the skill provides for arose, and was not handled as it says.",
    "format": "Whoever reads or parses the output does not get the shape that the skill promises.",
    "imperative": "The output lacks something that the skill's author asked for.",
}


def one_line(text: str) -> str:
    return " ".join(text.split())


def rule_text(rule: Graded | RuleHistory | Requirement) -> str:
    under = forbidding_heading(rule) if isinstance(rule, Requirement) else rule.under
    return one_line(f"[{shorten(under, 60)}] {rule.text}" if under else rule.text)


def not_used(name: str) -> str:
    if not name:
        return "No skill was used in this session. --list shows the uses in this project's other transcripts."
    return (
        f"No output found for the {name} skill in this session. Run /{name} first, then "
        f"`skillgauge comply {name}` to evaluate it. --list shows its uses in other sessions."
    )


def headline(report: ComplianceReport) -> tuple[str, str]:
    """The score, and the counts behind it."""
    if report.compliance is None:
        return "Compliance: no score", "(no requirement could be decided)"
    decided = report.total_requirements - report.unknown
    counts = f"{report.passed}/{decided} passed, {report.partial} partial, {report.failed} failed"
    return f"Compliance: {report.compliance}%", f"({counts})"


def coverage(report: ComplianceReport) -> str:
    decided = report.total_requirements - report.unknown
    rest = f"; the {report.unknown} UNKNOWN do not count" if report.unknown > 1 else ""
    rest = "; the one UNKNOWN does not count" if report.unknown == 1 else rest
    total = count(report.total_requirements, "requirement")
    return f"Coverage: {report.coverage}% ({decided} of {total} decided{rest})"


def cap(report: ComplianceReport) -> str:
    uncapped = f" The checks alone give {report.uncapped_compliance}%." if report.uncapped_compliance else ""
    doubt = (
        " If this was no rejection, add --not-rejected."
        if report.user_invalidation_basis != "measured"
        else ""
    )
    return f"The score is capped at {REJECTED_CAP}%.{uncapped}{doubt}"


def group_title(title: str, requirements: Sequence[Graded]) -> str:
    counted = tally(requirements)
    unknown = f", {counted.unknown} unknown" if counted.unknown else ""
    return f"{title} ({counted.passed}/{len(requirements) - counted.unknown}{unknown})"


def evidence(graded: Graded) -> str:
    parts = [graded.evidence, *(f"“{shorten(quoted.text, 200)}”" for quoted in graded.quotations)]
    parts += [f"(transcript line {graded.row})"] if graded.row else []
    parts += ["(the judge chose this check)"] if graded.origin == "judge" else []
    parts += [f"(samples: {describe_spread(graded.spread)})"] if graded.spread else []
    return " ".join([*parts, "(the rule is underspecified)"] if graded.underspecified else parts)


def missed(report: ComplianceReport) -> list[Graded]:
    return [graded for graded in report.requirements if graded.verdict in ("FAIL", "PARTIAL")]


def detail(graded: Graded) -> list[tuple[str, str]]:
    expected = graded.method if graded.basis == "measured" else rule_text(graded)
    return [("Expected", expected), ("Found", evidence(graded)), ("Impact", _IMPACTS[graded.kind])]


def summary(report: ComplianceReport) -> list[tuple[str, str]]:
    areas = {area: tally([g for g in report.requirements if g.kind == kind]) for kind, area in _AREAS.items()}
    ranked = sorted(
        (counted.compliance, counted.passed - counted.failed, f"{area} ({counted.passed}/{decided} passed)")
        for area, counted in areas.items()
        if counted.compliance is not None and (decided := counted.passed + counted.partial + counted.failed)
    )
    if not ranked:
        return []
    return [
        ("Strongest compliance", ranked[-1][2] if ranked[-1][0] else "none; no requirement was met"),
        ("Weakest compliance", ranked[0][2] if missed(report) else "none; every decided requirement was met"),
        ("Top fix", _top_fix(report)),
    ]


def _top_fix(report: ComplianceReport) -> str:
    if report.user_invalidated:
        return "Answer the user's complaint above, which outweighs every check."
    worst = min(
        missed(report), key=lambda g: (g.verdict != "FAIL", list(_IMPACTS).index(g.kind)), default=None
    )
    if worst:
        return f'Get the agent to follow {worst.id}{place(worst.line)}: "{shorten(rule_text(worst), 120)}"'
    return (
        "Get the UNKNOWN requirements decided, with a judge or with pins."
        if report.unknown
        else "none needed"
    )


def place(line: int | None) -> str:
    return f" (line {line})" if line else ""


def _source(seen: UseSeen) -> str:
    host = " ".join(filter(None, (seen.host, seen.host_version)))
    where = [f"turn {seen.turn}", f"line {seen.row}", WAYS[seen.way]] if seen.way else []
    return ", ".join(filter(None, (show(Path(seen.transcript)), *where, host, seen.model)))


def when(seen: UseSeen) -> str:
    return (seen.time or "-")[:16].replace("T", " ")


def notes(report: ComplianceReport) -> Iterator[str]:
    if report.partial_output:
        yield (
            f"Only partial output was available: {report.partial_output}. "
            "What could not be checked is UNKNOWN, and does not count."
        )
    yield from report.notes
    if report.judge:
        yield from describe_judge(report.judge)
    elif any(graded.verdict == "UNKNOWN" and graded.type == "judgment" for graded in report.requirements):
        yield "Judgment rules need a model: add --judge claude, --judge codex or --judge files:DIR."
    if report.trend and report.compliance is not None:
        yield _trend(report.trend, report.compliance)
    if report.use:
        yield f"Output: {_source(report.use)}"
    if report.record:
        yield f"Record: {report.record}"


def _trend(trend: Trend, compliance: int) -> str:
    others = f"{count(trend.not_comparable, 'earlier record is', 'earlier records are')} not comparable"
    if trend.direction is None:
        return f"Trend: none; {others}."
    scores = " → ".join(f"{score}%" for score in (*trend.earlier, compliance))
    return f"Trend: {trend.direction} ({scores}){f'; {others}' if trend.not_comparable else ''}."


def overall(result: ComplianceSummary) -> str:
    searched = count(result.transcripts, "transcript")
    if not result.uses:
        return f"No output found for the {result.skill} skill in {searched}. Run /{result.skill} first."
    score = "no score" if result.compliance is None else f"{result.compliance}% on average"
    rejected = sum(use.user_invalidated for use in result.uses)
    by_user = f" The user rejected {rejected}." if rejected else ""
    uses = count(len(result.uses), "use")
    return f"Compliance: {score} over {uses} in {searched}. Coverage: {result.coverage}%.{by_user}"


def use_row(report: ComplianceReport) -> list[str]:
    flags = {
        "rejected": report.user_invalidated,
        "partial": report.partial_output,
        "older text": report.skill_changed,
    }
    return [
        when(report.use) if report.use else "-",
        "-" if report.compliance is None else f"{report.compliance}%",
        f"{report.coverage}%",
        ", ".join(flag for flag, is_set in flags.items() if is_set),
        f"{show(Path(report.use.transcript))}:{report.use.row}" if report.use else "",
    ]
