"""A scriptable Responses API on loopback, for running the real Codex with no model."""

import json
import shlex
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY_VARIABLE = "MOCK_KEY"


@dataclass
class ApiError:
    status: int
    type: str = "server_error"


def say(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def shell(command):
    """A shell call as most bundled models make it: from JavaScript."""
    source = f"text((await tools.exec_command({json.dumps({'cmd': command})})).output)"
    return {"type": "custom_tool_call", "name": "exec", "input": source}


def direct_shell(command):
    """A shell call as gpt-5.5 makes it."""
    return {"type": "function_call", "name": "exec_command", "arguments": json.dumps({"cmd": command})}


def read(path):
    return shell(f"cat {shlex.quote(str(path))}")


def sent_texts(request):
    """The text parts of a request's messages."""
    return [part.get("text", "") for item in request["input"] for part in item.get("content") or []]


class ResponsesApi(ThreadingHTTPServer):
    """Use it as a context manager. `requests` holds what it was sent.

    `script` is a list of replies, after which it says "ok", or a function from a request to its reply.
    A reply is one output item, such as `say(...)` or `read(...)`, or an `ApiError`.
    """

    def __init__(self, script=()):
        super().__init__(("127.0.0.1", 0), _Responder)
        self.script = script if callable(script) else list(script)
        self.requests = []
        self.usage = None  # reported with each reply, when a test sets it
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, request):
        self.requests.append(request)
        if callable(self.script):
            return self.script(request)
        return self.script.pop(0) if self.script else say("ok")

    @property
    def settings(self):
        """Lines for config.toml, or values for `-c`, that make this the only provider and never retry it."""
        provider = f'name="mock",base_url="{self.url}/v1",env_key="{KEY_VARIABLE}"'
        return [
            'model_provider="mock"',
            f"model_providers.mock={{{provider},request_max_retries=0,stream_max_retries=0}}",
            "features.unbounded_connection_retries=false",
            "analytics.enabled=false",
            "check_for_update_on_startup=false",
        ]


class _Responder(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.path != "/v1/responses":
            self.send_error(404)
            return
        reply = self.server.answer(json.loads(body))
        turn = len(self.server.requests)
        if isinstance(reply, ApiError):
            status, content_type = reply.status, "application/json"
            text = json.dumps({"error": {"type": reply.type, "message": "scripted failure"}})
        else:
            item = reply if reply["type"] == "message" else {"call_id": f"call_{turn}", **reply}
            events = [
                {"type": "response.output_item.done", "item": item},
                {
                    "type": "response.completed",
                    "response": {"id": f"resp_{turn}", "usage": self.server.usage},
                },
            ]
            status, content_type = 200, "text/event-stream"
            text = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
