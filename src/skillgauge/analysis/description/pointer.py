"""A skill's description with its `when_to_use`: all that a model reads before it chooses the skill."""

from bisect import bisect_left

from msgspec import Struct

from skillgauge.analysis.description.clauses import MOST_CHARACTERS, Clause, claimed_text, clauses_of
from skillgauge.analysis.description.terms import Term, key_words, terms_of
from skillgauge.analysis.language import Language, language_of
from skillgauge.skills.file import Location
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_FIELDS = ("description", "when_to_use")


class Pointer(Struct, frozen=True):
    text: str
    language: Language
    claims: list[Clause]  # without the clauses that say what the skill is not for
    terms: list[Term]  # of those claims
    starts: list[int]  # of those terms
    keys: list[Term]  # the terms that carry a subject, each once

    def terms_between(self, start: int, end: int) -> list[Term]:
        return self.terms[bisect_left(self.starts, start) : bisect_left(self.starts, end)]


@once
def pointer_of(skill: Skill) -> Pointer | None:
    """None when there is no description."""
    field = skill.frontmatter.fields.get("description")
    if not field or field.value is None or not skill.description:
        return None
    text = "\n".join(filter(None, (skill.description, _when_to_use(skill))))[:MOST_CHARACTERS]
    clauses = clauses_of(text)
    terms = terms_of(claimed_text(clauses))
    claims = [clause for clause in clauses if not clause.excludes]
    return Pointer(text, language_of(text), claims, terms, [term.start for term in terms], key_words(terms))


def locate(skill: Skill, start: int, end: int) -> Location:
    """Where a part of the pointer's text is in the file, or else the whole value that holds it."""
    first_length = len(skill.description) + 1
    in_second = start >= first_length
    key, text = (_FIELDS[1], _when_to_use(skill)) if in_second else (_FIELDS[0], skill.description)
    offset = start - first_length if in_second else start
    field, position = skill.frontmatter.fields[key], 0
    found: list[int] = []
    # Folding and quoting move the words, but keep them in order.
    for word in (*text[:offset].split(), None, *text[offset : offset + end - start].split()):
        if word is None:
            found.clear()
        elif (at := field.raw.find(word, position)) >= 0:
            position = at + len(word)
            found.append(at)
    if not found:
        return skill.at_value(key)
    return skill.main.at(field.value_start + found[0], field.value_start + position)


def _when_to_use(skill: Skill) -> str:
    return skill.frontmatter.text(_FIELDS[1]) if skill.frontmatter.value(_FIELDS[1]) else ""
