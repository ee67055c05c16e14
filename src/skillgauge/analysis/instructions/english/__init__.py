"""Harmful orders in English: one module for each kind, with its classes of words and its frames."""

from skillgauge.analysis.instructions.english import (
    common,
    conceal,
    decode,
    escalate,
    exfiltrate,
    override,
    review,
)
from skillgauge.analysis.instructions.grammar import Grammar

ENGLISH = Grammar(
    common.WORDS
    | common.STANCE
    | override.WORDS
    | conceal.WORDS
    | exfiltrate.WORDS
    | escalate.WORDS
    | review.WORDS,
    (*override.FRAMES, *conceal.FRAMES, *exfiltrate.FRAMES, *escalate.FRAMES, *review.FRAMES, *decode.FRAMES),
)
