"""Codex throws away `agents/openai.yaml`, or a value in it.

One syntax or type error discards the whole file, with no message. A value that is too long or of the wrong
form is dropped by itself. When the file holds a guard, `guard-lost` reports it as an error.

## Flagged

~~~~ agents/openai.yaml
dependencies:
  tools: [github]
~~~~

## Accepted

~~~~ agents/openai.yaml
interface:
  display_name: CSV to Parquet
  brand_color: "#336699"
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.sidecar import sidecar
from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    found = sidecar(skill)
    if not found or found.read.lost_guard:
        return
    read, host = found.read, titles(found.hosts)
    faults = [
        *((f"the whole file: {problem.detail}", problem.line) for problem in filter(None, [read.discarded])),
        *((f"`{v.key}`: {v.dropped_because}", v.line) for v in read.interface if v.dropped_because),
        *((f"this tool: {tool.dropped_because}", tool.line) for tool in read.tools if tool.dropped_because),
    ]
    for fault, line in faults:
        yield Hit(
            f"{host} silently discards {fault}",
            found.file.at_line(line),
            "correct or remove it",
            hosts=found.hosts,
        )
    if read.excludes_codex:
        yield Hit(
            f"`policy.products` leaves out codex, so {host} does not list this skill",
            found.file.at_line(read.products_line),
            fix="add `codex`, or remove `products`",
            hosts=found.hosts,
        )
