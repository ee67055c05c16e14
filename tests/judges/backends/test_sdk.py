import socket
import sys
import threading

import pytest

from tests.support.cli import audit, skillgauge
from tests.support.judge_backends import backend
from tests.support.judges import Status
from tests.support.trees import skill_md, write_tree

KINDS = ("openai", "anthropic")


@pytest.fixture(params=KINDS)
def server(request, home, monkeypatch):
    with backend(request.param, request, home, monkeypatch) as server:
        server.kind = request.param
        yield server


def schema_in(request):
    if "output_config" in request:
        return request["output_config"]["format"]["schema"]
    return request.get("response_format", {}).get("json_schema", {}).get("schema")


def test_the_schema_is_enforced_and_no_tool_is_offered(server, demo):
    audit(demo, *server.flags, "--yes")
    assert schema_in(server.requests[0]) == server.asked[0].schema
    assert "tools" not in server.requests[0]


def test_the_url_and_key_come_from_the_sdks_own_variables(server, demo, monkeypatch):
    monkeypatch.setenv(f"{server.kind.upper()}_BASE_URL", server.flags[-1])
    monkeypatch.setenv(f"{server.kind.upper()}_API_KEY", "my-key\n")
    assert audit(demo, "--judge", f"{server.kind}:llama3:8b", "--yes")["exit_code"] == 0
    assert server.requests[0]["model"] == "llama3:8b"
    assert {"my-key", "Bearer my-key"} & set(server.headers[0].values())


def test_a_server_that_rejects_schemas_is_asked_more_plainly_from_then_on(server):
    write_tree("skills", {f"{name}/SKILL.md": skill_md(name) for name in ("one", "two")})
    server.script = lambda asked: Status(400) if schema_in(server.requests[-1]) else asked.grades()
    report = audit("skills", *server.flags, "--yes", "--workers", "1")
    assert (report["judge"]["unanswered"], report["judge"]["calls"]) == (0, 2)
    assert [bool(schema_in(request)) for request in server.requests] == [True, False, False]


def test_a_question_that_the_server_rejects_in_every_form_is_not_repeated(server):
    write_tree("skills", {f"{name}/SKILL.md": skill_md(name) for name in ("huge", "small")})
    too_long = Status(400, "the request exceeds the context size")
    server.script = lambda asked: too_long if "name: huge" in asked.text else asked.grades()
    report = audit("skills", *server.flags, "--yes", "--workers", "1")
    assert (report["exit_code"], report["judge"]["unanswered"], report["judge"]["calls"]) == (3, 1, 2)
    assert "context size" in report["judge"]["error"]
    assert schema_in(server.requests[-1])


@pytest.mark.parametrize(
    ("status", "advice"),
    [(Status(404, "no such model"), "model's name"), (Status(429, "insufficient_quota"), "allowance")],
)
def test_an_error_that_no_retry_cures_stops_at_once(server, demo, status, advice):
    server.script = lambda _: status
    result = skillgauge("audit", demo, *server.flags, "--yes")
    assert (result.exit_code, len(server.requests)) == (3, 1)
    assert advice in result.stderr


def test_a_page_that_is_not_the_api_is_an_error(server, demo):
    server.respond = lambda *_: (200, "text/html", "<html>Welcome</html>")
    report = audit(demo, *server.flags, "--yes")
    assert report["exit_code"] == 3
    assert "check the URL" in report["judge"]["error"]


def test_a_silent_server_times_out(server, demo):
    released = threading.Event()
    server.script = lambda _: (released.wait(30), "late")[-1]
    report = audit(demo, *server.flags, "--yes", "--timeout", "0.1")
    released.set()
    assert (report["exit_code"], report["judge"]["calls"]) == (3, 2)
    assert "--timeout 0.1" in report["judge"]["error"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_server_that_is_down_is_named(kind, demo):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        result = skillgauge("audit", demo, "--judge", f"{kind}:m", "--base-url", f"http://{address}", "--yes")
    assert result.exit_code == 3
    assert f"cannot reach {address}" in result.stderr


@pytest.mark.parametrize("kind", KINDS)
def test_a_missing_key_or_package_is_explained(kind, demo, monkeypatch):
    result = skillgauge("audit", demo, "--judge", f"{kind}:m")
    assert (result.exit_code, f"{kind.upper()}_API_KEY" in result.stderr) == (2, True)
    monkeypatch.setenv(f"{kind.upper()}_API_KEY", "“key”")
    assert "curly quote" in skillgauge("audit", demo, "--judge", f"{kind}:m").stderr
    monkeypatch.setenv(f"{kind.upper()}_API_KEY", "key")
    monkeypatch.setitem(sys.modules, kind, None)
    result = skillgauge("audit", demo, "--judge", f"{kind}:m")
    assert (result.exit_code, "skillgauge[api]" in result.stderr) == (2, True)
