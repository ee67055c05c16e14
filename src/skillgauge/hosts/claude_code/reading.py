"""What Claude Code makes of one skill or command file."""

import re
from collections.abc import Mapping

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.facts import FACTS
from skillgauge.hosts.claude_code.frontmatter import parse_document
from skillgauge.hosts.claude_code.strings import SPACES, as_text, clean, shorten, trim, units
from skillgauge.hosts.contract import Failure, Placement, Reading
from skillgauge.model.limits import Limits
from skillgauge.parse.yaml_nodes import Value

_HEADING_MARKS = re.compile(f"#++[{SPACES}]++")
_ALIAS = re.compile(r"[^\s/<>,()]+")


def read(data: bytes, placement: Placement, limits: Limits, cap: int = FACTS.description_cap) -> Reading:
    name = f"{placement.plugin}:{placement.name}" if placement.plugin else placement.name
    if refusal := _refusal(data, placement):
        return Reading(host=FACTS.id, name=name, loaded=False, listed=False, failures=(refusal,))
    document = parse_document(data.decode("utf-8-sig", "replace"), limits.yaml_depth)
    fields = document.fields
    own = _description(fields)
    when = fields.get("when_to_use")
    text = clean(own or _fallback(document.body, placement))
    if when is not None and trim(as_text(when)):
        text += " - " + clean(trim(as_text(when)))
    guarded = _is_true(fields.get("disable-model-invocation"))
    because = None
    if guarded:
        because = "`disable-model-invocation` is set"
    elif placement.plugin and not own and not when:
        because = "a plugin's skill needs a `description` or `when_to_use`"
    elif not placement.plugin and placement.kind == "skill" and fields.get("paths"):
        because = "`paths` holds it back until a matching file is read"
    failure = document.failure or (None if own else Failure("no-description", "it has no `description`"))
    alias = as_text(fields.get("name") or placement.name)
    return Reading(
        host=FACTS.id,
        name=name,
        alias=alias if alias != placement.name and _ALIAS.fullmatch(alias) else None,
        loaded=True,
        listed=because is None,
        description=None if because else shorten(text, cap, "…"),
        uncapped_length=units(text),
        fields=fields,
        repaired=document.repaired,
        guarded=guarded,
        user_invocable=_is_true(fields.get("user-invocable", True)),
        failures=(failure,) if failure else (),
        unlisted_because=because,
    )


def _refusal(data: bytes, placement: Placement) -> Failure | None:
    if placement.kind == "skill" and placement.path.name != facts.SKILL_FILE:
        return Failure("file-name", f"the file is not named `{facts.SKILL_FILE}`")
    if len(data) > facts.MOST_FILE_BYTES:
        return Failure("too-large", f"the file is over {facts.MOST_FILE_BYTES:,} bytes")
    return None


def _description(fields: Mapping[str, Value]) -> str:
    value = fields.get("description")
    return "" if value is None or isinstance(value, list | dict) else trim(as_text(value))


def _fallback(body: str, placement: Placement) -> str:
    line = trim(body.lstrip(SPACES).partition("\n")[0])
    if marks := _HEADING_MARKS.match(line):
        line = line[marks.end() :]
    return shorten(line, facts.FALLBACK_CAP, "...") or (
        "Skill" if placement.kind == "skill" else "Custom command"
    )


def _is_true(value: Value) -> bool:
    return not isinstance(value, list | dict) and trim(as_text(value)).lower() in facts.TRUE_WORDS
