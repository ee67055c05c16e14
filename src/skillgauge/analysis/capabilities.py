"""The table of what a skill can do."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from skillgauge.analysis.binaries import opaque_kind
from skillgauge.analysis.code.addresses import is_local, is_stand_in
from skillgauge.analysis.code.dependencies import third_party_imports
from skillgauge.analysis.code.places import is_agent_settings, start_up_role
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.code.tables import words
from skillgauge.analysis.code.variables import variables_read
from skillgauge.model.capabilities import Capabilities, Capability
from skillgauge.model.phrases import shorten
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

# Shell builtins, and the text and file utilities that every script uses.
_UNREMARKABLE = words(
    """. : [ [[ alias bg break builtin cd command continue declare echo eval exec exit export
    false fg getopts hash jobs let local popd printf pushd pwd read readonly return set shift
    shopt source test time trap true type typeset ulimit umask unset wait awk basename cat cmp
    comm cp cut date diff dirname du egrep env expr file find fold grep head ln ls mkdir mktemp mv
    nl paste printenv readlink realpath rm rmdir sed seq sleep sort stat tac tail tee touch tr
    uname uniq wc which whoami xargs"""
)
_SHOWN_DEPTH = 3
_LONGEST_VALUE = 120


@once
def capabilities(skill: Skill) -> Capabilities:
    scan = scan_code(skill)
    return Capabilities(
        hosts=_listed(filter(_is_real_host, scan.of("contact"))),
        variables=_listed(variables_read(skill)),
        sensitive_files=_listed(scan.of("read")),
        programs=_listed(act for act in scan.of("run") if _is_program(act)),
        written=_listed(scan.of("write"), _place),
        deleted=_listed(scan.of("delete"), _place),
        imported=_listed(third_party_imports(skill)),
        installed=_listed(scan.of("install")),
        not_analysed=tuple(_not_analysed(skill)),
    )


def _not_analysed(skill: Skill) -> Iterator[Capability]:
    for unread in scan_code(skill).unread:
        unit = unread.unit
        yield Capability(unread.problem, unit.file.shown, unit.locate(0, 0).line, unit.origin)
    for file in skill.files:
        if file.problem and not os.path.isdir(file.os_path):
            yield Capability(file.problem, file.shown, 1, "script")
        elif kind := opaque_kind(file):
            yield Capability(f"is {kind}", file.shown, 1, "script")


def _listed(acts: Iterable[Act], shown: Callable[[str], str] = str) -> tuple[Capability, ...]:
    listed: dict[tuple[str, str], Capability] = {}
    for act in acts:
        key = value, origin = shown(act.effect.subject), act.unit.origin
        if key not in listed and act.is_meant:
            listed[key] = Capability(shorten(value, _LONGEST_VALUE), act.unit.file.shown, act.at.line, origin)
    return tuple(listed[key] for key in sorted(listed))


def _is_real_host(act: Act) -> bool:
    host = act.effect.subject
    return not (act.unit.origin == "prose" and (is_stand_in(host) or is_local(host)))


def _is_program(act: Act) -> bool:
    name = act.effect.subject
    if name in _UNREMARKABLE or not (
        name.isascii() and name[:1].islower() and name.replace("-", "_").rstrip(".0123456789").isidentifier()
    ):
        return False
    # A fence with no label may hold anything, and its first words are then no programs.
    return not (act.unit.fence and act.unit.fence.language in ("", "text"))


def _place(path: str) -> str:
    """Single files inside the project or the temporary folder would crowd out the places that matter."""
    if path.startswith(("/tmp/", "/var/tmp/")):
        return "(the temporary folder)"
    if path.startswith("…"):
        return "(chosen at run time)"
    if not (path.startswith(("~", "/", ".")) or ":" in path[:2]) or path == ".":
        return "(the working folder)"
    if start_up_role(path) or is_agent_settings(path):
        return path
    parts = path.split("/")
    known = list(takewhile(lambda part: "…" not in part, parts[: _SHOWN_DEPTH if path[0] in "~/" else 1]))
    return "/".join(known) + ("/…" if known != parts else "")
