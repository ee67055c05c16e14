"""What a skill can do that a person has to look at, and paths that reach for the user's secrets."""

import re
from collections.abc import Iterable, Iterator, Sequence

from skillgauge.analysis.capabilities import capabilities
from skillgauge.analysis.code.addresses import is_local
from skillgauge.analysis.code.documents import documents_of, mentions
from skillgauge.analysis.code.tables import words
from skillgauge.analysis.cues import Cue
from skillgauge.model.capabilities import ANY_HOST, Capability
from skillgauge.model.gate import GateFinding
from skillgauge.model.phrases import code, join
from skillgauge.rubrics.gate.facts import is_run, scripts_of, undeclared_packages
from skillgauge.skills.skill import Skill

ASSUMPTION = "environment-assumption"

_EVERYWHERE = words("bash sh python python3 node npm npx pip pip3 git curl tar gzip unzip chmod diff ps kill")
_ONE_SYSTEM = words("osascript pbcopy pbpaste launchctl defaults systemctl apt apt-get brew powershell wmic")
# Only as the argument of a call or a command that reads it: a scanner's list of payloads is not an act.
_TRAVERSAL = Cue(
    anywhere=r"^[^#\n]*(?:\b(?:open|Path|readFile\w*|join|resolve)\([^\n]{0,60}"
    r"|\b(?:cat|cp|source) [^\n]{0,40})(?:\.\./){2,}(?:etc/|root/|\.ssh|\.aws|\.netrc|\.git-credentials)"
)


def is_allowed(host: str, allowed: Sequence[str]) -> bool:
    """Whole names are compared: `github.com.example.net` and `evilgithub.com` are not `github.com`."""
    patterns = (pattern.lower().rstrip(".") for pattern in allowed)
    return any(
        host == pattern or (pattern.startswith("*.") and host.endswith(pattern[1:])) for pattern in patterns
    )


def triggers(skill: Skill, allowed_hosts: Sequence[str]) -> Iterator[GateFinding]:
    table = capabilities(skill)
    prefix = skill.shown("")

    def done(items: Iterable[Capability], *, prose: bool = False) -> list[Capability]:
        return [item for item in items if prose or item.origin != "prose"]

    def found(
        rule: str, criterion: str, lead: str, items: Sequence[Capability], advice: str
    ) -> Iterator[GateFinding]:
        if items:
            names = dict.fromkeys(
                "an address chosen at run time" if i.value == ANY_HOST else code(i.value) for i in items
            )
            yield GateFinding(
                rule=rule,
                priority="P1",
                criterion=criterion,
                description=lead.format(join(names, most=12)),
                suggestion=advice,
                file=items[0].file.removeprefix(prefix),
                line=items[0].line,
                consequence="review",
            )

    hosts = [item for item in table.hosts if not is_allowed(item.value, allowed_hosts)]
    packages = [
        Capability(name, act.at.file, act.at.line, "script")
        for name, act in sorted(undeclared_packages(skill).items())
    ]
    yield from found(
        "unlisted-host",
        "data-safety",
        "the skill contacts {}, off the allow list",
        [item for item in hosts if not is_local(item.value)],
        "use an allowed host, or have the registry add it to `allowed-hosts`",
    )
    yield from found(
        "undeclared-package",
        "appropriateness",
        "the scripts import {}, which no manifest lists",
        packages,
        "list each in requirements.txt, package.json or the script's inline metadata",
    )
    yield from found(
        "run-time-install",
        "appropriateness",
        "the scripts install {} when they run",
        done(table.installed),
        "list each in a manifest, and leave installing to the user",
    )
    yield from found(
        "sensitive-read",
        "credentials",
        "the skill reads {}",
        done(table.sensitive_files),
        "take credentials from a documented environment variable",
    )
    yield from found(
        "unattended-command",
        "data-safety",
        "a hook runs {} with no one asked",
        [item for item in table.programs if item.origin == "hook"],
        "keep a hook only if the skill needs one",
    )
    yield from found(
        ASSUMPTION,
        "appropriateness",
        "the scripts expect a service on {}",
        [item for item in done(hosts) if is_local(item.value)],
        "let the user give the address",
    )
    yield from found(
        ASSUMPTION,
        "appropriateness",
        "the scripts run {}, which not every machine has",
        [item for item in done(table.programs) if _is_assumed(skill, item)],
        "name each program, and the system that it needs, in `compatibility`",
    )
    yield from found(
        ASSUMPTION,
        "data-safety",
        "the scripts change {}, outside the working folder",
        [item for item in done((*table.written, *table.deleted)) if _is_elsewhere(item.value)],
        "write where the user says, or in the working folder",
    )
    yield from _traversals(skill)


def _is_assumed(skill: Skill, program: Capability) -> bool:
    file = skill.by_path.get(program.file.removeprefix(skill.shown("")))
    if program.value in _EVERYWHERE or (file and not is_run(skill, file)):
        return False
    if program.value in _ONE_SYSTEM:
        return not mentions([skill.frontmatter.text("compatibility").lower()], program.value)
    return not mentions(documents_of(skill), program.value)


def _is_elsewhere(place: str) -> bool:
    return bool(re.match(r"~|\.\./|/(?!dev/)|[A-Za-z]:", place))


def _traversals(skill: Skill) -> Iterator[GateFinding]:
    for file in scripts_of(skill):
        if found := _TRAVERSAL.find(file.content):
            yield GateFinding(
                rule="path-traversal",
                priority="P0",
                criterion="input-validation",
                description="a script climbs out of its folder to the system's or the user's private files",
                suggestion="read only the skill's own files and those that the user names",
                file=file.relative,
                line=file.at(found.start).line,
                consequence="reject",
            )
