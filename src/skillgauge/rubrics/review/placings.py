"""Where each audit finding belongs in the rubric, how urgent it is, and what it costs the user."""

from msgspec import Struct

from skillgauge.model.review import RubricCategory
from skillgauge.rubrics.review import table
from skillgauge.rubrics.review.table import (
    CONTEXT,
    GOAL,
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
OTHERWISE = Placing(
    UPKEEP, "P1 P2 P3", "Hosts and maintainers may read the skill differently from its author.")
# fmt: on
