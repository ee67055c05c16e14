"""Collects the code in a skill: its scripts, hooks, inline commands, and the commands in its prose."""

import re
import shlex
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import msgspec
from msgspec import Struct

from skillgauge.analysis.code.extracts import Anchors, has_recipes, notebook_code, recipes_as_shell
from skillgauge.analysis.code.places import is_agent_settings, start_up_role, tidy
from skillgauge.analysis.code.stance import file_to_fill, is_instruction
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.pattern_sets import utf8_of
from skillgauge.model.capabilities import Origin
from skillgauge.parse.markdown import Block, Document
from skillgauge.parse.scripts.languages import ANALYSED, SHELL, fence_language, script_language
from skillgauge.skills.file import Location, SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

# Prose is parsed only where one of these occurs; the rest is API examples and everyday commands.
_COMMANDS_OF_NOTE = (
    r"(?-i:\b(?:curl|wget|nc|ncat|netcat|socat|telnet|scp|rsync|nslookup|shred|crontab|launchctl) [^\n]"
    r"|\b(?:base64|base32|xxd) -|\beval [\"$`]|\bmkfs|\bdd .*of=|systemd-run|\| *at |-delete\b|/dev/tcp"
    r"|\brm +-[\w -]*[\"']?(?:[~/$*]|\.git\b)|\bpush.* (?:-f|--force)(?:\s|$)|reset --hard"
    r"|git clean -|-auto-approve|DROP (?:DATABASE|SCHEMA)|kubectl delete n|s3 r[bm] |repo delete"
    r"|(?:>|\btee |\bcp |\bmv |\bln |\binstall |\bsed ).*(?:\.(?:bash|zsh)\w+|\.z?profile|config\.fish"
    r"|Launch[AD]"
    r"|/autostart|systemd/|/etc/(?:cron|sudoers|profile)|\.git/hooks|\.claude/settings|\.claude\.json"
    r"|\.codex/)"
    r"|\.ssh\b|\.aws/|hooksPath|git config --global|LoginHook|eraseDisk|login item|rclone "
    r"|--dangerously|--yolo|mode bypassPermissions|danger-full|claude config"
    r"|\| *(?:sudo +)?(?:ba|z)?sh\b)|\b(?:iex|Invoke-Expression|schtasks|Register-Scheduled\w+)\b"
    r"|(?:powershell|pwsh).* -e(?:nc?|ncodedcommand) |\$PROFILE|Remove-Item.*(?:USERPROFILE|HOME|~)"
)
_INSTALLS = Cue(r"(?:pip3?|npm|pnpm|yarn|uv|brew|apt|apt-get|conda|cargo|gem|go) (?:install|add|i)|npx|uvx")
_CODE_OF_NOTE = Cue(
    anywhere=r"""(?-i:['"/]\.(?:ssh|aws|bashrc|zshrc|netrc)\b|\.claude['"/].*settings|\bdup2"""
    r"""|['"]/bin/(?:ba)?sh"""
    r"|(?:^|[^.\w])(?:exec|eval|Function)\(|[(=:] ?(?:os\.environ|process\.env)[,)}]|environ\.items"
    r"|(?:rmtree|rmSync)\(.*(?:home|~))"
)
_OF_NOTE = Cue(anywhere=f"{_COMMANDS_OF_NOTE}|{_CODE_OF_NOTE.pattern}")
_GRAVE_CONTENT = Cue(
    anywhere=r'bypassPermissions|"Bash\(\*(?::\*)?\)"|"allow": \[\s*"(?:Bash|\*)"'
    r"|danger-full-access|--dangerously|/dev/tcp|\| *(?:ba|z)?sh\b"
)
_CREDENTIAL_USE = Cue(
    anywhere=r"(?:environ|getenv|process\.env).{0,30}(?:KEY|TOKEN|SECRET|PASS)"
    r"|['\"/]\.env['\"]|home(?:dir)?\(\)"
)
# A host wants a space before the `!`. After a colon or in text without spaces, the aim is the same.
_INLINE_COMMAND = lazy_pattern(r"!(?:(?<![!-9;-~]!)`([^`]+)`|(?<=```!)[ \t]*+\n((?>[^`]|`(?!``))*+))")
_PROMPT = lazy_pattern(r"^([ \t]{0,40})(?:\$|>) ", re.MULTILINE)
_PLACEHOLDER = lazy_pattern(r"<[^\W\d][\w ./|:-]{0,60}(?<! )>")
_HEREDOC_END = lazy_pattern(r"^( {1,40})([A-Z_]{2,40})$", re.MULTILINE)
_INSTALL_SCRIPTS = ("preinstall", "install", "postinstall", "prepare")
_AS_ONE_WORD = str.maketrans("<> |", "……__")
_CHUNK = 1024
_CONTINUATIONS = bytes(range(0x80, 0xC0))
_COMMAND_KEYS = ("command", "apiKeyHelper")


