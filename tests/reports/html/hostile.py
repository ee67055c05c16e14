"""Puts markup into every free text of a result. It follows the types, so a new field is covered at once."""

from msgspec import Struct, inspect

BIDI = "\u202e\u2066\u200f"
MARKUP = (
    "\"'></title></script></style></noscript></pre><!--<img src=x onerror=alert(1)>"
    "<a href=javascript:alert(1)>`<script>alert(1)</script>`{{7*7}}&lt;"
)
PAYLOAD = MARKUP + BIDI
_OUR_IDS = ("host", "rule")  # looked up in skillgauge's own tables
_FIXED = {"rule": "no-cases", "before": None}  # what cannot be invented freely


def poisoned(result, *, fill):
    """With `fill`, whatever is absent or empty is supplied too, so that the optional parts are rendered."""
    return _poison(result, inspect.type_info(type(result)), fill)


def _poison(value, kind, fill):
    if fill and value in (None, ()) and not isinstance(invented := _invent(kind), int):
        return invented
    match kind:
        case inspect.StrType():
            return PAYLOAD + value
        case inspect.UnionType() if value is not None:
            actual = inspect.type_info(type(value)) if isinstance(value, Struct) else kind.types[0]
            return _poison(value, actual, fill)
        case inspect.VarTupleType():
            return tuple(_poison(item, kind.item_type, fill) for item in value)
        case inspect.DictType():
            return {key: _poison(item, kind.value_type, fill) for key, item in value.items()}
        case inspect.StructType():
            fields = {field.name: (getattr(value, field.name), field.type) for field in kind.fields}
            return kind.cls(
                **{
                    name: pair[0] if name in _OUR_IDS else _poison(*pair, fill)
                    for name, pair in fields.items()
                }
            )
    return value


def _invent(kind):
    match kind:
        case inspect.StrType():
            return PAYLOAD
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.UnionType():
            return _invent(kind.types[0])
        case inspect.VarTupleType():
            return (_invent(kind.item_type),)
        case inspect.TupleType():
            return tuple(map(_invent, kind.item_types))
        case inspect.DictType():
            return {_invent(kind.key_type): _invent(kind.value_type)}
        case inspect.StructType():
            fields = {field.name: _invent(field.type) for field in kind.fields}
            return kind.cls(**fields | {name: _FIXED[name] for name in fields.keys() & _FIXED})
    return 1
