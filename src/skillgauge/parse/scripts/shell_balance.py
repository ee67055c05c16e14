"""Finds the shell breakage that is certain: a quote, block or `case` label that is incomplete."""

import re

from skillgauge.system.patterns import lazy_pattern

_TOKEN = lazy_pattern(
    rb"""(?<==)\([^()'"#]*+\)|"""
    rb"""\\.|(?<![^\s;&|(])\#[^\n]*|\$'(?>[^'\\]|\\.)*+'|'[^']*+'?|`[^`]*+`|\$\{[^{}"'`]*+\}|\$\(\([^()]*+\)\)|<<<"""
    rb"""|<<-?[ \t]*['"\\]?(?P<heredoc>[A-Za-z_][\w-]*)['"]?|\$\(|;;&?|;&|[\n;&|()"]|[^\s;&|()"'`\\$<]+|\S""",
    re.DOTALL,
)
_IN_QUOTES = lazy_pattern(rb"""\\.|`[^`]*+`|\$\{[^{}`]*+\}|\$\(|\"""", re.DOTALL)
_CLOSERS = {b"if": b"fi", b"case": b"esac", b"do": b"done", b"{": b"}", b"$(": b")", b'"': b'"'}
_SEPARATORS = frozenset((b"\n", b";", b";;", b";;&", b";&", b"&", b"|", b"(", b")", b"$("))
_LEADING_WORDS = frozenset(b"{ } if then else elif do while until ! time fi done".split())
_PATTERN = lazy_pattern(rb"[\w|*-]{0,80}\)")  # the rest of a label in a `case`

_LABEL = lazy_pattern(rb"""(?>\\.|"[^"]*+"|'[^']*+'|\([^()\n]*+\)(?=\S)|[^\n;)]){0,1000}+\)""", re.DOTALL)
_NO_TARGET = lazy_pattern(rb"&?[ \t]*+\n")
_NO_BODY = lazy_pattern(rb"(?>\s|#[^\n]*+)*+(?:fi|else|elif|done)(?![^\s;])")


def unbalanced_shell(source: bytes) -> tuple[str, int] | None:
    """The problem and its offset."""
    scanner = _Scanner(source)
    problem = scanner.scan()
    if problem or not scanner.open:
        return problem
    word, offset = scanner.open[-1]
    return f"`{word.decode()}` has no closing `{_CLOSERS[word].decode()}`", offset


class _Scanner:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.is_zsh = b"zsh" in source[:80]
        self.offset = 0
        self.open: list[tuple[bytes, int]] = []
        self.heredocs: list[bytes] = []
        self.brackets: list[int] = []  # for each open `(`, how many blocks were open before it
        self.recent = [b"\n", b"\n"]
        self.starts_command = True
        self.thens: set[int] = set()
        self.cases: dict[int, str] = {}  # for each `case`, whether its subject, a label or a body comes next
        self.label_end = 0

    def scan(self) -> tuple[str, int] | None:
        while token := (_IN_QUOTES if self.innermost == b'"' else _TOKEN).search(self.source, self.offset):
            self.offset, word = token.end(), token[0]
            if token.lastgroup:
                self.heredocs.append(token["heredoc"])
            elif word == b"\n":
                self.skip_heredocs()
            elif word[:1] == b"'" and (len(word) == 1 or word[-1:] != b"'"):
                return "`'` has no closing `'`", token.start()
            elif problem := self.slip(word, token.start()) or self.track(word, token.start()):
                return problem
            self.starts_command = (
                word in _SEPARATORS
                or word == b"do" == self.innermost
                or (self.starts_command and word in _LEADING_WORDS)
            )
            self.recent = [self.recent[1], word]
        return None

    @property
    def innermost(self) -> bytes:
        return self.open[-1][0] if self.open else b""

    def skip_heredocs(self) -> None:
        for name in self.heredocs:
            end = re.compile(rb"^\t*" + re.escape(name) + rb"$", re.MULTILINE).search(
                self.source, self.offset
            )
            self.offset = end.end() if end else len(self.source)
        self.heredocs.clear()

    def slip(self, word: bytes, offset: int) -> tuple[str, int] | None:
        if self.brackets[-1:] == [len(self.open)] or self.innermost == b'"' or word[:1] == b"#":
            return None
        if word.endswith(b">") and word[:1] != b"\\" and _NO_TARGET.match(self.source, self.offset):
            return "a redirect has no target", offset
        if self.innermost == b"case":
            return self.slip_in_case(word, offset)
        if word == b";;" or (word == b")" and not self.open and not self.brackets):
            return f"`{word.decode()}` closes nothing", offset
        return None

    def slip_in_case(self, word: bytes, offset: int) -> tuple[str, int] | None:
        start = self.open[-1][1]
        stage = self.cases.get(start, "subject")
        if stage == "subject":
            self.cases[start] = "label" if word == b"in" else stage
            return ("`case` has no `in`", start) if word in (b";;", b"esac") else None
        if stage == "label" and word != b"esac":
            self.cases[start] = "body"
            self.label_end = offset + len(label[0]) if (label := _LABEL.match(self.source, offset)) else 0
            return None if label else ("a `case` label has no closing `)`", offset)
        if word in (b";;", b";;&", b";&"):
            self.cases[start] = "label"
        elif word == b")" and offset >= self.label_end:
            return "the `case` branch before this one has no `;;`", offset
        return None

    def track(self, word: bytes, offset: int) -> tuple[str, int] | None:
        if word == b"(":
            self.brackets.append(len(self.open))
        elif word == b")" and self.brackets[-1:] == [len(self.open)]:
            self.brackets.pop()
        elif word == b'"' == self.innermost or (word == b")" and self.innermost == b"$("):
            self.open.pop()
        elif word in (b'"', b"$("):
            self.open.append((word, offset))
        elif self.is_keyword_position():
            return self.track_keyword(word, offset)
        return None

    def is_keyword_position(self) -> bool:
        if self.source.endswith(b")}", 0, self.offset):
            return False  # the end of `${a:-$(b)}`
        following = self.source[self.offset : self.offset + 1]
        if self.innermost == b"case" and _PATTERN.match(self.source, self.offset):
            return self.source.endswith(b"esac", 0, self.offset)
        return following in b" \t\n;&|<>)" and (
            self.starts_command or self.recent[0] in (b"function", b"for")
        )

    def track_keyword(self, word: bytes, offset: int) -> tuple[str, int] | None:
        if word in (b"then", b"else", b"do") and not self.is_zsh and _NO_BODY.match(self.source, self.offset):
            return f"`{word.decode()}` has no command after it", offset
        if word in _CLOSERS:
            self.open.append((word, offset))
        elif word in (b"then", b"else", b"elif"):
            if self.innermost != b"if":
                return f"`{word.decode()}` has no `if`", offset
            self.thens.add(self.open[-1][1])
        elif word == _CLOSERS.get(self.innermost):
            opening, start = self.open.pop()
            if opening == b"if" and start not in self.thens:
                return "`if` has no `then`", start
        elif word in (b"fi", b"done", b"esac", b"}"):
            if any(_CLOSERS[opening] == word for opening, _ in self.open):
                opening, start = self.open[-1]
                return f"`{opening.decode()}` has no closing `{_CLOSERS[opening].decode()}`", start
            return f"`{word.decode()}` closes nothing", offset
        return None
