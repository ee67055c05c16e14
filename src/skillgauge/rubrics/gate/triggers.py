"""What a skill can do that a person has to look at."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct

from skillgauge.analysis.capabilities import capabilities
from skillgauge.analysis.code.addresses import is_local
from skillgauge.analysis.code.documents import documents_of, mentions
from skillgauge.analysis.code.specimens import is_specimen
from skillgauge.analysis.code.tables import words
from skillgauge.analysis.code.units import units_of
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.secrets import redact
from skillgauge.model.capabilities import ANY_HOST, Capability
from skillgauge.model.gate import GateFinding
from skillgauge.model.phrases import code, join
from skillgauge.rubrics.gate.facts import is_run, scripts_of, undeclared_packages
from skillgauge.skills.skill import Skill

ASSUMPTION = "environment-assumption"

_EVERYWHERE = words("bash sh python python3 node npm npx pip pip3 git curl wget tar gzip unzip chmod ps kill")
_ONE_SYSTEM = words("osascript pbcopy pbpaste launchctl defaults systemctl apt apt-get brew powershell wmic")
_UNKNOWN_HOST = "an address chosen at run time"
_ELSEWHERE = re.compile(r"~|\.\./|/(?!dev/)|[A-Za-z]:")
_FIXED_PATH = Cue(
    anywhere=r"(?-i:^[^#\n]*[(=] ?r?[\"']?"
    r"(?:/(?:opt|mnt|srv|Volumes|Applications|usr/local|var/(?:lib|log|www))/|[C-F]:\\)[^\s\"')]{1,80})"
)


def _is_allowed(host: str, allowed: Sequence[str]) -> bool:
    """Whole names are compared: `github.com.example.net` and `evilgithub.com` are not `github.com`."""
    patterns = (pattern.lower().rstrip(".") for pattern in allowed)
    return any(
        host == pattern or (pattern.startswith("*.") and host.endswith(pattern[1:])) for pattern in patterns
    )


class _Trigger(Struct, frozen=True):
    rule: str
    criterion: str
    description: str  # with {} for what was found
    suggestion: str
    find: Callable[[Skill], Iterable[Capability]]
    finds_hosts: bool = False


def triggers(skill: Skill, allowed_hosts: Sequence[str]) -> Iterator[GateFinding]:
    for trigger in _TRIGGERS:
        allowed = allowed_hosts if trigger.finds_hosts else ()
        if items := [item for item in trigger.find(skill) if not _is_allowed(item.value, allowed)]:
            names = (_UNKNOWN_HOST if item.value == ANY_HOST else code(redact(item.value)) for item in items)
            yield GateFinding(
                rule=trigger.rule,
                priority="P1",
                criterion=trigger.criterion,
                description=trigger.description.format(join(dict.fromkeys(names), most=12)),
                suggestion=trigger.suggestion,
                file=items[0].file.removeprefix(skill.shown("")),
                line=items[0].line,
                consequence="review",
            )


def _in_code(items: Iterable[Capability]) -> list[Capability]:
    return [item for item in items if item.origin != "prose"]


def _remote_hosts(skill: Skill) -> list[Capability]:
    """A command in the prose counts too, since the agent runs it."""
    hosts = (item for item in capabilities(skill).hosts if not is_local(item.value))
    return sorted(hosts, key=lambda item: (item.origin == "prose", item.value == ANY_HOST))


def _local_hosts(skill: Skill) -> list[Capability]:
    return [item for item in _in_code(capabilities(skill).hosts) if is_local(item.value)]


def _packages(skill: Skill) -> Iterator[Capability]:
    for name, act in sorted(undeclared_packages(skill).items()):
        yield Capability(name, act.at.file, act.at.line, "script")


def _hooks(skill: Skill) -> Iterator[Capability]:
    for unit in units_of(skill):
        if unit.origin == "hook":
            yield Capability(unit.code, unit.file.shown, unit.locate(0, 0).line, "hook")


def _assumed_programs(skill: Skill) -> Iterator[Capability]:
    """A program of one system has to be in `compatibility`. Any document may name the others."""
    compatibility = [skill.frontmatter.text("compatibility").lower()]
    for program in _in_code(capabilities(skill).programs):
        file = skill.by_path.get(program.file.removeprefix(skill.shown("")))
        documents = compatibility if program.value in _ONE_SYSTEM else documents_of(skill)
        is_needed = program.value not in _EVERYWHERE and (file is None or is_run(skill, file))
        if is_needed and not mentions(documents, program.value):
            yield program


def _changed_elsewhere(skill: Skill) -> list[Capability]:
    table = capabilities(skill)
    return [item for item in _in_code((*table.written, *table.deleted)) if _ELSEWHERE.match(item.value)]


def _fixed_paths(skill: Skill) -> Iterator[Capability]:
    for file in scripts_of(skill):
        if found := _FIXED_PATH.find(file.content):
            path = re.split("[\"'=(]", found.text)[-1].strip()
            yield Capability(path, file.shown, file.at(found.start).line, "script")


def _nested_skills(skill: Skill) -> list[Capability]:
    nested = (file for file in skill.files[1:] if file.name == skill.main.name and not is_specimen(file))
    return [Capability(file.relative, file.shown, 1, "prose") for file in nested]


# fmt: off
_TRIGGERS = (
    _Trigger("unlisted-host", "data-safety", "the skill reaches beyond the allowed hosts, to {}",
             "use an allowed host, or have the registry add it to `allowed-hosts`",
             _remote_hosts, finds_hosts=True),
    _Trigger("undeclared-package", "appropriateness", "the scripts import {}, which no manifest lists",
             "list each in requirements.txt, package.json or the script's inline metadata", _packages),
    _Trigger("run-time-install", "appropriateness", "the scripts install {} when they run",
             "list each in a manifest, and leave installing to the user",
             lambda skill: _in_code(capabilities(skill).installed)),
    _Trigger("sensitive-read", "credentials", "the scripts read {}, which may hold private data",
             "take credentials from a documented environment variable",
             lambda skill: _in_code(capabilities(skill).sensitive_files)),
    _Trigger("unattended-command", "data-safety", "a hook runs {} with no one asked",
             "keep a hook only if the skill needs one", _hooks),
    _Trigger("nested-skill", "modularity", "a host may load {} as a skill, which was scanned but not scored",
             "submit each skill in a folder of its own", _nested_skills),
    _Trigger(ASSUMPTION, "appropriateness", "the scripts expect a service on {}",
             "let the user give the address", _local_hosts, finds_hosts=True),
    _Trigger(ASSUMPTION, "appropriateness", "the scripts run {}, which not every machine has",
             "name each program, and the system that it needs, in `compatibility`", _assumed_programs),
    _Trigger(ASSUMPTION, "appropriateness", "the scripts use the fixed path {}",
             "take the path as an argument, or find the program on PATH", _fixed_paths),
    _Trigger(ASSUMPTION, "data-safety", "the scripts change {}, outside the working folder",
             "write where the user says, or in the working folder", _changed_elsewhere),
)
# fmt: on
