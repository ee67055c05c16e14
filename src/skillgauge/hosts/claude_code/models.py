"""From a model's name, as people write it, to what the host knows about it."""

import re
from collections.abc import Mapping

from skillgauge.hosts.claude_code import facts
from skillgauge.system.patterns import lazy_pattern

_LARGE = "[1m]"
# Finds the id inside a dated, Bedrock or Vertex name.
_MODEL_ID = lazy_pattern(r"claude-(?:\d-\d-[a-z]++|[a-z]++-\d(?:-\d)?(?!\d))")


def full_name(name: str, variables: Mapping[str, str]) -> str:
    """Expands an alias such as `sonnet[1m]`."""
    base = name.strip().lower().removesuffix(_LARGE)
    family = facts.MODEL_ALIASES.get(base, base)
    if family not in facts.MODEL_FAMILIES:
        return name
    chosen = variables.get(f"ANTHROPIC_DEFAULT_{family.upper()}_MODEL") or facts.MODEL_FAMILIES[family]
    return chosen.removesuffix(_LARGE) + _LARGE if name.lower().endswith(_LARGE) else chosen


def find_model(name: str) -> facts.Model | None:
    found = _MODEL_ID.search(full_name(name, {}).lower())
    return facts.MODELS.get(found[0]) if found else None


def efforts(model: str) -> tuple[str, ...] | None:
    """None for a model that is not known, such as `inherit`."""
    known = find_model(model)
    return known.efforts if known else None


def context_window(name: str, variables: Mapping[str, str]) -> int:
    known = find_model(name)
    stated = positive_integer(variables.get("CLAUDE_CODE_MAX_CONTEXT_TOKENS", ""))
    if stated and not known:
        return stated
    if is_on(variables, "CLAUDE_CODE_DISABLE_1M_CONTEXT"):
        return facts.SMALL_WINDOW
    return (
        facts.LARGE_WINDOW if name.lower().endswith(_LARGE) else (known or facts.CURRENT_MODEL).context_window
    )


def is_on(variables: Mapping[str, str], name: str) -> bool:
    return variables.get(name, "").strip().lower() in facts.TRUE_WORDS


def positive_integer(text: str) -> int | None:
    return (int(text) or None) if re.fullmatch(r"\s*[0-9]{1,15}\s*", text) else None
