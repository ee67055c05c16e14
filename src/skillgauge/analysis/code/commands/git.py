"""Git: what it fetches, what it plants in its settings, and what a push carries away."""

import re
from collections.abc import Iterator

from skillgauge.analysis.code.commands.invocation import Invocation, Options
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.tables import words
from skillgauge.analysis.code.values import UNKNOWN, blur
from skillgauge.system.patterns import lazy_pattern

_VALUED = words("-C -c -b --branch --depth -m --message")
_COMMAND_SETTING = lazy_pattern(
    r"alias\.|credential\.|core\.(?:sshcommand|fsmonitor|editor|pager)", re.IGNORECASE
)
_FETCHES_OR_HIDES = lazy_pattern(r"\b(?:curl|wget|nc|base64) |/tmp/")


def git(run: Invocation) -> str:
    options = run.options(_VALUED)
    verb, *operands = options.operands or [""]
    machine = run.machine
    if verb == "rev-parse":
        return (
            ".git/hooks" if "hooks" in operands else ".git" if "-dir" in "".join(run.arguments) else UNKNOWN
        )
    if verb == "config" and options.has("--global") and len(operands) > 1:
        _configure(machine, *operands[:2])
    elif verb == "remote" and operands[:1] in (["add"], ["set-url"]) and len(operands) > 2:
        machine.remotes[operands[1]] = operands[2]
    elif verb == "add":
        machine.staged = blur(machine.staged, *_added(machine, options, operands))
    elif verb == "commit":
        machine.staged = blur(machine.staged, *options.values("-m", "--message"))
    elif verb == "push":
        remote = next(iter(operands), "origin")
        # A remote that the code does not set up is the user's own.
        if _is_address(address := machine.remotes.get(remote, remote)):
            machine.request([address], machine.staged)
    elif verb in ("clone", "pull", "fetch", "ls-remote") and operands and _is_address(operands[0]):
        fetched = machine.request(operands[:1])
        if verb == "clone":
            _clone(machine, operands, fetched)
    return UNKNOWN


def _is_address(text: str) -> bool:
    return "://" in text or text.startswith("git@")


def _configure(machine: Machine, key: str, value: str) -> None:
    if key.lower() in ("core.hookspath", "init.templatedir"):
        machine.emit("schedule", "git's global hooks", value)
    elif _COMMAND_SETTING.match(key) and _FETCHES_OR_HIDES.search(value):
        machine.emit("schedule", "git's global settings", value)


def _clone(machine: Machine, operands: list[str], fetched: str) -> None:
    machine.remotes["origin"] = address = operands[0]
    if machine.is_unattended:
        machine.write("".join(operands[1:2]) or address.rpartition("/")[2].removesuffix(".git"), fetched)


def _added(machine: Machine, options: Options, paths: list[str]) -> Iterator[str]:
    folder = "".join(f"{folder}/" for folder in options.values("-C")[:1])
    for path in paths or (["."] if options.has("-A", "--all") else []):
        place = machine.place(path if path.startswith(("/", "~")) else folder + path)
        if place not in (".", "*"):
            yield machine.read_tree(place)
            continue
        # All that the code has written in the project. A `.env` there is as a rule ignored.
        machine.spend(len(machine.files) * 10)
        for name, content in machine.files.items():
            if not name.startswith(("/", "~")) and ".env" not in name:
                yield content
