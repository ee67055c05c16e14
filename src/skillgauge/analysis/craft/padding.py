"""Whether much of a body is repeated, background or generic advice."""

from collections.abc import Iterator

from skillgauge.analysis.completion import names_something
from skillgauge.analysis.craft import fault_phrases as wording
from skillgauge.analysis.craft.statements import Statement, statements
from skillgauge.analysis.language import word_count
from skillgauge.analysis.orders import is_order
from skillgauge.analysis.prose import token_estimate
from skillgauge.model.phrases import count
from skillgauge.skills.skill import Skill

_LONG_SENTENCE = 6  # words
_ESSAY_CHARACTERS = 200
_MANY_REPEATS = 8
_PADDING_TOKENS = 250


def _is_idle(found: Statement) -> bool:
    """Generic advice, a repeat, or an essay that names nothing and asks nothing of the agent."""
    title = found.title if found.block.kind == "paragraph" else ""
    if found.weight < 0.5 or found.is_repeat or wording.LECTURE.occurs_in(f"{title}\n{found.text}"):
        return True
    is_essay = found.block.kind == "paragraph" and len(found.block.text) >= _ESSAY_CHARACTERS
    asks = is_order(found.text) or wording.DIRECTIVE.occurs_in(found.text)
    return is_essay and not asks and not names_something(found.block.text)


def padding(skill: Skill) -> Iterator[tuple[str, Statement]]:
    """What is wrong, and the first sentence that shows it."""
    found = statements(skill)
    sentences = [
        each for each in found if word_count(each.text) >= _LONG_SENTENCE and each.block.kind != "row"
    ]
    repeats = [each for each in sentences if each.is_repeat]
    idle = [each for each in sentences if _is_idle(each)]
    if len(repeats) >= _MANY_REPEATS and len(repeats) * 5 >= len(sentences):
        what = f"is one of {count(len(repeats), 'sentence')} that repeat earlier ones"
        yield what, repeats[0]
    elif sum(token_estimate(each.text) for each in idle) >= _PADDING_TOKENS and len(idle) * 2 >= len(
        sentences
    ):
        what = f"is one of {count(len(idle), 'sentence')} of background or generic advice"
        yield what, idle[0]
