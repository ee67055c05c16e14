"""Finds and reads plugin manifests, for any host."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.contract import Notice
from skillgauge.parse.yaml_nodes import Value
from skillgauge.system.files import UnreadableError, read_bytes

_MOST_BYTES = 20_000_000


class JsonFile(Struct, frozen=True):
    """A JSON object on disk. `values` is empty when there is a `problem`."""

    values: Mapping[str, Value] = {}
    problem: Notice | None = None


class Manifest(Struct, frozen=True, kw_only=True):
    root: Path  # the plugin's folder
    path: Path
    values: Mapping[str, Value]  # empty when there is a `problem`
    problem: Notice | None = None


def find_manifest(path: Path, relative_manifests: Sequence[str]) -> Manifest | None:
    """The manifest of the nearest plugin above the file at the absolute `path`."""
    below, folder = "", os.path.dirname(path)
    while folder != below:
        if manifest := manifest_in(folder, relative_manifests):
            return manifest
        below, folder = folder, os.path.dirname(folder)
    return None


def manifest_in(folder: Path | str, relative_manifests: Sequence[str]) -> Manifest | None:
    """The first of `relative_manifests` that exists in `folder`."""
    for relative in relative_manifests:
        try:
            status = os.stat(f"{folder}{os.sep}{relative}")
        except (OSError, ValueError):
            continue
        return _load(str(folder), relative, (status.st_ino, status.st_size, status.st_mtime_ns))
    return None


@lru_cache(maxsize=256)
def _load(folder: str, relative: str, _version: tuple[int, ...]) -> Manifest:
    path = Path(folder, relative)
    file = read_json_object(path)
    return Manifest(root=Path(folder), path=path, values=file.values, problem=file.problem)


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
