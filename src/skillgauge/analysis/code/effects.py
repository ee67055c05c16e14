"""What a piece of code does, step by step. Judging it is left to the rules."""

from typing import Literal, TypeAlias

from msgspec import Struct

from skillgauge.analysis.code.values import Mark

EffectKind: TypeAlias = Literal[
    "variable",  # subject: its name; detail: "required", "optional" or "defaulted"
    "read",  # subject: a sensitive file
    "run",  # subject: a program; detail: its arguments
    "contact",  # subject: a host
    "send",  # subject: the hosts, one a line; detail: "login" if the marks only identify the caller,
    # and "client" if they are the keys of an SDK client that is pointed at that host
    "write",  # subject: a path; detail: what is written
    "delete",  # subject: a path; detail: "tree" if all below it goes too
    "import",  # subject: a module; detail: its language, if the code cannot do without it
    "install",  # subject: a package
    "execute",  # code that is known only by its marks; subject: what runs it
    "interpolate",  # a shell command built from input
    "schedule",  # subject: the scheduler; detail: what it is given
    "remote-shell",
]


class Effect(Struct, frozen=True):
    kind: EffectKind
    subject: str
    detail: str
    marks: frozenset[Mark]
    start: int  # in the unit's UTF-8 bytes
    end: int

    def marked(self, kind: str) -> list[str]:
        """The details of its marks of one kind."""
        return sorted(mark.detail for mark in self.marks if mark.kind == kind)
