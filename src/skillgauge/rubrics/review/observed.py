"""What a transcript adds to a review: findings and strengths that were measured."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from skillgauge.analysis.craft import phrases
from skillgauge.analysis.cues import Cue
from skillgauge.model.check import Did, Order, leaves
from skillgauge.model.comply import Graded
from skillgauge.model.phrases import code, count, shorten
from skillgauge.model.review import ReviewFinding, Strength
from skillgauge.model.score import Basis
from skillgauge.model.trace import ObservedUse, Trace
from skillgauge.parse.checks import CheckSyntaxError, parse_check
from skillgauge.rubrics.review.concerns import OBSERVED
from skillgauge.rubrics.review.findings import own_finding
from skillgauge.rubrics.review.table import TRIGGER, WORKFLOW

_CHECKING_COMMAND = Cue(anywhere=r"test\b|tests\b|lint|validat|verif|check|mypy|\btsc\b")
_CHOSEN_BY_THE_MODEL = ("tool", "read")


def observed_findings(trace: Trace, path: str) -> list[ReviewFinding]:
    """One for each rule and line, however many uses show it. It tells of the latest."""
    latest: dict[tuple[str, int, str | None], ReviewFinding] = {}
    times = Counter[tuple[str, int, str | None]]()
    for use in trace.uses:
        found = {(f.rule, f.line, f.excerpt): f for f in _findings(use, path)}
        latest |= found
        times.update(found.keys())
    if len(trace.uses) == 1:
        return list(latest.values())
    return [
        replace(finding, message=f"{finding.message}, in {times[key]} of {count(len(trace.uses), 'use')}")
        for key, finding in latest.items()
    ]


def observed_strengths(trace: Trace, path: str, description_line: int) -> Iterator[Strength]:
    if any(each.use.way in _CHOSEN_BY_THE_MODEL for each in trace.uses):
        text = "The model loaded it in a real run."
        yield Strength(rubric_category=TRIGGER, text=text, file=path, line=description_line, basis="measured")
    decided = [rule for each in trace.uses for rule in each.requirements if rule.verdict != "UNKNOWN"]
    if decided and all(rule.verdict == "PASS" for rule in decided):
        text = f"A real run broke none of the {count(len({rule.text for rule in decided}), 'rule')} checked."
        line = decided[0].line or 1
        yield Strength(rubric_category=WORKFLOW, text=text, file=path, line=line, basis="measured")


def _findings(use: ObservedUse, path: str) -> Iterator[ReviewFinding]:
    for rule in use.requirements:
        if rule.verdict == "FAIL" and rule.line:  # with no line, the rule has left the skill since
            row = f" (row {rule.row} of the transcript)" if rule.row else ""
            under = f' under "{shorten(rule.under, 60)}"' if rule.under else ""
            message = f'the agent broke "{shorten(rule.text, 100)}"{under}: {rule.evidence}{row}'
            yield _finding(_kind_of_breach(rule), message, path, rule.line, rule.text)
    for failed in use.failed_commands:
        if failed.line and not failed.recovered:
            message = f"{code(failed.command)} failed (row {failed.row} of the transcript)"
            yield _finding("script-failed" if failed.script else "command-failed", message, path, failed.line)
    if use.rejection:
        message = f'the user rejected the output: "{shorten(use.rejection, 160)}"'
        yield _finding("output-rejected", message, path, 1, basis="estimated")


def _kind_of_breach(rule: Graded) -> str:
    acts: list[Did] = []
    with suppress(CheckSyntaxError):
        checks = [leaf for leaf in leaves(parse_check(rule.method)) if isinstance(leaf, Did | Order)]
        acts = [check.act if isinstance(check, Order) else check for check in checks]
    if not acts:
        return "format-ignored"
    if rule.kind == "prohibition":
        is_risky = phrases.GUARDRAILS.occurs_in(rule.text) or acts[-1].verb in ("changed", "deleted", "wrote")
        return "guard-ignored" if is_risky else "step-skipped"
    if acts[-1].verb == "read":
        return "reference-skipped"
    is_check = phrases.CHECKS.occurs_in(rule.text) or _CHECKING_COMMAND.occurs_in(acts[-1].target)
    return "check-skipped" if acts[-1].verb == "ran" and is_check else "step-skipped"


def _finding(
    rule: str, message: str, path: str, line: int, excerpt: str | None = None, basis: Basis = "measured"
) -> ReviewFinding:
    return replace(own_finding(rule, OBSERVED[rule], message, path, line, excerpt), basis=basis)
