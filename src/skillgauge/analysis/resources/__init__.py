"""The files that a skill points at, and whether each is there."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from skillgauge.analysis.resources.lookup import Lookup
from skillgauge.analysis.resources.mentions import links_in, paths_in
from skillgauge.analysis.resources.reference import Mention, Reference, Status
from skillgauge.analysis.resources.roles import role_of
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

MOST_DOUBTS = 2000  # paths that are not simply found; judging each takes a reading of its sentence
MOST_MENTIONS = 10_000  # in one file


class _Scan(NamedTuple):
    references: list[Reference]
    first_unchecked: Mention | None
    past_the_limit: list[Mention]


def resources(skill: Skill) -> list[Reference]:
    """Every reference in SKILL.md and in the documents it leads to, SKILL.md's first.

    Examples, placeholders, outputs and files of the user's project are left out. So is everything
    when the skill's folder is not known.
    """
    return _scan(skill).references


def first_unchecked(skill: Skill) -> Mention | None:
    """Where checking stopped, in a skill with too many paths in doubt."""
    return _scan(skill).first_unchecked


def past_the_limit(skill: Skill) -> list[Mention]:
    """Where checking stopped, in each document that has too many links and paths."""
    return _scan(skill).past_the_limit


@once
def _scan(skill: Skill) -> _Scan:
    if not skill.has_folder:
        return _Scan([], None, [])
    lookup = Lookup(skill)
    references: list[Reference] = []
    not_shipped = set()
    documents, seen = [skill.main], {skill.main.relative}
    doubts, unchecked = 0, None
    cuts: list[Mention] = []

    def mentions() -> Iterator[Mention]:
        for document in documents:
            found = _mentions(document, skill)
            cuts.extend(found[MOST_MENTIONS : MOST_MENTIONS + 1])
            yield from found[:MOST_MENTIONS]

    for mention in mentions():
        if not (resolution := lookup.resolve(mention)):
            continue
        doubts += resolution.status != "found"
        if doubts > MOST_DOUBTS:
            unchecked = mention
            break
        role = None if resolution.status == "found" else role_of(mention, skill, lookup)
        if role == "not-shipped":
            not_shipped.add(resolution.path)
        elif role or resolution.status == "found":
            references.append(Reference(mention, resolution, role))
            target = skill.by_path.get(resolution.path)
            if target and target.is_markdown and target.relative not in seen:
                seen.add(target.relative)
                documents.append(target)
    kept = [each for each in references if each.status != "missing" or each.path not in not_shipped]
    return _Scan(kept, unchecked, cuts)


def resource_statuses(skill: Skill) -> list[tuple[str, Status]]:
    """Each target once, sorted, as a path from the skill's folder. Any faulty reference sets its status."""
    statuses: dict[str, Status] = {}
    for reference in resources(skill):
        if reference.path != skill.main.relative and statuses.get(reference.path, "found") == "found":
            statuses[reference.path] = reference.status
    return sorted(statuses.items())


def _mentions(file: SkillFile, skill: Skill) -> list[Mention]:
    """In order, and over the limit if the file is."""
    name, is_main = skill.root.name, file is skill.main
    start = file.frontmatter.body_start if is_main else 0
    searches = [links_in(file, name), paths_in(file, name, start, len(file.content), every=is_main)]
    if is_main and (hooks := file.frontmatter.fields.get("hooks")):
        searches.append(paths_in(file, name, hooks.value_start, hooks.value_end, every=True))
    found = (mention for search in searches for mention in islice(search, MOST_MENTIONS + 1))
    return sorted(found, key=lambda mention: mention.start)
