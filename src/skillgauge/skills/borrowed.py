"""Files outside a skill's folder that ship with it, and so have to be scanned with it."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgauge.parse.text import decode
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.patterns import lazy_pattern

_PLUGIN_FILE = lazy_pattern(r"""\$\{(?:CLAUDE_)?PLUGIN_ROOT\}\\?["']?/([\w./@+-]{1,200}\w)""")
_HOOK_FILES = ("hooks/hooks.json", "hooks.json", ".claude-plugin/plugin.json", ".codex-plugin/plugin.json")
_MOST_BYTES = 1_000_000


def plugin_files_named_in(text: str, plugin_root: Path) -> Iterator[Path]:
    for relative in dict.fromkeys(_PLUGIN_FILE.findall(text)):
        path = Path(os.path.normpath(plugin_root / relative))
        if path.is_relative_to(plugin_root) and os.path.lexists(path) and not os.path.isdir(path):
            yield path


def plugin_hook_files(plugin_root: Path) -> list[Path]:
    """The files that declare a plugin's hooks, and the scripts that they name."""
    found: list[Path] = []
    for path in (plugin_root / name for name in _HOOK_FILES):
        try:
            text = decode(read_bytes(path, _MOST_BYTES, truncate=True))
        except UnreadableError:
            continue
        if text and '"hooks"' in text.content:
            found += (path, *plugin_files_named_in(text.content, plugin_root))
    return list(dict.fromkeys(found))
