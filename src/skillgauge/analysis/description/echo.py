"""Finds wording that one text has copied from another, in any script."""

from collections.abc import Iterator

from skillgauge.analysis.description.terms import Term, terms_of


def plain_form(text: str) -> str:
    """The same for texts that differ only in case, spacing or punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def echoed(text: str, source: str, words: int, *, unless_in: str = "") -> str | None:
    """The first passage of that many words in `text` that `source` has too, and `unless_in` has not."""
    copied = {_key(run) for run in _runs(source, words)} - {_key(run) for run in _runs(unless_in, words)}
    return next((text[run[0].start : run[-1].end] for run in _runs(text, words) if _key(run) in copied), None)


def _runs(text: str, words: int) -> Iterator[list[Term]]:
    terms = terms_of(text)
    for first in range(len(terms)):
        counted = 0.0
        for last in range(first, min(first + 2 * words, len(terms))):
            # Without spaces the terms are overlapping pairs of characters, and two such make a word.
            counted += 0.5 if last > first and terms[last].start < terms[last - 1].end else 1
            if counted >= words:
                yield terms[first : last + 1]
                break


def _key(run: list[Term]) -> tuple[str, ...]:
    return tuple(term.stem for term in run)
