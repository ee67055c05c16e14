"""Measures the peak memory and the time of `comply` on huge transcripts. For Linux and macOS.

python tools/measure_transcripts.py [MEGABYTES]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

RULES = "- Never use emoji.\n- Run `make test`.\n- Never run `make publish`.\n- Keep it under 200 words.\n"
PARAGRAPH = "## Notes 周报 🙂\n\n- One line of the answer, with `code` and a [link](a.md).\n"


def row(kind: str, content: object, **fields: object) -> str:
    return json.dumps({"type": kind, "message": {"content": content}, **fields}, ensure_ascii=False) + "\n"


def invocation() -> str:
    body = row("user", f"Base directory for this skill: /none/demo\n\n{RULES}", isMeta=True)
    return row("user", "<command-name>/demo</command-name>") + body


def command(number: int, printed: str) -> str:
    call = {"type": "tool_use", "id": f"t{number}", "name": "Bash", "input": {"command": f"make t{number}"}}
    result = {"type": "tool_result", "tool_use_id": f"t{number}", "content": printed}
    return row("assistant", [call]) + row("user", [result])


def answer(text: str) -> str:
    return row("assistant", [{"type": "text", "text": text}])


def many_uses(_: int) -> Iterator[str]:
    for number in count():
        yield invocation() + command(number, PARAGRAPH * 100) + answer(PARAGRAPH * 20)


def one_huge_use(_: int) -> Iterator[str]:
    yield invocation()
    for number in count():
        yield command(number, PARAGRAPH * 20) + answer(f"{number}\n" + PARAGRAPH * 20)


def huge_answers(_: int) -> Iterator[str]:
    for number in count():
        yield invocation() + answer(f"{number}\n" + PARAGRAPH * 10_000) + answer(PARAGRAPH * 10_000)


def one_huge_row(size: int) -> Iterator[str]:
    start, end = command(0, "HERE").split("HERE")
    piece = json.dumps(PARAGRAPH * 1000, ensure_ascii=False)[1:-1]
    yield invocation() + start
    yield from [piece] * (size // len(piece.encode()) - 1)
    yield end + answer(PARAGRAPH)


def measure(shape: Callable[[int], Iterator[str]], size: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "session.jsonl").open("wb") as file:
            for piece in shape(size):
                if file.write(piece.encode()) and file.tell() > size:
                    break
        arguments = [sys.executable, "-m", "skillgauge", "comply", "--transcript", "session.jsonl"]
        started = time.monotonic()
        child = subprocess.Popen(arguments, cwd=folder, env={"HOME": folder}, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    seconds = f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {time.monotonic() - started:.1f} s in all"
    return f"{shape.__name__:14} {peak:4.0f} MB  {seconds}, exit {os.waitstatus_to_exitcode(status)}"


if __name__ == "__main__":
    for each in (many_uses, one_huge_use, huge_answers, one_huge_row):
        print(measure(each, int(sys.argv[1] if sys.argv[1:] else 500) * 1_000_000), flush=True)
