"""Asks a judge to put more rules into the check syntax. Its answer is parsed, and never run."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from skillgauge.analysis.requirements.extract import with_check
from skillgauge.judges.material import Material
from skillgauge.judges.panel import Panel
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question
from skillgauge.model import check as model
from skillgauge.model.check import Check, leaves
from skillgauge.model.requirement import Requirement
from skillgauge.parse.checks import CheckSyntaxError, parse_check

_RULES_IN_A_CALL = 40
_SKILL_BYTES = 60_000


class _Compiled(Struct, frozen=True):
    id: str
    reason: Annotated[str, Meta(description="In one sentence: what would show it, or why code cannot tell")]
    check: Annotated[str | None, Meta(description="One line in the check syntax, or null")]


class _Answer(Struct, frozen=True):
    rules: list[_Compiled]


def compile_rules(
    panel: Panel, requirements: Sequence[Requirement], skill_text: str, subject: str = ""
) -> tuple[Requirement, ...]:
    """The same requirements, some now with a check. The judge never sees the output that they will grade."""
    open_rules = [it for it in requirements if not (it.check or it.underspecified or it.origin == "pinned")]
    batches = [open_rules[at : at + _RULES_IN_A_CALL] for at in range(0, len(open_rules), _RULES_IN_A_CALL)]
    replies = panel.ask([_question(batch, skill_text, subject) for batch in batches])
    compiled: dict[str, Requirement] = {}
    for batch, reply in zip(batches, replies, strict=True):
        lines = {it.id: it.check for answer in (reply.answers or reply.flawed)[:1] for it in answer.rules}
        for rule in batch:
            line = lines.get(rule.id)
            if line and not _problem(line, skill_text):
                compiled[rule.id] = replace(with_check(rule, parse_check(line)), origin="judge")
    return tuple(compiled.get(rule.id, rule) for rule in requirements)


def _question(batch: Sequence[Requirement], skill_text: str, subject: str) -> Question[_Answer]:
    listed = (f"{rule.id} [under: {rule.context}]: {' '.join(rule.text.split())}" for rule in batch)
    ids = [rule.id for rule in batch]
    material = Material.of_texts({"rules": "\n".join(listed)})
    return Question(
        "compile",
        render_prompt(__file__),
        material + Material.of_texts({"skill": skill_text}, _SKILL_BYTES),
        _Answer,
        partial(_problems, ids, skill_text),
        subject,
        samples=1,
        choices={"id": ids},
    )


def _problems(ids: list[str], skill_text: str, answer: _Answer) -> Iterator[str]:
    if sorted(rule.id for rule in answer.rules) != sorted(ids):
        yield f"answer exactly once for each of {', '.join(ids)}"
    for rule in answer.rules:
        if rule.check and (problem := _problem(rule.check, skill_text)):
            yield f"{rule.id}: {problem}"


def _problem(line: str, skill_text: str) -> str | None:
    try:
        parts = leaves(parse_check(line))
    except CheckSyntaxError as error:
        return str(error)
    if all(isinstance(part, model.Unchecked) for part in parts):
        return "a check that tests nothing must be null"
    known = skill_text.casefold()
    for name in (name for part in parts for name in _names(part)):
        if any(word not in known for word in re.findall(r"\w{3,}", name.casefold())):
            return f"the skill does not have {name!r}, so a check cannot demand it"
    return None


def _names(check: Check) -> tuple[str, ...]:
    """What a check takes from the skill. A judge that guesses at these would fail outputs for its guess."""
    match check:
        case model.Contains(text) | model.Asked(text):
            return (text,)
        case model.Headings(names) | model.Table(names) | model.Json(names):
            return names
        case model.Field(name, values):
            return (name, *values)
        case model.Order(act, _, anchor):
            return (*_names(act), *_names(anchor))
        case model.Did(verb, target) if verb != "used":
            return (target.removeprefix("git "),)
    return ()
