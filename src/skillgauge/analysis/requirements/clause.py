"""What the grammar of each language hands to the readers of verbs and objects."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.requirements.literals import Masked, is_choice
from skillgauge.analysis.requirements.subjects import About, Setting, implied, subject
from skillgauge.model.check import Check, Count, Not, Scope, Unchecked, all_of, any_of


class Clause(Struct, frozen=True):
    masked: Masked
    setting: Setting
    is_negated: bool = False
    is_insistent: bool = False  # "always" or "must", where a bare "use" might only offer
    about: About | None = None

    @property
    def scope(self) -> Scope:
        return (self.about or implied(self.setting)).scope

    def concerning(self, phrase: str | None) -> "Clause | None":
        """This clause with `phrase` as its subject, or None if that is not understood."""
        if not phrase:
            return self
        about = subject(phrase, self.masked, self.setting)
        return replace(self, about=about) if about else None

    def unchecked(self, part: str) -> Unchecked:
        return Unchecked(self.masked.restored(part))

    def applied(self, checks: Sequence[Check], listed: str = "") -> Check:
        """All of the listed things, one of them, or, in a prohibition, none."""
        if self.is_negated:
            return all_of(*map(negated, checks))
        return any_of(*checks) if is_choice(listed) else all_of(*checks)

    def qualified(self, check: Check, qualifier: str) -> Check:
        """Words that narrow a ban may excuse a breach; words added to an order may be a further demand."""
        if not qualifier.strip():
            return check
        return (any_of if self.is_negated else all_of)(check, self.unchecked(qualifier))


Reader: TypeAlias = Callable[[re.Match[str], Clause], Check | None]


class Grammar:
    """Patterns for whole phrases, each with the function that reads its match. The first check wins."""

    def __init__(self) -> None:
        self._rules: list[tuple[re.Pattern[str], Reader]] = []

    def rule(self, *patterns: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self._rules += [(re.compile(pattern, re.IGNORECASE), reader) for pattern in patterns]
            return reader

        return register

    def read(self, phrase: str, clause: Clause | None) -> Check | None:
        for pattern, reader in self._rules if clause else ():
            if clause and (match := pattern.fullmatch(phrase.strip())) and (check := reader(match, clause)):
                return check
        return None


def negated(check: Check) -> Check:
    if isinstance(check, Count) and check.least == 1 and check.most is None and not check.each:
        return replace(check, least=0, most=0)
    if isinstance(check, Unchecked):
        return check
    return check.inner if isinstance(check, Not) else Not(check)
