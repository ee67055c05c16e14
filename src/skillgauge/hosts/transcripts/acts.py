"""What the transcript readers of all hosts share in turning tool calls into acts."""

import posixpath
import re
import shlex
from collections.abc import Iterable, Iterator

import msgspec

from skillgauge.hosts.transcripts.rows import CUT, Fields, Row
from skillgauge.model.output import Called, Wrote
from skillgauge.model.transcript import Gap, Invoked

UNFINISHED = Gap("the transcript ends before the agent had finished")

_SKILL_FILE = "SKILL.md"
_LONGEST_ARGUMENTS = 2_000
_LONGEST_READING_COMMAND = 5_000
_MOST_REMEMBERED = 5_000_000  # characters of files
_WHOLE_READERS = frozenset({"cat", "type", "gc", "get-content"})
_READERS = _WHOLE_READERS | {"sed", "head", "tail", "less", "more", "bat", "nl", "awk"}
_FIRST_LINES = re.compile(r"sed -n 1,(\d{1,9})p |head -(?:n ?)?(\d{1,9}) ")
_CUT_BY_HOST = re.compile(r"(?:tokens|chars|characters|lines) truncated|truncated output|<persisted-output>")


def damaged(row: Row) -> Gap:
    return Gap(f"line {row.number} of the transcript is cut off or damaged")


def called(tool: str, arguments: Fields, row: int) -> Called:
    short = {
        key: value[:_LONGEST_ARGUMENTS] if isinstance(value, str) else value
        for key, value in arguments.values.items()
    }
    return Called(tool, msgspec.json.encode(short).decode()[:_LONGEST_ARGUMENTS], row=row)


def skill_read_at(path: str, text: str | None, row: int, time: str | None) -> Iterator[Invoked]:
    """The use that reading the file at `path` amounts to, if it is a skill."""
    folder, name = posixpath.split(posixpath.normpath(path.replace("\\", "/")))
    if name == _SKILL_FILE and posixpath.basename(folder).strip(".") and not set(folder) & set("*?"):
        is_whole = text and not text.endswith(CUT)
        name, text = posixpath.basename(folder), text if is_whole else None
        yield Invoked(name=name, way="read", row=row, time=time, folder=folder, text=text)


def skills_read_by(command: str, printed: str, cwd: str, row: int, time: str | None) -> Iterator[Invoked]:
    """Listing, searching, writing or naming a SKILL.md is not reading it."""
    if _SKILL_FILE not in command or len(command) > _LONGEST_READING_COMMAND:
        return
    commands = [words for words in _simple_commands(command) if words]
    printing = [words for words in commands if words[0] != "cd"]
    for words in commands:
        program = posixpath.basename(words[0]).lower()
        if program == "cd":
            cwd = _resolved(cwd, words[-1])
        elif program in _READERS and not any(word.startswith(("-i", "--in-place")) for word in words):
            text = printed if len(printing) == 1 and _prints_all_of_one_file(words, printed) else None
            for word in words[1:]:
                if f"{word}: No such file" not in printed:
                    yield from skill_read_at(_resolved(cwd, word), text, row, time)


def _resolved(cwd: str, path: str) -> str:
    return path if path.startswith(("~", "$")) or path[1:2] == ":" else posixpath.join(cwd, path)


def _simple_commands(script: str) -> list[list[str]]:
    """Without their redirections, and only up to a here-document, whose lines are not commands."""
    script = re.sub(r"\\(?=[\w.])", "/", script.partition("<<")[0].replace("\\\n", " "))
    lexer = shlex.shlex(script, posix=True, punctuation_chars="();|&>\n")
    lexer.whitespace, lexer.whitespace_split = " \t\r", True
    commands: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word.strip(lexer.punctuation_chars):
                commands[-1].append(word)
            elif ">" in word:
                next(lexer, None)
            else:
                commands.append([])
    except ValueError:  # an unclosed quotation
        pass
    return commands


def _prints_all_of_one_file(words: list[str], printed: str) -> bool:
    if not printed.lstrip("\ufeff").startswith("---") or _CUT_BY_HOST.search(printed):
        return False
    if first := _FIRST_LINES.fullmatch(" ".join(words[:-1]) + " "):
        return len(printed.splitlines()) < int(first[1] or first[2])
    return words[0].lower() in _WHOLE_READERS and sum(not word.startswith("-") for word in words) == 2


class KnownFiles:
    """The latest content of recently written files, from which an edit gives the whole file afterwards."""

    def __init__(self) -> None:
        self._contents: dict[str, str] = {}
        self._size = 0

    def created(self, path: str, content: str, row: int) -> Wrote:
        self._remember(path, content)
        return Wrote(path, content, content, row=row)

    def deleted(self, path: str, row: int) -> Wrote:
        self._remember(path, None)
        return Wrote(path, deleted=True, row=row)

    def edited(
        self, path: str, edits: Iterable[tuple[str, str, bool]], added: str, row: int, before: str = ""
    ) -> Wrote:
        """An edit is the old text, the new text, and whether every occurrence is replaced."""
        content = before or self._contents.get(path)
        for old, new, everywhere in edits:
            times = (content.count(old) if everywhere else int(old in content)) if content and old else 0
            fits = content and times > 0 and len(content) + times * len(new) < _MOST_REMEMBERED
            content = content.replace(old, new, times) if content and fits else None
        self._remember(path, content)
        return Wrote(path, added, content, row=row)

    def patched(self, path: str, diff: str, row: int, moved_to: str = "") -> Iterator[Wrote]:
        """`diff` is unified, with or without line numbers."""
        header, *hunks = re.split(r"(?m)^@@.*\n?", diff)
        split = [hunk.removesuffix("\n").split("\n") for hunk in hunks or [header]]
        edits = [(_side(lines, "-"), _side(lines, "+"), False) for lines in split]
        added = "\n".join(line[1:] for lines in split for line in lines if line.startswith("+"))
        before = self._contents.get(path, "")
        if moved_to:
            yield self.deleted(path, row)
        yield self.edited(moved_to or path, edits if diff.strip() else (), added, row, before)

    def _remember(self, path: str, content: str | None) -> None:
        self._size -= len(self._contents.pop(path, ""))
        if self._size > _MOST_REMEMBERED:
            self._contents, self._size = {}, 0
        if content:
            self._contents[path] = content
            self._size += len(content)


def _side(hunk: list[str], sign: str) -> str:
    return "".join(f"{line[1:]}\n" for line in hunk if line[:1] in ("", " ", sign))
