import io
import sys

import pytest

from skillgauge.cli import console


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def no_quiet_start(monkeypatch):
    monkeypatch.setattr(console, "_QUIET_SECONDS", -1)
    monkeypatch.setenv("TERM", "xterm")


def shown_on(stream, monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream)
    with console.progress("Auditing") as report:
        report(3, 10)
        report(7, 12)
    return stream.getvalue()


def test_the_bar_follows_a_growing_total_and_is_erased(monkeypatch):
    before, _, after = shown_on(Terminal(), monkeypatch).partition("7/12")
    assert "Auditing" in before and "3/10" in before
    assert "\r\033[2K" in after and "\n" not in after


def test_no_bar_goes_to_a_file_or_a_dumb_terminal(monkeypatch):
    assert shown_on(io.StringIO(), monkeypatch) == ""
    monkeypatch.setenv("TERM", "dumb")
    assert shown_on(Terminal(), monkeypatch) == ""
