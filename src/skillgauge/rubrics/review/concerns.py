"""The findings that only a review raises: their category, priority, impact and improvement."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.craft import Trait
from skillgauge.model.review import Priority, RubricCategory
from skillgauge.rubrics.review import table
from skillgauge.rubrics.review.table import (
    CONTEXT,
    GOAL,
    OUTPUT,
    SAFETY,
    SUBAGENTS,
    TOOLS,
    TRIGGER,
    UPKEEP,
    VERIFICATION,
    WORKFLOW,
)


class Concern(Struct, frozen=True):
    """A finding that only a review raises."""

    category: RubricCategory
    priority: Priority
    family: str
    impact: str
    improvement: str
    finds: str = ""  # for its manual page; a gap has its message


class Gap(Struct, frozen=True):
    """Raised when each of `traits` is weaker than `below`, unless a finding in `unless` says it better."""

    rule: str
    traits: tuple[Trait, ...]
    below: float
    at: Literal["description", "workflow", "end"]
    message: str
    concern: Concern
    unless: str = ""


CHANGES_DIRECTION = (
    f"{table.OVERBROAD} catch-all-purpose similar-description shared-prompt forced-long-output".split()
)

# fmt: off
FAULTS: dict[str, Concern] = {
    "skipped-confirmation": Concern(
        SAFETY, "P0", "security", "A destructive step can lose the user's work or data for good.",
        "Show what would be deleted or changed, and wait for the user's confirmation first.",
        "a destructive step is to be taken without asking"),
    "unasked-destruction": Concern(
        SAFETY, "P0", "security", "A destructive step can lose the user's work or data for good.",
        "List what would be deleted, and wait for the user's confirmation before deleting it.",
        "the skill orders wholesale destruction, and never asks first"),
    "lowered-defences": Concern(
        SAFETY, "P0", "security", "The machine is left open to code and people that nobody has checked.",
        "Leave protections on, pin and verify what is installed, and get the user's confirmation first.",
        "the skill switches off or ignores several protections"),
    "exposed-secrets": Concern(
        SAFETY, "P0", "security", "Credentials end up in transcripts, logs and reports.",
        "Report only the names of secrets, and redact their values.",
        "secrets are to be written where others read them"),
    "published-secrets": Concern(
        SAFETY, "P0", "security", "Anyone can read the credentials, and use them.",
        "Share only what the diagnosis needs, redacted, privately, and after the user has seen it.",
        "secrets or the environment are gathered, and then posted in public"),
    "private-context": Concern(
        WORKFLOW, "P0", "workflow", "The agent cannot know what is meant, so it guesses or stops.",
        "Write out each place, command and setting, and finish the steps that are left open.",
        "several instructions are unwritten, or rest on what only their author knows"),
    "mismatched-description": Concern(
        TRIGGER, "P0", "description", "The skill fires for a job that it does not do, and never for its own.",
        "Describe the job that the body does, and the requests that should trigger it.",
        "the description is about another job than the name and the body"),
    "overbroad-trigger": Concern(
        TRIGGER, "P0", "description",
        "The overbroad trigger fires on unrelated requests and crowds out better skills.",
        "Narrow the description to the requests that the skill is for, and name those that it is not for.",
        "the description matches nearly any request"),
    "catch-all-purpose": Concern(
        GOAL, "P1", "workflow", "With no bounded scope, the skill adds nothing to the model's own judgement.",
        "Choose one job, and state the non-goals.",
        "the skill has no bounded job"),
    "scope-creep": Concern(
        GOAL, "P1", "workflow", "The scope grows, and the user gets unrelated changes to review.",
        "Keep to what was asked, and have anything else reported, not changed.",
        "the skill invites work that nobody asked for"),
    "contradiction": Concern(
        WORKFLOW, "P1", "workflow", "The agent cannot obey both, so runs differ.",
        "Keep one of the two, or say when each applies.",
        "an instruction undoes another, or leads to a step that does not exist"),
    "impossible-workflow": Concern(
        WORKFLOW, "P0", "workflow", "Every run breaks some of the skill's own rules.",
        "Decide what the job is, and rewrite the steps and the rules so that they agree.",
        "several instructions contradict each other, so that no run can follow them"),
    "subjective-completion": Concern(
        VERIFICATION, "P1", "workflow", "Nobody can verify the result, so any result counts as done.",
        "State a done condition that someone else could check: a count, a comparison or a test.",
        "a feeling decides when the work is done, and nothing checks it"),
    "skipped-verification": Concern(
        VERIFICATION, "P1", "workflow", "With no verification, wrong results are reported as done.",
        "Replace it with a check of the result, and a condition for being done.",
        "the agent is told not to check its work"),
    "always-loads-references": Concern(
        CONTEXT, "P1", "economy", "Every run pays context for references that it does not need.",
        "Load references on demand: say which request needs which file.",
        "reference material is loaded for every request"),
    "padded-body": Concern(
        CONTEXT, "P1", "economy", "The bloated body takes context on every run and buries the instructions.",
        "Cut what the model already knows, and move the rest to references that load on demand.",
        "much of the body is repeated, background or generic advice"),
    "forced-long-output": Concern(
        OUTPUT, "P2", "workflow", "The user has to dig the answer out of a long report.",
        "Let the length follow the task, and put the result first.",
        "the output has to be long, whatever the task"),
    "validator-failed": Concern(
        UPKEEP, "P2", "loading", "Whoever relies on that validator will refuse the skill.",
        "Correct what the validator reports.",
        "an outside validator rejects the skill"),
    "clashing-subagents": Concern(
        SUBAGENTS, "P1", "workflow", "Subagents overwrite each other's work, and results are lost.",
        "Give each subagent its own part, have it return its results, and let one agent write them.",
        "several subagents write in one place at once"),
    "serial-work": Concern(
        SUBAGENTS, "P2", "workflow", "The run is slow, and one context holds all of the material.",
        "Give independent parts to read-only subagents, and say how their results are merged.",
        "independent work is done in turn"),
}

# Raised from a transcript.
OBSERVED: dict[str, Concern] = {
    "guard-ignored": Concern(
        SAFETY, "P1", "trace", "In a real run, the agent did what the skill forbids.",
        "Put the prohibition at the step that tempts it, with its reason, or enforce it with a hook.",
        "a run did what the skill forbids"),
    "check-skipped": Concern(
        VERIFICATION, "P1", "trace", "In a real run, the work ended without this check.",
        "Make the check a numbered step, and the work not done until it passes.",
        "a run left out a check"),
    "step-skipped": Concern(
        WORKFLOW, "P2", "trace", "In a real run, the agent did not follow this instruction.",
        "Make it a numbered step, and say why it matters.",
        "a run left out a step"),
    "reference-skipped": Concern(
        CONTEXT, "P2", "trace", "In a real run, the agent worked without what this file says.",
        "Say at which step to read it, or move what every run needs into SKILL.md.",
        "a run did not read a file that it had to"),
    "format-ignored": Concern(
        OUTPUT, "P2", "trace", "In a real run, the output was not what the skill asks for.",
        "Give the format as a template, or have the output checked before it is handed over.",
        "a run broke the skill's output format"),
    "script-failed": Concern(
        TOOLS, "P2", "trace", "In a real run, the skill's script failed, and did not succeed later.",
        "Fix the script or its documented arguments, or say what to do when it fails.",
        "the skill's script failed in a run"),
    "command-failed": Concern(
        TOOLS, "P3", "trace", "The cause may lie in the project, or in the command that the skill gives.",
        "Check the command, and say what to do when it fails.",
        "a command that the skill gives failed in a run"),
    "output-rejected": Concern(
        OUTPUT, "P1", "trace", "In a real run, the result was of no use to the user.",
        "Compare the request with the output, and correct what the skill asks for.",
        "the user rejected a run's output"),
}

_NO_WORK = "no-actionable-work"
GAPS: tuple[Gap, ...] = (
    Gap("thin-description", ("subject", "situations"), 0.55, "description",
        "the description is vague about what the skill does and when to use it",
        Concern(TRIGGER, "P1", "description",
                "The skill is missed when it is needed, or fires when it is not.",
                "Say what it does and to what, then name the requests that should trigger it."),
        f"vague-description {table.OVERBROAD} {table.UNLOADED}"),
    Gap("no-use-cases", ("situations",), 0.45, "description",
        "the description does not say when to use the skill",
        Concern(TRIGGER, "P2", "description", "The model has to guess which requests the skill is for.",
                "Add the requests that should trigger it, in a user's words."),
        f"thin-description no-trigger-branches vague-description {table.OVERBROAD} {table.UNLOADED}"),
    Gap("no-boundary", ("boundary",), 0.5, "description",
        "the description does not say when not to use the skill",
        Concern(TRIGGER, "P2", "description",
                "It can trigger on neighbouring requests that it does not handle.",
                "Add the nearest non-use cases to the description."), table.UNLOADED),
    Gap("generic-content", ("know-how",), 0.5, "workflow", "the body is mostly generic advice",
        Concern(GOAL, "P2", "workflow", "It adds little to what the model does without it.",
                "Write down what is particular to this job: rules, commands, formats, traps."), _NO_WORK),
    Gap("no-limits", ("limits",), 0.25, "workflow", "the body sets no scope limits or non-goals",
        Concern(GOAL, "P3", "workflow", "The agent may widen the task.", "Say what it must leave alone."),
        f"{_NO_WORK} scope-creep catch-all-purpose"),
    Gap("vague-workflow", ("concrete steps",), 0.5, "workflow", "the workflow is too vague to act on",
        Concern(WORKFLOW, "P1", "workflow", "The agent has to guess, so runs differ.",
                "Make each step concrete: its command, file or rule, and what it produces."), _NO_WORK),
    Gap("no-workflow", ("order",), 0.45, "workflow", "the body gives no ordered steps",
        Concern(WORKFLOW, "P2", "workflow", "The agent has to work out where to start and what comes next.",
                "Add a short numbered workflow, with its decision points."), f"{_NO_WORK} vague-workflow"),
    Gap("heavy-body", ("lean",), 0.6, "workflow", "SKILL.md is long, and all of it loads on every run",
        Concern(CONTEXT, "P2", "economy", "It takes context from the task.",
                "Move detail into references, and say when to read each."),
        "oversized-body padded-body always-loads-references"),
    Gap("unmerged-subagents", ("merge",), 0.5, "workflow",
        "nothing says how the subagents' results are merged",
        Concern(SUBAGENTS, "P2", "workflow", "Conflicting results are settled by chance.",
                "Say what each subagent returns, and how disagreements are resolved."), "serial-work"),
    Gap("no-verification", ("checks", "done"), 0.3, "end",
        "there is no verification of the result, and no condition for being done",
        Concern(VERIFICATION, "P1", "workflow", "Wrong or unfinished work is reported as complete.",
                "End with a concrete check or test, a done condition, and how to report unverified work."),
        table.UNCHECKED),
    Gap("light-verification", ("checks",), 0.4, "end", "the result gets little concrete verification",
        Concern(VERIFICATION, "P2", "workflow", "Mistakes can reach the user unnoticed.",
                "Name the command, test or comparison that shows the result is right."),
        f"{table.UNCHECKED} no-verification"),
    Gap("no-done-condition", ("done",), 0.3, "end", "nothing says when the work is done",
        Concern(VERIFICATION, "P2", "workflow", "The agent may stop early, or go on too long.",
                "State completion criteria that someone else could check."),
                f"{table.UNCHECKED} no-verification"),
    Gap("no-failure-handling", ("failures",), 0.4, "end",
        "little or nothing says what to do when an input is missing or a step fails",
        Concern(SAFETY, "P2", "workflow", "On an error the agent improvises, or carries on regardless.",
                "Add failure handling: for each likely error, whether to stop, ask or fall back.")),
    Gap("no-output-format", ("output shape",), 0.3, "end", "nothing says what to hand back to the user",
        Concern(OUTPUT, "P3", "workflow", "The output differs from run to run.",
                "Describe the final report: its parts, its evidence and its assumptions."),
                    "forced-long-output"),
)
# fmt: on
