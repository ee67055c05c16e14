"""The deterministic graders of `claude plugin eval`, on a run of either host."""

import json
import re
from itertools import islice
from typing import Any

import re2

from skillgauge.model.behaviour import Creates, Grader, InOrder, Matches, Uses
from skillgauge.model.check import Outcome
from skillgauge.model.output import Called, Said
from skillgauge.model.phrases import code, count
from skillgauge.model.saved_runs import Attempt
from skillgauge.parse.checks import CheckSyntaxError, compile_pattern

# Codex has one tool for commands and one for files, so these have no equivalent there.
_CODEX_TOOLS = {"Bash": "exec_command", "WebSearch": "web_search"}
_JAVASCRIPT_ESCAPE = re.compile(r"\\\\|\\u([0-9a-fA-F]{4})")
_ARGUMENTS_KEPT = 2000


class _UndecidedError(Exception):
    pass


def run_grader(grader: Grader, run: Attempt, has_claude_tools: bool) -> Outcome:
    try:
        if isinstance(grader, Matches):
            holds, evidence = _matches(grader, run)
        elif isinstance(grader, Creates):
            holds, evidence = _creates(grader, run)
        elif isinstance(grader, InOrder):
            holds, evidence = _in_order(grader, run, has_claude_tools)
        else:
            times = len(_calls(grader, run, has_claude_tools))
            holds, evidence = _is_within(times, grader), f"{_named(grader)} was called {count(times, 'time')}"
    except (_UndecidedError, CheckSyntaxError) as error:
        return Outcome("UNKNOWN", str(error))
    if run.output.partial and holds == is_ban(grader):
        return Outcome("UNKNOWN", f"part of the run is missing ({run.output.partial})")
    return Outcome("PASS" if holds else "FAIL", evidence)


def is_ban(grader: Grader) -> bool:
    if isinstance(grader, Creates):
        return not grader.exists
    return not isinstance(grader, InOrder) and grader.least == 0


def last_message(run: Attempt) -> str:
    return next((act.text for act in reversed(run.output.acts) if isinstance(act, Said)), "")


def _is_within(times: int, grader: Matches | Uses) -> bool:
    return times >= grader.least and (grader.most is None or times <= grader.most)


def _pattern(source: str) -> Any:
    return compile_pattern(_JAVASCRIPT_ESCAPE.sub(lambda it: f"\\x{{{it[1]}}}" if it[1] else it[0], source))


def _matches(grader: Matches, run: Attempt) -> tuple[bool, str]:
    pattern, where = _pattern(grader.pattern), grader.path or grader.target.replace("_", " ")
    if grader.target == "trace":
        raise _UndecidedError("the host's raw trace is not kept")
    text = "\n".join(f.path for f in run.files if f.is_new) if grader.target == "files" else last_message(run)
    if grader.target == "file":
        file = next((file for file in run.files if file.path == grader.path.removeprefix("./")), None)
        if file is None:
            return False, f"{code(where)} was not written"
        if file.text is None:
            raise _UndecidedError(f"{code(where)} is binary, or too large to keep")
        text = file.text
    enough = max(grader.least, (grader.most or 0) + 1)
    times = sum(1 for _ in islice(pattern.finditer(text), enough))
    found = f"{'at least ' * (times == enough)}{count(times, 'match', 'matches')}"
    return _is_within(times, grader), f"{found} of {code(grader.pattern)} in {where}"


def _creates(grader: Creates, run: Attempt) -> tuple[bool, str]:
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    pieces = re.split(r"(\*\*/?|[*?])", grader.glob.removeprefix("./"))
    pattern = compile_pattern("".join(wildcards.get(piece) or re2.escape(piece) for piece in pieces))
    if path := next((file.path for file in run.files if file.is_new and pattern.fullmatch(file.path)), None):
        return grader.exists, f"{code(path)} was created"
    return not grader.exists, f"no file like {code(grader.glob)} was created"


def _in_order(grader: InOrder, run: Attempt, has_claude_tools: bool) -> tuple[bool, str]:
    before, after = (_calls(side, run, has_claude_tools) for side in (grader.before, grader.after))
    if not before or not after:
        return False, f"{_named(grader.after if before else grader.before)} was never called"
    holds = before[0] < after[0]
    return (
        holds,
        f"{_named(grader.before)} came {'before' if holds else 'no earlier than'} {_named(grader.after)}",
    )


def _calls(grader: Uses, run: Attempt, has_claude_tools: bool) -> list[int]:
    """Their positions among the acts."""
    tool = grader.tool if has_claude_tools else _CODEX_TOOLS.get(grader.tool)
    if tool is None:
        raise _UndecidedError(f"this host has no tool like {code(grader.tool)}")
    pattern, positions = _pattern(grader.pattern), []
    for position, act in enumerate(run.output.acts):
        if isinstance(act, Called) and act.tool == tool:
            if pattern.search(_compact(act.arguments)):
                positions.append(position)
            elif len(act.arguments) >= _ARGUMENTS_KEPT and not positions:
                raise _UndecidedError(f"the input of a call to {code(tool)} is too long to keep")
    return positions


def _compact(arguments: str) -> str:
    """As JavaScript writes JSON, and with Claude Code's key for a command."""
    try:
        given = {"command" if key == "cmd" else key: value for key, value in json.loads(arguments).items()}
    except ValueError:
        return arguments
    return json.dumps(given, ensure_ascii=False, separators=(",", ":"))


def _named(grader: Uses) -> str:
    return code(grader.tool) + (f" with {code(grader.pattern)}" if grader.pattern else "")
