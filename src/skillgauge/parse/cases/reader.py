"""Bytes to cases."""

from collections.abc import Collection, Iterable

from skillgauge.model.case import Case, CaseError, CaseFile, CaseSet
from skillgauge.model.phrases import shorten
from skillgauge.parse.cases.shapes import SHAPES, cases_in
from skillgauge.parse.cases.table import is_table, table_tree
from skillgauge.parse.cases.tree import ContentError, Item, json_tree, yaml_tree
from skillgauge.parse.text import decode
from skillgauge.system.patterns import lazy_pattern

_TREES = {
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), json_tree),
    **dict.fromkeys((".yaml", ".yml"), yaml_tree),
    **dict.fromkeys((".csv", ".tsv"), table_tree),
}
SUFFIXES = tuple(_TREES)
# Western text has no such runs. Chinese or Russian in a legacy encoding is made of them.
_MISREAD = lazy_pattern(r"[^\0-\x7f]{4}")


def read_cases(data: bytes, file: str, names: Collection[str] = ()) -> CaseFile:
    """Raises CaseError. `names` are those that the skill goes by, for shapes that name the expected skill."""
    try:
        return cases_in(tree_of(text_of(data), file.lower()), file, {name.casefold() for name in names})
    except ContentError as error:
        raise CaseError(file, error.line, error.problem, error.fix) from error


def text_of(data: bytes) -> str:
    text = decode(data)
    if text is None or data.startswith(b"PK\3\4"):
        raise ContentError(1, "this is not a text file", "save it as JSON, YAML or CSV")
    if text.encoding == "cp1252" and (run := _MISREAD.search(text.content)):
        line, _ = text.position(run.start())
        raise ContentError(line, "the file is in a legacy encoding that cannot be told", "save it as UTF-8")
    if not text.content.strip():
        raise ContentError(1, "the file is empty", SHAPES)
    return text.content


def tree_of(text: str, file: str) -> Item:
    if build := _TREES.get(file[file.rfind(".") :]):
        return build(text)
    if text.lstrip().startswith(("[", "{")):
        return json_tree(text)
    return table_tree(text) if is_table(text) else yaml_tree(text)


def merge(files: Iterable[CaseFile], problems: Iterable[CaseError] = ()) -> CaseSet:
    """A repeated query counts once. One that is labelled both ways is a problem, and does not count."""
    files, problems = tuple(files), list(problems)
    firsts: dict[str, Case] = {}
    disputed: set[str] = set()
    for case in (case for file in files for case in file.cases):
        key = " ".join(case.query.split())
        first = firsts.setdefault(key, case)
        if first.should_trigger != case.should_trigger and key not in disputed:
            disputed.add(key)
            where = f"line {first.line}" if first.file == case.file else f"{first.file}:{first.line}"
            problem = f'"{shorten(case.query)}" is labelled the other way at {where}'
            problems.append(CaseError(case.file, case.line, problem, "keep one of the two"))
    return CaseSet(tuple(case for key, case in firsts.items() if key not in disputed), files, tuple(problems))
