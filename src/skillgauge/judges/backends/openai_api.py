"""`openai:MODEL`: Chat Completions, which Ollama, llama.cpp, vLLM and gateways serve too."""

import threading
from collections.abc import Mapping
from functools import partial

from skillgauge.judges.backends.sdk import call_sdk, import_sdk
from skillgauge.judges.contract import CUT_OFF, REFUSED, Completion, JudgeOptions, Request
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import RunError


class OpenAiModel:
    login_advice = "check OPENAI_API_KEY"

    def __init__(
        self, model: str, options: JudgeOptions, variables: Mapping[str, str], stop: threading.Event
    ) -> None:
        self._sdk = import_sdk("openai")
        base_url = options.base_url or variables.get("OPENAI_BASE_URL") or None
        key = variables.get("OPENAI_API_KEY")
        if not key and not base_url:
            raise SkillgaugeError(
                "--judge openai:MODEL needs OPENAI_API_KEY, or --base-url for a local server"
            )
        self._client = self._sdk.OpenAI(
            api_key=key or "none", base_url=base_url, timeout=options.timeout, max_retries=0
        )
        self._model = model
        self._stop = stop
        self.identity = base_url

    def complete(self, request: Request) -> Completion | RunError:
        return call_sdk(self._sdk, partial(self._complete, request), self._stop)

    def _complete(self, request: Request) -> Completion:
        schema = {"name": "answer", "strict": True, "schema": request.schema}
        response = self._client.chat.completions.create(
            model=self._model,
            messages=[
                {"role": "system", "content": request.system},
                {"role": "user", "content": request.prompt},
            ],
            response_format={"type": "json_schema", "json_schema": schema},
        )
        choice, usage = response.choices[0], response.usage
        is_refused = choice.message.refusal or choice.finish_reason == "content_filter"
        return Completion(
            choice.message.content or "",
            response.model,
            usage.prompt_tokens if usage else 0,
            usage.completion_tokens if usage else 0,
            REFUSED if is_refused else CUT_OFF if choice.finish_reason == "length" else None,
        )
