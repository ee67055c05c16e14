"""`skillgauge install`."""

import click

from skillgauge.cli import options
from skillgauge.cli.console import say
from skillgauge.cli.help import Command
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.model.phrases import undo_advice
from skillgauge.skills.installed import current_environment
from skillgauge.system.changes import write_changes
from skillgauge.system.paths import show
from skillgauge.workflows.install import destination, plan_install


@click.command("install", cls=Command)
@options.host("[default: both]")
@options.project
def command(host: str | None, project: bool) -> None:
    """Give your agent the skill that runs skillgauge.

    Then ask it to "grade the skill I just used" or to "improve this skill to 95". Run this again after
    an upgrade; `skillgauge uninstall` takes it away.

    \b
    Examples:
      skillgauge install
      skillgauge install --host codex --project
    """
    change_installation(host, project=project, remove=False)


def change_installation(host: str | None, *, project: bool, remove: bool) -> None:
    environment = current_environment(DEFAULT_LIMITS)
    hosts = [host_named(host)] if host else HOSTS.values()
    folders = {each.facts.title: destination(each.facts, environment, project=project) for each in hosts}
    plans = {title: plan_install(folder, remove=remove) for title, folder in folders.items()}
    changes = [change for plan in plans.values() for change in plan]
    backup = write_changes(changes)
    done, needless = ("removed from", "not in") if remove else ("installed in", "up to date in")
    for title, folder in folders.items():
        say(f"{title}: {done if plans[title] else needless} {show(folder)}")
    if any(change.before is not None for change in changes):
        say(undo_advice(backup.name))
