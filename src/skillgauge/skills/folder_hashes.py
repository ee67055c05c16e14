"""The two hashes that the `skills` installer records for a folder."""

import hashlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path

from skillgauge.hosts.claude_code.strings import locale_order

_SKIPPED_FOLDERS = (".git", "node_modules")
_TREE_HASH_LENGTH = 40


def has_hash(folder: Path, recorded: str, leave_out: str | None = None) -> bool:
    """False proves nothing: the installer hashes the source, and drops some of its files as it copies."""
    compute = git_tree_hash if len(recorded) == _TREE_HASH_LENGTH else files_hash
    try:
        return compute(folder, leave_out) == recorded.lower()
    except (OSError, RecursionError):
        return False


def files_hash(folder: Path, leave_out: str | None = None) -> str:
    digest = hashlib.sha256()
    for relative in sorted(set(_regular_files(folder)) - {leave_out}, key=locale_order):
        digest.update(os.fsencode(relative))
        with open(folder / relative, "rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def git_tree_hash(folder: Path, leave_out: str | None = None) -> str:
    return _git_object(b"tree", _tree(folder, leave_out)).hex()


def _regular_files(folder: Path) -> Iterator[str]:
    for entry in list(os.scandir(folder)):
        if entry.is_file(follow_symlinks=False):
            yield entry.name
        elif entry.is_dir(follow_symlinks=False) and entry.name not in _SKIPPED_FOLDERS:
            yield from (f"{entry.name}/{inner}" for inner in _regular_files(Path(entry)))


def _tree(folder: Path, leave_out: str | None = None) -> bytes:
    rows: dict[bytes, bytes] = {}  # by git's order, in which a folder's name ends with a slash
    for entry in list(os.scandir(folder)):
        name = os.fsencode(entry.name)
        if entry.name in (".git", leave_out):
            continue
        if entry.is_symlink():
            rows[name] = b"120000 %s\0%s" % (name, _git_object(b"blob", os.fsencode(os.readlink(entry))))
        elif entry.is_file():
            mode = b"100755" if entry.stat().st_mode & stat.S_IXUSR else b"100644"
            rows[name] = b"%s %s\0%s" % (mode, name, _git_blob(entry))
        elif entry.is_dir() and (inner := _tree(Path(entry))):
            rows[name + b"/"] = b"40000 %s\0%s" % (name, _git_object(b"tree", inner))
    return b"".join(row for _, row in sorted(rows.items()))


def _git_object(kind: bytes, content: bytes) -> bytes:
    return hashlib.sha1(b"%s %d\0%s" % (kind, len(content), content)).digest()


def _git_blob(entry: os.DirEntry[str]) -> bytes:
    with open(entry, "rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.sha1(b"blob %d\0" % entry.stat().st_size)).digest()
