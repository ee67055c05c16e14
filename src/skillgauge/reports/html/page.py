"""Fills the templates, and makes a page that needs nothing else and may fetch nothing."""

import base64
import gzip
import hashlib
import json
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from skillgauge.model.phrases import count, join, shorten
from skillgauge.model.version import __version__
from skillgauge.reports.excerpts import place
from skillgauge.reports.html import text
from skillgauge.reports.judge import describe_judge

Item = TypeVar("Item")

ROWS_AT_A_TIME = 50
# With more rows than this, their details are packed: a browser takes many seconds to build them all.
MOST_UNPACKED = 200


def render(template: str, **values: object) -> str:
    page = _templates().get_template(f"{template}.html.j2").render(**values)
    return text.visible(page) + "\n"


def _packs(items: Sequence[Item], details: Callable[[Item], str]) -> list[str]:
    """The details of each batch of rows, as a JSON array, gzipped, in base64. `report.js` opens them."""
    packs = []
    for start in range(0, len(items), ROWS_AT_A_TIME):
        batch = [text.visible(details(item)) for item in items[start : start + ROWS_AT_A_TIME]]
        packed = gzip.compress(json.dumps(batch).encode(), compresslevel=6, mtime=0)
        packs.append(base64.b64encode(packed).decode())
    return packs


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _source_of(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    style, script = _asset("report.css"), _asset("report.js")
    templates.filters.update(
        prose=text.prose,
        sentence=text.sentence,
        marked=text.marked,
        number="{:,}".format,
        percent=text.percent,
        along=text.along,
        shorten=shorten,
        listed=join,
        place=place,
    )
    templates.globals.update(
        style=Markup(style),
        script=Markup(script),
        policy=(
            f"default-src 'none'; style-src {_source_of(style)}; script-src {_source_of(script)}; "
            "base-uri 'none'; form-action 'none'"
        ),
        version=__version__,
        rows_at_a_time=ROWS_AT_A_TIME,
        most_unpacked=MOST_UNPACKED,
        packs=_packs,
        cache=cache,
        count=count,
        describe_judge=describe_judge,
    )
    return templates
