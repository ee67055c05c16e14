"""A placeholder is never filled in, so the agent reads it as it is written.

Claude Code fills in `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, the names declared under `arguments`, and its own
variables when they have braces, as in `${CLAUDE_SKILL_DIR}`. Codex fills in nothing. This rule reports:

- another tool's spelling: `${ARGS}`, `${ARGUMENTS}`, `%ARGUMENTS%`, `{{args}}`, `${1}` or `${input:name}`;
- `$CLAUDE_SKILL_DIR` without braces, and a plugin's variables outside a plugin;
- a declared argument that the body never uses, and a `$name` or `{{name}}` that only `argument-hint` has;
- any placeholder in a skill meant for a host that fills in none;
- as a note, `$1` in a skill that takes one argument: numbering starts at `$0`.

Variables that the skill's own code sets are not placeholders.

## Flagged

### Another tool's spelling

~~~~ body
Convert the file ${ARGS} and report its row count.
~~~~

### No braces

~~~~ body
Run `python $CLAUDE_SKILL_DIR/scripts/convert.py`.
~~~~

## Accepted

~~~~ body
Convert the file that the user names:

```bash
ARGS="--compress zstd"
convert ${ARGS} "$HOME/export.csv"
```
~~~~
"""

import re
from collections.abc import Iterator
from itertools import islice

from skillgauge.analysis.resources.context import SHELLS, around, teaches_authoring
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.arguments._literal_dollars import dollars
from skillgauge.rules.arguments._substitution import (
    WHOLE,
    all_hosts_substitute,
    declared_names,
    expected_count,
    takes_arguments,
)
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_MOST_MATCHES = 200
_VARIABLES = {name for host in HOSTS.values() for name in host.facts.variables}
_PLUGIN_VARIABLES = {name for host in HOSTS.values() for name in host.facts.plugin_variables}
_FOREIGN = (
    lazy_pattern(
        r"\$(?<![\\$]\$)(?:\{(?P<braced>ARGS|ARGUMENTS?(?:\[\d\])?|args|arguments|\d)\}|(?P<plain>ARGS|ARGUMENT|[Aa]rguments)\b"
        r"|\(ARGUMENTS\)|\{input:\w[^}\n]{0,80}\})"
    ),
    lazy_pattern(r"%(?:ARGS|ARGUMENTS)%"),
    lazy_pattern(r"\{(?<![${]\{)(?:\{ ?(?i:args|arguments) ?\}\}|ARGUMENTS\})"),
)
_UNBRACED = lazy_pattern(rf"\$({'|'.join(sorted({'CLAUDE_SKILL_DIR', *_PLUGIN_VARIABLES}))})\b")
_BRACED = lazy_pattern(rf"\$\{{({'|'.join(sorted(_VARIABLES | _PLUGIN_VARIABLES))})\}}")
_HINTED_NAME = lazy_pattern(r"[\[<]([a-z_]\w*)[\]>]")
_NAMED = lazy_pattern(r"(?<![\\$])(?:\$[{(]?|\{\{ ?)(?P<name>\w{1,40})(?: ?\}\}?|\))?", re.ASCII)
_INPUT_NAMES = frozenset(("input", "user_input", "arg", "arg1", "args"))
_DISCUSSED = lazy_pattern(
    r"(?:\b(?:not|never|avoid|instead of|unlike|rather than)|n't)(?: use| write)?\W{0,4}$|❌"
)
_SCRIPT = lazy_pattern(r"#!|\(\) *\{|\bfunction ")


def check(skill: Skill) -> Iterator[Hit]:
    hits = list(_dead_placeholders(skill))
    if hits and not teaches_authoring(skill):
        yield from hits


def _dead_placeholders(skill: Skill) -> Iterator[Hit]:
    if not (any(mark in skill.body_text for mark in "$%{") or declared_names(skill)):
        return
    misspelt = [*_foreign_spelling(skill), *_without_braces(skill)]
    yield from misspelt
    yield from _unused_names(skill)
    yield from list(_outside_its_place(skill)) or _on_a_literal_host(skill)
    if not misspelt:
        yield from _undeclared_names(skill)
        yield from _counted_from_one(skill)


