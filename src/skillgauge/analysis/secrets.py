"""Finds credentials in text, and masks them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, Literal, get_args

from msgspec import Struct

from skillgauge.analysis.allowance import Allowance
from skillgauge.analysis.pattern_sets import PatternSet
from skillgauge.analysis.secret_formats import SAMPLE_BEGINNINGS, TOKEN_FORMATS
from skillgauge.system.patterns import lazy_pattern

# certain: the format says so. likely: a name says so, and the value looks generated. possible: only the name.
Confidence = Literal["certain", "likely", "possible"]

_CONFIDENCES = get_args(Confidence)
_SHORTEST = 11  # `a_pass=1234`
_PRIVATE_KEY = "a private key"
_URL_PASSWORD = "a password in a URL"
_CREDENTIAL = (
    r"(?i:secret|token|passw(?:or)?d|passphrase|[_.-]pass|[_.-]pwd|credential"
    r"|(?:api|access|secret|private|auth|app|signing|encryption|master|license|service|role|client)[_ -]?key"
    r"|key[_-](?:base|data))"
)
_NAMED_FORMATS = (
    (_URL_PASSWORD, r"://[^\s:/@\"'`<>]*:([^\s/@\"'`<>]{4,})@[\w\[]"),
    ("a signed web token", r"\beyJ[\w-]{10,}\.eyJ([\w-]{10,}\.[\w-]{20,})"),
    ("an authorization header", r"(?i:authorization)[\"' :=,]+(?i:bearer|basic|token) ([\w+/.=-]{20,})"),
    (
        "a credential",
        rf"{_CREDENTIAL}[\"'*`]* *(?::=|=>|[:=]) *[\"'`]?([\w+/.=!@#%^*~-]*\d[\w+/.=!@#%^*~-]*)",
    ),
    (
        "a credential",
        r"(?m)(?:SECRET|TOKEN|PASSWORD|PASSWD|_PASS|(?:API|ACCESS|SECRET|PRIVATE)_?KEY)=[\"']?"
        r"([^\s\"'$`(]{4,})(?:[\"']|$| #)",
    ),
    ("a password", r"(?m)^ *\w*password(?::| =) [\"']?([\w!@#%^*~-]{8,})[\"']?$"),
    ("a credential", r"\"\w*(?:secret|password|_token)\": *\"([^\s\"]{6,})\""),
    ("a password", r"\blogin \S+\s+password (\S{4,})"),
)
_TOKEN_START = r"(?:\b|\\n|_)"
_FORMATS = (
    *((kind, _TOKEN_START + pattern) for kind, pattern in TOKEN_FORMATS),
    (_PRIVATE_KEY, r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----|PuTTY-User-Key-File-\d"),
    *_NAMED_FORMATS,
)
_PLACEHOLDER = lazy_pattern(
    r"example|sample|your|dummy|placeholder|redacted|change.?(?:me|this|it)|replace|insert|xxxx|\*\*\*"
    r"|\.\.\.|"
    r"[_-]here|^\$|[{}<>\[\]]|%s|%\(|^(?:pass(?:word|wd)?|secret|token|postgres|root|admin|true|false|null"
    r"|none|todo)$",
    re.IGNORECASE,
)
_MADE_UP = lazy_pattern(
    r"fake|not.?(?:a.?)?real|mock|demo|test|secret|passw|token|deadbeef|foobar|abc123|qwerty", re.IGNORECASE
)
_PUBLIC_NAME = lazy_pattern(
    r"(?:public|publishable|plain|encrypted|hashed|page|next|csrf|[?&]credential)\w{0,30}\W{1,5}$",
    re.IGNORECASE,
)
_LOCAL_HOST = lazy_pattern(r"@(?:localhost|127\.0\.0\.1|(?:[\w-]{1,63}\.){0,3}example\.(?:com|org|net))\b")
_WORD = lazy_pattern(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_SPELLED_WORD = lazy_pattern(r"(?<![^\W_])[a-z]{3,12}(?![^\W_])")
_SOUNDED = lazy_pattern(r"(?:[^aeiouy]{0,3}[aeiouy]{1,2})+[^aeiouy]{0,3}")
_KEY_LINE = lazy_pattern(r"[A-Za-z0-9+/=]{40,}")
_KEY_PIECE = lazy_pattern(r"(\\[nr])|[A-Za-z0-9+/=]+")
_BARE_KEY_LINE = lazy_pattern(r"^[\s\"'>#]{0,40}([A-Za-z0-9+/]{60,76}={0,2})(?:\\n)?[\"', +\\]{0,4}$", re.M)
_LONGEST_KEY = 16_000
_KEY_PREAMBLE = 400


class Secret(Struct, frozen=True):
    kind: str  # with its article: "a GitHub token"
    start: int  # of the secret part, after any prefix that names the provider
    end: int
    confidence: Confidence

    @property
    def doubt(self) -> int:
        return _CONFIDENCES.index(self.confidence)


def find_secrets(text: str, allowance: Allowance | None = None, utf8: bytes | None = None) -> list[Secret]:
    """In order, and without overlaps. `utf8` saves encoding the text."""
    formats = _formats().matching(b"\n" + (utf8 or text.encode("ascii", "replace")))  # see `_gate`
    if not formats:
        return []
    data = text.encode("ascii", "replace")  # one byte a character, so offsets carry over
    matches = ((index, match) for index in formats for match in _formats().matches(index, data))
    candidates = (
        secret
        for index, match in (allowance.ration(matches) if allowance else matches)
        for secret in _secrets_at(index, match, text)
    )
    found: list[Secret] = []
    for secret in sorted(candidates, key=lambda secret: (secret.start, secret.doubt)):
        if found and secret.start < found[-1].end:
            earlier = found.pop()
            named = secret if secret.doubt < earlier.doubt else earlier
            secret = Secret(named.kind, named.start, max(earlier.end, secret.end), named.confidence)
        found.append(secret)
    return found


def redact(text: str) -> str:
    """`text` with every secret masked. Its length and its line breaks stay as they are."""
    if len(text) < _SHORTEST:
        return text
    spans = [(secret.start, secret.end) for secret in find_secrets(text)]
    if len(text) >= 60:  # a line of a key may be quoted without its header
        spans += [line.span(1) for line in _BARE_KEY_LINE.finditer(text) if _is_base64_noise(line[1])]
    if not spans:
        return text
    characters = list(text)
    for start, end in spans:
        characters[start:end] = (old if old.isspace() else "*" for old in text[start:end])
    return "".join(characters)


def _looks_random(value: str) -> bool:
    """Whether a value was generated, rather than typed to stand for one."""
    sample = value[:200]
    if _is_placeholder(sample) or _MADE_UP.search(sample[:48]) or len(set(sample)) < min(len(sample) / 2, 9):
        return False
    steps = [ord(second) - ord(first) for first, second in pairwise(sample.lower())]
    alternating = [ord(second) - ord(first) for first, second in zip(sample, sample[2:], strict=False)]
    if steps.count(1) + steps.count(0) > len(steps) * 0.45 or alternating.count(1) > len(steps) * 0.6:
        return False
    if sample.isupper() and sample.isalnum():  # random capitals often read as a word
        return True
    words = (word for word in _WORD.findall(sample) if len(word) < 14 and _SOUNDED.fullmatch(word.lower()))
    return sum(map(len, words)) < len(sample) * 0.65


def _is_placeholder(value: str) -> bool:
    # In a long random value a short word turns up by chance, so only its ends are read.
    ends = value if len(value) <= 48 else f"{value[:24]} {value[-24:]}"
    return bool(_PLACEHOLDER.search(ends)) or value.startswith(SAMPLE_BEGINNINGS)


@cache
def _formats() -> PatternSet:
    patterns = [pattern for _, pattern in _FORMATS]
    return PatternSet(patterns, ascii_only=True, gates=list(map(_gate, patterns)))


def _gate(pattern: str) -> str:
    """Matches wherever `pattern` does, in a text that has a line break put before it."""
    # RE2 tests a class that opens many patterns only once, and a group once for each of them.
    pattern = pattern.replace(_TOKEN_START, "[^A-Za-mo-z0-9]")
    # Counting far takes many states, and most text is ruled out long before.
    return re.sub(r"\{(?:\d\d,?|8,10)\}", "{3,}", pattern)


def _secrets_at(index: int, match: Any, text: str) -> Iterator[Secret]:
    kind = _FORMATS[index][0]
    if kind == _PRIVATE_KEY:
        yield from _key_body(text, match.end())
        return
    start, end = match.span(1)
    value = text[start:end]
    if index < len(TOKEN_FORMATS):
        if _looks_random(value):
            yield Secret(kind, start, end, "certain")
    elif len(value) >= 4 and not _is_placeholder(value) and text[end : end + 1] not in ("(", "["):
        if kind == _URL_PASSWORD and _is_generated(value, 10) and not _LOCAL_HOST.match(text, end):
            yield Secret(kind, start, end, "certain")
        elif not value.replace(".", "").isdigit() and not _PUBLIC_NAME.search(
            text, max(start - 40, 0), start
        ):
            yield Secret(kind, start, end, "likely" if _is_generated(value, 16) else "possible")


def _is_generated(value: str, shortest: int) -> bool:
    """Stricter than `_looks_random`, since no prefix vouches for the value."""
    sample = value[:200]
    changes = sum(first.isdigit() != second.isdigit() for first, second in pairwise(sample))
    is_mixed = changes >= 3 or sum(a.islower() and b.isupper() for a, b in pairwise(sample)) > len(sample) / 6
    is_phrase = len(_SPELLED_WORD.findall(sample)) >= 3 or max(map(len, re.split("[_-]", sample))) < 10
    is_sample = any(known in sample for known in SAMPLE_BEGINNINGS)
    return len(value) >= shortest and is_mixed and not (is_sample or is_phrase) and _looks_random(value)


def _is_base64_noise(value: str) -> bool:
    return value.lower() != value != value.upper() and len(set(value)) >= 20


def _key_body(text: str, header_end: int) -> Iterator[Secret]:
    """The body after a key's header, whether it is in lines, in string literals or in one JSON string."""
    preamble = text[header_end : header_end + _KEY_PREAMBLE].partition("-----END")[0]
    first = _KEY_LINE.search(preamble)
    if not first:
        return
    start = header_end + first.start() + (preamble[first.start() - 1] == "\\")
    body = text[start : start + _LONGEST_KEY].partition("-----")[0]
    pieces = [piece for piece in _KEY_PIECE.finditer(body) if not piece[1]]
    lines = [piece for piece in pieces if len(piece[0]) >= 40]
    abridged = sum(len(line[0]) for line in lines) < 200 and ("..." in body[:300] or "…" in body[:300])
    if not abridged and any(_is_base64_noise(line[0]) and not _is_placeholder(line[0]) for line in lines):
        last = pieces[min(pieces.index(lines[-1]) + 1, len(pieces) - 1)]
        yield Secret(_PRIVATE_KEY, start, start + last.end(), "certain")
