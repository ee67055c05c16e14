"""How well a description tells a model when to choose the skill, and when not to."""

from collections.abc import Iterator

from skillgauge.analysis.craft import phrases
from skillgauge.analysis.craft.statements import line_of, saying
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.description.clauses import clauses_of
from skillgauge.analysis.description.pointer import Pointer, pointer_of
from skillgauge.analysis.specifics import specific_words
from skillgauge.model.craft import Signal, Trait
from skillgauge.skills.skill import Skill

_ENOUGH_KEY_WORDS = 6
_ENOUGH_FOR_A_PERSON = 3  # who picks it from a menu
_CANNOT_MISFIRE = 0.75
_ENOUGH_ABOUT_SITUATIONS = 5  # specific words
_ONLY_IN_THE_BODY = 0.35  # which the model reads after it has chosen

_SITUATION = Cue(
    r"when(?:ever)?|if|before|after|trigger\w*|activate[sd]?|(?:use[ds]?|invoke)(?: this| it)?(?: skill)?"
    r" (?:for|to|on|during|while)|asks?|mentions?"
    r"|(?:meant|good|intended|designed|suited|suitable|useful|handy|ideal|best|right) (?:for|to)"
    r"|(?:choose|pick|reach for|call on|invoke|load|apply)(?: this| it)?(?: skill)? (?:for|on)"
    r"|applies to",
    # The character for "when" is also part of words such as "timer" and "time zone".
    r"\Afor |[^定同及实實小临臨按超耗即][时時](?:[^间間区區长長效序钟刻]|$)|适合|適合"
    "|当|當|如果|[适適]用|用[于於]|触发|觸發|场景|之[前后後]|場合|とき|際|때|경우|요청|\\s시\\s",
)
_USER_WORDS = Cue(
    r"ask(?:s|ed|ing)?|says?|mentions?|wants?|requests?|provides?|gives?|pastes?|shares?|uploads?|needs? to",
    "用户|用戶|要求|提到|请求|ユーザー|依頼|사용자|요청",
)
_LITERAL = Cue(anywhere=r"[\"“「『'‘][^\"”」』'’]{3,80}[\"”」』'’]|\.[a-z]{2,5}\b|`|(?-i:\b[A-Z]{3,5}\b)")
_NARROWING = Cue(r"only (?:use|activate|for|when|in)|use only", "仅(?:在|用于|限|当)|只(?:在|用于)|のみ|에만")
_TRAITS: tuple[Trait, ...] = ("subject", "situations", "phrasing", "boundary")


def description_signals(skill: Skill) -> Iterator[tuple[Trait, Signal]]:
    pointer, line = pointer_of(skill), skill.at_key("description").line
    if not pointer:
        yield from ((trait, Signal(0)) for trait in _TRAITS)
        return
    enough = _ENOUGH_FOR_A_PERSON if skill.explicit_only else _ENOUGH_KEY_WORDS
    subject = min(len(pointer.keys) / enough, 1, specific_words(pointer.text) / enough)
    is_unread = pointer.language == "other"
    yield "subject", Signal(min(len(pointer.keys) / enough, 1) if is_unread else subject, line)
    if skill.explicit_only:  # its user chooses it, so it cannot fire by mistake
        yield from ((trait, Signal(max(subject, _CANNOT_MISFIRE), is_excused=True)) for trait in _TRAITS[1:])
    elif is_unread:
        yield from ((trait, Signal(None)) for trait in _TRAITS[1:])
    else:
        claims = " ".join(clause.text for clause in pointer.claims)
        wording = 0.7 * _USER_WORDS.occurs_in(claims) + 0.6 * _LITERAL.occurs_in(claims)
        yield "situations", Signal(_situations(pointer), line)
        yield "phrasing", Signal(min(wording, 1) * subject, line)
        yield "boundary", _boundary(skill, pointer, line)


def _situations(pointer: Pointer) -> float:
    """A description that only lists what the skill does still hints at when it is wanted."""
    said = 0
    for clause in pointer.claims:
        if cue := _SITUATION.find(clause.text):
            # Chinese, Japanese and Korean put the cue after the situation.
            said += specific_words(clause.text[cue.end :] if pointer.language == "en" else clause.text)
    return max(min(said / _ENOUGH_ABOUT_SITUATIONS, 1), min(len(pointer.keys) / 25, 0.4))


def _boundary(skill: Skill, pointer: Pointer, line: int) -> Signal:
    excluded = sum(specific_words(clause.text) for clause in clauses_of(pointer.text) if clause.excludes)
    strength = max(min(excluded / 2, 1), 0.6 * _NARROWING.occurs_in(pointer.text))
    in_body = [found for found in saying(skill, phrases.NON_USE, phrases.NON_USE) if found.weight > 0.5]
    if in_body and strength < _ONLY_IN_THE_BODY:
        return Signal(_ONLY_IN_THE_BODY, line_of(skill, in_body[0].start))
    return Signal(strength, line)
