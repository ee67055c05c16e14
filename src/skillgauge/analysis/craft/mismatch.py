"""Whether a description is about another job than the body, as when it was copied from another skill."""

from skillgauge.analysis.craft.statements import concreteness
from skillgauge.analysis.description.pointer import Pointer
from skillgauge.analysis.description.terms import key_words, terms_of
from skillgauge.analysis.language import language_of
from skillgauge.skills.skill import Skill

_ENOUGH_IN_THE_DESCRIPTION, _ENOUGH_IN_THE_BODY = 5, 20  # key words
_CONCRETE = 0.7
_LONGEST_BODY = 20_000  # characters; a longer one shares some word with any description


def describes_another_job(skill: Skill, pointer: Pointer) -> bool:
    """The name sides with the body, and the description has no key word of either."""
    body = skill.body_text
    if len(pointer.keys) < _ENOUGH_IN_THE_DESCRIPTION or len(body) > _LONGEST_BODY:
        return False
    claimed, named = {key.stem for key in pointer.keys}, _stems(skill.name.replace("-", " "))
    if claimed & named or pointer.language == "other" or language_of(body) != pointer.language:
        return False
    said = _stems(body)
    is_particular = len(said) >= _ENOUGH_IN_THE_BODY and concreteness(skill) >= _CONCRETE
    return is_particular and claimed.isdisjoint(said) and not named.isdisjoint(said)


def _stems(text: str) -> set[str]:
    return {key.stem for key in key_words(terms_of(text))}
