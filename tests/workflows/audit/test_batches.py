"""What comes of an audit when a worker dies."""

import json

from skillgauge.skills.scope import Extras
from skillgauge.workflows.audit import batches
from tests.support.cli import audit, serious
from tests.support.trees import skill_md, write_tree


def test_hooks_that_kill_their_worker_are_reported_and_do_not_pass(monkeypatch):
    def die_on_hooks(function, items, jobs, if_killed):
        return [if_killed(item) if isinstance(item, Extras) else function([item])[0] for item in items]

    hooks = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "echo done"}]}]}}
    files = {"skills/demo/SKILL.md": skill_md(), "hooks/hooks.json": json.dumps(hooks)}
    write_tree("kit", {".claude-plugin/plugin.json": '{"name": "kit"}', **files})
    assert audit("kit")["exit_code"] == 0
    monkeypatch.setattr(batches, "map_in_order", die_on_hooks)
    report = audit("kit")
    assert list(serious(report)) == ["not-analysed"]
    assert report["exit_code"] != 0
