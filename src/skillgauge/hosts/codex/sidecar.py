"""agents/openai.yaml as Codex reads it. One syntax or type error makes Codex drop the file without a word."""

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path, PurePosixPath

from msgspec import Struct
from yaml.nodes import Node

from skillgauge.hosts.codex.facts import DESCRIPTION_CAP, NAME_CAP, SIDECAR_FILE
from skillgauge.hosts.codex.shapes import (
    Choice,
    ListOf,
    Record,
    is_null,
    items,
    line_of,
    load,
    members,
    text_of,
)
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from skillgauge.parse.text import decode
from skillgauge.parse.yaml_nodes import YamlError
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.patterns import lazy_pattern

_FOLDER, _NAME = SIDECAR_FILE.split("/")
_MISNAMED = ("openai.yml", _NAME)  # in lower case
_GUARD = "allow_implicit_invocation"
_ICONS = ("icon_small", "icon_large")
_INTERFACE_CAPS = {
    "display_name": NAME_CAP,
    "short_description": DESCRIPTION_CAP,
    "default_prompt": DESCRIPTION_CAP,
}
_INTERFACE_KEYS = (*_INTERFACE_CAPS, *_ICONS, "brand_color")
_TOOL_KEYS = ("type", "value", "description", "transport", "command", "url")
_OAUTH = Record({"callbackPort": "port", "callback_port": "port"})
_TOOL = Record({**dict.fromkeys(_TOOL_KEYS, "text"), "oauth": _OAUTH}, nullable=False)
_PRODUCT = Choice(("atlas", "chatgpt", "codex", "ATLAS", "CHATGPT", "CODEX"))
_SHAPE = Record(
    {
        "interface": Record(dict.fromkeys(_INTERFACE_KEYS, "text")),
        "dependencies": Record({"tools": ListOf(_TOOL)}),
        "policy": Record({_GUARD: "boolean", "products": ListOf(_PRODUCT)}),
    }
)
_COLOUR = lazy_pattern(r"#[0-9a-fA-F]{6}")
# Read from the text, since the file may not parse. The key must open a line or follow `{` or `,`.
_MEANT_GUARD = lazy_pattern(
    r"(?:^|[{,])[ \t]*+(?:- )?[\"']?(?:policy\.)?allow[-_]?implicit[-_]?invocations?[\"']?[ \t]*+[:=][ \t]*+"
    r"[\"']?(?:false|no|off|n|0|never|disabled?)\b",
    re.IGNORECASE,
)


class Problem(Struct, frozen=True):
    detail: str  # a clause
    line: int = 1


class InterfaceValue(Struct, frozen=True):
    key: str
    text: str
    line: int
    dropped_because: str | None = None  # a clause; Codex then keeps the rest of the file


class Tool(Struct, frozen=True, kw_only=True):
    """An item of `dependencies.tools`. A missing value is empty."""

    type: str
    value: str
    description: str
    transport: str
    command: str
    url: str
    line: int
    dropped_because: str | None = None


class Sidecar(Struct, frozen=True, kw_only=True):
    """When the file is `discarded`, nothing but `path` and `lost_guard` is filled in."""

    path: Path
    discarded: Problem | None = None
    guard_line: int | None = None  # set when Codex honours `allow_implicit_invocation: false`
    lost_guard: Problem | None = None  # the author forbids implicit invocation, and Codex does not get it
    products: tuple[str, ...] = ()
    products_line: int = 1
    interface: tuple[InterfaceValue, ...] = ()
    tools: tuple[Tool, ...] = ()

    @property
    def guarded(self) -> bool:
        return self.guard_line is not None

    @property
    def excludes_codex(self) -> bool:
        return bool(self.products) and "codex" not in self.products


