"""Finding and reading the settings file."""

import difflib
import re
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.settings import Settings, Waiver
from skillgauge.parse.text import read_text
from skillgauge.system.paths import absolute, show

_FILE_NAMES = ("skillgauge.toml", "pyproject.toml")
_TABLES: dict[str | None, type[Struct]] = {None: Settings, "limits": Limits, "waivers": Waiver}


class Configuration(Struct, frozen=True):
    settings: Settings
    folder: Path  # what paths in the settings are relative to
    file: Path | None = None
    notes: tuple[str, ...] = ()


def load_settings(config: Path | str | None, is_untrusted: Callable[[Path], bool]) -> Configuration:
    """Read `config`, or else the nearest settings at or above the working directory.

    A file for which `is_untrusted` holds ships with the skill under review, and is passed over.
    """
    if config is not None:
        path = absolute(config)
        settings = _read(path)
        if settings is None:
            raise SkillgaugeError(f"{show(path)}: there is no [tool.skillgauge] table")
        return Configuration(settings, path.parent, path)
    cwd, notes = Path.cwd(), []
    for path in (folder / name for folder in (cwd, *cwd.parents) for name in _FILE_NAMES):
        if not path.is_file() or not _mentions_us(path):
            continue
        if is_untrusted(path):
            notes.append(
                f"{show(path)} is inside a skill, so it is not used; pass it to --config to trust it"
            )
        elif settings := _read(path):
            return Configuration(settings, path.parent, path, tuple(notes))
    return Configuration(Settings(), cwd, None, tuple(notes))


def _mentions_us(path: Path) -> bool:
    """Someone else's broken pyproject.toml is no reason to stop."""
    try:
        return path.name != "pyproject.toml" or "tool.skillgauge" in read_text(path)
    except SkillgaugeError:
        return False


def _read(path: Path) -> Settings | None:
    import tomllib

    try:
        table = tomllib.loads(read_text(path))
        tools = table.get("tool")
        if isinstance(tools, dict) and "skillgauge" in tools:
            table = tools["skillgauge"]
        elif path.name == "pyproject.toml":
            return None
        return msgspec.convert(_with_kebab_keys(table), Settings)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SkillgaugeError(f"{show(path)}: not valid TOML: {error}") from error
    except msgspec.ValidationError as error:
        raise SkillgaugeError(f"{show(path)}: {_explain(str(error))}") from error


def _with_kebab_keys(value: object) -> object:
    if isinstance(value, dict):
        return {key.lower().replace("_", "-"): _with_kebab_keys(item) for key, item in value.items()}
    return list(map(_with_kebab_keys, value)) if isinstance(value, list) else value


def _explain(problem: str) -> str:
    if unknown := re.fullmatch(r"Object contains unknown field `([^`]*)`(?: - at `\$\.(\w+).*)?", problem):
        known = _TABLES[unknown[2]].__struct_encode_fields__
        close = difflib.get_close_matches(unknown[1], known, n=1)
        advice = f"did you mean `{close[0]}`?" if close else f"the settings are {', '.join(known)}"
        return f"unknown setting `{unknown[1]}`; {advice}"
    if problem.endswith("`$.version`"):
        return "this release reads settings of version 1 only; upgrade skillgauge"
    if problem.endswith(".reason`") or "field `reason`" in problem:
        return "every waiver needs a `reason`"
    if problem.endswith("`$.fail-on`"):
        return "`fail-on` must be error, warning, info or never"
    return problem.replace("`$.", "`")
