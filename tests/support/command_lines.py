"""Checks a `skillgauge ...` line that is written in help or in a page, without running it."""

import shlex

import click

from skillgauge.cli.main import cli

_SHELL_OPERATORS = ("|", "<", ">", "&&")


def every_command(command=cli, path=()):
    """Each command with the words that call it, subcommands included."""
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from every_command(command.get_command(context, name), (*path, name))


def _words(line):
    words = shlex.split(line, comments=True)[1:]
    return words[: next((index for index, word in enumerate(words) if word in _SHELL_OPERATORS), None)]


def _resolve(words):
    command = cli
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        command, words = command.get_command(click.Context(command), words[0]), words[1:]
    return command, words


def flags_of(command):
    return {"--help", *(flag for param in command.params for flag in (*param.opts, *param.secondary_opts))}


def problem_with(line, *, is_whole=True):
    """A whole line must parse. One that prose quotes may leave out values, but names only real flags."""
    command, words = _resolve(_words(line))
    if command is None:
        return f"{line}: no such command"
    if unknown := [word for word in words if word.startswith("--") and word not in flags_of(command)]:
        return f"{line}: no flag {unknown[0]}"
    if is_whole and "--help" not in words:
        try:
            command.make_context(command.name, words)
        except click.UsageError as error:
            return f"{line}: {error.format_message()}"
    return None
