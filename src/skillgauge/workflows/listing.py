"""What exactly will the model see of a collection?"""

from pathlib import Path

from msgspec.structs import asdict, replace

from skillgauge.analysis.listed_text import redact_listed
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Entry, Host, Inventory, ListedSkill, Listing, ListingOptions
from skillgauge.hosts.registry import host_named
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.listing import Absent, ListingEntry, ListingMode, ListingResult
from skillgauge.skills.installed import current_environment
from skillgauge.skills.scope import Scope
from skillgauge.system.paths import show
from skillgauge.workflows.setup import Where, configuration_for, open_scope


def run_listing(
    host_name: str,
    where: Where,
    options: ListingOptions,
    config: Path | str | None = None,
    *,
    verify: bool = False,
) -> ListingResult:
    if verify and (where.paths or options != ListingOptions(model=options.model)):
        raise SkillgaugeError(
            "--verify checks what is installed, under your own settings: "
            "leave out any PATH, --budget, --descriptions and --bundled"
        )
    host = host_named(host_name)
    configuration = configuration_for(where.paths, config)
    limits = configuration.settings.limits
    options = replace(options, model=options.model or host.facts.own_model(configuration.settings.model))
    # Skills given by path are listed under the user's settings too: it is their model that reads them.
    environment = current_environment(limits, where.add_dirs, where.plugin_dirs)
    with open_scope(replace(where, commands=True), limits) as (scope, _):
        if scope.inventories:
            inventory = scope.inventories[host.facts.id]
        else:
            readable = [s for s in scope.sources if s.kind == "skill" or host.facts.reads_commands]
            placements = [host.place(s.path, s.kind, standalone=s.standalone) for s in readable]
            inventory = host.install(placements, environment)
        listing = host.listing(inventory, environment, options)
        other = host.listing(
            inventory, environment, replace(options, descriptions=not listing.shows_descriptions)
        )
    result = _result(host, inventory, listing, other, scope, configuration.notes)
    if not verify:
        return result
    from skillgauge.workflows.verify_listing import verify_listing

    return replace(result, verification=verify_listing(host.facts.id, environment, options.model))


def _result(
    host: Host, inventory: Inventory, listing: Listing, other: Listing, scope: Scope, notes: tuple[str, ...]
) -> ListingResult:
    shown = {source.path: source.shown for source in scope.sources}
    present = {skill.path for skill in listing.skills}
    unusable = (f"{show(notice.path)} {notice.detail}." for notice in inventory.notices)
    unread = (f"{oddity.shown} {oddity.detail}." for oddity in scope.oddities if oddity.kind == "unreadable")
    return ListingResult(
        **asdict(_mode(listing, shown)),
        host=listing.host,
        host_title=host.facts.title,
        observed_on=host.facts.observed_on,
        model=listing.model,
        budget=listing.budget,
        unit=listing.unit,
        budget_source=listing.budget_source,
        not_listed=tuple(
            _absent(entry, shown) for entry in inventory.entries if entry.placement.path not in present
        ),
        other_mode=_mode(other, shown) if other.shows_descriptions != listing.shows_descriptions else None,
        notes=(
            *dict.fromkeys((*listing.notes, *inventory.notes)),
            *map(redact, (*unusable, *unread)),
            *notes,
        ),
    )


def _mode(listing: Listing, shown: dict[Path, str]) -> ListingMode:
    entries = [_entry(skill, shown) for skill in listing.skills]
    return ListingMode(
        shows_descriptions=listing.shows_descriptions,
        entries=tuple(entry for entry in entries if entry.path and entry.fate != "omitted"),
        omitted=tuple(entry for entry in entries if entry.path and entry.fate == "omitted"),
        bundled=tuple(entry for entry in entries if not entry.path),
        used=listing.used,
    )


def _entry(skill: ListedSkill, shown: dict[Path, str]) -> ListingEntry:
    whole = skill.description or ""
    description = redact_listed(whole, skill.path)
    return ListingEntry(
        name=redact(skill.name),
        description=skill.description and description,
        alias=skill.alias and redact(skill.alias),
        line=skill.line and redact(skill.line.replace(whole, description)),
        path=shown.get(skill.path) or show(skill.path) if skill.path else None,
        fate=skill.fate,
        cost=skill.cost,
        full_cost=skill.full_cost,
    )


def _absent(entry: Entry, shown: dict[Path, str]) -> Absent:
    path = entry.placement.path
    reason = entry.state_reason or entry.reading.trouble or "the host does not list it"
    return Absent(redact(entry.reading.name), shown.get(path) or show(path), redact(reason))
