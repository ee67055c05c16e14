"""`skillgauge review`"""

import sys
from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.console import ExitCode, emit, new_page, progress, say
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import join
from skillgauge.model.review import ReviewResult
from skillgauge.parse.share import parse_share
from skillgauge.reports.json_text import to_json
from skillgauge.reports.review.markdown import render_markdown
from skillgauge.reports.review.terminal import render_text
from skillgauge.system.parallel import available_cores
from skillgauge.workflows.review.change import ChangeKind, review_change
from skillgauge.workflows.review.reviewer import ReviewChoices
from skillgauge.workflows.review.run import review_paths

_EXIT_CODES = {"passed": ExitCode.PASSED, "failed": ExitCode.FAILED, "incomplete": ExitCode.NO_VERDICT}


def _points(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    share = parse_share(text, 100)
    if share is None or 0 < share < 0.01:
        raise click.BadParameter(f"give points out of 100, such as 80, not {text!r}")
    return round(share * 100, 6)


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option(
    "--min-score", metavar="POINTS", callback=_points, help="Exit 1 if a skill scores less, out of 100."
)
@click.option("--diff", metavar="RANGE", help="Review the skills changed in A..B, in A...B, or since A.")
@click.option("--commit", metavar="REV", help="Review the skills that this commit changes.")
@click.option("--patch", metavar="FILE", help="Review the skills that this patch changes; - reads stdin.")
@click.option(
    "--run-validators", is_flag=True, help="Also run outside validators, the skill's own among them."
)
@click.option("--profile", metavar="NAME", help="The hosts that the skills are for, as in `audit`.")
@click.option("--verbose", "-v", is_flag=True, help="Show every finding in full.")
@judging_flags
@spending_flags
@options.output_format("markdown")
@options.output
@options.config
def command(
    paths: tuple[str, ...],
    min_score: float | None,
    diff: str | None,
    commit: str | None,
    patch: str | None,
    run_validators: bool,
    profile: str | None,
    verbose: bool,
    judging: Judging,
    spending: Spending,
    output_format: str,
    output: Path | None,
    config: str | None,
) -> None:
    """Score how well a skill is built, out of 100.

    PATH is a skill, a folder of skills, an installed name, or - for pasted text. It needs no key; a judge
    replaces the estimates. A P0 finding exits 1, and an incomplete review exits 3.

    \b
      skillgauge review skills/pdf                  ten categories, with findings
      skillgauge review skills --min-score 70       compare several, and gate on them
      skillgauge review --diff main...HEAD          before and after a branch
      skillgauge review skills/pdf --judge claude   have a model grade it
    """
    given: dict[ChangeKind, str | None] = {"diff": diff, "commit": commit, "patch": patch}
    changes = [(kind, source) for kind, source in given.items() if source is not None]
    if len(changes) > 1:
        raise SkillgaugeError(f"give only one of {join(f'--{kind}' for kind, _ in changes)}")
    choices = ReviewChoices(
        config=config,
        profile=profile,
        min_score=min_score,
        run_validators=run_validators,
        jobs=1 if judging.judge or run_validators else available_cores(),
    )
    with judging.panel(spending) as panel:
        if changes:
            result = review_change(*changes[0], paths, choices, panel)
        elif panel:  # it asks before it spends, and shows progress of its own
            result = review_paths(paths, choices, panel)
        else:
            with progress("Reviewing") as advance:
                result = review_paths(paths, choices, progress=advance)
    emit(_render(result, output_format, output, verbose), output)
    if result.reasons:
        say(f"{'failed' if result.verdict == 'failed' else 'no verdict'}: {join(result.reasons)}")
    sys.exit(_EXIT_CODES[result.verdict])


def _render(result: ReviewResult, output_format: str, output: Path | None, verbose: bool) -> str | bytes:
    if output_format == "json":
        return to_json(result)
    if output_format == "markdown":
        return render_markdown(result, verbose=verbose)
    return render_text(result, new_page(output), verbose=verbose)
