"""From the text of `--judge` to a panel. Nothing here prints."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from skillgauge.analysis.secrets import redact
from skillgauge.judges.backends.anthropic_api import AnthropicModel
from skillgauge.judges.backends.claude_cli import ClaudeCliModel
from skillgauge.judges.backends.codex_cli import CodexCliModel
from skillgauge.judges.backends.files import FileExchange
from skillgauge.judges.backends.openai_api import OpenAiModel
from skillgauge.judges.contract import Confirm, Connection, JudgeOptions, Model, ShowProgress
from skillgauge.judges.paid import PaidJudge
from skillgauge.judges.panel import Panel
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.judge import JUDGES
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.skills.installed import current_environment
from skillgauge.system.processes import Supervisor
from skillgauge.trials.budget import Budget

_CLIS: dict[str, Callable[[Connection], Model]] = {"claude": ClaudeCliModel, "codex": CodexCliModel}
_APIS: dict[str, Callable[[Connection], Model]] = {"anthropic": AnthropicModel, "openai": OpenAiModel}
_FILES = "files"


@contextmanager
def open_panel(
    judge: str,
    confirm: Confirm,
    options: JudgeOptions | None = None,
    budget: Budget | None = None,
    progress: ShowProgress | None = None,
) -> Iterator[Panel]:
    """`confirm` sees each plan before anything is spent, and raises to refuse. Leaving ends every child."""
    options = options or JudgeOptions()
    kind, argument = _parse(judge, options)
    name = redact(f"{kind}:{argument}" if argument else kind)
    if kind == _FILES:
        yield Panel(name, FileExchange(Path(os.path.expanduser(argument))), options.samples)
        return
    with Supervisor() as supervisor:
        connection = Connection(
            model=argument or None,
            base_url=options.base_url,
            timeout=options.timeout,
            environment=current_environment(DEFAULT_LIMITS),
            supervisor=supervisor,
        )
        model = (_CLIS | _APIS)[kind](connection)
        paid = PaidJudge(name, model, options, budget or Budget(), confirm, supervisor.stop, progress)
        yield Panel(name, paid, options.samples)


def _parse(judge: str, options: JudgeOptions) -> tuple[str, str]:
    """The kind of judge, and its model or folder, which may hold colons of its own."""
    kind, _, argument = judge.strip().partition(":")
    kind = kind.lower()
    if kind not in (*_CLIS, *_APIS, _FILES):
        raise SkillgaugeError(f"--judge takes {JUDGES}, not {judge!r}")
    if not argument and kind not in _CLIS:
        what = "DIR" if kind == _FILES else "MODEL"
        raise SkillgaugeError(f"--judge {kind} needs its {what}: write --judge {kind}:{what}")
    if options.base_url and kind not in _APIS:
        raise SkillgaugeError(f"--base-url is for anthropic:MODEL and openai:MODEL, not for --judge {kind}")
    return kind, argument
