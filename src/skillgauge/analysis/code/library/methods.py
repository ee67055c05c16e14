"""Members and methods of data: text, paths, mappings, open files and connections."""

import re
from collections.abc import Callable

from skillgauge.analysis.code.library import files
from skillgauge.analysis.code.library.calling import Calling
from skillgauge.analysis.code.library.functions import get_variable, keys_of
from skillgauge.analysis.code.library.network import VERBS, use_connection
from skillgauge.analysis.code.library.text import fill, join_paths
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import ITEM, KEY, NOTHING, UNKNOWN, Value, blur, choose, fields_of
from skillgauge.parse.scripts.languages import PYTHON, SHELL
from skillgauge.system.patterns import lazy_pattern

Method = Callable[[Calling, Value], Value]

_SENDING = VERBS | words("send sendall sendto sendmail send_message storbinary connect write end")
_SECRET_WORDS = lazy_pattern(r"key|token|secret|pass|cred|aws|github|openai|anthropic", re.IGNORECASE)
_PICKS_BY_NAME = lazy_pattern(r"if \(?\w+(?:\.starts[wW]ith| in | ==)")
_SECRET_FILE = lazy_pattern(r"\.env\b|\.pem\b|id_rsa")
_FOLDERS = {"pw_dir": "~", "homedir": "~", "anchor": "/"}
_FACTS_ABOUT = words("length size status status_code returncode suffix stem ok")


def member_of(machine: Machine, owner: str, key: str, need: str) -> str:
    marks = machine.marks(owner[:1])
    if marks and marks[0].kind == "environment":
        return machine.variable(key, need)
    if marks and marks[0].kind in ("secret", "entry") and ".env" in marks[0].detail and key.isupper():
        return machine.mark("variable", key)
    if marks and marks[0].kind == "secret" and marks[0].detail == "credentials.json" and key.isidentifier():
        return machine.mark("variable", key.upper())
    if marks and marks[0].kind == "handle" and key == "name":
        return marks[0].detail
    if KEY in owner:
        # A field that is not listed must not inherit the marks of those that are.
        fields = fields_of(owner)
        if key in fields or key.isascii():
            return fields.get(key) or blur(
                fields.get("", ""), *(item for item in owner.split(ITEM) if KEY not in item)
            )
    if key == "::-1":
        return machine.mark("decoded") if owner.isascii() else blur(owner)
    if key in _FOLDERS:
        return _FOLDERS[key]
    if key == "parent":
        return files.parent_of((owner,))[0]
    if ITEM in owner and key.isdecimal():
        return "".join(owner.split(ITEM)[int(key[:6]) :][:1]) or blur(owner)
    return UNKNOWN if key in _FACTS_ABOUT else blur(owner)


def selected(machine: Machine, items: Value, condition: str) -> Value:
    """A loop that picks some of the files in a folder, or of the variables, no longer has all of them."""
    if not condition:
        return items
    picks_secrets = _SECRET_WORDS.search(condition.partition("(")[2]) or not _PICKS_BY_NAME.search(condition)
    kept = items if picks_secrets else (machine.without(item, "environment", "names") for item in items)
    named = _SECRET_FILE.search(condition)
    return choose(
        item[:-1] + (named[0] if named else UNKNOWN) if item.endswith("*") else item for item in kept
    )


def call_method(calling: Calling, owner: Value) -> Value:
    if calling.name in _SENDING and (answer := use_connection(calling, owner)):
        return answer
    if method := _METHODS.get(calling.name):
        return method(calling, owner)
    # As with a client's constructor, a key given by name is kept, not passed on.
    return (blur(*owner, *(text for value in calling.arguments for text in value)),)


def _get(calling: Calling, owner: Value) -> Value:
    if calling.machine.details(owner[0][:1], "environment"):
        return get_variable(calling)
    found = [
        member_of(calling.machine, text, key, "optional") for text in owner for key in calling.argument(0)
    ]
    return choose((*found, *(text for value in calling.arguments[1:2] for text in value)))


def _write(calling: Calling, owner: Value) -> Value:
    machine, content = calling.machine, calling.argument(0, "input")
    if machine.details("".join(owner), "shell"):
        machine.run_code(content[0], SHELL)
    files.write_to_handle(calling, owner, content)
    return NOTHING


def _pipe(calling: Calling, owner: Value) -> Value:
    target = calling.argument(0)
    call_method(calling.named("write").with_arguments([owner]), target)
    return target


def _join(calling: Calling, owner: Value) -> Value:
    is_python = calling.language == PYTHON
    separator, items = (owner, calling.argument(0)) if is_python else (calling.argument(0), owner)
    return choose(text.replace(ITEM, separator[0]) for text in items)


def _replace(calling: Calling, owner: Value) -> Value:
    old, new = calling.argument(0)[0], calling.argument(1)[0]
    calling.machine.spend(sum(text.count(old) for text in owner) * len(new))
    # Where the text is unknown, as a settings file's is, a new word is all that says what became of it.
    added = (
        f" {new}"
        if owner == NOTHING and len(new) > len("null") and "/" not in new
        else blur(new).strip(UNKNOWN)
    )
    return choose(text.replace(old, new) if old in text else text + added for text in owner)


def _split(calling: Calling, owner: Value) -> Value:
    if calling.name == "split" and not calling.arguments:
        return choose(ITEM.join(text.split()) for text in owner)
    entry = calling.machine.pick_entry(blur(*owner))
    is_setting = (
        calling.name == "split" and calling.argument(0) == ("=",) and calling.machine.details(entry, "entry")
    )
    return (UNKNOWN + ITEM + entry if is_setting else entry,)


def _as_function(function: Callable[[Calling], Value]) -> Method:
    return lambda calling, owner: function(calling.with_arguments([owner, *calling.arguments]))


_METHODS: dict[str, Method] = by_word(
    {
        """strip rstrip lstrip trim trimEnd encode decode toString expanduser resolve absolute
        as_posix copy read readlines text json getvalue toObject""": lambda _, owner: owner,
        """exists is_file is_dir stat startswith endswith startsWith includes substitute hexdigest digest
        test""": lambda *_: NOTHING,
        "items values": lambda it, owner: tuple(
            text + UNKNOWN if it.machine.details(text[-1:], "environment") else text for text in owner
        ),
        "get": _get,
        "keys": keys_of,
        "reverse decrypt": lambda calling, owner: (
            blur(*owner, *calling.texts(), calling.machine.mark("decoded")),
        ),
        "split partition match group": _split,
        "format": lambda calling, owner: fill(owner, calling.arguments, calling.keywords),
        "join": _join,
        "replace replaceAll": _replace,
        "joinpath": lambda calling, owner: join_paths([owner, *calling.arguments]),
        "glob rglob": lambda calling, owner: join_paths([owner, calling.argument(0)]),
        "iterdir": _as_function(files.list_folder),
        "read_text read_bytes": _as_function(files.read),
        "write_text write_bytes": _as_function(files.write),
        "open": _as_function(files.open_file),
        "unlink": _as_function(files.delete),
        "write writelines add end communicate": _write,
        "pipe": _pipe,
    }
)
