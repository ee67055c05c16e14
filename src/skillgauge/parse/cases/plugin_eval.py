"""A case folder of `claude plugin eval`: `case.yaml`, or `prompt.md` with `graders/*.md`, or both."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from skillgauge.model.behaviour import BehaviourCase, Checkpoint, Creates, Grader, InOrder, Matches, Uses
from skillgauge.model.case import CaseError
from skillgauge.model.phrases import code
from skillgauge.parse.cases.evals import items_at, text_at, texts_at
from skillgauge.parse.cases.reader import text_of
from skillgauge.parse.cases.records import Record, flag_in
from skillgauge.parse.cases.tree import ContentError, Item, yaml_tree

CASE_FILES = ("case.yaml", "prompt.md")

_FRONTMATTER = re.compile(r"\s*---[ \t]*(?=\n)")
_CLOSING = re.compile(r"^---[ \t]*$", re.MULTILINE)
_TARGETS: tuple[Literal["last_message", "trace", "files"], ...] = ("last_message", "trace", "files")
_TYPES = "regex, tool_used, tool_order, file_exists, llm or baseline"
_NOT_RUN = {
    "scaffoldscript": "its `scaffold_script` would run outside the host's sandbox",
    "historyfile": "a `history_file` is not replayed",
    "appendsystemprompt": "`append_system_prompt` is not passed on",
    "env": "`env` is not passed on",
}


def read_case_folder(
    files: Mapping[str, bytes], shown: str, root: str, names: frozenset[str]
) -> BehaviourCase:
    """Raises CaseError. `files` are by path within the folder; `names` are those that the skill goes by."""
    settings: Record = {}
    checkpoints, prompt, file = [], "", shown
    for name in sorted(files, key=lambda name: (name not in CASE_FILES, name)):
        with _blaming(f"{shown}/{name}"):
            text = text_of(files[name])
            fields, body = (_map(yaml_tree(text)), "") if name == "case.yaml" else _split(text)
            if name not in CASE_FILES:
                stem = name.rpartition("/")[2].removesuffix(".md")
                checkpoints += [_checkpoint(Item(fields, 1), stem, body)] if fields else []
                continue
            if text_at(fields, "schemaversion").partition(".")[0] not in ("", "1"):
                raise ContentError(1, "this `schema_version` is not known", "upgrade skillgauge")
            settings |= fields | _map(fields.get("execution")) | _map(fields.get("context"))
            checkpoints += [_checkpoint(item, "grader", "") for item in items_at(fields, "graders")]
            prompt, file = body or text_at(settings, "prompt").strip(), f"{shown}/{name}"
    unrunnable = next((why for key, why in _NOT_RUN.items() if key in settings and settings[key].value), None)
    if not (prompt or unrunnable):
        raise CaseError(file, 1, "this case's prompt is empty", "write the request that a user would type")
    labels = [_asks_to_fire(checkpoint.grader, names) for checkpoint in checkpoints]
    should_trigger = next((label for label in labels if label is not None), None)
    with _blaming(file):
        return BehaviourCase(
            id=text_at(settings, "name") or shown.rpartition("/")[2],
            prompt=prompt,
            kind="negative" if should_trigger is False else "positive",
            should_trigger=should_trigger,
            checkpoints=tuple(c for c, label in zip(checkpoints, labels, strict=True) if label is None),
            expected=text_at(settings, "expectedoutcome"),
            inputs=texts_at(settings, "adddirs"),
            root=root,
            tools=texts_at(settings, "allowedtools"),
            unrunnable=unrunnable,
            file=file,
        )


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise CaseError(file, error.line, error.problem, error.fix) from error


def _split(text: str) -> tuple[Record, str]:
    opening = _FRONTMATTER.match(text)
    if opening is None:
        return {}, text.strip()
    closing = _CLOSING.search(text, opening.end())
    if closing is None:
        raise ContentError(1, "the frontmatter is not closed", "end it with a line of `---`")
    head = "\n" * opening[0].count("\n") + text[opening.end() : closing.start()]
    return _map(yaml_tree(head)), text[closing.end() :].strip()


def _map(item: Item | None) -> Record:
    if item is None or item.value is None:
        return {}
    if not isinstance(item.value, dict):
        raise ContentError(item.line, "a map of keys and values is expected here")
    return item.value


def _checkpoint(item: Item, name: str, body: str) -> Checkpoint:
    fields = _map(item)
    kind, name = text_at(fields, "type"), text_at(fields, "name") or name
    weight = _number(fields, "weight", 1)
    if kind == "baseline":
        return Checkpoint(name, weight=weight, ungradable="a `baseline` grader's saved trace is not compared")
    grader = None if kind == "llm" else _grader(kind, fields, body, item.line)
    text = name if grader else text_at(fields, "criteria").strip() or body
    if not text:
        raise ContentError(item.line, "this `llm` grader has no criteria")
    is_skill_call = isinstance(grader, Uses) and grader.tool == "Skill"
    arm = text_at(fields, "arm") or ("with-only" if is_skill_call else "both")
    return Checkpoint(text, "deterministic" if grader else "judged", grader, weight, arm != "with-only")


def _grader(kind: str, fields: Record, body: str, line: int) -> Grader:
    if kind == "regex":
        return _matches(fields, text_at(fields, "pattern") or body, line)
    if kind == "tool_used":
        return _uses(Item(fields, line), line)
    if kind == "tool_order":
        return InOrder(_uses(fields.get("before"), line), _uses(fields.get("after"), line))
    if kind == "file_exists":
        return Creates(_required(fields, "path", line), flag_in(text_at(fields, "exists")) is not False)
    raise ContentError(
        line, f"{code(kind) if kind else 'nothing'} is not a `type` of grader", f"write {_TYPES}"
    )


def _matches(fields: Record, pattern: str, line: int) -> Matches:
    if not pattern:
        raise ContentError(line, "this grader has no `pattern`")
    flags = "".join(flag for flag in "ims" if flag in text_at(fields, "flags"))
    pattern = f"(?{flags}){pattern}" if flags else pattern
    match = text_at(fields, "match") or "contains"
    exactly = re.fullmatch(r"count: ?([0-9]{1,9})", "count:0" if match == "not_contains" else match)
    if not exactly and match != "contains":
        raise ContentError(line, f"{code(match)} is not a `match`", "write contains, not_contains or count:N")
    least, most = (int(exactly[1]), int(exactly[1])) if exactly else (1, None)
    given = fields["target"].value if "target" in fields else "last_message"
    if isinstance(given, dict):
        return Matches(pattern, "file", _required(given, "path", line), least, most)
    if target := next((target for target in _TARGETS if target == given), None):
        return Matches(pattern, target, "", least, most)
    raise ContentError(
        line, "this `target` is not known", "write last_message, trace, files or {source, path}"
    )


def _uses(item: Item | None, line: int) -> Uses:
    fields = {} if item is None else item.value if isinstance(item.value, dict) else {"tool": item}
    most = int(_number(fields, "max", 0)) if "max" in fields else None
    least = int(_number(fields, "min", 0 if most == 0 else 1))
    return Uses(_required(fields, "tool", line), text_at(fields, "inputmatch"), least, most)


def _required(fields: Record, key: str, line: int) -> str:
    if text := text_at(fields, key):
        return text
    raise ContentError(line, f"this grader has no `{key}`")


def _number(fields: Record, key: str, default: float) -> float:
    text = text_at(fields, key)
    if text and not re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]+)?", text):
        raise ContentError(fields[key].line, f"`{key}` is {code(text)}", "write a number, zero or more")
    return float(text) if text else default


def _asks_to_fire(grader: Grader | None, names: frozenset[str]) -> bool | None:
    """A grader of this skill's own Skill call is its should-trigger label, and so holds on every host."""
    if not isinstance(grader, Uses) or grader.tool != "Skill":
        return None
    if grader.pattern and names.isdisjoint(
        re.findall(r"[\w-]+", re.sub(r"\\\w|\\", "", grader.pattern).lower())
    ):
        return None
    return False if grader.most == 0 else True if grader.least == 1 else None
