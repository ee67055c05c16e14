"""Where a file given by path sits: in a plugin, or alone in a project."""

from pathlib import Path

from skillgauge.hosts.claude_code.facts import MANIFEST
from skillgauge.hosts.claude_code.folders import command_name
from skillgauge.hosts.claude_code.plugin import Plugin, plugin_from
from skillgauge.hosts.contract import Kind, Placement
from skillgauge.hosts.plugins import Manifest, find_manifest
from skillgauge.system.lookups import remembered


def place(path: Path, kind: Kind = "skill", *, standalone: bool = False) -> Placement:
    # Directly in `.claude/skills`, a folder's own SKILL.md is a plain skill even if it has a manifest.
    is_installed = kind == "skill" and path.parts[-4:-2] == (".claude", "skills")
    manifest = None if standalone or is_installed else find_manifest(path, (MANIFEST,))
    if manifest and (placement := _plugin(manifest).place(path, kind)):
        return placement
    if kind == "skill":
        return Placement(path=path, name=path.parent.name)
    folder = next((parent for parent in path.parents if parent.name == "commands"), path.parent)
    return Placement(path=path, name=command_name(path, folder), kind=kind)


@remembered
def _plugin(manifest: Manifest) -> Plugin:
    return plugin_from(manifest.root, manifest, {})
