"""Files whose purpose is to hold credentials."""

from skillgauge.analysis.allowance import allowance_of
from skillgauge.analysis.pattern_sets import utf8_of
from skillgauge.analysis.secrets import Secret, find_secrets
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.system.patterns import lazy_pattern

_STORE = lazy_pattern(
    r"\.env(?:[.-][\w.-]+)?|[\w.-]+\.env|\.dev\.vars|\.?(?:credentials?|secrets?)"
    r"(?:\.(?:json|ya?ml|toml|ini|txt))?"
    r"|[._]netrc|\.git-credentials|\.pgpass|\.vault-token|id_(?:rsa|dsa|ecdsa|ed25519)"
    r"|client_secret[\w.-]*\.json"
)
_MAY_BE_STORE = lazy_pattern(
    r"\.(?:npmrc|pypirc|envrc|yarnrc\.yml|dockercfg|s3cfg|boto)|kubeconfig|(?:auth|token)\.json"
    r"|service[_-]?account[\w.-]*\.json|.+\.(?:pem|key|ppk|p8|tfvars)"
)
_TEMPLATE = lazy_pattern(r"example|sample|template|\.(?:dist|defaults?|schema|tpl|tmpl|md)$")
_KEY_STORE_SUFFIXES = frozenset((".p12", ".pfx"))
_BARE_VALUE = lazy_pattern(r"\s*(?:[^\s:]+:[^\s:]+:[^\s:]+:[^\s:]+:\S+|(?=\S*\d)[\w+/=.-]{16,})\s*")


@once
def secrets_in(file: SkillFile) -> list[Secret]:
    return find_secrets(file.content, allowance_of(file, "secrets"), utf8_of(file))


def is_meant_for_secrets(file: SkillFile) -> bool:
    """By its name alone."""
    name = file.name.lower()
    return bool(_STORE.fullmatch(name)) and not _TEMPLATE.search(name)


def stored_secret(file: SkillFile) -> str | None:
    """What a credentials file holds, such as "a private key". None for any other file, or an empty one."""
    name = file.name.lower()
    if file.suffix in _KEY_STORE_SUFFIXES and file.data.startswith(b"\x30"):
        return "a key store"
    if not is_meant_for_secrets(file) and (not _MAY_BE_STORE.fullmatch(name) or _TEMPLATE.search(name)):
        return None
    if secrets := secrets_in(file):
        return min(secrets, key=lambda secret: secret.doubt).kind
    is_bare = (
        len(file.content) < 500
        and _BARE_VALUE.fullmatch(file.content)
        and "=" not in file.content.strip("=\n")
    )
    return "a credential" if is_bare else None
