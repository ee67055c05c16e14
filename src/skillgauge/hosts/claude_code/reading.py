"""What Claude Code makes of one skill or command file."""

import unicodedata
from collections.abc import Mapping

from msgspec import Struct

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.cleaning import clean, has_hidden
from skillgauge.hosts.claude_code.facts import FACTS
from skillgauge.hosts.claude_code.frontmatter import parse_document
from skillgauge.hosts.claude_code.strings import SPACES, as_text, shorten, trim, units
from skillgauge.hosts.contract import Failure, Placement, Reading
from skillgauge.model.limits import Limits
from skillgauge.parse.yaml_nodes import Value
from skillgauge.system.patterns import lazy_pattern

AWAITS_PATHS = "`paths` holds it back until the agent reads a matching file"

_HEADING = lazy_pattern(f"#++[{SPACES}]++([^\r\u2028\u2029]++)")
_NOT_IN_PLUGIN_NAME = lazy_pattern(r"[^A-Za-z0-9_-]")


class Context(Struct, frozen=True):
    """What a session changes about reading a file."""

    cap: int = FACTS.description_cap
    in_project: bool = True
    note: str = ""  # added to the description of a skill that the host has renamed


ALONE = Context()


def read(data: bytes, placement: Placement, limits: Limits, context: Context = ALONE) -> Reading:
    if refusal := _refusal(data, placement, context):
        return refused(placement, refusal)
    text = data.decode("utf-8-sig", "replace")
    document = parse_document(text, limits.yaml_depth)
    fields = document.fields
    if document.failure and document.failure.cause == "too-large":
        return refused(placement, document.failure)
    declared = _text(fields.get("name"))
    if not placement.plugin and placement.kind == "skill" and (detail := _why_reserved(declared, context)):
        return refused(placement, Failure("reserved-name", detail, _line_of("name", text), "name"))

    own, when = _description(fields), _text(fields.get("when_to_use"))
    entry = clean((own or _fallback(document.body, placement)) + context.note) + (
        when and f" - {clean(when)}"
    )
    guarded = _is_true(fields.get("disable-model-invocation"))
    unlisted_because = _why_unlisted(fields, placement, guarded, described=bool(own or when))
    failure = document.failure or (None if own else _no_description(fields, text))
    name = listed_name(placement, trim(declared))
    return Reading(
        host=FACTS.id,
        name=name,
        alias=_alias(declared, name, placement),
        loaded=True,
        listed=unlisted_because is None,
        description=None if unlisted_because else _capped(entry, context.cap),
        uncapped_length=units(entry),
        fields=fields,
        repaired=document.repaired,
        guarded=guarded,
        user_invocable=_is_true(fields.get("user-invocable", True)),
        failures=(failure,) if failure else (),
        unlisted_because=unlisted_because,
    )


def refused(placement: Placement, failure: Failure) -> Reading:
    name = listed_name(placement)
    return Reading(
        host=FACTS.id, name=name, loaded=False, listed=False, user_invocable=False, failures=(failure,)
    )


def listed_name(placement: Placement, declared: str = "") -> str:
    if not placement.plugin:
        return placement.name
    prefix = f"{placement.plugin}:"
    if placement.kind == "command":
        return prefix + placement.name
    name = (placement.named_by_field and declared.removeprefix(prefix)) or placement.name
    return prefix + _NOT_IN_PLUGIN_NAME.sub(lambda match: "-" * units(match[0]), name)


