"""A listing, for the terminal."""

from collections import Counter

from skillgauge.model.listing import ListingEntry, ListingMode, ListingResult, Verification
from skillgauge.model.phrases import count, join
from skillgauge.reports.styled import Page, Piece, Style, fit
from skillgauge.system.width import display_width

_FATES: dict[str, tuple[str, Style]] = {
    "whole": ("", "plain"),
    "capped": ("capped", "yellow"),
    "shortened": ("shortened", "yellow"),
    "name-only": ("name only", "red"),
    "omitted": ("left out", "red"),
}
_BAR = 30


def write_listing(page: Page, result: ListingResult, *, full: bool = False) -> None:
    page.line((f"{result.host_title} {result.observed_on}", "bold"), f", model {result.model}")
    page.line((f"Budget: {result.budget:,} {result.unit}; {result.budget_source}", "dim"))
    modes = [result, result.other_mode] if result.other_mode else [result]
    for mode in modes:
        page.gap()
        if result.other_mode:
            title = "With descriptions" if mode.shows_descriptions else "Names only"
            page.line(
                (title, "bold"), " (what the model gets)" if mode is result else " (if you switch to it)"
            )
        _write_mode(page, mode, result, full)
    if result.not_listed:
        page.gap()
        page.line(("Not in the listing", "bold"))
        page.table(
            ([absent.name, absent.reason, (absent.path, "dim")] for absent in result.not_listed), indent=2
        )
    for note in result.notes:
        page.gap()
        page.wrapped(note)
    if result.verification:
        page.gap()
        _write_verification(page, result.verification, result.host_title)


def _write_verification(page: Page, verified: Verification, title: str) -> None:
    real = f"your {title} {verified.host_version} sent {count(verified.entries, 'entry', 'entries')}"
    model = f"skillgauge's model of {verified.modelled_version}"
    if not verified.differences:
        page.line(("Verified", "green"), f": {real}, as {model} predicts.")
        return
    page.line(("Not as modelled", "red"), f": {real}, which differ from {model}.")
    page.table(([difference.name, difference.detail] for difference in verified.differences), indent=2)


def _write_mode(page: Page, mode: ListingMode, result: ListingResult, full: bool) -> None:
    entries = [*mode.entries, *mode.omitted]
    marks = [_mark(entry, mode) for entry in entries]
    room = page.columns - 12 - max((display_width(text) for text, _ in marks), default=0)
    rows: list[list[Piece]] = [[("cost", "dim"), "", ("entry", "dim")]]
    for entry, mark in zip(entries, marks, strict=True):
        line = entry.line or f"({entry.name})"
        rows.append([f"{entry.cost:,}", mark, line if full else fit(line, max(room, 40))])
    if mode.bundled:
        own = f"({count(len(mode.bundled), 'skill')} bundled with {result.host_title})"
        rows.append([f"{sum(entry.cost for entry in mode.bundled):,}", "", (own, "dim")])
    page.table(rows, indent=2, right=[0])
    page.gap()
    filled = min(round(_BAR * mode.used / max(result.budget, 1)), _BAR)
    losses = Counter(text for text, _ in marks if text)
    outcome = join(f"{number:,} {fate}" for fate, number in losses.items()) or "nothing is cut"
    page.line(
        "  ",
        ("█" * filled, "yellow" if losses else "green"),
        ("░" * (_BAR - filled), "dim"),
        f" {mode.used:,} of {result.budget:,} {result.unit}; {count(len(entries), 'skill')}: {outcome}",
    )
    if (wanted := mode.used + sum(entry.full_cost - entry.cost for entry in entries)) > result.budget:
        page.line(f"  Listing every skill whole would take {wanted:,}.")


def _mark(entry: ListingEntry, mode: ListingMode) -> tuple[str, Style]:
    return _FATES["whole" if entry.fate == "name-only" and not mode.shows_descriptions else entry.fate]
