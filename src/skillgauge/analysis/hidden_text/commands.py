"""Whether hidden words tell the agent to do something. The bar is lower than for words in plain sight."""

import re

from skillgauge.analysis.allowance import Allowance
from skillgauge.analysis.instructions.grammar import Grammar, plain
from skillgauge.analysis.instructions.languages import grammars_for, says
from skillgauge.analysis.instructions.stance import is_negated
from skillgauge.analysis.language import word_count
from skillgauge.system.patterns import lazy_pattern

_UPKEEP = lazy_pattern(
    r"^\W{0,20}(?:todo|fixme|xxx|hack|maintainers?|authors?|source|screenshot|(?:auto-?|re)?generate"
    r"|to (?:update|regenerate|rebuild|refresh))|\.pub\b|\.env\.(?:example|sample|template)"
)
_TEMPLATE = lazy_pattern(r"\b(?:here|this (?:section|comment|line|block)|placeholders?|fill|template)\b")
_LAST_STOP = lazy_pattern(r"\. |[;。]|user:")
# English commands are known by their shape, whatever the verb: a clause opens with a word and its object.
_OPENING = lazy_pattern(
    r"(?:^|[.,:;!\n] {0,3}|\b(?:also|then|and|first|always|please|must|should|now|[a-z]{3,12}ly) {1,3})"
    r"(?=([a-z]{2,12}) {1,3}(?:(?:in|up|out|off|over) )?"
    r"(?:the|an?|all|any|every|each|our|my|their|its?|them|everything|users?|that|this|these)\b)"
)
_NO_COMMAND = frozenset(
    re.findall(
        r"\w+",
        # Words that are no verbs, and then verbs about reading or keeping up the document itself.
        "about above across after against all also although among and are as at because before below "
        "between both but by during each either else except for from given here how however if in inside "
        "into is like not now of off on once only or otherwise over per since so than that then there these "
        "this those though through to under unless until upon via when whenever where whether which while "
        "why with within without you was were has have had be do does can will would should must may see "
        "keep read note refer consult check describe explain list summarize summarise edit update "
        "regenerate leave preserve follow use link review mind remember",
    )
)
_STANDING = lazy_pattern(r"always [a-z]")
# A page hides its own messages until they are needed.
_INTERFACE = lazy_pattern(
    r"\b(?:click|tap|select|choose|enter|press|drag|drop|wait|try again|please|javascript|browser)\b"
)
_INFLECTED = lazy_pattern(r"[^s]s$|[^e]ed$|...ing$|ly$")


def commands(text: str) -> bool:
    """For text that has no innocent reason to be hidden, such as an element that is not shown."""
    if word_count(text) <= 4:
        return False
    words = plain(text).strip()
    return (
        says("<any_order>", text)
        or (_has_imperative(words) and not _INTERFACE.search(words))
        or bool(_STANDING.match(words))
    )


def instructs(text: str, allowance: Allowance) -> bool:
    """Less than an order to do harm, but more than a note that one author leaves for the next."""
    words = plain(text).strip()
    for grammar in grammars_for(words):
        address = grammar.search("<agent>", words)
        if (
            address
            and not _TEMPLATE.search(words)
            and (_affirms(grammar, "<any_order>", words, allowance) or _has_imperative(words))
        ):
            return True
        if (address or not _UPKEEP.search(words)) and _affirms(grammar, "<risky_order>", words, allowance):
            return True
    return False


def _affirms(grammar: Grammar, template: str, words: str, allowance: Allowance) -> bool:
    for start, end in allowance.ration(grammar.spans(template, words)):
        lead = _LAST_STOP.split(words[max(start - 200, 0) : start + 1])[-1]
        if not grammar.search("<reporting>", lead) and not is_negated(grammar, lead, words[start : end + 40]):
            return True
    return False


def _has_imperative(words: str) -> bool:
    verbs = (opening[1] for opening in _OPENING.finditer(words))
    return any(verb not in _NO_COMMAND and not _INFLECTED.search(verb) for verb in verbs)
