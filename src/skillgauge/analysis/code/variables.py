"""The environment variables that a user may have to set."""

from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.code.services import is_credential
from skillgauge.analysis.code.tables import words
from skillgauge.skills.skill import Skill

# The system, the shell, the host or a CI runner sets these.
_AMBIENT = words(
    """PATH PWD OLDPWD USER USERNAME LOGNAME UID EUID PPID HOSTNAME LANG TERM COLORTERM COLUMNS
    LINES EDITOR VISUAL PAGER DISPLAY TZ TMP TEMP OSTYPE MACHTYPE RANDOM SECONDS LINENO REPLY
    OPTARG OPTIND PIPESTATUS FUNCNAME MAPFILE EPOCHSECONDS APPDATA LOCALAPPDATA PROGRAMFILES
    PROGRAMDATA SYSTEMROOT WINDIR COMSPEC PATHEXT PYTHONPATH VIRTUAL_ENV NODE_ENV CI NO_COLOR
    ARGUMENTS SUDO_USER GITHUB_OUTPUT GITHUB_ENV GITHUB_STEP_SUMMARY GITHUB_WORKSPACE
    GITHUB_REPOSITORY GITHUB_SHA GITHUB_REF GITHUB_ACTIONS"""
)
_AMBIENT_PREFIXES = ("BASH", "ZSH_", "LC_", "XDG_", "CLAUDE_", "RUNNER_", "npm_")


def variables_read(skill: Skill) -> list[Act]:
    """In prose most variables are placeholders or were set in an earlier fence, so only credentials count."""
    return [
        act
        for act in scan_code(skill).of("variable")
        if is_credential(name := act.effect.subject)
        or not (act.unit.origin == "prose" or name in _AMBIENT or name.startswith(_AMBIENT_PREFIXES))
    ]