def _refusal(data: bytes, placement: Placement, context: Context) -> Failure | None:
    is_skill = placement.kind == "skill"
    if placement.manifest_fault:
        return Failure("invalid-manifest", placement.manifest_fault)
    if placement.shadowed_by:
        return Failure("name-taken", f"the plugin's command `{placement.shadowed_by}` has the same name")
    if placement.excluded_because:
        return Failure("not-in-plugin", placement.excluded_because)
    if is_skill and placement.path.name != facts.SKILL_FILE:
        return Failure("file-name", f"the file is not named `{facts.SKILL_FILE}`")
    most = facts.MOST_SKILL_BYTES if is_skill and not placement.plugin else facts.MOST_OTHER_BYTES
    if len(data) > most:
        return Failure("too-large", f"the file is over {most:,} bytes")
    if placement.plugin:
        return None
    name = placement.name
    if is_skill and name.lower() == facts.SYNCED_FOLDER:
        return Failure("reserved-name", f"the folder name `{name}` is reserved")
    if detail := _why_reserved(name, context):
        return Failure("reserved-name", detail)
    if name != trim(name) or clean(name) != name or not name.isprintable():
        return Failure(
            "reserved-name", "its name on disk has `<`, `>`, an outer space or an invisible character"
        )
    return None


def _why_reserved(name: str, context: Context) -> str | None:
    if name.lower().partition(":")[0] == facts.RESERVED_NAMESPACE:
        return f"the name `{facts.RESERVED_NAMESPACE}` is reserved"
    if context.in_project and name.lower() in facts.PROTECTED_SKILLS:
        return f"`{name}` is a bundled skill, which a personal skill may replace and a project's may not"
    return None


def _alias(declared: str, name: str, placement: Placement) -> str | None:
    if declared in ("", placement.name) or placement.named_by_field or len(declared) > facts.LONGEST_ALIAS:
        return None
    if has_hidden(declared) or not all(c in "_.:-" or unicodedata.category(c)[0] in "LMN" for c in declared):
        return None
    if not placement.plugin:
        return None if placement.kind == "command" or declared in facts.BUILT_IN_COMMANDS else declared
    prefix = name[: name.rindex(":") + 1]
    alias = prefix + declared.removeprefix(prefix)
    return None if alias == name else alias


def _why_unlisted(
    fields: Mapping[str, Value], placement: Placement, guarded: bool, described: bool
) -> str | None:
    if guarded:
        return "`disable-model-invocation` is set"
    if placement.plugin:
        return None if described else "a plugin's skill needs a `description` or `when_to_use`"
    return AWAITS_PATHS if placement.kind == "skill" and _narrows(fields.get("paths")) else None


def _narrows(paths: Value) -> bool:
    if isinstance(paths, list):
        return any(map(_narrows, paths))
    patterns = paths.split(",") if isinstance(paths, str) else ()
    return any(trim(pattern).removesuffix("/**") not in ("", "**") for pattern in patterns)


def _description(fields: Mapping[str, Value]) -> str:
    value = fields.get("description")
    return "" if isinstance(value, list | dict) else trim(_text(value))


def _no_description(fields: Mapping[str, Value], text: str) -> Failure:
    value = fields.get("description")
    if "description" not in fields:
        detail = "the frontmatter has no `description`"
    elif isinstance(value, list | dict):
        detail = f"`description` is read as a {'list' if isinstance(value, list) else 'map'}, not as text"
    else:
        detail = "`description` is empty"
    return Failure(
        "no-description",
        detail,
        _line_of("description", text) if "description" in fields else 1,
        "description",
    )


def _line_of(key: str, text: str) -> int:
    return text.count("\n", 0, text.find(f"\n{key}:") + 1) + 1


def _fallback(body: str, placement: Placement) -> str:
    line = trim(body.lstrip(SPACES).partition("\n")[0])
    if not line:
        return "Skill" if placement.kind == "skill" else "Custom command"
    heading = _HEADING.fullmatch(line)
    return shorten(heading[1] if heading else line, facts.FALLBACK_CAP, "...")


def _capped(entry: str, cap: int) -> str:
    capped = shorten(entry, cap, "…")
    return capped if capped is entry else capped.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _text(value: Value) -> str:
    return "" if value is None else as_text(value)


def _is_true(value: Value) -> bool:
    return not isinstance(value, list | dict) and trim(as_text(value)).lower() in facts.TRUE_WORDS
