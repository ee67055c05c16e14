"""The result of `doctor`, for a terminal."""

from skillgauge.model.doctor import DoctorResult, Facility
from skillgauge.reports.styled import Page, Piece

_HEADINGS = {"host": "Hosts (--via)", "judge": "Judges (--judge)", "tool": "Other"}


def write_doctor(page: Page, result: DoctorResult) -> None:
    page.line((f"skillgauge {result.version}", "bold"), f" on Python {result.python}")
    page.line(f"Settings: {result.settings or 'the defaults'}")
    for kind, heading in _HEADINGS.items():
        page.gap()
        page.line((heading, "bold"))
        page.noted_table((_row(one) for one in result.facilities if one.kind == kind), indent=2)
    page.gap()
    page.line(("Logins and keys were not tried, since that costs a call.", "dim"))


def _row(facility: Facility) -> list[Piece]:
    answer: Piece = ("yes", "green") if facility.usable else ("no", "yellow")
    return [answer, facility.name, facility.version or "", facility.detail]
