"""Finding and reading the settings file."""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.settings import GateSettings, Settings, Waiver
from skillgauge.parse.text import read_text
from skillgauge.system.paths import absolute, show

_FILE_NAMES = ("skillgauge.toml", "pyproject.toml")
_TABLES: dict[str | None, type[Struct]] = {
    None: Settings,
    "limits": Limits,
    "waivers": Waiver,
    "gate": GateSettings,
}


class Files:
    """Where settings, and the files that they name, are read. A subclass reads a git revision."""

    def has(self, path: Path) -> bool:
        return path.is_file()

    def read(self, path: Path) -> str:
        return read_text(path)


ON_DISK = Files()


class Configuration(Struct, frozen=True):
    settings: Settings
    folder: Path  # what paths in the settings are relative to
    file: Path | None = None
    notes: tuple[str, ...] = ()
    files: Files = ON_DISK


def load_settings(
    config: Path | str | None, is_untrusted: Callable[[Path], bool], files: Files = ON_DISK
) -> Configuration:
    """Read `config`, or else the nearest settings at or above the working directory.

    A file for which `is_untrusted` holds ships with the skill under review, and is passed over.
    """
    if config is not None:
        path = absolute(config)
        settings = _read(path, files)
        if settings is None:
            raise SkillgaugeError(f"{show(path)}: there is no [tool.skillgauge] table")
        return Configuration(settings, path.parent, path, files=files)
    cwd, notes = Path.cwd(), []
    for path in (folder / name for folder in (cwd, *cwd.parents) for name in _FILE_NAMES):
        if not files.has(path) or not _mentions_us(path, files):
            continue
        if is_untrusted(path):
            notes.append(
                f"{show(path)} is inside a skill, so it is not used; pass it to --config to trust it"
            )
        elif settings := _read(path, files):
            return Configuration(settings, path.parent, path, tuple(notes), files)
    return Configuration(Settings(), cwd, None, tuple(notes), files)


def _mentions_us(path: Path, files: Files) -> bool:
    """Someone else's broken pyproject.toml is no reason to stop."""
    try:
        return path.name != "pyproject.toml" or "tool.skillgauge" in files.read(path)
    except SkillgaugeError:
        return False


def _read(path: Path, files: Files) -> Settings | None:
    import tomllib

    try:
        table = tomllib.loads(files.read(path))
        tools = table.get("tool")
        if isinstance(tools, dict) and "skillgauge" in tools:
            table = tools["skillgauge"]
        elif path.name == "pyproject.toml":
            return None
        return msgspec.convert(_with_kebab_keys(table), Settings)
    except msgspec.ValidationError as error:
        raise SkillgaugeError(f"{show(path)}: {_explain(str(error))}") from error
    except (ValueError, RecursionError) as error:  # an oversized number is a plain ValueError
        raise SkillgaugeError(f"{show(path)}: not valid TOML: {error}") from error


def _with_kebab_keys(value: object) -> object:
    if isinstance(value, dict):
        return {key.lower().replace("_", "-"): _with_kebab_keys(item) for key, item in value.items()}
    return list(map(_with_kebab_keys, value)) if isinstance(value, list) else value


def _explain(problem: str) -> str:
    if unknown := re.fullmatch(r"Object contains unknown field `([^`]*)`(?: - at `\$\.(\w+).*)?", problem):
        known = _TABLES[unknown[2]].__struct_encode_fields__
        import difflib

        close = difflib.get_close_matches(unknown[1], known, n=1)
        advice = f"did you mean `{close[0]}`?" if close else f"the settings are {', '.join(known)}"
        return f"unknown setting `{unknown[1]}`; {advice}"
    if problem.endswith("`$.version`"):
        return "this release reads settings of version 1 only; upgrade skillgauge"
    if problem.endswith(".reason`") or "field `reason`" in problem:
        return "every waiver needs a `reason`"
    if problem.endswith("`$.fail-on`"):
        return "`fail-on` must be error, warning, info or never"
    if "`$.gate.require[" in problem:
        return "`require` takes judge and behaviour"
    return problem.replace("`$.", "`")
