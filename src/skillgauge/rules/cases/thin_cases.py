"""The trigger cases are too few, or too easy, to show how the skill routes.

A useful set has at least 8 requests that should fire the skill and 2 near misses that should not, worded as
users would word them. A near miss shares the skill's subject and needs something else.

## Flagged

~~~~ evals/triggers.yaml
positive:
  - Convert sales.csv to Parquet
negative:
  - What is the capital of Peru?
~~~~

## Accepted

~~~~ evals/triggers.yaml
positive:
  - Turn sales.csv into something Spark loads quickly
  - this export is 4 GB, can you shrink it?
  - I need data/events.csv split by month for Athena
  - Please produce a Parquet copy of the attached table
  - duckdb is slow on my csv, is there a better format
  - Partition the orders dump by region
  - make a columnar file out of logs/2024.csv
  - Our warehouse only ingests Parquet and all I have is text
negative:
  - Plot sales.csv as a bar chart
  - Explain how Parquet stores nested columns
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cases import own_cases
from skillgauge.analysis.routing import routing
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count
from skillgauge.model.routing import ENOUGH_CLOSE_NEGATIVES, ENOUGH_POSITIVES
from skillgauge.rules.cases._routed import needs_cases
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"


def check(skill: Skill) -> Iterator[Hit]:
    found = own_cases(skill)
    if not found.cases or found.problems or not needs_cases(skill):
        return
    facts, at = routing(skill), Location(found.cases[0].file)
    if not facts.enough_cases:
        yield Hit(
            f"the cases hold {count(facts.positives, 'request')} that should fire the skill and "
            f"{count(facts.close_negatives, 'near miss', 'near misses')}, too few to show how it routes",
            at,
            fix=f"write at least {ENOUGH_POSITIVES} requests, and {ENOUGH_CLOSE_NEGATIVES} on the same "
            "subject that should not fire it",
        )
    elif not facts.realistic:
        yield Hit(
            f"the cases will flatter the skill: {facts.realistic_reason}",
            at,
            fix="word each query as a different user would, without the description in view",
        )
