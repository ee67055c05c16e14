"""EVAL.md, line by line: which lines are the author's, and which are the review's."""

import re
from collections.abc import Iterator, Mapping
from itertools import dropwhile, takewhile
from typing import Literal, TypeAlias

from msgspec import Struct

from skillgauge.model.gate import Review
from skillgauge.parse.cases.review_table import CaseRow, read_case_table
from skillgauge.parse.text import Text

Part: TypeAlias = Literal[
    "front-matter", "title", "fields", "checks", "assessment", "results", "fixes", "verdict"
]
# A "fixed" line has no room for free text, so it does not matter who wrote it.
Owner: TypeAlias = Part | Literal["author", "fixed"]

NOT_RUN = "⬜"
END = "<!-- skillgauge rewrites the section above -->"
CASES_HEADING = "## Behavior Verification"
HISTORY_HEADING = "## Revision History"
HISTORY_HEADER = ("| Date | Score | Notes |", "| --- | --- | --- |")
STARTERS = {
    "en": (
        "Write a prompt and a checkpoint in each row. [D] is checked by code, and [J] by a judge.",
        "",
        "| ID | Type | Prompt | Language | Should trigger | Checkpoint | Method | Result |",
        "| --- | --- | --- | --- | --- | --- | --- | --- |",
        "| T001 | positive | | | ✅ | | [D] | ⬜ |",
        "| T002 | positive | | | ✅ | | [J] | ⬜ |",
        "| T003 | negative | | | ❌ | | [D] | ⬜ |",
        "| T004 | boundary | | | ? | | [J] | ⬜ |",
    ),
    "zh": (
        "请在每一行填写提示词和验证点。[D] 由代码判定，[J] 由评审模型判定。",
        "",
        "| ID | 类型 | 提示词 | 语言 | 应触发 | 验证点（预期行为） | 验证 | 结果 |",
        "| --- | --- | --- | --- | --- | --- | --- | --- |",
        "| T001 | 正向 | | zh | ✅ | | [D] | ⬜ |",
        "| T002 | 正向 | | zh | ✅ | | [J] | ⬜ |",
        "| T003 | 负向 | | zh | ❌ | | [D] | ⬜ |",
        "| T004 | 边界 | | zh | ? | | [J] | ⬜ |",
    ),
}

_FIXED = {"", "---", END, CASES_HEADING, HISTORY_HEADING, *HISTORY_HEADER, *STARTERS["en"], *STARTERS["zh"]}
_SECTIONS: dict[str, Part] = {
    "automated checks": "checks",
    "manual assessment": "assessment",
    "priority fixes": "fixes",
    "final verdict": "verdict",
}
_CASES_TITLES = ("behavior verification", "behaviour verification", "行为验证")
_RESULTS_TITLES = ("results", "验证结果")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_HEADING = re.compile(r"(#{1,6})[ \t](.*)")
_NUMBERING = re.compile(r"^\d\d?(?:\.\d\d?)*[.)、 ] ?")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_FIELD = re.compile(r"(?:- )?\*\*(?:Date|Evaluator|Skill version|Skill type|Automated score):?\*\*")
_KEY = re.compile(r"""["']?(\w[^"':]*)["']?:""")
_HISTORY_ROW = re.compile(r"\| [\d-]{10} (\| \d{1,3}/100 \| (?:approved|rejected|needs_manual_review) \|)")
_STATUS = re.compile(r"reviewStatus\W{1,5}(?:approved|rejected|needs_manual_review)")
_SCORE = re.compile(r"\b[0-4] ?/ ?4\b")
_MARK = re.compile(
    r"^\s*(?:[✅❌⬜✔✓✗]\ufe0f?\s*)?(?:(?:pass|fail)(?:ed)?\b|[未不]?通过|失败)?\s*", re.IGNORECASE
)
_BAR = re.compile(r"(?<!\\)\|")


class Line(Struct):
    text: str
    ending: str
    owner: Owner = "author"
    case: CaseRow | None = None
    level: int = 0  # of a heading

    @property
    def title(self) -> str:
        return _NUMBERING.sub("", self.text.strip("# \t*:：")).casefold() if self.level else ""

    def around_result(self) -> tuple[str, str, str]:
        """A case's row, split at the mark in its result cell. A remark after the mark is the author's."""
        cells = _BAR.split(self.text)
        column = self.case.result_column if self.case else None
        if column is None or (at := column + self.text.lstrip().startswith("|")) >= len(cells):
            return self.text, "", ""
        remark = _MARK.sub("", cells[at], count=1)
        mark = cells[at].removesuffix(remark)
        return "|".join([*cells[:at], ""]), mark or " ", "|".join([remark, *cells[at + 1 :]])


