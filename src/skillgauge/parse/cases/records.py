"""One entry of a case file: its query, and what it says about whether the skill should fire."""

from collections.abc import Collection, Iterator
from typing import Literal

from skillgauge.model.phrases import code
from skillgauge.parse.cases.tree import ContentError, Item
from skillgauge.system.patterns import lazy_pattern

Record = dict[str, Item]
# "either": the entry allows both outcomes, or is about another skill.
Label = bool | Literal["either"]

QUERY_KEYS = ("query", "prompt", "question", "input", "inputs", "turns", "提示词")
_FLAG_KEYS = ("shouldtrigger", "shouldfire", "expectactivation", "trigger", "应触发")
LABEL_KEYS = (*_FLAG_KEYS, "expectedskill", "expected")
BEHAVIOUR_KEYS = (
    *("expectedoutput", "expectations", "assertions", "rubric", "graders", "judge"),
    *("expectedbehavior", "successcriteria", "groundtruth"),
)

# Spreadsheets write their booleans in the user's language.
_YES = "true t yes y 1 1.0 positive ✅ ✓ ✔ 是 wahr vrai verdadero verdadeiro vero waar истина"
_NO = "false f no n 0 0.0 negative ❌ ✗ 否 falsch faux falso onwaar ложь"
_VERBS = ("trigger", "fire")
_FLAGS = {
    **dict.fromkeys((*_YES.split(), *_VERBS), True),
    **dict.fromkeys((*_NO.split(), *(f"no{joint}{verb}" for verb in _VERBS for joint in "-_ ")), False),
}
_UNSENDABLE = lazy_pattern("[\0\ud800-\udfff]")


def has_query(record: Record) -> bool:
    return any(key in record for key in QUERY_KEYS)


def query_of(item: Item) -> Item:
    """The text that an entry sends first."""
    while isinstance(record := item.value, dict):
        key = next((key for key in QUERY_KEYS if key in record), None)
        if key is None:
            raise ContentError(
                item.line, "this case has no `query` or `prompt`", "in YAML, quote a query that holds `: `"
            )
        item = record[key]
        if key == "turns" and isinstance(item.value, list) and item.value:
            item = item.value[0]
    return _text(item)


def _text(item: Item) -> Item:
    value = item.value
    if value is None or (isinstance(value, str) and not value.strip()):
        raise ContentError(
            item.line, "this case's query is empty", "write the request that a user would type"
        )
    if not isinstance(value, str):
        raise ContentError(item.line, f"a query must be text, not {_shown(item)}", "put it in quotes")
    if _UNSENDABLE.search(value):
        raise ContentError(item.line, "this query holds a NUL or half of a surrogate pair")
    return item


def label_of(record: Record, names: Collection[str]) -> Label | None:
    """None when the entry does not say. `names` are those that the skill goes by, in lower case."""
    labels = list(_labels(record, names))
    if True in labels and False in labels:
        line = min(item.line for item in record.values())
        raise ContentError(line, "this case says both that the skill should fire and that it should not")
    return next((label for label in labels if label != "either"), labels[0] if labels else None)


def _labels(record: Record, names: Collection[str]) -> Iterator[Label]:
    yield from (_flag(record[key]) for key in _FLAG_KEYS if key in record)
    if "expectedskill" in record:
        is_acceptable = _names_it(record.get("acceptableskills"), names)
        yield _names_it(record["expectedskill"], names) or ("either" if is_acceptable else False)
    if expected := record.get("expected"):
        yield from _expected(expected, record, names)
    if _names_it(record.get("forbidden"), names):
        yield False
    for config in _invocation_graders(record):
        if _names_it(config.get("disallowed"), names):
            yield False
        yield _names_it(config.get("required"), names) or "either"


def _expected(expected: Item, record: Record, names: Collection[str]) -> Iterator[Label]:
    if isinstance(expected.value, dict):
        yield from (_flag(expected.value[key]) for key in _FLAG_KEYS if key in expected.value)
    elif isinstance(expected.value, list):
        yield _names_it(expected, names)
    elif _word(expected) in _FLAGS and not any(key in record for key in _FLAG_KEYS):
        yield _flag(expected)


def _invocation_graders(record: Record) -> Iterator[Record]:
    graders = record["graders"].value if "graders" in record else None
    for grader in graders if isinstance(graders, list) else ():
        fields = grader.value if isinstance(grader.value, dict) else {}
        kind, config = fields.get("type"), fields.get("config")
        if kind and kind.value == "skill-invocation" and config and isinstance(config.value, dict):
            yield config.value


def _names_it(item: Item | None, names: Collection[str]) -> bool:
    listed = () if item is None else item.value if isinstance(item.value, list) else (item,)
    return any(isinstance(name.value, str) and _word(name).rpartition(":")[2] in names for name in listed)


def _word(item: Item) -> str:
    return "" if isinstance(item.value, list | dict) else str(item.value).strip().casefold()


def flag_in(text: str) -> bool | None:
    return _FLAGS.get(text.casefold())


def _flag(item: Item) -> bool:
    if (word := _word(item)) not in _FLAGS:
        raise ContentError(
            item.line, f"whether the skill should fire is given as {_shown(item)}", "write true or false"
        )
    return _FLAGS[word]


def _shown(item: Item) -> str:
    if isinstance(item.value, list | dict):
        return "a list" if isinstance(item.value, list) else "a map"
    return "nothing" if item.value in (None, "") else code(str(item.value))
