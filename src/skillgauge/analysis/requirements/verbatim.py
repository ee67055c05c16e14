"""Among advice, a sentence with no unknown word is read freely, if it is of a kind that is seldom misread."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from skillgauge.analysis.requirements.clause import Clause, is_ban
from skillgauge.analysis.requirements.lexicon import Word
from skillgauge.analysis.requirements.literals import L
from skillgauge.analysis.requirements.misreadings import is_easily_misread
from skillgauge.analysis.requirements.sentences import read_sentence
from skillgauge.model.check import (
    Asked,
    Check,
    Count,
    Did,
    Order,
    TextCheck,
    When,
    is_complete,
    is_made_of,
    leaves,
)

_THE_REPLY = re.compile(
    r"(?i)\b(?:(?:your|final|every) (?:reply|response|answer|message)|the reply)\b|回复|答复|回答"
)
_THE_WORDS = re.compile(rf"(?i)\bthe (?:word|phrase|term)s? {L}|{L} ?(?:一词|字样|这个词)")
_OUTPUT_HEADING = re.compile(
    r"(?i)\W{0,4}(?:(?:the|your|final) )?(?:output|reply|response|answer)\b|输出|回复"
)


def read_word_for_word(frame: Clause, words: Sequence[Word]) -> Check | None:
    clause = replace(frame, words=tuple(words))
    if clause.has("other", "foreign", "like", "thing.questions"):
        return None
    guarded = replace(frame.setting, is_exacting=True, is_guarded=True)
    check = read_sentence(replace(frame, setting=guarded), words)
    if not check or not is_complete(check) or any(map(is_easily_misread, leaves(check))):
        return None
    return check if _is_seldom_misread(check, clause) else None


def _is_seldom_misread(check: Check, clause: Clause) -> bool:
    if isinstance(check, When):
        return is_made_of(check.condition, Asked)
    if isinstance(check, Order):
        return clause.starts_with("if") and check.anchor.target != "*"
    if is_made_of(check, Did):
        return is_ban(check) and clause.has("so") and clause.has("change")
    if not is_made_of(check, TextCheck):
        return False
    is_a_limit = isinstance(check, Count) and check.most is not None
    is_of_words = clause.has("thing.emoji") or bool(_THE_WORDS.search(clause.masked.text))
    return bool(
        _THE_REPLY.search(clause.masked.text)
        or (is_a_limit and _OUTPUT_HEADING.match(clause.setting.topic))
        or (is_of_words and is_ban(check))
    )
