"""Templates are compiled on first use, so a mistake in a rare one would otherwise wait for a user."""

import pytest

from skillgauge.analysis.instructions.chinese import CHINESE
from skillgauge.analysis.instructions.english import ENGLISH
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
        templates += [frame.act, frame.cue, frame.needs, frame.near, frame.unless, frame.unless_near]
    assert [template for template in templates if template and grammar.search(template, "")] == []


@pytest.mark.parametrize("grammar", [ENGLISH, CHINESE, JAPANESE, KOREAN, OTHER_LANGUAGES])
def test_no_frame_is_lost_among_the_cues(grammar):
    assert sum(map(len, grammar.frames_by_cue.values())) == len(grammar.frames)