class EvalPage:
    """Editing keeps every line that is not replaced, with its line ending."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self.lines = [
            Line(bare := raw.rstrip("\r\n"), raw[len(bare) :]) for raw in _LINE.findall(text.original)
        ]
        self._newline = (self.lines and self.lines[0].ending) or "\n"
        for row in read_case_table(text.content, "").rows:
            self.lines[row.case.line - 1].case = row
        body = self.lines[self._body_start() :]
        _mark_front_matter(self.lines[1 : max(self._body_start() - 1, 1)])
        _mark_headings(body)
        _mark_top(body)
        _mark_sections(body)
        for line in self.lines:
            if line.owner == "author" and _is_fixed(line.text):
                line.owner = "fixed"

    @property
    def is_reviewed(self) -> bool:
        parts = self.parts()
        return bool(
            _STATUS.search(parts.get("front-matter", "")) or _SCORE.search(parts.get("assessment", ""))
        )

    @property
    def is_chinese(self) -> bool:
        return any(line.title in ("验证结果", "测试用例") or "| 提示词" in line.text for line in self.lines)

    def authored(self) -> list[str]:
        """Each line with only what the author wrote in it, so that line numbers hold."""
        return ["".join(line.around_result()[::2]) if line.owner == "author" else "" for line in self.lines]

    def authored_text(self) -> str:
        """Unchanged by any review."""
        return "\n".join(filter(None, self.authored()))

    def parts(self) -> dict[str, str]:
        """The rest of the page, by part. The cases' results are the part "marks"."""
        parts: dict[str, list[str]] = {}
        for line in self.lines:
            if line.owner not in ("author", "fixed") and line.text.strip():
                parts.setdefault(line.owner, []).append(line.text)
            elif mark := line.around_result()[1].strip():
                parts.setdefault("marks", []).append(mark)
        return {name: "\n".join(lines) for name, lines in parts.items()}

    def set_front_matter(self, yaml: str) -> None:
        if not self._body_start():
            self.lines[:0] = self._new(["---", "---", ""], "fixed")
        if not self._replace("front-matter", yaml):
            self.lines[1:1] = self._new(yaml.splitlines(), "front-matter")

    def set_top(self, title: str, fields: str) -> None:
        """A title of the author's own stays."""
        if not self._replace("title", title) and self._title() is None:
            self._insert(self._body_start(), title, "title")
        if not self._replace("fields", fields):
            self._insert((self._title() or 0) + 1, fields, "fields")

    def set_cases(self, marks: Mapping[int, str], starter: str | None) -> None:
        """`marks` are by the number that a case's line had when the page was read."""
        for line in self.lines:
            before, old, after = line.around_result()
            mark = marks.get(line.case.case.line) if line.case and old else None
            if mark and mark != (old.strip() or NOT_RUN):
                line.text = f"{before} {mark} {after}"
        if self._find(*_CASES_TITLES) is None:
            self._insert(self._first_of("fixes", "verdict"), CASES_HEADING, "fixed")
        heading = self._find(*_CASES_TITLES) or 0
        section = self.lines[heading : self._end_of(heading)]
        if starter and not any(line.owner != "results" and line.text.count("|") > 5 for line in section):
            self._insert(heading + 1, "\n".join(STARTERS[starter]), "fixed")

    def set_section(self, part: Part, text: str) -> None:
        """After `set_cases`, whose heading the new sections are placed around."""
        if self._replace(part, f"{text}\n\n{END}"):
            return
        cases = self._find(*_CASES_TITLES) or 0
        places = {
            "checks": min(cases, self._first_of("assessment")),
            "assessment": cases,
            "results": self._end_of(cases),
            "fixes": self._first_of("verdict"),
        }
        self._insert(places.get(part, self._first_of()), f"{text}\n\n{END}", part)

    def add_history(self, date: str, score: int, status: str) -> None:
        """Nothing is added when the last review came to the same."""
        row = f"| {date} | {score}/100 | {status} |"
        if self._find("revision history") is None:
            self._insert(len(self.lines), HISTORY_HEADING, "fixed")
        heading = self._find("revision history") or 0
        rows = [at for at in range(heading, self._end_of(heading)) if self.lines[at].text.startswith("|")]
        if not rows:
            self._insert(heading + 1, "\n".join((*HISTORY_HEADER, row)), "fixed")
        elif not ((last := _HISTORY_ROW.fullmatch(self.lines[rows[-1]].text)) and row.endswith(last[1])):
            self.lines[rows[-1] + 1 : rows[-1] + 1] = self._new([row], "fixed")

    def encode(self) -> bytes:
        text = "".join(line.text + (line.ending or self._newline) for line in self.lines)
        return self._text.mark + text.encode(self._text.encoding, "replace")

    def _body_start(self) -> int:
        fences = (at for at, line in enumerate(self.lines) if line.text.rstrip() == "---")
        return next(fences, -1) + 1 if next(fences, None) == 0 else 0

    def _title(self) -> int | None:
        first = next((at for at, line in enumerate(self.lines) if line.level), None)
        return first if first is not None and self.lines[first].level == 1 else None

    def _find(self, *titles: str) -> int | None:
        return next(
            (at for at, line in enumerate(self.lines) if line.level > 1 and line.title.startswith(titles)),
            None,
        )

    def _end_of(self, heading: int) -> int:
        below = enumerate(self.lines[heading + 1 :], heading + 1)
        return next((at for at, line in below if 0 < line.level <= 2), len(self.lines))

    def _first_of(self, *parts: Part) -> int:
        """Where one of the parts starts, or else the history, or else the end of the page."""
        found = next((at for at, line in enumerate(self.lines) if line.owner in parts), None)
        return found or self._find("revision history") or len(self.lines)

    def _new(self, texts: list[str], owner: Owner) -> list[Line]:
        return [Line(text, self._newline, owner, level=_level(text)) for text in texts]

    def _replace(self, part: Part, text: str) -> bool:
        first = next((at for at, line in enumerate(self.lines) if line.owner == part), None)
        if first is not None:
            rest = [line for line in self.lines[first:] if line.owner != part]
            self.lines[first:] = self._new(text.splitlines(), part) + rest
        return first is not None

    def _insert(self, at: int, text: str, owner: Owner) -> None:
        """With a blank line on each side."""
        above, below = (
            self._new([""] * any(line.text for line in near), "fixed")
            for near in (self.lines[at - 1 : at], self.lines[at : at + 1])
        )
        self.lines[at:at] = above + self._new(text.splitlines(), owner) + below


