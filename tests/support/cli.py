"""Runs the `skillgauge` command."""

import json
import subprocess
import sys

from click.testing import CliRunner

from skillgauge.cli.main import cli


def skillgauge(*arguments, stdin=None):
    """In this process, which is quick. The result has `exit_code`, `stdout` and `stderr`."""
    return CliRunner().invoke(cli, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def skillgauge_process(*arguments, **options):
    command = [sys.executable, "-m", "skillgauge", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=120, **options)


def audit(*arguments, stdin=None):
    """The JSON report, with the exit code added to it."""
    result = skillgauge("audit", *arguments, "--format", "json", stdin=stdin)
    assert result.stdout, result.stderr
    return {**json.loads(result.stdout), "exit_code": result.exit_code}


def by_name(report):
    return {skill["name"]: skill for skill in report["skills"]}


def severities(holder):
    """The rules that fired on a skill, or on none, each with its worst severity."""
    return {finding["rule"]: finding["severity"] for finding in reversed(holder["findings"])}


def serious(holder):
    return {rule: severity for rule, severity in severities(holder).items() if severity != "info"}
