"""Lets later layers compute something once for a skill or a file."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar


class _Subject(Protocol):
    derived: dict[object, Any]


Subject = TypeVar("Subject", bound=_Subject)
Result = TypeVar("Result")


def once(function: Callable[[Subject], Result]) -> Callable[[Subject], Result]:
    """Keep the result on the Skill or SkillFile that it was computed from, and no longer than that lives."""

    @wraps(function)
    def cached(subject: Subject) -> Result:
        if function not in subject.derived:
            subject.derived[function] = function(subject)
        result: Result = subject.derived[function]
        return result

    return cached
