"""Finding the JSON object in what a model or a person wrote."""

import json
import re
from typing import Any

_OBJECT_START = re.compile(r'\{\s*["}]')
_MOST_STARTS = 50
_DECODER = json.JSONDecoder(strict=False)  # a quotation often holds a raw line break


class InvalidAnswerError(Exception):
    """The message tells the answerer what to correct."""


def json_in(text: str) -> dict[str, Any]:
    """The last whole object, which may be fenced, or follow a model's reasoning."""
    if not text.strip():
        raise InvalidAnswerError("it is empty")
    found: dict[str, Any] | None = None
    position = text.find("</think>") + 1 if text.lstrip().startswith("<think>") else 0
    for _ in range(_MOST_STARTS):
        if not (start := _OBJECT_START.search(text, position)):
            break
        try:
            found, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            # Going on would take a part of a broken object for the answer.
            if found is not None:
                break
            raise InvalidAnswerError(f"its JSON is broken at line {error.lineno}: {error.msg}") from error
        except (RecursionError, ValueError) as error:
            raise InvalidAnswerError("its JSON is too deeply nested, or holds too long a number") from error
    if found is None:
        raise InvalidAnswerError("it holds no JSON object with keys in straight double quotes")
    return found
