"""Finds the cases in a tree, wherever its shape keeps them."""

from collections.abc import Collection, Iterator

from skillgauge.model.case import Case, CaseFile
from skillgauge.parse.cases.records import BEHAVIOUR_KEYS, Record, has_query, label_of, query_of
from skillgauge.parse.cases.tree import ContentError, Item

SHAPES = (
    "skillgauge reads a list of {query, should_trigger}, bare or under `queries` or `cases`; "
    "`positive` and `negative` lists; waza's `should_trigger_prompts` and `should_not_trigger_prompts`; "
    "prompts under `evals`, `scenarios` or `stimuli`; and CSV headed `query,should_trigger`"
)

_BEHAVIOUR_LISTS = ("evals", "scenarios", "stimuli")
_RECORD_LISTS = ("queries", "cases", "evalset", "tests", "testcases", "prompts", *_BEHAVIOUR_LISTS)
_LABELLED_LISTS = {
    **dict.fromkeys(("positive", "positives", "shouldtrigger", "shouldtriggerprompts"), True),
    **dict.fromkeys(("negative", "negatives", "shouldnottrigger", "shouldnottriggerprompts"), False),
}


def cases_in(tree: Item, file: str, names: Collection[str]) -> CaseFile:
    if isinstance(tree.value, list):
        return CaseFile(file, *_from_records(tree.value, file, names))
    top = tree.value if isinstance(tree.value, dict) else {}
    named = top.get("skill") or top.get("skillname")
    skill = named.value if named and isinstance(named.value, str) else None
    if any(key in top for key in _LABELLED_LISTS) and not has_query(top):
        return CaseFile(file, tuple(_from_labelled_lists(top, file, names)), skill=skill)
    if keys := [key for key in _RECORD_LISTS if key in top]:
        records = [record for key in keys for record in _entries(top[key])]
        tests_behaviour = keys[0] in _BEHAVIOUR_LISTS
        return CaseFile(file, *_from_records(records, file, names, tests_behaviour), skill=skill)
    if has_query(top):
        return CaseFile(file, *_from_records([tree], file, names), skill=skill)
    patterns = [item.value for item in _entries(top["tasks"])] if "tasks" in top else []
    if includes := tuple(pattern for pattern in patterns if isinstance(pattern, str)):
        return CaseFile(file, (), skill=skill, includes=includes)
    raise ContentError(tree.line, "this is not a shape of case file that skillgauge knows", SHAPES)


def _entries(item: Item) -> list[Item]:
    if item.value is not None and not isinstance(item.value, list):
        raise ContentError(item.line, "a list of cases is expected here", SHAPES)
    return item.value or []


def _from_labelled_lists(top: Record, file: str, names: Collection[str]) -> Iterator[Case]:
    for key, item in top.items():
        if (label := _LABELLED_LISTS.get(key)) is None:
            continue
        for entry in _entries(item):
            query = query_of(entry)
            if isinstance(entry.value, dict) and label_of(entry.value, names) is (not label):
                raise ContentError(entry.line, "this case contradicts the list that it is in")
            yield Case(str(query.value), label, file, query.line)


def _from_records(
    entries: list[Item], file: str, names: Collection[str], tests_behaviour: bool = False
) -> tuple[tuple[Case, ...], bool]:
    """The cases, and whether no entry says when to fire."""
    records = [entry.value if isinstance(entry.value, dict) else {} for entry in entries]
    if entries and not any(map(has_query, records)):
        raise ContentError(entries[0].line, "no entry of this list has a `query` or `prompt`", SHAPES)
    labels = [label_of(record, names) for record in records]
    is_silent = all(label is None for label in labels)
    cases = []
    for entry, record, label in zip(entries, records, labels, strict=True):
        query = query_of(entry)
        is_behaviour = (tests_behaviour and is_silent) or any(key in record for key in BEHAVIOUR_KEYS)
        if label is None and not is_behaviour:
            raise ContentError(
                entry.line,
                "this case does not say whether the skill should fire",
                "give it `should_trigger`, true or false",
            )
        if label != "either":
            cases.append(Case(str(query.value), label is not False, file, query.line))
    return tuple(cases), is_silent and bool(entries)
