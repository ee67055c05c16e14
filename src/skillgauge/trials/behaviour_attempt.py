"""One behaviour run, from its start to a record of what the agent did."""

import json
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.launch_work import Package, Task, Worker
from skillgauge.model.output import Output, Wrote
from skillgauge.model.saved_runs import SKILLS, WORKSPACE, Attempt, Produced
from skillgauge.model.transcript import Invoked
from skillgauge.model.trigger import RunError
from skillgauge.trials.behaviour_files import MOST_PRODUCED_FILES, produced_in
from skillgauge.trials.session import HostCli

Record = TypeVar("Record", bound=Struct)


def attempt(
    cli: HostCli, worker: Worker, task: Task, folder: Path, tested: Package, is_invoked: bool, timeout: float
) -> Attempt | RunError:
    command, started = worker.working(task, folder, None), time.monotonic()
    with cli.start(command) as child:
        try:
            work = worker.follow(task, child, timeout, folder)
        except TimeoutError:
            return RunError("timeout", f"timed out with no answer (--timeout {timeout:g})")
        if work is None or isinstance(work, RunError):
            return work or RunError("other", f"{worker.facts.program} {child.ending()}")
        seconds = time.monotonic() - started
    run, package = work.run, task.package or tested
    uses = [use for use in run.invoked if _is_use_of(use, package, worker.name_of(package))]
    if (
        task.package is None
        and worker.name_of(package) not in worker.facts.built_in_names
        and any(u.text for u in uses)
    ):
        return RunError("other", "the run without the skill found a copy of it, so it is no baseline")
    files = tuple(islice(produced_in(command.cwd, task.inputs), MOST_PRODUCED_FILES + 1))
    partial = (
        f"it wrote over {MOST_PRODUCED_FILES} files" if files[MOST_PRODUCED_FILES:] else run.output.partial
    )
    gone = [file.relative for file in task.inputs if not (command.cwd / file.relative).exists()]
    acts = (*run.output.acts, *(Wrote(f"{WORKSPACE}/{path}", deleted=True) for path in gone))
    places = {worker.skills_folder(package, folder): SKILLS, command.cwd: WORKSPACE, folder: "/scratch"}
    output = Output(
        acts=tuple(_with_texts(act, lambda text: _moved(text, places)) for act in acts),
        request=task.prompt,
        cwd=WORKSPACE,
        skill_folder=f"{SKILLS}/{package.folder}" if task.package else None,
        partial=partial,
    )
    return Attempt(
        output=output,
        files=files[:MOST_PRODUCED_FILES],
        fired=bool(task.package) and (bool(uses) or (is_invoked and not worker.logs_invocations)),
        model=run.setting.model,
        tokens=(run.tokens.input + run.tokens.output or None) if run.tokens else None,
        seconds=round(seconds, 2),
        refused=work.refused,
    )


def masked(run: Attempt) -> Attempt:
    """Without secrets. Masking would break a binary file, so one that shows a secret loses its content."""

    def clean(file: Produced) -> Produced:
        raw = (file.data or b"").decode("latin-1")
        return _with_texts(file if redact(raw) == raw else replace(file, data=None), redact)

    acts, files = tuple(_with_texts(act, redact) for act in run.output.acts), tuple(map(clean, run.files))
    output = replace(_with_texts(run.output, redact), acts=acts)
    return replace(run, output=output, files=files, is_masked=(acts, files) != (run.output.acts, run.files))


def _is_use_of(use: Invoked, package: Package, name: str) -> bool:
    if use.folder:
        return use.folder.replace("\\", "/").rstrip("/").endswith(f"/skills/{package.folder}")
    return use.name in (name, package.reading.alias, package.folder)


def _with_texts(record: Record, change: Callable[[str], str]) -> Record:
    """`record` with each of its own texts changed."""
    return replace(
        record, **{key: change(text) for key, text in asdict(record).items() if isinstance(text, str)}
    )


def _moved(text: str, places: dict[Path, str]) -> str:
    for path, name in places.items():
        for spelling in (json.dumps(str(path), ensure_ascii=False)[1:-1], str(path), path.as_posix()):
            text = text.replace(spelling, name)
    return text
