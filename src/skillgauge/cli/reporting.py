"""The flags that say where a result goes and in what form, and sending it there."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec import Struct

from skillgauge.cli import options
from skillgauge.cli.console import emit, new_page
from skillgauge.model.phrases import join
from skillgauge.reports.json_text import to_json
from skillgauge.reports.styled import Page

Result = TypeVar("Result")

_SUFFIXES = {
    "text": ".txt",
    "json": ".json",
    "markdown": ".md",
    "html": ".html",
    "sarif": ".sarif",
    "junit": ".xml",
}


class Reporter(Struct, frozen=True):
    format: str
    output: Path | None
    also: dict[Path, str]  # further files, with their formats

    def show(
        self, result: Result, text: Callable[[Page, Result], None], **others: Callable[[Result], str | bytes]
    ) -> None:
        """`others` renders each format but text and JSON."""
        for path, form in ((self.output, self.format), *self.also.items()):
            if form == "text":
                page = new_page(path)
                text(page, result)
                emit(str(page), path)
            else:
                emit(to_json(result) if form == "json" else others[form](result), path)


def reporting_flags(*formats: str) -> options.Decorator:
    """Adds --format, --output and --also, and passes them as `reporter: Reporter`."""
    by_suffix = {_SUFFIXES[form]: form for form in ("text", "json", *formats) if form in _SUFFIXES}
    also = click.option(
        "--also",
        type=options.FILE,
        multiple=True,
        callback=partial(_formats_of, by_suffix),
        help=f"Also write the result to this {join(by_suffix, most=9, word='or')} file.",
    )

    def add_flags(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def collect(*, output_format: str, output: Path | None, also: dict[Path, str], **rest: Any) -> Any:
            return command(reporter=Reporter(output_format, output, also), **rest)

        return options.output_format(*formats)(options.output(also(collect)))

    return add_flags


def _formats_of(
    by_suffix: dict[str, str], _context: click.Context, _option: click.Parameter, paths: tuple[Path, ...]
) -> dict[Path, str]:
    for path in paths:
        if path.suffix.lower() not in by_suffix:
            raise click.BadParameter(f"{path} must end in {join(by_suffix, most=9, word='or')}")
    return {path: by_suffix[path.suffix.lower()] for path in paths}
