"""The files that go into a behaviour run, and those that come out."""

import os
import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.cases import own_cases
from skillgauge.hosts.launch_work import Package, PackedFile
from skillgauge.model.behaviour import BehaviourCase
from skillgauge.model.case import CaseError
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.phrases import code
from skillgauge.model.saved_runs import Produced
from skillgauge.parse.text import decode
from skillgauge.skills.digest import content_hash
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Contents, Skill
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.paths import relative_to

MOST_PRODUCED_FILES = 200
_MOST_PRODUCED_BYTES = 20_000_000
_MOST_BYTES_OF_ONE = 5_000_000
_FOR_TESTS = ("evals", "eval", "evaluations", "eval.md")
# A host would take its settings, servers or skills from these.
_FOR_HOSTS = re.compile(
    r"(?i)(?:^|/)\.(?:(?:claude|codex)(?:-plugin)?|agents/(?:skills|plugins)|mcp\.json|git)(?:/|$)"
)
_NOT_WORK = (".git", "node_modules", "__pycache__", ".venv", ".claude")


class Installed:
    """A skill as the agent gets it: without its cases, and so without their expected answers."""

    def __init__(self, skill: Skill, case_paths: Collection[str]) -> None:
        self.skill = skill
        self.case_paths = case_paths  # real paths
        triggers = {file.file for file in own_cases(skill).files}
        self._withheld = [
            *map(Path, case_paths),
            *(Path(os.path.realpath(skill.root), name) for name in _FOR_TESTS),
        ]
        self._files = [skill.main] + [
            file for file in skill.files[1:] if file.shown not in triggers and self._ships(file)
        ]
        view = Skill(skill.source, skill.context)
        view.contents = Contents([view.main, *self._files[1:]], skill.contents.unlisted)
        self.hash = content_hash(view)

    def _ships(self, file: SkillFile) -> bool:
        top = file.relative.partition("/")[0].lower()
        is_apart = top in _FOR_TESTS or _FOR_HOSTS.match(file.relative) or "__pycache__/" in file.relative
        return not (is_apart or file.escapes or self._is_withheld(file.path))

    def _is_withheld(self, path: Path) -> bool:
        return any(map(Path(os.path.realpath(path)).is_relative_to, self._withheld))

    def package(self, host: str) -> Package:
        skill, room = self.skill, _Room(self.skill.context.limits)
        placement, own, borrowed = skill.placements[host], [], []
        for file in self._files:
            for path in _files_at(file.path):
                if self._is_withheld(path) and file is not skill.main:
                    continue
                try:
                    packed = room.pack(
                        path, "SKILL.md" if file is skill.main else relative_to(path, skill.root)
                    )
                except UnreadableError as error:
                    raise SkillgaugeError(
                        f"{file.shown} {error}, so the skill cannot be installed"
                    ) from error
                if not packed.relative.startswith("../"):
                    own.append(packed)
                elif placement.plugin_root and path.is_relative_to(placement.plugin_root):
                    borrowed.append(replace(packed, relative=relative_to(path, placement.plugin_root)))
        reading, folder = skill.readings[host], skill.source.name_on_disk
        if placement.plugin_root == skill.root:  # it is installed one level down, as a plugin's skill
            borrowed = own[1:]
        if placement.named_by_field:
            folder = re.sub(r"[^\w-]", "-", reading.name.removeprefix(f"{placement.plugin}:"))
        return Package(
            folder=folder,
            reading=reading,
            files=tuple(own),
            plugin=placement.plugin,
            plugin_files=tuple(borrowed),
        )


class _Room:
    def __init__(self, limits: Limits) -> None:
        self._left = limits.archive_bytes

    def pack(self, path: Path, relative: str) -> PackedFile:
        data = read_bytes(path, self._left)
        self._left -= len(data)
        return PackedFile(relative, data, os.name != "nt" and os.access(path, os.X_OK))


def _files_at(path: Path) -> Iterator[Path]:
    """The file, or the regular files below the folder. Links below it are not followed."""
    if path.is_file():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if name != ".git")
        found = (Path(folder, name) for name in sorted(names))
        yield from (file for file in found if file.is_file() and not file.is_symlink())


def inputs_of(case: BehaviourCase, limits: Limits, case_paths: Collection[str]) -> tuple[PackedFile, ...]:
    """Each keeps its path, unless the prompt calls it by its bare name. Raises CaseError."""
    room, packed = _Room(limits), dict[str, PackedFile]()
    for given in case.inputs:
        relative = posixpath.normpath(given.replace("\\", "/"))
        source, name = _input_path(case, relative), posixpath.basename(relative)
        target = name if relative not in case.prompt and name in case.prompt else relative
        for path in _files_at(source):
            place = posixpath.normpath(f"{target}/{relative_to(path, source)}")
            if _holds_answers(path, case_paths):
                continue
            if _FOR_HOSTS.search(place):
                raise _bad_input(case, place, "would change the host's own settings", "give it another path")
            try:
                file = room.pack(path, place)
            except UnreadableError as error:
                raise _bad_input(case, given, str(error)) from error
            if packed.setdefault(place, file) != file:
                raise _bad_input(case, given, "has the name of another", "use its whole path in the prompt")
    return tuple(packed.values())


def _input_path(case: BehaviourCase, relative: str) -> Path:
    """Authors count from the skill, from its `evals/`, or from the folder above their case file."""
    root = Path(os.path.realpath(case.root))
    from_above = relative.removeprefix(f"{root.name}/")
    for path in (root / relative, root / "evals" / relative, root / from_above):
        if relative.startswith(("/", "..")) or not Path(os.path.realpath(path)).is_relative_to(root):
            raise _bad_input(
                case, relative, "is outside the folder of its case", "copy it in beside the cases"
            )
        if os.path.exists(path):
            return path
    raise _bad_input(case, relative, "does not exist", "give its path from the skill's folder")


def _holds_answers(path: Path, case_paths: Collection[str]) -> bool:
    real = Path(os.path.realpath(path))
    folder = real.parent.parent if real.parent.name == "graders" else real.parent
    is_definition = real.name in ("case.yaml", "prompt.md") or real.parent.name == "graders"
    return str(real) in case_paths or (is_definition and str(folder) in case_paths)


def _bad_input(case: BehaviourCase, path: str, problem: str, fix: str | None = None) -> CaseError:
    return CaseError(case.file, case.line, f"the input file {code(path)} {problem}", fix)


def produced_in(workspace: Path, inputs: Sequence[PackedFile]) -> Iterator[Produced]:
    """Nearest the top first. A link is never followed, since the agent chose where it leads."""
    given, left = {file.relative: file.data for file in inputs}, _MOST_PRODUCED_BYTES
    for folder, folders, names in os.walk(workspace) if not workspace.is_symlink() else ():
        folders[:] = sorted(name for name in folders if name not in _NOT_WORK)
        for path in (Path(folder, name) for name in sorted(names)):
            if path.is_symlink() or not path.is_file():
                continue
            relative = relative_to(path, workspace)
            shown = relative.encode("utf-8", "replace").decode()
            file = Produced(path=shown, size=path.stat().st_size, is_new=relative not in given)
            try:
                data = read_bytes(path, max(min(left, _MOST_BYTES_OF_ONE), len(given.get(relative, b""))))
            except UnreadableError:
                yield file
                continue
            if data != given.get(relative):
                left -= len(data)
                # A PDF can be all ASCII, or nearly, and any change to its bytes would break it.
                text = None if data.startswith(b"%PDF-") else decode(data)
                yield replace(file, text=text.original) if text else replace(file, data=data)
