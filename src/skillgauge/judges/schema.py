"""The JSON Schema of an answer, in the subset that every provider's structured output accepts."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

Schema = dict[str, Any]

_DROPPED = ("title", "default", "discriminator")
_LABEL = {"string", "integer"}  # asked for as a string, and accepted as either
# Providers refuse these, so the model reads them in the description and the decoder enforces them.
_DESCRIBED = (
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "pattern", "minItems", "maxItems"),
)


def strict_schema(answer: type, choices: Mapping[str, Sequence[str]]) -> Schema:
    """Every field is required, no other is allowed, and nothing is a reference."""
    whole = msgspec.json.schema(answer)
    definitions = whole.pop("$defs", {})

    def strict(node: Schema, name: str = "") -> Schema:
        if "$ref" in node:
            # A Struct's docstring is written for programmers.
            target = {**definitions[node["$ref"].rpartition("/")[2]], "description": None}
            node = target | {key: value for key, value in node.items() if key != "$ref"}
        kept = {k: v for k, v in node.items() if k not in (*_DROPPED, *_DESCRIBED) and v is not None}
        if limits := ", ".join(f"{key} {node[key]}" for key in _DESCRIBED if key in node):
            kept["description"] = f"{kept.get('description', '')} ({limits})".strip()
        if "properties" in kept:
            kept["properties"] = {key: strict(value, key) for key, value in kept["properties"].items()}
            kept |= {"required": list(kept["properties"]), "additionalProperties": False}
        if isinstance(kept.get("items"), dict):
            kept["items"] = strict(kept["items"], name)
        if name in choices and {option.get("type") for option in kept.get("anyOf", ())} == _LABEL:
            kept = {key: value for key, value in kept.items() if key != "anyOf"} | {"type": "string"}
        if "anyOf" in kept:
            kept["anyOf"] = [strict(option, name) for option in kept["anyOf"]]
        if kept.get("type") == "string" and name in choices:
            kept["enum"] = list(choices[name])
        if "enum" in kept and all(isinstance(value, str) for value in kept["enum"]):
            kept["type"] = "string"
        return kept

    return strict(whole)


def with_listed_labels(value: object, schema: Schema) -> object:
    """Spells each label as the schema does: people, and servers that enforce nothing, write 75 for "75"."""
    for option in schema.get("anyOf", ()):
        value = with_listed_labels(value, option)
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return {
            key: with_listed_labels(item, fields[key]) if key in fields else item
            for key, item in value.items()
        }
    if isinstance(value, list) and "items" in schema:
        return [with_listed_labels(item, schema["items"]) for item in value]
    labels = schema.get("enum", ())
    if labels and isinstance(value, str | int | float) and value not in labels:
        alike = [label for label in labels if spelling(label) == spelling(value)]
        return alike[0] if len(alike) == 1 else str(value)
    return value


def spelling(label: object) -> list[str]:
    """`Not_met.` is `not met`, and both `75.0` and `75%` are `75`."""
    text = f"{label:g}" if isinstance(label, float) else str(label)
    text = unicodedata.normalize("NFKC", text).casefold().replace("_", " ").replace("&", " and ")
    words = text.strip(" .`%").split()
    return ["not", "applicable"] if words == ["n/a"] else words
