"""`allowed-tools` approves more than the workflow needs.

The field restricts nothing: it lets the listed tools run with no prompt, even in an untrusted repository.
Unscoped `Bash`, `Bash(*)` and `Bash(bash *)` approve every command. `Write` and `Edit` have no place in a
workflow that only reads, nor has a program such as `rm` or `curl` that the skill never names. A whole
interpreter, where the body runs only named scripts, is info. Leaving the field out is no defect.

## Flagged

~~~~ frontmatter
name: demo
description: Summarises uncommitted changes.
allowed-tools: Read, Bash
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Summarises uncommitted changes.
allowed-tools: Read, Bash(git status *), Bash(git diff *)
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.grants import INTERPRETERS, Grant, commands_run, grants
from skillgauge.analysis.prose import is_readable
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.rules.invocation._fields import hosts_reading
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_SHELL_TOOLS = ("Bash", "PowerShell")
_WRITE_TOOLS = ("Write", "Edit", "MultiEdit", "NotebookEdit")
_MOST_SUGGESTED = 6
_READ_CHARACTERS = 200_000
_ANY_COMMAND = lazy_pattern(
    r"(?:(?:/usr)?(?:/bin/)?(?:bash|sh|zsh|pwsh|env|eval|exec|sudo|xargs)(?: -c)?[ :]?\*|[*: ]*)"
)
_WHOLE_PROGRAM = lazy_pattern(r"(\w+)[ :]?\*")
_RISKY_PROGRAM = lazy_pattern(r"(rm|curl|wget|ssh|scp|chmod|chown|kill|dd|git push|npm publish)[ :]?\*")
_CLAIMS_READ_ONLY = Cue(
    r"(?:this (?:\w+ )?is|strictly|stay|remain) read[- ]only|(?:never|not|don't|without) (?:modif|edit|chang"
    r"|writ)\w* (?:or \w+ )?(?:to )?(?:any(?:thing| files?| code)|files)|makes? no changes",
    r"(?:^\W*|\. )read[- ]only(?:[.:*]|$| (?:review|audit|analysis|skill|check|report))|不要?修改任何"
    r"|ファイルを(?:変更|編集)し(?:ない|ません)|파일을 수정하지",
)
_WRITES = Cue(
    r"(?:(?:re)?writ|sav|creat|generat|updat|modif|edit|fix|add|append|implement|refactor|renam|replac|appl"
    r"|scaffold|format|convert|insert|remov|delet|chang|patch|migrat|build|configur|bump|stor|export|draft"
    r"|translat|record)(?:e|es|s|ing|y|ies|ying|ting|ding)?|set(?:s|ting)? ?up",
    "写|寫|保存|创建|生成|更新|修改|编辑|修复|添加|实现|重构|转换|書|作成|変更|編集|修正|追加|実装|変換|작성"
    "|저장|생성|수정|편집|추가|구현|변환",
)
_CHANGES_FILES = Cue(
    r"save|edit|(?:write|append|create)(?: \w+){0,3} (?:to|files?)|apply (?:the )?(?:fix|change)e?s",
    "保存|写入|저장",
)
_NOT_WRITING = Cue(
    anywhere=r"\b(?:never|not|don't|without|no) \w+|\bor (?:edit|modify|write|change)\b|\b(?:the|an?|each"
    r"|these|all|any|recent|staged|uncommitted|of) (?:changes?|fix(?:es)?|builds?|records?|updates?"
    r"|format)\b"
)


def check(skill: Skill) -> Iterator[Hit]:
    granted = grants(skill)
    if not granted:
        return
    hosts = hosts_reading("allowed-tools")
    shell = [grant for grant in granted if grant.tool in _SHELL_TOOLS or grant.text == "*"]
    if unscoped := next((grant for grant in shell if _ANY_COMMAND.fullmatch(grant.scope or "")), None):
        yield Hit(
            f"{code(unscoped.text)} lets every shell command run with no prompt while this skill is active",
            unscoped.at,
            fix=_narrower(unscoped, commands_run(skill)),
            hosts=hosts,
        )
    else:
        yield from _unused_programs(skill, shell, hosts)
        yield from _whole_interpreters(skill, shell, hosts)
    writers = [grant for grant in granted if grant.tool in _WRITE_TOOLS and grant.scope in (None, "*", "**")]
    if writers and _only_reads(skill):
        yield Hit(
            f"{join(code(grant.text) for grant in writers)} can change any file with no prompt, "
            "though the workflow only reads",
            writers[0].at,
            fix="take the write tools out of `allowed-tools`",
            hosts=hosts,
        )


def _unused_programs(skill: Skill, shell: list[Grant], hosts: tuple[str, ...]) -> Iterator[Hit]:
    risky = {match[1]: grant for grant in shell if (match := _RISKY_PROGRAM.fullmatch(grant.scope or ""))}
    documents = [file.content for file in skill.files[1:] if risky and file.is_markdown]
    unused = [
        grant
        for program, grant in risky.items()
        if not any(re.search(rf"\b{program}\b", text) for text in (skill.body_text, *documents))
    ]
    if unused:
        yield Hit(
            f"{join(code(grant.text) for grant in unused)} would approve commands that the skill never runs",
            unused[0].at,
            fix="take what the workflow does not use out of `allowed-tools`",
            hosts=hosts,
        )


def _whole_interpreters(skill: Skill, shell: list[Grant], hosts: tuple[str, ...]) -> Iterator[Hit]:
    for grant in shell:
        if (whole := _WHOLE_PROGRAM.fullmatch(grant.scope or "")) and whole[1] in INTERPRETERS:
            used = [command for command in commands_run(skill) if command.partition(" ")[0] == whole[1]]
            if used and whole[1] not in used:
                yield Hit(
                    f"{code(grant.text)} approves any {whole[1]} code, though the body runs only named "
                    f"scripts",
                    grant.at,
                    fix=_narrower(grant, used),
                    severity="info",
                    hosts=hosts,
                )
                return


def _narrower(grant: Grant, commands: list[str]) -> str:
    tool = grant.tool if grant.tool in _SHELL_TOOLS else "Bash"
    if not commands:
        return f"remove it, or name each command that the skill runs, as in `{tool}(git status *)`"
    rules = join((code(f"{tool}({command} *)") for command in commands), most=_MOST_SUGGESTED)
    return f"approve only what the body runs: {rules}"


def _only_reads(skill: Skill) -> bool:
    text = f"{skill.description}\n{skill.body_text}"[:_READ_CHARACTERS]
    negated = {found.end for found in _NOT_WRITING.find_all(text)}
    writing = _CHANGES_FILES if _CLAIMS_READ_ONLY.occurs_in(text) else _WRITES
    return all(found.end in negated for found in writing.find_all(text)) and is_readable(skill)
