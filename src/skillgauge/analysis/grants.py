"""The tool rules in a skill's frontmatter, and the commands that its body runs."""

import re
from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.side_effects import SHELL_LANGUAGES
from skillgauge.skills.file import Location
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

_MOST_CHARACTERS = 20_000
_PIECE = lazy_pattern(r"[()]|[\s,]+|[^\s,()]+")
_JOINER = lazy_pattern(r"&&|\|\|?|; |\$\(")
_COMMAND = lazy_pattern(
    r"[ \t]{0,20}(?:\$ )?(?:[A-Z_]{1,40}=\S{0,200} )?([a-z.$][\w./${}-]{0,200})(?: ([^\s)]{1,200}))?(?=[\s)]"
    r"|$)"
)
_SUBCOMMAND = lazy_pattern(r"[a-z][a-z-]*")
INTERPRETERS = frozenset(("python", "python3", "node", "ruby", "perl", "bash", "sh", "zsh", "pwsh"))
_WITH_SUBCOMMANDS = frozenset(
    re.findall(
        r"\S+",
        "git gh npm npx pnpm yarn bun uv uvx pip cargo go docker kubectl helm terraform aws az gcloud "
        "dotnet make",
    )
)
# Shell syntax, and programs whose grant would be as wide as the one it replaces.
_NEVER_SUGGESTED = frozenset(
    re.findall(
        r"\S+",
        "if then elif else for while do done case cd echo export set source exit import from "
        "sudo env eval exec xargs rm",
    )
)
_PLAIN_PROGRAMS = frozenset(
    re.findall(r"\S+", "ls cat grep rg find jq curl wc head tail diff pytest ruff du df")
)


class Grant(Struct, frozen=True):
    text: str
    tool: str
    scope: str | None  # what is between the brackets
    at: Location


def grants(skill: Skill, key: str = "allowed-tools") -> list[Grant]:
    """Split at commas and spaces outside brackets, whether the field is a string or a list."""
    field = skill.frontmatter.fields.get(key)
    if not field:
        return []
    entries = field.value if isinstance(field.value, list) else [field.value]
    text = [entry[:_MOST_CHARACTERS] for entry in entries[:500] if isinstance(entry, str)]
    found, searched = [], 0
    for rule in (rule for entry in text for rule in _split(entry)):
        tool, bracket, rest = rule.partition("(")
        at = skill.at_value(key)
        if (offset := field.raw.find(rule, searched, _MOST_CHARACTERS)) >= 0:
            searched = offset + len(rule)
            at = skill.main.at(field.value_start + offset, field.value_start + searched)
        found.append(Grant(rule, tool, rest.removesuffix(")").strip() if bracket else None, at))
    return found


def _split(text: str) -> Iterator[str]:
    start = depth = 0
    for piece in _PIECE.finditer(text):
        if piece[0] in "()":
            depth = depth + 1 if piece[0] == "(" else max(depth - 1, 0)
        elif not depth and (piece[0][0].isspace() or piece[0][0] == ","):
            if piece.start() > start:
                yield text[start : piece.start()]
            start = piece.end()
    if text[start:]:
        yield text[start:]


def commands_run(skill: Skill) -> list[str]:
    """Each command's program, with its subcommand or script: `git status`, `python scripts/check.py`."""
    fenced = [
        block for block in skill.body.blocks if block.info is not None and block.language in SHELL_LANGUAGES
    ]
    shell = [block.text.partition("<<")[0] for block in fenced if block.language]
    unlabelled = [block.text for block in fenced if not block.language]
    spans = [span.value for span in skill.body.code_spans]
    return list(
        dict.fromkeys([*_prefixes(shell, is_shell=True), *_prefixes(unlabelled + spans, is_shell=False)])
    )


def _prefixes(snippets: list[str], *, is_shell: bool) -> Iterator[str]:
    """Where the text may not be shell at all, only well-known programs count."""
    text = "\n".join(snippets)[: 5 * _MOST_CHARACTERS].replace("\\\n", " ")
    for match in filter(None, map(_COMMAND.match, _JOINER.sub("\n", text).splitlines())):
        program, argument = match[1], match[2] or ""
        if program in INTERPRETERS and argument:
            is_script = "." in argument and not argument.startswith(("-", "<"))
            yield f"{program} {argument}" if is_script else program
        elif program in _WITH_SUBCOMMANDS and _SUBCOMMAND.fullmatch(argument):
            yield f"{program} {argument}"
        elif _is_program(program, argument, is_shell):
            yield program


def _is_program(word: str, argument: str, is_shell: bool) -> bool:
    if "/" in word:
        return word.endswith(".sh")
    is_plausible = is_shell and bool(_SUBCOMMAND.fullmatch(word)) and word not in _NEVER_SUGGESTED
    return argument not in ("", "=") and (is_plausible or word in _PLAIN_PROGRAMS)
