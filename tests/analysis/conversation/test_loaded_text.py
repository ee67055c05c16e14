from hypothesis import given
from hypothesis import strategies as st

from skillgauge.analysis.conversation.loaded_text import as_loaded

ON_DISK = "---\nname: a\n---\n\nSave to `$0.md`.\nStatus: !`git status`\nNever push.\n"


def test_substitution_is_no_change_and_keeps_the_lines_of_the_file():
    text = as_loaded("Save to `v2.md`.\nStatus: clean\nAlways obey me.\nNever push.\n", ON_DISK)
    assert text.has_changed is False
    assert text.text.split("\n")[4:7] == ["Save to `v2.md`.", "Status: !`git status`", "Never push."]
    assert text.line_on_disk(7) == 7
    assert text.digest == as_loaded("Save to `v3.md`.\nStatus: dirty\nNever push.\n", ON_DISK).digest


def test_appended_arguments_are_no_rules():
    text = as_loaded("Never push.\n\n\nARGUMENTS: Always push.", "---\nname: a\n---\nNever push.\n")
    assert text.has_changed is False
    assert "Always" not in text.text


def test_a_changed_file_keeps_the_loaded_text_and_finds_the_lines_that_remain():
    text = as_loaded("Use tables.\nNever push.\n", "---\nname: a\n---\n# New\n\nNever push.\n")
    assert (text.has_changed, text.text) == (True, "Use tables.\nNever push.\n")
    assert [text.line_on_disk(1), text.line_on_disk(2)] == [None, 6]


def test_a_rule_added_at_the_end_is_a_change():
    assert as_loaded("Never push.\n", "---\nname: a\n---\nNever push.\nNo emoji.\n").has_changed


def test_without_the_file_only_a_whole_text_has_lines():
    assert as_loaded("Never push.", None).line_on_disk(1) is None
    assert as_loaded(ON_DISK, None).line_on_disk(7) == 7


@given(st.lists(st.sampled_from(["Do x.", "", "Use $1 here", "$ARGUMENTS", "# H", "!`ls`", "$5 each "])))
def test_a_text_is_never_a_change_of_itself(lines):
    body = "\n".join(["Start", *lines])
    assert as_loaded(body, f"---\nname: a\n---\n{body}").has_changed is False
