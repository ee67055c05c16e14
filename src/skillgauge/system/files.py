"""Reading and writing files that may be huge, special or half-written."""

import os
import stat
from contextlib import suppress
from pathlib import Path


class UnreadableError(Exception):
    """The message completes the sentence "This file ..."."""


class TooLargeError(UnreadableError):
    def __init__(self, size: int, limit: int) -> None:
        super().__init__(f"is {size:,} bytes, over the limit of {limit:,}")


def read_bytes(path: Path | str, limit: int, *, truncate: bool = False) -> bytes:
    """Read a regular file. Never blocks on a pipe or device.

    A file over `limit` is an error, unless `truncate` asks for its first `limit` bytes.
    """
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe, socket or device"
            raise UnreadableError(f"is {kind}, not a regular file")
        if status.st_size > limit and not truncate:
            raise TooLargeError(status.st_size, limit)
        with open(path, "rb", buffering=0) as file:
            return file.read(min(status.st_size, limit))
    except OSError as error:
        if os.path.islink(path) and not os.path.exists(path):
            raise UnreadableError(f"is a link to {os.readlink(path)}, which leads nowhere") from error
        raise UnreadableError(f"cannot be read: {error.strerror or error}") from error


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's content in one step, keeping its mode and any link that leads to it."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        os.replace(draft, target)
    except OSError as error:
        error.filename, error.filename2 = os.fspath(path), None  # the draft's name means nothing to the user
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
