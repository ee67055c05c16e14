from skillgauge.analysis.conversation.uses import EVERY_TURN, uses_in
from skillgauge.hosts.transcripts.reading import events_in_file
from skillgauge.model.output import Said
from tests.support.transcripts import CWD, bash, loaded, say, skill, slash, tool, transcript, user, write

INSTALLED = f"{CWD}/.claude/skills/b/SKILL.md"


def uses(*parts, turns=1):
    return list(uses_in(events_in_file(transcript(*parts)), turns))


def said(use):
    return [act.text for act in use.output.acts if isinstance(act, Said)]


def test_the_output_runs_from_the_invocation_to_the_next_message():
    (use,) = uses(user("go"), say("before"), skill("a", "Rules"), say("during"), user("next"), say("after"))
    assert said(use) == ["during"]
    assert (use.output.request, use.invoked.text, use.turn) == ("go", "Rules", 1)
    assert [reply.text for reply in use.replies] == ["next"]


def test_injected_rows_do_not_end_it():
    (use,) = uses(
        slash("a", "Rules"),
        say("one"),
        user("Stop hook feedback:\nthis is wrong", isMeta=True),
        user("<task-notification>done</task-notification>", origin={"kind": "task-notification"}),
        user("<system-reminder>this is wrong</system-reminder>"),
        user("A summary", isCompactSummary=True),
        user("<command-name>/model</command-name>"),
        user("<local-command-stdout>Set</local-command-stdout>"),
        user("A subagent's task", isSidechain=True),
        say("A subagent's answer", isSidechain=True),
        say("two"),
    )
    assert said(use) == ["one", "two"]
    assert not use.replies
    assert use.output.partial is None


def test_the_next_skill_ends_it_and_takes_the_complaint():
    first, second = uses(user("go"), skill("a", "A"), say("one"), skill("b", "B"), say("two"), user("meh"))
    assert (said(first), said(second)) == (["one"], ["two"])
    assert [use.replies[0].follows_other_work for use in (first, second)] == [True, False]


def test_skills_loaded_together_share_the_output():
    assert list(map(said, uses(user("go"), skill("a", "A"), skill("b", "B"), say("both")))) == [["both"]] * 2


def test_more_turns():
    parts = (slash("a", "A"), say("Which?"), user("x"), say("two"), user("y"), say("three"))
    parts += (slash("b", "B"), say("other"))
    assert said(uses(*parts, turns=2)[0]) == ["Which?", "two"]
    assert said(uses(*parts, turns=EVERY_TURN)[0]) == ["Which?", "two", "three"]


def test_a_reaction_keeps_the_output_in_question_and_a_new_request_does_not():
    def is_about_other_work(between):
        (use,) = uses(slash("a", "A"), say("out"), user(between), say("Here."), user("this is generic"))
        return use.replies[-1].follows_other_work

    assert not is_about_other_work("Hmm, let me read it.")
    assert is_about_other_work("Thanks. Now write a haiku.")


def test_a_cancelled_message_is_not_a_reply():
    (use,) = uses(slash("a", "A"), say("out"), user("meh", parentUuid="p"), user("fine", parentUuid="p"))
    assert [reply.text for reply in use.replies] == ["fine"]


def test_a_failed_call_of_a_skill_is_no_use():
    assert not uses(user("go"), tool("Skill", "Unknown skill: a", error=True, skill="a"), say("Sorry"))


def test_a_repeated_call_has_the_text_of_the_first():
    call, result, note = skill("a", "")
    note["message"]["content"] = "Skill /a is already loaded above; instructions unchanged."
    _, again = uses(user("go"), skill("a", "Rules"), say("1"), user("again"), [call, result, note], say("2"))
    assert (again.invoked.text, said(again)) == ("Rules", ["2"])


def test_reading_the_file_is_a_use():
    (use,) = uses(user("go"), bash(f"cat {INSTALLED}", "---\nname: b\n---\nRules\n"), say("out"))
    assert (use.invoked.name, use.invoked.way, use.is_incidental) == ("b", "read", False)
    assert use.invoked.text.endswith("Rules\n")


def test_reading_part_of_the_file_does_not_give_its_text():
    (use,) = uses(user("go"), bash(f"sed -n '1,2p' {INSTALLED}", "---\nname: b\n"), say("out"))
    assert use.invoked.text is None


def test_naming_searching_or_editing_the_file_is_no_use():
    assert not uses(
        user(f"What is {INSTALLED}? Try /b"),
        say(f"I will use {INSTALLED}"),
        bash(f"ls {INSTALLED} && grep name {INSTALLED}; echo cat {INSTALLED}"),
        bash(f"cat > {INSTALLED} <<EOF\ncat {INSTALLED}\nEOF"),
        bash(f"sed -i s/a/b/ {INSTALLED}"),
        bash(f"cat {INSTALLED}", f"cat: {INSTALLED}: No such file or directory", error=True),
        tool("Read", file_path=INSTALLED),
        write(".claude/skills/b/SKILL.md", "New"),
    )


def test_a_look_at_another_skill_does_not_end_the_output():
    first, second = uses(slash("a", "A"), say("one"), tool("Read", file_path=INSTALLED), say("two"))
    assert said(first) == ["one", "two"]
    assert second.is_incidental


def test_what_an_evaluation_reads_is_no_use():
    (only,) = uses(slash("skillgauge", "S"), tool("Read", file_path=INSTALLED), say("two"))
    assert only.invoked.name == "skillgauge"


def test_a_compaction_that_kept_the_rows_loses_nothing():
    boundary = [{"type": "system", "subtype": "compact_boundary"}]
    (use,) = uses(slash("a", "A"), say("one"), boundary, user("Summary", isCompactSummary=True), say("two"))
    assert (said(use), use.was_compacted, use.output.partial) == (["one", "two"], True, None)


def test_a_transcript_that_starts_at_a_compaction_is_partial():
    skills = [{"name": "a", "content": loaded("a", "Rules")}]
    kept = [{"type": "attachment", "attachment": {"type": "invoked_skills", "skills": skills}}]
    (use,) = uses(user("Summary", isCompactSummary=True), kept, say("the rest"))
    assert (said(use), use.invoked.text) == (["the rest"], "Rules")
    assert "starts after" in use.output.partial


def test_an_interruption_is_partial_and_no_reply():
    (use,) = uses(slash("a", "A"), say("one"), user("[Request interrupted by user]"))
    assert "interrupted" in use.output.partial
    assert not use.replies


def test_every_use_of_a_long_conversation_comes_in_order():
    names = [f"skill-{number}" for number in range(30)]
    found = uses(*(part for name in names for part in (slash(name, "Rules"), say(name))))
    assert [(use.invoked.name, said(use)) for use in found] == [(name, [name]) for name in names]
