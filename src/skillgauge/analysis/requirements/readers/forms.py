"""The forms that a text must take or must avoid: lists, tables, code blocks, emoji, plain prose."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import things
from skillgauge.analysis.requirements.clause import Clause, negated
from skillgauge.analysis.requirements.leftovers import settled
from skillgauge.analysis.requirements.lexicon import VERBS, Word
from skillgauge.analysis.requirements.subjects import subject_of
from skillgauge.model.check import Check, CodeBlock, Count, Matches, Not, all_of, any_of

_ENDS_BY = re.compile(r"(?i)\b(?:end|finish|wrap up) by\b")


def read_code_block(clause: Clause) -> Check | None:
    block = clause.find("thing.blocks", "diagram") or next(
        (it for it in clause.words if it.text == "block"), None
    )
    if not block or (clause.is_negated and clause.has("json")):
        return None
    named = [
        it
        for it in clause.all("literal")
        if len(it.literals) == 1
        and it.literals[0].text.isalnum()
        and (clause.after(it).words[:1] == (block,) or not clause.after(it).has("in", "in_ends", "to"))
    ]
    named = named or [
        it for it in clause.before(block).all("syntax")[-1:] if not clause.after(it).has("in", "to")
    ]
    named = named or [
        it for it in clause.after(block).all("syntax") if clause.before(it).ends_with("named", "to", "hold")
    ]
    taken = [
        *named,
        *clause.all("language", "syntax", "json", "wording", "code"),
        *(it for it in clause.all("number") if it.values == (1,)),
    ]
    subject = subject_of(clause.without([block, *taken]))
    if named:
        language = (named[0].literals[0].text if named[0].literals else named[0].text).lower()
        if (block.is_a("diagram") and language != "mermaid") or (
            block.text == "block" and language != clause.masked.restored(named[0].text).strip("`")
        ):
            return None
        check = clause.applied([CodeBlock(language, subject.about.scope)])
        if clause.before(block).ends_with("each") and not clause.is_negated:  # one such block proves little
            return all_of(check, CodeBlock("*", subject.about.scope), clause.unchecked())
    elif clause.has("language") and not clause.is_negated:
        check = CodeBlock("*", subject.about.scope)
    else:
        return None
    return settled(check, clause, block, [*taken, *subject.words])


def read_dates(clause: Clause) -> Check | None:
    date = clause.find("date")
    forms = clause.all("iso") + [
        it for it in clause.all("literal") if it.literals[0].text.upper() == "YYYY-MM-DD"
    ]
    date = date or next((it for it in forms if clause.is_lenient and not it.text.startswith("iso")), None)
    if not date or not forms or clause.is_negated:
        return None
    subject = subject_of(clause.without(forms))
    return settled(
        Not(Matches(things.OTHER_DATES, None, subject.about.scope)), clause, date, [*forms, *subject.words]
    )


def read_plainness(clause: Clause) -> Check | None:
    """ "Write in prose" bans lists, and "plain text" all markup."""
    key = clause.find("plain", "prose") or next(
        (
            it
            for it in clause.all("thing.paragraphs")
            if it.ending and clause.before(it).ends_with("in", "to")
        ),
        None,
    )
    if not key or clause.is_negated or len(clause.without([key]).all("thing")) > 0:
        return None
    subject = subject_of(clause.without([key]))
    scope = subject.about.scope
    present = (
        things.presence("markdown", scope) if key.is_a("plain") else [Count("items", 1, None, None, scope)]
    )
    is_asked = clause.has("hold", "only", "must") or clause.setting.is_owed
    return settled(all_of(*map(negated, present)), clause, key, subject.words) if is_asked else None


def read_forms(clause: Clause) -> Check | None:
    keys = _forms(clause)
    if len(keys) == 2 and keys[0].is_a("hold") and keys[0].kind("thing") == keys[1].kind("thing"):
        clause, keys = clause.without(keys[1:]), keys[:1]  # "number the steps as an ordered list"
    if (
        not keys
        or any(verb.is_a("change", "read") for verb in clause.all(*VERBS)[:1])
        or (not clause.is_lenient and keys[0].is_a("listed") and "ask" not in clause.masked.text)
    ):
        return None
    rest = clause.without([*keys, *clause.all("thing.markdown")])
    is_quoted = [
        it
        for it in rest.all("literal")
        if clause.before(it).ends_with("thing", "like", "with")
        and len(it.literals[0].text) <= 6
        and not (clause.before(it).ends_with("with") and re.search("[a-z]{3}", it.literals[0].text))
    ]
    # In "list the risks as bullets" the risks are what is listed, whether or not they have a section.
    rest = rest.without(is_quoted)
    subject = subject_of(rest)
    if subject.about.scope.section and not clause.is_negated and not rest.has("section", "literal"):
        subject = subject_of(rest.without(it for it in subject.words if not it.is_a("reply", "work", "file")))
    scope = subject.about.scope
    scope = (
        replace(scope, part="all") if keys[0].is_a("thing.blocks") else scope
    )  # "wrap the query in a block"
    present = [things.presence(key.kind("thing"), scope) for key in keys]
    if clause.is_negated:
        check = clause.applied([it for checks in present for it in checks])
    else:
        is_asked = clause.has("hold", "must", "only", "with", "least") or clause.setting.is_owed
        is_a_manner = any(key.kind("thing") in things.ONLY_BANNED for key in keys)
        if not is_asked or is_a_manner or _is_taken_for_granted(keys[0], clause):
            return None
        check = clause.applied([any_of(*checks) for checks in present])
        if keys[0].is_a("thing.questions") and _ENDS_BY.search(clause.masked.text):
            check = Matches(things.CLOSINGS["questions"], None, scope)
        if not clause.is_lenient and (
            clause.has("each")
            or keys[0].kind("thing") not in ("bullets", "numbered", "checkboxes", "tables", "blocks")
            or subject.about.scope.path == "*"
            or not (
                clause.has("must", "to", "in")
                or clause.is_insistent
                or clause.setting.is_checkpoint
                or clause.setting.is_small
            )
        ):
            return None
    taken = [
        *keys,
        *is_quoted,
        *(rest.all("json") if keys[0].is_a("thing.blocks") else ()),
        *clause.all("thing.markdown"),
        *subject.words,
        *(it for it in clause.all("number") if it.values == (1,)),
    ]
    is_one_each = not clause.is_negated and keys[0].kind("thing") in (*things.LISTS, "blocks", "tables")
    return settled(
        check,
        clause.without(clause.all("each"))
        if is_one_each and clause.words[0].is_a("hold", "must", "other")
        else clause,
        keys[0],
        taken,
    )


def _is_taken_for_granted(key: Word, clause: Clause) -> bool:
    """ "Headings must be short" and "start each bullet with a verb" do not ask for any."""
    head, tail = clause.before(key), clause.after(key)
    is_any = key.ending == "s" or not key.has_article or clause.masked.text.lower().startswith("any ")
    is_the_subject = not head.words and not key.is_a(*VERBS) and tail.starts_with("must") and is_any
    says_how = tail.has("other", "prose", "foreign", "part") and not tail.has("reply", "work")
    return head.ends_with("each") or (is_the_subject and says_how)


def _forms(clause: Clause) -> list[Word]:
    named = [
        it
        for it in clause.all("thing")
        if things.presence(it.kind("thing"), subject_of(replace(clause, words=())).about.scope)
    ]
    # "Markdown table" is a table, "the list" or "in headings" is a place, and 条 only counts.
    named = [
        it
        for it in named
        if it.text not in ("条", "点", "表", "section", "sections")
        and not (it.is_a("thing.markdown") and clause.after(it).starts_with("thing"))
    ]
    named = [
        it
        for it in named
        if not (
            it.is_a("section")
            and (
                clause.before(it).ends_with("literal", "each")
                or clause.after(it).starts_with("literal", "named")
            )
        )
    ]
    if clause.is_negated:
        return [it for it in named if it == named[0] or not clause.before(it).ends_with("in")]
    specific = [it for it in named if not it.is_a("thing.items", "part", "listed")]
    return specific or [it for it in named if not it.is_a("part")]
