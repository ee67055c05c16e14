"""Finds and reads plugin manifests, for any host."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.contract import Notice
from skillgauge.parse.yaml_nodes import Value
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.lookups import remembered
from skillgauge.system.paths import upwards

_MOST_BYTES = 20_000_000


class JsonFile(Struct, frozen=True):
    """A JSON object on disk. `values` is empty when there is a `problem`."""

    values: Mapping[str, Value] = {}
    problem: Notice | None = None


class Manifest(Struct, frozen=True, kw_only=True, eq=False):
    root: Path  # the plugin's folder
    path: Path
    values: Mapping[str, Value]  # empty when there is a `problem`
    problem: Notice | None = None


def find_manifest(path: Path | str, relative_manifests: Sequence[str]) -> Manifest | None:
    """The manifest of the nearest plugin above the file at the absolute `path`."""
    folder, manifests = os.path.dirname(path), tuple(relative_manifests)
    return manifest_in(folder, manifests) or _manifest_from(os.path.dirname(folder), manifests)


@remembered
def _manifest_from(start: str, relative_manifests: tuple[str, ...]) -> Manifest | None:
    """Remembered, since all the skills in one folder have the same answer."""
    return next(filter(None, (manifest_in(folder, relative_manifests) for folder in upwards(start))), None)


@remembered
def manifest_in(folder: Path | str, relative_manifests: tuple[str, ...]) -> Manifest | None:
    """The first of `relative_manifests` that exists in `folder`."""
    for relative in relative_manifests:
        if os.path.exists(f"{folder}{os.sep}{relative}"):
            path = Path(folder, relative)
            file = read_json_object(path)
            return Manifest(root=Path(folder), path=path, values=file.values, problem=file.problem)
    return None


def read_json_object(path: Path) -> JsonFile:
    """Never raises. A problem's detail completes the sentence "This file ..."."""
    try:
        values = json.loads(read_bytes(path, _MOST_BYTES).decode("utf-8-sig", "replace"))
    except UnreadableError as error:
        return JsonFile(problem=Notice(path, str(error)))
    except json.JSONDecodeError as error:
        return JsonFile(problem=Notice(path, f"is not valid JSON: {error.msg}", error.lineno))
    except (RecursionError, ValueError):
        return JsonFile(problem=Notice(path, "holds a value too deep or too long to read"))
    if not isinstance(values, dict):
        return JsonFile(problem=Notice(path, "is not a JSON object"))
    return JsonFile(values)
