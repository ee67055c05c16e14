"""The data that every host model produces. Rules read this and never branch on a host's name."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, Protocol

from msgspec import Struct

from skillgauge.model.limits import Limits
from skillgauge.model.listing import Fate as Fate
from skillgauge.parse.yaml_nodes import Value

FieldType = Literal["text", "boolean", "map", "text-or-list"]
Kind = Literal["skill", "command"]


class FieldFact(Struct, frozen=True):
    """A frontmatter field that a host knows."""

    type: FieldType
    choices: tuple[str, ...] = ()
    max_length: int | None = None


class Guard(Struct, frozen=True):
    """How an author stops a host's model from choosing the skill by itself."""

    file: str  # relative to the skill's folder
    key: str  # dotted
    value: str


class HostFacts(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    observed_on: str  # the version that every fact of this host was checked against
    fields: Mapping[str, FieldFact]
    description_cap: int
    is_upload: bool = False  # a format that is validated on upload and has no listing of its own
    skill_folders: tuple[str, ...] = ()  # relative to a project or home, such as ".claude/skills"
    config_variable: str | None = None  # names the folder that holds the personal skills folder
    managed_folders: tuple[str, ...] = ()  # parts of paths whose files the host or an administrator owns
    plugin_manifest: str | None = None  # relative to a plugin's root
    guard: Guard | None = None
    substitutes_arguments: bool = False
    variables: frozenset[str] = frozenset()  # filled in where a body has `${NAME}`
    plugin_variables: frozenset[str] = frozenset()  # the same, only inside a plugin
    tools: frozenset[str] = frozenset()  # that frontmatter can name
    mcp_tool_prefix: str | None = None
    built_in_names: frozenset[str] = frozenset()  # of its own commands and skills, which a skill can replace
    reads_commands: bool = False
    skill_only_fields: tuple[str, ...] = ()  # which do nothing in a command file
    program: str = ""  # its command, as on PATH
    model_prefixes: tuple[str, ...] = ()  # how the names of its models start
    skill_depths: range = range(1, 2)  # how many folders may lie between a skills folder and a SKILL.md
    searches_dot_folders: bool = True

    def own_model(self, model: str | None) -> str | None:
        """One setting serves both hosts, so each takes the model only if it is its own."""
        return model if model and model.lower().startswith(self.model_prefixes) else None

    def personal_skills(self, environment: "Environment") -> Path:
        moved = environment.variables.get(self.config_variable or "")
        usual = environment.home / self.skill_folders[0]
        return environment.cwd / moved / usual.name if moved else usual

    def skill_folder_of(self, path: Path) -> str | None:
        """Which of `skill_folders` holds `path`."""
        text = f"{path.as_posix()}/"
        return next((folder for folder in self.skill_folders if f"/{folder}/" in text), None)

    def searches(self, folders: Sequence[str]) -> bool:
        """Whether a SKILL.md is found below these folders, counted from a skills folder."""
        is_hidden = any(folder.startswith(".") for folder in folders)
        return len(folders) in self.skill_depths and (self.searches_dot_folders or not is_hidden)


class Placement(Struct, frozen=True, kw_only=True):
    """Where a file sits, as far as that changes how a host reads it."""

    path: Path  # absolute, links not resolved
    name: str  # what the location alone calls it: the folder's name, or `a:b` for a command file
    kind: Kind = "skill"
    plugin: str | None = None
    plugin_root: Path | None = None
    linked: bool = False  # the file itself is a link, for a host that ignores those
    named_by_field: bool = False  # the file's `name`, if it has one, replaces the location's
    shadowed_by: str | None = None  # the file of its own plugin that the host lists in its place
    manifest_fault: str | None = None  # a clause, when the host rejects its whole plugin
    excluded_because: str | None = None  # a clause, when its plugin holds the file and does not load it


Cause = Literal[
    "unreadable",
    "encoding",
    "file-name",
    "linked-file",
    "too-large",
    "reserved-name",
    "not-in-plugin",
    "invalid-manifest",
    "name-taken",
    "no-frontmatter",
    "invalid-yaml",
    "no-description",
    "bad-field",
    "unknown-field",
]


class Failure(Struct, frozen=True):
    """Why a host refuses a file, or keeps it without its frontmatter."""

    cause: Cause
    detail: str  # a clause with no host name and no full stop, such as "`name` is over 64 characters"
    line: int = 1  # in the file on disk
    field: str | None = None
    tolerated: bool = False  # it breaks the format's specification, but no upload is refused for it


class Reading(Struct, frozen=True, kw_only=True):
    """What a host makes of one file, if it were the only skill installed."""

    host: str
    name: str  # as listed, with any plugin prefix
    alias: str | None = None
    loaded: bool  # the host knows the skill; for an upload format, the upload is accepted
    listed: bool  # it is in the first listing
    description: str | None = None  # the listed text, exactly; None when not listed
    uncapped_length: int = 0  # of that text before the cap, in the units of `description_cap`
    fields: Mapping[str, Value] = {}  # the frontmatter as this host ends up with it
    repaired: bool = False  # the YAML is invalid, and the host's repair pass rescued it
    guarded: bool = False  # the host honours the skill's guard
    user_invocable: bool = True
    failures: tuple[Failure, ...] = ()
    unlisted_because: str | None = None  # a clause, when it loads and is not listed

    @property
    def trouble(self) -> str | None:
        """Why it is not listed, or not as its author meant."""
        return self.failures[0].detail if self.failures else self.unlisted_because


class Environment(Struct, frozen=True, kw_only=True):
    """Everything outside a skill that decides what a host finds. Host models read no other state."""

    cwd: Path
    home: Path
    variables: Mapping[str, str] = {}
    system_root: Path = Path("/")  # enterprise and admin folders are looked up below this
    add_dirs: tuple[Path, ...] = ()
    plugin_dirs: tuple[Path, ...] = ()
    limits: Limits = Limits()


State = Literal["active", "deferred", "disabled", "shadowed"]


class Entry(Struct, frozen=True, kw_only=True):
    """A file that a host finds."""

    placement: Placement
    reading: Reading  # with renames and overrides applied
    scope: str  # such as "personal", "project", "nested", "plugin" or "synced"
    rule: str  # the discovery rule that finds it, in a few words
    state: State = "active"  # "deferred": it appears only once the agent reads a matching file
    state_reason: str | None = None  # a clause, for every state but "active"
    clashes_with: tuple[Path, ...] = ()  # other files that claim its name, where the clash does harm
    name_only: bool = False  # a setting hides its description
    read_only: bool = False  # synced, managed or cached: never to be edited


class Notice(Struct, frozen=True):
    """A host's own settings file or manifest that could not be used."""

    path: Path
    detail: str
    line: int = 1


class Inventory(Struct, frozen=True, kw_only=True):
    entries: tuple[Entry, ...]  # in listing order, with those that fail to load
    roots: tuple[Path, ...]  # the existing skill folders that were searched
    notices: tuple[Notice, ...] = ()
    notes: tuple[str, ...] = ()  # sentences for the user, such as that a search was cut short


class ListingOptions(Struct, frozen=True, kw_only=True):
    """None leaves the choice to the user's settings, then to the host's default."""

    model: str | None = None
    budget: int | None = None
    descriptions: bool | None = None  # for a host that can list names only
    bundled: bool | None = None  # whether the host's own skills take their share


class ListedSkill(Struct, frozen=True, kw_only=True):
    name: str
    alias: str | None = None
    description: str | None
    line: str | None  # the whole entry as the model sees it; None when omitted or bundled
    path: Path | None  # None for a skill bundled with the host
    fate: Fate  # "capped" by the per-skill cap; "shortened", "name-only" or "omitted" by the budget
    cost: int
    full_cost: int  # what it would cost if the budget were no object


class Listing(Struct, frozen=True, kw_only=True):
    host: str
    model: str
    skills: tuple[ListedSkill, ...]  # in the host's order
    budget: int
    used: int
    unit: str  # "characters" or "tokens"
    budget_source: str  # how the budget comes about, as a clause
    shows_descriptions: bool = True
    notes: tuple[str, ...] = ()  # sentences for the user


class Reader(Protocol):
    """Anything that accepts or refuses a skill file."""

    facts: HostFacts

    def place(self, path: Path, kind: Kind = "skill", *, standalone: bool = False) -> Placement:
        """Place the file at an absolute path: in the plugin that holds it, or else alone in a project."""

    def read(self, data: bytes, placement: Placement, limits: Limits) -> Reading:
        """Never raises. `data` is the file's bytes, cut to `limits.text_bytes`."""


class Host(Reader, Protocol):
    """An agent that finds skills and lists them for its model."""

    def discover(self, environment: Environment) -> Inventory:
        """Every file that the host would find from `environment.cwd`."""

    def install(
        self,
        placements: Sequence[Placement],
        environment: Environment,
        known: Mapping[Path, Reading] | None = None,
    ) -> Inventory:
        """These files as if they alone were installed together, with the host's order and clash rules.

        `known` holds readings already made, by path, which saves reading those files again.
        """

    def listing(self, inventory: Inventory, environment: Environment, options: ListingOptions) -> Listing:
        """The first listing that the model gets."""

    def efforts(self, model: str) -> tuple[str, ...] | None:
        """The levels that a skill's `effort` can choose on this model. None if that is not known."""
