"""The parts that a language's wordings supply."""

from msgspec import Struct

_NOTHING = "(?!)"


class Language(Struct, frozen=True, kw_only=True):
    """Each is a regular expression."""

    verdicts: tuple[str, ...]  # reject the output
    faults: tuple[str, ...] = ()  # reject it too, but beside praise or an apology only correct it
    softening: str = _NOTHING  # that praise, or that apology
    approval: str = _NOTHING  # after a complaint, withdraws it or shows that it was about something else
    unasserted: str = _NOTHING  # ends at a complaint, and makes it a condition, a wish or another's words
    own_subject: str = _NOTHING  # in a complaint, shows that it is about this output
    other_subject: str = _NOTHING  # before a complaint without one, lends it another subject
    same_work: str = _NOTHING  # a whole message that reacts to the output, or asks for it to be revised


def any_of(words: str) -> str:
    """Alternatives, separated by a comma and a space."""
    return f"(?:{'|'.join(words.split(', '))})"
