"""Checks skillgauge's model of a host against the CLI that the user has installed, at no cost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment, ListedSkill, ListingOptions
from skillgauge.hosts.launch import Seen
from skillgauge.hosts.launchers import LAUNCHERS
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.listing import Difference, Verification
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Supervisor
from skillgauge.trials.session import HostCli

_CONTEXT_CHARACTERS = 20


def verify_listing(host_id: str, environment: Environment, model: str | None = None) -> Verification:
    host = HOSTS[host_id]
    launcher = LAUNCHERS[host_id](environment, model)
    with Supervisor() as supervisor:
        cli = HostCli(launcher, environment, supervisor)
        version, request = cli.version(), cli.record(launcher.installed)
    if isinstance(request, RunError):
        raise SkillgaugeError(f"the listing could not be verified: {request.detail}")
    inventory = host.discover(environment)
    # These need the user's own login, and the recorder's run has a dummy key.
    entries = tuple(entry for entry in inventory.entries if entry.scope != "synced")
    listing = host.listing(replace(inventory, entries=entries), environment, ListingOptions(model=model))
    expected = [skill for skill in listing.skills if skill.fate != "omitted"]
    seen = launcher.listing_in(request)
    return Verification(
        host_version=version,
        modelled_version=host.facts.observed_on,
        entries=len(seen),
        differences=tuple(differences(expected, seen)),
    )


def differences(expected: Sequence[ListedSkill], seen: Sequence[Seen]) -> Iterator[Difference]:
    """The text of a bundled skill is not modelled, so only its presence is compared."""
    unmatched: dict[str, list[Seen]] = defaultdict(list)
    for entry in seen:
        unmatched[entry.name].append(entry)
    shared = []
    for skill in expected:
        if not unmatched[skill.name]:
            yield Difference(redact(skill.name), "missing", "the host does not list it")
            continue
        shared.append(skill.name)
        real = unmatched[skill.name].pop(0).description
        if skill.path and real != skill.description:
            ours, theirs = (text and redact(text) for text in (skill.description, real))
            yield Difference(redact(skill.name), "description", _contrast(ours, theirs), ours, theirs)
    extra = [entry for entries in unmatched.values() for entry in entries]
    for entry in extra:
        detail = "the host lists it, and skillgauge does not expect it"
        yield Difference(
            redact(entry.name), "extra", detail, None, entry.description and redact(entry.description)
        )
    order = [entry.name for entry in seen if not any(entry is other for other in extra)]
    if moved := next(((real, ours) for real, ours in zip(order, shared, strict=True) if real != ours), None):
        yield Difference(redact(moved[0]), "order", f"the host lists it before {redact(moved[1])}")


def _contrast(ours: str | None, theirs: str | None) -> str:
    if ours is None or theirs is None:
        return "the host lists its name only" if theirs is None else "the host lists its description too"
    pairs = enumerate(zip_longest(ours, theirs))
    start = max(next((at for at, (one, other) in pairs if one != other), 0) - _CONTEXT_CHARACTERS, 0)
    real, expected = (
        ("…" if start else "") + text[start : start + 3 * _CONTEXT_CHARACTERS] for text in (theirs, ours)
    )
    return f'the host has "{real}" where skillgauge expects "{expected}"'
