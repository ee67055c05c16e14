"""Graded signs of how well a skill is built. A sign counts by what is said with it, never by its keyword."""

from skillgauge.analysis.craft import phrases, practices
from skillgauge.analysis.craft.description import description_signals
from skillgauge.analysis.craft.faults import faults
from skillgauge.analysis.craft.layout import layout_signals
from skillgauge.analysis.craft.statements import line_of, saying
from skillgauge.analysis.prose import is_readable
from skillgauge.analysis.routing import routing
from skillgauge.model.craft import Craft, Signal, Trait
from skillgauge.skills.skill import Skill

_NEED_THE_LANGUAGE: tuple[Trait, ...] = (*practices.WORDED_TRAITS, "know-how", "substance", "concrete steps")


def craft_of(skill: Skill) -> Craft:
    if not skill.has_text:
        return Craft(signals={})
    signals: dict[Trait, Signal] = {
        **dict(description_signals(skill)),
        **dict(practices.practices(skill)),
        **dict(layout_signals(skill)),
        "know-how": practices.know_how(skill),
        "order": practices.order(skill),
        "concrete steps": practices.concrete_steps(skill),
        "tools": practices.tools(skill),
        "routing run": Signal(skill.explicit_only or _has_routing_run(skill)),
    }
    if not is_readable(skill):
        signals |= dict.fromkeys(_NEED_THE_LANGUAGE, Signal(None))
    found = tuple(faults(skill))
    delegations = [each for each in saying(skill, phrases.DELEGATION) if each.block.kind != "row"]
    landmarks = practices.procedure(skill) or [b for b in skill.body.blocks if b.kind == "heading"]
    starts = [block.start for block in landmarks or skill.body.blocks] or [0]
    return Craft(
        signals=signals,
        faults=found,
        has_text=True,
        is_readable=is_readable(skill),
        has_folder=skill.has_folder,
        has_parallel_work=sum(each.weight for each in delegations) >= 1
        or any(fault.rule == "serial-work" for fault in found),
        description_line=skill.at_key("description").line,
        workflow_line=line_of(skill, starts[0]),
        last_line=line_of(skill, starts[-1]),
    )


def _has_routing_run(skill: Skill) -> bool:
    return any(run.state == "current" for run in routing(skill).evidence.values())
