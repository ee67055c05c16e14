"""A file that is named like a case file cannot be read as one.

`skillgauge trigger` refuses such a file, so its cases test nothing. The cause may be bad syntax, an unknown
shape, an empty query, a label that is neither true nor false, or one query labelled both ways. A file of
behaviour tests that never says when to fire is fine.

## Flagged

~~~~ eval_set.json
[{"query": "Convert sales.csv to Parquet", "should_trigger": "maybe"}]
~~~~

### One query with both labels

~~~~ evals/scenarios.json
{"positive": ["Compress this export"], "negative": ["Compress this export"]}
~~~~

## Accepted

~~~~ eval_set.json
[{"query": "Convert sales.csv to Parquet", "should_trigger": true}]
~~~~

### Behaviour tests, and their settings

~~~~ evals/evals.json
{"evals": [{"id": 1, "prompt": "Convert sales.csv", "expectations": ["sales.parquet exists"]}]}
~~~~

~~~~ evals/runner.json
{"timeout": 60}
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cases import own_cases
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    firsts = {problem.file: problem for problem in reversed(own_cases(skill).problems)}
    for file in skill.files if firsts else ():
        if problem := firsts.get(file.shown):
            yield Hit(
                f"these cases cannot be run: {problem.problem}", file.at_line(problem.line), problem.fix
            )
