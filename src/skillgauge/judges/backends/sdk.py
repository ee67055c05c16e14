"""What the two official SDKs have in common."""

import importlib
import re
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from types import ModuleType
from typing import Any

from skillgauge.hosts.launch import classify
from skillgauge.judges.contract import Completion, Connection
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import shorten
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import StoppedError

Form = dict[str, Any]  # the arguments that ask for structured output in one way

_TICK_SECONDS = 0.05
_ABOUT_THE_FORM = re.compile(r"schema|format|grammar|structured|output_config|strict", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing", re.IGNORECASE)
_REJECTED = (400, 413, 422)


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
        status, body = getattr(error, "status_code", ""), error.body
        inner = body.get("error", body) if isinstance(body, dict) else None
        said = inner.get("message") if isinstance(inner, dict) else inner
        failure = classify(f"{status} {said or error}".strip())
        if status == 402 or _NO_CREDIT.search(str(error)):
            return RunError("quota", failure.detail)
        return RunError("setup", failure.detail) if status == 404 else failure


def _may_reject_form(status: int, message: str) -> bool:
    """Some servers do not say what they reject, and llama.cpp calls a schema that it cannot compile a 500."""
    return status in _REJECTED or (status >= 500 and bool(_ABOUT_THE_FORM.search(message)))
