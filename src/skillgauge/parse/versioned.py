"""The JSON files that skillgauge stores. One from a later release is refused, whatever its shape."""

from typing import Generic, TypeVar

import msgspec

from skillgauge.model.errors import SkillgaugeError

Stored = TypeVar("Stored")


class DamagedError(SkillgaugeError):
    """A stored file of a known version that cannot be read."""


class _Header(msgspec.Struct):
    """A format has one key or the other."""

    schema_version: int = 0
    version: int = 0


def is_newer(data: bytes | str, known: int) -> bool:
    try:
        header = msgspec.json.decode(data, type=_Header)
    except (ValueError, RecursionError):
        return False
    return max(header.schema_version, header.version) > known


class StoredFormat(msgspec.Struct, Generic[Stored], frozen=True):
    kind: type[Stored]
    noun: str
    remedy: str  # for a damaged file
    version: int = 1

    def decode(self, data: bytes | str, name: str) -> Stored:
        refusal = f"{name} is not a usable {self.noun}"
        if is_newer(data, self.version):
            raise SkillgaugeError(f"{refusal}: a newer skillgauge wrote it; upgrade skillgauge")
        try:
            return msgspec.json.decode(data, type=self.kind)
        except (ValueError, RecursionError) as error:
            raise DamagedError(f"{refusal} ({error}); {self.remedy}") from error
