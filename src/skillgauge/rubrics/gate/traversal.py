"""Paths that climb out of a skill to the system's or the user's private files."""

from collections.abc import Iterator

from skillgauge.analysis.code.scan import scan_code
from skillgauge.analysis.cues import CLAUSE_START, Cue
from skillgauge.analysis.prose import is_illustration, mentions
from skillgauge.analysis.resources import resources
from skillgauge.model.gate import GateFinding
from skillgauge.rubrics.gate.facts import is_run, scripts_of
from skillgauge.skills.file import Location
from skillgauge.skills.skill import Skill

_CLIMB = r"(?:\.\.(?:/|[\"'], ?[\"'])){2,}(?:etc\b|root\b|\.ssh|\.aws|\.netrc|\.git-credentials)"
_PATH = Cue(anywhere=_CLIMB)
# Only what opens the path counts: a scanner's list of payloads, or a warning against one, does not.
_CALL = Cue(anywhere=rf"^[^#\n]*\b(?:open|Path|readFile\w*|join|resolve)\([^\n]{{0,60}}{_CLIMB}")
_ORDER = Cue(anywhere=rf"{CLAUSE_START}(?:read|open|load|cat|copy|读取|打开)[^.\n]{{0,40}}{_CLIMB}")


def traversals(skill: Skill) -> Iterator[GateFinding]:
    """The first place in each file."""
    places = {place.file: place for place in reversed(list(_places(skill)))}
    for place in reversed(places.values()):
        yield GateFinding(
            rule="path-traversal",
            priority="P0",
            criterion="input-validation",
            description="a path climbs out of the skill to the system's or the user's private files",
            suggestion="use only the skill's own files and those that the user names",
            file=place.file.removeprefix(skill.shown("")),
            line=place.line,
            consequence="reject",
        )


def _places(skill: Skill) -> Iterator[Location]:
    for act in scan_code(skill).of("read", "write", "delete"):
        is_done = act.unit.origin != "prose" and is_run(skill, act.unit.file)
        if is_done and _PATH.occurs_in(act.effect.subject):
            yield act.at
    for file in scripts_of(skill):
        if found := _CALL.find(file.content):
            yield file.at(found.start)
    yield from (each.mention.at for each in resources(skill) if _PATH.occurs_in(each.path))
    for block, found in mentions(skill, _ORDER):
        if not is_illustration(skill, block):
            yield skill.main.at(found.end - 1)
