"""Refusing a flag that the rest of the call would leave without effect."""

import click
from click.core import ParameterSource

from skillgauge.model.errors import SkillgaugeError


def refuse_with(mode: str, *flags: str) -> None:
    if _given(mode) and (flag := _given(*flags)):
        raise SkillgaugeError(f"{flag} cannot be used with {mode}; leave out {flag}")


def refuse_together(*flags: str) -> None:
    for position, flag in enumerate(flags, 1):
        refuse_with(flag, *flags[position:])


def refuse_without(needed: str, *flags: str, advice: str) -> None:
    if not _given(needed) and (flag := _given(*flags)):
        raise SkillgaugeError(f"{flag} needs {needed}: {advice}")


def _given(*flags: str) -> str | None:
    """The first of `flags` that is on the command line."""
    context = click.get_current_context()
    params = {flag: param for param in context.command.params for flag in param.opts}
    for flag in flags:
        param = params[flag]
        if param.name and context.get_parameter_source(param.name) is ParameterSource.COMMANDLINE:
            is_negated = param.secondary_opts and not context.params[param.name]
            return param.secondary_opts[0] if is_negated else flag
    return None
