"""What the words that a reader did not use do to its check on a text."""

import re
from collections.abc import Sequence

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import PREPOSITIONS, VERBS, Word
from skillgauge.model.check import Check, all_of

_PRESENT = ("present", "visible", "needed", "essential")
_MOST_UNKNOWN = 6  # words; twice as many Chinese characters


def settled(
    check: Check, clause: Clause, key: Word, taken: Sequence[Word | None], *, is_limit: bool = False
) -> Check | None:
    """`key` is the word that names the object, and `taken` are the others that the check accounts for."""
    left = clause.without([key, *taken]).content()
    if clause.is_lenient:
        left = [
            it
            for it in left
            if not it.is_a("part", "work", "file", "code") and not (it.is_a("listed") and key.is_a("hold"))
        ]
    if clause.is_lenient and not is_limit:  # "in the workflow file" is "in the file"
        places = [it for it in taken if it and it.is_a("file", "code", "work", "reply")]
        left = [
            it
            for it in left
            if not (
                it.is_a("other", "foreign")
                and set(clause.after(it).words[: 1 + clause.is_chinese]) & set(places)
            )
        ]
    if not left:
        return check
    if not clause.is_lenient or len(left) > _MOST_UNKNOWN * (1 + clause.is_chinese) or is_statement(clause):
        return None
    if any(_is_another_object(word, clause) for word in left) or _is_a_compound(key, left, clause):
        return None
    verb = clause.find(*VERBS)
    if (
        verb
        and key.is_a("thing")
        and key.start < verb.start
        and not is_limit
        and not clause.is_chinese
        and clause.after(verb).starts_with("other")
    ):
        return None  # "questions must not lead the reader"
    if is_limit:
        return _settled_limit(check, clause, key, left)
    if clause.is_negated:
        return clause.qualified(check, narrowing(clause, key, left))
    if any(word.is_a("column", "key") for word in left) and not key.is_a("json"):
        return all_of(check, clause.unchecked())
    is_of_each = any(clause.after(each).words[:1] == (word,) for each in clause.all("each") for word in left)
    return (
        all_of(check, clause.unchecked()) if is_of_each and not key.is_a("json", "key", "column") else check
    )


def is_statement(clause: Clause) -> bool:
    """ "Slack does not render tables" tells how things are."""
    if clause.has("must", "banned", "intact", "most", "least", "first") or clause.is_insistent:
        return False
    if clause.is_chinese:
        return clause.has("finite") or not (clause.has(*VERBS, "never", "with") or clause.setting.is_owed)
    opening = clause.without(clause.all("first", "only", "pronoun"))
    if opening.starts_with("act") or (
        opening.starts_with(*VERBS, "never", *PREPOSITIONS) and opening.words[0].ending != "s"
    ):
        return False
    is_placing = any(
        word.text in ("go", "goes", "belong", "belongs", "gets", "as", "in") for word in clause.words
    )
    if clause.has("never"):
        return not any(it.text == "may" for it in clause.words) and (
            clause.has("finite", "may") or clause.all("never")[0].text in ("not", "do not", "cannot")
        )
    first = (opening.words or clause.words)[0]
    is_ordered = not (
        first.has_article
        or first.is_a("literal", "thing", "json")
        or re.search("[^s]s$", first.text)
        or clause.has("finite")
    )
    return not (is_placing or is_ordered or clause.setting.is_owed) or clause.has("may")


def is_described(key: Word, clause: Clause) -> bool:
    """ "`year` must be a number" asks more of `year` than to be there."""
    tail = clause.after(key).without(clause.all("key"))
    link = next((it for it in tail.words[:2] if it.text in ("be", "is", "are", "是", "为")), None)
    if not link or clause.before(key).has(*VERBS):
        return False
    return any(
        (it.is_a("other", "number", "json", "foreign") or it.has_article)
        and not (it.is_a("must") or it.text in _PRESENT)
        for it in tail.after(link).words[:1]
    )


