"""The table of behaviour cases in EVAL.md, with Chinese or English headers."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from skillgauge.model.behaviour import BehaviourCase, Checkpoint, Kind, Method
from skillgauge.model.case import CaseError
from skillgauge.model.phrases import code
from skillgauge.parse.cases.checkpoints import is_mark, marked, method_in
from skillgauge.parse.cases.records import flag_in
from skillgauge.parse.cases.tree import plain_key

REVIEW_FILE = "EVAL.md"

# A header is known by how it starts, and the first match wins.
_HEADERS = {
    "checkpoint": (
        *("验证点", "驗證點", "预期", "checkpoint", "expect", "assert", "verificationpoint"),
        *("criteria", "passcriteria", "successcriteria"),
    ),
    "prompt": ("提示词", "提示詞", "prompt", "query", "request", "input"),
    "trigger": ("应触发", "應觸發", "是否触发", "触发", "shouldtrigger", "shouldfire", "trigger"),
    "result": ("结果", "結果", "验证结果", "result", "status"),
    "method": ("验证", "驗證", "method", "verif"),
    "kind": ("类型", "類型", "type", "kind"),
    "id": ("id", "编号", "編號", "case"),
}
# "Test prompt" is the prompt, and "Expected trigger" is no checkpoint.
_QUALIFIERS = ("test", "user", "case", "expected", "测试", "用户", "用例", "预期")
_QUALIFIED = ("prompt", "trigger", "kind")
_KINDS: dict[Kind, tuple[str, ...]] = {
    "positive": ("正向", "正例", "positive"),
    "negative": ("负向", "負向", "反向", "负例", "negative"),
    "boundary": ("边界", "邊界", "boundary", "edge"),
}
_EITHER = ("?", "？", "❓", "❔", "either", "maybe", "⚠")
_BLANK = ("", "-", "—", "–", "...", "…")
_HEADER_ADVICE = "head the columns Prompt, Should trigger, Checkpoint and Method, above a row of `|---|`"
_QUOTES = ('""', "“”", "「」", "''", "``")
_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


class CaseRow(Struct, frozen=True):
    case: BehaviourCase  # its `line` is the row's
    cells: tuple[str, ...]  # as written, escapes included, and as many as the header has
    result_column: int | None


class CaseTable(Struct, frozen=True):
    rows: tuple[CaseRow, ...] = ()
    problems: tuple[CaseError, ...] = ()  # one for each row that could not be read


def read_case_table(text: str, file: str) -> CaseTable:
    """Every table of `text` with a prompt column and a checkpoint or should-trigger column."""
    rows: list[CaseRow] = []
    problems = []
    for line, columns, width, cells in _rows(text):
        cells += [""] * (width - len(cells))
        try:
            if any(cells[width:]):
                problem = f"this row has {len(cells)} cells and the header has {width}"
                raise CaseError(file, line, problem, r"write a bar inside a cell as `\|`")
            named = {name: cells[column].replace("\\|", "|") for name, column in columns.items()}
            if named["prompt"] not in _BLANK or named.get("checkpoint", "") not in _BLANK:
                if "checkpoint" not in named and method_in(named.get("method", "")):
                    raise CaseError(
                        file, line, "this case has a method and no checkpoint column", _HEADER_ADVICE
                    )
                case = _case(named, str(len(rows) + 1), file, line)
                rows.append(CaseRow(case, tuple(cells[:width]), columns.get("result")))
        except CaseError as error:
            problems.append(error)
    if not (rows or problems) and (line := _stray_case(text)):
        problems.append(CaseError(file, line, "this row is under no header that can be read", _HEADER_ADVICE))
    return CaseTable(tuple(rows), tuple(problems))


def _stray_case(text: str) -> int:
    """The first row with a case's [D] or [J] outside a table of cases, or 0. A legend starts with them."""
    known = {number for number, *_ in _rows(text)}
    for number, line in _visible_lines(text):
        if "|" in line and number not in known and any(map(is_mark, _cells(line.lstrip("> "))[2:])):
            return number
    return 0


