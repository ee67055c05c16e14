"""The hosts that can be given a task, by id."""

from collections.abc import Callable

from skillgauge.hosts.claude_code.launch_work import ClaudeWorker
from skillgauge.hosts.codex.launch_work import CodexWorker
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.launch_work import Worker

# Each takes the environment, and a model in place of the user's usual one.
WORKERS: dict[str, Callable[[Environment, str | None], Worker]] = {
    worker.facts.id: worker for worker in (ClaudeWorker, CodexWorker)
}
