"""An error is never a miss, and nothing is left running."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from skillgauge.cli.main import cli
from tests.support.scripted_hosts import CONTROL, HANG, Use

pytestmark = pytest.mark.real_host
FIRE = [Use("demo")]
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")


def processes_in(scratch):
    """Those working inside this test's own temporary folder, which only its hosts do."""
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            found += [int(link.parent.name)] if os.readlink(link).startswith(f"{scratch}/") else []
        except OSError:
            continue
    return found


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("refused", [CONTROL, "first"])
def test_failed_authentication_stops_at_once(host, refused):
    host.script = {refused: [[401]]}
    result = host.trigger({"first": False, "second": False}, "--workers", "1")
    assert (result.exit_code, host.started[refused], host.started["second"]) == (3, 1, 0)
    assert [entry["trigger_rate"] for entry in result.report["results"]] == [None, None]
    assert "could not authenticate" in result.stderr


def test_errors_are_retried_never_scored_and_never_cached(host):
    host.script = {"limited": [[429], FIRE], "broken": [[500]], "quiet": [[]]}
    cases = {"limited": True, "broken": False, "quiet": False}
    result = host.trigger(cases, "--runs", "1", "--save")
    assert [(r["trigger_rate"], r["errors"], r["pass"]) for r in result.report["results"]] == [
        (1, 0, True),
        (None, 1, None),
        (0, 0, True),
    ]
    assert (result.exit_code, result.report["summary"]["unscored"], host.started["broken"]) == (3, 1, 3)
    assert not Path("demo/evals").exists()
    assert result.by_query["broken"]["error"] in result.stderr

    host.script["broken"] = [FIRE]
    resumed = host.trigger(cases, "--runs", "1")
    assert (resumed.exit_code, resumed.by_query["broken"]["pass"], host.started["quiet"]) == (0, False, 1)
    assert "Resuming an unfinished run with 2 results" in resumed.stderr

    again = host.trigger(cases, "--runs", "1")
    assert (again.report["calls"]["resumed"], host.started["quiet"]) == (0, 2)


@needs_proc
def test_a_hang_is_an_error_and_is_ended(host, scratch, monkeypatch):
    from skillgauge.system.processes import Child

    # The limit starts once the model hangs, so that a slow machine cannot time the control out.
    lines = Child.lines

    def patient(child, silence):
        for line in lines(child, silence if host.hanging.is_set() else 60):
            yield line
            if host.hanging.is_set():
                yield from lines(child, silence)
                return

    monkeypatch.setattr(Child, "lines", patient)
    host.script = {"stuck": [[HANG]]}
    result = host.trigger({"stuck": False}, "--runs", "1", "--timeout", "0.5")
    stuck = result.by_query["stuck"]
    assert (result.exit_code, stuck["trigger_rate"], stuck["errors"]) == (3, None, 1)
    assert ("timed out" in stuck["error"], result.report["calls"]["retried"]) == (True, 1)
    assert eventually(lambda: not processes_in(scratch))


@needs_proc
def test_a_killed_host_is_an_error(host, scratch):
    def kill():
        for pid in processes_in(scratch):
            if os.path.exists(f"/proc/{pid}") and os.getpgid(pid) == pid:
                os.kill(pid, signal.SIGKILL)
        return HANG

    host.script = {"doomed": [[kill]]}
    doomed = host.trigger({"doomed": False}, "--runs", "1").by_query["doomed"]
    assert (doomed["trigger_rate"], doomed["error"]) == (None, f"{host.program} was killed by signal 9")


@needs_proc
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 3), ("SIGKILL", -9)])
def test_stopping_leaves_no_orphan_and_the_same_command_resumes(host, scratch, stop, status):
    host.script = {"first": [FIRE], "second": [[HANG], FIRE]}
    cases, flags = {"first": True, "second": True}, ("--runs", "1", "--workers", "1")
    # A test run in the background inherits an ignored SIGINT.
    main = (
        "from signal import *; signal(SIGINT, default_int_handler); import skillgauge.cli.main as m; m.main()"
    )
    command = [sys.executable, "-c", main, *host.arguments(cases, "--yes", *flags)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert host.hanging.wait(120)
            assert processes_in(scratch)
        finally:
            process.send_signal(getattr(signal, stop))
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == status
    assert eventually(lambda: not processes_in(scratch) and not list(scratch.glob("skillgauge-*")))

    result = host.trigger(cases, *flags)
    assert (result.report["summary"]["accuracy"], host.started["first"]) == (1, 1)


def test_the_cap_holds_and_another_endpoint_resumes_nothing(host, monkeypatch):
    cases = dict.fromkeys(("a", "b", "c"), False)
    result = host.trigger(cases, "--runs", "1", "--max-calls", "2")
    assert (result.exit_code, sum(host.started.values())) == (3, 2)
    assert "the cap of 2 calls" in result.stderr

    def plan():
        refused = CliRunner().invoke(cli, host.arguments(cases, "--runs", "1"))
        assert (refused.exit_code, sum(host.started.values())) == (2, 2)
        assert "add --yes" in refused.stderr
        return refused.stderr

    assert "Resuming" in plan()
    host.api.url += "/elsewhere"
    for name, value in host.configure().items():
        monkeypatch.setenv(name, value)
    assert "Resuming" not in plan()
