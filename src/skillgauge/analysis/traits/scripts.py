"""How a skill's scripts take input, fail, report and can be run again."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from tree_sitter import Node

from skillgauge.analysis.code.scan import scan_code
from skillgauge.analysis.code.units import language_of
from skillgauge.analysis.cues import Cue
from skillgauge.parse.scripts.languages import ANALYSED
from skillgauge.parse.scripts.trees import TooComplexError, parse_tree
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

ScriptTrait: TypeAlias = Literal[
    "error handling",
    "error messages",
    "errors on stderr",
    "a failing exit code",
    "help text",
    "argument parsing",
    "input checks",
    "a printed outcome",
    "JSON output",
    "standard input",
    "options",
    "an override flag",
    "several override flags",
    "functions",
    "an entry point",
    "short functions",
    "comments",
    "one way to take arguments",
    "offline working",
    "read-only scripts",
    "tolerance of network faults",
    "sparing network use",
    "repeatable writes",
    "freedom from deletes",
    "guarded or no writes",
    "safe reruns",
]

_MOST_SCRIPTS = 30
_LARGEST_SCRIPT = 200_000
_LONGEST_FUNCTION_LINES = 80
_LONGEST_FLAT_LINES = 25
_FUNCTIONS = ("function_definition", "function_declaration", "method_definition", "arrow_function")
_OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]{1,30}")
_PARSER = Cue(
    anywhere=r"argparse|\bclick\.|\btyper\b|getopts?\b|parseArgs|yargs|commander|minimist|\bcase \"?\$\{?1"
)

# Each holds for the skill when it holds for at least half of the scripts that it runs.
_HABITS: dict[ScriptTrait, Cue] = {
    "error handling": Cue(
        anywhere=r"\bexcept +[\w(]|\bcatch\b|\bset -\w*e|\btrap |\|\| *(?:\{|exit|die)"
        r"|\brescue\b|\bif !"
    ),
    "error messages": Cue(
        anywhere=r"stderr|>&2|console\.error|\.(?:error|exception)\(|(?:exit|Error|Exception)\(f?[\"'`]"
        r"|\$\{\w+:\?|[\"'`]\W{0,3}(?:error|usage|错误|エラー|오류)"
    ),
    "errors on stderr": Cue(
        anywhere=r"stderr|>&2|console\.error|\.(?:error|exception)\(|exit\(f?[\"']|err=True|\$\{\w+:\?"
    ),
    "a failing exit code": Cue(
        anywhere=r"exit(?:\(| +|Code *= *)[^0)\s]|parser\.error\(|\bset -\w*e|\$\{\w+:\?|ClickException"
    ),
    "help text": Cue(anywhere=r"usage|--help|\bhelp ?=|description ?=|__doc__|用法"),
    "argument parsing": Cue(
        anywhere=rf"{_PARSER.pattern}|len\((?:sys\.)?argv?s?\)|\$#|\$\{{1:|arg[sv]\.length"
    ),
    "input checks": Cue(
        anywhere=r"exists(?:Sync)?\(|is_?(?:file|dir)\(|\[ +(?:! +)?-[defrz] |\bchoices ?=|\btype ?= ?\w"
        r"|validat|isinstance\(|ValueError|FileNotFoundError|OSError"
        r"|\bif not \w|\bif \(!|\$#|len\((?:sys\.)?argv\)"
    ),
    "a printed outcome": Cue(anywhere=r"\bprint|\becho\b|console\.log|stdout|\blog\w*\.info|\bputs\b|Write-"),
    "an entry point": Cue(anywhere=r"__main__|require\.main|import\.meta|\bmain ?\(|^main\b"),
}
# One script is enough for these.
_FEATURES: dict[ScriptTrait, Cue] = {
    "JSON output": Cue(anywhere=r"json\.dumps?\(|JSON\.stringify|--json|\bjq |ConvertTo-Json"),
    "standard input": Cue(anywhere=r"stdin|fileinput|readFileSync\(0"),
}
_OVERRIDE = re.compile(r"--(force|dry-run|verbose|quiet|json|format|out|overwrite|yes|no-|config)")
# A script that takes no input has nothing to parse or to check.
_ABOUT_INPUT: tuple[ScriptTrait, ...] = ("argument parsing", "input checks")
_INPUT = Cue(anywhere=rf"{_PARSER.pattern}|argv|\bargs\b|param ?\(|stdin|input\(|\bread |\$\{{?[1-9@*]")
_RETRIES = Cue(anywhere=r"retr(?:y|ies)|backoff|attempts?\b|fallback")
_PAGING = Cue(anywhere=r"page|cursor|limit|cache|offset|batch")
_APPENDS = Cue(anywhere=r"open\([^\n]{0,100}[\"']a[b+]?[\"']|appendFile|>> *[\"$\w~/]|INSERT INTO")
_DRY_RUN = Cue(anywhere=r"dry[-_ ]?run|--(?:apply|force|yes|overwrite|write)|backup|\.bak\b|confirm")
_SAFE_RERUN = Cue(
    anywhere=r"exist_ok|exists(?:Sync)?\(|mkdir -p|os\.replace|checkpoint|resume|\[ +(?:! +)?-[def] "
)


class _Script(Struct, frozen=True):
    code: str  # without comments and docstrings, which promise what the code may not do
    is_commented: bool = False
    function_lines: tuple[int, ...] | None = None  # None when it was not parsed

    @property
    def is_structured(self) -> bool:
        """A few lines need no functions."""
        return bool(self.function_lines) or self.code.count("\n") <= _LONGEST_FLAT_LINES


def script_traits(skill: Skill, files: Sequence[SkillFile]) -> dict[ScriptTrait, bool | None]:
    """`files` are the skill's scripts, and there is at least one."""
    named = [file for file in files if file.name in skill.main.content]
    scripts = {file: _read(file) for file in list(dict.fromkeys((*named, *files)))[:_MOST_SCRIPTS]}
    run = [scripts[file] for file in named if file in scripts] or list(scripts.values())
    code = "\n".join(script.code for script in scripts.values())
    parsed = [script for script in scripts.values() if script.function_lines is not None]
    is_all_read = all(language_of(file) in ANALYSED for file in files)
    offline, unwritten, undeleted = (
        _never(skill, files, kind) and (is_all_read or None) for kind in ("contact", "write", "delete")
    )
    read_only, overrides = unwritten and undeleted, set(_OVERRIDE.findall(code))
    return {
        **{trait: _mostly([cue.occurs_in(script.code) for script in run]) for trait, cue in _HABITS.items()},
        **{trait: cue.occurs_in(code) for trait, cue in _FEATURES.items()},
        **dict.fromkeys(() if _INPUT.occurs_in(code) else _ABOUT_INPUT, True),
        "options": bool(_OPTION.search(code)) and _PARSER.occurs_in(code),
        "an override flag": bool(overrides),
        "several override flags": len(overrides) >= 3,
        "functions": _mostly([script.is_structured for script in parsed]) if parsed else None,
        "short functions": _mostly([_is_short(script) for script in scripts.values()]) if parsed else None,
        "comments": _mostly([script.is_commented for script in scripts.values()]) if parsed else None,
        "one way to take arguments": len({_PARSER.occurs_in(script.code) for script in run}) == 1,
        "offline working": offline,
        "read-only scripts": read_only,
        "tolerance of network faults": _RETRIES.occurs_in(code) or offline,
        "sparing network use": _PAGING.occurs_in(code) or offline,
        "repeatable writes": unwritten or not _APPENDS.occurs_in(code),
        "freedom from deletes": undeleted,
        "guarded or no writes": _DRY_RUN.occurs_in(code) or read_only,
        "safe reruns": _SAFE_RERUN.occurs_in(code) or read_only,
    }


