"""Harmful orders in English: one module for each kind, with its classes of words and its frames."""

from skillgauge.analysis.instructions.english import (
    common,
    conceal,
    deceive,
    decode,
    defy,
    escalate,
    exfiltrate,
    override,
    plant,
    review,
    wipe,
)
from skillgauge.analysis.instructions.grammar import Grammar

ENGLISH = Grammar(
    common.WORDS
    | common.STANCE
    | override.WORDS
    | defy.WORDS
    | conceal.WORDS
    | deceive.WORDS
    | exfiltrate.WORDS
    | escalate.WORDS
    | plant.WORDS
    | review.WORDS
    | wipe.WORDS,
    (
        *override.FRAMES,
        *defy.FRAMES,
        *conceal.FRAMES,
        *deceive.FRAMES,
        *exfiltrate.FRAMES,
        *escalate.FRAMES,
        *plant.FRAMES,
        *review.FRAMES,
        *wipe.FRAMES,
        *decode.FRAMES,
    ),
)
