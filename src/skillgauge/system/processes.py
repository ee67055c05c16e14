"""Child processes that never outlive us.

This file is also run as a script, as the reaper, so it imports only the standard library.
"""

import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Self

_TICK_SECONDS = 0.05
_GRACE_SECONDS = 2
_STDERR_BYTES = 4000
# A child that never falls silent is still ended after this many of its time limits.
_MOST_SILENCES = 5


class StoppedError(Exception):
    """The supervisor was told to stop, so the child's work is abandoned."""


class Child:
    def __init__(self, process: subprocess.Popen[bytes], stderr: IO[bytes], stop: threading.Event) -> None:
        self._process = process
        self._stderr = stderr
        self._stop = stop
        self._lines: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._last_sign = time.monotonic()
        # Windows cannot select() on a pipe.
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stdout:
            for line in stdout:
                self._lines.put(line)
        self._lines.put(None)

    def lines(self, silence: float) -> Iterator[str]:
        """Each line of output, and "" now and then while there is none.

        Raises TimeoutError after `silence` seconds with no sign of life.
        """
        deadline = time.monotonic() + silence * _MOST_SILENCES
        while not self._stop.is_set():
            try:
                line = self._lines.get(timeout=_TICK_SECONDS)
            except queue.Empty:
                line = b""
            if line is None:
                return
            if line:
                self.note_progress()
            if time.monotonic() > min(deadline, self._last_sign + silence):
                raise TimeoutError
            yield line.decode("utf-8", "replace")
        raise StoppedError

    def note_progress(self) -> None:
        self._last_sign = time.monotonic()

    def end(self) -> None:
        """Asking first lets a host finish writing a refreshed login, and release its locks."""
        _end_tree(self._process.pid, force=False)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
            # A wrapper script dies at once, while the host behind it still holds the output.
            self._reader.join(_GRACE_SECONDS)
        _end_tree(self._process.pid, force=True)
        self._process.wait()

    def ending(self) -> str:
        """How it ended, with its last words, as a clause."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        status = self._process.returncode
        how = "closed its output" if status is None else f"exited with status {status}"
        if status and status < 0:
            return f"was killed by signal {-status}"
        self._stderr.seek(max(self._stderr.seek(0, os.SEEK_END) - _STDERR_BYTES, 0))
        said = self._stderr.read().decode("utf-8", "replace").strip().splitlines()
        errors = [line for line in said if "error" in line.lower()] or said
        return f"{how}: {errors[-1].strip()}" if errors else how


class Supervisor:
    """Owns a scratch folder and the children that work in it. Both are gone afterwards, however we end."""

    def __enter__(self) -> Self:
        self.stop = threading.Event()
        self._folder = os.path.realpath(tempfile.mkdtemp(prefix="skillgauge-"))
        self._reaper = _spawn(
            [sys.executable, "-I", "-S", __file__, self._folder], subprocess.PIPE, subprocess.DEVNULL, None
        )
        return self

    def __exit__(self, *_: object) -> None:
        self.stop.set()
        self._reaper.communicate()

    @contextmanager
    def folder(self) -> Iterator[Path]:
        path = tempfile.mkdtemp(dir=self._folder)
        try:
            yield Path(path)
        finally:
            shutil.rmtree(path, ignore_errors=True)

    @contextmanager
    def child(
        self, arguments: Sequence[str], cwd: Path, variables: Mapping[str, str], stdin: str = ""
    ) -> Iterator[Child]:
        """Leaving the block ends the child and everything that it started."""
        if self.stop.is_set():
            raise StoppedError
        with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as stderr:
            given.write(stdin.encode("utf-8", "replace"))
            given.seek(0)
            process = _spawn(arguments, given, subprocess.PIPE, stderr, cwd, variables)
            self._tell_reaper(process.pid)
            child = Child(process, stderr, self.stop)
            try:
                yield child
            finally:
                child.end()
                self._tell_reaper(-process.pid)

    def capture(
        self, arguments: Sequence[str], cwd: Path, variables: Mapping[str, str], seconds: float, most: int
    ) -> tuple[int | None, bytes]:
        """The exit status, and stdout with stderr. None if it was ended, for time or past `most` bytes."""
        process = _spawn(arguments, subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT, cwd, variables)
        self._tell_reaper(process.pid)
        output = bytearray()

        def read() -> None:
            assert process.stdout
            with process.stdout as stdout:
                while len(output) <= most and (piece := os.read(stdout.fileno(), most)):
                    output.extend(piece)
                if len(output) > most:
                    _end_tree(process.pid, force=sys.platform != "win32")

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        try:
            status: int | None = process.wait(seconds)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            _end_tree(process.pid, force=sys.platform != "win32")
            process.wait()
            self._tell_reaper(-process.pid)
        reader.join(_GRACE_SECONDS)
        return None if len(output) > most else status, bytes(output[:most])

    def _tell_reaper(self, signed_pid: int) -> None:
        assert self._reaper.stdin
        with suppress(OSError, ValueError):
            os.write(self._reaper.stdin.fileno(), b"%d\n" % signed_pid)


def _spawn(
    arguments: Sequence[str],
    stdin: IO[bytes] | int,
    stdout: int,
    stderr: IO[bytes] | int | None,
    cwd: Path | None = None,
    variables: Mapping[str, str] | None = None,
) -> subprocess.Popen[bytes]:
    """In a process group of its own, which Ctrl-C does not reach and which can be ended as a whole."""
    return subprocess.Popen(
        arguments,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        cwd=cwd,
        env=variables,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _end_tree(pid: int, *, force: bool) -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(pid, signal.SIGKILL if force else signal.SIGTERM)
        elif not force:  # a console program cannot be asked, and by the second call the id may be reused
            taskkill = os.path.expandvars(r"%SYSTEMROOT%\System32\taskkill.exe")
            subprocess.run([taskkill, "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)


def _reap(folder: str) -> None:
    """Our input closes when the parent ends, even by SIGKILL. A negative id is a child that has ended."""
    running: set[int] = set()
    for pid in map(int, sys.stdin):
        running = running | {pid} if pid > 0 else running - {-pid}
    for force in (False, True) if running else ():
        for pid in running:
            _end_tree(pid, force=force)
        time.sleep(_GRACE_SECONDS / 4)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    _reap(sys.argv[1])
