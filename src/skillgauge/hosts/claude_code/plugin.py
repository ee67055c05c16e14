"""Which of a plugin's files Claude Code loads, and under which names."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.hosts.claude_code.facts import MANIFEST, MOST_OTHER_BYTES, SKILL_FILE
from skillgauge.hosts.claude_code.folders import command_name, commands_in, skills_in
from skillgauge.hosts.claude_code.reading import listed_name, read
from skillgauge.hosts.claude_code.strings import locale_order
from skillgauge.hosts.contract import Kind, Notice, Placement
from skillgauge.hosts.plugins import Manifest, manifest_in
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.parse.yaml_nodes import Value
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.lookups import remembered
from skillgauge.system.patterns import lazy_pattern

_PLUGIN_NAME = lazy_pattern(r"[^\s/\\:@]+")
_INLINE_KEYS = ("commands", "hooks", "mcpServers")  # these take objects as well as paths
_PATH_KEYS = ("skills", "agents", "outputStyles", *_INLINE_KEYS)


class Plugin(Struct, frozen=True, kw_only=True):
    name: str
    root: Path
    skill_paths: tuple[Path, ...]  # each is one skill, or a folder of skills
    command_paths: tuple[tuple[Path, str | None], ...]  # a file or folder, and any name the manifest gives it
    problem: Notice | None = None  # a manifest that the host rejects, with everything in the plugin

    def placements(self) -> list[Placement]:
        found = []
        for path, name in self.command_paths:
            if os.path.isdir(path):
                found += commands_in(path, in_plugin=True)
            elif os.path.isfile(path):
                found.append(
                    Placement(path=path, name=name or command_name(path, path.parent), kind="command")
                )
        for folder in self.skill_paths:
            if _is_one_skill(folder):
                found.append(Placement(path=folder / SKILL_FILE, name=folder.name, named_by_field=True))
            else:
                skills = map(self._own, skills_in(folder))
                found += sorted(skills, key=lambda skill: locale_order(listed_name(skill)))
        first_of_each = {placement.path: placement for placement in reversed(found)}
        return [self._own(placement) for placement in found if first_of_each[placement.path] is placement]

    def place(self, path: Path, kind: Kind) -> Placement | None:
        """None for a file that has nothing to do with the plugin's skills or commands."""
        placement = self._place_skill(path) if kind == "skill" else None
        if placement and not placement.named_by_field:
            placement = replace(placement, shadowed_by=self._listed_command(placement.name))
        placement = placement or self._place_command(path)
        if placement is None and kind == "skill" and path.is_relative_to(self.root / "skills"):
            placement = Placement(path=path, name=path.parent.name, excluded_because=self._why_excluded(path))
        if placement is None and path == self.root / SKILL_FILE:
            reason = f"a plugin's root `{SKILL_FILE}` loads only when the plugin has no other skills"
            placement = Placement(path=path, name=self.root.name, excluded_because=reason)
        return placement and self._own(placement)

    def _place_skill(self, path: Path) -> Placement | None:
        folder = path.parent
        above = folder.parent
        for candidate in self.skill_paths:
            if candidate == folder:
                return Placement(path=path, name=folder.name, named_by_field=True)
            if candidate == above and not _is_one_skill(candidate):
                return Placement(path=path, name=folder.name)
        return None

    def _place_command(self, path: Path) -> Placement | None:
        for candidate, name in self.command_paths:
            if path.is_relative_to(candidate):
                folder = path.parent if path == candidate else candidate
                return Placement(path=path, name=name or command_name(path, folder), kind="command")
        return None

    def _listed_command(self, name: str) -> str | None:
        for candidate, declared in self.command_paths:
            is_file = candidate.suffix == ".md"
            path = os.fspath(candidate) if is_file else os.path.join(candidate, f"{name}.md")
            if (is_file and (declared or candidate.stem) != name) or not os.path.isfile(path):
                continue
            command = Placement(path=Path(path), name=name, kind="command", plugin=self.name)
            with suppress(UnreadableError):
                if read(read_bytes(path, MOST_OTHER_BYTES), command, DEFAULT_LIMITS).listed:
                    return command.path.relative_to(self.root).as_posix()
        return None

    def _why_excluded(self, path: Path) -> str:
        if path.parent.parent == self.root / "skills":
            return f"`skills/{SKILL_FILE}` makes the plugin's whole `skills` folder one skill"
        return (
            "it is deeper than `skills/<name>/SKILL.md`, and the plugin's manifest does not list its folder"
        )

    def _own(self, placement: Placement) -> Placement:
        fault = f"the plugin's `{MANIFEST}` {self.problem.detail}" if self.problem else None
        return replace(placement, plugin=self.name, plugin_root=self.root, manifest_fault=fault)


def plugin_at(root: Path, listing: Mapping[str, Value] | None = None) -> Plugin:
    """`listing` is the plugin's entry in its marketplace, if it came from one."""
    return plugin_from(root, manifest_in(root, (MANIFEST,)), listing or {})


def plugin_from(root: Path, manifest: Manifest | None, listing: Mapping[str, Value]) -> Plugin:
    own = manifest.values if manifest else {}
    name = own.get("name") or listing.get("name")
    skills = [*_paths(root, own.get("skills")), *_paths(root, listing.get("skills"))]
    # Plugins that share their marketplace's root folder each get only the skills that they list.
    shares_root = listing.get("source") in (".", "./") and "skills" in listing
    if not shares_root and os.path.isdir(root / "skills"):
        skills.insert(0, root / "skills")
    elif "skills" not in own and "skills" not in listing and _is_one_skill(root):
        skills.append(root)
    return Plugin(
        name=name if isinstance(name, str) else root.name,
        root=root,
        skill_paths=tuple(skills),
        command_paths=_command_paths(root, own.get("commands", listing.get("commands", "./commands"))),
        problem=_problem(manifest) if manifest else None,
    )


@remembered
def _is_one_skill(folder: Path) -> bool:
    return os.path.isfile(folder / SKILL_FILE)


def _as_list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def _paths(root: Path, declared: Value) -> list[Path]:
    paths = (Path(os.path.normpath(root / item)) for item in _as_list(declared) if isinstance(item, str))
    return [path for path in paths if path.is_relative_to(root)]


def _command_paths(root: Path, declared: Value) -> tuple[tuple[Path, str | None], ...]:
    if not isinstance(declared, dict):
        return tuple((path, None) for path in _paths(root, declared))
    sources = {name: command.get("source") for name, command in declared.items() if isinstance(command, dict)}
    return tuple((path, name) for name, source in sources.items() for path in _paths(root, source))


def _problem(manifest: Manifest) -> Notice | None:
    if manifest.problem:
        return manifest.problem
    detail = _schema_error(manifest.values)
    return Notice(manifest.path, detail) if detail else None


def _schema_error(values: Mapping[str, Value]) -> str | None:
    name = values.get("name")
    if not isinstance(name, str) or not _PLUGIN_NAME.fullmatch(name):
        return "needs a `name` with no space, slash, `:` or `@`"
    if not isinstance(values.get("version", ""), str):
        return "has a `version` that is not text"
    for key in _PATH_KEYS:
        for item in _as_list(values[key]) if key in values else ():
            if isinstance(item, dict) and key in _INLINE_KEYS:
                continue
            if not isinstance(item, str) or not (
                item.startswith(("./", "https://")) or (item, key) == (".", "skills")
            ):
                return f"has something in `{key}` that is not a path starting with `./`"
            if key == "agents" and not item.endswith(".md"):
                return "has a path in `agents` that is not a `.md` file"
    return None
