"""Builds paths and fills templates."""

import re

from skillgauge.analysis.code.values import ITEM, UNKNOWN, Value, blur, choose, combine
from skillgauge.system.patterns import lazy_pattern

_FIELD = lazy_pattern(r"\{(\w{0,40})(?:[:!][^{}]{0,20})?\}|%(?:\((\w{1,40})\))?[-\d.]{0,6}[sdrf]")


def join_paths(parts: list[Value]) -> Value:
    return tuple(path.replace(ITEM, "/") for path in combine(parts, "/"))


def fill(templates: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    """As `%` and `str.format` do, with each argument's first choice; what is left over keeps its marks."""
    return choose(_filled(template, arguments, keywords) for template in templates)


def _filled(template: str, arguments: list[Value], keywords: dict[str, Value]) -> str:
    rest = iter(arguments)

    def value_for(field: re.Match[str]) -> str:
        name = field[1] or field[2] or ""
        numbered = arguments[int(name) :] if name.isdecimal() else []
        return (keywords.get(name) or next(iter(numbered), None) or next(rest, (UNKNOWN,)))[0]

    text = _FIELD.sub(value_for, template)
    marks = blur(*(choice for value in (*arguments, *keywords.values()) for choice in value))
    return text + "".join(mark for mark in marks if mark not in text and mark != UNKNOWN)
