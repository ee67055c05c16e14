"""Lookup tables whose keys are written several to a line."""

from typing import TypeVar

Entry = TypeVar("Entry")


def by_word(table: dict[str, Entry]) -> dict[str, Entry]:
    return {word: entry for words, entry in table.items() for word in words.split()}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
