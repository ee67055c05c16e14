"""Unpacking a zip archive that may be hostile."""

import re
import shutil
import stat
import zipfile
import zlib
from pathlib import Path

from skillgauge.model.limits import Limits
from skillgauge.system.files import UnreadableError, read_bytes

_DEEPEST = 100
_DRIVE = re.compile(r"[A-Za-z]:")
_LONGEST_LINK = 4096
# Python's bzip2 and LZMA readers inflate a whole block at once, whatever the limit.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unpack(archive: Path, target: Path, limits: Limits) -> list[str]:
    """Unpack into `target`, and return the names left out because they lead outside it."""
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [member for member in opened.infolist() if not _is_finder_litter(member.filename)]
            _check_size(members, limits)
            return [member.filename for member in members if not _unpack_member(opened, member, target)]
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise UnreadableError(f"is not a sound zip archive: {error}") from error
    except (RuntimeError, OSError) as error:
        raise UnreadableError(f"cannot be unpacked: {getattr(error, 'strerror', None) or error}") from error


def _is_finder_litter(name: str) -> bool:
    return name.startswith("__MACOSX/") and name.rpartition("/")[2][:2] in ("._", "")


def _check_size(members: list[zipfile.ZipInfo], limits: Limits) -> None:
    # zipfile stops reading a member at its declared size, so the declared sizes are a true bound.
    size = sum(member.file_size for member in members)
    if size > limits.archive_bytes:
        raise UnreadableError(f"unpacks to {size:,} bytes, over the limit of {limits.archive_bytes:,}")
    if len(members) > limits.files:
        raise UnreadableError(f"holds {len(members):,} files, over the limit of {limits.files:,}")
    for member in members:
        if member.filename.count("/") + member.filename.count("\\") > _DEEPEST:
            raise UnreadableError(f"nests folders over {_DEEPEST} deep")
        if member.flag_bits & 1:
            raise UnreadableError("is encrypted")
        if member.compress_type not in _BOUNDED_METHODS:
            raise UnreadableError("uses a compression method other than deflate")


def _unpack_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path) -> bool:
    name = member.filename.replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if _is_absolute(name) or ".." in parts or any(map(_DRIVE.match, parts)):
        return False
    path = target.joinpath(*parts)
    if name.endswith("/") or not parts:
        path.mkdir(parents=True, exist_ok=True)
        return True
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        raise UnreadableError(f"holds {name} twice, so what gets installed depends on the tool")
    # A link is stored as a file, as many tools do: a real one could redirect the members that follow it.
    with archive.open(member) as content, path.open("wb") as file:
        shutil.copyfileobj(content, file)
    if not stat.S_ISLNK(member.external_attr >> 16):
        return True
    destination = read_bytes(path, _LONGEST_LINK, truncate=True).decode("utf-8", "replace")
    return _stays_inside(destination, len(parts) - 1)


def _is_absolute(name: str) -> bool:
    return name.startswith("/") or bool(_DRIVE.match(name))


def _stays_inside(destination: str, depth: int) -> bool:
    for part in destination.replace("\\", "/").split("/"):
        depth += -1 if part == ".." else part not in ("", ".")
        if depth < 0:
            return False
    return not _is_absolute(destination)
