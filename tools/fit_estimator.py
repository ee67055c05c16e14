"""Fits the trigger estimator, prints its cross-validated accuracy, and writes its data files.

LABELLED holds one JSON object a line, and may be compressed as .xz:

\b
  {"repo": "owner/name", "commit": "...", "licence": "MIT", "path": "pdf/SKILL.md",
   "name": "pdf", "description": "...", "when_to_use": null,
   "queries": [{"query": "...", "should_trigger": true}],
   "neighbours": [{"name": "docx", "description": "..."}]}

UNLABELLED is a folder of other skills, at any depth. Term statistics come from these alone.
"""

import csv
import lzma
from pathlib import Path

import click
import msgspec
from estimator_fitting.labelled import Row, examples_of, read_rows
from estimator_fitting.scoring import accuracy_of, cross_validate, fit, score
from estimator_fitting.unlabelled import count_terms, read_samples

from skillgauge.analysis.estimator.model import FORMAT_VERSION, MODEL_FILE, Accuracy, Model, TermStatistics

FEWEST_REPOSITORIES = 3


@click.command(help=__doc__)
@click.argument("labelled", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("unlabelled", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out", type=click.Path(exists=True, file_okay=False, path_type=Path), default=MODEL_FILE.parent
)
@click.option(
    "--test-on", metavar="REPO", multiple=True, help="Also score these with weights fitted on the rest."
)
def main(labelled: Path, unlabelled: Path, out: Path, test_on: tuple[str, ...]) -> None:
    try:
        rows = read_rows(labelled)
    except (msgspec.DecodeError, lzma.LZMAError) as error:
        raise click.UsageError(f"{labelled}: {error}") from error
    repositories = {row.repo for row in rows}
    if unknown := set(test_on) - repositories:
        raise click.UsageError(f"{labelled} has no row from {min(unknown)}")
    if len(repositories - set(test_on)) < FEWEST_REPOSITORIES:
        raise click.UsageError(f"{labelled}: folds need at least {FEWEST_REPOSITORIES} repositories")
    samples = read_samples(unlabelled, leave_out={" ".join(row.description.split()) for row in rows})
    if not samples:
        raise click.UsageError(f"{unlabelled} holds no SKILL.md with a description")
    terms = count_terms(samples)
    strangers = [(sample.name, sample.description) for sample in samples]
    examples = list(examples_of(rows, strangers, TermStatistics(len(samples), terms)))
    accuracy = accuracy_of(cross_validate(examples))
    show("Each repository left out in turn", accuracy)
    if test_on:
        weights = fit([each for each in examples if each.repo not in test_on])
        show(
            "Test repositories",
            accuracy_of(score([each for each in examples if each.repo in test_on], weights)),
        )
    model = Model(FORMAT_VERSION, fit(examples), accuracy, len(samples), terms)
    (out / MODEL_FILE.name).write_bytes(msgspec.json.format(msgspec.json.encode(model), indent=1) + b"\n")
    write_sources(rows, out / "sources.tsv")


def show(title: str, accuracy: Accuracy) -> None:
    click.echo(f"\n{title} ({accuracy.repositories} repositories)")
    click.echo(f"{'':28} queries  accuracy    AUC  calibration error  sure  right when sure")
    table = {"overall": accuracy.overall, "alone": accuracy.alone, "name only": accuracy.name_only}
    for name, each in (table | accuracy.subsets).items():
        click.echo(
            f"{name:28} {each.queries:7} {each.accuracy:9.1%} {each.auc:6.3f} {each.calibration_error:18.3f}"
            f" {each.sure_share:5.0%} {each.sure_accuracy:16.1%}"
        )


def write_sources(rows: list[Row], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(("repository", "commit", "licence", "path", "queries"))
        writer.writerows(
            sorted((row.repo, row.commit, row.licence, row.path, len(row.queries)) for row in rows)
        )


if __name__ == "__main__":
    main()
