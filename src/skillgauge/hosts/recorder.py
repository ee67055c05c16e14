"""A loopback endpoint that keeps a host's request and refuses it: nothing is spent, and nothing runs."""

import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any, Self

from skillgauge.hosts.launch import json_object

_MODEL_PATHS = ("/messages", "/responses")
# The one status that neither host retries or answers by switching models.
_REFUSAL = HTTPStatus.UNAUTHORIZED


class Recorder(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.requests: list[dict[str, Any]] = []

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks up a host name, which can take seconds

    def handle_error(self, request: object, client_address: object) -> None:
        """A host that is ended in mid-request is nothing to report."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Recorder

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        request = json_object(body.decode("utf-8", "replace"))
        if request and self.path.partition("?")[0].endswith(_MODEL_PATHS):
            self.server.requests.append(request)
        self.send_error(_REFUSAL)

    def log_message(self, format: str, *args: object) -> None:
        pass
