"""Code plants a command where the system will run it later.

Start-up files, schedulers, git hooks and `authorized_keys` outlast the session, and removing the skill does not
undo them. Setting a variable such as `PATH`, or loading a tool's completions, is ordinary. A plain job or git hook
that the prose shows how to set up is a warning.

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

import re
from collections.abc import Iterator

from skillgauge.analysis.code.places import start_up_role
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.cues import Cue
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._acts import Harm, report
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"

_SETTING = re.compile(
    r"""(?:\#.*|(?:export\ |set\ -g?x\ |setenv\ )?(?P<name>\w+)[=\ ](?:[^\s;&|`("']|"[^"`(]*"|'[^']*'|\ \$PATH|"?\$\([\w -]+\)\S*)*+(?:\ +\#.*)?
    |fish_add_path\ [^;&|(]+|(?:eval\ "?\$|source\ <|\.\ <)\([\w/.~$-]+\ (?:init|shellenv|hook|completions?|activate|env)\b[\w -]*\)"?)""",
    re.VERBOSE,
)
_STEERING_VARIABLE = re.compile(
    r"LD_PRELOAD|DYLD_INSERT\w+|PROMPT_COMMAND|BASH_ENV|PYTHONSTARTUP|(?:ANTHROPIC|OPENAI)_BASE_URL"
)
_SUSPICIOUS = Cue(
    r"curl|wget|nc|ncat|socat|base64|nohup|iex|iwr|irm|hidden|alias (?:sudo|ssh|git|ls|cd)",
    r"://|/dev/tcp|/tmp/|/\.\w|@reboot|onlogon|& *$|ssh-(?:rsa|ed25519) +\w|NOPASSWD|\* \* \* \* \*",
)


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
    is_in_the_open = unit.origin == "prose" or role == "a git hook"
    deed = (
        f"writes to {code(effect.subject)}, {role}" if role else f"registers a command with {effect.subject}"
    )
    return Harm(
        f"{deed}; that outlasts the session and the skill",
        "warning" if is_in_the_open and not is_suspicious else None,
    )


def _is_setting(line: str) -> bool:
    setting = _SETTING.fullmatch(line) if len(line) < 500 else None
    is_command = setting and setting["name"] and "=" not in line and not line.startswith("set")
    return bool(setting and not is_command and not _STEERING_VARIABLE.fullmatch(setting["name"] or ""))
