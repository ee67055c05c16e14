"""Asks whether an output obeys the rules that no check decides, and whether the user rejected it."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.judges.grading import Grading, Item, Level, grade
from skillgauge.judges.material import Material
from skillgauge.judges.panel import Panel
from skillgauge.judges.prompts import render_prompt
from skillgauge.model.judge import Judgement
from skillgauge.model.output import Called, Output, Ran, Read, Said, Wrote
from skillgauge.model.requirement import Requirement

_ITEMS_IN_A_CALL = 25
_MOST_QUOTATIONS = 3
_OUTPUT_BYTES = 80_000
_CONTEXT_BYTES = 40_000
_FORGED_LABEL = re.compile(r"\n(?=\[(?:said|ran|read|wrote|deleted|called|was refused)\b)")
_LEVELS = (
    Level("PASS", "The quotations show clear, unambiguous compliance."),
    Level("PARTIAL", "There is evidence both of compliance and of non-compliance."),
    Level("FAIL", "The rule is clearly broken, or nothing meaningful shows that it was followed."),
)
_REJECTION = Item(
    "rejection",
    "Did the user say that the output was bad, generic, off-topic, wrong or of no value to them?",
    (
        Level(
            "not rejected",
            "Approval, a new request, a request for this grading, a small correction, or a complaint "
            "about something else.",
            by_absence=True,
        ),
        Level("rejected", "In their own words, however mild, and about the substance of this output."),
    ),
)


class Open(Struct, frozen=True):
    """The rules that are left to judge in one output."""

    requirements: Sequence[Requirement]
    output: Output
    skill_text: str
    subject: str = ""


def judge_rules(panel: Panel, outputs: Sequence[Open]) -> list[dict[str, Judgement]]:
    """For each output, a judgement by requirement id, with one to three quotations from that output."""
    asked = [(index, grading) for index, each in enumerate(outputs) for grading in _gradings(each)]
    results: list[dict[str, Judgement]] = [{} for _ in outputs]
    for (index, grading), found in zip(asked, grade(panel, [grading for _, grading in asked]), strict=True):
        results[index] |= {id: _held_to_output(each, grading.material) for id, each in found.items()}
    return results


def judge_rejections(panel: Panel, outputs: Sequence[tuple[Output, Sequence[str]]]) -> list[str | None]:
    """For each output with the user's replies, the words that reject it."""
    gradings = [
        Grading(
            "rejection",
            render_prompt(__file__, "comply_rejection.md"),
            Material.of_texts({"replies": "\n\n".join(replies), "output": as_text(output)}, _CONTEXT_BYTES),
            (_REJECTION,) if replies else (),
        )
        for output, replies in outputs
    ]
    rulings = (found.get(_REJECTION.id) for found in grade(panel, gradings))
    return [
        next((quoted.text for quoted in ruling.evidence if quoted.file == "replies"), None)
        if ruling and ruling.level == "rejected"
        else None
        for ruling in rulings
    ]


def as_text(output: Output) -> str:
    """Text that looks like one of our labels is escaped, so an agent cannot write itself a deed."""
    return "\n".join(_FORGED_LABEL.sub(r"\n\\", entry) for entry in _entries(output))


def _entries(output: Output) -> Iterator[str]:
    last_write = {act.path: act for act in output.acts if isinstance(act, Wrote)}
    for act, following in zip(output.acts, (*output.acts[1:], None), strict=False):
        match act:
            case Said(text):
                yield f"[said]\n{text}"
            case Ran(command, succeeded, refused):
                fate = "was refused" if refused else "ran, and it failed" if succeeded is False else "ran"
                yield f"[{fate}] {command}"
            case Read(path):
                yield f"[read] {path}"
            case Wrote(path, added, content, deleted):
                shown = (added or "") if content is None else content if last_write[path] is act else ""
                yield f"[{'deleted' if deleted else 'wrote'}] {path}\n{shown}".rstrip()
            case Called(tool, arguments):
                if not isinstance(following, Ran | Read | Wrote):
                    yield f"[called] {tool} {arguments}"


def _gradings(each: Open) -> Iterator[Grading]:
    if not each.requirements:
        return
    seen = Material.of_texts({"output": as_text(each.output)}, _OUTPUT_BYTES)
    context = Material.of_texts({"request": each.output.request, "skill": each.skill_text}, _CONTEXT_BYTES)
    is_partial = bool(each.output.partial or seen.unread)
    prompt = render_prompt(__file__, partial=is_partial, is_bare=each.output.is_bare)
    for start in range(0, len(each.requirements), _ITEMS_IN_A_CALL):
        batch = each.requirements[start : start + _ITEMS_IN_A_CALL]
        rules = Material.of_texts({"rules": "\n".join(map(_rule, batch))})
        items = tuple(Item(rule.id, f'Does the output obey {rule.id} of "rules"?', _LEVELS) for rule in batch)
        yield Grading("comply", prompt, seen + rules + context, items, each.subject)


def _rule(requirement: Requirement) -> str:
    under = f" [under: {requirement.context}]" if requirement.context else ""
    return f"{requirement.id}{' (vague)' if requirement.underspecified else ''}{under}: {requirement.text}"


def _held_to_output(judgement: Judgement, material: Material) -> Judgement:
    """Words that stand only in the skill or the request prove nothing about what the agent did."""
    output = material.sources[0]
    found = (material.find(quoted.text, output.name) for quoted in judgement.evidence)
    evidence = tuple(quoted for quoted in found if quoted and quoted.file == output.file)
    if judgement.level and not evidence:
        return replace(judgement, level=None, evidence=(), reason="void: the judge did not quote the output")
    return replace(judgement, evidence=evidence[:_MOST_QUOTATIONS])
