"""`skillgauge restore`."""

import click

from skillgauge.cli.console import emit, new_page, say
from skillgauge.cli.help import Command
from skillgauge.model.phrases import count, undo_advice
from skillgauge.reports.diff import write_diff
from skillgauge.system.backups import all_backups
from skillgauge.system.paths import show
from skillgauge.workflows.restore import plan_restore, restore


@click.command("restore", cls=Command)
@click.argument("target", metavar="[SKILL|BACKUP]", required=False)
@click.option("--diff", is_flag=True, help="Show what would be put back, and change nothing.")
def command(target: str | None, diff: bool) -> None:
    """Undo a change that skillgauge made to your files.

    With a skill or any other path, its latest change is undone; run it again to go further back.

    \b
    Examples:
      skillgauge restore                       # list the backups
      skillgauge restore skills/triage --diff  # see what would be put back
      skillgauge restore 20260301-091500-3fa2  # put back one backup, whole
    """
    if target is None:
        return _list_backups()
    backup, changes = plan_restore(target)
    if not changes:
        return say(f"Every file already matches the backup {backup.name}.")
    if diff:
        page = new_page()
        for change in changes:
            write_diff(page, show(change.path), change.before or b"", change.after or b"")
        return emit(str(page))
    undo = restore(backup, changes)
    for change in changes:
        say(f"{'Removed' if change.after is None else 'Restored'} {show(change.path)}")
    return say(undo_advice(undo.name))


def _list_backups() -> None:
    rows = []
    for backup in all_backups():
        if paths := list(backup.copies()):
            more = f" and {count(len(paths) - 1, 'more file')}" if len(paths) > 1 else ""
            state = "restored" if backup.is_restored else "from before a restore" if backup.is_undo else ""
            rows.append((backup.name, show(paths[0]) + more, state))
    if not rows:
        return say("There are no backups.")
    page = new_page()
    page.table(rows)
    return emit(str(page))
