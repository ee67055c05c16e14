"""`skillgauge review`."""

import sys
from functools import partial
from pathlib import Path

import click

from skillgauge.cli import options, values
from skillgauge.cli.conflicts import refuse_together
from skillgauge.cli.console import EXIT_CODES, progress, say
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.model.phrases import join
from skillgauge.reports.html import review_html
from skillgauge.reports.review.markdown import render_markdown
from skillgauge.reports.review.terminal import write_review
from skillgauge.system.parallel import available_cores
from skillgauge.workflows.review.change import ChangeKind, review_change
from skillgauge.workflows.review.reviewer import ReviewChoices
from skillgauge.workflows.review.run import review_paths


@click.command("review", cls=Command)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option(
    "--min-score",
    metavar="POINTS",
    callback=values.points,
    help="Exit 1 if a skill scores less, such as 70.",
)
@click.option("--diff", metavar="RANGE", help="Review the skills changed in A..B, in A...B, or since A.")
@click.option("--commit", metavar="REF", help="Review the skills that this commit changes.")
@click.option("--patch", metavar="FILE", help="Review the skills that this patch changes; - reads stdin.")
@click.option(
    "--trace",
    type=options.FILE,
    help="Also weigh what the agent did with the skill in this transcript.",
)
@options.run_validators
@options.profile
@options.verbose("Show every finding in full.")
@judging_flags
@spending_flags
@reporting_flags("markdown", "html")
@options.config
def command(
    paths: tuple[str, ...],
    min_score: float | None,
    diff: str | None,
    commit: str | None,
    patch: str | None,
    trace: Path | None,
    run_validators: bool,
    profile: str | None,
    verbose: bool,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Score how well a skill is built, out of 100.

    PATH is a skill, a folder of skills, an installed name, or - for pasted text. It needs no key; a judge
    replaces the estimates. A P0 finding exits 1, and an incomplete review exits 3.

    \b
    Examples:
      skillgauge review skills/pdf             # score, with findings
      skillgauge review skills --min-score 70  # compare, and gate on them
      skillgauge review --diff main...HEAD     # before and after a branch
      skillgauge review pdf --trace run.jsonl  # add what a real run showed
      skillgauge review pdf --judge claude     # have a model grade it
    """
    refuse_together("--diff", "--commit", "--patch", "--trace")
    given: dict[ChangeKind, str | None] = {"diff": diff, "commit": commit, "patch": patch}
    changes = [(kind, source) for kind, source in given.items() if source is not None]
    choices = ReviewChoices(
        config=config,
        profile=profile,
        min_score=min_score,
        run_validators=run_validators,
        trace=trace,
        jobs=1 if judging.judge or run_validators or trace else available_cores(),
    )
    with judging.panel(spending) as panel:
        if changes:
            result = review_change(*changes[0], paths, choices, panel)
        elif panel:  # it asks before it spends, and shows progress of its own
            result = review_paths(paths, choices, panel)
        else:
            with progress("Reviewing") as advance:
                result = review_paths(paths, choices, progress=advance)
    reporter.show(
        result,
        partial(write_review, verbose=verbose),
        markdown=partial(render_markdown, verbose=verbose),
        html=review_html,
    )
    if result.reasons:
        say(f"{'failed' if result.verdict == 'failed' else 'no verdict'}: {join(result.reasons)}")
    sys.exit(EXIT_CODES[result.verdict])