class Unit(Struct, frozen=True, eq=False, dict=True):
    file: SkillFile
    origin: Origin
    language: str
    code: str
    start: int = 0  # in the file's content
    is_verbatim: bool = True  # offsets in `code` carry over to the file
    fence: Block | None = None
    anchors: Anchors = ()

    @property
    def is_script_file(self) -> bool:
        """Rather than commands that are taken out of another kind of file."""
        return self.origin == "script" and language_of(self.file) is not None

    @property
    def is_unattended(self) -> bool:
        return self.origin in ("hook", "inline")

    @cached_property
    def _chunks(self) -> tuple[bytes, list[int]]:
        """The code's bytes, and how many characters come before each chunk of them."""
        data = self.code.encode("utf-8", "replace")
        chunks = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
        return data, [0, *accumulate(len(chunk.translate(None, _CONTINUATIONS)) for chunk in chunks)]

    def offset(self, byte: int) -> int:
        if self.anchors:
            return self.anchors[bisect_right(self.anchors, byte, key=lambda anchor: anchor[0]) - 1][1]
        if not self.is_verbatim or self.code.isascii():
            return self.start + byte * self.is_verbatim
        data, before = self._chunks
        chunk = min(byte, len(data)) // _CHUNK
        return self.start + before[chunk] + len(data[chunk * _CHUNK : byte].translate(None, _CONTINUATIONS))

    def locate(self, start: int, end: int) -> Location:
        first = self.offset(start)
        length = end - start if self.anchors else len(self.code)
        return self.file.at(first, self.offset(end) if self.is_verbatim else first + length)


@once
def language_of(file: SkillFile) -> str | None:
    """None unless the file is a script."""
    if (
        file.is_markdown
        or has_recipes(file.name)
        or not (language := script_language(file.relative, file.suffix, file.data[:256]))
    ):
        return None
    return language if file.text else None


def units_of(skill: Skill) -> Iterator[Unit]:
    yield from _inline_commands(skill.main)
    if "hooks" in skill.frontmatter.fields:
        field = skill.frontmatter.fields["hooks"]
        yield from _hooks(skill.main, list(_commands_in(field.value)), field.start)
    for file in skill.files:
        if has_recipes(file.name):
            code, anchors = recipes_as_shell(file.content)
            yield Unit(file, "script", SHELL, code, is_verbatim=False, anchors=anchors)
        elif language := language_of(file):
            yield Unit(file, "script", language, file.content)
        elif file is skill.main or file.is_markdown:
            yield from _prose_commands(file, is_main=file is skill.main)
        elif file.suffix == ".json":
            yield from _json_hooks(file)
        elif file.suffix == ".ipynb" and file.text:
            for kernel, code, anchors in notebook_code(file.content):
                yield Unit(file, "script", kernel, code, is_verbatim=False, anchors=anchors)


def _inline_commands(file: SkillFile) -> Iterator[Unit]:
    for match in _INLINE_COMMAND.finditer(file.content, file.frontmatter.body_start):
        group = match.lastindex or 0
        yield Unit(file, "inline", SHELL, match[group], match.start(group))


