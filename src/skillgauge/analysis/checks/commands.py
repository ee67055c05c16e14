"""Whether a program's start is the command that a rule names."""

import re
from functools import lru_cache

from msgspec import Struct

from skillgauge.analysis.checks.paths import PLACEHOLDER, fits, names, resolved
from skillgauge.analysis.checks.shell import Call, calls_in
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.parse.scripts.languages import interpreter_language

# Programs whose first operand says what they do, with the options that may take a value before it.
SUBCOMMANDED = by_word(
    {
        "git": words("-C -c --git-dir --work-tree"),
        "npm pnpm yarn bun": words("--prefix -C --filter --cwd -w --workspace"),
        "kubectl helm oc": words("-n --namespace --context --kubeconfig"),
        "docker podman gh cargo go pip uv poetry terraform brew apt apt-get dotnet": words("-R --context"),
    }
)
_SPELLINGS = {
    "--force": "-f",
    "--recursive": "-r",
    "--message": "-m",
    "--yes": "-y",
    "--quiet": "-q",
    "--output": "-o",
    "--global": "-g",
    "--interactive": "-i",
    "--verbose": "-v",
    "--namespace": "-n",
}
_OWN_SPELLINGS = {
    ("rm",): {"-R": "-r"},
    ("git", "commit"): {"-n": "--no-verify", "--all": "-a", "--signoff": "-s"},
    ("git", "add"): {"--all": "-A"},
    ("git", "diff"): {"--staged": "--cached"},
    ("git", "status"): {"--short": "-s"},
    ("git", "push"): {"--set-upstream": "-u", "-n": "--dry-run"},
    ("git", "log"): {"--max-count": "-n"},
    ("make",): {"-n": "--dry-run"},
}
_ONE_DASH_WORDS = words("terraform tofu go find java ffmpeg ffprobe openssl xcodebuild")  # `-out` is one flag
_ONLY_QUOTE = words("echo printf grep rg")  # their arguments are text, whatever they look like
_ONLY_INFORM = words("--help --version -help -version")
_PACKAGE_MANAGERS = words("npm pnpm yarn bun")
_SHORT_SUBCOMMANDS = {"i": "install", "t": "test"}
_OPTIONAL = re.compile(r"(?<!\S)(?:\[[^\[\]\n]{1,80}\]|\.\.\.|…|\$ARGUMENTS)(?!\S)")
_CLUSTER = re.compile(r"-([A-Za-z]{0,5})(\d{0,9})(?:=(.*))?")
_SAMPLE_VALUE = re.compile(r"[./\s]|^\d|^[A-Z]|^(?:my|your|some)[-_]|name$")


class _Shape(Struct, frozen=True):
    flags: frozenset[str]
    operands: list[str]


@lru_cache(maxsize=256)
def wanted_calls(command: str) -> tuple[Call, ...]:
    """The programs that a rule's command stands for. An interpreter before a script is left out."""
    source = PLACEHOLDER.sub("*", _OPTIONAL.sub("", command)).strip().removeprefix("$ ")
    wanted, is_wrapped = [], False
    for call in calls_in(f"* {source}" if source.startswith("-") else source) or ():
        is_launcher = call.wraps and bool(interpreter_language(call.program))
        if call.argv and call.is_certain and not is_launcher and not is_wrapped:
            wanted.append(call)
        is_wrapped = call.wraps and (is_wrapped or not is_launcher)
    return tuple([call for call in wanted if call.program != "cd"] or wanted)


def is_same_command(wanted: Call, call: Call, *, is_required: bool) -> bool | None:
    """None where a reader could go either way: a dry run, or other values than the rule's samples."""
    if not call.argv or not _is_same_program(wanted, call):
        return None if call.argv[:1] == ("*",) else False
    if wanted.program == "*" and call.program in _ONLY_QUOTE:
        return False
    asked, given = _shapes(wanted, call, wanted.program)
    if not asked.flags <= given.flags or given.flags - asked.flags & _ONLY_INFORM:
        return False
    if (
        wanted.program in SUBCOMMANDED
        and asked.operands
        and not _holds(given.operands[:1], asked.operands[0])
    ):
        return False
    missing, rest = [], given.operands
    for operand in asked.operands:
        found = next((at for at, word in enumerate(rest) if _holds([word], operand)), None)
        if found is not None:
            rest = rest[found + 1 :]
        elif operand != "*" and not (asked.flags and _holds(given.operands, operand)):
            missing.append(operand)
    if missing:
        is_sample = is_required and all(map(_SAMPLE_VALUE.search, missing))
        return None if is_sample or "*" in given.operands else False
    return None if "--dry-run" in given.flags - asked.flags and wanted.program != "*" else True


def is_given(arguments: str, call: Call | None) -> bool:
    """The call has these flags and values, wherever they stand."""
    wanted = wanted_calls(arguments)
    if not call or not wanted:
        return False
    asked, given = _shapes(wanted[0], call, "")
    return asked.flags <= given.flags and all(_holds(given.operands, it) for it in asked.operands)


def _is_same_program(wanted: Call, call: Call) -> bool:
    if "/" in wanted.argv[0].removeprefix("./"):
        path = resolved(call.argv[0], call.folder)
        if names(wanted.argv[0], path):
            return True
    return fits(wanted.program, call.program)


def _holds(operands: list[str], wanted: str) -> bool:
    is_path = ("/" in wanted or "." in wanted) and bool(wanted.strip("./~*"))
    return any(
        fits(wanted, word)
        or (is_path and names(wanted, word) and word.rstrip("/").endswith(wanted[-1:]))
        or (is_path and wanted.strip("./") == word.strip("./"))
        for word in operands
    )


def _shapes(wanted: Call, call: Call, program: str) -> tuple[_Shape, _Shape]:
    clusters = call.program not in _ONE_DASH_WORDS
    return _shape(wanted, program, clusters=clusters), _shape(call, program, clusters=clusters)


def _shape(call: Call, program: str, *, clusters: bool) -> _Shape:
    flags: list[str] = []
    operands: list[str] = []
    rest = iter(call.argv[1:])
    for word in rest:
        if not operands and word in SUBCOMMANDED.get(program, ()):
            next(rest, "")
        elif not word.startswith("-") or " " in word.partition("=")[0]:
            operands.append(word)
        elif cluster := clusters and _CLUSTER.fullmatch(word):
            flags += [f"-{letter}" for letter in cluster[1] or "n" * bool(cluster[2])]
            operands += filter(None, [cluster[2] or cluster[3]])
        elif word != "--":
            flag, _, value = word.partition("=")
            flags.append(flag if clusters else "-" + flag.lstrip("-"))
            operands += filter(None, [value] if operands or program not in SUBCOMMANDED else [])
    if program in _PACKAGE_MANAGERS and operands:
        operands = operands[1:] if operands[0] == "run" and operands[1:] else operands
        operands[0] = _SHORT_SUBCOMMANDS.get(operands[0], operands[0])
    own = _OWN_SPELLINGS.get((call.program, *operands[:1])) or _OWN_SPELLINGS.get((call.program,), {})
    return _Shape(frozenset(own.get(flag) or _SPELLINGS.get(flag, flag) for flag in flags), operands)
