"""What Codex's commands, patches and raw tool calls amount to."""

import posixpath
import re
import shlex
from collections.abc import Iterator
from urllib.parse import unquote

from skillgauge.hosts.transcripts.acts import KnownFiles
from skillgauge.hosts.transcripts.rows import Fields, parse_json
from skillgauge.model.output import Wrote

SHELL_TOOLS = ("exec_command", "shell", "shell_command", "local_shell")

_SHELL = re.compile(r"(?:.*[\\/])?(?:(?:ba|z|da|k)?sh|pwsh|powershell|cmd)(?:\.exe)?", re.IGNORECASE)
_SCRIPT_FLAGS = ("-c", "-lc", "-command", "/c")
_PATCHED_FILE = re.compile(r"(?m)^\*\*\* (Add|Update|Delete) File: (.+)\n?")
_MOVE = "*** Move to: "
_COMMAND_IN_JAVASCRIPT = re.compile(
    r"""\bcmd["']?\s{0,9}:\s{0,9}(?:"((?>[^"\\]++|\\.)*+)"|'((?>[^'\\]++|\\.)*+)'|`([^`]*+)`)"""
)
_EXIT_CODE = re.compile(r'(?:Process exited with code |Exit code: |"exit_code": ?)(-?\d{1,9})')
_REFUSED = re.compile(r"rejected|aborted by user|declined|blocked by|forbid", re.IGNORECASE)
_DENIED = re.compile(r"Read-only file system|Operation not permitted|Permission denied|Script failed")


def script_of(holder: Fields) -> str:
    """Shell source, without the `bash -lc` that Codex puts around it."""
    words, line = holder.words("command"), holder.text("cmd", "command")
    if not words and _SHELL.fullmatch(line.partition(" ")[0].strip("\"'")[:300]):
        try:
            words = shlex.split(line)
        except ValueError:
            return line
    if len(words) >= 3 and _SHELL.fullmatch(words[0][:300]) and words[-2].lower() in _SCRIPT_FLAGS:
        return words[-1]
    return line or shlex.join(words)


def scripts_in_javascript(source: str) -> list[str]:
    """The commands that are written out in it. One that it computes is not found."""
    found = []
    for double, single, template in _COMMAND_IN_JAVASCRIPT.findall(source):
        literal = double or single.replace("\\'", "'").replace('"', '\\"')
        value = parse_json(f'"{literal}"')
        found.append(template or (value if isinstance(value, str) else literal))
    return found


def outcome(printed: str) -> tuple[bool | None, bool]:
    """Whether a raw call succeeded, and whether it was refused, from what the model was told."""
    if code := _EXIT_CODE.search(printed[:300]) or _EXIT_CODE.search(printed[-300:]):
        return int(code[1]) == 0, False
    if _REFUSED.search(printed[:500]):
        return False, True
    return (False if _DENIED.search(printed[:5000]) else None), False


def folder_of(url_or_path: str) -> str:
    if not url_or_path.startswith("file://"):
        return url_or_path
    return re.sub(r"^/(?=[A-Za-z]:)", "", unquote(url_or_path.removeprefix("file://")))


def changes_in(item: Fields, files: KnownFiles, row: int) -> Iterator[Wrote]:
    for change in item.each("changes"):  # a stream names the files and leaves out their text
        yield Wrote(change.text("path"), None, deleted=change.text("kind") == "delete", row=row)
    for path, change in ((path, Fields(value)) for path, value in item["changes"].values.items()):
        if change.text("type") == "delete":
            yield files.deleted(path, row)
        elif change.text("type") == "add":
            yield files.created(path, change.text("content"), row)
        else:
            yield from files.patched(path, change.text("unified_diff"), row, change.text("move_path"))


def changes_in_patch(patch: str, cwd: str, files: KnownFiles, row: int) -> Iterator[Wrote]:
    _, *parts = _PATCHED_FILE.split(patch.partition("\n*** End Patch")[0] + "\n")
    for verb, name, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        path, moved_to = posixpath.join(cwd, name.strip()), ""
        if body.startswith(_MOVE):
            target, _, body = body.removeprefix(_MOVE).partition("\n")
            moved_to = posixpath.join(cwd, target.strip())
        if verb == "Delete":
            yield files.deleted(path, row)
        elif verb == "Add":
            yield files.created(path, re.sub(r"(?m)^\+", "", body), row)
        else:
            yield from files.patched(path, body, row, moved_to)
