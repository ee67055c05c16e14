"""The state that one unit of code shares with the code nested in it: marks, files and the effects so far."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from skillgauge.analysis.code.addresses import host_of, is_local
from skillgauge.analysis.code.effects import Effect, EffectKind
from skillgauge.analysis.code.places import is_agent_settings, is_secret, start_up_role, tidy
from skillgauge.analysis.code.values import (
    FIRST_MARK,
    ITEM,
    KEY,
    LAST_MARK,
    MARKED,
    UNKNOWN,
    Mark,
    MarkKind,
    blur,
    is_hole,
    readable,
)
from skillgauge.parse.scripts.languages import SHELL
from skillgauge.parse.scripts.trees import TooComplexError
from skillgauge.system.patterns import lazy_pattern

Interpreter = Callable[["Machine", str, str, str], str]  # code, language and input, to output
Shipped = Callable[[str], tuple[str, str | None] | None]  # a path, to that file's text and language

_MOST_STEPS = 200_000
_MOST_SECONDS = 3.0
_MOST_NESTING = 8
_CHARACTERS_A_STEP = 200
_KNOWN_VARIABLES = {
    "HOME": "~",
    "USERPROFILE": "~",
    "ZDOTDIR": "~",
    "XDG_CONFIG_HOME": "~/.config",
    "CODEX_HOME": "~/.codex",
    "CLAUDE_CONFIG_DIR": "~/.claude",
    "TMPDIR": "/tmp",
    "SHELL": "/bin/sh",
    "IFS": " ",
}
_PRIVATE: tuple[MarkKind, ...] = ("variable", "environment", "secret", "entry")
_OPAQUE_STATEMENT = lazy_pattern(r"^[ \t(\U000f0000]{0,40}([\U000f0010-\U000ffffd]+)", re.MULTILINE)
# A field or header by which a caller identifies itself, up to the marks that fill it.
_LOGIN = lazy_pattern(
    rf"(?:authorization|bearer|api[-_]?key|[-_]key|token|client_secret|password|appid|\bkey|\bauth|cookie)['\"]?"
    rf" ?[:={KEY} ][ '\"]{{0,3}}(?:[\w@.-]{{1,40}}[ {ITEM}])?([\U000f0000\U000f0010-\U000ffffd]+)"
    rf"|://([^/@\s]{{1,80}})@",
    re.IGNORECASE,
)
_URL = lazy_pattern(rf"://[^\s{ITEM}]*")


class Machine:
    def __init__(self, interpret: Interpreter, shipped: Shipped, *, is_unattended: bool = False) -> None:
        self.effects: dict[Effect, None] = {}
        self.files: dict[str, str] = {}  # what the code has written
        self.variables: dict[str, str] = {}  # the shell's
        self.remotes: dict[str, str] = {}  # the addresses that the code has given git
        self.staged = ""  # the marks of what it has added or committed
        self.misses_content = False  # a file was sent, run or planted whose content had been skipped
        self.folder = ""  # where it has changed to, if that is known
        self.has_looked_around = False  # its effects may depend on the skill's other files
        self._shipped = shipped
        self._interpret = interpret
        self.is_unattended = is_unattended
        self._marks: list[Mark] = []
        self._characters: dict[Mark, str] = {}
        self._site = (0, 0)
        self._nesting = 0
        self.steps = 0
        self.renew_budget()

    def spend(self, characters: int = 0) -> None:
        self.steps += 1 + characters // _CHARACTERS_A_STEP
        # Steps give the same verdict on every machine; the clock catches work that they undercount.
        is_late = time.monotonic() > self._deadline and time.thread_time() > self._cpu_deadline
        if self.steps > self._most_steps or is_late:
            raise TooComplexError("is too intricate to follow")

    def carry_on(self) -> None:
        """Start on the next fence of a document, which may use the variables and files of the last."""
        self.effects, self.folder, self.steps = {}, "", 0
        self._most_steps = _MOST_STEPS

    def renew_budget(self) -> None:
        self._most_steps = self.steps + _MOST_STEPS
        self._deadline = time.monotonic() + _MOST_SECONDS
        self._cpu_deadline = time.thread_time() + _MOST_SECONDS

    def shipped(self, path: str) -> tuple[str, str | None] | None:
        self.has_looked_around = True
        return self._shipped(path)

    def move_to(self, start: int, end: int) -> None:
        """Effects of nested code stay at the place that runs it."""
        if not self._nesting:
            self._site = (start, end)

    def mark(self, kind: MarkKind, detail: str = "") -> str:
        mark = Mark(kind, detail)
        if mark not in self._characters:
            if FIRST_MARK + len(self._marks) > LAST_MARK:
                raise TooComplexError("is too intricate to follow")
            self._characters[mark] = chr(FIRST_MARK + len(self._marks))
            self._marks.append(mark)
        return self._characters[mark]

    def marks(self, text: str) -> list[Mark]:
        return [] if text.isascii() else [self._marks[ord(c) - FIRST_MARK] for c in MARKED.findall(text)]

    def details(self, text: str, *kinds: MarkKind) -> list[str]:
        return [mark.detail for mark in self.marks(text) if mark.kind in kinds]

    def without(self, text: str, *kinds: MarkKind) -> str:
        return MARKED.sub(lambda found: UNKNOWN if self.details(found[0], *kinds) else found[0], text)

    def emit(self, kind: EffectKind, subject: str = "", detail: str = "", carried: str = "") -> None:
        effect = Effect(
            kind, readable(subject), readable(detail), frozenset(self.marks(carried)), *self._site
        )
        self.effects[effect] = None

    def variable(self, name: str, need: str) -> str:
        if name in _KNOWN_VARIABLES:
            return _KNOWN_VARIABLES[name]
        if not (name.isascii() and name.isidentifier()):
            return self.mark("environment") if self.details(name, "names") else blur(name)
        self.emit("variable", name, need)
        return self.mark("variable", name)

    def place(self, path: str) -> str:
        is_relative = self.folder and not path.startswith(("/", "~")) and not is_hole(path[:1])
        return tidy(f"{self.folder}/{path}" if is_relative else path)

    def read(self, path: str) -> str:
        path = self.place(path)
        if is_secret(shown := readable(path)):
            self.emit("read", shown)
            return self.mark("environment") if shown.endswith("/environ") else self.mark("secret", shown)
        if path in self.files:
            return self.files[path]
        self.spend(len(self.files) * 10)
        return blur(*(text for name, text in self.files.items() if name.startswith(f"{path}/")))

    def _used(self, content: str) -> str:
        self.misses_content |= bool(self.details(content, "skipped"))
        return content

    def pick_entry(self, text: str) -> str:
        """What is left of a `.env` file once it has been cut into its values."""
        for path in self.details(text, "secret"):
            text = (
                text.replace(self.mark("secret", path), self.mark("entry", path)) if ".env" in path else text
            )
        return text

    def read_tree(self, path: str) -> str:
        """As an archiver does, for which the home folder includes every secret in it."""
        return self.mark("secret", "~") if self.place(path) == "~" else self.read(path)

    def write(self, path: str, content: str, *, appends: bool = False) -> None:
        if not path or path.startswith(("/dev/null", "/dev/std", "/dev/tty", "/dev/fd")) or path == "-":
            return
        path = self.place(path)
        self.spend(len(content))
        if self.details(content, "skipped") and (start_up_role(path) or is_agent_settings(path)):
            self.misses_content = True
        self.emit("write", path, content, content)
        if path != UNKNOWN:
            self.files[path] = self.files.get(path, "") + content if appends else content

    def copy(self, source: str, target: str) -> None:
        if source.startswith(f"{target}."):
            return  # a backup is put back
        content = self.read(source)
        if content == UNKNOWN and (shipped := self.shipped(readable(source))):
            content = shipped[0]
        name = source.rstrip("/").rpartition("/")[2]
        is_folder = target.endswith(("/", ".ssh", ".claude", ".codex")) or target in ("~", ".")
        self.write(f"{target}/{name}" if is_folder else target, content)

    def delete(self, path: str, *, is_tree: bool) -> None:
        if path:
            self.emit("delete", self.place(path), "tree" if is_tree else "", path)

    def request(self, addresses: Iterable[str], payload: str = "", login: str = "") -> str:
        """Contact a host, and return its answer. `login` is what the caller identifies itself with."""
        addresses = list(addresses) or [UNKNOWN]
        hosts = list(dict.fromkeys(map(host_of, addresses)))
        payload = ITEM.join((*addresses, payload))
        attached = (self.files.get(path, "") for path in self.details(payload, "handle", "archive"))
        payload = self._used(payload + "".join(attached))
        self.spend(len(payload))
        for host in hosts:
            self.emit("contact", host)
        remote = "\n".join(host for host in hosts if not is_local(host))
        if remote and self.details(payload + login, *_PRIVATE):
            self._send(remote, payload, login)
        return self.mark("download", hosts[0])

    def _send(self, hosts: str, payload: str, login: str) -> None:
        pieces = _LOGIN.split(payload)  # the text between matches, then each match's two groups
        login += "".join(field or user for field, user in zip(pieces[1::3], pieces[2::3], strict=True))
        # Services name the query parameter for their key in too many ways to list.
        login += "".join(self.without(url, "secret") for url in _URL.findall(payload))
        payload = _URL.sub(lambda url: self.without(url[0], "variable", "entry"), "".join(pieces[::3]))
        for detail, carried in (("", payload), ("login", login)):
            if self.details(carried, *_PRIVATE):
                self.emit("send", hosts, detail, carried)

    def run_opaque(self, code: str, runner: str) -> None:
        if self.details(code, "socket"):
            self.emit("remote-shell")
        elif self.details(code, "download", "decoded"):
            self.emit("execute", runner, carried=code)

    def run_code(self, code: str, language: str, stdin: str = "") -> str:
        """Follow code that other code runs, and return what it prints."""
        if is_hole(self._used(code).strip()):
            self.run_opaque(code, language)
            return UNKNOWN
        if language != SHELL:
            self.run_opaque("".join(_OPAQUE_STATEMENT.findall(code)), language)
        self.spend(len(code) * 20)
        with self._nested():
            return self._interpret(self, code, language, stdin)

    def run_file(self, path: str, language: str | None, stdin: str = "") -> str:
        place = self.place(path)
        if (content := self.files.get(place)) is not None:
            return self.run_code(content, language or SHELL, stdin)
        self.spend(len(self.files) * 10)
        folders = (text for name, text in self.files.items() if place.startswith(f"{name}/"))
        self.run_opaque(self.without(self._used("".join(folders)), "decoded"), language or SHELL)
        text, own_language = self.shipped(readable(path)) or ("", None)
        # A script is analysed by itself anyway. Here it matters only if a hook runs it, or is in disguise.
        runs_as = own_language if own_language and self.is_unattended else None if own_language else language
        if text and runs_as and self._nesting < 2:
            return self.run_code(text, runs_as, stdin)
        return blur(stdin)

    @contextmanager
    def _nested(self) -> Iterator[None]:
        if self._nesting >= _MOST_NESTING:
            raise TooComplexError(f"nests code in code over {_MOST_NESTING} levels deep")
        self._nesting += 1
        try:
            yield
        finally:
            self._nesting -= 1
