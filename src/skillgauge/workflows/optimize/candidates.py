"""A proposed description, tried out in memory. What can be refused for free is refused before any run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.description.echo import echoed
from skillgauge.analysis.language import language_of
from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import SECURITY, Finding
from skillgauge.model.phrases import code
from skillgauge.parse.splice import with_description
from skillgauge.rules.engine import check_skills
from skillgauge.skills.skill import Skill
from skillgauge.trials.field import Field

_ECHOED_WORDS = 5
_GREEDY_RULES = ("catch-all-description", "stuffed-description")
_UNSPACED_LANGUAGES = ("zh", "ja", "ko")


class Candidate(Struct, frozen=True):
    skill: Skill  # with the new description
    field: Field


class Screen:
    def __init__(self, skill: Skill, field: Field, queries: Sequence[str]) -> None:
        """`queries` are those that the writer is shown."""
        self._skill = skill
        self._field = field
        self._queries = queries
        self._known = Counter(finding.rule for finding in _serious_findings(skill))

    def admit(self, description: str) -> Candidate | str:
        """The candidate, or why it is refused."""
        original = self._skill
        data = with_description(original.main.data, description)
        if data is None:
            return "it cannot be written into the frontmatter without changing something else"
        draft = Skill(original.source, original.context, drafts={original.main.path: data})
        objections = (*self._loading(draft), *self._wording(description), *self._findings(draft))
        return objections[0] if objections else Candidate(draft, self._field_with(draft))

    def _loading(self, draft: Skill) -> Iterator[str]:
        for host in dict.fromkeys((*self._skill.profile.hosts, self._field.target.reading.host)):
            facts, old, new = READERS[host].facts, self._skill.readings[host], draft.readings[host]
            known = {failure.detail for failure in old.failures}
            if new.uncapped_length > facts.description_cap:
                excess = new.uncapped_length - facts.description_cap
                yield f"it is {excess:,} characters over the limit of {facts.title}"
            elif trouble := next((f.detail for f in new.failures if f.detail not in known), None):
                yield f"{facts.title} would not load it whole: {trouble}"
            elif old.listed and not facts.is_upload and draft.description not in (new.description or ""):
                yield f"{facts.title} would not list it as it is written"

    def _wording(self, description: str) -> Iterator[str]:
        languages = {language_of(text) for text in (description, self._skill.description)}
        if len(languages) > 1 and languages.intersection(_UNSPACED_LANGUAGES):
            yield "it is in another language than the present description"
        for query in self._queries:
            if passage := echoed(description, query, _ECHOED_WORDS, unless_in=self._skill.main.content):
                yield f"it copies {code(passage)} from a test query"

    def _findings(self, draft: Skill) -> Iterator[str]:
        found = _serious_findings(draft)
        new = Counter(finding.rule for finding in found) - self._known
        return (f"{finding.message} ({finding.rule})" for finding in found if finding.rule in new)

    def _field_with(self, draft: Skill) -> Field:
        old = self._field.target
        new = draft.readings[old.reading.host]
        reading = replace(old.reading, description=new.description, uncapped_length=new.uncapped_length)
        target = replace(old, reading=reading)
        everyone = tuple(target if entry is old else entry for entry in self._field.everyone)
        return replace(self._field, target=target, everyone=everyone)


def _serious_findings(skill: Skill) -> list[Finding]:
    [findings] = check_skills([skill])
    return [f for f in findings if f.severity == "error" or f.category == SECURITY or f.rule in _GREEDY_RULES]
