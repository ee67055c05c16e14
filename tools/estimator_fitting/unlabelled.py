"""Term statistics, from skills that have no labels."""

from collections import Counter, defaultdict
from pathlib import Path

from msgspec import Struct

from skillgauge.analysis.description.terms import terms_of
from skillgauge.parse.frontmatter import parse_frontmatter

_BODY_CHARACTERS = 8000


class Sample(Struct, frozen=True):
    name: str
    description: str
    body: str


def read_samples(folder: Path, leave_out: set[str]) -> list[Sample]:
    """Each description below `folder` once, except those in `leave_out`."""
    samples: dict[str, Sample] = {}
    for path in sorted(folder.rglob("SKILL.md")):
        if path.is_file():
            text = path.read_text(encoding="utf-8-sig", errors="replace")
            frontmatter = parse_frontmatter(text)
            description = frontmatter.text("description")
            if description and description not in leave_out:
                body = text[frontmatter.body_start :][:_BODY_CHARACTERS]
                samples.setdefault(description, Sample(path.parent.name, description, body))
    return list(samples.values())


def count_terms(samples: list[Sample]) -> dict[str, str]:
    """In the form of `Model.terms`. A term in only one description counts as unseen."""
    descriptions = Counter(term for each in samples for term in _stems(f"{each.name} {each.description}"))
    bodies = Counter(term for each in samples for term in _stems(each.body))
    groups = defaultdict(list)
    for term, count in sorted(descriptions.items()):
        if count > 1:
            groups[count, bodies[term]].append(term)
    return {f"{first}/{second}": " ".join(terms) for (first, second), terms in sorted(groups.items())}


def _stems(text: str) -> set[str]:
    return {term.stem for term in terms_of(text) if term.kind != "grammar"}
