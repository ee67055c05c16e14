"""What a code block or a list adds to the sentence that leads into it."""

import re

from skillgauge.analysis.checks.page import Page, cells
from skillgauge.analysis.checks.paths import PLACEHOLDER
from skillgauge.analysis.requirements.literals import QUOTED, Literal
from skillgauge.model.check import Check, Headings, Json, Scope, Table, Unchecked, all_of
from skillgauge.parse.markdown import Block
from skillgauge.parse.scripts.languages import SHELL, fence_language

_FOLLOW = re.compile(
    r"(?i)\b(?:use|follow|match|fill|write|output|respond|reply|return|produce|present|format"
    r"|structure|report|emit"
    r"|save|generate|must|should)\b.{0,70}\b(?:template|format|structure|layout|shape|skeleton"
    r"|outline|schema|as follows)\b"
    r"|^\W{0,4}(?:(?:required|output|report|response|reply) ){1,2}(?:template|format"
    r"|structure)\W{0,4}$|^\W{0,4}template\W{0,4}$"
    r"|(?:按|使用|遵循|采用|套用).{0,12}(?:模板|格式|结构)|^\W{0,4}(?:输出|报告|回复)(?:模板|格式"
    r"|结构)\W{0,4}$"
)
_LOOSE = re.compile(
    r"(?i)\b(?:example|e\.g|such as|like|similar|adapt|omit|skip|may|can|suggest\w*|each|every"
    r"|per)\b|例|参考|每"
)
_OPTIONAL = re.compile(r"(?i)optional|\bif\b|\bomit|\bonly\b|\brepeat|可选|如有|若")
_OPENS_AS_OPTIONAL = re.compile(r"(?i)[^\w#]{0,12}(?:optional|omit|only if|if any|可选|如有)")
_TOP_KEY = re.compile(r'"((?:[^"\\\n]|\\.){0,200})"(\s{0,8}:)?|[{}]')
_NAME = re.compile(
    r"(?:\*\*([^*]{1,60})\*\*|([^:：(（—–]{1,40}?))(?:\s{0,3}(?:[:：(（—–]| - ).*)?", re.DOTALL
)
_SAMPLE_FIGURES = re.compile(r"[:：(（] ?\d.*")  # as in "Summary: 7/10 covered"
_MOST_COMMANDS = 5


def asks_to_follow(sentence: str) -> bool:
    return bool(_FOLLOW.search(sentence)) and not _LOOSE.search(sentence)


def template_check(block: Block, scope: Scope) -> Check | None:
    """The fixed parts of a template: its headings or labels in order, its columns, or its keys."""
    if block.text.lstrip().startswith("{") and block.language in ("", "json", "jsonc"):
        keys = json_keys(block.text)
        return Json(keys, "object", scope=scope) if keys and "properties" not in keys else None
    if block.language not in ("", "markdown", "md", "text", "txt"):
        return None
    page = Page(block.text)
    titles = [title for title in page.titles if title.is_heading] or page.titles
    depth = min((title.level for title in titles if title.level > 1), default=1)
    fixed = [
        f"{'#' * title.level} {_SAMPLE_FIGURES.sub('', title.text)}"
        if title.is_heading
        else title.text.rstrip(":：")
        for title in titles
        if title.level <= depth
        and re.search(r"[^\W\d]", PLACEHOLDER.sub("", title.text))
        and not _is_optional(page.text[title.start :])
        and not (title.level == 1 < depth)  # a page's title is mostly the sample's own
    ]
    checks: list[Check] = (
        [Headings(tuple(dict.fromkeys(fixed)), "ordered", scope=scope)] if len(fixed) > 1 else []
    )
    for row in page.of_kind("row"):
        if not row.parent and all(cells(row)) and not PLACEHOLDER.search(row.text):
            checks.append(Table(tuple(cells(row)), scope))
    if checks and titles and len(fixed) < 2:
        checks.append(Unchecked("the rest of the template"))
    if checks and _OPTIONAL.search(block.text):
        checks = [check for check in checks if not isinstance(check, Table)]
        checks += [Unchecked("the parts that the template makes optional")] * bool(checks)
    return None if all(isinstance(it, Unchecked) for it in checks) else all_of(*checks)


def _is_optional(section: str) -> bool:
    """Its title or next line says so, or its text opens by saying so after a blank line."""
    title, _, rest = section.partition("\n")
    return bool(_OPTIONAL.search(title + "\n" + rest.partition("\n")[0]) or _OPENS_AS_OPTIONAL.match(rest))


def json_keys(text: str) -> tuple[str, ...]:
    """The top-level keys of a JSON template, which is often not valid JSON."""
    keys, depth = [], 0
    for token in _TOP_KEY.finditer(text):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 1 and token[2] and token[1] and not PLACEHOLDER.search(token[1]):
            keys.append(token[1])
    return tuple(dict.fromkeys(keys))


def block_literals(block: Block) -> list[Literal]:
    """The commands in a code block, or its one line of text. Commented commands are a menu, not a step."""
    lines = [line.strip() for line in block.text.replace("\\\n", " ").split("\n") if line.strip()]
    literals = [Literal(" ".join(line.removeprefix("$ ").partition(" # ")[0].split())) for line in lines]
    if fence_language(block.language) != SHELL and not all(literal.is_command for literal in literals):
        return [Literal(lines[0], is_code=False)] if len(lines) == 1 else []
    programs = {tuple(literal.text.split()[:2]) for literal in literals}
    is_menu = len(programs) < len(literals) or any(line.startswith("#") for line in lines[1:])
    commands = [literal for literal in literals if not literal.text.startswith(("#", "cd "))]
    return [] if is_menu or len(commands) > _MOST_COMMANDS or "<<" in block.text else commands


def item_names(items: list[Block], *, may_be_bare: bool) -> list[Literal]:
    """The name that each item of a list starts with, if all have one."""
    names = []
    for item in items:
        if _OPTIONAL.search(item.text):
            return []
        if quoted := QUOTED.match(item.text.lstrip("*")):
            names.append(Literal(quoted[quoted.lastgroup or 0], quoted.lastgroup in ("code", "path", "link")))
        elif (
            may_be_bare
            and (bare := _NAME.fullmatch(item.text))
            and (name := bare[1] or bare[2]).count(" ") < 4
        ):
            names.append(Literal(name.strip(" :：.。"), is_code=False))
        else:
            return []
    return names
