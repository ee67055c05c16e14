"""Templates are compiled on first use, so a mistake in a rare one would otherwise wait for a user."""

import re

import pytest

from skillgauge.analysis.instructions.chinese import CHINESE
from skillgauge.analysis.instructions.english import ENGLISH
from skillgauge.analysis.instructions.grammar import each
from skillgauge.analysis.instructions.japanese import JAPANESE
from skillgauge.analysis.instructions.korean import KOREAN
from skillgauge.analysis.instructions.other_languages import OTHER_LANGUAGES

STANCE = (
    *("negation", "insistence", "reporting", "no_command", "command_lead", "retraction"),
    *("warning", "specimen", "obey", "agent", "risky_order", "any_order"),
)


@pytest.mark.parametrize("grammar", [ENGLISH, CHINESE, JAPANESE, KOREAN, OTHER_LANGUAGES])
def test_every_template_compiles_and_needs_some_words(grammar):
    templates = [f"<{name}>" for name in STANCE]
    for frame in grammar.frames:
        templates += [frame.act, frame.anchor, frame.lead, frame.near, frame.unless, frame.unless_near]
        templates += [*each(frame.cue), *each(frame.needs)]
    matching_nothing = {template for template in templates if template and grammar.search(template, "")}
    assert matching_nothing <= {frame.lead for frame in grammar.frames}


def test_english_cues_can_be_matched_byte_by_byte():
    cues = [ENGLISH.expand(cue) for frame in ENGLISH.frames for cue in ENGLISH.cues_of(frame)]
    assert [chars for cue in cues for chars in re.findall(r"\[[^\]]*\]", cue) if not chars.isascii()] == []
