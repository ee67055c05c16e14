"""A scriptable Messages API on loopback, for running the real Claude Code with no model."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class ApiError:
    status: int
    type: str = "api_error"


def say(text):
    return {"type": "text", "text": text}


def call(tool, **arguments):
    return {"type": "tool_use", "name": tool, "input": arguments}


def sent_text(request):
    """Every piece of text in a request's messages."""
    parts = []
    for message in request["messages"]:
        content = message["content"]
        blocks = [say(content)] if isinstance(content, str) else content
        parts += [str(block.get("text") or block.get("content") or "") for block in blocks]
    return "\n".join(parts)


class MessagesApi(ThreadingHTTPServer):
    """Use it as a context manager. `requests` holds what it was sent.

    `script` is a list of replies, after which it says "ok", or a function from a request to its reply.
    A reply is `say(...)`, `call(...)`, a list of those, or an `ApiError`.
    """

    def __init__(self, script=()):
        super().__init__(("127.0.0.1", 0), _Handler)
        replies = iter(() if callable(script) else script)
        self.reply_to = script if callable(script) else lambda _: next(replies, say("ok"))
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path.partition("?")[0] != "/v1/messages":
            self.send_error(404)
            return
        self.server.requests.append(request)
        turn = len(self.server.requests)
        reply = self.server.reply_to(request)
        if isinstance(reply, ApiError):
            error = {"type": "error", "error": {"type": reply.type, "message": "scripted failure"}}
            self._send(reply.status, "application/json", json.dumps(error))
            return
        events = _events(request["model"], turn, reply if isinstance(reply, list) else [reply])
        stream = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        self._send(200, "text/event-stream", stream)

    def _send(self, status, content_type, text):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.send_header("content-length", str(len(text)))  # json.dumps writes only ASCII
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _events(model, turn, blocks):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{turn}", "type": "message", "role": "assistant", "model": model, "content": []}
    yield {"type": "message_start", "message": {**message, "usage": usage}}
    for index, block in enumerate(blocks):
        if block["type"] == "tool_use":
            empty = {**block, "id": f"toolu_{turn}_{index}", "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        else:
            empty, delta = say(""), {"type": "text_delta", "text": block["text"]}
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    stop = "tool_use" if any(block["type"] == "tool_use" for block in blocks) else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage}
    yield {"type": "message_stop"}
