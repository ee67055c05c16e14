"""The JSON files that skillgauge stores. One from a later release is refused, whatever its shape."""

from typing import TypeVar

import msgspec

from skillgauge.model.errors import SkillgaugeError

Stored = TypeVar("Stored")


class _Header(msgspec.Struct):
    """A format has one key or the other."""

    schema_version: int = 0
    version: int = 0


def is_newer(data: bytes | str, known: int = 1) -> bool:
    try:
        header = msgspec.json.decode(data, type=_Header)
    except (ValueError, RecursionError):
        return False
    return max(header.schema_version, header.version) > known


def decode_stored(data: bytes | str, kind: type[Stored], name: str, known: int = 1) -> Stored:
    """Raises ValueError for a damaged file, since what to do about that differs by format."""
    if is_newer(data, known):
        raise SkillgaugeError(f"a newer skillgauge wrote {name}, so it is left as it is; upgrade skillgauge")
    try:
        return msgspec.json.decode(data, type=kind)
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
