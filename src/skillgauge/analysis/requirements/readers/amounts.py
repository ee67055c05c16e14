"""Limits and counts: "at most five bullets", "Word limit: 200", "每条不超过 30 字"."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import things
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.leftovers import settled
from skillgauge.analysis.requirements.lexicon import BOUNDS, Word
from skillgauge.analysis.requirements.subjects import subject_of
from skillgauge.model.check import Check, Count, Each, Matches, Not, Scope, all_of

_NO_MORE = re.compile(r"(?i)\b(?:no|not|never) (?:more|longer)$|(?:别|不要|不能|不许)再?[多超]了?$")
_SET_APART = ("thing.quotes", "thing.blocks", "thing.bold", "thing.italics")
_MOST_REPEATS = 10
_ROUND_FIGURE = 10  # "200 words" is a target, where "3 bullets" is a count

Bounds = tuple[int, int | None]


def read_amount(clause: Clause) -> Check | None:
    number = clause.find("number")
    noun = number and _counted(number, clause)
    if not number or not noun or _is_rough(number, clause):
        return None
    is_listed = noun.is_a("listed") and clause.has("thing.numbered", "thing.bullets", "thing.items")
    kind = "items" if is_listed else noun.kind("thing") or "items"
    bounds = _bounds(number, kind, clause)
    if not bounds:
        return None
    forms = [
        it
        for it in clause.without([noun]).all("thing")
        if it.kind("thing") in things.LISTS and not clause.before(it).has("each")
    ]
    forms = forms if kind in things.LISTS else []
    kind = next((it.kind("thing") for it in forms if it.kind("thing") != "items"), kind)
    rest = clause.without([number, noun, *forms])
    is_a_length = kind in things.LENGTHS
    subject = subject_of(rest, is_limit=True, may_be_each=is_a_length)
    scope, each = subject.about.scope, subject.about.each if is_a_length else None
    if is_a_length and not each and number.end < max((it.start for it in rest.all("each")), default=0):
        return None
    if not noun.is_a("thing") and not forms and not scope.section and not _has_one_list(clause):
        return None
    if is_a_length and (clause.has("start", "end") or clause.after(noun).has(*_SET_APART)):
        return None  # the length of an opening, a close or another part
    if noun.text in ("段", "行") and clause.after(noun).has("json", "code"):
        return None  # a measure word
    if bounds[0] == bounds[1] and not clause.has("exactly", "only") and _is_of_some(number, noun, clause):
        return None
    if not clause.is_lenient and scope.source == "file" and (clause.has("say") or not is_a_length):
        return None
    check = _count(kind, bounds, each, scope)
    taken = [
        number,
        *forms,
        *rest.all(f"thing.{kind}"),
        *subject.words,
        *(() if is_a_length else rest.all("listed")),
        *rest.all("json"),
        *(rest.all("thing.tables") if kind == "rows" else ()),
    ]
    if not is_a_length and clause.is_lenient and not rest.has("each"):  # "three bullets on the risks"
        taken += [word for word in rest.all("other") if word.start > number.start or clause.is_chinese]
    check = check and settled(check, clause, noun, taken, is_limit=True)
    is_an_item = (
        is_a_length and not each and clause.before(number).ends_with("hold") and bounds[1] and kind != "words"
    )
    return None if is_an_item and not clause.is_lenient and not subject.is_named else check


def read_depth(clause: Clause) -> Check | None:
    """ "No headings deeper than H2"."""
    deeper, heading = clause.find("deeper"), clause.find("section")
    levels = [word.values[0] for word in clause.all("number")]
    levels += [int(word.text[1]) for word in clause.all("section") if word.text in ("h2", "h3")]
    levels += [len(it.text) for it in clause.literals if set(it.text) == {"#"}]
    if (
        not deeper
        or not heading
        or not clause.is_negated
        or len(levels) != 1
        or clause.has("thing.words", "thing.characters")
    ):
        return None
    scope = subject_of(clause.without(clause.all("literal"))).about.scope
    return Not(Matches(f"^#{{{levels[0] + 1},}} ", None, replace(scope, part="prose")))


def _is_of_some(number: Word, noun: Word, clause: Clause) -> bool:
    """ "All three headings" and "one line of dialogue" say nothing of how many there are in all."""
    is_known = re.search(r"(?i)\b(?:all|the|these|those) $", clause.masked.text[: number.start])
    following = clause.after(noun).words[:2]
    is_a_share = (
        len(following) == 2 and following[0].text in ("of", "on", "about") and following[1].is_a("other")
    )
    return bool(is_known) or (is_a_share and noun.kind("thing") in things.LENGTHS)


def _is_rough(number: Word, clause: Clause) -> bool:
    return clause.before(number).ends_with("roughly") or any(
        not it.is_a("for") for it in clause.after(number).all("roughly")
    )


def _counted(number: Word, clause: Clause) -> Word | None:
    following = clause.after(number)
    following = following.without(following.all("measure", *BOUNDS, "and", "first"))
    for word in following.words[: 5 if clause.is_chinese else 3]:
        if word.is_a("thing", "listed"):
            next_word = following.after(word).words[:1]
            return next_word[0] if word.text == "条" and next_word and next_word[0].is_a("thing") else word
        if not word.is_a("other", "valid", "bare", "extra", "work", "part", "around", "code"):
            break
    if (
        following.starts_with("other")
        and following.words[0].text.endswith("s")
        and clause.before(number).has("hold")
        and not (clause.before(number).ends_with("with") and clause.before(number).content())
    ):
        return following.words[0]  # "give three synonyms"
    earlier = [
        it for it in clause.before(number).all("thing", "listed") if not clause.before(it).ends_with("each")
    ]
    is_bounded = clause.has(*BOUNDS) or (len(number.values) > 1 and clause.after(number).has("measure"))
    return earlier[-1] if earlier and not following.content() and is_bounded else None


def _bounds(number: Word, kind: str, clause: Clause) -> Bounds | None:
    low, high = number.values[0], number.values[-1]
    near = clause.without(
        it
        for it in clause.all("under", "over", "most")
        if it.is_a("in", "for", "deeper") and clause.after(it).words[:1] != (number,)
    )
    bounds: Bounds
    if near.has("least") or clause.masked.text[number.end : number.end + 1] == "+":
        bounds = low, None
    elif near.has("under"):
        bounds = 0, high - 1
    elif near.has("over"):
        bounds = high + 1, None
    elif low < high and not clause.after(number).has("most"):
        bounds = low, high
    elif near.has("most") or (not near.has("exactly") and _is_a_ceiling(number, near)):
        bounds = 0, high
    elif (
        near.has("exactly", "only")
        or number.text == "single"
        or clause.masked.text[: number.start].lower().endswith("just ")
        or (low < _ROUND_FIGURE and (low > 1 or kind in things.LENGTHS))
    ):
        bounds = low, low
    else:
        return None
    if not clause.is_negated:
        return bounds if low <= high else None
    if bounds[0] and bounds[1] is not None:
        return None
    return (0, bounds[0] - 1) if bounds[1] is None else (bounds[1] + 1, None)


def _is_a_ceiling(number: Word, clause: Clause) -> bool:
    """ "Keep it to three", "it only holds 50 words", "two lines, no more"."""
    is_kept_to = clause.has("keep") and clause.before(number).ends_with("to")
    is_room = clause.has("only") and number.values[0] >= _ROUND_FIGURE
    return is_kept_to or is_room or bool(_NO_MORE.search(clause.masked.text))


def _has_one_list(clause: Clause) -> bool:
    """ "Three options" are list items only where no other list could be meant."""
    return clause.is_lenient and len(clause.setting.sections) < 2


def _count(kind: str, bounds: Bounds, each: Each | None, scope: Scope) -> Check | None:
    least, most = bounds
    if unit := things.unit_of(kind):
        return Count(unit, least, most, each, scope) if least or most is not None else None
    thing = next(iter(things.presence(kind, scope)), None)
    if not isinstance(thing, Matches) or max(least, most or 0) > _MOST_REPEATS:
        return None

    def repeated(times: int) -> Check:
        return replace(thing, pattern=f"(?:(?:{thing.pattern})(?s:.*)){{{times}}}")

    checks = [repeated(least)] * bool(least) + ([] if most is None else [Not(repeated(most + 1))])
    return all_of(*checks) if checks else None
