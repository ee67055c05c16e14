"""Sets what a transcript suggests against what the workspace held at the end."""

from msgspec.structs import replace

from skillgauge.analysis.checks.events import events_of
from skillgauge.model.output import Act, Output, Ran, Wrote
from skillgauge.model.saved_runs import WORKSPACE, Attempt


def with_outcome(attempt: Attempt) -> Output:
    """Checks then see each file as it really was, whichever tool or command wrote it or failed to."""
    output, files = attempt.output, {f"{WORKSPACE}/{file.path}": file for file in attempt.files}
    changes = [event for event in events_of(output) if event.verb in ("wrote", "deleted")]
    if "Write" in attempt.refused and not files:  # the sandbox let each command start, and none write
        blocked = {event.row for event in changes}
        acts = (
            replace(act, refused=True) if isinstance(act, Ran) and act.row in blocked else act
            for act in output.acts
        )
        return replace(output, acts=tuple(acts))
    last = {event.target: event for event in changes}
    ending: list[Act] = [
        Wrote(path, file.text or "", file.text)
        for path, file in files.items()
        if not (path in last and last[path].is_whole and last[path].added == file.text)
    ]
    ending += [
        Wrote(path, deleted=True)
        for path, event in last.items()
        if event.verb == "wrote" and event.added and path.startswith(f"{WORKSPACE}/") and path not in files
    ]
    return replace(output, acts=(*output.acts, *ending))
