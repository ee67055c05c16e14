"""The upload format: what packaging, claude.ai, the Skills API and the Agent Skills specification refuse.

Packaging parses with PyYAML, so values have YAML 1.1 types: `no` is a boolean, `2026-01-01` a date.
"""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from skillgauge.hosts.contract import Failure, FieldFact, HostFacts, Kind, Placement, Reader, Reading
from skillgauge.model.limits import Limits
from skillgauge.parse.text import decode
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError, compose, to_value
from skillgauge.system.patterns import lazy_pattern

FACTS = HostFacts(
    id="agent-skills",
    title="Agent Skills upload",
    observed_on="skills-ref 69ef37e, quick_validate.py 9d2f1ae1",
    fields={
        "name": FieldFact("text", max_length=64),
        "description": FieldFact("text", max_length=1024),
        "license": FieldFact("text"),
        "compatibility": FieldFact("text", max_length=500),
        "metadata": FieldFact("map"),
        "allowed-tools": FieldFact("text"),
    },
    description_cap=1024,
    is_upload=True,
)
RESERVED_WORDS = ("anthropic", "claude")

_SKILL_FILE = "SKILL.md"
_NAME = lazy_pattern(r"[a-z0-9-]+")
# How JSON writes an emoji. Packaging accepts it, and the fast parser used here does not.
_SURROGATE_PAIR = lazy_pattern(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_CORE_TAG = "tag:yaml.org,2002:"
_KINDS = {
    "str": "text",
    "bool": "a boolean",
    "int": "a number",
    "float": "a number",
    "null": "empty",
    "timestamp": "a date",
    "seq": "a list",
    "map": "a map",
}
_RESOLVER = yaml.resolver.Resolver()
_LONGEST_TYPED_SCALAR = 200
_LONGEST_SLOW_PARSE = 50_000


class UploadFormat:
    facts = FACTS

    def place(self, path: Path, kind: Kind = "skill", *, standalone: bool = False) -> Placement:
        """A skill is always uploaded alone, so no plugin counts."""
        return Placement(path=path, name=path.parent.name if kind == "skill" else path.stem, kind=kind)

    def read(self, data: bytes, placement: Placement, limits: Limits) -> Reading:
        failures = []
        if placement.path.name != _SKILL_FILE:
            failures.append(
                Failure("file-name", f"the file is named {placement.path.name}, not {_SKILL_FILE}")
            )
        text = _text(data, limits, failures)
        source = None if text is None else _frontmatter(text, failures)
        root, fields = (None, {}) if source is None else _parse(source, limits, failures)
        if root is not None:
            failures.extend(_field_failures(root, placement.name))
        description = _trimmed(fields.get("description"))
        accepted = all(failure.tolerated for failure in failures)
        return Reading(
            host=FACTS.id,
            name=_trimmed(fields.get("name")) or placement.name,
            loaded=accepted,
            listed=accepted,
            description=description if accepted else None,
            uncapped_length=len(description),
            fields=fields,
            failures=tuple(failures),
        )


def _trimmed(value: Value) -> str:
    return value.strip() if isinstance(value, str) else ""


def _text(data: bytes, limits: Limits, failures: list[Failure]) -> str | None:
    """The text however it was saved, so that a wrong encoding does not hide the other failures."""
    line = 1
    try:
        text, _ = codecs.utf_8_decode(data, "strict", len(data) < limits.text_bytes)
        if not text.startswith(("\ufeff", "-\0", "\0-")):
            return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    decoded = decode(data)
    found = f"is saved as {decoded.encoding_name}, not plain UTF-8" if decoded else "is not UTF-8 text"
    failures.append(Failure("encoding", f"the file {found}", line))
    return decoded.content if decoded else None


def _frontmatter(text: str, failures: list[Failure]) -> str | None:
    start = text.find("\n")
    if start < 0 or text[:start].strip() != "---":
        failures.append(
            Failure("no-frontmatter", "the first line is not `---`" if text else "the file is empty")
        )
        return None
    if start != len("---"):
        failures.append(Failure("no-frontmatter", "the opening `---` has spaces beside it"))
    end = text.find("\n---", start)
    if end < 0:
        failures.append(Failure("no-frontmatter", "no `---` line closes the frontmatter"))
        return None
    return text[start + 1 : end]


def _parse(
    source: str, limits: Limits, failures: list[Failure]
) -> tuple[MappingNode | None, dict[str, Value]]:
    try:
        root = compose(_SURROGATE_PAIR.sub(_as_one_escape, source), limits.yaml_depth)
        fields = to_value(root, limits.yaml_depth)
        if not isinstance(root, MappingNode) or not isinstance(fields, dict):
            raise YamlError("it is not a map of keys and values")
        for key, _ in root.value:
            if not isinstance(key, ScalarNode):
                raise YamlError("it has a list or a map as a key", key.start_mark.line + 1)
    except YamlError as error:
        failures.append(_yaml_failure(error, source))
        return None, {}
    if refusal := _packaging_error(source):
        failures.append(_yaml_failure(refusal, source))
    return root, fields


def _as_one_escape(pair: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"


def _packaging_error(source: str) -> YamlError | None:
    """Packaging uses PyYAML's slow parser, which also refuses most tabs and any tag that it does not know."""
    if len(source) > _LONGEST_SLOW_PARSE or not re.search(r"\t|(?:^|[\s\[{,])!", source):
        return None
    try:
        for event in yaml.parse(source, Loader=yaml.SafeLoader):
            tag = getattr(event, "tag", None)
            if tag not in (None, "!") and tag not in yaml.SafeLoader.yaml_constructors:
                return YamlError(
                    f"`{tag}` is read as a tag", event.start_mark.line + 1 if event.start_mark else 1
                )
    except yaml.MarkedYAMLError as error:
        return YamlError(
            error.problem or "invalid YAML", error.problem_mark.line + 1 if error.problem_mark else 1
        )
    return None


def _yaml_failure(error: YamlError, source: str) -> Failure:
    line = min(error.line, source.count("\n") + 1) + 1
    if isinstance(error, YamlLimitError):
        return Failure("too-large", f"the frontmatter cannot be analysed: {error.problem}", line)
    return Failure("invalid-yaml", f"the frontmatter does not parse: {error.problem}", line)


def _field_failures(root: MappingNode, folder: str) -> Iterator[Failure]:
    pairs = {key.value: (key, node) for key, node in root.value}
    if "name" not in pairs:
        yield Failure("bad-field", "there is no `name`", field="name")
    if "description" not in pairs:
        yield Failure("no-description", "there is no `description`", field="description")
    for field, (key, node) in pairs.items():
        line = key.start_mark.line + 2
        if field not in FACTS.fields:
            yield Failure("unknown-field", f"`{field}` is not one of the six allowed keys", line, field)
        elif field == "description" and _is_blank(node):
            yield Failure("no-description", "`description` is empty", line, field)
        else:
            for fault in _refused(field, node, folder):
                yield Failure("bad-field", f"`{field}` {fault}", line, field)
            if lapse := _tolerated(field, node):
                yield Failure("bad-field", f"`{field}` {lapse}", line, field, tolerated=True)
        if field == "name" and (word := _reserved_word(node)):
            yield Failure("reserved-name", f"`name` holds the reserved word `{word}`", line, field)


def _refused(field: str, node: Node, folder: str) -> Iterator[str]:
    cap = FACTS.fields[field].max_length
    if cap is None or (field == "compatibility" and _is_blank(node)):
        return
    if _is_blank(node):
        yield "is empty"
    elif _kind(node) != "text":
        yield f"is {_kind(node)}, not text"
    else:
        text = node.value if field == "compatibility" else node.value.strip()
        if len(text) > cap:
            yield f"is {len(text):,} characters, over the limit of {cap:,}"
        if field == "description" and ("<" in text or ">" in text):
            yield "holds `<` or `>`"
        if field == "name":
            yield from _name_faults(text, folder)


def _name_faults(name: str, folder: str) -> Iterator[str]:
    if not _NAME.fullmatch(name):
        yield "holds more than lower-case letters a-z, digits and hyphens"
    if name.startswith("-") or name.endswith("-") or "--" in name:
        yield "has a leading, trailing or double hyphen"
    if name != folder:
        yield f"differs from the name of its folder, `{folder}`"


def _tolerated(field: str, node: Node) -> str | None:
    """What only the specification forbids. Its reference validator takes every scalar as text."""
    if field == "compatibility":
        return "is empty" if _is_blank(node) else None
    if field in ("license", "allowed-tools"):
        return None if isinstance(node, ScalarNode) else f"is {_kind(node)}, not text"
    if field != "metadata" or _is_blank(node):
        return None
    if not isinstance(node, MappingNode):
        return f"is {_kind(node)}, not a map"
    nested = any(not isinstance(value, ScalarNode) for _, value in node.value)
    return "holds a list or a map, not only text" if nested else None


def _reserved_word(node: Node) -> str | None:
    name = node.value.lower() if isinstance(node, ScalarNode) else ""
    return next((word for word in RESERVED_WORDS if word in name), None)


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and (not node.value.strip() or _kind(node) == "empty")


def _kind(node: Node) -> str:
    if not isinstance(node, ScalarNode):
        return "a list" if isinstance(node, SequenceNode) else "a map"
    is_tagged = node.end_mark.index - node.start_mark.index > len(node.value)
    if node.style or is_tagged or len(node.value) > _LONGEST_TYPED_SCALAR:
        return "text"
    tag: str = _RESOLVER.resolve(ScalarNode, node.value, (True, False))  # type: ignore[no-untyped-call]
    return _KINDS.get(tag.removeprefix(_CORE_TAG), "text")


HOST: Reader = UploadFormat()
