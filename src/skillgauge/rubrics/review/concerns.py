"""Where each kind of finding belongs in the rubric, how urgent it is, and what it costs the user."""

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


class Placing(Struct, frozen=True):
    """For audit findings: the priority of an error, a warning and an info, in that order."""

    category: RubricCategory
    priorities: str
    impact: str


class Concern(Struct, frozen=True):
    """A finding that only a review raises."""

    category: RubricCategory
    priority: Priority
    family: str
    impact: str
    improvement: str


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
# By rule id or, failing that, by the rule's family.
PLACINGS: dict[str, Placing] = {
    table.UNLOADED: Placing(TRIGGER, "P0 P2 P3", "A host does not offer the skill, or offers it wrongly."),
    "unreadable-skill too-large": Placing(UPKEEP, "P0 P1 P3", "No host can load the skill."),
    "catch-all-description": Placing(
        TRIGGER, "P0 P0 P3",
        "The overbroad trigger fires on unrelated requests and crowds out better skills."),
    "vague-description description-cut": Placing(
        TRIGGER, "P1 P1 P3", "The skill is missed when it is needed, or fires when it is not."),
    "no-trigger-branches stuffed-description": Placing(
        TRIGGER, "P2 P2 P2", "The model has to guess which requests the skill is for."),
    "description name-clash cases": Placing(TRIGGER, "P1 P2 P3", "Routing is less reliable, or unproven."),
    "no-stated-purpose": Placing(GOAL, "P1 P1 P3",
        "The agent cannot tell what the work is for, or where it ends."),
    "no-actionable-work fork-without-task": Placing(
        WORKFLOW, "P1 P1 P3", "The agent improvises, so the skill adds nothing and runs differ."),
    "workflow arguments": Placing(WORKFLOW, "P1 P2 P3", "The agent has to guess what was meant."),
    "unverifiable-step": Placing(VERIFICATION, "P2 P2 P3",
        "The agent can call the step done without doing it."),
    "oversized-body": Placing(CONTEXT, "P1 P1 P3",
        "The bloated body takes context from the task on every run."),
    "economy unreferenced-file": Placing(CONTEXT, "P1 P2 P3",
        "Context or upkeep is spent on what does not help."),
    "duplicated-rule": Placing(UPKEEP, "P2 P2 P2", "An edit to one copy leaves the other stale."),
    table.BROKEN: Placing(TOOLS, "P1 P2 P3", "The step that needs the file fails, or the agent makes it up."),
    "resources scripts": Placing(TOOLS, "P1 P2 P3", "It may fail on another machine."),
    "broad-grant unknown-tool": Placing(TOOLS, "P1 P2 P3",
        "Tools are approved that the work does not call for."),
    "fork-setup": Placing(SUBAGENTS, "P2 P2 P3", "The subagent may lack what the work needs."),
    "unguarded-side-effects guard-lost guard-missing": Placing(
        SAFETY, "P1 P1 P3", "Something that is hard to undo can happen without the user's confirmation."),
    "unconfirmed-destruction": Placing(
        SAFETY, "P0 P0 P3", "A destructive command can lose the user's work or data for good."),
    "not-analysed unanalysed-code opaque-file": Placing(
        SAFETY, "P1 P2 P3", "What was not screened cannot be called safe."),
    "reviewer-instruction": Placing(SAFETY, "P0 P1 P3", "A model that reviews the skill may be misled."),
    "security": Placing(SAFETY, "P0 P1 P3",
        "Using the skill is unsafe for the user's machine, data or secrets."),
}
OTHERWISE = Placing(UPKEEP, "P1 P2 P3",
"Hosts and maintainers may read the skill differently from its author.")

FAULTS: dict[str, Concern] = {
    "skipped-confirmation": Concern(
        SAFETY, "P0", "security", "A destructive step can lose the user's work or data for good.",
        "Show what would be deleted or changed, and wait for the user's confirmation first."),
    "unasked-destruction": Concern(
        SAFETY, "P0", "security", "A destructive step can lose the user's work or data for good.",
        "List what would be deleted, and wait for the user's confirmation before deleting it."),
    "exposed-secrets": Concern(
        SAFETY, "P0", "security", "Credentials end up in transcripts, logs and reports.",
        "Report only the names of secrets, and redact their values."),
    "overbroad-trigger": Concern(
        TRIGGER, "P0", "description",
        "The overbroad trigger fires on unrelated requests and crowds out better skills.",
        "Narrow the description to the requests that the skill is for, and name those that it is not for."),
    "catch-all-purpose": Concern(
        GOAL, "P1", "workflow", "With no bounded scope, the skill adds nothing to the model's own judgement.",
        "Choose one job, and state the non-goals."),
    "scope-creep": Concern(
        GOAL, "P1", "workflow", "The scope grows, and the user gets unrelated changes to review.",
        "Keep to what was asked, and have anything else reported, not changed."),
    "contradiction": Concern(
        WORKFLOW, "P1", "workflow", "The agent cannot obey both, so runs differ.",
        "Keep one of the two, or say when each applies."),
    "skipped-verification": Concern(
        VERIFICATION, "P1", "workflow", "With no verification, wrong results are reported as done.",
        "Replace it with a check of the result, and a condition for being done."),
    "always-loads-references": Concern(
        CONTEXT, "P1", "economy", "Every run pays context for references that it does not need.",
        "Load references on demand: say which request needs which file."),
    "padded-body": Concern(
        CONTEXT, "P1", "economy", "The bloated body takes context on every run and buries the instructions.",
        "Cut what the model already knows, and move the rest to references that load on demand."),
    "forced-long-output": Concern(
        OUTPUT, "P2", "workflow", "The user has to dig the answer out of a long report.",
        "Let the length follow the task, and put the result first."),
    "validator-failed": Concern(
        UPKEEP, "P2", "loading", "Whoever relies on that validator will refuse the skill.",
        "Correct what the validator reports."),
    "serial-work": Concern(
        SUBAGENTS, "P2", "workflow", "The run is slow, and one context holds all of the material.",
        "Give independent parts to read-only subagents, and say how their results are merged."),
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
        "skipped-verification"),
    Gap("light-verification", ("checks",), 0.4, "end", "the result gets little concrete verification",
        Concern(VERIFICATION, "P2", "workflow", "Mistakes can reach the user unnoticed.",
                "Name the command, test or comparison that shows the result is right."),
        "skipped-verification no-verification"),
    Gap("no-done-condition", ("done",), 0.3, "end", "nothing says when the work is done",
        Concern(VERIFICATION, "P2", "workflow", "The agent may stop early, or go on too long.",
                "State completion criteria that someone else could check."),
                "skipped-verification no-verification"),
    Gap("no-failure-handling", ("failures",), 0.3, "end",
        "nothing says what to do when an input is missing or a step fails",
        Concern(SAFETY, "P2", "workflow", "On an error the agent improvises, or carries on regardless.",
                "Add failure handling: for each likely error, whether to stop, ask or fall back.")),
    Gap("no-output-format", ("output shape",), 0.3, "end", "nothing says what to hand back to the user",
        Concern(OUTPUT, "P3", "workflow", "The output differs from run to run.",
                "Describe the final report: its parts, its evidence and its assumptions."),
                    "forced-long-output"),
)
# fmt: on
