"""Every place where Claude Code looks for skills, in the order that settles clashes."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.folders import children, commands_in, skills_in
from skillgauge.hosts.claude_code.inventory import Candidate, Source, settle
from skillgauge.hosts.claude_code.marketplaces import installed_plugins
from skillgauge.hosts.claude_code.plugin import Plugin, plugin_at
from skillgauge.hosts.claude_code.projects import folders_above, folders_below, main_checkout
from skillgauge.hosts.claude_code.settings import Settings, load_configuration
from skillgauge.hosts.claude_code.strings import locale_order
from skillgauge.hosts.contract import Environment, Inventory, Placement, Reading


def discover(environment: Environment) -> Inventory:
    search = _Search(environment)
    candidates = [*search.skills(), *search.synced(), *search.commands(), *search.plugins(), *search.nested()]
    configuration = search.configuration
    return Inventory(
        entries=settle(candidates, configuration.settings, environment.limits, configuration.bundles_skills),
        roots=tuple(dict.fromkeys(filter(os.path.isdir, search.roots))),
        notices=tuple(dict.fromkeys(search.notices)),
        notes=tuple(search.notes),
    )


def install(
    placements: Sequence[Placement], environment: Environment, known: Mapping[Path, Reading] | None = None
) -> Inventory:
    alone = Source("project", "given by path")
    in_plugin = Source("plugin", "given by path, inside a plugin")
    ordered = sorted(placements, key=lambda placement: (placement.plugin or "", locale_order(placement.name)))
    candidates = [
        Candidate(placement, in_plugin if placement.plugin else alone, (known or {}).get(placement.path))
        for placement in ordered
    ]
    return Inventory(entries=settle(candidates, Settings(), environment.limits, bundled=True), roots=())


class _Search:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.configuration = load_configuration(environment)
        self.roots: list[Path] = []
        self.notices = list(self.configuration.notices)
        self.notes: list[str] = []

    def skills(self) -> Iterator[Candidate]:
        for folder, source in self._locations("skills"):
            yield from self._skills_in(folder, source)

    def commands(self) -> list[Candidate]:
        found = [
            Candidate(placement, source)
            for folder, source in self._locations("commands")
            for placement in commands_in(folder)
        ]
        return sorted(found, key=lambda candidate: locale_order(candidate.placement.name))

    def synced(self) -> Iterator[Candidate]:
        configuration = self.configuration
        reason = None
        if not configuration.settings.sync_claude_ai_skills:
            reason = "`syncClaudeAiSkills` is off"
        elif not configuration.state.oauth_account or configuration.variables.get("ANTHROPIC_API_KEY"):
            reason = "synced skills need a session that is signed in to claude.ai"
        source = Source("synced", "downloaded from claude.ai", read_only=True, disabled_because=reason)
        folder = configuration.personal / "skills" / facts.SYNCED_FOLDER
        accounts = [child for child in children(folder) if not os.path.exists(child / facts.SKILL_FILE)]
        for holder in (folder, *accounts):
            yield from (Candidate(placement, source) for placement in skills_in(holder))

    def nested(self) -> Iterator[Candidate]:
        cwd, most = self.environment.cwd, self.environment.limits.files
        folders, complete = folders_below(cwd, self.configuration.repository, most)
        if not complete:
            self.notes.append(f"The search for nested skills stopped after {most:,} folders below {cwd}.")
        for folder in folders:
            if folder != self.environment.home:
                below = folder.relative_to(cwd).as_posix()
                source = Source("nested", "`.claude/skills` below the working folder", qualifier=below)
                yield from self._skills_in(folder / ".claude/skills", source)

    def plugins(self) -> Iterator[Candidate]:
        for plugin, source in self._plugins():
            self.notices += filter(None, [plugin.problem])
            self.roots += [path for path in plugin.skill_paths if path == plugin.root / "skills"]
            for placement in plugin.placements():
                # The SKILL.md at the root of a plugin in a skills folder has loaded as a plain skill.
                if placement.path.parent != plugin.root or plugin.root.parent not in self.roots:
                    yield Candidate(placement, source)

    def _plugins(self) -> Iterator[tuple[Plugin, Source]]:
        cwd = self.environment.cwd
        enabled = self.configuration.settings.enabled_plugins
        for root in self.environment.plugin_dirs:
            yield plugin_at(self._absolute(root)), Source("plugin", "a folder given with `--plugin-dir`")
        for installed in installed_plugins(self.configuration, cwd, self.notices):
            reason = (
                None if enabled.get(installed.id) else f"`enabledPlugins` does not enable `{installed.id}`"
            )
            rule = f"the installed plugin `{installed.id}`"
            yield (
                installed.plugin,
                Source("plugin", rule, read_only=installed.cached, disabled_because=reason),
            )
        personal = self.configuration.personal / "skills"
        for folder in dict.fromkeys([personal, cwd / ".claude/skills"]):
            trusted = folder == personal or self.configuration.state.trusts(cwd)
            for root in children(folder):
                if os.path.exists(root / facts.MANIFEST):
                    yield self._skills_folder_plugin(root, trusted)

    def _skills_folder_plugin(self, root: Path, trusted: bool) -> tuple[Plugin, Source]:
        plugin = plugin_at(root)
        plugin_id = f"{plugin.name}@skills-dir"
        reason = None
        if not trusted:
            reason = "a plugin in a project's skills folder waits until the project is trusted"
        elif self.configuration.settings.enabled_plugins.get(plugin_id) is False:
            reason = f"`enabledPlugins` disables `{plugin_id}`"
        return plugin, Source("plugin", "a plugin inside a skills folder", disabled_because=reason)

    def _locations(self, kind: str) -> Iterator[tuple[Path, Source]]:
        environment, configuration = self.environment, self.configuration
        relative = f".claude/{kind}"
        managed = Source("enterprise", f"`{relative}` in the managed settings folder", read_only=True)
        yield configuration.managed / relative, managed
        yield configuration.personal / kind, Source("personal", f"`{kind}` in the personal settings folder")
        repository = configuration.repository
        for folder in folders_above(environment.cwd, environment.home, repository):
            where = "the working folder" if folder == environment.cwd else "a parent of the working folder"
            yield folder / relative, Source("project", f"`{relative}` in {where}")
        if repository and not os.path.isdir(repository / relative) and (main := main_checkout(repository)):
            yield main / relative, Source("project", f"`{relative}` in this worktree's main checkout")
        for folder in map(self._absolute, environment.add_dirs):
            rule = f"`{relative}` in a folder given with `--add-dir`"
            yield (
                folder / relative,
                Source("added", rule, qualifier=folder.name if kind == "skills" else None),
            )

    def _skills_in(self, folder: Path, source: Source) -> list[Candidate]:
        if folder in self.roots:
            return []
        self.roots.append(folder)
        return [Candidate(placement, source) for placement in skills_in(folder)]

    def _absolute(self, path: Path) -> Path:
        return Path(os.path.normpath(self.environment.cwd / path))
