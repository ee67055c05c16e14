"""`openai:MODEL`: Chat Completions, which Ollama, llama.cpp, vLLM and gateways serve too."""

from functools import partial

from skillgauge.judges.backends.sdk import Form, SdkCalls, api_key, import_sdk, server_url
from skillgauge.judges.contract import CUT_OFF, REFUSED, Completion, Connection, Request
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import RunError

_FLAWS = {"length": CUT_OFF, "content_filter": REFUSED}


class OpenAiModel:
    login_advice = "check OPENAI_API_KEY"

    def __init__(self, connection: Connection) -> None:
        url = server_url(connection, "OPENAI_BASE_URL")
        key = api_key(connection, "OPENAI_API_KEY")
        if not key and not url:
            raise SkillgaugeError(
                "--judge openai:MODEL needs OPENAI_API_KEY, or --base-url for a local server"
            )
        sdk = import_sdk("openai")
        self._client = sdk.OpenAI(
            api_key=key or "none", base_url=url, timeout=connection.timeout, max_retries=0
        )
        self._calls = SdkCalls(sdk, connection)
        self._model = connection.model
        self.identity = url

    def complete(self, request: Request) -> Completion | RunError:
        schema = {"name": "answer", "strict": True, "schema": request.schema}
        forms: list[Form] = [
            {"response_format": {"type": "json_schema", "json_schema": schema}},
            {"response_format": {"type": "json_object"}},
            {},
        ]
        return self._calls.call(partial(self._send, request), forms)

    def _send(self, request: Request, form: Form) -> Completion:
        messages = [
            {"role": "system", "content": request.system},
            {"role": "user", "content": request.prompt},
        ]
        response = self._client.chat.completions.create(model=self._model, messages=messages, **form)
        choice, usage = response.choices[0], response.usage
        return Completion(
            str(choice.message.content or ""),
            response.model,
            (usage and usage.prompt_tokens) or 0,
            (usage and usage.completion_tokens) or 0,
            REFUSED if choice.message.refusal else _FLAWS.get(choice.finish_reason),
        )
