"""Most of the time for one skill goes to imports, so an audit leaves out what only a flag needs."""

import json
import subprocess
import sys

from tests.support.trees import skill_md, write_tree

SCRIPT = """
import json, sys
from skillgauge.cli.main import main
try:
    main()
finally:
    json.dump(list(sys.modules), sys.stderr)
"""
NOT_NEEDED = {
    "jinja2",
    "skillgauge.judges.panel",
    "skillgauge.reports.audit.markdown",
    "skillgauge.reports.audit.sarif",
    "skillgauge.skills.digest",
    "skillgauge.workflows.audit.fix",
}


def test_a_plain_audit_imports_no_judge_repair_or_other_format():
    write_tree("demo", {"SKILL.md": skill_md()})
    command = [sys.executable, "-c", SCRIPT, "audit", "demo", "--format", "json"]
    done = subprocess.run(command, capture_output=True, timeout=120)
    assert json.loads(done.stdout)["summary"]["skills"] == 1
    assert not NOT_NEEDED.intersection(json.loads(done.stderr))
