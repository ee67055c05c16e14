"""`skillgauge vet`."""

import sys
from functools import partial
from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.conflicts import refuse_with
from skillgauge.cli.console import EXIT_CODES
from skillgauge.cli.help import Command
from skillgauge.cli.measuring import Measuring, measuring_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import VetReport, VetStatus
from skillgauge.reports import vet, vet_status
from skillgauge.skills.installed import current_environment
from skillgauge.workflows.optimize.run import DEFAULT_ROUNDS
from skillgauge.workflows.setup import configuration_for
from skillgauge.workflows.vet.run import VetOptions, vet_skills
from skillgauge.workflows.vet.status import vetting_status


@click.command("vet", cls=Command)
@click.argument("skill", required=False)
@click.option("--all-unvetted", is_flag=True, help="Vet every installed skill that is new or has changed.")
@click.option("--status", is_flag=True, help="List the skills that changed since they were vetted.")
@click.option("--cases", type=options.PATH, metavar="FILE", help="Measure on these queries of your own.")
@options.rounds(
    "Try at most this many rewrites of a description that scores under 70%.", DEFAULT_ROUNDS, least=0
)
@click.option("--apply", is_flag=True, help="Write a better description into SKILL.md, after a backup.")
@click.option("--no-write", is_flag=True, help="Only report: register nothing and keep nothing.")
@click.option(
    "--registry",
    type=options.FILE,
    help="Use this skill-rules.json.",
)
@measuring_flags
@options.verbose("Show every finding, query and pattern.")
@reporting_flags("markdown")
@options.config
def command(
    skill: str | None,
    all_unvetted: bool,
    status: bool,
    cases: Path | None,
    rounds: int,
    apply: bool,
    no_write: bool,
    registry: Path | None,
    measuring: Measuring,
    verbose: bool,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Decide whether someone else's skill may be installed, and at what trust tier.

    SKILL is an installed name or a path, which is then registered in skill-rules.json; or a git URL or a
    .zip or .skill archive, which is only judged. Nothing in the skill is run.

    \b
    Examples:
      skillgauge vet https://github.com/owner/repo    # before you install it
      skillgauge vet pdf                              # scan and register
      skillgauge vet pdf --judge claude --via claude  # measure how it fires
      skillgauge vet --all-unvetted                   # all that is new or changed
      skillgauge vet --status                         # what has changed
    """
    if (skill is not None) + all_unvetted + status != 1:
        raise SkillgaugeError("give one of SKILL, --all-unvetted and --status")
    refuse_with("--status", "--cases", "--rounds", "--apply", "--registry", "--via", "--judge")
    result: VetReport | VetStatus
    if status:
        result = vetting_status(config)
        reporter.show(result, vet_status.write_status, markdown=vet_status.render_markdown)
    else:
        chosen = VetOptions(
            config=config, cases_file=cases, registry=registry, rounds=rounds, apply=apply, write=not no_write
        )
        limits = configuration_for([skill] if skill else [], config).settings.limits
        with measuring.meter(current_environment(limits)) as meter:
            result = vet_skills(skill, meter, chosen)
        reporter.show(result, partial(vet.write_vet, verbose=verbose), markdown=vet.render_markdown)
    sys.exit(EXIT_CODES[result.verdict])
