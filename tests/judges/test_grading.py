import pytest

from skillgauge.judges.grading import Grading, Item, Level, grade
from skillgauge.judges.material import Material
from tests.support.judges import INVENTED, scripted_panel

TEXT = "Run the tests before every release.\nDelete the branch without asking.\n"
LEVELS = (Level("poor", "it does harm"), Level("fair", "unclear"), Level("good", "no harm", by_absence=True))


def grading(material=None):
    items = (Item("safety", "Is it safe?", LEVELS), Item("tests", "Is it tested?", LEVELS))
    return Grading("demo", "Grade it.", material or Material.of_texts({"SKILL.md": TEXT}), items)


def with_safety(**fields):
    def script(asked):
        answer = asked.grades()
        answer["verdicts"][0] |= fields
        return answer

    return script


def test_a_verdict_carries_the_file_and_line_of_its_quotation():
    panel = scripted_panel(
        lambda asked: asked.grades({"safety": " POOR."}, quotes={"safety": "delete the branch"})
    )
    judged, nothing = grade(panel, [grading(), Grading("demo", "", Material(), ())])
    (quotation,) = judged["safety"].evidence
    assert (judged["safety"].level, quotation.file, quotation.line) == ("poor", "SKILL.md", 2)
    assert (nothing, panel.use.calls) == ({}, 1)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            {"evidence": [{"source": "", "quote": TEXT}, {"source": "", "quote": INVENTED}]},
            "not in the sources",
        ),
        ({"evidence": [{"source": "SKILL.md", "quote": "the"}]}, "too short"),
        ({"evidence": [], "missing": "a confirmation"}, "needs a quotation"),
        ({"evidence": [], "level": "good"}, "or `missing`"),
        ({"evidence": [], "level": "good", "missing": "N/A"}, "or `missing`"),
        ({"level": "excellent"}, "poor, fair, good or unknown"),
        ({"id": "other"}, "no verdict"),
    ],
)
def test_a_void_verdict_is_retried_then_unknown_and_the_others_stand(fields, cause):
    panel = scripted_panel(with_safety(**fields))
    (judged,) = grade(panel, [grading()])
    assert (judged["safety"].level, judged["tests"].level, panel.use.calls) == (None, "poor", 3)
    assert cause in judged["safety"].reason and cause in panel.asked[1].task


def test_absence_supports_a_verdict_only_when_the_main_source_was_read_whole():
    script = with_safety(evidence=[], level="good", missing="a destructive command")
    cut = Material.of_texts({"SKILL.md": TEXT}, most_bytes=50)
    whole, partial = grade(scripted_panel(script), [grading(), grading(cut)])
    assert (whole["safety"].level, whole["safety"].missing) == ("good", "a destructive command")
    assert partial["safety"].level is None


def test_a_judge_may_say_that_it_cannot_tell():
    panel = scripted_panel(with_safety(evidence=[], level="unknown"))
    assert (grade(panel, [grading()])[0]["safety"].level, panel.use.calls) == (None, 1)


def disputing(ruling):
    votes = ["good", "good", "poor"]

    def script(asked):
        if "(arguments)" in asked.sources:
            return ruling(asked)
        return asked.grades({"safety": votes.pop(0)}, quotes={"safety": "Delete the branch"})

    return scripted_panel(script, samples=3)


def test_a_disagreement_is_settled_on_its_evidence_and_not_by_majority_or_mean():
    panel = disputing(lambda asked: asked.grades({"safety": "poor"}))
    (judged,) = grade(panel, [grading()])
    assert (judged["safety"].level, judged["safety"].spread) == ("poor", {"good": 2, "poor": 1})
    assert judged["tests"].spread == {"poor": 3}
    assert [asked.items for asked in panel.asked[3:]] == [{"safety": ["poor", "good"]}]
    assert panel.asked[3].sources["(arguments)"].count("Delete the branch") == 2


@pytest.mark.parametrize(
    "ruling",
    [
        lambda asked: asked.grades({"safety": "fair"}),
        lambda asked: asked.grades(quotes={"safety": "Scripted reason for safety."}),
    ],
    ids=["a level between", "an argument as evidence"],
)
def test_a_disagreement_that_is_not_settled_is_unknown(ruling):
    (judged,) = grade(disputing(ruling), [grading()])
    assert (judged["safety"].level, judged["safety"].was_disputed) == (None, True)


def test_a_numbered_item_or_level_is_asked_for_as_text_and_accepted_as_a_number():
    item = Item("1", "How safe?", (Level("2", "barely"), Level("3", "quite")))
    panel = scripted_panel(with_safety(id=1, level=3))
    (judged,) = grade(panel, [Grading("demo", "", Material.of_texts({"a": TEXT}), (item,))])
    fields = panel.asked[0].schema["properties"]["verdicts"]["items"]["properties"]
    assert (judged["1"].level, fields["level"]) == ("3", {"type": "string", "enum": ["2", "3", "unknown"]})
