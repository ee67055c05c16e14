"""What it takes to run a host's own CLI. A launcher prepares and reads runs; it starts no process."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from skillgauge.hosts.contract import Entry, HostFacts
from skillgauge.model.phrases import shorten
from skillgauge.model.trigger import ErrorKind, RunError
from skillgauge.system.processes import Child

# A model often looks around, or tries another skill, before it chooses.
MOST_TURNS = 6

_STATUS = r"(?<![\w:/.-]){}\b"  # not part of a port, a path or an id
# The first match wins, so a status outranks the words around it.
_ERROR_KINDS: tuple[tuple[ErrorKind, str], ...] = (
    ("quota", r"usage limit|credit balance|check your plan|hit your .{0,20}limit"),
    ("rate-limit", _STATUS.format("429")),
    ("auth", _STATUS.format("40[13]")),
    ("other", _STATUS.format(r"5\d\d")),
    ("auth", r"authenticat|not logged in|(?:log|sign) in again|api key|missing environment variable"),
    ("rate-limit", r"rate.limit"),
)
_READER = re.compile(r"\b(?:cat|sed|head|tail|less|more|bat|nl|awk|type|gc|get-content|open|read\w*)\b", re.I)


class Command(Struct, frozen=True):
    arguments: Sequence[str]  # without the program
    cwd: Path
    variables: Mapping[str, str]
    stdin: str


class Seen(Struct, frozen=True):
    """One entry of a listing that a host really sent."""

    name: str
    description: str | None


class Chose(Struct, frozen=True):
    skill: str  # as listed


class Answering(Struct, frozen=True):
    model: str


class Finished(Struct, frozen=True):
    """The model ended its turn, or used up `MOST_TURNS`."""


Event: TypeAlias = Chose | Answering | Finished | RunError


class Launcher(Protocol):
    facts: HostFacts
    login_advice: str

    @property
    def configuration(self) -> object:
        """Whatever the user has set that could change a run. Its repr is stable, and may hold secrets."""

    def staged(self, skills: Sequence[Entry], folder: Path, prompt: str, recorder: str | None) -> Command:
        """Build a project in `folder` with inert stand-ins for `skills`, and no other skill of the user's.

        With the URL of a `recorder`, the run goes there with a dummy key and reaches no model.
        """

    def installed(self, folder: Path, recorder: str) -> Command:
        """A run against `recorder` that finds the user's real skills, and writes only in `folder`."""

    def as_text(self, query: str) -> str:
        """A prompt in which the host takes no part of `query` as a command of its own."""

    def invocation(self, name: str) -> str:
        """What a user types to invoke a skill."""

    def events(self, child: Child, silence: float, skills: Sequence[Entry], folder: Path) -> Iterator[Event]:
        """What happens in a staged run, as it happens."""

    def listing_in(self, request: Mapping[str, Any]) -> list[Seen]:
        """The skills in a recorded request, in order."""


def marker(position: int) -> str:
    """Shows that the body of the stand-in at this position was loaded. No search for a word finds it."""
    return f"[sg-{position}-sg]"


def write_stand_in(path: Path, position: int, fields: Mapping[str, str | bool]) -> None:
    lines = [f"{key}: {_yaml(value)}" for key, value in fields.items()]
    body = f"{marker(position)}\nThis skill has no further instructions. Carry on with the request."
    write_file(path, "\n".join(("---", *lines, "---", body, "")))


def _yaml(value: str | bool) -> str:
    # Claude Code ends the frontmatter at any `---`, and YAML allows few control characters.
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(
        "-(?=--)|[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", text
    )


def write_file(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode("utf-8", "replace"))


def new_project(folder: Path) -> Path:
    """Hosts stop looking upwards for skills at a `.git`."""
    write_file(folder / "project" / ".git" / "HEAD", "ref: refs/heads/main\n")
    return folder / "project"


def share(original: Path, link: Path) -> None:
    """Make a file or folder appear at `link`, if it exists. Windows often forbids symbolic links."""
    if not os.path.exists(original):
        return
    link.parent.mkdir(parents=True, exist_ok=True)
    try:
        link.symlink_to(original, original.is_dir())
    except OSError:
        if original.is_dir():
            shutil.copytree(original, link, ignore_dangling_symlinks=True)
        else:
            os.link(original, link)


def only_through(recorder: str) -> dict[str, str]:
    """Variables that send every other request to the recorder too, even one for a local model."""
    proxies = {"HTTP_PROXY": recorder, "HTTPS_PROXY": recorder, "ALL_PROXY": recorder, "NO_PROXY": ""}
    return proxies | {name.lower(): value for name, value in proxies.items()}


def reading_commands(script: str) -> Iterator[str]:
    """The commands that read a file, with forward slashes. Listing or searching is not reading."""
    return filter(_READER.search, re.split(r"[|;&\n]", re.sub(r"\\+", "/", script)))


def json_object(line: str) -> dict[str, Any]:
    """Hosts mix other output in with their events."""
    try:
        value = json.loads(line) if line.startswith("{") else {}
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def classify(message: str) -> RunError:
    """Both hosts describe their failures in free text."""
    kinds = (kind for kind, pattern in _ERROR_KINDS if re.search(pattern, message, re.IGNORECASE))
    return RunError(next(kinds, "other"), shorten(message, 300))
