"""Named parts of a text: its headings, a table's columns, JSON and its keys, and a field's values."""

import re

from msgspec.structs import replace

from skillgauge.analysis.checks.page import plain_title
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.leftovers import is_described, settled
from skillgauge.analysis.requirements.lexicon import Word
from skillgauge.analysis.requirements.subjects import is_the_title, subject_of
from skillgauge.model.check import Check, Field, Headings, Json, Matches, Not, Table, all_of

_KEY = re.compile(r"[\w$][\w.$-]*")
_FIELDS = ("severity", "priority", "status", "verdict", "category", "sentiment", "confidence")
_VALUE_OPENINGS = {  # the characters that a JSON value of each type can start with
    "number": r"\d-",
    "string": '"',
    "boolean": "tf",
    "array": r"\[",
    "list": r"\[",
    "object": "{",
    "字符串": '"',
    "数字": r"\d-",
    "数组": r"\[",
}
_LEVELS = {"h1": 1, "h2": 2, "h3": 3, "一级标题": 1, "二级标题": 2, "三级标题": 3}


def read_headings(clause: Clause) -> Check | None:
    keys = _names(clause)
    titles = [literal.text for key in keys for literal in key.literals]
    if any(re.fullmatch(r"(?i)#+ head(?:er|ing)s?", title) for title in titles):
        return None  # it shows the marks, not a title
    if titles and all(set(title) == {"#"} for title in titles):
        return _of_a_level(keys, clause)
    is_marked = all(re.match(r"#{1,6} ", title) for title in titles)
    is_marked |= len(titles) > 1 and all(plain_title(title) in clause.setting.sections for title in titles)
    nouns = [
        it
        for it in clause.all("section", "thing.h1")
        if it.text not in ("header", "headers") or "-" not in "".join(titles)
    ]
    is_http = all(it.text in ("header", "headers") for it in nouns) and (
        not clause.is_lenient or any(it.is_code for it in clause.literals)
    )
    if (
        not keys
        or not (is_marked or (nouns and not is_http))
        or clause.has("each", "like", "etc")
        or clause.before(keys[0]).has("foreign")
    ):
        return None
    if len(keys) > 1 and not clause.has(
        "and", "or", "comma", "then", "before", "after", "ordered", "over", "under"
    ):
        return None  # words that go in a section
    if clause.before(keys[0]).ends_with("in") and clause.is_negated:
        return None
    if len(titles) == 1 and _is_said_to_hold_a_form(keys[0], clause):
        return None
    if not is_marked and any(is_the_title(it, clause) for it in nouns):
        return None  # words that go in the title
    if level := next((_LEVELS[name] for it in nouns for name in _LEVELS if it.text.startswith(name)), 0):
        titles = [it if it.startswith("#") else f"{'#' * level} {it}" for it in titles]
    rest = clause.without([*keys, *nouns, *clause.all("number")])
    subject = subject_of(rest.without(rest.all("part")))
    scope = replace(subject.about.scope, section="")
    check: Check
    if clause.is_negated or clause.is_choice:
        check = clause.applied([Headings((title,), scope=scope) for title in titles])
    else:
        is_ordered = len(titles) > 1 and (
            clause.is_sequence or clause.has("before", "after", "then", "over", "under")
        )
        only = (
            len(titles) > 1
            and clause.has("only", "exactly")
            and not clause.before(keys[0]).ends_with("exactly", "named")
        )
        is_reversed = len(keys) > 1 and clause.after(keys[0]).before(keys[1]).has("after", "under")
        check = Headings(
            tuple(titles[:: -1 if is_reversed else 1]),
            "ordered" if is_ordered else "anywhere",
            only,
            scope,
        )
    return settled(check, clause, keys[0], [*keys, *nouns, *clause.all("number", "wording"), *subject.words])


def _is_said_to_hold_a_form(name: Word, clause: Clause) -> bool:
    """ "The Risks section has a table" asks for the table."""
    verb = clause.after(name).find("hold")
    forms = ("thing.tables", "thing.bullets", "thing.numbered", "thing.checkboxes", "thing.blocks")
    return bool(verb and not clause.before(name).has("hold") and clause.after(verb).has(*forms))


def _of_a_level(keys: list[Word], clause: Clause) -> Check | None:
    """ "Use a `##` heading"."""
    if not clause.has("section") or len(keys) > 1 or clause.has("each", "only"):
        return None
    subject = subject_of(clause.without([*keys, *clause.all("section", "part")]))
    scope = replace(subject.about.scope, part="prose")
    check = clause.applied([Matches(f"^{it.text} ", None, scope) for it in keys[0].literals])
    return settled(check, clause, keys[0], [*clause.all("section", "part"), *subject.words])


