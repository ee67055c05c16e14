"""A scripted judge. A script takes an `Asked` and returns the answer: a dict, or raw text.

panel = scripted_panel(script)                         # for a workflow; panel.asked lists the questions
result = answering(script, "review", skill)            # the CLI through `files:`, re-run until it is done
with JudgeServer(script) as server:                    # the CLI through the real OpenAI SDK, paid
    skillgauge("review", skill, *server.flags, "--yes")

def script(asked):
    return asked.grades({"safety": "poor"}, default="good") if asked.items else {"description": "..."}
"""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from skillgauge.judges.contract import Completion, JudgeOptions
from skillgauge.judges.paid import PaidJudge
from skillgauge.judges.panel import Panel
from skillgauge.model.trigger import RunError
from skillgauge.trials.budget import Budget
from tests.support.cli import skillgauge

INVENTED = "These words stand nowhere in the sources."


@dataclass
class Asked:
    """A question as the judge sees it."""

    text: str

    @property
    def sources(self):
        """Their texts, by name."""
        found = re.finditer(r'^<(source-\w+) name=(".*?")>\n(.*?)\n</\1>$', self.text, re.M | re.S)
        return {json.loads(source[2]): source[3] for source in found}

    @property
    def task(self):
        """All that follows the sources."""
        return re.split(r"\n</source-\w{20}>\n", self.text)[-1]

    @property
    def schema(self):
        return json.loads(re.findall(r"^```json\n(.*)\n```", self.task, re.M)[-1])

    @property
    def keys(self):
        """Of the answer; they tell one topic from another."""
        return self.schema["required"]

    @property
    def is_retry(self):
        return "\n# Correction\n" in self.task

    @property
    def items(self):
        """Of a grading: each item's levels, by its id."""
        parts = re.split(r"^## Item `(.*)`$", self.task, flags=re.M)[1:]
        levels = [
            re.findall(r"^- `(.*?)`(?: \(may rest on absence\))?: ", part, re.M) for part in parts[1::2]
        ]
        return dict(zip(parts[::2], levels, strict=True))

    @property
    def citation(self):
        """A true one: the longest line of the first source."""
        name, text = next(iter(self.sources.items()))
        return {"source": name, "quote": max(text.split("\n"), key=len)}

    def grades(self, levels=None, default=None, quotes=None):
        """Answers a grading. `levels` and `quotes` are by id; others get `default` or their first level."""
        verdicts = [
            {
                "id": id,
                "evidence": [self.citation | ({"quote": quotes[id]} if id in (quotes or {}) else {})],
                "missing": None,
                "reason": f"Scripted reason for {id}.",
                "level": (levels or {}).get(id, default or offered[0]),
            }
            for id, offered in self.items.items()
        ]
        return {"verdicts": verdicts}


def as_text(answer):
    return answer if isinstance(answer, str) else json.dumps(answer)


class _ScriptedModel:
    login_advice = "log in"

    def __init__(self, script):
        self.identity = script
        self.asked = []

    def complete(self, request):
        self.asked.append(asked := Asked(request.prompt))
        answer = self.identity(asked)
        is_raw = isinstance(answer, RunError | Completion)
        return answer if is_raw else Completion(as_text(answer), "scripted", 100, 10)


def scripted_panel(script, samples=1, max_calls=None, fresh=True):
    """The real panel, one call at a time. Its script may also return a RunError. `plans` lists the plans."""
    model, plans = _ScriptedModel(script), []
    options = JudgeOptions(workers=1, fresh=fresh)
    judge = PaidJudge("scripted", model, options, Budget(max_calls), plans.append, threading.Event())
    panel = Panel("scripted", judge, samples)
    panel.asked, panel.plans = model.asked, plans
    return panel


def answer_files(folder, script):
    """Answers the open questions in a `files:` folder, and returns them."""
    answered = []
    for question in sorted(Path(folder).glob("*.question.md")):
        answer = question.with_name(question.name.replace(".question.md", ".answer.json"))
        if not answer.exists():
            answered.append(asked := Asked(question.read_text(encoding="utf-8")))
            answer.write_text(as_text(script(asked)), encoding="utf-8")
    return answered


def answering(script, *arguments, folder=None):
    """Runs a command with a `files:` judge until it asks nothing new. `result.asked` lists the questions."""
    folder, asked = folder or Path.home() / "questions", []
    for _ in range(30):
        result = skillgauge(*arguments, "--judge", f"files:{folder}")
        if not (new := answer_files(folder, script)):
            result.asked = asked
            return result
        assert result.exit_code == 3, result.stderr
        asked += new
    raise AssertionError("the command asks new questions on every run")


@dataclass
class Status:
    """For a server's script to return: an HTTP error."""

    code: int
    message: str = "scripted failure"


@dataclass
class Ending:
    """For a server's script to return: text that ends as "cut off" or "refused"."""

    how: str
    text: str = ""


class JudgeServer:
    """Chat Completions on loopback. `asked` lists the questions, and `requests` their bodies."""

    def __init__(self, script):
        self.script, self.asked, self.requests, self.headers = script, [], [], []

    def __enter__(self):
        judge = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                judge.headers.append({name.lower(): value for name, value in self.headers.items()})
                status, kind, data = judge.respond(self.path, body)
                with suppress(ConnectionError):  # the client may have given up
                    self.send_response(status)
                    self.send_header("content-type", kind)
                    self.send_header("content-length", str(len(data.encode())))
                    self.end_headers()
                    self.wfile.write(data.encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.flags = ("--judge", "openai:scripted", "--base-url", f"{self.url}/v1")
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def reply_to(self, body, prompt):
        self.requests.append(body)
        self.asked.append(asked := Asked(prompt))
        return self.script(asked)

    def respond(self, path, body):
        reply = self.reply_to(body, body["messages"][-1]["content"])
        if isinstance(reply, Status):
            return reply.code, "application/json", json.dumps({"error": {"message": reply.message}})
        how, text = (reply.how, reply.text) if isinstance(reply, Ending) else (None, as_text(reply))
        message = {"role": "assistant", "content": text, "refusal": "No." if how == "refused" else None}
        choice = {"index": 0, "message": message, "finish_reason": "length" if how == "cut off" else "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        return 200, "application/json", json.dumps({"model": "scripted", "choices": [choice], "usage": usage})