def narrowing(clause: Clause, key: Word, left: Sequence[Word]) -> list[Word]:
    """The words that limit a ban to some cases: "external links", "tables for layout", "在生产环境"."""
    head, tail = clause.before(key), clause.after(key)
    if clause.is_chinese:
        place = clause.find("in", "for", "object")
        is_placed = place and clause.after(place).words[:1] and clause.after(place).words[0] in left
        is_a_part = tail.starts_with("in_ends") and any(word in left for word in tail.words[1:2])
        is_a_kind = key.is_a("thing") and head.words and head.words[-1] in left and head.has(*VERBS)
        return list(left) if is_placed or is_a_part or is_a_kind else []
    is_a_kind = key.is_a("thing") and len(head.words) > 1 and head.words[-1] in left and not key.has_article
    if is_a_kind and (head.words[-2].is_a(*VERBS) or head.words[-2].text in ("no", "avoid")):
        return [head.words[-1], key]
    link = next(
        (
            it
            for it in tail.all(*PREPOSITIONS, "which", "pronoun")
            if it.text != "by" and set(tail.after(it).words) & set(left)
        ),
        None,
    )
    if (
        link
        and key.is_a("literal")
        and key.literals
        and not key.literals[0].is_command
        and not key.literals[0].is_path
        and clause.is_lenient
        and (link.is_a("in") or link.text == "as")
        and not clause.has("run", "change")
    ):
        return []  # "in a stylesheet" is where such words would be
    if link and not (
        link.is_a("to") and key.is_a("literal") and clause.is_lenient and _is_a_purpose(link, tail)
    ):
        return [link, *tail.after(link).words]
    return []


def _is_a_purpose(link: Word, clause: Clause) -> bool:
    rest = clause.after(link).words
    return len(rest) > 1 and not rest[0].has_article


def _is_another_object(word: Word, clause: Clause) -> bool:
    if word.is_a("literal") or (word.is_a("number") and word.values != (1,)):
        return True
    if (
        word.is_a("foreign")
        and clause.is_negated
        and not clause.has("literal")
        and not clause.before(word).has(*PREPOSITIONS)
    ):
        return True
    is_joined = clause.before(word).ends_with("and", "or", "comma") or clause.after(word).starts_with(
        "and", "or", "comma"
    )
    is_an_object = word.is_a("thing", "json") and not word.is_a("wording", "section", "part", "listed")
    return (is_joined and (clause.is_negated or is_an_object)) or (is_an_object and clause.is_negated)


def _is_a_compound(key: Word, left: Sequence[Word], clause: Clause) -> bool:
    """A "table name" is not a table."""
    following = clause.after(key).words[:1]
    if not key.is_a("thing", "json") or not following or following[0] not in left or key.ending == "s":
        return False
    if clause.is_chinese:
        return following[0].text in ("名", "结", "达", "单", "地", "文") and not following[0].is_a("work")
    return not following[0].text.endswith(("ing", "ly", "ed"))


def _settled_limit(check: Check, clause: Clause, key: Word, left: Sequence[Word]) -> Check | None:
    """A limit on something unknown, as in "keep functions under 50 lines", is not a limit on the work."""
    number = clause.find("number") or key
    head = clause.before(number)
    unknown = [word for word in head.words if word in left and word is not clause.words[0]]
    unknown += [word for word in clause.words[:1] if word in left and not _may_be_a_verb(word, clause)]
    is_per_part = any(set(clause.after(each).words[:2]) & set(left) for each in clause.all("each"))
    if is_per_part or any(word.is_a("foreign") for word in unknown):
        return None
    is_described = all(_describes_the_work(word, clause) for word in unknown)
    is_the_topic = head.ends_with("in", "to", "with") or head.without(
        head.all("most", "under", "least", "exactly")
    ).ends_with("in")
    is_a_manner = (is_the_topic and not head.has("keep", "most", "must")) or (
        head.ends_with("most") and head.has("in")
    )
    return check if is_described or is_a_manner else None


def _may_be_a_verb(word: Word, clause: Clause) -> bool:
    is_a_subject = (
        word.has_article
        or word.text.endswith("s")
        or clause.after(word).starts_with("must", "colon", "finite")
    )
    return word.text.isascii() and not is_a_subject and not clause.has("colon")


def _describes_the_work(word: Word, clause: Clause) -> bool:
    rest = clause.after(word)
    return rest.without(rest.all("other")).starts_with(
        "work", "reply", "part", "output", "thing", "listed"
    ) or (
        clause.before(word).has("work", "reply", "pronoun", "output")
        and not clause.is_chinese
        and not word.has_article
    )
