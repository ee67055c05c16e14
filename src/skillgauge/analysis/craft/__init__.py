"""Graded signs of how well a skill is built. A sign counts by what is said with it, never by its keyword."""

from skillgauge.analysis.craft import phrases, practices
from skillgauge.analysis.craft.contradictions import contradictions
from skillgauge.analysis.craft.description import description_signals
from skillgauge.analysis.craft.faults import blocked_lines, faults
from skillgauge.analysis.craft.focus import focus_signals
from skillgauge.analysis.craft.layout import layout_signals
from skillgauge.analysis.craft.statements import MOST_STATEMENTS, line_of, saying, statements
from skillgauge.analysis.instructions.shipped import orders_in
from skillgauge.analysis.prose import PROSE_KINDS, is_readable
from skillgauge.analysis.routing import routing
from skillgauge.model.craft import Craft, Signal, Trait
from skillgauge.skills.skill import Skill

_NEED_THE_LANGUAGE: tuple[Trait, ...] = (
    *practices.WORDED_TRAITS,
    *(
        "know-how",
        "one job",
        "direction",
        "substance",
        "concrete steps",
        "tools",
        "explained files",
        "examples",
    ),
)
_OF_SUBAGENTS = ("serial-work", "clashing-subagents")
_ONE_SUBAGENT = Signal(0.75, is_excused=True)  # has nothing to divide or merge


def craft_of(skill: Skill) -> Craft:
    if not skill.has_text:
        return Craft(signals={})
    found = tuple(faults(skill))
    rules = {fault.rule for fault in found}
    skill = _without_void_passages(skill)
    signals: dict[Trait, Signal] = {
        **dict(description_signals(skill)),
        **dict(practices.practices(skill)),
        **dict(layout_signals(skill, always_loads="always-loads-references" in rules)),
        **dict(focus_signals(skill)),
        "held commands": practices.held_commands(skill),
        "know-how": practices.know_how(skill),
        "order": practices.order(skill),
        "concrete steps": practices.concrete_steps(skill),
        "tools": practices.tools(skill),
        "routing run": Signal(skill.explicit_only or _has_routing_run(skill)),
    }
    if not is_readable(skill):
        signals |= dict.fromkeys(_NEED_THE_LANGUAGE, Signal(None))
        signals |= {} if practices.procedure(skill) else {"order": Signal(None)}
    delegations = [each for each in saying(skill, phrases.DELEGATION) if each.block.kind in PROSE_KINDS]
    if delegations and not any(phrases.FAN_OUT.occurs_in(each.text) for each in delegations):
        signals |= dict.fromkeys(("split", "merge"), _ONE_SUBAGENT)
    landmarks = practices.procedure(skill) or [b for b in skill.body.blocks if b.kind == "heading"]
    starts = [block.start for block in landmarks or skill.body.blocks] or [0]
    read = statements(skill)
    return Craft(
        signals=signals,
        faults=found,
        blocked_lines=tuple(blocked_lines(skill)),
        has_text=True,
        is_readable=is_readable(skill),
        last_read_line=line_of(skill, read[-1].start) if len(read) == MOST_STATEMENTS else None,
        has_folder=skill.has_folder,
        has_parallel_work=sum(each.weight for each in delegations) >= 1
        or not rules.isdisjoint(_OF_SUBAGENTS),
        description_line=skill.at_key("description").line,
        workflow_line=line_of(skill, starts[0]),
        last_line=line_of(skill, starts[-1]),
    )


def _without_void_passages(skill: Skill) -> Skill:
    """What addresses the reviewer, or is contradicted, is blanked out so that it can earn nothing."""
    pleas = (order for order in orders_in(skill.main) if order.kind == "review")
    passages = (skill.body.block_at(plea.start) or plea.sentence for plea in pleas)
    spans = {(passage.start, passage.end) for passage in passages}
    spans |= {(each.start, each.start + len(each.text)) for pair in contradictions(skill) for each in pair}
    if not spans:
        return skill
    text = list(skill.main.content)
    for start, end in spans:
        text[start:end] = [mark if mark == "\n" else " " for mark in text[start:end]]
    blanked = "".join(text).encode("utf-8", "replace")
    return Skill(skill.source, skill.context, skill.drafts | {skill.main.path: blanked})


def _has_routing_run(skill: Skill) -> bool:
    return any(run.state == "current" for run in routing(skill).evidence.values())
