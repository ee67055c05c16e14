"""The one attempt that Codex makes to rescue frontmatter that it could not parse."""

from skillgauge.hosts.codex.shapes import SPACES
from skillgauge.parse.yaml_nodes import YamlError, YamlLimitError, compose
from skillgauge.system.patterns import lazy_pattern

_COMMENT = lazy_pattern(f"(?:^|[{SPACES}])#")
_SEPARATOR = lazy_pattern(f":[{SPACES}]")
_LONGEST = 200_000


def repair(frontmatter: str, max_depth: int) -> str:
    """The text with doubtful plain values put in single quotes. Every line keeps its number."""
    if len(frontmatter) > _LONGEST:
        raise YamlLimitError(f"it is invalid and over {_LONGEST:,} characters long")
    lines = frontmatter.split("\n")
    block_indent: int | None = None
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if block_indent is not None and (indent > block_indent or not line.strip(SPACES)):
            continue
        block_indent = None
        key, _, rest = line.partition(":")
        if not key.strip(SPACES) or not rest or rest[0] not in SPACES:
            continue
        start = len(line) - len(rest.lstrip(SPACES))
        value = _COMMENT.split(line[start:], maxsplit=1)[0].rstrip(SPACES)
        if value.startswith(("|", ">")):
            block_indent = indent
        elif _needs_quotes(value, max_depth):
            escaped = value.replace("'", "''")
            comment = line[start + len(value) :].rstrip(SPACES)
            lines[number] = f"{line[:start]}'{escaped}'{comment}"
    return "\n".join(lines)


def _needs_quotes(value: str, max_depth: int) -> bool:
    if value.startswith(("'", '"')):
        return False
    if _SEPARATOR.search(value) or value.startswith(("@", "`")):
        return True
    if not value.startswith(("[", "{")):
        return False
    try:
        compose(value, max_depth)
    except YamlLimitError:
        raise
    except YamlError:
        return True
    return False
