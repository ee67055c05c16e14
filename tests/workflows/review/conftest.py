import json

import pytest

from tests.support.cli import skillgauge


@pytest.fixture
def review():
    """Runs the command, and gives its JSON report with the exit code added."""

    def run(*arguments, stdin=None):
        result = skillgauge("review", *arguments, "--format", "json", stdin=stdin)
        assert result.stdout, result.stderr
        return {**json.loads(result.stdout), "exit_code": result.exit_code}

    return run