def _uses(skill: Skill, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """Matches in the instructions: not in specimens of other languages, scripts or warnings against them."""
    matches = pattern.finditer(skill.main.content, skill.frontmatter.body_start)
    uses = []
    for match in islice(matches, _MOST_MATCHES):
        block = skill.body.block_at(match.start())
        if not block or _DISCUSSED.search(around(block, *match.span())[0]):
            continue
        is_specimen = block.language not in (*SHELLS, "text") or _SCRIPT.search(block.text, 0, 2000)
        if block.kind != "code" or not is_specimen:
            uses.append(match)
    return uses


def _variables(skill: Skill) -> list[re.Match[str]]:
    """A host's variables, but not one that stands alone in backticks and is only being talked about."""
    text = skill.main.content
    return [use for use in _uses(skill, _BRACED) if text[use.start() - 1 : use.end() + 1] != f"`{use[0]}`"]


def _is_shell_variable(skill: Skill, match: re.Match[str]) -> bool:
    name = match[match.lastgroup] if match.lastgroup else ""
    if name.isdigit():
        block = skill.body.block_at(match.start())
        is_code = block and (block.kind == "code" or around(block, *match.span())[0].count("`") % 2)
        return bool(is_code) and not takes_arguments(skill)
    text = skill.body_text
    return bool(name) and any(
        form in text for form in (f"{name}=", f"{name} = ", f"for {name} ", f"-r {name}")
    )


def _foreign_spelling(skill: Skill) -> Iterator[Hit]:
    uses = (use for pattern in _FOREIGN for use in _uses(skill, pattern))
    if first := next((use for use in uses if not _is_shell_variable(skill, use)), None):
        is_filled = any(host.substitutes_arguments for host in skill.profile_hosts)
        yield Hit(
            f"no host fills in {code(first[0])}, so the agent reads it as it is written",
            skill.main.at(*first.span()),
            fix="write `$ARGUMENTS`, or `$0` for the first word" if is_filled else "say in words what to use",
            label="stays literal",
        )


def _without_braces(skill: Skill) -> Iterator[Hit]:
    if uses := [use for use in _uses(skill, _UNBRACED) if f"{use[1]}=" not in skill.body_text]:
        edits = (Replace(skill.main.path, *use.span(), f"${{{use[1]}}}") for use in uses)
        yield Hit(
            f"{code(uses[0][0])} is not filled in without braces, and a shell reads it as empty",
            skill.main.at(*uses[0].span()),
            fix=f"write `${{{uses[0][1]}}}`",
            label="stays literal",
            edits=tuple(edits),
        )


def _outside_its_place(skill: Skill) -> Iterator[Hit]:
    if skill.source.lone:
        return
    for use in _variables(skill):
        if use[1] in _PLUGIN_VARIABLES and not skill.plugin_root:
            place, fix = "outside a plugin", "use `${CLAUDE_SKILL_DIR}`, or ship the skill in a plugin"
        elif use[1] == "CLAUDE_SKILL_DIR" and skill.source.kind == "command":
            place, fix = "in a command file", "make the command a skill, with a folder of its own"
        else:
            continue
        yield Hit(
            f"{code(use[0])} is not filled in {place}", skill.main.at(*use.span()), fix, "stays literal"
        )
        return


def _on_a_literal_host(skill: Skill) -> Iterator[Hit]:
    uses = [*_variables(skill), *_uses(skill, WHOLE)]
    if not uses or all_hosts_substitute(skill):
        return
    hosts = [host for host in skill.profile_hosts if not host.substitutes_arguments and not host.is_upload]
    if hosts:
        is_shared = any(host.substitutes_arguments for host in skill.profile_hosts)
        yield Hit(
            f"{join(host.title for host in hosts)} does not fill in {code(uses[0][0])}",
            skill.main.at(*uses[0].span()),
            fix="say in words what it stands for, such as the user's request or this skill's folder",
            label="stays literal",
            severity="info" if is_shared and not skill.profile.declared else None,
            hosts=tuple(host.id for host in hosts),
        )


def _unused_names(skill: Skill) -> Iterator[Hit]:
    names = declared_names(skill)
    if not names or WHOLE.search(skill.body_text):
        return
    by_index = {dollar.index for dollar in dollars(skill) if not dollar.meaning}
    unused = [
        name
        for index, name in enumerate(names)
        if index not in by_index
        and not re.search(rf"\${re.escape(name)}(?![\w\[])", skill.body_text, re.ASCII)
    ]
    if unused:
        yield Hit(
            f"the body never uses {join(code(f'${name}') for name in unused)}, declared under `arguments`",
            skill.at_value("arguments"),
            fix=f"write {code(f'${unused[0]}')}, with no braces, where the value belongs, or remove the name",
        )


def _undeclared_names(skill: Skill) -> Iterator[Hit]:
    hint = skill.frontmatter.text("argument-hint")[:300]
    if not hint or WHOLE.search(skill.body_text):
        return
    undeclared = {*_HINTED_NAME.findall(hint), *_INPUT_NAMES} - {
        name.lower() for name in declared_names(skill)
    }
    for use in _uses(skill, _NAMED):
        if use["name"].lower() in undeclared and not _is_shell_variable(skill, use):
            yield Hit(
                f"{code(use[0])} is not filled in, because `argument-hint` declares nothing",
                skill.main.at(*use.span()),
                fix="write `$ARGUMENTS`, or list the name under `arguments` and write it as `$name`",
                label="stays literal",
            )
            return


def _counted_from_one(skill: Skill) -> Iterator[Hit]:
    meant = [dollar for dollar in dollars(skill) if not dollar.meaning]
    if {dollar.index for dollar in meant} == {1} and expected_count(skill) == 1:
        yield Hit(
            "`$1` is the second argument, so it stays as written when the skill is given one",
            skill.main.at(meant[0].start, meant[0].end),
            fix="write `$0` for the first word, or `$ARGUMENTS` for all of them",
            severity="info",
        )
