"""Finds the behaviour cases that a skill ships, or reads those at a path that the user names."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.cases import PLACEHOLDER
from skillgauge.model.behaviour import BehaviourCase, Suite
from skillgauge.model.case import CaseError
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import code, join
from skillgauge.parse.cases.checkpoints import with_firing_settled
from skillgauge.parse.cases.evals import read_evals
from skillgauge.parse.cases.plugin_eval import CASE_FILES, read_case_folder
from skillgauge.parse.cases.reader import text_of
from skillgauge.parse.cases.review_table import read_case_table
from skillgauge.parse.cases.tree import ContentError
from skillgauge.skills.skill import Skill
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.paths import absolute, show

_OWN_FILE = re.compile(r"(?:evals?/|tests?/)?evals\.(?:json|jsonl|ya?ml)|eval\.md")
_NOT_CASES = ("results", "mocks", "node_modules", ".git")


def own_suite(skill: Skill) -> Suite:
    """All of `evals.json`, the table in EVAL.md and the case folders below `evals/`."""
    reader = _Reader(skill, skill.root)
    for file in skill.files:
        if _OWN_FILE.fullmatch(file.relative.lower()):
            reader.read_file(file.path)
    if skill.has_folder and reader.is_inside(skill.root / "evals"):
        reader.read_folders(skill.root / "evals")
    return reader.suite()


def suite_at(given: Path, skill: Skill) -> Suite:
    """A file, a case folder, or a folder of either. Outside the skill, input files lie beside the cases."""
    path = absolute(given)
    if not os.path.lexists(path):
        raise SkillgaugeError(f"{given} does not exist")
    folder = path if path.is_dir() else path.parent
    if skill.has_folder and folder.is_relative_to(skill.root):
        folder = skill.root
    reader = _Reader(skill, folder, named=path)
    if path.name in CASE_FILES:
        reader.read_folders(path.parent)
    elif path.is_dir():
        for file in sorted(path.iterdir()):
            if _OWN_FILE.fullmatch(file.name.lower()):
                reader.read_file(file)
        reader.read_folders(path)
    else:
        reader.read_file(path)
    return reader.suite()


def with_ids(suite: Suite, ids: Collection[str]) -> Suite:
    """All of it when `ids` is empty."""
    known = [case.id for case in suite.cases]
    if known and not suite.problems and (unknown := next((id for id in ids if id not in known), None)):
        raise SkillgaugeError(f"there is no case {code(unknown)}; the ids are {join(known, most=20)}")
    return replace(suite, cases=tuple(case for case in suite.cases if case.id in ids or not ids))


def is_placeholder(case: BehaviourCase) -> bool:
    """Whether it still has the words that `test --init` wrote."""
    return any(PLACEHOLDER in text for text in (case.prompt, *(check.text for check in case.checkpoints)))


class _Reader:
    def __init__(self, skill: Skill, root: Path, named: Path | None = None) -> None:
        self._skill = skill
        self._root = root
        self._named = named
        self._names = frozenset((skill.name.casefold(), skill.source.name_on_disk.casefold()))
        self._cases: list[BehaviourCase] = []
        self._problems: list[CaseError] = []
        self._paths: list[str] = []

    def suite(self) -> Suite:
        cases = _with_unique_ids(map(with_firing_settled, self._cases))
        return Suite(tuple(cases), tuple(self._problems), tuple(self._paths))

    def is_inside(self, path: Path) -> bool:
        return path == self._named or Path(os.path.realpath(path)).is_relative_to(
            os.path.realpath(self._root)
        )

    def read_file(self, path: Path) -> None:
        file = self._shown(path)
        try:
            data = self._bytes(path)
            self._paths.append(os.path.realpath(path))
            if path.suffix.lower() != ".md":
                self._cases += read_evals(data, file, str(self._root), self._names)
            elif data.strip():
                table = read_case_table(text_of(data), file)
                self._cases += [row.case for row in table.rows]
                self._problems += table.problems
        except ContentError as error:
            self._problems.append(CaseError(file, error.line, error.problem, error.fix))
        except CaseError as error:
            self._problems.append(error)

    def read_folders(self, top: Path) -> None:
        for found, folders, names in os.walk(top):
            folder, own = Path(found), [name for name in CASE_FILES if name in names]
            # A lone prompt.md is some other tool's, or an input file.
            is_case = "case.yaml" in own or (bool(own) and "graders" in folders)
            folders[:] = () if is_case else sorted(name for name in folders if name not in _NOT_CASES)
            if not is_case:
                continue
            own += [f"graders/{path.name}" for path in folder.glob("graders/*.md")]
            self._paths.append(os.path.realpath(folder))
            try:
                files = {name: self._bytes(folder / name) for name in own}
                self._cases.append(read_case_folder(files, self._shown(folder), found, self._names))
            except CaseError as error:
                self._problems.append(error)

    def _bytes(self, path: Path) -> bytes:
        if not self.is_inside(path):
            raise CaseError(self._shown(path), 1, "the file is a link that leads outside the skill")
        try:
            return read_bytes(path, self._skill.context.limits.text_bytes)
        except UnreadableError as error:
            raise CaseError(self._shown(path), 1, f"the file {error}") from error

    def _shown(self, path: Path) -> str:
        root = self._skill.root
        return (
            self._skill.shown(path.relative_to(root).as_posix()) if path.is_relative_to(root) else show(path)
        )


def _with_unique_ids(cases: Iterable[BehaviourCase]) -> Iterator[BehaviourCase]:
    taken: Counter[str] = Counter()
    for case in cases:
        name = case.id
        while taken[name]:
            taken[case.id] += 1
            name = f"{case.id}-{taken[case.id]}"
        taken[name] += 1
        yield replace(case, id=name)
