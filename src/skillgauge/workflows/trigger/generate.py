"""Has a judge write trigger cases for a skill."""

import json
from collections.abc import Iterable, Sequence

from skillgauge.analysis.description.terms import key_words, terms_of
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Entry
from skillgauge.judges.errors import NoVerdictError
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.queries import queries_question
from skillgauge.model.case import Case
from skillgauge.skills.skill import Skill
from skillgauge.trials.field import Field

EVAL_SET = "eval_set.json"
GENERATED = "(generated)"  # the `file` of a case that is in none
PER_LABEL = 10

_MOST_NEIGHBOURS = 12


class NoCasesError(NoVerdictError):
    """The judge gave no usable set."""


def generate_cases(
    skill: Skill,
    field: Field,
    panel: Panel,
    *,
    positives: int = PER_LABEL,
    negatives: int = PER_LABEL,
    earlier: Sequence[Case] = (),
) -> tuple[Case, ...]:
    """One question. The cases are varied, aware of the neighbours, and not among the `earlier` ones."""
    question = queries_question(
        skill, neighbour_texts(skill, field), (positives, negatives), [case.query for case in earlier]
    )
    [reply] = panel.ask([question])
    if reply.answer is None:
        raise NoCasesError(f"the judge wrote no usable queries for {skill.name}: {reply.failure}")
    labelled = [(request.query, True) for request in reply.answer.should_trigger[:positives]]
    labelled += [(near_miss.query, False) for near_miss in reply.answer.should_not_trigger[:negatives]]
    return tuple(Case(redact(query.strip()), label, GENERATED) for query, label in labelled)


def eval_set_bytes(cases: Iterable[Case]) -> bytes:
    """The content of an eval_set.json, with one query to a line."""
    records = ({"query": case.query, "should_trigger": case.should_trigger} for case in cases)
    lines = ",\n".join(f"    {json.dumps(record, ensure_ascii=False)}" for record in records)
    return f'{{\n  "queries": [\n{lines}\n  ]\n}}\n'.encode("utf-8", "replace")


def closest_first(skill: Skill, field: Field) -> list[Entry]:
    """The neighbours, by the key words that their listings share with the skill's."""

    def subjects(name: str, description: str | None) -> set[str]:
        return {term.stem for term in key_words(terms_of(f"{name} {description or ''}"))}

    own = subjects(skill.name, skill.description)
    return sorted(
        field.neighbours,
        key=lambda entry: (
            -len(own & subjects(entry.reading.name, entry.reading.description)),
            entry.reading.name,
        ),
    )


def neighbour_texts(skill: Skill, field: Field) -> dict[str, str]:
    readings = (entry.reading for entry in closest_first(skill, field)[:_MOST_NEIGHBOURS])
    return {reading.name: " ".join((reading.description or "").split()) for reading in readings}
