"""The hosts that can be run, by id."""

from collections.abc import Callable

from skillgauge.hosts.claude_code.launch import ClaudeLauncher
from skillgauge.hosts.codex.launch import CodexLauncher
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.launch import Launcher

# Each takes the environment, and a model in place of the user's usual one.
LAUNCHERS: dict[str, Callable[[Environment, str | None], Launcher]] = {
    launcher.facts.id: launcher for launcher in (ClaudeLauncher, CodexLauncher)
}
