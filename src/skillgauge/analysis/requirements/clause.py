"""One clause as slots: its words by class, wherever they stand, and what is left when a reader is done."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.code.tables import words as word_set
from skillgauge.analysis.requirements.lexicon import PREPOSITIONS, VERBS, Word
from skillgauge.analysis.requirements.literals import Literal, Masked
from skillgauge.analysis.requirements.setting import About, Setting
from skillgauge.model.check import Check, Count, Not, Unchecked, all_of, any_of

# Words of these classes name something. A check that does not account for one may have misread its clause.
_CONTENT = word_set(
    "other literal number thing foreign listed wording around extra json section column key date diagram "
    "act working finishing request changes syntax language command out plain prose part work file code"
)
_GRAMMAR = (
    VERBS | PREPOSITIONS | word_set("must never banned only first most least exactly measure finite stop")
)


class Clause(Struct, frozen=True, kw_only=True):
    masked: Masked
    setting: Setting
    words: tuple[Word, ...] = ()
    is_negated: bool = False
    is_insistent: bool = False  # "always" or "must", where a bare "use" might only offer
    about: About | None = None  # the text that an earlier clause named

    @property
    def is_lenient(self) -> bool:
        """Whether a word that is not understood may be taken to describe the work."""
        return self.setting.is_exacting

    @property
    def is_chinese(self) -> bool:
        return any("\u3400" <= word.text[0] <= "\u9fff" for word in self.words)

    @property
    def literals(self) -> list[Literal]:
        return [literal for word in self.words for literal in word.literals]

    def all(self, *tags: str) -> list[Word]:
        return [word for word in self.words if word.is_a(*tags)]

    def find(self, *tags: str) -> Word | None:
        return next(iter(self.all(*tags)), None)

    def has(self, *tags: str) -> bool:
        return any(word.is_a(*tags) for word in self.words)

    def before(self, word: Word) -> "Clause":
        return replace(self, words=self.words[: self.words.index(word)])

    def after(self, word: Word) -> "Clause":
        return replace(self, words=self.words[self.words.index(word) + 1 :])

    def starts_with(self, *tags: str) -> bool:
        return bool(self.words) and self.words[0].is_a(*tags)

    def ends_with(self, *tags: str) -> bool:
        return bool(self.words) and self.words[-1].is_a(*tags)

    def without(self, taken: Iterable[Word | None]) -> "Clause":
        gone = set(taken)
        return replace(self, words=tuple(word for word in self.words if word not in gone))

    def content(self) -> list[Word]:
        return [word for word in self.words if word.tags & _CONTENT and not word.tags & _GRAMMAR]

    def unchecked(self, words: Sequence[Word] | None = None) -> Unchecked:
        words = words or self.words
        start, end = min(word.start for word in words), max(word.end for word in words)
        return Unchecked(self.masked.restored(self.masked.text[start:end]))

    def applied(self, checks: Sequence[Check]) -> Check:
        """All of the listed things, one of them, or, in a prohibition, none."""
        if self.is_negated:
            return all_of(*map(negated, checks))
        return any_of(*checks) if self.is_choice else all_of(*checks)

    @property
    def is_choice(self) -> bool:
        is_one_of = any(it.text in ("one of", "之一", "either", "其一") for it in self.words)
        return (
            is_one_of
            or self.has("or")
            or any(it in word.text for word in self.all("literal") for it in ("or", "或", "/"))
        )

    @property
    def is_sequence(self) -> bool:
        joints = ("then", "followed", "→", "->")
        is_ranked = self.has("ordered") or (self.has("first") and self.has("second"))
        return is_ranked or any(it in word.text for word in self.all("literal") for it in joints)

    def qualified(self, check: Check, words: Sequence[Word]) -> Check:
        """Words that narrow a ban may excuse a breach; words added to an order may be a further demand."""
        return (any_of if self.is_negated else all_of)(check, self.unchecked(words)) if words else check


def negated(check: Check) -> Check:
    if isinstance(check, Count) and check.least == 1 and check.most is None and not check.each:
        return replace(check, least=0, most=0)
    if isinstance(check, Unchecked):
        return check
    return check.inner if isinstance(check, Not) else Not(check)


def is_ban(check: Check) -> bool:
    parts = getattr(check, "parts", None)
    if parts:
        return all(is_ban(part) for part in parts if not isinstance(part, Unchecked))
    return isinstance(check, Not) or (isinstance(check, Count) and check.most == 0)
