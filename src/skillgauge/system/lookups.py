"""Answers about the file system that one run reuses: thousands of skills share their parent folders."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
Subject = TypeVar("Subject")

_answers: ContextVar[dict[Hashable, Any] | None] = ContextVar("answers", default=None)


@contextmanager
def remembering() -> Iterator[None]:
    """Outside this block nothing is remembered, so a later run sees the disk as it is then."""
    token = _answers.set({})
    try:
        yield
    finally:
        _answers.reset(token)


def remembered(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    @wraps(function)
    def lookup(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Answer:
        answers = _answers.get()
        if answers is None:
            return function(*arguments, **keywords)
        key = (function, arguments, *keywords.items())
        if key not in answers:
            answers[key] = function(*arguments, **keywords)
        answer: Answer = answers[key]
        return answer

    return lookup


def remembered_for_object(function: Callable[[Subject], Answer]) -> Callable[[Subject], Answer]:
    """As `remembered`, by the identity of one argument that is frozen but cannot be hashed."""

    @wraps(function)
    def lookup(subject: Subject) -> Answer:
        answers = _answers.get()
        if answers is None:
            return function(subject)
        key = (function, id(subject))
        if key not in answers:
            answers[key] = (function(subject), subject)  # kept alive, so that its id is not used again
        answer: Answer = answers[key][0]
        return answer

    return lookup


def real_path(path: os.PathLike[str] | str) -> str:
    """`os.path.realpath` of an absolute path with no `..` in it."""
    return _real_path(os.fspath(path))


@remembered
def _real_path(path: str) -> str:
    folder, name = os.path.split(path)
    # Only the system resolves Windows' junctions and short names.
    if not name or os.name == "nt" or len(path) > 400 or os.path.islink(path):
        return os.path.realpath(path)
    return os.path.join(_real_path(folder), name)
