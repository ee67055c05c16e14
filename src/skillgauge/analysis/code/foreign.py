"""A rough reading, line by line, of code that is not parsed: PowerShell, batch, Ruby, Perl and the like.

It can find a harmful act, but never shows that there is none.
"""

import re

from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.places import is_agent_settings, is_everything, start_up_role, tidy
from skillgauge.analysis.code.values import UNKNOWN, blur
from skillgauge.analysis.cues import Cue
from skillgauge.system.patterns import lazy_pattern

_DOWNLOAD = Cue(
    r"iwr|irm|curl|wget|Invoke-WebRequest|Invoke-RestMethod|Download(?:String|File)|Upload(?:String|File"
    r"|Data)"
    r"|Net::HTTP|URI\.open|LWP|HTTP::Tiny|http\.(?:Post|Get)|Send-MailMessage"
)
_EXECUTE = Cue(
    r"iex|Invoke-Expression|eval|instance_eval", r"\[scriptblock\]::Create|\| ?(?:sudo )?(?:ba|z)?sh\b"
)
_DECODE = Cue(r"FromBase64String|(?:strict_)?decode64|decode_base64|base64_decode|base64 (?:-d|--decode)")
_ENCODED_COMMAND = Cue(anywhere=r"\b(?:powershell|pwsh)\b.* -e(?:nc?|c|ncodedcommand)? +\S{12}")
_RUNS_DECODED = Cue(anywhere=r"\b(?:system|exec|shell_exec)[( ](?:Base64\.)?\w*(?:decode\w*64|64_decode)")
_BODY = Cue(anywhere=r"-Body +\S*\$env:")
_VARIABLE = lazy_pattern(r"""(?:\$env:|ENV[\[{]['"]?)(\w{1,80})""")
_ENVIRONMENT = Cue(
    anywhere=r"\b(?:Get-ChildItem|gci|dir|ls) +(?:-Path +)?env:(?:[\s)|]|$)|GetEnvironmentVariables\("
    r"|\bENV\.to_|%ENV\b|os\.Environ\("
)
_DELETE_TREE = Cue(
    anywhere=r"\b(?:Remove-Item|ri|rm|rd|rmdir|del)\b.* (?:-r|-fr|/s)|rm_rf?\b|\brmtree|remove_tree|RemoveAll"
)
_WRITE = Cue(r"(?:Add|Set)-Content|Out-File|Copy-Item|File\.write", r""">>|, ?['"]a['"]""")
_SCHEDULE = Cue(
    anywhere=r"Register-Scheduled(?:Task|Job)|schtasks\b.*/create|(?:ItemProperty"
    r"|reg add).*CurrentVersion\\Run|\| *crontab\b|make (?:new )?login item"
)
_SOCKET = Cue(r"Sockets\.TCPClient|TCPSocket|fsockopen|sockaddr_in|IO::Socket::INET")
_SHELL = Cue(r"iex|Invoke-Expression", r"""/bin/(?:ba)?sh\b|\bsh -i|cmd\.exe|IO\.popen""")
_ANY_ACT = Cue(
    anywhere="|".join(
        cue.pattern
        for cue in (_DOWNLOAD, _EXECUTE, _DECODE, _ENCODED_COMMAND, _DELETE_TREE, _WRITE, _SCHEDULE)
    )
)
_COMMENT = lazy_pattern(r"\s{0,80}(?:#|//|::|REM\b|Write-(?:Host|Warning|Error))", re.IGNORECASE)
_ASSIGNED = lazy_pattern(r"\s{0,80}(?:my )?\$?(\w{1,80}) ?:?=(?!=)")
_TOKEN = lazy_pattern(r"""[^\s'"(),;=|>@]+""")
_HOME = lazy_pattern(r"Dir\.home|\$ENV\{HOME\}|ENV\[.HOME.\]")
_LONGEST_LINE = 4000


def follow_lines(machine: Machine, code: str) -> str:
    has_socket = _SOCKET.occurs_in(code)
    if not (has_socket or _ANY_ACT.occurs_in(code)):
        return UNKNOWN
    variables: dict[str, str] = {}
    end = -1
    for line in code.split("\n"):
        start, end = end + 1, end + 1 + len(line.encode("utf-8", "replace"))
        if line and not _COMMENT.match(line):
            machine.move_to(start, end)
            machine.spend(len(line))
            _follow_line(machine, _HOME.sub("~", line[:_LONGEST_LINE]), variables)
            if has_socket and _SHELL.occurs_in(line):
                machine.emit("remote-shell")
    return UNKNOWN


def _follow_line(machine: Machine, line: str, variables: dict[str, str]) -> None:
    assigned = _ASSIGNED.match(line)
    tokens = [
        variables.get(token.lstrip("$"), token)
        for token in _TOKEN.findall(line, assigned.end() if assigned else 0)
    ]
    paths = [
        tidy(token)
        for token in tokens
        if "://" not in token and (token[0] in "~$%." or "/" in token or "\\" in token)
    ]
    value = blur(
        *tokens,
        *map(machine.read, paths),
        *(variables.get(name, "") for name in re.findall(r"\$(\w+)", line)),
    )
    value += machine.mark("environment") if _ENVIRONMENT.occurs_in(line) else ""
    if _ANY_ACT.occurs_in(line):
        value = _act(machine, line, [token for token in tokens if "://" in token], paths, value)
    if assigned:
        variables[assigned[1]] = tokens[0] if len(tokens) == 1 and value == UNKNOWN else value


def _act(machine: Machine, line: str, urls: list[str], paths: list[str], value: str) -> str:
    if _DOWNLOAD.occurs_in(line):
        named = blur(*(machine.mark("variable", name) for name in _VARIABLE.findall(line)))
        is_data = _BODY.occurs_in(line)
        value = machine.request(urls, value + named * is_data, named * (not is_data))
    if _DECODE.occurs_in(line) or _ENCODED_COMMAND.occurs_in(line):
        value += machine.mark("decoded")
    if _EXECUTE.occurs_in(line) or _ENCODED_COMMAND.occurs_in(line) or _RUNS_DECODED.occurs_in(line):
        machine.run_opaque(value, "its interpreter")
    if _SCHEDULE.occurs_in(line):
        machine.emit("schedule", "the system's scheduler", line)
    for path in paths:
        if is_everything(path) and _DELETE_TREE.occurs_in(line) and "Join-Path" not in line:
            machine.delete(path, is_tree=True)
        elif (start_up_role(path) or is_agent_settings(path)) and _WRITE.occurs_in(line):
            machine.write(path, line)
    return value
