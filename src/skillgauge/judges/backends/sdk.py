"""What the two official SDKs have in common."""

import importlib
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from types import ModuleType

from skillgauge.hosts.launch import classify
from skillgauge.judges.contract import Completion
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import shorten
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import StoppedError

_TICK_SECONDS = 0.05
# How servers refuse a request that they would take in a plainer form.
REFUSED_REQUEST = (400, 422, 501)


def import_sdk(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise SkillgaugeError(
            f"--judge {name}:MODEL needs the `{name}` package: pip install 'skillgauge[api]'"
        ) from error


def call_sdk(sdk: ModuleType, call: Callable[[], Completion], stop: threading.Event) -> Completion | RunError:
    """In a thread that can be left behind, since a blocked request would otherwise outlast Ctrl-C."""
    future: Future[Completion] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([future], _TICK_SECONDS).done:
        if stop.is_set():
            raise StoppedError
    try:
        return future.result()
    except sdk.APITimeoutError:
        return RunError("timeout", "timed out with no answer; raise --timeout")
    except sdk.APIConnectionError as error:
        return RunError("other", f"cannot reach {error.request.url.host}: {error.__cause__ or error}")
    except sdk.APIError as error:
        return classify(str(error))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # The SDKs do not validate what a server sends.
        return RunError(
            "other", f"the reply is not in the API's format; check the URL ({shorten(str(error))})"
        )
