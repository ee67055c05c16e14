"""Checks on the JSON in a text, and on named values."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NoReturn

from skillgauge.analysis.checks.page import Page
from skillgauge.analysis.checks.truth import Truth, quote
from skillgauge.model.check import Field, Json

_OPENING = re.compile(r'(?m)\{\s{0,80}["}]|^[ \t]{0,8}\[(?! \])|\[\s{0,80}\{')
_FENCED = re.compile(r"```\w{0,10}\n(.*)\n```", re.DOTALL)
_MOST_ATTEMPTS = 200
_SHAPES = {"object": dict, "array": list, "value": object}


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


_DECODER = json.JSONDecoder(parse_constant=_refuse)


def has_json(check: Json, page: Page) -> Truth:
    text = page.text.strip()
    values = [(value, source) for value, source in _values(text) if isinstance(value, _SHAPES[check.shape])]
    if not values:
        return Truth(False, f"holds no valid JSON {check.shape}")
    if check.alone and values[0][1] != text:
        fenced = _FENCED.fullmatch(text)
        if fenced and fenced[1].strip() == values[0][1]:
            return Truth(None, "is JSON inside a code fence, which the rule may or may not allow")
        return Truth(False, f"has text beside the JSON: {quote(text.replace(values[0][1], '…'))}")
    problems = [_problem(check, value) for value, _ in values]
    if all(problems):
        return Truth(False, problems[-1])
    if buried := _buried(check, values[problems.index("")][0]):
        return Truth(None, f"has {', '.join(map(quote, buried))} only inside another value")
    return Truth(True, f"holds the JSON {quote(values[problems.index('')][1])}", is_final=not check.alone)


def array_length(page: Page) -> int | None:
    """Of a text that is a JSON array, fenced or not."""
    text = page.text.strip()
    text = fenced[1].strip() if (fenced := _FENCED.fullmatch(text)) else text
    return next((len(it) for it, source in _values(text) if source == text and isinstance(it, list)), None)


def _values(text: str) -> Iterator[tuple[Any, str]]:
    end = 0
    for opening in islice(_OPENING.finditer(text), _MOST_ATTEMPTS):
        start = opening.end() - len(opening[0].lstrip())
        if start < end:
            continue
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            end = error.pos  # a valid part of broken JSON is not valid JSON
        except (ValueError, RecursionError):
            continue
        else:
            yield value, text[start:end]


def _records(value: Any) -> Iterator[dict[str, Any]]:
    pending = [value]
    while pending:
        item = pending.pop()
        if isinstance(item, dict):
            yield item
        pending += item.values() if isinstance(item, dict) else item if isinstance(item, list) else ()


def _buried(check: Json, value: Any) -> list[str]:
    """The keys that are nested, where others of the same list are at the top."""
    buried = [key for key in check.keys if isinstance(value, dict) and key not in value and "." not in key]
    return buried if len(buried) < len(check.keys) else []


def _problem(check: Json, value: Any) -> str:
    nested = {key for record in _records(value) for key in record} if isinstance(value, dict) else set()
    for record in value if isinstance(value, list) else [value]:
        own = set(record) if isinstance(record, dict) else set()
        present = own if check.only else own | nested
        if missing := [key for key in check.keys if key.rpartition(".")[2] not in present]:
            return f"has JSON without {', '.join(map(quote, missing))}"
        if check.only and (others := sorted(own - set(check.keys))):
            return f"has JSON that also holds {', '.join(map(quote, others[:8]))}"
    return ""


def has_field(check: Field, page: Page) -> Truth:
    name = check.name.casefold()
    found = [
        value if isinstance(value, str) else json.dumps(value)
        for document, _ in _values(page.text)
        for record in _records(document)
        for key, value in record.items()
        if key.casefold().replace("_", " ") == name.replace("_", " ")
    ]
    allowed = [value.casefold() for value in check.values]
    wrong = [value for value in found if value.casefold() not in allowed]
    if not found:
        label = (
            rf"(?im)(?:^|[|.;,] )[-*#> ]{{0,8}}{re.escape(name)}[* ]{{0,3}}[:：][*`\"' ]{{0,6}}(.{{1,80}})"
        )
        found = re.findall(label, page.text)
        start = re.compile(rf"(?i)\W{{0,4}}(?:{'|'.join(map(re.escape, allowed))})(?![A-Za-z0-9])")
        wrong = [value for value in found if not start.match(value)]
    if not found:
        return Truth(None, f"gives no value for {quote(check.name)}")
    return Truth(not wrong, f"gives {check.name} as {quote((wrong or found)[0])}", is_final=True)
