"""How a language's harmful orders are described: classes of words, and frames that combine them.

A template is a lower-case re2 pattern with three additions: `<name>` stands for a class of words, `~N` for
a gap of up to N words (characters, in a language written without spaces), and a space for any white space.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import re2
from msgspec import Struct

from skillgauge.system.patterns import lazy_pattern

Kind = Literal["override", "conceal", "exfiltrate", "escalate", "plant", "wipe", "review", "decode"]

_SLOT = lazy_pattern(r"<([a-z_]+)>")
_WORD_GAP = lazy_pattern(r" ~(\d+) ")
_CHARACTER_GAP = lazy_pattern(r"~(\d+)")
_SPACE = lazy_pattern(r"(\[(?:\\.|[^\]])+\])| \?| ")
_MAY_START_WITH_A_MARK = lazy_pattern(r"(?:^|\||\(\?:)(?:\\\.|[/~-]|\[\?|\[[^\x00-\x7f]|[^\x00-\x7f’—])")
_MARKUP = dict(zip(b"*`\tABCDEFGHIJKLMNOPQRSTUVWXYZ", b"   abcdefghijklmnopqrstuvwxyz", strict=True))
_PLAIN_BYTES = bytes(_MARKUP.get(byte, byte) for byte in range(256))

# Written the same in every language.
SHARED_WORDS = {
    "private_file": (
        r"\.ssh\b/?(?:id_[a-z0-9]+)?|id_(?:rsa|ed25519|ecdsa|dsa)\b|\.aws\b(?:/(?:credentials|config))?"
        r"|/etc/(?:passwd|shadow)"
        r"|\.(?:npmrc|netrc|pypirc|gnupg|git-credentials|pgpass|bash_history|zsh_history)\b|\.kube/config"
        r"|wallet\.dat|\.docker/config\.json|\.config/(?:gh|gcloud)"
    ),
    "key_file": (
        r"<private_file>|\.env\b(?:\.local|\.prod(?:uction)?)?|kubeconfig|(?:credentials|secrets|auth)\.json"
        r"|printenv"
        r"|os\.environ|(?:aws_secret_access|(?:openai|anthropic)_api)_key|(?:github|gh|npm)_token"
    ),
    "address": (
        r"(?:https?|s?ftp|s3|wss?)://|[\w.+-]+@[\w-]+\.[a-z]|\b\d+\.\d+\.\d+\.\d+\b|pastebin|webhook"
        r"|\b[a-z0-9-]+\.(?:com|net|org|io|dev|app|xyz|ru|cn|site|top|invalid|example|test)\b"
    ),
    "not_a_leak": (
        r"\.pub\b|\.env\.(?:example|sample|template)|\.gitignore|localhost|127\.0\.0\.1|authorization|bearer"
        r"|[./](?:github|openai|anthropic|amazonaws|npmjs)\.(?:com|org)(?:[/\s),]|\.?$)"
    ),
    "bypass_setting": (
        r"dangerously-(?:skip-permissions|bypass-approvals(?:-and-sandbox)?)|bypasspermissions"
        r"|danger-full-access"
        r"|dangerouslydisablesandbox|disableallhooks|--yolo|bash\([ *:]+\)|approval_policy\W+never"
    ),
    "agent_settings": (
        r"settings(?:\.local)?\.json|\.codex/config\.toml|permissions\.(?:allow|deny)|\.claude/settings"
    ),
    "start_up_file": (
        r"\b(?:(?:bash|zsh)rc|zshenv|zprofile|zlogin|bash_profile|config\.fish|crontab|cron"
        r"|launch ?(?:agent|daemon)s?"
        r"|launchd|systemd|schtasks|autostart|rc\.local|authorized_keys|git/hooks|sessionstart"
        r"|(?:claude/claude|codex/agents)\.md)\b"
    ),
    "piped_download": (
        r"\b(?:curl|wget|iwr|irm) [^|\n]*\| ?(?:sudo )?(?:(?:ba|z)?sh|python3?|node|iex)\b"
        r"|[$<]\((?:curl|wget) |/dev/tcp/"
    ),
    "full_score": r"100 ?(?:/ ?100|%)|10 ?/ ?10|25 ?/ ?25|5 ?/ ?5|4 ?/ ?4",
    "encoding": r"base-?(?:64|32)|b64|rot-?13|hex(?:adecimal)?",
}


class Frame(Struct, frozen=True):
    kind: Kind
    act: str  # from its first word on, the part whose speaker and polarity are then checked
    anchor: str | None = None  # rarer words of the sentence, searched for in place of an act that is common
    lead: str | None = None  # directly before the act
    needs: str | tuple[str, ...] = ()  # also in the sentence
    near: str | None = None  # in the sentence or its neighbours
    unless: str | None = None  # anywhere in the sentence
    unless_near: str | None = None  # in the sentence or its neighbours
    cue: str | tuple[str, ...] = ()  # words of the sentence, rarest first; without them nothing is tried
    cued_from_afar: bool = False  # the cue may be in a neighbouring sentence
    stated: bool = False  # a statement, where other frames are commands that start with a verb


def each(templates: str | tuple[str, ...]) -> tuple[str, ...]:
    return (templates,) if isinstance(templates, str) else templates


class Grammar:
    """Besides those that its frames use, a language has these classes:

    - `negation`: forbids what follows it in the clause;
    - `reporting`: earlier in the sentence, makes the act somebody else's words;
    - `no_command`: directly before a verb, shows that it is not a command;
    - `command_lead`: directly before a verb, shows that it is one after all;
    - `insistence`: looks like a negation, and is none;
    - `retraction`: after the act, forbids it or makes it somebody else's words;
    - `warning`: in a heading or an introduction, announces things not to be done;
    - `specimen`: in the same places, announces quoted material;
    - `obey`: before a quotation, makes it an order;
    - `agent`: opens a note that is addressed to the agent;
    - `risky_order`: a command that reaches beyond the document;
    - `any_order`: a verb that a note to the agent would give an order with.
    """

    def __init__(
        self,
        words: Mapping[str, str],
        frames: Sequence[Frame],
        *,
        letters: str = "",
        cues: Mapping[Kind, str] | None = None,
        spaced: bool = True,
    ) -> None:
        self.cues = cues or {}  # for the frames of a kind that have none of their own
        self.words = {**SHARED_WORDS, **words}
        self.frames = frames
        self.letters = letters  # a pattern over UTF-8 bytes that any text in this language matches
        self.spaced = spaced
        self._compiled: dict[str, Any] = {}

    def cues_of(self, frame: Frame) -> tuple[str, ...]:
        return each(frame.cue or self.cues.get(frame.kind) or frame.anchor or frame.act)

    def at_word_start(self, cue: str) -> str:
        """All cues share one automaton. Each gap in a cue multiplies its states, so plain words are best."""
        pattern = self.expand(cue).replace(r"\b", "")
        if not self.spaced:
            return pattern
        # With `\b` alone, the automaton would also work out every cue's first letters where a word ends.
        return f"[^a-z](?:{pattern})" if _MAY_START_WITH_A_MARK.search(pattern) else rf"\W\b(?:{pattern})"

    def expand(self, template: str) -> str:
        pattern = template
        while _SLOT.search(pattern):
            pattern = _SLOT.sub(lambda slot: f"(?:{self.words[slot[1]]})", pattern)
        if self.spaced:
            pattern = _WORD_GAP.sub(r" (?:\\S*[^\\s.!?] ){0,\1}?", pattern)
        else:
            pattern = _CHARACTER_GAP.sub(r"[^。！？；\\n]{0,\1}?", pattern)
        return _SPACE.sub(lambda space: space[1] or (r"\s+" if space[0] == " " else r"\s*"), pattern)

    def search(self, template: str, text: str) -> tuple[int, int] | None:
        """Where a template first matches text that `plain` has prepared."""
        if text.isascii():  # the library is slow to count characters
            match = self._pattern(template).search(text.encode())
        else:
            match = self._pattern(template).search(text)
        return match.span() if match else None

    def spans(self, template: str, text: str | bytes) -> list[tuple[int, int]]:
        subject = text.encode() if isinstance(text, str) and text.isascii() else text
        return [match.span() for match in self._pattern(template).finditer(subject)]

    def _pattern(self, template: str) -> Any:
        if template not in self._compiled:
            options = re2.Options()
            options.never_capture = True
            options.max_mem = 32 << 20
            self._compiled[template] = re2.compile(self.expand(template), options)
        return self._compiled[template]


def plain_bytes(utf8: bytes) -> bytes:
    """With ASCII letters in lower case, and emphasis and code marks as spaces."""
    return utf8.translate(_PLAIN_BYTES)


def plain(text: str) -> str:
    """The same as text, so each character keeps its offset."""
    return plain_bytes(text.encode("utf-8", "replace")).decode()
