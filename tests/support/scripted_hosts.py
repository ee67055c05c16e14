"""Either real host on PATH, set up as a user would, in front of a model that a test scripts by query."""

import json
import os
import shlex
import threading
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from skillgauge.cli.main import cli
from skillgauge.hosts.claude_code.launch_stream import listing_in as claude_listing
from tests.support import claude_api, codex_api
from tests.support.claude_cli import claude_variables
from tests.support.codex_cli import codex_variables, listed_skills
from tests.support.trees import write_tree

LOOK_AROUND = object()
HANG = object()
CONTROL = 'Use the "'


@dataclass
class Use:
    skill: str


@dataclass
class Say:
    text: str


@dataclass
class Shell:
    command: str


@dataclass
class ReadFile:
    path: str


@dataclass
class WriteFile:
    path: str
    text: str


@dataclass
class Turn:
    """What the model is shown in one request."""

    prompt: str
    number: int  # from 0
    listed: list  # the names of the skills
    shown: str  # the whole conversation as JSON, with what tools returned


class ScriptedHost:
    """`script` maps a query to its successive runs, of which the last repeats.

    A run is a list of steps, one for each model request: `Use(name)`, LOOK_AROUND, HANG, an HTTP status, or a
    function that returns one of those. After the last step the model answers in words.

    Or set `agent`, a function from a `Turn` to a step, which may also be Say, Shell, ReadFile or WriteFile.
    """

    def __init__(self, home):
        self.home = home
        self.script = {}
        self.agent = None
        self.turns = []
        self.obeys_control = True
        self.started = Counter()
        self.hanging = threading.Event()
        self.released = threading.Event()
        self._runs = {}
        self._lock = threading.Lock()

    def reply(self, request):
        query, session, turn = self.position(request)
        if self.agent:
            return self._act(Turn(query, turn, *self.view(request)), request)
        with self._lock:
            if turn == 0:
                self._runs[session] = self._next_run(query)
        step = next(iter(self._runs[session][turn:]), None)
        step = step() if callable(step) else step
        if step is HANG:
            self.hanging.set()
            self.released.wait(120)
        return self.wire.ApiError(step) if isinstance(step, int) else self.encode(step, request)

    def _act(self, turn, request):
        self.turns.append(turn)
        step = self.agent(turn)
        if isinstance(step, Say):
            return self.wire.say(step.text)
        return self.wire.ApiError(step) if isinstance(step, int) else self.encode(step, request)

    def _next_run(self, query):
        key = CONTROL if query.startswith(CONTROL) else query
        self.started[key] += 1
        obeying = [[Use(query.split('"')[1])]] if key == CONTROL and self.obeys_control else [[]]
        runs = self.script.get(key, obeying)
        return runs[min(self.started[key], len(runs)) - 1]

    def arguments(self, cases, *flags, skill="demo"):
        records = [{"query": query, "should_trigger": label} for query, label in cases.items()]
        Path("cases.json").write_text(json.dumps(records), encoding="utf-8")
        given = ["--cases", "cases.json"] if cases else []
        return ["trigger", skill, *given, "--via", self.program, "--format", "json", *flags]

    def trigger(self, cases, *flags, skill="demo"):
        """The click result, with the parsed `report` and its results `by_query`."""
        result = CliRunner().invoke(
            cli, self.arguments(cases, "--yes", *flags, skill=skill), catch_exceptions=False
        )
        assert result.stdout, result.stderr
        result.report = json.loads(result.stdout)
        result.by_query = {entry["query"]: entry for entry in result.report["results"]}
        return result


class ScriptedClaude(ScriptedHost):
    program, id, folder, wire = "claude", "claude-code", ".claude/skills", claude_api
    server = claude_api.MessagesApi

    def configure(self):
        return claude_variables(self.home, self.api.url)

    def position(self, request):
        opening = next(message for message in request["messages"] if message["role"] == "user")["content"]
        query = opening if isinstance(opening, str) else opening[-1]["text"]
        turn = sum(message["role"] == "assistant" for message in request["messages"])
        return query, request["metadata"]["user_id"], turn

    def view(self, request):
        return [seen.name for seen in claude_listing(request)], json.dumps(request["messages"])

    def encode(self, step, request):
        if isinstance(step, Use):
            return claude_api.call("Skill", skill=step.skill)
        if isinstance(step, Shell):
            return claude_api.call("Bash", command=step.command)
        if isinstance(step, ReadFile):
            return claude_api.call("Read", file_path=step.path)
        if isinstance(step, WriteFile):
            return claude_api.call("Write", file_path=step.path, content=step.text)
        return claude_api.call("Bash", command="ls") if step is LOOK_AROUND else claude_api.say("ok")


class ScriptedCodex(ScriptedHost):
    program, id, folder, wire = "codex", "codex", ".agents/skills", codex_api
    server = codex_api.ResponsesApi

    def configure(self, *more):
        write_tree(self.home, {".codex/config.toml": "\n".join([*self.api.settings, *more])})
        return codex_variables(self.home, self.api.url)

    def position(self, request):
        typed = [item["content"][0]["text"] for item in request["input"] if item.get("role") == "user"]
        query = next(text for text in typed if not text.startswith("<"))
        turn = sum(item["type"].endswith("_call") for item in request["input"])
        return query, request["prompt_cache_key"], turn

    def view(self, request):
        return [seen.name for seen in listed_skills(request)], json.dumps(request["input"])

    def encode(self, step, request):
        if isinstance(step, Shell):
            return codex_api.shell(step.command)
        if isinstance(step, ReadFile):
            return codex_api.read(step.path)
        if isinstance(step, WriteFile):
            return codex_api.shell(f"echo {shlex.quote(step.text)} > {shlex.quote(step.path)}")
        if isinstance(step, Use):
            return codex_api.read(
                next(seen.path for seen in listed_skills(request) if seen.name == step.skill)
            )
        return codex_api.shell("ls -R .agents") if step is LOOK_AROUND else codex_api.say("ok")


@contextmanager
def scripted_host(program, executable, home, monkeypatch):
    host = {"claude": ScriptedClaude, "codex": ScriptedCodex}[program](home)
    with host.server(host.reply) as host.api:
        host.api.handle_error = lambda *_: None  # a host is often ended before its reply is written
        for name, value in host.configure().items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("PATH", f"{executable.parent}{os.pathsep}{os.environ['PATH']}")
        try:
            yield host
        finally:
            host.released.set()
