"""skill-rules.json: the user's file, in which skillgauge keeps an entry for each vetted skill."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import Registration
from skillgauge.parse.provenance import parse_json_object
from skillgauge.parse.text import Text, decode
from skillgauge.system.backups import Backup
from skillgauge.system.files import UnreadableError, read_bytes, write_atomically
from skillgauge.system.locks import exclusively
from skillgauge.system.paths import show
from skillgauge.workflows.vet.entry import (
    Json,
    Rule,
    is_from_newer_version,
    is_rule,
    mark_of,
    merged,
    withdrawn,
)

REGISTRY_FILE = "skill-rules.json"

_LARGEST = 100_000_000
_INDENT = re.compile(r"\n([ \t]+)")


class Registry(Struct, frozen=True):
    path: Path

    def entries(self) -> Json:
        """Raises if the file could not be updated without losing something."""
        entries: Json = self._read()[0]["skills"]
        return entries

    def update(self, rules: Mapping[str, Rule | None]) -> dict[str, Registration]:
        """All in one write. None withdraws what skillgauge put under that name, after a backup."""
        if not rules:
            return {}
        with exclusively(self.path):
            document, text = self._read()
            done = {name: self._put(document["skills"], name, rule) for name, rule in rules.items()}
            if "removed" in done.values():
                Backup().keep(self.path, self.path.read_bytes())
            if set(done.values()) - {"unchanged", "none"}:
                write_atomically(self.path, _encoded(document, text))
        return done

    def check_entry(self, name: str, entry: object) -> None:
        if is_from_newer_version(entry):
            raise SkillgaugeError(
                f"a newer skillgauge wrote the entry for {name} in {show(self.path)}; upgrade"
            )
        if entry is not None and not is_rule(entry):
            raise self._refusal(f"has an entry for {name} that is not shaped like a rule")

    def _put(self, entries: Json, name: str, rule: Rule | None) -> Registration:
        earlier = entries.get(name)
        self.check_entry(name, earlier)
        if rule:
            entries[name] = merged(earlier, rule)
            return "added" if earlier is None else "unchanged" if entries[name] == earlier else "updated"
        if mark_of(earlier) is None:
            return "none"
        entries[name] = withdrawn(entries[name])
        if entries[name] is None:
            del entries[name]
        return "removed"

    def _read(self) -> tuple[Json, Text]:
        try:
            data = read_bytes(self.path, _LARGEST) if os.path.lexists(self.path) else b""
        except UnreadableError as error:
            raise self._refusal(str(error)) from error
        text = decode(data)
        if text is None or text.mark + text.original.encode(text.encoding, "replace") != data:
            raise self._refusal("is not text in one encoding")
        if not text.content.strip():
            return {"version": "1.0", "skills": {}}, Text("\n")
        try:
            document = parse_json_object(text.content, self.path)
        except SkillgaugeError as error:
            raise SkillgaugeError(f"{error}, so it is left as it is; repair it or move it away") from error
        if "skills" not in document and document.keys() <= {"version", "description", "notes", "agents"}:
            document["skills"] = {}
        if not isinstance(document.get("skills"), dict):
            raise self._refusal('has no "skills" object')
        return document, text

    def _refusal(self, problem: str) -> SkillgaugeError:
        return SkillgaugeError(
            f"{show(self.path)} {problem}, so it is left as it is; repair it or move it away"
        )


def _encoded(document: Json, like: Text) -> bytes:
    """In the encoding, line endings and indentation that the file had."""
    indent = _INDENT.search(like.content)
    newline = "\r\n" if "\r\n" in like.original else "\n"

    def written(*, in_ascii: bool) -> bytes:
        text = json.dumps(document, indent=indent[1] if indent else 2, ensure_ascii=in_ascii) + "\n"
        return like.mark + text.replace("\n", newline).encode(like.encoding)

    try:
        return written(in_ascii=False)
    except UnicodeEncodeError:
        return written(in_ascii=True)
