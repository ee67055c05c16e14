"""The commands that failed while a skill was in use, each traced to the line that gives it."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.checks.run import Checker
from skillgauge.analysis.resources import resources
from skillgauge.analysis.secrets import redact
from skillgauge.model.check import Did
from skillgauge.model.output import Output, Ran
from skillgauge.model.phrases import shorten
from skillgauge.model.trace import FailedCommand
from skillgauge.parse.scripts.languages import SHELL, fence_language, script_language
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_MOST_FAILURES = 30
_MOST_GIVEN = 200
_LONGEST_COMMAND = 300


class _Given(Struct, frozen=True):
    command: str
    line: int
    is_script: bool = False


def failed_commands(skill: Skill, output: Output) -> Iterator[FailedCommand]:
    runs = [act for act in output.acts if isinstance(act, Ran) and not act.refused]
    failures = [(at, run) for at, run in enumerate(runs) if run.succeeded is False]
    for at, run in failures[-_MOST_FAILURES:]:
        checker = Checker(replace(output, acts=(run,), partial=None))
        given = next((each for each in _given(skill) if _ran(checker, each)), None)
        later = tuple(other for other in runs[at + 1 :] if other.succeeded)
        recovered = any(other.command == run.command for other in later) or bool(
            given and _ran(Checker(replace(output, acts=later)), given)
        )
        yield FailedCommand(
            command=shorten(redact(run.command), _LONGEST_COMMAND),
            row=run.row,
            line=given.line if given else None,
            script=redact(given.command) if given and given.is_script else None,
            recovered=recovered,
        )


def _ran(checker: Checker, given: _Given) -> bool:
    return checker.run(Did("ran", given.command)).verdict == "PASS"


@once
def _given(skill: Skill) -> list[_Given]:
    """Its scripts, then its other commands."""
    scripts: dict[str, _Given] = {}
    for reference in resources(skill):
        file = skill.by_path.get(reference.path)
        is_script = (
            script_language(file.relative, file.suffix, file.data) if file else reference.role == "run"
        )
        if is_script and reference.mention.file is skill.main:
            scripts.setdefault(reference.path, _Given(reference.path, reference.mention.at.line, True))
    # One word could be any use of that program.
    commands = (
        each for each in _written(skill) if " " in each.command and len(each.command) < _LONGEST_COMMAND
    )
    return [*scripts.values(), *islice(commands, _MOST_GIVEN)]


def _written(skill: Skill) -> Iterator[_Given]:
    for block in skill.body.blocks:
        if block.kind == "code" and (not block.language or fence_language(block.language) == SHELL):
            first = skill.main.at(block.start).line + (block.info is not None)
            yield from (_Given(text.strip(), line) for line, text in enumerate(block.text.split("\n"), first))
    for span in skill.body.code_spans:
        yield _Given(span.value.strip(), skill.main.at(span.start).line)