def _is_fixed(text: str) -> bool:
    return text.rstrip() in _FIXED or bool(_HISTORY_ROW.fullmatch(text))


def _level(text: str) -> int:
    return len(heading[1]) if (heading := _HEADING.match(text)) else 0


def _mark_front_matter(lines: list[Line]) -> None:
    is_ours = False
    for line in lines:
        if line.text[:1] not in ("", " ", "-"):
            key = _KEY.match(line.text)
            is_ours = bool(key and key[1] in Review.__struct_encode_fields__)
        line.owner = "front-matter" if is_ours else "author"


def _mark_headings(lines: list[Line]) -> None:
    """A fence that is never closed hides nothing, or each review would add its sections again."""
    fence = ""
    fenced: list[Line] = []
    for line in lines:
        opening = _FENCE.match(line.text)
        if not fence:
            fence, line.level = opening[1] if opening else "", _level(line.text)
        elif opening and opening[1].startswith(fence):
            fence, fenced = "", []
        else:
            fenced.append(line)
    for line in fenced:
        line.level = _level(line.text)


def _mark_top(lines: list[Line]) -> None:
    for line in lines:
        if line.level > 1:
            return
        if line.level and line.text.rstrip().endswith(" Evaluation"):
            line.owner = "title"
        elif _FIELD.match(line.text):
            line.owner = "fields"


def _mark_sections(lines: list[Line]) -> None:
    for part, section in _sections(lines):
        end = next((at + 1 for at, line in enumerate(section) if line.text.rstrip() == END), len(section))
        while not section[end - 1].text.strip():
            end -= 1
        owned = section[:end]
        if part == "results" and owned[-1].text.rstrip() != END:
            owned = _heading_and_table(owned)
        if not any(line.case for line in section[:end]):  # cases are the author's, wherever they are
            for line in owned:
                line.owner = part


def _heading_and_table(section: list[Line]) -> list[Line]:
    """What the author wrote around their own table of results stays."""
    table = takewhile(lambda line: "|" in line.text, dropwhile(lambda line: "|" not in line.text, section))
    return [section[0], *table]


def _sections(lines: list[Line]) -> Iterator[tuple[Part, list[Line]]]:
    """Each runs to the next heading, so a subsection that the author added is not a part of it."""
    starts = [at for at, line in enumerate(lines) if line.level and not _is_priority(line)]
    is_in_cases = False
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        heading = lines[start]
        is_in_cases = heading.title.startswith(_CASES_TITLES) or (is_in_cases and heading.level > 2)
        if heading.level == 2 and heading.title in _SECTIONS:
            yield _SECTIONS[heading.title], lines[start:end]
        elif heading.level > 2 and is_in_cases and heading.title in _RESULTS_TITLES:
            yield "results", lines[start:end]


def _is_priority(heading: Line) -> bool:
    return heading.level == 3 and heading.title.startswith(("p0", "p1", "p2"))
