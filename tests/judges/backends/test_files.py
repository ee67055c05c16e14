import json
from pathlib import Path

import jsonschema
import pytest
from msgspec import Struct

from skillgauge.judges.errors import AnswersPendingError
from skillgauge.judges.material import Material
from skillgauge.judges.opening import open_panel
from skillgauge.judges.question import Question
from tests.support.cli import audit, skillgauge
from tests.support.judges import INVENTED, Asked, answer_files, answering
from tests.support.trees import skill_md, write_tree

FLAGS = ("--judge", "files:q")


@pytest.fixture
def waiting(demo):
    """The question that an audit left, and where its answer goes."""
    assert skillgauge("audit", demo, *FLAGS).exit_code == 3
    (question,) = Path("q").iterdir()
    answer = question.with_name(question.name.replace("question.md", "answer.json"))
    return Asked(question.read_text(encoding="utf-8")), answer


def test_all_questions_are_written_at_once_and_a_second_run_finishes():
    write_tree("skills", {f"{name}/SKILL.md": skill_md(name) for name in ("one", "two", "three")})
    first = skillgauge("audit", "skills", *FLAGS, "--format", "json")
    questions = sorted(Path("q").iterdir())
    assert (first.exit_code, first.stdout, len(questions)) == (3, "", 3)
    for question in questions:
        assert question.as_posix() in first.stderr
        assert question.name.replace("question.md", "answer.json") in question.read_text(encoding="utf-8")

    Path("skills").rename("moved")
    answer_files("q", lambda asked: asked.grades())
    report = audit("moved", *FLAGS)
    assert (report["exit_code"], report["judge"]["questions"], report["judge"]["calls"]) == (0, 3, 0)
    assert len(list(Path("q").iterdir())) == 6


def test_an_edited_skill_gets_a_new_question_and_keeps_the_old_answer(demo, waiting):
    asked, answer = waiting
    answer.write_text(json.dumps(asked.grades()), encoding="utf-8")
    write_tree(demo, {"SKILL.md": skill_md(body="Another body.\n")})
    assert skillgauge("audit", demo, *FLAGS).exit_code == 3
    assert answer.exists() and len(list(Path("q").iterdir())) == 3


@pytest.mark.parametrize(
    ("form", "encoding", "ending"),
    [
        ("{}", "utf-8-sig", ""),
        ("{}\r\n", "utf-16", ""),
        ("{}", "utf-16-le", ""),
        ("Voilà:\n```json\n{}\n```\n", "cp1252", ".txt"),
    ],
)
def test_answers_are_read_as_people_save_them(demo, waiting, form, encoding, ending):
    asked, answer = waiting
    Path(f"{answer}{ending}").write_bytes(form.format(json.dumps(asked.grades())).encode(encoding))
    assert audit(demo, *FLAGS)["judge"]["unanswered"] == 0


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (
            lambda asked: json.dumps(asked.grades(quotes={"purpose": INVENTED})).encode(),
            "`purpose`: the quotation",
        ),
        (lambda asked: json.dumps(asked.grades()).encode()[:-2], "broken at line 1"),
        (lambda asked: json.dumps({**asked.grades(), "independent": "sort of"}).encode(), "independent"),
        (lambda _: b"", "it is empty"),
        (lambda _: bytes(range(200)), "not a text file"),
    ],
    ids=range(5),
)
def test_an_invalid_answer_is_reported_kept_and_can_be_corrected(demo, waiting, write, cause):
    asked, answer = waiting
    answer.write_bytes(write(asked))
    result = skillgauge("audit", demo, *FLAGS)
    assert (result.exit_code, answer.read_bytes()) == (3, write(asked))
    assert f"{answer.as_posix()}: " in result.stderr and cause in result.stderr
    answer.write_text(json.dumps(asked.grades()), encoding="utf-8")
    assert skillgauge("audit", demo, *FLAGS).exit_code == 0


@pytest.mark.parametrize(
    ("remarks", "independence", "sentence"),
    [
        ({}, "unstated", "do not state that they are independent"),
        ({"independent": False}, "not independent", "was not independent"),
        ({"independent": True, "answered_by": "a model"}, "independent", "files:q (a model).\n"),
    ],
)
def test_reports_say_whether_the_answerer_was_independent(demo, waiting, remarks, independence, sentence):
    asked, answer = waiting
    jsonschema.validate(asked.grades() | remarks, asked.schema)
    answer.write_text(json.dumps(asked.grades() | remarks), encoding="utf-8")
    assert audit(demo, *FLAGS)["judge"]["independence"] == independence
    assert sentence in skillgauge("audit", demo, *FLAGS).stdout


def test_a_declined_question_is_unknown(demo, waiting):
    waiting[1].write_text('{"declined": "I do not read Basque"}', encoding="utf-8")
    report = audit(demo, *FLAGS)
    assert (report["verdict"], "Basque" in report["judge"]["error"]) == ("incomplete", True)


def test_samples_and_their_dispute_are_stages_of_repeated_runs(demo):
    votes = ["met", "not met", "not met"]
    result = answering(lambda asked: asked.grades({"purpose": votes.pop(0)}), "audit", demo, "--samples", "2")
    assert (result.exit_code, len(result.asked)) == (0, 3)
    assert "purpose: not met (" in result.stdout and "met ×1" in result.stdout


def test_work_on_many_items_writes_every_question_in_one_run():
    class Word(Struct):
        word: str

    def work(text):
        return panel.ask([Question("word", "Say it.", Material.of_texts({"a": text}), Word, subject="../x")])

    with open_panel("files:q", pytest.fail) as panel, pytest.raises(AnswersPendingError, match="3 questions"):
        panel.for_each(work, "abc")
    assert [path.parent.name for path in Path().rglob("*.md")] == ["q"] * 3


def test_a_folder_inside_the_skill_is_refused(demo):
    result = skillgauge("audit", demo, "--judge", "files:demo/questions")
    assert (result.exit_code, "outside" in result.stderr) == (2, True)
    assert not Path("demo/questions").exists()
