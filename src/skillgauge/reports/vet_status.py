"""The result of `vet --status`, for the terminal and as Markdown."""

from collections.abc import Iterator

from msgspec.structs import replace

from skillgauge.model.phrases import count, join
from skillgauge.model.vet import SkillStatus, VetStatus
from skillgauge.reports import markup
from skillgauge.reports.audit.wording import capability_rows
from skillgauge.reports.styled import Page, Piece, Style

_COLUMNS = ("Skill", "State", "Tier", "Vetted", "Path")
_STYLES: dict[str, Style] = {"current": "green", "changed": "red", "missing": "dim"}


def write_status(page: Page, status: VetStatus) -> None:
    if status.skills:
        rows: Iterator[list[Piece]] = (
            [row[0], (row[1], _STYLES.get(row[1], "yellow")), *row[2:]] for row in map(_row, status.skills)
        )
        page.table([[(title, "bold") for title in _COLUMNS], *rows])
    for sentence in _sentences(status):
        page.gap()
        page.wrapped(sentence)


def render_markdown(status: VetStatus) -> str:
    table = [*markup.table(_COLUMNS, map(_row, status.skills)), ""] if status.skills else []
    sentences = (f"- {markup.escape(sentence)}" for sentence in _sentences(status))
    return "\n".join(("# Vetted skills", "", *table, *sentences)) + "\n"


def _row(skill: SkillStatus) -> tuple[str, ...]:
    return skill.name, skill.state, skill.tier or "-", (skill.vetted_at or "-")[:10], skill.path


def _sentences(status: VetStatus) -> Iterator[str]:
    changed = [skill for skill in status.skills if skill.state == "changed"]
    for skill in changed:
        rows = capability_rows(replace(skill.gained, not_analysed=()))
        gained = "; ".join(f"{label} {values}" for label, values in rows)
        unread = join(dict.fromkeys(item.file for item in skill.gained.not_analysed), most=4)
        if gained or not unread:
            yield f"{skill.name} now also {gained}." if gained else f"{skill.name} gained no capability."
        if unread:
            yield f"{skill.name} now holds what cannot be analysed: {unread}."
    for skill in status.skills:
        if skill.state == "unvetted" and skill.tier:
            when = "no longer" if skill.tier == "trusted" else "now"
            yield f"The publisher of {skill.name} is {when} trusted."
    yield from (f"Unknown: {skill.problem}" for skill in status.skills if skill.problem)
    yield from status.notes
    if due := len(changed) + sum(skill.state == "unvetted" for skill in status.skills):
        yield f"Run `skillgauge vet --all-unvetted`: {count(due, 'skill lacks', 'skills lack')} a verdict."
    elif status.verdict == "passed":
        yield "No vetted skill has changed." if status.skills else "No skill has been vetted."
