import msgspec
import pytest

from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.versioned import DamagedError, StoredFormat


class Notes(msgspec.Struct):
    lines: list[str]


NOTES = StoredFormat(Notes, "file of notes", "write it again")


def test_the_known_version_is_read():
    assert NOTES.decode(b'{"version": 1, "lines": ["a"]}', "n.json") == Notes(["a"])


@pytest.mark.parametrize("data", [b'{"version": 2, "lines": []}', b'{"lines": 7, "schema_version": 2}'])
def test_a_newer_file_is_not_called_damaged_whatever_its_shape(data):
    with pytest.raises(SkillgaugeError, match=r"n\.json .* upgrade skillgauge") as raised:
        NOTES.decode(data, "n.json")
    assert not isinstance(raised.value, DamagedError)


@pytest.mark.parametrize(
    "data", [b"", b'{"lines": 7}', b'{"lines": ["\xff"]}', b'{"a":' + b"[" * 100_000], ids=len
)
def test_a_damaged_file_is_named_with_a_remedy(data):
    with pytest.raises(DamagedError, match=r"(?s)n\.json is not a usable file of notes .*; write it again"):
        NOTES.decode(data, "n.json")