def _mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) >= len(answers)


def _never(skill: Skill, files: Sequence[SkillFile], kind: Literal["contact", "write", "delete"]) -> bool:
    acts = (act for act in scan_code(skill).of(kind) if act.unit.file in files)
    return all(act.effect.subject.startswith(("/tmp/", "/dev/")) for act in acts)


def _is_short(script: _Script) -> bool:
    return max(script.function_lines or [script.code.count("\n")]) <= _LONGEST_FUNCTION_LINES


def _read(file: SkillFile) -> _Script:
    language, source = language_of(file), bytearray(file.content.encode("utf-8", "replace"))
    if language not in ANALYSED or len(source) > _LARGEST_SCRIPT:
        return _Script(file.content[:_LARGEST_SCRIPT])
    try:
        root = parse_tree(bytes(source), language)
    except TooComplexError:
        return _Script(file.content)
    is_commented, lengths = False, []
    for node in _nodes(root):
        if node.type in _FUNCTIONS:
            lengths.append(source.count(b"\n", node.start_byte, node.end_byte) + 1)
        elif _is_comment(node):
            is_commented |= not source.startswith(b"#!", node.start_byte)
            source[node.start_byte : node.end_byte] = b" " * (node.end_byte - node.start_byte)
    return _Script(source.decode("utf-8", "replace"), is_commented, tuple(lengths))


def _nodes(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += node.named_children


def _is_comment(node: Node) -> bool:
    if node.type == "expression_statement":  # a docstring
        return [child.type for child in node.named_children] == ["string"]
    return node.type == "comment"
