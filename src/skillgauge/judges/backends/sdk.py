"""What the two official SDKs have in common."""

import importlib
import re
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from types import ModuleType
from typing import Any

from skillgauge.judges.contract import Completion, Connection
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import shorten
from skillgauge.model.trigger import ErrorKind, RunError
from skillgauge.system.processes import StoppedError

Form = dict[str, Any]  # the arguments that ask for structured output in one way

_TICK_SECONDS = 0.05
_ABOUT_THE_FORM = re.compile(r"schema|format|grammar|structured|output_config|strict", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|usage limit", re.IGNORECASE)
_KINDS: dict[int, ErrorKind] = {
    400: "rejected",
    401: "auth",
    402: "quota",
    403: "auth",
    404: "setup",
    413: "rejected",
    422: "rejected",
    429: "rate-limit",
}


def import_sdk(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise SkillgaugeError(
            f"--judge {name}:MODEL needs the `{name}` package: pip install 'skillgauge[api]'"
        ) from error


def server_url(connection: Connection, variable: str) -> str | None:
    url = connection.base_url or connection.environment.variables.get(variable) or None
    if url and not re.fullmatch(
        r"https?://(?:[^/\s]*@)?(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d{1,5})?(?:/\S*)?", url
    ):
        given = "--base-url" if connection.base_url else variable
        raise SkillgaugeError(f"{given} must be a URL such as http://localhost:8080/v1, not {url}")
    return url


def api_key(connection: Connection, variable: str) -> str:
    """Empty when it is not set. An HTTP library would print a key that it cannot send."""
    key = connection.environment.variables.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise SkillgaugeError(
            f"{variable} holds a character that no key has, such as a curly quote; set it again"
        )
    return key


class SdkCalls:
    def __init__(self, sdk: ModuleType, connection: Connection) -> None:
        self._sdk = sdk
        self._connection = connection
        self._first_form = 0

    def call(self, send: Callable[[Form], Completion], forms: Sequence[Form]) -> Completion | RunError:
        """`forms` go from strict to plain. One that the server rejects is free, and is not sent again."""
        position = self._first_form
        try:
            while True:
                try:
                    completion = self._abandonable(send, forms[position])
                    self._first_form = max(self._first_form, position)
                    return completion
                except self._sdk.APIStatusError as error:
                    position += 1
                    if position == len(forms) or not _may_reject_form(error.status_code, str(error)):
                        raise
        except self._sdk.APIError as error:
            return self._failure(error)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # The SDKs do not validate what a server sends.
            return RunError(
                "other", f"the reply is not in the API's format ({shorten(str(error))}); check the URL"
            )

    def _abandonable(self, send: Callable[[Form], Completion], form: Form) -> Completion:
        """In a thread that can be left behind, since a blocked request would otherwise outlast Ctrl-C."""
        future: Future[Completion] = Future()

        def run() -> None:
            try:
                future.set_result(send(form))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        while not wait([future], _TICK_SECONDS).done:
            if self._connection.supervisor.stop.is_set():
                raise StoppedError
        return future.result()

    def _failure(self, error: Any) -> RunError:
        if isinstance(error, self._sdk.APITimeoutError):
            return RunError("timeout", f"timed out with no answer (--timeout {self._connection.timeout:g})")
        if isinstance(error, self._sdk.APIConnectionError):
            return RunError(
                "other", f"cannot reach {error.request.url.netloc.decode()}: {error.__cause__ or error}"
            )
        status, body = getattr(error, "status_code", 0), error.body
        inner = body.get("error", body) if isinstance(body, dict) else None
        said = inner.get("message") if isinstance(inner, dict) else inner
        kind = "quota" if _NO_CREDIT.search(str(error)) else _KINDS.get(status, "other")
        return RunError(kind, shorten(f"{status or ''} {said or error}", 300))


def _may_reject_form(status: int, message: str) -> bool:
    """Some servers do not say what they reject, and llama.cpp calls a schema that it cannot compile a 500."""
    return _KINDS.get(status) == "rejected" or (status >= 500 and bool(_ABOUT_THE_FORM.search(message)))
