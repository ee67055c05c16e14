"""The manifest of the skill's plugin is invalid, so the host drops the whole plugin.

Claude Code rejects a `plugin.json` that is not JSON, has no usable `name`, or holds a path in the wrong form.

## Flagged

~~~~ .claude-plugin/plugin.json
{"name": "my tools"}
~~~~

## Accepted

~~~~ .claude-plugin/plugin.json
{"name": "my-tools"}
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for host, failure in failures(skill, "invalid-manifest").items():
        message = f"{failure.detail}, so {titles([host])} loads nothing from the plugin"
        yield Hit(message, skill.main.whole(), fix="correct the manifest", hosts=(host,))
