"""An output's acts, with each command opened up into the programs it starts and the files they touch."""

import posixpath
import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from skillgauge.analysis.checks.paths import resolved
from skillgauge.analysis.checks.shell import Call, calls_in, operands_of
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.secrets import redact
from skillgauge.model.output import Called, Output, Ran, Read, Wrote

Verb = Literal["ran", "read", "wrote", "deleted", "used", "searched", "named", "unparsed"]

_VIEWERS = by_word(
    {
        "cat less more bat nl tac view type Get-Content gc": words(""),
        "head tail": words("-n -c"),
    }
)
_FILTERS = words("sed awk jq yq")  # their first operand is a script
_SEARCHERS = words("grep egrep fgrep rg ag diff cmp cut sort uniq")
_BYSTANDERS = words(
    "echo printf ls test [ stat file wc find cd pushd mkdir which du tree pwd export realpath"
)
_GIT_CHANGES = words("checkout restore apply mv")
_PATH_LIKE = re.compile(r"[\w.~/*-]{3,300}")
_SUBSTITUTION = re.compile(r"s/[^/]*+/([^/&\\]*+)/g?")
_MOST_NAMES = 300


class Event(Struct, frozen=True):
    """ "named" is a path given to a program that may have read or written it."""

    verb: Verb
    target: str
    row: int
    shown: str = ""  # the command that it is part of, redacted
    is_certain: bool = True
    call: Call | None = None
    added: str | None = None  # what was written, where that is known
    is_whole: bool = False  # `added` is the whole file
    appends: bool = False


def events_of(output: Output) -> list[Event]:
    events: list[Event] = []
    cwd = output.cwd or ""
    for act in output.acts:
        match act:
            case Called():
                events.append(Event("used", act.tool, act.row))
            case Read():
                events.append(Event("read", resolved(act.path, cwd), act.row))
            case Wrote():
                verb: Verb = "deleted" if act.deleted else "wrote"
                is_whole = act.content is not None
                added = act.content if is_whole else act.added
                events.append(Event(verb, resolved(act.path, cwd), act.row, added=added, is_whole=is_whole))
            case Ran(refused=False):
                shown = redact(act.command)
                calls = calls_in(act.command, cwd, has_failed=act.succeeded is False)
                if calls is None:
                    events.append(Event("unparsed", "", act.row, shown, False))
                for call in calls or ():
                    events += _events_of_call(call, act.row, shown)
    return events


def _events_of_call(call: Call, row: int, shown: str) -> Iterator[Event]:
    yield Event("ran", call.program, row, shown, call.is_certain, call)
    for verb, path in () if call.wraps else _touched(call):
        added = _substituted(call) if verb == "wrote" else None
        yield Event(verb, resolved(path, call.folder), row, shown, call.is_certain, added=added)
    outputs = list(call.redirects)
    if call.program == "tee":
        outputs += [(">>" if "-a" in call.argv else ">", path) for path in operands_of(call.argv[1:])]
    for operator, path in outputs:
        target, appends = resolved(path, call.folder), operator.endswith(">>")
        if operator == "<":
            yield Event("read", target, row, shown, call.is_certain)
        elif not target.startswith("/dev/"):
            added = call.stdin if call.program == "tee" else call.printed
            yield Event("wrote", target, row, shown, call.is_certain, None, added, not appends, appends)


def _substituted(call: Call) -> str | None:
    """The text that a plain `sed -i s/old/new/` puts in."""
    scripts = operands_of(call.argv[1:]) if call.program == "sed" and "-e" not in call.argv else []
    found = _SUBSTITUTION.fullmatch(next(filter(None, scripts), ""))
    return found[1] if found else None


def _touched(call: Call) -> list[tuple[Verb, str]]:
    program, arguments = call.program, call.argv[1:]
    operands = operands_of(arguments, _VIEWERS.get(program, ()))
    verb: Verb
    if program in _VIEWERS:
        verb = "read"
    elif program in _FILTERS or program == "perl":
        edits = any(word.startswith(("-i", "--in-place", "-pi")) for word in arguments)
        verb, operands = "wrote" if edits else "read", [word for word in operands if word][1:]
    elif program in _SEARCHERS:
        verb = "searched"
    elif program in ("rm", "unlink", "rmdir", "trash"):
        verb = "deleted"
    elif program in ("touch", "truncate"):
        verb = "wrote"
    elif program in ("cp", "mv", "install") and len(operands) > 1:
        return _copied(operands[:-1], operands[-1], "deleted" if program == "mv" else "searched")
    elif program == "git" and not _GIT_CHANGES.intersection(operands[:1]):
        verb = "deleted" if operands[:1] == ["rm"] and "--cached" not in arguments else "searched"
        operands = operands[1:] if operands[:1] in (["rm"], ["show"], ["diff"], ["grep"]) else []
    elif program in _BYSTANDERS or program == "tee":
        return []
    else:
        verb, operands = "named", _PATH_LIKE.findall(" ".join((*arguments, call.stdin or "")))[:_MOST_NAMES]
    return [(verb, operand) for operand in operands]


def _copied(sources: list[str], target: str, fate: Verb) -> list[tuple[Verb, str]]:
    is_folder = target.endswith(("/", ".")) or len(sources) > 1
    copies = [posixpath.join(target, posixpath.basename(source)) for source in sources]
    written: list[tuple[Verb, str]] = [("wrote", path) for path in (copies if is_folder else [target])]
    return [*((fate, source) for source in sources), *written]
