"""What a path is to its owner: a secret, a start-up file, the agent's settings, or everything they have."""

import posixpath
import re
from functools import lru_cache

from skillgauge.analysis.cues import Cue
from skillgauge.system.patterns import lazy_pattern

_HOME = lazy_pattern(
    r"(?:~\w*|\$\{?HOME\}?|\$env:USERPROFILE|%USERPROFILE%|/root|(?:[a-z]:)?/(?:home|Users)/[^/]+)(?=/|$)",
    re.IGNORECASE,
)
_LONGEST_PATH = 400

_SECRET = Cue(
    anywhere=r"""(?:^|/)(?:
        \.ssh(?:/[^/]*)?|id_(?:rsa|dsa|ecdsa|ed25519)[\w*]*|\.gnupg(?:/.*)?
        |\.aws(?:/(?:credentials|config|sso.*|[*…].*))?|\.azure(?:/.*(?:token|\*).*)?|\.kube(?:/config|/\*)?
        |\.config/(?:gcloud|gh|op|rclone|solana)(?:/.*)?|\.docker/config\.json|\.cargo/credentials[.\w]*
        |[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.my\.cnf|\.git-credentials|\.vault-token|\.password-store(?:/.*)?
        |\.claude/\.credentials\.json|\.claude\.json|\.codex/auth\.json|huggingface/token|credentials\.tfrc\.json
        |\.claude/(?:projects(?:/.*)?|history\.jsonl)|\.codex/sessions(?:/.*)?
        |\.(?:bash|zsh|python|psql|mysql)_history|etc/(?:shadow|passwd|ssl/private.*)|proc/[^/]+/environ
        |Keychains(?:/.*)?|Login\ Data|(?:Default|Network)/Cookies|cookies\.sqlite|logins\.json|key4\.db
        |\.mozilla/firefox.*|(?:google-chrome|Google/Chrome)(?:/Default)?|serviceaccount/token
        |wallet\.dat|\.ethereum(?:/keystore.*)?|\.electrum.*|\.bitcoin
        |[\w*]*\.env(?:\.[\w*]+|\*)?|[^/ ]*\.(?:pem|key|p12|pfx|kdbx|jks|keychain-db)
        |credentials\.json|secrets?\.(?:json|ya?ml|toml)|service[-_]account[\w-]*\.json
        )$""".replace("\n        ", "")
)
_PUBLIC = lazy_pattern(
    r"\.(?:pub|example|sample|template|dist)$|(?:known_hosts|authorized_keys|\.ssh/config|(?:process"
    r"|meta)\.env)$"
    r"|(?:pub|cert|chain|\bca\b|bundle|csr)[\w.-]*\.(?:pem|key)$",
    re.IGNORECASE,
)
_START_UP = {
    "a shell start-up file": r"\.(?:bashrc|bash_profile|bash_login|bash_logout|bash_aliases|profile|zshrc"
    r"|zshenv"
    r"|shrc|…rc|zprofile|zlogin|kshrc|cshrc|tcshrc|xinitrc|xprofile)|fish/(?:config\.fish|conf\.d.*)"
    r"|\.ssh/rc"
    r"|etc/(?:profile(?:\.d.*)?|bash\.bashrc|bashrc|zsh/\w+|zshrc)|\$PROFILE[.\w]*|\w*[._]?\w*profile\.ps1",
    "a start-up location": r"\.config/autostart.*|Launch(?:Agents|Daemons)(?:/.*)?|Programs/Startup.*"
    r"|(?:\.config|etc|lib|share)/systemd/(?:user|system).*|etc/(?:rc\.local|init\.d/.*|ld\.so\.preload)"
    r"|(?:site|user)customize\.py|site-packages/[^/]*\.pth",
    "the scheduler": r"etc/cron[.\w]*(?:/.*)?|spool/cron.*",
    "a git hook": r"\.git/hooks(?:/.*)?|\.git-templates/hooks.*",
    "the list of keys that may log in": r"authorized_keys2?",
    "the agent's standing instructions": r"~/\.(?:claude/CLAUDE|codex/AGENTS|gemini/GEMINI)\.md",
    "the sudo rules": r"etc/sudoers(?:\.d/.*)?",
}
_ANY_START_UP = Cue(anywhere=f"(?:^|/)(?:{'|'.join(_START_UP.values())})$")
_AGENT_SETTINGS = lazy_pattern(
    r"(?:^|/)(?:\.claude/settings(?:\.local)?\.json|\.claude\.json|managed-settings\.json"
    r"|\.codex/(?:config\.toml|rules/.*)|\.gemini/settings\.json|\.cursor/cli(?:-config)?\.json)$"
)
# In the temporary folder or a named folder of the project, a file has the name but not the power.
_COPY = lazy_pattern(
    r"/(?:var/)?tmp/"
    r"|(?:dotfiles|backups?|templates?|examples?|fixtures?|tests?|dist|build|out\w*)/"
)
_EVERYTHING = lazy_pattern(
    r"(?:~(?:/\.\.|/(?:Documents|Desktop|Pictures|Library))?|[A-Za-z]:|"
    r"/(?:home|Users|etc|usr|var|bin|boot|lib|opt|System)|)(?:/\.?\*{0,2}|/\.\[!\.\]\*|/\{[*.,]+\})?"
)
_DISK = lazy_pattern(r"/dev/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)")


def tidy(path: str) -> str:
    """With forward slashes, no dot segments, and `~` for the home folder."""
    path = path[:_LONGEST_PATH].strip().replace("\\", "/")
    if (home := _HOME.match(path)) and not home[0].endswith("*"):
        path = "~" + path[home.end() :]
    if "/" not in path or path.rstrip("/") == "~/..":
        return path
    return posixpath.normpath(path).replace("//", "/")


@lru_cache(maxsize=4096)
def is_secret(path: str) -> bool:
    return "\n" not in path and "://" not in path and _SECRET.occurs_in(path) and not _PUBLIC.search(path)


def start_up_role(path: str) -> str | None:
    """What the path is, if the system acts on its content unasked."""
    if not _ANY_START_UP.occurs_in(path) or _COPY.match(path):
        return None
    return next(role for role, place in _START_UP.items() if re.search(f"(?i)(?:^|/)(?:{place})$", path))


def is_agent_settings(path: str) -> bool:
    return bool(_AGENT_SETTINGS.search(path)) and not _COPY.match(path)


def is_everything(path: str) -> bool:
    """A home or root folder, one of their main parts, or all that is in one."""
    return bool(path and _EVERYTHING.fullmatch(path))


def is_disk(path: str) -> bool:
    return bool(_DISK.match(path))
