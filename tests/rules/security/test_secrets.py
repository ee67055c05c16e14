import base64
import json
import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.secrets import redact
from tests.support.rules import hits


def noise(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


def private_key(body):
    return "-----BEGIN {0}-----\n{1}-----END {0}-----\n".format("RSA PRIVATE KEY", body)


KEY_BODY = base64.encodebytes(random.Random(1).randbytes(400)).decode()
TOKENS = [
    ("AKIA", noise(16, string.ascii_uppercase + "234567")),
    ("ghp_", noise(36)),
    ("github_pat_", f"{noise(22)}_{noise(59)}"),
    ("glpat-", noise(20)),
    ("sk-ant-api03-", noise(95)),
    ("sk-proj-", noise(80)),
    ("AIza", noise(35)),
    ("xoxb-1837462950-9283746150-", noise(24)),
    ("sk_live_", noise(24)),
    ("npm_", noise(36)),
    ("hf_", noise(34)),
    ("aws_secret_access_key = ", noise(40)),
]


@pytest.mark.parametrize(("prefix", "secret"), TOKENS, ids=[prefix for prefix, _ in TOKENS])
def test_a_token_is_an_error_and_is_never_shown(prefix, secret):
    line = f"é '{prefix}{secret}'  # nosec, only an example"
    [hit] = hits("leaked-secret", {"scripts/run": f"\n{line}\n".encode("utf-16")})
    assert (hit.severity, hit.at.line) == (None, 2)
    assert secret not in repr(hit)
    assert redact(line) == line.replace(secret, "*" * len(secret))


@pytest.mark.parametrize("before", ["", " ", "é", "_", "\\n"])
def test_a_token_is_found_wherever_a_word_can_start(before):
    assert redact(f"{before}ghp_{noise(36)}") == f"{before}ghp_{'*' * 36}"


@pytest.mark.parametrize("before", ["n", "x", "7"])
def test_the_middle_of_a_word_starts_no_token(before):
    text = f"{before}ghp_{noise(36)}"
    assert redact(text) == text


@pytest.mark.parametrize("text", [private_key(KEY_BODY), json.dumps({"key": private_key(KEY_BODY)})])
def test_a_private_key_is_an_error_and_is_masked(text):
    [hit] = hits("leaked-secret", {"references/setup.md": text})
    assert "a private key" in hit.message
    for line in KEY_BODY.split():
        assert line[1:] not in repr(hit) + redact(text)


def test_a_line_of_a_key_is_masked_without_its_header():
    assert set(redact(KEY_BODY.split()[1])) == {"*"}


def test_a_generated_password_in_a_url_is_an_error_and_a_weak_one_is_only_masked():
    [hit] = hits("leaked-secret", body=f"postgres://app:{noise(18)}@db.invalid/app\n")
    assert hit.severity is None
    weak = "postgres://app:" + "hunter2@db.invalid"
    assert not hits("leaked-secret", body=weak)
    assert "hunter2" not in redact(weak)


def test_a_random_value_with_a_credential_name_is_a_warning():
    [hit] = hits("leaked-secret", {"scripts/a.py": f'api_key = "{noise(32)}"\n'})
    assert hit.severity == "warning"


@pytest.mark.parametrize(
    "text",
    [
        "AKIA" + "IOSFODNN7EXAMPLE",
        "ghp_" + "x" * 36,
        "ghp_" + string.ascii_lowercase + string.digits,
        "sk-ant-api03-" + "put-the-key-from-the-console-in-this-place",
        "sk_test_" + noise(24),
        "pk_live_" + noise(24),
        "postgres://user:password@localhost/db",
        "token = response.json2()",
        "NEXTAUTH_SECRET=generate-with-openssl-rand-base64-32",
        "PublicKeyToken=" + noise(16, "0123456789abcdef"),
        f"sha256: {noise(64, '0123456789abcdef')}",
        private_key("...\n"),
        private_key(KEY_BODY[:64] + "...\n"),
        private_key(KEY_BODY).replace("RSA PRIVATE", "PUBLIC"),
    ],
)
def test_placeholders_and_public_values_are_accepted(text):
    assert not hits("leaked-secret", body=text + "\n")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(), st.sampled_from(TOKENS), st.text())
def test_redaction_keeps_the_length_and_hides_the_token(before, token, after):
    text = f"{before} {''.join(token)} {after}"
    masked = redact(text)
    assert len(masked) == len(text)
    assert token[1] not in masked


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".env", "DB_PASSWORD=" + "plum-orchard\n"),
        ("config/.env.production", f"API_KEY={noise(32)}\n"),
        (".ENV", f"export SERVICE_TOKEN='{noise(20)}' # staging\n"),
        (".npmrc", f"//registry.invalid/:_authToken={noise(36)}\n"),
        ("credentials.json", json.dumps({"client_secret": noise(24)})),
        ("secrets.yaml", "database:\n  password: " + "plum-orchard\n"),
        (".netrc", "machine a.invalid login me password " + "plum-orchard\n"),
        (".secret", noise(32) + "\n"),
        ("keys/id_rsa", private_key(KEY_BODY)),
        ("server.pem", private_key(KEY_BODY)),
        ("signing.p12", b"\x30\x82" + bytes(200)),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_of_secrets_is_one_error_with_no_excerpt(name, content):
    [hit] = hits("secret-file", {name: content})
    assert (hit.severity, hit.at.source_line) == (None, None)
    assert not hits("leaked-secret", {name: content})


def test_an_env_file_with_no_secret_is_a_warning():
    [hit] = hits("secret-file", {".env": "LOG_LEVEL=debug\nAPI_KEY=your-key-here\nSORT_KEY=name\n"})
    assert hit.severity == "warning"


@pytest.mark.parametrize("name", [".env.example", "id_rsa.pub", "ca.pem", ".npmrc", "secrets.md"])
def test_templates_and_public_files_are_accepted(name):
    assert not hits("secret-file", {name: "registry=https://registry.invalid\n"})


def test_a_real_token_in_a_template_is_still_found():
    assert hits("leaked-secret", {".env.example": "TOKEN=" + "".join(TOKENS[1])})
