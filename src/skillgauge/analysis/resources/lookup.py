"""Resolves a path on disk, with the same answer whether or not the disk ignores letter case."""

import os
import posixpath
import unicodedata
from functools import cached_property

from skillgauge.analysis.resources.mentions import BUNDLE_FOLDERS
from skillgauge.analysis.resources.reference import Mention, Resolution
from skillgauge.skills.skill import Skill
from skillgauge.system.lookups import real_path, remembered

_MOST_LEVELS_UP = 8


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Lookup:
    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._root = str(skill.root)
        self._listings: dict[str, dict[str, list[str]]] = {}
        self._known: dict[tuple[str, str, str, bool], Resolution | None] = {}

    def resolve(self, mention: Mention) -> Resolution | None:
        """None when nothing suggests that the path is the skill's own."""
        folder = mention.file.relative.rpartition("/")[0]
        key = (folder, mention.path, mention.anchor, mention.form == "path")
        if key not in self._known:
            self._known[key] = self._resolve(mention, folder)
        return self._known[key]

    @cached_property
    def top_names(self) -> set[str]:
        """The files and folders at the top of the skill."""
        return {path.partition("/")[0] for path in self._skill.by_path}

    @cached_property
    def _lower_top_names(self) -> set[str]:
        return {name.lower() for name in self.top_names}

    def differs_in_case(self, mention: Mention) -> bool:
        resolution = self.resolve(mention)
        return resolution is not None and resolution.status == "wrong-case"

    def exists(self, path: str) -> bool:
        return os.path.exists(os.path.join(self._root, path))

    def _resolve(self, mention: Mention, folder: str) -> Resolution | None:
        path = mention.path
        if mention.anchor == "plugin":
            return self._in_plugin(path)
        if mention.anchor == "bundle":
            path = next((file.relative for file in self._skill.files if file.name == path), path)
        if mention.anchor == "relative" and mention.form == "path" and not self._could_be_ours(path):
            return None
        bases = [folder, ""] if folder and mention.anchor == "relative" else [""]
        for base in bases:
            if (file := self._skill.by_path.get(_join(base, path))) and not file.is_link:
                return Resolution("found", file.relative)
        found = next(filter(None, (self._from(base, path) for base in bases)), None)
        if not found and self._beside_linked_main(_join(bases[0], path)):
            return Resolution("found", _join(bases[0], path))
        if not found and mention.anchor == "relative":
            found = self._elsewhere(mention)
        is_from_root = mention.form == "path" and not path.startswith("../")
        return found or Resolution("missing", _join("" if is_from_root else bases[0], path))

    def _beside_linked_main(self, path: str) -> bool:
        main = self._skill.main
        return main.is_link and self.exists(
            os.path.join(os.path.dirname(os.path.realpath(main.os_path)), path)
        )

    def _could_be_ours(self, path: str) -> bool:
        first, slash, _ = path.removeprefix("./").lower().partition("/")
        if first in self._lower_top_names:
            return True
        return bool(slash) and (first in BUNDLE_FOLDERS or first in ("..", self._skill.root.name.lower()))

    def _in_plugin(self, path: str) -> Resolution | None:
        if not self._skill.plugin_root:
            return None
        base = os.path.relpath(self._skill.plugin_root, self._root).replace(os.sep, "/")
        return self._from(base, path) or Resolution("missing", _join(base, path))

    def _elsewhere(self, mention: Mention) -> Resolution | None:
        """Other places that an agent would find it from: above the skill, or a folder inside it."""
        path = mention.path.removeprefix("./")
        if mention.form == "path" and (inner := self._by_ending.get(path)):
            return Resolution("found", inner)
        if path.startswith("../"):  # a command that is run from one of the skill's folders
            inner = path.lstrip("./")
            is_inner = mention.form == "path" and "/" in inner and inner in self._skill.by_path
            return Resolution("found", inner) if is_inner else None
        for base in self._bases_above:
            if self.exists(base + path):
                found = self._from(base, path)
                return found and Resolution(found.status, found.path, found.respelt, from_above=True)
        return None

    @cached_property
    def _by_ending(self) -> dict[str, str]:
        """Each deep file under its shorter paths: `assets/templates/a.md` as `templates/a.md`."""
        endings = {}
        for path in self._skill.by_path:
            parts = path.split("/")[-_MOST_LEVELS_UP:]
            endings.update({"/".join(parts[cut:]): path for cut in range(1, len(parts) - 1)})
        return endings

    @cached_property
    def _bases_above(self) -> list[str]:
        tops = filter(None, (self._skill.source.boundary, self._skill.plugin_root))
        levels = len(self._skill.root.parts) - min(len(top.parts) for top in tops)
        return ["../" * level for level in range(1, min(max(levels, 1), _MOST_LEVELS_UP) + 1)]

    def _from(self, base: str, path: str) -> Resolution | None:
        wanted = _join(base, path)
        actual = self._on_disk(wanted)
        if actual is None:
            return None
        inside = self._inside(actual)
        if unicodedata.normalize("NFC", actual) != unicodedata.normalize("NFC", wanted):
            return Resolution("wrong-case", inside or actual, _respelt(path, actual))
        return Resolution("found", inside) if inside else Resolution("outside", actual)

    def _inside(self, path: str) -> str | None:
        """The path from the skill's folder, unless it or a link on the way leads out of it."""
        if path.startswith(".."):
            path = os.path.relpath(os.path.join(self._root, path), self._root).replace(os.sep, "/")
            if path.startswith(".."):
                return None
        if not any(path == link or path.startswith(f"{link}/") for link in self._links):
            return path
        real = os.path.realpath(os.path.join(self._root, path))
        return path if real.startswith(os.path.realpath(self._root) + os.sep) else None

    @cached_property
    def _links(self) -> list[str]:
        main = self._skill.main
        # When SKILL.md is itself a link, the whole folder is an installer's mirror of another.
        return [] if main.is_link else [file.relative for file in self._skill.files if file.is_link]

    def _on_disk(self, path: str) -> str | None:
        """A normalised path as the disk spells it."""
        spelt = ""
        for part in path.split("/"):
            names = [part] if part in (".", "..") else self._listing(spelt).get(_folded(part))
            if not names:
                return None
            spelt += f"{part if part in names else names[0]}/"
        return spelt[:-1] if self.exists(spelt[:-1]) else None

    def _listing(self, folder: str) -> dict[str, list[str]]:
        if folder not in self._listings:
            if folder and not folder.replace("../", ""):
                self._listings[folder] = _shared_names(_above(self._root, folder))
            else:
                self._listings[folder] = _names_in(os.path.join(self._root, folder))
        return self._listings[folder]


def _names_in(folder: str) -> dict[str, list[str]]:
    try:
        names = os.listdir(folder)
    except (OSError, ValueError):
        return {}
    listing: dict[str, list[str]] = {}
    for name in sorted(names):
        listing.setdefault(_folded(name), []).append(name)
    return listing


_shared_names = remembered(_names_in)  # a folder above a skill may hold thousands more


def _above(root: str, steps: str) -> str:
    """Where `..` leads: Windows drops a name from the path, and other systems first follow its links."""
    return os.path.normpath(os.path.join(root if os.name == "nt" else real_path(root), steps))


def _join(base: str, path: str) -> str:
    return posixpath.normpath(f"{base}/{path}" if base else path)


def _respelt(path: str, actual: str) -> str:
    names = path.split("/")
    spelt = actual.split("/")
    for index in reversed(range(len(names))):
        if spelt and _folded(names[index]) == _folded(spelt[-1]):
            names[index] = spelt.pop()
    return "/".join(names)
