"""skill-creator's `evals.json`, in JSON or YAML."""

from skillgauge.model.behaviour import BehaviourCase, Checkpoint, Kind
from skillgauge.model.case import CaseError
from skillgauge.parse.cases.checkpoints import marked, method_in
from skillgauge.parse.cases.reader import text_of, tree_of
from skillgauge.parse.cases.records import Record, label_of, query_of
from skillgauge.parse.cases.review_table import kind_in
from skillgauge.parse.cases.shapes import SHAPES
from skillgauge.parse.cases.tree import ContentError, Item

SHAPE = "write {evals: [{id, prompt, files, expectations}]}; `skillgauge test SKILL --init` starts one"

_LISTS = ("evals", "cases", "tests", "testcases", "scenarios")
_CHECKS = ("expectations", "assertions", "expectedbehavior", "expectedbehaviour", "successcriteria")
_CHECK_TEXTS = ("text", "assertion", "expectation", "description", "check", "criteria", "name")
_KINDS = ("kind", "type", "scenariotype")


def read_evals(data: bytes, file: str, root: str, names: frozenset[str] = frozenset()) -> list[BehaviourCase]:
    """Raises CaseError. `names` are those that the skill goes by, in lower case."""
    try:
        entries = _entries(tree_of(text_of(data), file.lower()))
        return [_case(entry, number, file, root, names) for number, entry in enumerate(entries, 1)]
    except ContentError as error:
        raise CaseError(
            file, error.line, error.problem, SHAPE if error.fix == SHAPES else error.fix
        ) from error


def _entries(tree: Item) -> list[Item]:
    top = tree.value
    if isinstance(top, dict):
        top = next((top[key].value for key in _LISTS if key in top), [tree] if "prompt" in top else None)
    if not isinstance(top, list):
        raise ContentError(tree.line, "this file has no list of behaviour cases", SHAPE)
    return top


def _case(entry: Item, number: int, file: str, root: str, names: frozenset[str]) -> BehaviourCase:
    if not isinstance(record := entry.value, dict):
        raise ContentError(entry.line, "a case must be a map with a `prompt`", SHAPE)
    prompt = query_of(entry)
    expected = "\n".join(texts_at(record, "expectedoutput"))
    checkpoints = [_checkpoint(item) for key in _CHECKS for item in items_at(record, key)]
    label = label_of({key: item for key, item in record.items() if key != "expected"}, names)
    should_trigger = label if isinstance(label, bool) else None
    kinds = (kind_in(str(record[key].value)) for key in _KINDS if key in record)
    kind: Kind = next(filter(None, kinds), "negative" if should_trigger is False else "positive")
    return BehaviourCase(
        id=text_at(record, "id") or text_at(record, "name") or str(number),
        prompt=str(prompt.value),
        kind=kind,
        should_trigger=False if kind == "negative" and label is None else should_trigger,
        # skill-creator writes the expectations only after a first run.
        checkpoints=tuple(dict.fromkeys(checkpoints or ([marked(expected, "judged")] if expected else []))),
        expected=expected,
        inputs=texts_at(record, "files"),
        root=root,
        tools=texts_at(record, "allowedtools"),
        file=file,
        line=prompt.line,
    )


def _checkpoint(item: Item) -> Checkpoint:
    record = item.value if isinstance(item.value, dict) else {"text": item}
    text = next((record[key].value for key in _CHECK_TEXTS if key in record), None)
    if not isinstance(text, str) or not text.strip():
        advice = "write a sentence; in YAML, quote one that holds `: ` or starts with `[`"
        raise ContentError(item.line, "this expectation has no text", advice)
    return marked(_whole(text, item.line), method_in(text_at(record, "method")))


def items_at(record: Record, key: str) -> list[Item]:
    """One value counts as a list of one."""
    item = record.get(key)
    if item is None or item.value in (None, ""):
        return []
    return item.value if isinstance(item.value, list) else [item]


def texts_at(record: Record, key: str) -> tuple[str, ...]:
    return tuple(filter(None, (text_at({key: item}, key) for item in items_at(record, key))))


def text_at(record: Record, key: str) -> str:
    item = record.get(key)
    if item is None or item.value is None:
        return ""
    if isinstance(item.value, list | dict):
        raise ContentError(item.line, "text is expected here, not a list or a map")
    return _whole(str(item.value), item.line)


def _whole(text: str, line: int) -> str:
    if "\0" in text or text.encode("utf-8", "ignore").decode() != text:
        raise ContentError(line, "this text holds a NUL or half of a surrogate pair")
    return text
