"""Adds the Stop hook to a host's settings, and takes it out again."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from skillgauge.hosts.contract import Environment
from skillgauge.hosts.transcripts.stores import Store
from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.provenance import finite_number
from skillgauge.parse.text import Text, decode
from skillgauge.system.backups import Backup
from skillgauge.system.files import UnreadableError, read_bytes, write_atomically
from skillgauge.system.paths import repository_root, show

_OURS = re.compile(
    r"""(?:"[^"]*|'[^']*|\S*|\S+ -P -m |["'].*["'] -P -m )skillgauge(?:\.exe)?["']? hook stop"""
)
_LARGEST_SETTINGS = 10_000_000
_TIMEOUT_SECONDS = 20


def settings_file(store: Store, environment: Environment, *, in_project: bool) -> Path:
    project = repository_root(environment.cwd) or environment.cwd
    return (project / store.folder_name if in_project else store.folder(environment)) / store.hooks_file


def hook_command(*, is_shared: bool) -> str:
    """A project's settings are shared, so they cannot name this machine's Python."""
    if is_shared:
        return "skillgauge hook stop"
    # -P keeps a folder named `skillgauge` in the working directory from being run instead.
    words = [Path(sys.executable).as_posix(), "-P", "-m", "skillgauge", "hook", "stop"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def install_hook(file: Path, command: str) -> bool:
    """Whether the file had to change."""
    settings = _Settings(file)
    ours = [hook for hooks in settings.hook_lists() for hook in hooks if _is_ours(hook)]
    if ours and all(hook["command"] == command for hook in ours):
        return False
    for hook in ours:
        hook["command"] = command
    if not ours:
        hook = {"type": "command", "command": command, "timeout": _TIMEOUT_SECONDS}
        settings.values.setdefault("hooks", {}).setdefault("Stop", []).append({"hooks": [hook]})
    settings.save()
    return True


def uninstall_hook(file: Path) -> bool:
    """Whether the hook was there."""
    settings = _Settings(file)
    holding = [hooks for hooks in settings.hook_lists() if any(map(_is_ours, hooks))]
    if not holding:
        return False
    for hooks in holding:
        hooks[:] = [hook for hook in hooks if not _is_ours(hook)]
    emptied = {id(hooks) for hooks in holding if not hooks}
    events = settings.values["hooks"]
    events["Stop"] = [group for group in events["Stop"] if id(_hooks_of(group)) not in emptied]
    if not events["Stop"]:
        del events["Stop"]
    if not events:
        del settings.values["hooks"]
    settings.save()
    return True


def _hooks_of(group: object) -> object:
    return group.get("hooks") if isinstance(group, dict) else None


def _is_ours(hook: object) -> bool:
    return isinstance(hook, dict) and bool(_OURS.fullmatch(str(hook.get("command"))[:2000]))


class _Settings:
    """A JSON file that is written back with its own order, indent, encoding and line endings."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._data: bytes | None = None
        try:
            self._data = read_bytes(file, _LARGEST_SETTINGS) if os.path.lexists(file) else None
        except UnreadableError as error:
            raise self._refusal(str(error)) from error
        text = decode(self._data) if self._data else Text("")
        if text is None:
            raise self._refusal("is not a text file")
        self._text = text
        self.values = self._parsed()

    def _parsed(self) -> dict[str, Any]:
        try:
            values = json.loads(
                self._text.content.strip() or "{}",
                object_pairs_hook=self._without_repeats,
                parse_float=finite_number,
            )
        except (ValueError, RecursionError) as error:
            raise self._refusal(f"is not valid JSON ({error})") from error
        if not isinstance(values, dict) or not isinstance(events := values.get("hooks", {}), dict):
            raise self._refusal("is not an object with an object for `hooks`")
        if not isinstance(events.get("Stop", []), list):
            raise self._refusal("has a `hooks.Stop` that is not a list")
        return values

    def _without_repeats(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(values := dict(pairs)) < len(pairs):
            raise self._refusal("has a key twice, and one of its values would be lost")
        return values

    def _refusal(self, cause: str) -> SkillgaugeError:
        return SkillgaugeError(f"{show(self._file)} {cause}; it was left as it is. Mend it, then try again")

    def hook_lists(self) -> list[list[Any]]:
        groups = self.values.get("hooks", {}).get("Stop", [])
        return [hooks for hooks in map(_hooks_of, groups) if isinstance(hooks, list)]

    def save(self) -> None:
        indented = re.search(r'(?m)^([ \t]+)"', self._text.content)
        text = json.dumps(self.values, indent=indented[1] if indented else 2, ensure_ascii=False) + "\n"
        text = text.replace("\n", "\r\n") if "\r\n" in self._text.original else text
        if self._data is None:
            Backup().keep_absence(self._file)
        else:
            Backup().keep(self._file, self._data)
        data = self._text.mark + text.encode(self._text.encoding, "backslashreplace")
        try:
            write_atomically(self._file, data)
        except OSError as error:
            raise self._refusal(f"cannot be written ({error.strerror or error})") from error
