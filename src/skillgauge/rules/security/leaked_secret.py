"""A file holds a credential.

Everyone who installs the skill gets it, and so does the model's provider. A token in a provider's format, a
private key or a generated password in a URL is an error. A random value that is only named like a
credential is a warning. Checksums are not verified, and no comment beside a secret excuses it.

## Flagged

A script that sets `GITHUB_TOKEN` to a token of the right length and randomness, or a reference that holds a
private key with its body.

## Accepted

~~~~ body
Set `GITHUB_TOKEN=ghp_your_token_here`, then connect to `postgres://app:${DB_PASSWORD}@db.invalid/app`.
~~~~
"""

from collections.abc import Iterator

from msgspec.structs import replace

from skillgauge.analysis.secret_files import secrets_in, stored_secret
from skillgauge.analysis.secrets import Secret
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for file in skill.files:
        by_kind: dict[str, list[Secret]] = {}
        for secret in sorted(secrets_in(file), key=lambda secret: secret.doubt):
            if secret.confidence != "possible":
                by_kind.setdefault(secret.kind, []).append(secret)
        if by_kind and not stored_secret(file):  # `secret-file` reports those
            yield from (_hit(file, secrets[0], len(secrets) - 1) for secrets in by_kind.values())


def _hit(file: SkillFile, secret: Secret, more: int) -> Hit:
    at = file.at(secret.start, secret.end)
    line_start = secret.start - at.column + 1
    line = list(at.source_line or "")
    for other in secrets_in(file):  # a line of a key is not recognised without its header
        start, end = max(other.start - line_start, 0), min(other.end - line_start, len(line))
        if start < end:
            line[start:end] = "*" * (end - start)
    is_certain = secret.confidence == "certain"
    return Hit(
        f"everyone who installs the skill gets {'' if is_certain else 'what looks like '}{secret.kind}",
        replace(at, source_line="".join(line)),
        fix="revoke it, and read its replacement from an environment variable",
        label=f"and {count(more, 'more place')} in this file" if more else None,
        severity=None if is_certain else "warning",
    )