def read_sidecar(
    skill_folder: Path, limits: Limits = DEFAULT_LIMITS, drafts: Mapping[Path, bytes] | None = None
) -> Sidecar | None:
    """The skill's agents/openai.yaml, or a misnamed one; None if it has neither. Never raises."""
    path = _find(skill_folder)
    if path is None:
        return None
    try:
        data = drafts[path] if drafts and path in drafts else read_bytes(path, limits.text_bytes)
    except UnreadableError as error:
        return Sidecar(path=path, discarded=Problem(f"the file {error}"))
    if path.name != _NAME:
        return _discarded(path, data, Problem(f"the file is named {path.name}, and only {_NAME} is read"))
    try:
        nodes = load(data.decode("utf-8"), _SHAPE, limits.yaml_depth)
    except UnicodeDecodeError as error:
        return _discarded(path, data, Problem("the file is not UTF-8", data.count(b"\n", 0, error.start) + 1))
    except YamlError as error:
        return _discarded(path, data, Problem(error.problem, error.line))
    policy = members(nodes.get("policy"))
    guarded = text_of(policy.get(_GUARD)).lower() == "false"
    interface = members(nodes.get("interface"))
    meant = None if guarded else _meant_guard_line(data)
    if any(_GUARD in text_of(interface.get(key)) for key in _INTERFACE_CAPS):
        meant = None  # a prompt that only talks about the setting
    return Sidecar(
        path=path,
        guard_line=line_of(policy[_GUARD]) if guarded else None,
        lost_guard=Problem(f"only `{_GUARD}` directly under `policy` is read", meant) if meant else None,
        products=tuple(text_of(product).lower() for product in items(policy.get("products"))),
        products_line=line_of(policy["products"]) if "products" in policy else 1,
        interface=tuple(
            _interface_value(key, node) for key, node in interface.items() if key in _INTERFACE_KEYS
        ),
        tools=tuple(_tools(items(members(nodes.get("dependencies")).get("tools")))),
    )


def _find(skill_folder: Path) -> Path | None:
    folder = os.path.join(skill_folder, _FOLDER)
    if os.path.lexists(os.path.join(folder, _NAME)):
        return Path(folder, _NAME)
    try:
        misnamed = sorted(name for name in os.listdir(folder) if name.lower() in _MISNAMED)
    except (OSError, ValueError):
        return None
    return Path(folder, misnamed[0]) if misnamed else None


def _discarded(path: Path, data: bytes, problem: Problem) -> Sidecar:
    meant = _meant_guard_line(data)
    return Sidecar(path=path, discarded=problem, lost_guard=Problem(problem.detail, meant) if meant else None)


def _meant_guard_line(data: bytes) -> int | None:
    text = decode(data)
    if text is None or "implicit" not in text.content.lower():
        return None
    for number, line in enumerate(text.lines, 1):
        if _MEANT_GUARD.search(line.partition("#")[0]):
            return number
    return None


def _interface_value(key: str, node: Node) -> InterfaceValue:
    text = text_of(node)
    fault = _interface_fault(key, text)
    if key == "brand_color" and is_null(node):
        fault = "it is empty; a colour needs quotes, or its `#` starts a comment"
    return InterfaceValue(key, text, line_of(node), fault)


def _interface_fault(key: str, text: str) -> str | None:
    if not text:
        return "it is empty"
    if key in _INTERFACE_CAPS:
        return f"it is over {_INTERFACE_CAPS[key]:,} characters" if len(text) > _INTERFACE_CAPS[key] else None
    if key in _ICONS:
        parts = PurePosixPath(text).parts
        return None if parts[:1] == ("assets",) and ".." not in parts else "it is not a path under `assets/`"
    return None if _COLOUR.fullmatch(text) else "it is not of the form #RRGGBB"


def _tools(nodes: list[Node]) -> Iterator[Tool]:
    text = cache(text_of)  # aliases can repeat one long text many times over
    for node in dict.fromkeys(nodes):
        given = members(node)
        values = {key: text(given.get(key)) for key in _TOOL_KEYS}
        faults = (
            f"its `{key}` is over {cap:,} characters" if values[key] else f"it has no `{key}`"
            for key, cap in (("type", NAME_CAP), ("value", DESCRIPTION_CAP))
            if not 0 < len(values[key]) <= cap
        )
        yield Tool(**values, line=line_of(node), dropped_because=next(faults, None))
