"""Where a file sits, as Codex sees it: links are resolved first, then any manifest above gives a prefix."""

import codecs
import os
from pathlib import Path

from skillgauge.hosts.codex.facts import FACTS, MANIFESTS
from skillgauge.hosts.contract import Kind, Placement
from skillgauge.hosts.plugins import Manifest, find_manifest
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.lookups import real_path, remembered


def place(path: Path, kind: Kind = "skill", *, standalone: bool = False) -> Placement:
    if kind == "command":
        return Placement(path=path, name=path.stem, kind=kind)
    if standalone:
        return Placement(path=path, name=path.parent.name)
    folder = real_path(os.path.dirname(path))
    manifest = find_manifest(os.path.join(folder, path.name), MANIFESTS)
    plugin = None
    while manifest and (plugin := plugin_name(manifest)) is None:
        manifest = find_manifest(manifest.root, MANIFESTS)
    return Placement(
        path=path,
        name=os.path.basename(folder),
        plugin=plugin,
        plugin_root=manifest.root if manifest else None,
        excluded_because=_why_excluded(folder, manifest)
        if manifest and not FACTS.skill_folder_of(path)
        else None,
        linked=os.path.islink(path),
    )


@remembered
def plugin_name(manifest: Manifest) -> str | None:
    """None for a manifest that Codex cannot use."""
    name = manifest.values.get("name", "")
    if manifest.problem or not isinstance(name, str) or _has_byte_order_mark(manifest.path):
        return None
    return name if name.strip() else manifest.root.name


def _has_byte_order_mark(path: Path) -> bool:
    try:
        return read_bytes(path, len(codecs.BOM_UTF8), truncate=True) == codecs.BOM_UTF8
    except UnreadableError:
        return False


@remembered
def skill_folders(manifest: Manifest) -> list[Path]:
    declared = manifest.values.get("skills")
    folders = [
        manifest.root / path
        for path in (declared if isinstance(declared, list) else [declared])
        if isinstance(path, str) and path.startswith("./") and path != "./" and ".." not in path.split("/")
    ]
    return folders or [manifest.root / "skills"]


def _why_excluded(folder: str, manifest: Manifest) -> str | None:
    """Once the plugin is installed, the `skills` in its manifest replace its skills folder."""
    below = f"{folder}{os.sep}".startswith
    is_replaced = below(f"{manifest.root}{os.sep}skills{os.sep}") and not any(
        below(f"{declared}{os.sep}") for declared in skill_folders(manifest)
    )
    return "the plugin's manifest names other folders under `skills`" if is_replaced else None