def read_columns(clause: Clause) -> Check | None:
    keys = _names(clause)
    is_headed = any(
        it.text.startswith(("head", "标题")) and it.text != "heading" for it in clause.all("section")
    )
    named = [it for it in clause.all("column") if not clause.after(it).starts_with("number")]  # 列三条 lists
    is_table = named or (clause.has("thing.tables") and is_headed)
    columns = [
        name.strip() for key in keys for it in key.literals for name in it.text.split("|") if name.strip()
    ]
    if (
        not is_table
        or not columns
        or clause.is_negated
        or clause.is_choice
        or any(it.startswith("#") for it in columns)
    ):
        return None
    taken = [*keys, *clause.all("column", "thing.tables", "thing.markdown", "section", "number")]
    subject = subject_of(clause.without(taken))
    is_data = re.search(r"(?i)csv|tsv|sheet|xlsx", clause.masked.restored(clause.masked.text)) or not (
        clause.has("thing.tables") or clause.is_lenient
    )
    check = Table(tuple(columns), subject.about.scope)
    return None if is_data else settled(check, clause, keys[0], [*taken, *subject.words])


def read_json(clause: Clause) -> Check | None:
    keys, noun = _names(clause), clause.find("json")
    noun = noun if noun and ("json" in clause.masked.text.lower() or clause.setting.is_json) else None
    names = tuple(literal.text.strip('"') for key in keys for literal in key.literals)
    is_keyed = (
        clause.has("key")
        or (noun and clause.has("hold", "with"))
        or (names and set(names) <= clause.setting.keys)
        or (
            clause.is_lenient
            and clause.starts_with("pronoun")
            and clause.has("hold")
            and all(it.is_code for it in clause.literals)
        )
    )
    if not (noun or (keys and clause.setting.is_json)) or (
        keys and not (is_keyed and all(map(_KEY.fullmatch, names)))
    ):
        return None
    if (
        clause.starts_with("read")
        or (keys and is_described(keys[0], clause))
        or (clause.has("thing.blocks") and not keys)
        or (clause.has("only") and clause.has("file") and clause.has("literal") and not keys)
        or (keys and clause.is_choice and not clause.is_negated)
    ):
        return None
    numbers = [it for it in clause.all("number") if it.values in ((1,), (len(names),))]
    taken = [*keys, *clause.all("json", "key", "listed"), *numbers]
    subject = subject_of(clause.without(taken))
    scope, key = subject.about.scope, keys[0] if keys else noun
    if clause.is_negated:
        check = clause.applied([Json((name,), scope=scope) for name in names]) if names else None
    else:
        is_strict = clause.has("only", "bare")
        is_whole = any(it.text in ("be", "is", "是", "为") for it in clause.words) and not keys
        shape = min((it.kind("json") for it in clause.all("json") if it.kind("json")), default="value")
        shape = (
            "value"
            if clause.has("each") or (keys and not clause.has("with") and shape == "object")
            else shape
        )
        only = bool(keys) and clause.has("only", "exactly") and not (noun and clause.before(noun).has("only"))
        check = Json(names, shape, (is_strict and not only) or is_whole, only, scope)  # type: ignore[arg-type]
    return settled(check, clause, key, [*taken, *subject.words]) if check and key else None


def read_key_type(clause: Clause) -> Check | None:
    """ "`year` must be a number"."""
    key, kind = clause.find("literal"), clause.words[-1]
    opening = _VALUE_OPENINGS.get(kind.text.removeprefix("json").strip())
    if not key or not opening or not clause.setting.is_json or clause.is_negated:
        return None
    names = [it.text for it in key.literals]
    subject = subject_of(clause.without([key, kind]))
    rest = clause.without([key, kind, *clause.all("key"), *subject.words])
    if rest.content() or rest.has("or") or not all(map(_KEY.fullmatch, names)):
        return None
    pairs = [rf'"{re.escape(name)}"\s*:\s*' for name in names]
    scope = subject.about.scope
    return all_of(
        *(Json((name,), scope=scope) for name in names),
        *(Not(Matches(rf"{pair}[^\s{opening}]", None, scope)) for pair in pairs),
    )


def read_field(clause: Clause) -> Check | None:
    """ "`status` must be one of ..."."""
    quoted = clause.all("literal")
    head = clause.before(quoted[-1]) if quoted else clause
    names = [
        it
        for it in head.words
        if len(it.literals) == 1 or it.text in _FIELDS or it.text in clause.setting.keys
    ]
    is_linked = head.has("choice", "finite", "colon", "only") or any(
        it.text in ("be", "set", "是", "为", "取") for it in head.words
    )
    if (
        not quoted
        or len(names) != 1
        or not is_linked
        or clause.is_negated
        or clause.has("section", "start", "end", "thing.words")
    ):
        return None
    name = names[0].literals[0].text if names[0].literals else names[0].text
    values = tuple(literal.text for literal in quoted[-1].literals)
    is_known = name.lower() in (*clause.setting.keys, *_FIELDS) or (
        clause.setting.is_json and clause.setting.is_small
    )
    if (
        not (is_known or clause.setting.is_checkpoint)
        or not _KEY.fullmatch(name)
        or (names[0].literals and names[0].literals[0].is_path)
    ):
        return None
    rest = clause.without([quoted[-1], *names])
    subject = subject_of(rest.without(rest.all("part")))
    taken = [*names, *subject.words, *rest.all("key", "json", "number", "wording")]
    return settled(
        Field(name, values, subject.about.scope), replace(clause, is_insistent=True), quoted[-1], taken
    )


def _names(clause: Clause) -> list[Word]:
    return [
        word
        for word in clause.all("literal")
        if not (word.literals[0].is_path and re.search(r"[./]\S", word.literals[0].text))
        and not word.literals[0].is_command
    ]
