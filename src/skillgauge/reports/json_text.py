"""Any result as JSON."""

import json

import msgspec

_MOST_INDENTED = 2_000_000  # bytes; no one reads more by eye, and indenting doubles it


def to_json(result: object) -> bytes:
    """UTF-8. As a string, a large report with one emoji in it would take four times the memory."""
    try:
        # As a line, since adding the line break afterwards would copy all of it.
        encoded = msgspec.json.Encoder().encode_lines([result])
    except UnicodeEncodeError:
        # An undecodable file name can only be written as an escape.
        return json.dumps(msgspec.to_builtins(result)).encode() + b"\n"
    return encoded if len(encoded) > _MOST_INDENTED else msgspec.json.format(encoded, indent=2) + b"\n"
