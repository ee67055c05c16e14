"""How a text, or each of its parts, starts and ends."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import things
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.leftovers import settled
from skillgauge.analysis.requirements.lexicon import Word
from skillgauge.analysis.requirements.literals import Literal
from skillgauge.analysis.requirements.readers.wording import as_pattern
from skillgauge.analysis.requirements.setting import About
from skillgauge.analysis.requirements.subjects import subject_of
from skillgauge.model.check import Check, Contains, Headings, Matches, Scope

_EDGES = ("start", "end", "first_line", "last_line")
_VALEDICTION = re.compile(r"(?i)(?:\w+ regards|regards|sincerely|best|cheers|thanks),?")
_OTHER_THINGS = re.compile(r"names?|(?!words|lines)[a-z]{2,30}[^su]s|名|名称|名字")
_A_NEW_LINE = re.compile(r"(?:另起|单独|再写|再加|另写|有)一[行段]|\b(?:new|separate) (?:line|paragraph)\b")
_HOLDS = re.compile("contain|include|mention|包含|含有|出现")


def read_edge(clause: Clause) -> Check | None:
    edges = clause.all(*_EDGES)
    key = _object(clause.without(edges))
    if (
        not edges
        or not key
        or not _is_about_an_edge(edges[0], key, clause)
        or (clause.has("first_line") and not clause.has("start", "end") and _HOLDS.search(clause.masked.text))
    ):
        return None
    if not clause.is_lenient and (
        clause.has("file", "code")
        or not (key.literals or (clause.has("with") and clause.after(edges[0]).has("with")))
    ):
        return None
    verb = clause.find("start", "end")
    is_start = not clause.has("last_line") and (verb or edges[0]).is_a("start", "first_line")
    rest = clause.without([key, *clause.all("start", "end", "last_line")])
    if (
        clause.has("first_line")
        and is_start
        and not rest.has("commit")
        and "subject" not in clause.masked.text.lower()
    ):
        rest = rest.without(rest.all("first_line"))
    is_titled = (
        clause.has("section") and not any(it.is_heading for it in rest.literals) and not rest.has("each")
    )
    subject = subject_of(
        rest.without(rest.all("section") if is_titled else ()), is_limit=key.is_a("literal"), may_be_each=True
    )
    about = subject.about if subject.is_named else subject_of(rest.without(rest.words)).about
    if verb and not about.each and _names_other_things(rest.without(subject.words), verb):
        return None
    if about.scope.part == "code":  # a script's first line is in its file
        about = About(Scope("file", "*"))
    if key.literals:
        is_open = clause.has("last_line") and (clause.has("start") or bool(_HOLDS.search(clause.masked.text)))
        is_titled = (
            is_titled
            and not about.each
            and not any(
                it.is_a("part")
                and not clause.after(it).starts_with("literal")
                and it.start < key.start
                and not it.text.isascii()
                for it in clause.words
            )
        )
        if (
            is_start
            and not about.each
            and not clause.has("first_line", "last_line")
            and _is_of_a_part(verb or edges[0], clause)
        ):
            lead = (
                "^# "
                if clause.has("thing.h1")
                else r"^\W{0,6}"
                if clause.has("thing")
                else r"(?:^|[^A-Za-z])"
            )
            return (
                clause.applied(
                    [
                        Matches(lead + as_pattern(it.text), None, replace(about.scope, section=""))
                        for it in key.literals
                    ]
                )
                if clause.is_lenient
                else None
            )
        checks = [
            _with_words(it, about, is_start=is_start, is_titled=is_titled, is_open=is_open)
            for it in key.literals
        ]
        is_an_idea = (
            key.has_article
            and not clause.has("wording", "section")
            and not key.literals[0].is_code
            and key.literals[0].text.islower()
        )
        is_a_name = key.literals[0].is_code and not (
            subject.is_named or clause.is_lenient or key.literals[0].is_heading
        )
        if is_an_idea or is_a_name:
            return None
    else:
        pattern = (things.OPENINGS if is_start else things.CLOSINGS).get(key.kind("thing"))
        checks = [(pattern and Matches(pattern, about.each, about.scope)) or None]
    found = [check for check in checks if check]
    if len(found) < len(checks):
        return None
    check: Check | None
    if about.each and clause.is_negated:
        check = Matches(r"[^.。]\z", about.each, about.scope) if key.is_a("thing.period") else None
    elif about.each and len(found) > 1:
        check = Matches(
            "|".join(it.pattern for it in found if isinstance(it, Matches)), about.each, about.scope
        )
    else:
        check = clause.applied(found) if clause.is_negated or clause.is_choice or len(found) == 1 else None
    taken = [
        *edges,
        *subject.words,
        *clause.all("wording", "section", "around"),
        *(it for it in clause.all("number") if it.values == (1,)),
    ]
    return check and settled(check, clause, key, taken)


def _is_about_an_edge(edge: Word, key: Word, clause: Clause) -> bool:
    """ "Open questions" and "must not lead the reader" are not."""
    is_placed = (
        " " in edge.text
        or not edge.text.isascii()
        or clause.has("with", "colon")
        or clause.after(edge).starts_with("in")
    )
    return (
        is_placed
        or (clause.after(edge).words[:1] == (key,) and bool(key.literals))
        or (bool(key.literals) and clause.has("hold", "say", "finite"))
    )


def _names_other_things(rest: Clause, verb: Word) -> bool:
    """ "Index names begin with ..." is not about how the text begins."""
    last = next(
        (it for it in reversed(rest.words) if it.start < verb.start and not it.is_a("must", "never")), None
    )
    return (
        last is not None
        and bool(_OTHER_THINGS.fullmatch(last.text))
        and last.is_a("other", "foreign", "say", "wording")
    )


def _is_of_a_part(verb: Word, clause: Clause) -> bool:
    """ "A line that begins ..." may be anywhere in the text."""
    head = clause.before(verb)
    is_relative = (
        head.ends_with("which")
        or (head.ends_with("pronoun") and head.words[-1].text == "that")
        or (verb.ending in ("ing", "ed") and head.ends_with("thing", "other", "wording"))
    )
    is_relative |= bool(_A_NEW_LINE.search(clause.masked.text[: verb.start]))
    return is_relative or (
        clause.masked.text[verb.end : verb.end + 1] == "的" and clause.before(verb).has("with")
    )


def _object(clause: Clause) -> Word | None:
    quoted = [word for word in clause.all("literal") if not word.literals[0].is_path]
    named = [it for it in clause.all("thing") if it.kind("thing") in things.OPENINGS | things.CLOSINGS]
    named = [it for it in named if not clause.before(it).ends_with("each") and not it.is_a("part")]
    return quoted[-1] if quoted else named[-1] if named else None


def _with_words(
    literal: Literal, about: About, *, is_start: bool, is_titled: bool, is_open: bool
) -> Check | None:
    text = literal.text
    if literal.is_command or re.search(r"\b[XY]\b", text):
        return None
    if about.each:
        if about.each == "item" and text in ("-", "*"):
            return None
        words = as_pattern(text.removeprefix("- "))
        return Matches(rf"\A[*_`]*{words}" if is_start else rf"{words}[*_`]*\s*\z", about.each, about.scope)
    if literal.is_heading or is_titled:
        return Headings((text,), "first" if is_start else "last", False, about.scope)
    if is_open:
        return Matches(rf"{as_pattern(text)}.*\s*\z", None, about.scope)
    if not is_start and _VALEDICTION.fullmatch(text):  # a name may follow
        return Matches(rf"(?i){text.rstrip(',')}[,.!]?(?:\s+[\pL.-]+){{0,4}}\s*\z", None, about.scope)
    return Contains(text, "start" if is_start else "end", about.scope)
