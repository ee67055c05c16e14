"""Keeps the results of unfinished work, so that it can be resumed."""

import hashlib
from collections import defaultdict
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from skillgauge.model.version import __version__
from skillgauge.system.folders import own_folder, remove_older

Result = TypeVar("Result")

# Models change behind their names, so old results are not mixed with new ones.
_MOST_AGE_SECONDS = 24 * 3600


class Journal(Generic[Result]):
    """An append-only file of results by key. A cache that cannot be written costs only the resuming.

    `inputs` is everything that could change a result. Only its digest is stored, so it may hold secrets.
    """

    def __init__(self, kind: type[Result], inputs: object) -> None:
        digest = hashlib.sha256(repr((__version__, kind.__name__, inputs)).encode("utf-8", "replace"))
        self._kind = kind
        self._folder = own_folder("cache", "unfinished")
        self._path = self._folder / f"{digest.hexdigest()[:32]}.jsonl"

    def load(self) -> dict[str, list[Result]]:
        results: dict[str, list[Result]] = defaultdict(list)
        remove_older(self._folder, "*.jsonl", _MOST_AGE_SECONDS)
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines():
                with suppress(ValueError):  # a line that a kill cut short
                    key, value = msgspec.json.decode(line, type=tuple[str, msgspec.Raw])
                    results[key].append(msgspec.json.decode(value, type=self._kind))
        return dict(results)

    def add(self, key: str, result: Result) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(b"\n" + msgspec.json.encode((key, result)))

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()
