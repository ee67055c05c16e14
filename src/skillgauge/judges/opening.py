"""From the text of `--judge` to a panel. Nothing here prints."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillgauge.judges.backends.files import FileExchange
from skillgauge.judges.backends.openai_api import OpenAiModel
from skillgauge.judges.contract import Confirm, JudgeOptions, ShowProgress
from skillgauge.judges.paid import PaidJudge
from skillgauge.judges.panel import Panel
from skillgauge.model.errors import SkillgaugeError
from skillgauge.trials.budget import Budget


@contextmanager
def open_panel(
    judge: str,
    confirm: Confirm,
    options: JudgeOptions | None = None,
    budget: Budget | None = None,
    progress: ShowProgress | None = None,
) -> Iterator[Panel]:
    """`confirm` sees each plan before anything is spent, and raises to refuse."""
    import os
    import threading

    options = options or JudgeOptions()
    kind, _, argument = judge.partition(":")
    if kind == "files":
        yield Panel(judge, FileExchange(Path(argument)), options.samples)
    elif kind == "openai":
        stop = threading.Event()
        model = OpenAiModel(argument, options, os.environ, stop)
        paid = PaidJudge(judge, model, options, budget or Budget(), confirm, stop, progress)
        yield Panel(judge, paid, options.samples)
    else:
        raise SkillgaugeError(f"--judge {judge} is not known")
