"""What Codex makes of one SKILL.md."""

from skillgauge.hosts.codex.facts import (
    DESCRIPTION_CAP,
    ELLIPSIS,
    FACTS,
    NAME_CAP,
    PREFIXED_NAME_CAP,
    SIDECAR_FILE,
    SKILL_FILE,
    can_be_mentioned,
)
from skillgauge.hosts.codex.frontmatter import Frontmatter, read_frontmatter
from skillgauge.hosts.codex.shapes import one_line, text_of
from skillgauge.hosts.codex.sidecar import read_sidecar
from skillgauge.hosts.contract import Failure, Placement, Reading
from skillgauge.model.limits import Limits
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.patterns import lazy_pattern

# How Python holds the bytes of a file name that are not UTF-8.
_UNDECODABLE = lazy_pattern("[\udc80-\udcff]")


def read(data: bytes, placement: Placement, limits: Limits) -> Reading:
    failures = _location_failures(placement)
    frontmatter = read_frontmatter(data, limits)
    if isinstance(frontmatter, Failure):
        return _refusal(placement, *failures, frontmatter)
    own_name = text_of(frontmatter.nodes.get("name")) or one_line(placement.name)
    name = _prefixed(own_name, placement)
    description = text_of(frontmatter.nodes.get("description"))
    failures += _field_failures(frontmatter, own_name, name, description)

    sidecar = read_sidecar(placement.path.parent, limits)
    guarded = sidecar is not None and sidecar.guarded
    excluded = sidecar is not None and sidecar.excludes_codex
    unlisted_because = None
    if excluded:
        unlisted_because = f"`policy.products` in {SIDECAR_FILE} leaves out codex"
    elif guarded:
        unlisted_because = f"{SIDECAR_FILE} forbids implicit invocation"
    listed = not failures and not unlisted_because
    return Reading(
        host=FACTS.id,
        name=name,
        loaded=not failures,
        listed=listed,
        description=_capped(description) if listed else None,
        uncapped_length=len(description),
        fields=frontmatter.values(limits.yaml_depth),
        repaired=frontmatter.repaired,
        guarded=guarded,
        user_invocable=not failures and not excluded and can_be_mentioned(name),
        failures=tuple(failures),
        unlisted_because=None if failures else unlisted_because,
    )


def read_file(placement: Placement, limits: Limits) -> Reading:
    try:
        return read(read_bytes(placement.path, limits.text_bytes, truncate=True), placement, limits)
    except UnreadableError as error:
        return _refusal(placement, *_location_failures(placement), Failure("unreadable", f"the file {error}"))


def _refusal(placement: Placement, *failures: Failure) -> Reading:
    """The reading of a file whose frontmatter Codex never gets."""
    name = _prefixed(one_line(placement.name), placement)
    return Reading(
        host=FACTS.id, name=name, loaded=False, listed=False, user_invocable=False, failures=failures
    )


def _location_failures(placement: Placement) -> list[Failure]:
    if placement.kind == "command":
        return [Failure("file-name", f"it is a command file, and only {SKILL_FILE} is read")]
    failures = []
    if placement.path.name != SKILL_FILE:
        failures.append(Failure("file-name", f"the file is named {placement.path.name}, not {SKILL_FILE}"))
    if _UNDECODABLE.search(placement.name):
        failures.append(Failure("file-name", "the name of its folder is not valid UTF-8"))
    if placement.excluded_because:
        failures.append(Failure("not-in-plugin", placement.excluded_because))
    if placement.linked:
        failures.append(Failure("linked-file", "the file is a link, and only links to folders are followed"))
    return failures


def _field_failures(frontmatter: Frontmatter, own_name: str, name: str, description: str) -> list[Failure]:
    failures = []
    if len(own_name) > NAME_CAP:
        subject = "`name`" if text_of(frontmatter.nodes.get("name")) else "the folder's name, used as `name`,"
        detail = f"{subject} is over {NAME_CAP} characters"
        failures.append(Failure("bad-field", detail, frontmatter.line("name"), "name"))
    elif len(name) > PREFIXED_NAME_CAP:
        detail = f"`name` with its plugin's prefix is over {PREFIXED_NAME_CAP} characters"
        failures.append(Failure("bad-field", detail, frontmatter.line("name"), "name"))
    if not description:
        detail = (
            "`description` is empty" if "description" in frontmatter.nodes else "there is no `description`"
        )
        failures.append(Failure("no-description", detail, frontmatter.line("description"), "description"))
    return failures


def _prefixed(name: str, placement: Placement) -> str:
    return f"{placement.plugin}:{name}" if placement.plugin else name


def _capped(description: str) -> str:
    if len(description) <= DESCRIPTION_CAP:
        return description
    return description[: DESCRIPTION_CAP - len(ELLIPSIS)] + ELLIPSIS
