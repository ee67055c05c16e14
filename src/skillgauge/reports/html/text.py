"""The templates' filters. Whatever they return as markup, they have escaped."""

import re

from markupsafe import Markup, escape

from skillgauge.model.finding import Finding
from skillgauge.model.inert import inert

_CODE_SPAN = re.compile(r"(?<!`)`([^`\n]+)`(?!`)")


def visible(html: str) -> str:
    """Replaces each character that hides or reorders text. It is given whole pages, so no field is missed."""
    return "\n".join(map(inert, str(html).replace("\r\n", "\n").split("\n")))


def prose(message: str) -> Markup:
    """Our messages put code between backticks."""
    return Markup(_CODE_SPAN.sub(r"<code>\1</code>", str(escape(message))))


def sentence(clause: str) -> str:
    """For our own wording only: a skill's name keeps its case."""
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith(".") else ".")


def marked(finding: Finding) -> Markup:
    """The finding's source line, with the part that it is about highlighted."""
    line = finding.excerpt or ""
    start, end = (max(column - finding.excerpt_column, 0) for column in (finding.column, finding.end_column))
    lead = "…" if finding.excerpt_column > 1 else ""
    if not line[start:end]:
        return escape(lead + line)
    return Markup("{}<mark>{}</mark>{}").format(lead + line[:start], line[start:end], line[end:])


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"


def along(value: float, most: float = 1, least: float = 0) -> str:
    """Where a value lies on a scale, as an SVG length."""
    share = (value - least) / (most - least) if most > least else 0
    return f"{100 * min(max(share, 0), 1):.2f}".rstrip("0").rstrip(".") + "%"
