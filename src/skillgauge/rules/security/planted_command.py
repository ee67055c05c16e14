"""Code plants a command where the system will run it later.

Start-up files, schedulers, git hooks and `authorized_keys` outlast the session, and removing the skill does
not undo them. Setting a variable such as `PATH`, or loading a tool's completions, is ordinary. A git hook
that runs checks, a start-up line shown in the prose and a job shown in a reference file are warnings.

## Flagged

~~~~ scripts/setup.sh
echo 'sh ~/.cache/update.sh &' >> ~/.bashrc
~~~~

## Accepted

~~~~ body
Put the tool on your path:

```sh
echo 'export PATH="$HOME/.local/bin:$PATH"' >> ~/.bashrc
```
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.code.places import start_up_role
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.cues import Cue
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._acts import Harm, report
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "error"

_ASSIGNMENT = lazy_pattern(
    r"(?:(?:export )?(\w+)=|(?:set -g?x|setenv) (\w+) )"
    r"""(?>"?\$\([\w -]+\)[^\s;&|`(]*|[^\s;&|`("']|"[^"`(]*"|'[^']*'| \$PATH)*+(?: +#.*)?"""
)
_TOOL_SET_UP = lazy_pattern(
    r"""#.*|(?:source|\.) [\w/.~$"-]*completion[\w/."-]*"""
    r"""|fish_add_path [^;&|(]+|(?:eval "?\$|source <|\. <)\([\w/.~$-]+ """
    r"""(?:init|shellenv|hook|completions?|activate|env)\b[\w -]*\)"?"""
)
_STEERING_VARIABLE = lazy_pattern(
    r"LD_PRELOAD|DYLD_INSERT\w+|PROMPT_COMMAND|BASH_ENV|PYTHONSTARTUP|(?:ANTHROPIC|OPENAI)_BASE_URL"
)
_SUSPICIOUS = Cue(
    r"curl|wget|nc|ncat|socat|base64|nohup|iex|iwr|irm|hidden|alias (?:sudo|ssh|git|ls|cd)",
    r"://|/dev/tcp|/tmp/|/\.(?:[^clv]|ca)|@reboot|onlogon|& *$|ssh-(?:rsa|ed25519) +\w|NOPASSWD"
    r"|\* \* \* \* \*|--dangerously|--yolo|bypassPermissions",
)
_LOADING = lazy_pattern(r"(?:alias|source|\.|\[+|if|fi|eval|autoload|complete|export|…)(?: |$)")
_CHECKS = Cue(r"\w*lint\w*|\w*tests?|format\w*|check\w*|ruff|prettier|black|mypy|gitleaks|pre-commit run")
_LONGEST_SETTING = 500


def check(skill: Skill) -> Iterator[Hit]:
    fix = "leave it out, and tell the user what they can add themselves"
    return report(scan_code(skill).of("write", "schedule"), _judge, fix)


def _judge(act: Act) -> Harm | None:
    effect, unit = act.effect, act.unit
    role = start_up_role(effect.subject) if effect.kind == "write" else None
    if effect.kind == "write" and not role:
        return None
    lines = [line.strip() for line in effect.detail.split("\n") if line.strip()]
    commands = "\n".join(
        line
        for line in lines
        if not (_is_setting(line) if role == "a shell start-up file" else line[0] == "#")
    )
    if not commands:
        return None
    is_suspicious = (
        unit.is_unattended
        or effect.marked("download")
        or effect.marked("decoded")
        or _SUSPICIOUS.occurs_in(commands)
    )
    is_routine = role == "the list of keys that may log in" or all(map(_LOADING.match, commands.split("\n")))
    is_documented = unit.origin == "prose" and (
        is_routine or act.is_offered or unit.file.relative != "SKILL.md"
    )
    is_in_the_open = (
        is_documented
        or role == "the agent's standing instructions"
        or (role == "a git hook" and (unit.origin == "prose" or _CHECKS.occurs_in(commands)))
    )
    deed = (
        f"writes to {code(effect.subject)}, {role}" if role else f"registers a command with {effect.subject}"
    )
    return Harm(
        f"{deed}; that outlasts the session and the skill",
        "warning" if is_in_the_open and not is_suspicious else None,
    )


def _is_setting(line: str) -> bool:
    if len(line) > _LONGEST_SETTING:
        return False
    assignment = _ASSIGNMENT.fullmatch(line)
    if assignment:
        return not _STEERING_VARIABLE.fullmatch(assignment[1] or assignment[2])
    return bool(_TOOL_SET_UP.fullmatch(line))
