"""Every paid back end, real CLI or real SDK, in front of one scripted server."""

import json
import os
from contextlib import contextmanager

from tests.support import claude_api, codex_api
from tests.support.claude_cli import claude_variables
from tests.support.codex_cli import codex_variables
from tests.support.judges import Ending, JudgeServer, Status, as_text
from tests.support.trees import write_tree

_STOP_REASONS = {"cut off": "max_tokens", "refused": "refusal"}
_INCOMPLETE = {"cut off": "max_output_tokens", "refused": "content_filter"}


class AnyApi(JudgeServer):
    """It also serves the Messages and Responses APIs."""

    def respond(self, path, body):
        if "/chat/" in path:
            return super().respond(path, body)
        if path.partition("?")[0] not in ("/v1/messages", "/v1/responses"):
            return 404, "application/json", "{}"
        is_messages = "/messages" in path
        texts = [claude_api.sent_text(body)] if is_messages else codex_api.sent_texts(body)
        reply = self.reply_to(body, texts[-1])
        if isinstance(reply, Status):
            error = {"type": "error", "error": {"type": "api_error", "message": reply.message}}
            return reply.code, "application/json", json.dumps(error)
        return _message(body, reply) if is_messages else _response(reply)


def _message(body, reply):
    is_ending = isinstance(reply, Ending)
    block = claude_api.say(reply.text if is_ending else as_text(reply))
    stop = _STOP_REASONS[reply.how] if is_ending else "end_turn"
    usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 10}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "usage": usage}
    if not body.get("stream"):
        return 200, "application/json", json.dumps({**message, "content": [block], "stop_reason": stop})
    start, delta = claude_api.say(""), {"type": "text_delta", "text": block["text"]}
    if body.get("tools") and isinstance(reply, dict):
        start = {**claude_api.call(body["tools"][0]["name"]), "id": "toolu_1"}
        delta, stop = {"type": "input_json_delta", "partial_json": block["text"]}, "tool_use"
    return _stream(
        {"type": "message_start", "message": {**message, "content": []}},
        {"type": "content_block_start", "index": 0, "content_block": start},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 10}},
        {"type": "message_stop"},
    )


def _response(reply):
    if isinstance(reply, Ending):
        response = {"id": "resp_1", "incomplete_details": {"reason": _INCOMPLETE[reply.how]}}
        return _stream({"type": "response.incomplete", "response": response})
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    return _stream(
        {"type": "response.output_item.done", "item": codex_api.say(as_text(reply))},
        {"type": "response.completed", "response": {"id": "resp_1", "usage": usage}},
    )


def _stream(*events):
    return 200, "text/event-stream", "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)


@contextmanager
def backend(kind, request, home, monkeypatch):
    """Yields the server, set up as a user would. `flags` choose it, and `script` can be replaced."""
    with AnyApi(lambda asked: asked.grades()) as server:
        variables = {}
        if kind == "anthropic":
            server.flags = ("--judge", "anthropic:scripted", "--base-url", server.url)
        elif kind in ("claude", "codex"):
            server.flags = ("--judge", kind)
            folder = request.getfixturevalue(f"{kind}_cli").parent
            variables = (claude_variables if kind == "claude" else codex_variables)(home, server.url)
            variables["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"
            write_tree(home, {".codex/config.toml": "\n".join(codex_api.ResponsesApi.settings.fget(server))})
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        yield server
