"""Saved routing evidence no longer describes the skill.

`skillgauge trigger SKILL --save` binds a host run to the skill's name, listed description and cases. Once
one of them changes, the run says nothing about today's skill and earns no routing point.

## Flagged

~~~~ evals/routing-evidence.json
{"schema_version": 1, "hosts": {"codex": {
  "name": "old-name", "description_sha256": "9f86", "cases_sha256": "60303", "cases_in_skill": false,
  "host_version": "0.177.3", "model": "gpt-5.5", "date": "2026-01-05", "neighbours": 0,
  "accuracy": 1.0, "precision": 1.0, "recall": 1.0,
  "results": [{"query": "Convert sales.csv", "should_trigger": true, "fired": 3, "runs": 3}]}}}
~~~~

## Accepted

~~~~ evals/routing-evidence.json
{"schema_version": 1, "hosts": {}}
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.routing import is_from_newer_version, routing
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import join
from skillgauge.model.routing import EVIDENCE_FILE
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    file = skill.by_path.get(EVIDENCE_FILE)
    if file is None:
        return
    reasons = {host: saved.reason for host, saved in routing(skill).evidence.items() if saved.reason}
    again = "run `skillgauge trigger SKILL --via HOST --save` again, or delete the file"
    for reason in dict.fromkeys(reasons.values()):
        hosts = join(HOSTS[host].facts.title for host in reasons if reasons[host] == reason)
        yield Hit(
            f"the routing evidence for {hosts} no longer counts: {reason}",
            file.whole(),
            fix="upgrade skillgauge" if is_from_newer_version(file) else again,
        )
