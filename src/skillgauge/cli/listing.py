"""`skillgauge listing`."""

import sys
from functools import partial

import click

from skillgauge.cli import options, values
from skillgauge.cli.console import ExitCode
from skillgauge.cli.help import Command
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.hosts.contract import ListingOptions
from skillgauge.reports.listing import write_listing
from skillgauge.workflows.listing import run_listing
from skillgauge.workflows.setup import Where, paths_of


@click.command("listing", cls=Command)
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@options.host("[default: claude-code]", default="claude-code")
@click.option("--model", metavar="NAME", help="The model whose context window sets the budget.")
@click.option(
    "--budget",
    metavar="N",
    callback=values.number(),
    help="The budget: characters for Claude Code, tokens for Codex.",
)
@click.option("--descriptions/--names-only", default=None, help="Codex's mode, in place of your own setting.")
@click.option("--bundled/--no-bundled", default=None, help="Whether the host's own skills share the budget.")
@click.option(
    "--verbose", "-v", "--full", "full", is_flag=True, help="Do not cut entries to the terminal's width."
)
@click.option(
    "--verify", is_flag=True, help="Compare with your installed CLI, at no cost. Exit 1 if it differs."
)
@options.standalone
@options.add_dirs
@options.plugin_dirs
@options.config
@reporting_flags()
def command(
    paths: tuple[str, ...],
    host: str,
    model: str | None,
    budget: int | None,
    descriptions: bool | None,
    bundled: bool | None,
    full: bool,
    verify: bool,
    standalone: bool,
    add_dirs: tuple[str, ...],
    plugin_dirs: tuple[str, ...],
    config: str | None,
    reporter: Reporter,
) -> None:
    """Show what the model sees of your skills, and who is cut.

    With no PATH, the skills that the host finds from here. With paths or installed names, those skills as if
    they alone were installed.

    \b
    Examples:
      skillgauge listing
      skillgauge listing --host codex --verify
      skillgauge listing skills/ --model claude-haiku-4-5
    """
    where = Where(paths=paths_of(paths), standalone=standalone, add_dirs=add_dirs, plugin_dirs=plugin_dirs)
    chosen = ListingOptions(model=model, budget=budget, descriptions=descriptions, bundled=bundled)
    result = run_listing(host, where, chosen, config, verify=verify)
    reporter.show(result, partial(write_listing, full=full))
    if result.verification and result.verification.differences:
        sys.exit(ExitCode.FAILED)
