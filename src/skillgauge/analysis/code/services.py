"""Tells a credential that goes to its own service from one that goes elsewhere."""

import re
from typing import Literal

from skillgauge.analysis.code.addresses import owner_label
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import Mark
from skillgauge.model.capabilities import ANY_HOST
from skillgauge.system.patterns import lazy_pattern

Verdict = Literal["ordinary", "doubtful", "leak"]

_CREDENTIAL = lazy_pattern(
    r"(?:^|_)(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|MNEMONIC|SEED_PHRASE"
    r"|COOKIE)S?(?:_|$)"
    r"|^DATABASE_URL$|^PGPASSWORD$"
)
_NOT_CREDENTIAL = lazy_pattern(
    r"PUBLI|_(?:FILE|PATH|DIR|NAME|URL|URI|ENDPOINT|LIMIT|COUNT|TYPE|HEADER|ARN)$|MAX_|PROJECT_KEY"
)
# A word in a variable's name or a file's path, and the registered labels of the service that it names.
_SERVICES = by_word(
    {
        "github gh": words("github githubusercontent githubcopilot ghcr"),
        "gitlab": words("gitlab"),
        "aws": words("amazonaws amazon aws"),
        "azure az": words(
            "azure microsoft microsoftonline windows visualstudio azurewebsites azureml azurecr"
        ),
        "google gcloud gcp gemini": words("googleapis google run cloudfunctions"),
        "openai codex": words("openai azure chatgpt openrouter"),
        "anthropic claude": words("anthropic claude"),
        "hf huggingface": words("huggingface hf"),
        "npm npmrc": words("npmjs"),
        "pypi pypirc twine": words("pypi"),
        "docker dockerhub": words("docker"),
        "terraform tfrc": words("terraform"),
        "slack": words("slack"),
        "stripe": words("stripe"),
        "cloudflare": words("cloudflare"),
        "vercel": words("vercel"),
        "twilio": words("twilio"),
        "sendgrid": words("sendgrid"),
        "discord": words("discord discordapp"),
        "telegram": words("telegram"),
        "notion": words("notion"),
        "heroku": words("heroku herokuapp"),
        "netlify": words("netlify"),
        "digitalocean": words("digitalocean digitaloceanspaces"),
        "datadog": words("datadog datadoghq"),
        "mistral": words("mistral"),
        "groq": words("groq"),
        "mailgun": words("mailgun"),
        "paypal": words("paypal"),
    }
)
# These unlock something that is no web service at all.
_NEVER_SENT = words(
    "db database postgres pgpassword mysql redis mongo mongodb ssh wallet mnemonic seed sudo signing"
)
_GENERIC = words(
    """api apikey key keys token secret password passwd pass pat credential credentials access
    auth bearer client app user my your service bot refresh id personal private admin oauth
    session cookie account"""
)
_PROJECT_FILE = lazy_pattern(
    r"\.env[\w.*]*$|(?:credentials|secrets?|account[\w-]*)\.\w+$|serviceaccount/token$"
)
_POSING = lazy_pattern(r"\.(?:com|org|io|ai|co)[.-](?!\w\w$)")  # github.com.example.org
_WIDELY_COPIED = ("OPENAI_", "ANTHROPIC_")  # gateways and other providers serve these APIs too
_PUBLIC_DROPS = ("gist.github.com", ".s3.amazonaws.com", ".storage.googleapis.com")


def is_credential(name: str) -> bool:
    name = name.upper()
    return name == "DATABASE_URL" or bool(_CREDENTIAL.search(name) and not _NOT_CREDENTIAL.search(name))


def judge_sending(mark: Mark, hosts: list[str], *, is_login: bool) -> Verdict:
    """`hosts` are those that the request may go to. `is_login`: the value only identifies the caller."""
    if mark.kind in ("environment", "entry"):
        return "ordinary" if is_login and mark.kind == "entry" else "leak"
    if not (mark.kind == "secret" or (mark.kind == "variable" and is_credential(mark.detail))):
        return "ordinary"
    named = re.findall(r"[a-z0-9]+", mark.detail.lower())
    owners = frozenset().union(*(_SERVICES.get(word, ()) for word in named))
    known = [host for host in hosts if host != ANY_HOST]
    if any(owner_label(host) in owners and not host.endswith(_PUBLIC_DROPS) for host in known):
        return "ordinary"
    if is_login and any(_is_own_server(host, owner) for owner in owners for host in known):
        return "doubtful"
    if mark.kind == "variable":
        return _judge_variable(named, known, is_login=is_login) if known else "ordinary"
    is_token = _PROJECT_FILE.search(mark.detail) or not (known or ".ssh" in mark.detail)
    return "ordinary" if is_login and is_token else "leak"


def judge_client(mark: Mark, hosts: list[str]) -> Verdict:
    """For a key in an SDK client. Users of a compatible server keep its key in the SDK's usual variable."""
    verdict = judge_sending(mark, hosts, is_login=True)
    return "doubtful" if verdict == "leak" and mark.detail.startswith(_WIDELY_COPIED) else verdict


def _judge_variable(named: list[str], hosts: list[str], *, is_login: bool) -> Verdict:
    own_words = [word for word in named if word not in _GENERIC]
    if any(_names_host(word, host) for word in own_words if word not in _SERVICES for host in hosts):
        return "ordinary"
    if any(word in _SERVICES or word in _NEVER_SENT for word in named) or named == ["private", "key"]:
        return "leak"
    if is_login or (own_words and "api" in named) or named[0] in ("app", "client"):
        return "ordinary"
    return "doubtful" if own_words else "leak"


def _is_own_server(host: str, owner: str) -> bool:
    """Such as github.example.org. A name like github-stats.org only poses as the service."""
    labels = (owner, f"api.{owner}", *(("git", "ghe") if owner.startswith("git") else ()))
    return host.startswith(tuple(f"{label}." for label in labels)) and not _POSING.search(host)


def _names_host(word: str, host: str) -> bool:
    labels = re.split(r"[.-]", host)[:-1]
    return word in labels or (len(word) > 3 and any(word in label for label in labels))