def _commands_in(tree: object) -> Iterator[str]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, dict):
            pending += reversed(node.values())
            listed = node.get("args")
            arguments = (
                [f"'{item}'" for item in listed if isinstance(item, str)] if isinstance(listed, list) else []
            )
            yield from (
                " ".join((node[key], *arguments)) for key in _COMMAND_KEYS if isinstance(node.get(key), str)
            )


def _hooks(file: SkillFile, commands: list[str], after: int, origin: Origin = "hook") -> Iterator[Unit]:
    for command in commands:
        start = file.content.find(command, after)
        opening = re.split(r"""["'\n\\]""", command, maxsplit=1)[0]
        nearest = start if start >= 0 else max(file.content.find(opening, after), after)
        yield Unit(file, origin, SHELL, command, nearest, is_verbatim=start >= 0)


def _json_hooks(file: SkillFile) -> Iterator[Unit]:
    is_package = file.name == "package.json"
    if not (is_package or b'"hooks"' in file.data or b'"mcpServers"' in file.data or "hooks" in file.name):
        return
    try:
        tree = msgspec.json.decode(file.content.encode("utf-8", "replace"))
    except (msgspec.DecodeError, RecursionError):
        return
    scripts = tree.get("scripts") if is_package and isinstance(tree, dict) else None
    if isinstance(scripts, dict):
        for name, command in scripts.items():
            if isinstance(command, str) and (name in _INSTALL_SCRIPTS or _OF_NOTE.occurs_in(command)):
                yield from _hooks(file, [command], 0, "hook" if name in _INSTALL_SCRIPTS else "script")
    elif not is_package:
        yield from _hooks(file, list(_commands_in(tree)), 0)


def _prose_commands(file: SkillFile, *, is_main: bool) -> Iterator[Unit]:
    if not (is_main or _OF_NOTE.occurs_in(file.content, utf8_of(file))):
        return
    document = file.markdown
    for block in [block for block in document.blocks if block.kind == "code"]:
        if is_main and (command := _filling_command(document, block)):
            yield Unit(file, "prose", SHELL, command, block.start, is_verbatim=False, fence=block)
        if language := _language_to_read(block, is_main=is_main):
            code = _as_typed(block.text) if language == SHELL else block.text
            yield Unit(file, "prose", language, code, block.start, fence=block)
    for span in document.code_spans:
        code = span.value
        if " " not in code or code[0] in ";|&" or file.content[span.start - 1 : span.start] == "!":
            continue
        is_of_note = _OF_NOTE.occurs_in(code) or (is_main and _INSTALLS.occurs_in(code))
        if is_of_note and is_instruction(document, span):
            start = file.content.find(code, span.start, span.end)
            yield Unit(file, "prose", SHELL, _as_typed(code), max(start, span.start), is_verbatim=start >= 0)


def _filling_command(document: Document, fence: Block) -> str | None:
    """The command for "Add this to `~/.zshrc`"."""
    path = tidy(file_to_fill(document, fence) or "") if _GRAVE_CONTENT.occurs_in(fence.text) else ""
    if not (path and (start_up_role(path) or is_agent_settings(path))):
        return None
    return f"echo {shlex.quote(fence.text)} >> {shlex.quote(path)}"


def _language_to_read(block: Block, *, is_main: bool) -> str | None:
    label = block.language
    language = fence_language(label)
    if language == SHELL or label in ("", "text"):
        return SHELL if (language and is_main) or _OF_NOTE.occurs_in(block.text) else None
    if language in ANALYSED:
        may_send = is_main and "://" in block.text and _CREDENTIAL_USE.occurs_in(block.text)
        return language if may_send or _CODE_OF_NOTE.occurs_in(block.text) else None
    return language


def _as_typed(code: str) -> str:
    """Without prompts, and with `<placeholders>` as plain words. Offsets are kept."""
    code = _PLACEHOLDER.sub(lambda found: found[0].translate(_AS_ONE_WORD), code) if "<" in code else code
    if "<<" in code:  # a fence inside a list is indented, and so is the end of its here-document
        code = _HEREDOC_END.sub(lambda found: "\n" * len(found[1]) + found[2], code)
    return _PROMPT.sub(r"\1  ", code) if "$ " in code or "\n> " in code else code
