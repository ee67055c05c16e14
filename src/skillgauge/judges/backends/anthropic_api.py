"""`anthropic:MODEL`: the Messages API."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from skillgauge.judges.backends.sdk import Form, SdkCalls, api_key, import_sdk, server_url
from skillgauge.judges.contract import CUT_OFF, REFUSED, Completion, Connection, Request
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import RunError

FLAWS = {"max_tokens": CUT_OFF, "model_context_window_exceeded": CUT_OFF, "refusal": REFUSED}

_MOST_OUTPUT_TOKENS = 32_000
_MODEST_OUTPUT_TOKENS = 8192  # for a model or gateway that rejects the above


class AnthropicModel:
    login_advice = "check ANTHROPIC_API_KEY"

    def __init__(self, connection: Connection) -> None:
        url = server_url(connection, "ANTHROPIC_BASE_URL")
        key, token = api_key(connection, "ANTHROPIC_API_KEY"), api_key(connection, "ANTHROPIC_AUTH_TOKEN")
        if not (key or token or url):
            raise SkillgaugeError(
                "--judge anthropic:MODEL needs ANTHROPIC_API_KEY, or --base-url for a local server; "
                "--judge claude uses your Claude Code login"
            )
        sdk = import_sdk("anthropic")
        login = {"auth_token": token} if token and not key else {"api_key": key or "none"}
        self._client = sdk.Anthropic(**login, base_url=url, timeout=connection.timeout, max_retries=0)
        self._calls = SdkCalls(sdk, connection)
        self._model = connection.model
        self.identity = url

    def complete(self, request: Request) -> Completion | RunError:
        # As `extra_body`, which every version of the SDK passes on.
        structured = {"output_config": {"format": {"type": "json_schema", "schema": request.schema}}}
        forms: list[Form] = [
            {"max_tokens": _MOST_OUTPUT_TOKENS, "extra_body": structured},
            {"max_tokens": _MOST_OUTPUT_TOKENS},
            {"max_tokens": _MODEST_OUTPUT_TOKENS},
        ]
        return self._calls.call(partial(self._send, request), forms)

    def _send(self, request: Request, form: Form) -> Completion:
        messages = [{"role": "user", "content": request.prompt}]
        response = self._client.messages.create(
            model=self._model, system=request.system, messages=messages, **form
        )
        usage = response.usage.model_dump() if response.usage else {}
        return Completion(
            "".join(block.text for block in response.content if block.type == "text"),
            response.model,
            input_tokens(usage),
            usage.get("output_tokens") or 0,
            FLAWS.get(response.stop_reason),
        )


def input_tokens(usage: Mapping[str, Any]) -> int:
    """The API counts cached input apart."""
    return sum(usage.get(f"{kind}input_tokens") or 0 for kind in ("", "cache_creation_", "cache_read_"))
