from collections import Counter
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from skillgauge.analysis.conversation.rejection import LONGEST_QUOTED, rejecting
from skillgauge.model.transcript import Reply


def is_rejection(text, *, follows_other_work=False):
    return rejecting([Reply(text, 1, follows_other_work)], ["release-notes", "NOTES.md"]) is not None


def lines_of(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


def test_rejections():
    assert [text for text in lines_of("rejections.txt") if not is_rejection(text)] == []


def test_look_alikes():
    assert [text for text in lines_of("look_alikes.txt") if is_rejection(text)] == []


def test_replies_that_no_wording_was_written_for():
    """Model-labelled. The figures are in docs/comply.md, so do not tune the wordings on this file."""
    lines = lines_of("held_out_replies.tsv")
    found = Counter(label for label, text in (line.split("\t") for line in lines) if is_rejection(text))
    assert found["rejection"] >= 24
    assert not found["other"]


def test_pasted_text_is_not_the_users():
    assert not is_rejection("Here is the log:\n```\nthis is wrong\n```\nCarry on.")


def test_a_long_reply_is_cut_to_its_complaint():
    text = "Some background follows here. " * 30 + "Anyway, This is too generic! Try harder."
    assert rejecting([Reply(text, 1, False)]).text == "Anyway, This is too generic!"


def test_after_other_work_a_complaint_must_name_the_output():
    assert not is_rejection("This is generic.", follows_other_work=True)
    assert is_rejection("By the way, those release notes were generic.", follows_other_work=True)
    assert is_rejection("`NOTES.md` is useless.", follows_other_work=True)


@given(st.text(), st.text())
def test_any_text_and_any_name_can_be_read(text, name):
    reply = Reply(text, 1, False)
    assert rejecting([reply], [name]) in (None, reply) or len(text) > LONGEST_QUOTED
