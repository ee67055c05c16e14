"""What every command does with the terminal: results to stdout, the rest to stderr."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from pathlib import Path

import click

from skillgauge.reports.styled import Page, inert
from skillgauge.system.files import write_atomically

_QUIET_SECONDS = 0.7
_ERASE_BAR = "\r\033[2K\033[?25h"  # and show the cursor again


class ExitCode(IntEnum):
    PASSED = 0
    FAILED = 1
    UNUSABLE = 2
    NO_VERDICT = 3


EXIT_CODES = {"passed": ExitCode.PASSED, "failed": ExitCode.FAILED, "incomplete": ExitCode.NO_VERDICT}


def new_page(output: Path | None = None) -> Page:
    """A page for stdout, or for the file `output`."""
    import shutil  # late: it loads three compression libraries

    is_terminal = output is None and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    color = not os.environ.get("NO_COLOR") and (is_terminal or bool(os.environ.get("FORCE_COLOR")))
    return Page(color=color, columns=shutil.get_terminal_size((110, 24)).columns)


def emit(report: str | bytes, output: Path | None = None) -> None:
    data = report if isinstance(report, bytes) else report.encode("utf-8", "backslashreplace")
    if output is None:
        click.echo(report, nl=False, color=True)
    elif output.exists() and not output.is_file():  # /dev/null or a pipe must not be replaced
        output.write_bytes(data)
    else:
        write_atomically(output, data)


def say(message: str) -> None:
    from skillgauge.analysis.secrets import redact  # late: the Stop hook runs every turn, and says nothing

    click.echo("\n".join(map(inert, redact(message).split("\n"))), err=True)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `report(done, total)`. A bar appears only on a terminal, once a run has lasted a while."""
    started = time.monotonic()
    is_terminal = sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    update: Callable[[int, int], None] | None = None

    def report(done: int, total: int) -> None:
        nonlocal update
        if update is None and is_terminal and time.monotonic() - started > _QUIET_SECONDS:
            update = _start_bar(label, total, cleanup)
        if update:
            update(done, total)

    with ExitStack() as cleanup:
        yield report


def _start_bar(label: str, total: int, cleanup: ExitStack) -> Callable[[int, int], None]:
    bar = click.progressbar(length=total, label=label, show_pos=True, width=0, file=sys.stderr)
    cleanup.callback(click.echo, _ERASE_BAR, err=True, nl=False)

    def update(done: int, total: int) -> None:
        bar.length = total
        bar.update(done - bar.pos)

    return update