def _rows(text: str) -> Iterator[tuple[int, dict[str, int], int, list[str]]]:
    """Read by line, since a blank row ends a Markdown table and would lose the cases below it."""
    columns: dict[str, int] = {}
    width = 0
    lines = list(_visible_lines(text))
    for (number, line), (_, below) in zip(lines, [*lines[1:], (0, "")], strict=False):
        if not line.strip() or _RULE.fullmatch(line):
            continue
        if "|" not in line:
            columns = {}
        elif "|" in below and _RULE.fullmatch(below):
            columns, width = _columns(_cells(line)), len(_cells(line))
        elif columns:
            yield number, columns, width, _cells(line)


def _visible_lines(text: str) -> Iterator[tuple[int, str]]:
    """An example in a code block or a comment is not a case."""
    closing = None
    for number, line in enumerate(text.split("\n"), 1):
        if closing:
            is_closed = closing in line if closing == "-->" else line.strip().startswith(closing)
            closing = None if is_closed else closing
        elif fence := _FENCE.match(line):
            closing = fence[1]
        elif line.lstrip().startswith("<!--"):
            closing = None if "-->" in line else "-->"
        else:
            yield number, line


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in _BAR.split(line.strip().removeprefix("|"))]
    return cells if cells[-1] else cells[:-1]


def _columns(header: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    keys = list(enumerate(map(plain_key, header)))
    # "Prompt" outranks an "Input files" to its left.
    for column, key in sorted(keys, key=lambda pair: not any(pair[1] in each for each in _HEADERS.values())):
        if name := _column_named(key):
            columns.setdefault(name, column)
    return columns if "prompt" in columns and columns.keys() & {"checkpoint", "trigger"} else {}


def _column_named(key: str) -> str | None:
    nouns = {key.removeprefix(qualifier) for qualifier in _QUALIFIERS}
    qualified = (name for name in _QUALIFIED if nouns.intersection(_HEADERS[name]))
    by_start = (name for name, starts in _HEADERS.items() if key.startswith(starts))
    return next(qualified, None) or next(by_start, None)


def _case(cells: Mapping[str, str], number: str, file: str, line: int) -> BehaviourCase:
    prompt = _unquoted(_BREAK.sub("\n", cells["prompt"]))
    if prompt.strip() in _BLANK:
        raise CaseError(file, line, "this case's prompt is empty", "write the request that a user would type")
    kind, label = kind_in(cells.get("kind", "")), _label(cells.get("trigger", ""))
    if kind is None and cells.get("kind", "") not in _BLANK:
        problem = f"{code(cells['kind'])} is not a type of case"
        raise CaseError(file, line, problem, "write positive, negative or boundary")
    should_trigger = flag_in(label)
    if label in _BLANK:
        should_trigger = {"positive": True, "negative": False}.get(kind or "")
    elif should_trigger is None and label.casefold() not in _EITHER:
        raise CaseError(
            file, line, f"whether the skill should fire is given as {code(label)}", "write ✅, ❌ or ?"
        )
    if kind is None:
        is_open = should_trigger is None and label not in _BLANK
        kind = "boundary" if is_open else "negative" if should_trigger is False else "positive"
    return BehaviourCase(
        id=cells.get("id", "").strip("*` ") or number,
        prompt=prompt,
        kind=kind,
        should_trigger=should_trigger,
        checkpoints=_checkpoints(cells.get("checkpoint", ""), method_in(cells.get("method", ""))),
        file=file,
        line=line,
    )


def _label(cell: str) -> str:
    """`✅ Yes` and `? it depends` say what their sign does, unless the words contradict it."""
    label = cell.replace("\ufe0f", "").strip("*` ")
    sign, words = label[:1], label[1:].strip()
    if sign in _EITHER or (not sign.isalnum() and flag_in(sign) is not None):
        return sign if flag_in(words) in (None, flag_in(sign)) else label
    return "" if label.casefold() == "n/a" else label


def kind_in(text: str) -> Kind | None:
    return next((kind for kind, starts in _KINDS.items() if plain_key(text).startswith(starts)), None)


def _checkpoints(cell: str, method: Method | None) -> tuple[Checkpoint, ...]:
    return tuple(marked(part, method) for part in _BREAK.split(cell) if part.strip() not in _BLANK)


def _unquoted(prompt: str) -> str:
    for opening, closing in ((pair[0], pair[1]) for pair in _QUOTES):
        inside = prompt[1:-1]
        if prompt[1:] and prompt[0] == opening and prompt[-1] == closing and closing not in inside:
            return inside
    return prompt
