"""How good a skill's trigger cases are, and whether its saved host runs still describe it."""

import hashlib
from collections import Counter
from itertools import combinations
from typing import Final

import msgspec

from skillgauge.analysis.cases import is_placeholder, own_cases
from skillgauge.analysis.description.terms import terms_of
from skillgauge.analysis.language import word_count
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.case import CaseSet, digest
from skillgauge.model.routing import EVIDENCE_FILE, EvidenceFile, HostEvidence, Routing, SavedRun
from skillgauge.parse.versioned import is_newer
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

EVIDENCE_VERSION: Final = 1
_MOST_COMPARED = 40
_MOST_CHARACTERS = 2000


@once
def routing(skill: Skill) -> Routing:
    cases = CaseSet(tuple(case for case in own_cases(skill).cases if not is_placeholder(case)))
    positives, negatives = cases.positives, cases.negatives
    close = _close_negatives(skill, positives, negatives) if negatives else 0
    flaw = _flaw(skill, positives[:_MOST_COMPARED], close)
    return Routing(
        positives=len(positives),
        negatives=len(negatives),
        close_negatives=close,
        realistic=flaw is None,
        realistic_reason=flaw or "the queries are varied, in a user's own words, and include near misses",
        evidence=_evidence(skill),
    )


def _terms(text: str) -> set[str]:
    return {term.stem for term in terms_of(text[:_MOST_CHARACTERS]) if term.kind == "key"}


def _close_negatives(skill: Skill, positives: list[str], negatives: list[str]) -> int:
    uses = Counter(term for query in positives for term in _terms(query))
    subject = _terms(f"{skill.name} {skill.description}") | {term for term in uses if uses[term] > 1}
    return sum(not subject.isdisjoint(_terms(query)) for query in negatives)


def _flaw(skill: Skill, positives: list[str], close_negatives: int) -> str | None:
    if len(positives) < 4:
        return (
            "there are too few queries to show variety" if positives else "there are no should-fire queries"
        )
    queries = [" ".join(query[:_MOST_CHARACTERS].lower().split()).strip(".?!。") for query in positives]
    half, name, description = len(queries) / 2, skill.name.lower(), skill.description.lower()
    calls = (f"/{name}", f"${name}", f"{name} skill", *([name] if "-" in name else []))
    if sum(any(call in query for call in calls) for query in queries) > half:
        return "most queries name the skill, which users seldom do"
    if sum(query in description for query in queries) > half:
        return "most queries are copied from the description"
    from statistics import fmean, median  # slow to import, and few skills have cases

    if median(map(word_count, queries)) < 4:
        return "most queries are keywords, not requests"
    overlaps = (len(a & b) / max(len(a | b), 1) for a, b in combinations(map(_terms, queries), 2))
    if fmean(overlaps) > 0.5:
        return "the queries repeat one wording"
    return None if close_negatives else "no query is a near miss that should not fire the skill"


def description_digest(skill: Skill, host: str) -> str:
    """Of the text that the host would list, which can hold more than the `description` field."""
    reading = skill.readings.get(host)
    listed = reading.description if reading and reading.description is not None else skill.description
    return hashlib.sha256(listed.encode("utf-8", "replace")).hexdigest()


def is_from_newer_version(file: SkillFile) -> bool:
    return is_newer(file.content, EVIDENCE_VERSION)


def saved_runs(file: SkillFile | None) -> dict[str, SavedRun] | str:
    """The runs in an evidence file, by host id, or a clause saying why it cannot be used."""
    if file is None:
        return {}
    if is_from_newer_version(file):
        return "a newer version of skillgauge wrote the file"
    try:
        return msgspec.json.decode(file.content, type=EvidenceFile).hosts
    except (msgspec.DecodeError, RecursionError) as error:
        return f"the file {file.problem}" if file.problem else f"the file cannot be read: {error}"


def _evidence(skill: Skill) -> dict[str, HostEvidence]:
    runs = saved_runs(skill.by_path.get(EVIDENCE_FILE))
    if isinstance(runs, str):
        return dict.fromkeys(HOSTS, HostEvidence("stale", runs))
    return {host: _state(skill, host, runs[host]) if host in runs else HostEvidence("none") for host in HOSTS}


def _state(skill: Skill, host: str, run: SavedRun) -> HostEvidence:
    cases = own_cases(skill).cases
    if run.name != skill.name:
        return HostEvidence("stale", "the skill has been renamed since the run")
    if run.description_sha256 != description_digest(skill, host):
        return HostEvidence("stale", "the description has changed since the run")
    if (cases or run.cases_in_skill) and run.cases_sha256 != digest(cases):
        return HostEvidence("stale", "the skill's cases are not those that were run")
    return HostEvidence("current", None, run.accuracy, len(run.results), run.host_version, run.model)
