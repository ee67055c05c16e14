"""Any result as JSON."""

import json

import msgspec

_MOST_INDENTED = 2_000_000  # bytes; no one reads more by eye, and indenting doubles it


def to_json(result: object) -> str:
    try:
        encoded = msgspec.json.encode(result)
    except UnicodeEncodeError:
        # An undecodable file name, or half an emoji left by a host's cut, can only be written as an escape.
        return json.dumps(msgspec.to_builtins(result)) + "\n"
    return (
        encoded if len(encoded) > _MOST_INDENTED else msgspec.json.format(encoded, indent=2)
    ).decode() + "\n"
