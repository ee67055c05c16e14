"""The result of `vet`, for the terminal and as Markdown."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from skillgauge.model.finding import SECURITY, Finding
from skillgauge.model.phrases import count, join, shorten
from skillgauge.model.trigger import Summary
from skillgauge.model.vet import Origin, Registration, VetReport, Vetting
from skillgauge.reports import markup
from skillgauge.reports.audit.wording import capability_rows
from skillgauge.reports.excerpts import place, write_finding, write_one_line
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.optimize import (
    describe_evidence,
    describe_rate,
    optimization_markdown,
    write_optimization,
)
from skillgauge.reports.styled import Page, Piece, Style

_STYLES: dict[str, Style] = {"trusted": "green", "verified": "green", "vetted": "green", "rejected": "red"}
_REGISTRATIONS: dict[Registration, str] = {
    "added": "registered in {}",
    "updated": "updated in {}",
    "unchanged": "registered already in {}",
    "removed": "withdrawn from {}",
    "none": "not registered",
}
_COLUMNS = ("Skill", "Tier", "Accuracy", "Source", "Entry")
_LABEL_WIDTH = 14
_MOST_IN_FULL = 5
_MISFIRES = (
    "Its trigger accuracy is low, so it may fire on unrelated requests or miss its own. "
    "Improve its description, or narrow its scope."
)


def write_vet(page: Page, report: VetReport, *, verbose: bool = False) -> None:
    is_one = len(report.skills) == 1 and not report.skipped
    shows_all = verbose or len(report.skills) <= _MOST_IN_FULL
    in_full = [vetting for vetting in report.skills if shows_all or _needs_attention(vetting)]
    for vetting in in_full:
        _write_skill(page, vetting, verbose)
    if report.skills and not is_one:
        page.gap()
        rows: Iterator[list[Piece]] = (
            [row[0], (row[1], _STYLES.get(row[1], "plain")), *row[2:]] for row in map(_row, report.skills)
        )
        page.table([[(title, "bold") for title in _COLUMNS], *rows])
    for sentence in _closing(report, with_totals=not is_one):
        page.gap()
        page.wrapped(sentence)
    if len(in_full) < len(report.skills):
        page.wrapped("Only those that need attention are shown in full. For another, vet it by name.")


def _needs_attention(vetting: Vetting) -> bool:
    findings = (*vetting.findings, *vetting.waived)
    return bool(
        vetting.tier == "rejected"
        or vetting.stopped
        or (vetting.tier == "provisional" and vetting.measurement)
        or vetting.optimization
        or vetting.origin.has_lapsed
        or any(capability_rows(vetting.gained))
        or any(finding.category == SECURITY and finding.severity != "info" for finding in findings)
    )


def _write_skill(page: Page, vetting: Vetting, verbose: bool) -> None:
    page.gap()
    page.line((vetting.name, "bold"), ": ", (_tier(vetting), _STYLES.get(_tier(vetting), "yellow")))
    for label, text in _facts(vetting):
        _write_labelled(page, label, text)
    if verbose:
        for pattern in vetting.prompt_triggers.intent_patterns:
            page.line("  ", ("Pattern".ljust(_LABEL_WIDTH), "dim"), pattern)
    for label, query in _queries(vetting, with_passes=verbose):
        _write_labelled(page, label, query)
    errors = [finding for finding in vetting.findings if finding.severity == "error"]
    for finding in errors:
        write_finding(page, finding)
    page.gap()
    for finding in _shown_findings(vetting, verbose):
        if finding not in errors:
            write_one_line(page, finding)
    if vetting.optimization:
        write_optimization(page, vetting.optimization)
    page.gap()
    for sentence in _notes(vetting):
        page.wrapped(sentence, indent=2)


def _write_labelled(page: Page, label: str, text: str) -> None:
    room = max(page.columns - _LABEL_WIDTH - 2, 40)
    for number, line in enumerate(textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False)):
        page.line("  ", (("" if number else label).ljust(_LABEL_WIDTH), "dim"), line)


def render_markdown(report: VetReport) -> str:
    lines = ["# Vetting", ""]
    if report.skills:
        lines += [*markup.table(_COLUMNS, map(_row, report.skills)), ""]
    lines += [*(markup.escape(sentence) + "\n" for sentence in _closing(report, with_totals=True))]
    for vetting in report.skills:
        lines += [f"## {markup.escape(vetting.name)}: {_tier(vetting)}", ""]
        lines += (
            f"- **{label}**: {markup.escape(text)}" if label else f"  - {markup.escape(text)}"
            for label, text in (*_facts(vetting), *_queries(vetting, with_passes=False))
        )
        lines.append("")
        if findings := _shown_findings(vetting, verbose=False):
            rows = (
                (f"{'waived ' if f.waived else ''}{f.severity}", f.rule, place(f), f.message)
                for f in findings
            )
            lines += [*markup.table(("Severity", "Rule", "Where", "Finding"), rows), ""]
        lines += optimization_markdown(vetting.optimization) if vetting.optimization else []
        lines += (markup.escape(sentence) + "\n" for sentence in _notes(vetting))
    return "\n".join(lines).rstrip() + "\n"


def _tier(vetting: Vetting) -> str:
    if vetting.tier is None:
        return "no verdict" if vetting.stopped else "internal"
    return "provisional, unmeasured" if _is_unmeasured(vetting) else vetting.tier


def _is_unmeasured(vetting: Vetting) -> bool:
    return vetting.tier == "provisional" and vetting.measurement is None


def _row(vetting: Vetting) -> tuple[str, str, str, str, str]:
    accuracy = describe_rate(vetting.measurement.summary.accuracy) if vetting.measurement else "-"
    entry = "not registered" if vetting.registration == "none" else vetting.registration
    return vetting.name, _tier(vetting), accuracy, shorten(vetting.origin.repo or "-", 40), entry


def _facts(vetting: Vetting) -> Iterator[tuple[str, str]]:
    yield "Why", vetting.reason
    if vetting.stopped and vetting.stopped != vetting.reason:
        yield "Unfinished", vetting.stopped
    yield "Path", vetting.path
    if vetting.content_hash is None:
        return
    yield "Source", _source(vetting.origin)
    abilities = [f"{label} {values}" for label, values in capability_rows(vetting.capabilities)]
    for position, ability in enumerate(abilities or ["no command, host or file access was found in it"]):
        yield "" if position else "Can do", ability
    if gained := [f"{label} {values}" for label, values in capability_rows(vetting.gained)]:
        yield "Gained", "; ".join(gained)
    yield from _scores(vetting)
    yield "Status", _REGISTRATIONS[vetting.registration].format(vetting.registry)


def _scores(vetting: Vetting) -> Iterator[tuple[str, str]]:
    if measured := vetting.measurement:
        how = describe_evidence(measured.evidence, measured.host)
        manner = ", invoked by name" if measured.invocation == "explicit" else ""
        yield "Accuracy", _rates(measured.summary, with_interval=True)
        yield "", f"{how}{manner}{f' with {measured.model}' if measured.model else ''}, {measured.date[:10]}"
        yield "Optimisation", count(measured.all_rounds, "round") if measured.all_rounds else "skipped"
    if vetting.estimate:
        yield "Estimate", f"{_rates(vetting.estimate)}, from wording alone"
    triggers = vetting.prompt_triggers
    if triggers.keywords or triggers.intent_patterns:
        yield (
            "Keywords",
            f"{', '.join(triggers.keywords) or 'none'}; {count(len(triggers.intent_patterns), 'pattern')}",
        )
    if vetting.prompt_trigger_scores:
        yield "", f"these alone score {_rates(vetting.prompt_trigger_scores)}"


def _rates(summary: Summary, *, with_interval: bool = False) -> str:
    accuracy = describe_rate(summary.accuracy, summary.accuracy_interval if with_interval else None)
    others = f"precision {describe_rate(summary.precision)}, recall {describe_rate(summary.recall)}"
    return f"{accuracy} on {count(summary.total, 'query', 'queries')}; {others}"


def _source(origin: Origin) -> str:
    return {
        "global-lock": f"{origin.repo}, from your global lock file",
        "project-lock": f"{origin.repo}, says the project's lock file, which earns no trust",
        "claim": f"{origin.repo}, says the skill itself, which earns no trust",
        "given": f"{origin.repo}{f' at {origin.commit[:12]}' if origin.commit else ''}, not installed",
        "none": "unknown: no lock file has an entry for this folder",
    }[origin.basis]


def _queries(vetting: Vetting, *, with_passes: bool) -> Iterator[tuple[str, str]]:
    for result in vetting.measurement.results if vetting.measurement else ():
        if with_passes or not result.passed:
            label = "Right" if result.passed else "Missed" if result.should_trigger else "False fire"
            taker = f" (went to {result.taken_by})" if result.taken_by else ""
            yield label, shorten(result.query, 160) + taker


def _shown_findings(vetting: Vetting, verbose: bool) -> list[Finding]:
    counted = [f for f in vetting.findings if verbose or f.severity != "info" or f.category == SECURITY]
    return counted + [finding for finding in vetting.waived if verbose or finding.category == SECURITY]


def _notes(vetting: Vetting) -> Iterator[str]:
    if vetting.tier == "provisional" and vetting.measurement:
        yield _MISFIRES
    if vetting.tier == "rejected" and any(finding.severity == "error" for finding in vetting.findings):
        yield "To accept an error that you have checked, waive it in your own skillgauge.toml and vet again."
    yield from dict.fromkeys((*vetting.notes, *(vetting.optimization.notes if vetting.optimization else ())))


def _closing(report: VetReport, *, with_totals: bool) -> Iterator[str]:
    if with_totals:
        tiers = Counter(_tier(vetting).partition(",")[0] for vetting in report.skills)
        tally = join((f"{number:,} {tier}" for tier, number in tiers.items()), most=7)
        vetted = f"{count(len(report.skills), 'skill')}: {tally}." if tiers else "Nothing is unvetted."
        yield vetted + (f" {len(report.skipped):,} registered already." if report.skipped else "")
        if report.judge is None and any(map(_is_unmeasured, report.skills)):
            yield "To measure how they fire, add --judge."
    yield from report.notes
    if report.judge and report.judge.questions:
        yield " ".join(describe_judge(report.judge))
    if report.calls:
        yield f"{count(report.calls, 'paid call')} made."
