"""Skills given by path: a file, a folder, an archive or standard input."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from msgspec.structs import replace

from skillgauge.hosts.contract import Kind
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.phrases import count
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.text import decode
from skillgauge.skills.borrowed import plugin_hook_files
from skillgauge.skills.scope import Extras, Oddity, Scope
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE, Walk, commands_folder
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.lookups import real_path
from skillgauge.system.paths import absolute, repository_root
from skillgauge.system.patterns import lazy_pattern

STANDARD_INPUT = "-"

_ARCHIVE_SUFFIXES = (".skill", ".zip")
_FENCED = lazy_pattern(rb"(?s)(`{3,9})\w{0,20}\r?\n(?P<text>---.*\n)\1")
_FOLDER_NAME = lazy_pattern(r"\w[\w .-]{0,63}(?<![ .])")


@contextmanager
def given_scope(
    targets: Sequence[str],
    limits: Limits,
    *,
    standalone: bool = False,
    commands: bool = False,
    excerpts: bool = False,
) -> Iterator[Scope]:
    """The skills at `targets`. Whatever was unpacked is removed on leaving the block.

    With `excerpts`, a file that stands alone is a copy of a skill's text, whose other parts are unknown.
    """
    for target in targets:
        if target != STANDARD_INPUT and not os.path.lexists(target):
            raise SkillgaugeError(f"{target}: no such file or folder")
    with ExitStack() as cleanup:
        search = _Search(limits, commands, excerpts, cleanup)
        for target in dict.fromkeys(targets):
            search.add(target)
        sources = [replace(source, standalone=standalone) for source in _merge_links(search.sources)]
        yield Scope(sources, list(dict.fromkeys(search.oddities)), None, list(dict.fromkeys(search.extras)))


def _merge_links(sources: list[Source]) -> list[Source]:
    """One real file is one skill, reported under its own path where that was found."""
    by_file: dict[str, list[Source]] = {}
    for source in sources:
        by_file.setdefault(real_path(source.path), []).append(source)
    merged = []
    for same in by_file.values():
        first = same[0] if len(same) == 1 else min(same, key=lambda source: os.path.islink(source.path))
        links = tuple(dict.fromkeys(source.path for source in same if source.path != first.path))
        merged.append(replace(first, links=links) if links else first)
    return merged


class _Search:
    def __init__(self, limits: Limits, commands: bool, excerpts: bool, cleanup: ExitStack) -> None:
        self.sources: list[Source] = []
        self.oddities: list[Oddity] = []
        self.extras: list[Extras] = []
        self._limits = limits
        self._commands = commands
        self._excerpts = excerpts
        self._cleanup = cleanup

    def add(self, target: str) -> None:
        path, shown = absolute(target), Path(target).as_posix()
        if target == STANDARD_INPUT:
            self._add_standard_input()
        elif os.path.isdir(path):
            self._add_folder(path, _shower(path, shown))
        elif not os.path.exists(path) and path.name != SKILL_FILE:
            self.oddities.append(Oddity("dangling-link", shown, os.readlink(path)))
        elif path.suffix.lower() in _ARCHIVE_SUFFIXES and os.path.isfile(path):
            self._add_archive(path, shown)
        elif self._excerpts and _is_saved_text(path):
            self._add_saved_text(path, shown)
        else:
            self._add_file(path, shown)

    def _add_file(self, path: Path, shown: str) -> None:
        is_skill_file = path.name.lower().startswith("skill.")
        if not is_skill_file and path.suffix.lower() not in (".md", ".markdown"):
            raise SkillgaugeError(f"{shown}: expected a SKILL.md, a folder, or a .skill or .zip archive")
        kind: Kind = "command" if not is_skill_file and commands_folder(path) else "skill"
        boundary = repository_root(path.parent) or path.parent
        lone = not is_skill_file or (self._excerpts and _has_no_neighbour(path))
        self.sources.append(Source(path=path, shown=shown, boundary=boundary, kind=kind, lone=lone))

    def _add_folder(self, top: Path, show: Callable[[Path], str], temporary: bool = False) -> None:
        walk = Walk(top)
        files: list[tuple[Path, Kind]] = [(path, "skill") for path in walk.skill_files]
        if self._commands or not files:
            files += ((path, "command") for path in walk.command_files)
        elif walk.command_files:
            self.oddities.append(
                Oddity("skipped-commands", show(top), count(len(walk.command_files), "command file"))
            )
        self.sources += (
            Source(
                path=path,
                shown=show(path),
                boundary=top if temporary else repository_root(path.parent) or top,
                kind=kind,
                temporary=temporary,
                unnamed=temporary and path.parent == top,
            )
            for path, kind in files
        )
        self.oddities += (Oddity(kind, show(path), detail) for kind, path, detail in walk.oddities)
        if temporary:
            roots = {path.parent for path in walk.skill_files}
            audited = {path for path, _ in files}
            rest = (path for path in top.rglob("*") if path.is_file() and roots.isdisjoint(path.parents))
            self.extras.append(Extras(top, show(top), tuple(sorted(set(rest) - audited))))
        else:
            self.extras += (
                Extras(root, show(root), tuple(plugin_hook_files(root))) for root in walk.plugin_roots
            )

    def _add_archive(self, path: Path, shown: str) -> None:
        from skillgauge.system.archives import unpack

        top = self._scratch_folder(path.stem)
        try:
            self.oddities += (
                Oddity("archive-escape", shown, name) for name in unpack(path, top, self._limits)
            )
        except UnreadableError as error:
            self.oddities.append(Oddity("unreadable", shown, str(error)))
            return
        self._add_folder(top, _shower(top, shown), temporary=True)

    def _add_standard_input(self) -> None:
        if sys.stdin is None:
            raise SkillgaugeError("standard input is closed")
        data = sys.stdin.buffer.read(self._limits.text_bytes + 1)
        if self._excerpts and (fenced := _FENCED.fullmatch(data.strip())):
            data = fenced["text"]
        self._add_text(data, "<stdin>")

    def _add_saved_text(self, path: Path, shown: str) -> None:
        try:
            self._add_text(read_bytes(path, self._limits.text_bytes), shown)
        except UnreadableError as error:
            self.oddities.append(Oddity("unreadable", shown, str(error)))

    def _add_text(self, data: bytes, shown: str) -> None:
        text = decode(data)
        folder = self._scratch_folder(parse_frontmatter(text.content).text("name") if text else "")
        (folder / SKILL_FILE).write_bytes(data)
        self.sources.append(
            Source(path=folder / SKILL_FILE, shown=shown, boundary=folder, lone=True, temporary=True)
        )

    def _scratch_folder(self, name: str) -> Path:
        import tempfile

        parent = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="skillgauge-"))
        folder = Path(parent, name if _FOLDER_NAME.fullmatch(name) else "skill")
        folder.mkdir()
        return folder


def _is_saved_text(path: Path) -> bool:
    """Text under a name of its own, and not where a host would look for a skill or a command."""
    is_text = path.suffix.lower() in (".md", ".markdown", ".txt") and path.stem.lower() != "skill"
    return is_text and "skills" not in path.parts[-3:-1] and not commands_folder(path)


def _has_no_neighbour(path: Path) -> bool:
    return all(other == path for other in path.parent.glob("*"))


def _shower(top: Path, shown: str) -> Callable[[Path], str]:
    """Paths below `top`, spelt the way the user spelt `top`."""
    prefix, skipped = "" if shown == "." else shown.rstrip("/") + "/", len(top.parts)
    return lambda path: prefix + "/".join(path.parts[skipped:]) if path != top else shown
