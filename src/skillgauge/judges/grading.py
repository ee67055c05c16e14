"""A batch of items, each graded at one of its levels on verified evidence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.judges.material import Citation, Material
from skillgauge.judges.panel import Panel
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question, Reply
from skillgauge.judges.schema import spelling
from skillgauge.model.judge import Judgement
from skillgauge.model.phrases import code, join, shorten

UNKNOWN = "unknown"
_LONGEST_REASON = 600
_NOTHING = ("", "none", "null", "n/a", "nothing")  # how an empty field gets filled in


class Level(Struct, frozen=True):
    name: str
    meaning: str
    # It can be true because something is not there ("no step is vague", "there are no tests"). The judge
    # may then name what it looked for in place of quoting.
    by_absence: bool = False


class Item(Struct, frozen=True):
    id: str
    question: str  # trusted text; to ask about a skill's own sentence, put that in the material
    levels: tuple[Level, ...]


class Grading(Struct, frozen=True):
    """One call for each sample, however many items. About 30 items fit in one answer."""

    topic: str
    prompt: str  # what is being graded and by what standard; the rules of evidence are added
    material: Material
    items: tuple[Item, ...]
    subject: str = ""


class _Verdict(Struct, frozen=True, kw_only=True):
    id: str | int  # people leave the quotes off a number
    evidence: list[Citation] = []
    missing: str | None = None
    reason: str
    level: str | int


class _Verdicts(Struct, frozen=True):
    verdicts: list[_Verdict]


def grade(panel: Panel, gradings: Sequence[Grading]) -> list[dict[str, Judgement]]:
    """For each grading, a judgement of every item by its id. A void verdict leaves the others standing.

    Where samples disagree, one more question sets their evidence side by side. Nothing is averaged.
    """
    asked = [grading for grading in gradings if grading.items]
    opinions = list(map(_opinions, asked, panel.ask(list(map(_question, asked)))))
    disputes = {
        position: dispute
        for position, grading in enumerate(asked)
        if (dispute := _dispute(grading, opinions[position]))
    }
    replies = panel.ask([question for _, question in disputes.values()])
    rulings = {
        position: _opinions(grading, reply)
        for (position, (grading, _)), reply in zip(disputes.items(), replies, strict=True)
    }
    settled = (
        {id: _settle(views, rulings.get(position, {}).get(id)) for id, views in by_item.items()}
        for position, by_item in enumerate(opinions)
    )
    return [next(settled) if grading.items else {} for grading in gradings]


def _question(grading: Grading, arguments: Material | None = None) -> Question[_Verdicts]:
    levels = dict.fromkeys(level.name for item in grading.items for level in item.levels)
    return Question(
        f"{grading.topic} dispute" if arguments else grading.topic,
        render_prompt(__file__, prompt=grading.prompt, items=grading.items, is_dispute=bool(arguments)),
        grading.material + arguments if arguments else grading.material,
        _Verdicts,
        partial(_problems, grading),
        grading.subject,
        samples=1 if arguments else None,
        choices={"id": [item.id for item in grading.items], "level": [*(levels | {UNKNOWN: None})]},
    )


def _problems(grading: Grading, answer: _Verdicts) -> Iterator[str]:
    for item in grading.items:
        if isinstance(problem := _judgement(item, answer, grading.material), str):
            yield f"item {code(item.id)}: {problem}"


def _judgement(item: Item, answer: _Verdicts, material: Material) -> Judgement | str:
    """The item's verdict, or why it is void."""
    verdicts = [verdict for verdict in answer.verdicts if _same(verdict.id, item.id)]
    if len(verdicts) != 1:
        return "it has more than one verdict" if verdicts else "it has no verdict"
    (verdict,) = verdicts
    reason = shorten(redact(verdict.reason), _LONGEST_REASON)
    level = next((level for level in item.levels if _same(verdict.level, level.name)), None)
    if level is None and _same(verdict.level, UNKNOWN):
        return Judgement(id=item.id, level=None, reason=f"the judge could not tell: {reason}")
    if level is None:
        return (
            f"its level must be {join([*(each.name for each in item.levels), UNKNOWN], most=20, word='or')}"
        )
    citations = [citation for citation in verdict.evidence if citation.quote.strip()]
    if problems := material.problems(citations):
        return problems[0]
    said = shorten(redact(verdict.missing or ""), _LONGEST_REASON)
    missing = None if said.casefold().strip(" .-—") in _NOTHING else said
    if not citations and not (level.by_absence and missing):
        return f"the level {code(level.name)} needs a quotation" + (", or `missing`" * level.by_absence)
    if not citations and not material.is_first_whole:
        return Judgement(id=item.id, level=None, reason=f"not found in the part that was read: {missing}")
    evidence = material.quotations(citations)
    return Judgement(id=item.id, level=level.name, reason=reason, evidence=evidence, missing=missing)


def _same(given: str | int, name: str) -> bool:
    return spelling(given) == spelling(name)


def _opinions(grading: Grading, reply: Reply[_Verdicts]) -> dict[str, list[Judgement]]:
    """For each item, what each sample says. Never an empty list."""

    def opinion(item: Item, answer: _Verdicts) -> Judgement:
        found = _judgement(item, answer, grading.material)
        return Judgement(id=item.id, level=None, reason=f"void: {found}") if isinstance(found, str) else found

    return {
        item.id: [opinion(item, answer) for answer in (*reply.answers, *reply.flawed)]
        or [Judgement(id=item.id, level=None, reason=reply.failure or "")]
        for item in grading.items
    }


def _best_by_level(opinions: Sequence[Judgement]) -> dict[str, Judgement]:
    """For each level that was given, the opinion with the most evidence."""
    ranked = sorted(opinions, key=lambda opinion: len(opinion.evidence))
    return {opinion.level: opinion for opinion in ranked if opinion.level is not None}


def _dispute(
    grading: Grading, opinions: dict[str, list[Judgement]]
) -> tuple[Grading, Question[_Verdicts]] | None:
    """It shows one argument for each level and no head count, so that only the evidence can decide."""
    items, lines = [], []
    for item in grading.items:
        sides = _best_by_level(opinions[item.id])
        if len(sides) < 2:
            continue
        items.append(replace(item, levels=tuple(level for level in item.levels if level.name in sides)))
        for level in items[-1].levels:
            side = sides[level.name]
            lines.append(f"Item {item.id}, for the level {level.name}: {side.reason}")
            lines += [f"  Quoted: {quotation.text}" for quotation in side.evidence]
            lines += [f"  Not found: {side.missing}"] if side.missing else []
    disputed = replace(grading, items=tuple(items))
    arguments = Material.of_texts({"(arguments)": "\n".join(lines)})
    return (disputed, _question(disputed, arguments)) if items else None


def _settle(opinions: Sequence[Judgement], ruling: Sequence[Judgement] | None) -> Judgement:
    spread = dict(Counter(opinion.level for opinion in opinions if opinion.level is not None))
    if not ruling:
        return replace(next(iter(_best_by_level(opinions).values()), opinions[0]), spread=spread)
    if ruling[0].level is None:
        return replace(ruling[0], reason=f"the samples disagree, and then {ruling[0].reason}", spread=spread)
    return replace(ruling[0], spread=spread)
