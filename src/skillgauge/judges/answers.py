"""Finding the JSON object in what a model or a person wrote."""

import json
import re
from typing import Any

_ANYWHERE = re.compile(r'\{\s*"')
# After a broken object, one that starts inside a line may be only a part of it.
_AT_LINE_START = re.compile(r'^\{\s*"', re.MULTILINE)
_MOST_OBJECTS = 50
_DECODER = json.JSONDecoder(strict=False)  # a quotation often holds a raw line break


class InvalidAnswerError(Exception):
    """The message tells the answerer what to correct."""


def json_in(text: str) -> dict[str, Any]:
    """The last object, which may be fenced or follow reasoning. If it is broken, no earlier one counts."""
    found: dict[str, Any] | None = None
    problem = "it holds no JSON object with keys in straight double quotes" if text.strip() else "it is empty"
    pattern, position = _ANYWHERE, text.find("</think>") + 1 if text.lstrip().startswith("<think>") else 0
    for _ in range(_MOST_OBJECTS):
        if not (start := pattern.search(text, position)):
            break
        try:
            found, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            found, problem = None, f"its JSON is broken at line {error.lineno}: {error.msg}"
            pattern, position = _AT_LINE_START, max(error.pos, start.end()) + 1
        except (RecursionError, ValueError) as error:
            raise InvalidAnswerError("its JSON is too deeply nested, or holds too long a number") from error
    if found is None:
        raise InvalidAnswerError(problem)
    return found
