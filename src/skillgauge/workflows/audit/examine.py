"""Everything that can be learnt from one skill alone. This is the part that runs in parallel."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from skillgauge.analysis.capabilities import capabilities
from skillgauge.analysis.cases import own_cases
from skillgauge.analysis.description.pointer import pointer_of
from skillgauge.analysis.description.similarity import meanings_of
from skillgauge.analysis.effort import infer_effort
from skillgauge.analysis.prose import is_readable
from skillgauge.analysis.resources import resource_statuses
from skillgauge.analysis.routing import routing
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.registry import HOSTS, READERS
from skillgauge.model.audit import EffortAdvice, HostVerdict, Resource, UploadVerdict
from skillgauge.model.capabilities import Capabilities, Capability
from skillgauge.model.finding import Finding
from skillgauge.model.phrases import shorten
from skillgauge.rubrics.audit import Evidence, Need
from skillgauge.rules.collection import Member
from skillgauge.rules.engine import check_skills, crash, to_finding
from skillgauge.skills.file import Location
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.workflows.audit.verdicts import verdict_alone

KILLED = "its process was killed"

_LONGEST_DESCRIPTION = 10_000
_MOST_BYTES_TOGETHER = 4_000_000
_BYTES_FOR_A_FILE = 1000
# The frontmatter and the hosts' readings go together, since they share one parse of the YAML.
_STEPS = (("placements",), ("frontmatter", "readings"), ("profile",), ("body",))
_HOST_COMMANDS = {host: (model.facts.title, model.facts.program) for host, model in HOSTS.items()}


class Examined(Struct, frozen=True, kw_only=True):
    member: Member
    findings: list[Finding]
    evidence: Evidence
    hosts: dict[str, HostVerdict]
    upload: UploadVerdict | None
    effort: EffortAdvice
    resources: tuple[Resource, ...]
    capabilities: Capabilities
    extra: object = None  # what the caller's own function made of the open skill


def examine(
    sources: Sequence[Source], context: Context, extra: Callable[[Skill], object] | None = None
) -> list[Examined]:
    examined: list[Examined] = []
    while rest := sources[len(examined) :]:
        try:
            examined += _examine_some(rest, context, extra)
        except Exception as error:  # one bad skill must not hide the rest
            if len(rest) == 1:
                return [*examined, unexamined(rest[0], context, error)]
            return [*examined, *(one for source in rest for one in examine([source], context, extra))]
    return examined


def _examine_some(
    sources: Sequence[Source], context: Context, extra: Callable[[Skill], object] | None
) -> list[Examined]:
    """As many of `sources` as fit in memory together. Each step is done for all of them before the next."""
    skills, held = [], 0
    for source in sources:
        skills.append(Skill(source, context))
        held += sum(len(file.data) + _BYTES_FOR_A_FILE for file in skills[-1].files)
        if held > _MOST_BYTES_TOGETHER:
            break
    examined = examine_open(skills)
    if extra is None:
        return examined
    return [replace(one, extra=extra(skill)) for one, skill in zip(examined, skills, strict=True)]


def examine_open(skills: Sequence[Skill]) -> list[Examined]:
    for parts in _STEPS:
        for skill in skills:
            for part in parts:
                getattr(skill, part)
    findings = check_skills(skills)
    can_do = [_redacted(capabilities(skill)) for skill in skills]
    return list(map(_examined, skills, findings, can_do))


def unexamined(source: Source, context: Context, error: Exception | None = None) -> Examined:
    """The record of a skill that could not be examined at all: that of one with no text."""
    blank = Skill(replace(source, lone=True), context)
    blank.main.withhold()
    at = Location(source.shown)
    finding = to_finding(*crash("this skill", error or RuntimeError(KILLED), at))
    examined = _examined(
        blank, [finding], Capabilities(not_analysed=(Capability(finding.message, at.file, 1, "prose"),))
    )
    unknown = HostVerdict(listed=False, status="unknown", reason="the skill could not be examined")
    return replace(
        examined,
        member=replace(examined.member, source=source),
        hosts=dict.fromkeys(HOSTS, unknown),
        upload=None,
    )


def _examined(skill: Skill, findings: list[Finding], can_do: Capabilities) -> Examined:
    return Examined(
        member=member_of(skill),
        findings=findings,
        evidence=_evidence(skill),
        hosts={host: verdict_alone(skill.readings.get(host), skill.source.path) for host in HOSTS},
        upload=_upload(skill),
        effort=_effort(skill),
        resources=tuple(Resource(redact(path), status) for path, status in resource_statuses(skill)),
        capabilities=can_do,
    )


def member_of(skill: Skill) -> Member:
    description = f"{skill.description} {skill.frontmatter.text('when_to_use')}".strip()
    return Member(
        source=skill.source,
        name=skill.name,
        profile=skill.profile,
        description=description[:_LONGEST_DESCRIPTION],
        explicit_only=skill.explicit_only,
        name_at=skill.at_value("name"),
        description_at=skill.at_value("description"),
        meanings=meanings_of(pointer.terms) if (pointer := pointer_of(skill)) else frozenset(),
        home=_home(skill) if skill.source.entries is None else None,
        placements={host: skill.placements[host] for host in HOSTS if host in skill.readings},
        readings={host: replace(skill.readings[host], fields={}) for host in HOSTS if host in skill.readings},
        prompts=tuple(own_cases(skill).positives),
    )


def _home(skill: Skill) -> Path:
    """Skills given by path go together when they share a skills folder or a plugin."""
    parts = skill.root.parts
    for index in reversed(range(len(parts))):
        if parts[index] == "skills" or (parts[index] == "commands" and skill.source.kind == "command"):
            return Path(*parts[:index], "skills")
    return skill.plugin_root or skill.root.parent


def _evidence(skill: Skill) -> Evidence:
    pointer = pointer_of(skill)
    known: dict[Need, bool] = {
        "readable description": not pointer or pointer.language != "other",
        "readable body": is_readable(skill),
        "folder": not skill.source.lone,
    }
    is_routed = skill.source.kind == "skill" and not skill.explicit_only
    return Evidence(
        target=skill.shown("").rstrip("/") if skill.has_folder else "SKILL",
        has_text=skill.has_text,
        known=frozenset(need for need, is_met in known.items() if is_met),
        hosts=skill.profile.hosts,
        routing=routing(skill) if is_routed else None,
        host_commands=_HOST_COMMANDS,
    )


def _upload(skill: Skill) -> UploadVerdict | None:
    for host, reading in skill.readings.items():
        if READERS[host].facts.is_upload:
            reasons = (redact(failure.detail) for failure in reading.failures if not failure.tolerated)
            return UploadVerdict(reading.loaded, tuple(reasons))
    return None


def _effort(skill: Skill) -> EffortAdvice:
    declared = redact(shorten(skill.frontmatter.text("effort"))) or None
    applies = all("effort" in host.fields for host in skill.profile_hosts)
    if not applies and not declared:
        return EffortAdvice(None, "`effort` is not for a skill of this profile", None, False)
    effort = infer_effort(skill)
    return EffortAdvice(effort.level, redact(effort.reason), declared, applies)


def _redacted(found: Capabilities) -> Capabilities:
    return Capabilities(
        **{
            kind: tuple(replace(item, value=redact(item.value)) for item in items)
            for kind, items in asdict(found).items()
        }
    )
