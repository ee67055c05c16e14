"""`agents/openai.yaml` depends on an MCP server that is not configured.

Codex lists and runs the skill all the same, and the agent finds out half-way. With no path, the name is
looked up in your Codex settings. For a skill given by path there are no settings to look in, so a
dependency is only noted, and only when it does not say where its server is.

## Flagged

~~~~ agents/openai.yaml
dependencies:
  tools:
    - type: mcp
      value: tracker
~~~~

## Accepted

~~~~ agents/openai.yaml
dependencies:
  tools:
    - type: mcp
      value: tracker
      url: https://mcp.tracker.example/mcp
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.sidecar import configured_servers, sidecar
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules._verdicts import titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    found = sidecar(skill)
    if not found or not found.read.tools:
        return
    configured = configured_servers(skill)
    for tool in found.read.tools:
        if tool.type.lower() != "mcp" or tool.dropped_because:
            continue
        needs, at = f"the skill needs the MCP server {code(tool.value)}", found.file.at_line(tool.line)
        if configured is None and not (tool.url or tool.command):
            message = f"{needs}, and does not say where it is"
            yield Hit(message, at, "add its `url` or `command`", severity="info", hosts=found.hosts)
        elif configured is not None and tool.value not in configured:
            message = f"{needs}, which is not configured in {titles(found.hosts)}"
            yield Hit(message, at, "add it under `[mcp_servers]` in config.toml", hosts=found.hosts)
