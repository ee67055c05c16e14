"""Valid answers, kept by question and model. A cache that cannot be used costs only the calls."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from skillgauge.analysis.secrets import redact
from skillgauge.judges.contract import Completion
from skillgauge.system.files import write_atomically
from skillgauge.system.folders import own_folder, remove_older

# Models change behind their names.
_MOST_AGE_SECONDS = 30 * 24 * 3600


class AnswerCache:
    def __init__(self, identity: object) -> None:
        self._identity = repr(identity)
        self._folder = own_folder("cache", "judges", "v1")
        remove_older(self._folder, "*.json", _MOST_AGE_SECONDS)

    def get(self, key: str) -> Completion | None:
        try:
            return msgspec.json.decode(self._path(key).read_bytes(), type=Completion)
        except (OSError, ValueError):
            return None

    def put(self, key: str, completion: Completion) -> None:
        with suppress(OSError, UnicodeError):
            kept = Completion(redact(completion.text), completion.model)
            write_atomically(self._path(key), msgspec.json.encode(kept))

    def _path(self, key: str) -> Path:
        digest = hashlib.sha256(f"{key} {self._identity}".encode("utf-8", "replace")).hexdigest()
        return self._folder / f"{digest[:40]}.json"
