"""Claude Code's layered settings and saved state, as far as they bear on skills."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, convert

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.folders import children
from skillgauge.hosts.claude_code.models import is_on
from skillgauge.hosts.contract import Environment, Notice
from skillgauge.hosts.plugins import read_json_object
from skillgauge.system.lookups import remembered_for_object

Override = Literal["on", "name-only", "user-invocable-only", "off"]


class Settings(Struct, frozen=True, rename="camel"):
    model: str | None = None
    env: dict[str, str | int | float | bool] = {}
    skill_overrides: dict[str, Override] = {}
    enabled_plugins: dict[str, bool | list[str]] = {}
    skill_listing_max_desc_chars: Annotated[int, Meta(gt=0)] = facts.FACTS.description_cap
    skill_listing_budget_fraction: Annotated[float, Meta(gt=0, le=1)] = facts.BUDGET_FRACTION
    disable_bundled_skills: bool = False
    sync_claude_ai_skills: bool = True


class Usage(Struct, frozen=True, rename="camel"):
    usage_count: float = 0
    last_used_at: float = 0  # milliseconds since 1970


class _Project(Struct, frozen=True, rename="camel"):
    has_trust_dialog_accepted: bool = False


class SavedState(Struct, frozen=True, rename="camel"):
    """What the host records in `.claude.json`."""

    skill_usage: dict[str, Usage] = {}
    projects: dict[str, _Project] = {}
    oauth_account: object = None

    def trusts(self, folder: Path) -> bool:
        known = (self.projects.get(candidate.as_posix()) for candidate in (folder, *folder.parents))
        return any(project and project.has_trust_dialog_accepted for project in known)


class Configuration(Struct, frozen=True, kw_only=True):
    personal: Path  # usually `~/.claude`
    managed: Path
    repository: Path | None
    settings: Settings
    state: SavedState
    variables: Mapping[str, str]  # with the settings' `env` on top
    notices: tuple[Notice, ...]

    @property
    def bundles_skills(self) -> bool:
        by_variable = is_on(self.variables, "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS")
        return not (self.settings.disable_bundled_skills or by_variable)


@remembered_for_object
def load_configuration(environment: Environment) -> Configuration:
    cwd = environment.cwd
    chosen = environment.variables.get("CLAUDE_CONFIG_DIR")
    personal = cwd / chosen if chosen else environment.home / ".claude"
    managed = environment.system_root / facts.MANAGED_FOLDERS.get(
        sys.platform, facts.MANAGED_FOLDERS["linux"]
    )
    repository = next((folder for folder in (cwd, *cwd.parents) if os.path.exists(folder / ".git")), None)
    layers = (
        personal / "settings.json",
        cwd / ".claude/settings.json",
        cwd / ".claude/settings.local.json",
        (repository or cwd) / ".claude/settings.local.json",
        managed / "managed-settings.json",
        *(file for file in children(managed / "managed-settings.d") if file.suffix == ".json"),
    )
    notices: list[Notice] = []
    merged: dict[str, Any] = {}
    for path in dict.fromkeys(layers):
        for key, value in read_checked(path, Settings, notices).items():
            below = merged.get(key)
            merged[key] = below | value if isinstance(below, dict) and isinstance(value, dict) else value
    settings = convert(merged, Settings)
    state_file = (personal if chosen else environment.home) / ".claude.json"
    state = convert(read_checked(state_file, SavedState, notices), SavedState)
    return Configuration(
        personal=personal,
        managed=managed,
        repository=repository,
        settings=settings,
        state=state,
        variables={**environment.variables, **{name: str(value) for name, value in settings.env.items()}},
        notices=tuple(notices),
    )


def read_checked(path: Path, shape: object, notices: list[Notice]) -> Mapping[str, Any]:
    """A JSON file's values. One wrong value makes the host ignore the whole file."""
    if not os.path.lexists(path):
        return {}
    file = read_json_object(path)
    if file.problem:
        notices.append(file.problem)
    try:
        convert(file.values, shape)
    except (ValidationError, UnicodeError) as error:
        notices.append(Notice(path, f"has a wrong value, so all of it is ignored: {error}"))
        return {}
    return file.values
