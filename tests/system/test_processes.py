import os
import socket
import sys

import pytest

from skillgauge.system.processes import StoppedError, Supervisor


def python(supervisor, source, stdin=""):
    return supervisor.child([sys.executable, "-X", "utf8", "-c", source], os.getcwd(), os.environ, stdin)


def test_text_is_utf8_both_ways_and_the_last_error_is_kept():
    source = "import sys; print(sys.stdin.read()); sys.exit('error: no luck')"
    with Supervisor() as supervisor, python(supervisor, source, "图表 é") as child:
        assert "".join(child.lines(60)).strip() == "图表 é"
        assert child.ending() == "exited with status 1: error: no luck"


def test_a_grandchild_that_ignores_the_request_to_end_is_ended():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        stubborn = (
            "import signal, socket, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); "
            f"held = socket.create_connection({server.getsockname()}); time.sleep(120)"
        )
        source = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {stubborn!r}])"
        with Supervisor() as supervisor, python(supervisor, source):
            connection, _ = server.accept()
        with connection:
            connection.settimeout(60)
            try:
                assert connection.recv(1) == b""
            except ConnectionResetError:
                assert os.name == "nt"


@pytest.mark.skipif(os.name == "nt", reason="a console program cannot be asked to end")
def test_a_program_behind_a_wrapper_gets_time_to_clean_up(tmp_path):
    done = tmp_path / "done"
    tidy = (
        "import signal, sys, time; "
        f"signal.signal(signal.SIGTERM, lambda *_: (time.sleep(0.2), open({str(done)!r}, 'w'), sys.exit())); "
        "print('ready', flush=True); time.sleep(120)"
    )
    wrapper = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {tidy!r}])"
    with Supervisor() as supervisor, python(supervisor, wrapper) as child:
        next(filter(None, child.lines(60)))
    assert done.exists()


@pytest.mark.parametrize("source", ["import time; time.sleep(60)", "while True: print('.', flush=True)"])
def test_silence_and_endless_chatter_both_time_out(source):
    with Supervisor() as supervisor, python(supervisor, source) as child, pytest.raises(TimeoutError):
        for _ in child.lines(0.2):
            pass


def test_stopping_ends_the_wait_and_removes_the_folders():
    with (
        Supervisor() as supervisor,
        supervisor.folder() as folder,
        python(supervisor, "while True: pass") as child,
    ):
        supervisor.stop.set()
        with pytest.raises(StoppedError):
            list(child.lines(60))
    assert not folder.parent.exists()
