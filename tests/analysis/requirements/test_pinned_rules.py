import codecs

import pytest

from skillgauge.analysis.requirements.extract import extract_requirements
from skillgauge.analysis.requirements.pins import apply_pins
from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.pins import parse_pins, read_pins, render_pins

SKILL = 'No emoji.\n\nCite the **ticket** each time.\n\nNever say "it\'s: #1".\n\nTickets are sacred.\n'


def pinned(rules, skill=SKILL):
    return apply_pins(extract_requirements(skill), parse_pins(f"version: 1\nrules: {rules}", "p.yaml"), skill)


def test_a_pin_finds_its_rule_after_the_skill_is_edited():
    edited = "Be brief.\n\n" + SKILL.replace("the **ticket** each", "the\nTicket every")
    for skill, line in ((SKILL, 3), (edited, 5)):
        result = pinned("""[{text: cite the ticket, check: 'matches "T-1"'}]""", skill)
        (rule,) = (rule for rule in result.requirements if rule.origin == "pinned")
        assert (rule.line, rule.type, rule.method, result.notes) == (
            line,
            "deterministic",
            'matches "T-1"',
            (),
        )


def test_rules_are_dropped_added_and_left_to_judgment():
    result = pinned(
        "[{text: emoji, drop: true}, {text: Never say}, {text: are sacred}, {text: Smile, add: true}]"
    )
    assert [(rule.id, rule.line, rule.type) for rule in result.requirements] == [
        ("R2", 3, "judgment"),
        ("R3", 5, "judgment"),
        ("R4", 7, "judgment"),
        ("R5", None, "judgment"),
    ]


@pytest.mark.parametrize(("text", "note"), [("No tables", "no longer says"), ("e", "fits 3 rules")])
def test_a_pin_that_does_not_fit_one_rule_is_reported_and_changes_nothing(text, note):
    result = pinned(f"[{{text: {text}, drop: true}}]")
    assert result.requirements == extract_requirements(SKILL)
    assert note in result.notes[0]


@pytest.mark.parametrize(("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_the_starter_reads_back_as_the_same_checks(tmp_path, mark, encoding):
    rules, path = extract_requirements(SKILL), tmp_path / "pins.yaml"
    path.write_bytes(mark + render_pins(rules).replace("\n", "\r\n").encode(encoding))
    result = apply_pins(rules, read_pins(path), SKILL)
    assert [rule.check for rule in result.requirements] == [rule.check for rule in rules]
    assert [rule.origin for rule in result.requirements] == ["pinned", "extracted", "pinned"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 2", "Upgrade"),
        ("", "version: 1"),
        ("version: 1\nrules: [", "invalid YAML"),
        ("version: 1\nrules: [{text: a, chek: b}]", "chek"),
        ("version: 1\nrules: [{text: a, check: words}]", "rule 1 has an invalid check: expected a number"),
        ("version: 1\nrules: [{text: a, check: json, drop: true}]", "both dropped and kept"),
        ("version: 1\nrules: [{text: ' '}]", "has no text"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(text, cause):
    with pytest.raises(SkillgaugeError, match=f"p.yaml.*{cause}"):
        parse_pins(text, "p.yaml")
