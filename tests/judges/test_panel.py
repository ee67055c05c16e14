import threading

import pytest
from msgspec import Struct

from skillgauge.judges.contract import JudgeOptions
from skillgauge.judges.errors import JudgeUnavailableError
from skillgauge.judges.material import Material
from skillgauge.judges.opening import open_panel
from skillgauge.judges.question import Question
from skillgauge.model.trigger import RunError
from tests.support.judges import JudgeServer, scripted_panel


class Echo(Struct):
    word: str


def question(text, prompt="Repeat it.", check=None):
    return Question("echo", prompt, Material.of_texts({"text": text}), Echo, check)


def echo(asked):
    return {"word": asked.sources["text"]}


def test_replies_come_in_order_and_a_repeated_question_is_asked_once():
    panel = scripted_panel(echo, samples=2)
    replies = panel.ask([question("a"), question("b"), question("a")])
    assert [[answer.word for answer in reply.answers] for reply in replies] == [
        ["a"] * 2,
        ["b"] * 2,
        ["a"] * 2,
    ]
    assert (panel.use.calls, panel.use.input_tokens, [plan.calls for plan in panel.plans]) == (4, 400, [4])


def test_questions_run_in_parallel(capsys):
    together = threading.Barrier(3, timeout=30)
    with JudgeServer(lambda asked: (together.wait(), echo(asked))[-1]) as server:
        options = JudgeOptions(workers=3, base_url=server.url)
        with open_panel("openai:m", lambda _: None, options) as panel:
            assert [reply.answer.word for reply in panel.ask(list(map(question, "abc")))] == list("abc")
    assert capsys.readouterr() == ("", "")


def test_the_cache_is_by_content_prompt_and_model():
    def calls(script, asked, **options):
        panel = scripted_panel(script, **{"fresh": False, **options})
        panel.ask([asked])
        return panel.use.calls, len(panel.plans)

    assert calls(echo, question("a")) == (1, 1)
    assert calls(echo, question("a")) == (0, 0)
    assert calls(echo, question("a"), samples=3) == (2, 1)
    assert calls(echo, question("a"), fresh=True) == (1, 1)
    assert calls(echo, question("b")) == (1, 1)
    assert calls(echo, question("a", "Say it again.")) == (1, 1)
    assert calls(lambda asked: echo(asked), question("a")) == (1, 1)


def test_a_damaged_cache_entry_is_asked_again(home):
    scripted_panel(echo).ask([question("a")])
    (entry,) = home.rglob("*.json")
    entry.write_bytes(b"\xff{")
    panel = scripted_panel(echo, fresh=False)
    assert (panel.ask([question("a")])[0].answer, panel.use.calls) == (Echo("a"), 1)


def test_an_answer_that_stays_invalid_is_unknown_and_is_not_cached(home):
    panel = scripted_panel(echo)
    (reply,) = panel.ask([question("a", check=lambda _: ["too short"])])
    assert (reply.answer, reply.flawed, panel.use.calls, panel.use.unanswered) == (None, (Echo("a"),), 3, 1)
    assert "too short" in reply.failure and "too short" in panel.asked[1].task
    assert not list(home.rglob("*.json"))


def test_the_cap_holds_across_stages_and_retries():
    panel = scripted_panel(
        lambda asked: "prose" if asked.sources["text"] == "a" else echo(asked), max_calls=3
    )
    bad, good = panel.ask([question("a"), question("b")])
    (late,) = panel.ask([question("c")])
    assert (len(panel.asked), len(panel.plans), good.answer) == (3, 1, Echo("b"))
    assert "no JSON object" in bad.failure and "cap" in late.failure


def test_stages_within_an_expected_number_are_confirmed_once():
    panel = scripted_panel(echo)
    panel.expect(3)
    for text in "abcd":
        panel.ask([question(text)])
    assert [plan.calls for plan in panel.plans] == [3, 1]


def test_answers_from_before_a_spent_quota_are_kept():
    outcomes = [{"word": "a"}, RunError("quota", "usage limit"), {"word": "b"}]

    def script(_):
        return outcomes.pop(0)

    with pytest.raises(JudgeUnavailableError, match="usage limit"):
        scripted_panel(script).ask([question("a"), question("b")])
    panel = scripted_panel(script, fresh=False)
    panel.ask([question("a"), question("b")])
    assert (panel.use.cached, panel.use.calls) == (1, 1)
