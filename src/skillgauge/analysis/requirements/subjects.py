"""Which text a clause is about: "your reply", "each bullet", "全文", a file or a section."""

import re
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.checks.page import plain_title
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import PREPOSITIONS, Word
from skillgauge.analysis.requirements.setting import About, implied
from skillgauge.model.check import Each, Scope

_EACHES: dict[str, Each] = {
    "sentences": "sentence",
    "paragraphs": "paragraph",
    "bullets": "item",
    "items": "item",
    "numbered": "item",
    "lines": "line",
    "headings": "heading",
}
_REPLYING = ("reply", "respond", "answer")
_NAMES_THE_WORK = ("summary", "摘要", "abstract", "caption", "description", "简介")


class Subject(Struct, frozen=True):
    about: About
    words: tuple[Word, ...] = ()  # that name it
    is_named: bool = False  # by this clause or an earlier one


def subject_of(clause: Clause, *, is_limit: bool = False, may_be_each: bool = False) -> Subject:
    """`clause` is without the words of its object."""
    source, source_words = _source(clause)
    part, part_words = _part(clause.without(source_words), source, is_limit)
    each, each_words = _each(clause.without([*source_words, *part_words])) if may_be_each else (None, [])
    scope = part or source
    about = About(scope) if scope else clause.about or implied(clause.setting, is_limit=is_limit)
    words = (*source_words, *part_words, *each_words, *clause.all("output", "folder"))
    return Subject(replace(about, each=each or about.each), words, bool(scope or each or clause.about))


def _source(clause: Clause) -> tuple[Scope | None, list[Word]]:
    setting = clause.setting
    nouns = clause.all("reply", "work", "commit", "file", "code") + _titled_in_the_skill(clause)
    if paths := [it for it in clause.all("literal") if len(it.literals) == 1 and it.literals[0].is_path]:
        path = paths[0].literals[0]
        return Scope("file", "*" * path.is_suffix + path.text), [paths[0], *nouns]
    is_committing = re.search(
        "commit|提交", f"{setting.purpose.partition(chr(10))[0]} {setting.topic.lower()}"
    )
    is_message = any(it.text in ("message", "messages", "body", "消息") for it in nouns) or clause.has(
        "first_line"
    )
    if clause.has("commit") or (is_committing and is_message):
        return Scope("commit", part="title" if any(it.is_a("first_line") for it in nouns) else "all"), nouns
    if any(word.is_a("reply") for word in nouns) or any(it.text in _REPLYING for it in clause.words):
        return Scope("reply"), nouns
    if any(
        not it.ending
        and (
            clause.is_negated
            or clause.before(it).has("in")
            or not clause.before(it).has("hold")
            or clause.is_chinese
        )
        for it in clause.all("code")
    ):
        return Scope(part="code"), nouns
    if any(
        it.ending != "s" or clause.before(it).has(*PREPOSITIONS) or clause.is_negated or it == clause.words[0]
        for it in clause.all("file")
    ):
        is_saved = setting.saved_to and "any" not in clause.masked.text and not setting.saved_to.endswith("/")
        return Scope("file", setting.saved_to) if is_saved else Scope("file", "*"), nouns
    return Scope("document", setting.saved_to) if nouns else None, nouns


def _titled_in_the_skill(clause: Clause) -> list[Word]:
    """In a skill called "Haiku", the haiku is the work."""
    title = clause.setting.purpose.partition("\n")[0] + " " if clause.is_lenient else ""
    names = {name.removesuffix("s") for name in re.findall(r"[a-z]{3,}", title)}
    unknown = clause.all("other")
    pairs = [pair for pair in pairwise(unknown) if pair[0].end == pair[1].start]
    return [
        *(
            word
            for word in unknown
            if title and clause.masked.text[: word.start].endswith(("whole ", "entire "))
        ),
        *(word for word in unknown if word.has_article and word.text.removesuffix("s") in names),
        *(word for word in unknown if len(word.text) > 1 and not word.text.isascii() and word.text in title),
        *(word for pair in pairs if pair[0].text + pair[1].text in title for word in pair),
    ]


def _part(clause: Clause, source: Scope | None, is_limit: bool) -> tuple[Scope | None, list[Word]]:
    setting = clause.setting
    whole = source or Scope("document", setting.saved_to)
    if line := clause.find("first_line"):
        is_field = line.text.startswith("subject") and whole.source != "commit"
        return replace(whole, section="Subject") if is_field else replace(whole, part="title"), [line]
    for word in clause.all("literal"):
        literal = word.literals[0]
        is_named = clause.after(word).starts_with("section") or clause.before(word).ends_with("section")
        is_named |= clause.before(word).ends_with("under") and not literal.is_code
        if len(word.literals) == 1 and (
            literal.is_heading or is_named or plain_title(literal.text) in setting.sections
        ):
            return replace(whole, section=literal.text), [word, *clause.all("section", "named")]
    if words := _section_named(clause):
        name = clause.masked.text[words[0].start : words[-1].end]
        return replace(whole, section=name), [*words, *clause.all("section")]
    part = clause.find("part")
    if (
        not part
        or (part.ending and not clause.is_lenient)
        or part.text in setting.keys
        or (
            not part.text.isascii() and any(it.text.startswith("每") for it in clause.before(part).words[-1:])
        )
    ):
        return None, []
    if whole.source == "commit" or (is_the_title(part, clause) and not is_limit):
        return replace(whole, part="title"), [part]
    is_the_work = (
        part.text.endswith(_NAMES_THE_WORK)
        and not clause.has("section")
        and (part.text[:6] in setting.purpose or (clause.is_lenient and not source))
    )
    if is_the_work or (clause.is_lenient and not is_limit and not clause.is_negated):
        return whole, [part]
    return replace(whole, section=clause.masked.text[part.start : part.end]), [part, *clause.all("section")]


def is_the_title(word: Word, clause: Clause) -> bool:
    """As a place for words: "in the title", "the title must contain", 标题里."""
    is_a_place = clause.before(word).ends_with("in") or clause.after(word).starts_with("in_ends")
    is_a_place |= word.text.isascii() and clause.after(word).starts_with("must") and clause.has("include")
    return word.text in ("title", "headline", "标题") and is_a_place


def _section_named(clause: Clause) -> list[Word]:
    text = clause.masked.text.casefold()
    for name in sorted(clause.setting.sections, key=lambda name: (-len(name), name)):
        start, end = text.find(name), text.find(name) + len(name)
        words = [word for word in clause.words if start <= word.start and word.end <= end]
        if start >= 0 and words and (words[0].start, words[-1].end) == (start, end):
            return words if not words[0].is_a("hold", "change", "run", "read") else []
    return []


def _each(clause: Clause) -> tuple[Each | None, list[Word]]:
    for word in clause.all("thing"):
        before = clause.before(word)
        is_each = before.without(before.all("measure", "other")).ends_with("each") or before.ends_with(
            "never"
        )
        is_plural = word.ending == "s" or word.text in ("句子", "段落", "要点", "小标题")
        if word.kind("thing") in _EACHES and (is_each or is_plural):
            named = [it for it in clause.after(word).words[:1] if it.is_a("listed", "thing.items")]
            return _EACHES[word.kind("thing")], [word, *named]
    listed = clause.find("listed")
    if (
        listed
        and (clause.before(listed).has("each") or clause.before(listed).ends_with("never"))
        and clause.is_lenient
        and not clause.setting.is_json
    ):
        return "item", [listed]
    return None, []
