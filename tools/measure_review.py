"""The rank correlation of the keyless review score with a judge's.

python tools/measure_review.py CORPUS                   against the scores in review_scores.tsv
python tools/measure_review.py CORPUS --judge files:D   judge the same skills afresh
"""

import argparse
import csv
import statistics
from collections.abc import Sequence
from pathlib import Path

import skillgauge

SCORES = Path(__file__).with_name("review_scores.tsv")


def ranks(values: Sequence[int]) -> list[float]:
    """Ties share their mean rank."""
    return [sum(other < value for other in values) + (values.count(value) + 1) / 2 for value in values]


def score(skill: Path, **judging: object) -> int:
    return skillgauge.review(skill, **judging).skills[0].score.points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--judge")
    parser.add_argument("--scores", type=Path, default=SCORES)
    options = parser.parse_args()
    rows = list(csv.DictReader(options.scores.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    keyless, judged, pending = [], [], 0
    for row in rows:
        skill = options.corpus / row["skill"]
        try:
            judged.append(
                score(skill, judge=options.judge, max_calls=3) if options.judge else int(row["judged"])
            )
        except skillgauge.NoVerdictError:
            pending += 1
            continue
        keyless.append(score(skill))
        print(f"{row['skill']}\t{judged[-1]}\t{keyless[-1]}")
    if pending:
        raise SystemExit(f"{pending} questions await their answers")
    gaps = [ours - theirs for ours, theirs in zip(keyless, judged, strict=True)]
    print(
        f"Spearman {statistics.correlation(ranks(keyless), ranks(judged)):.2f} on {len(rows)} skills; "
        f"keyless is {statistics.mean(gaps):+.1f} on average, and {statistics.mean(map(abs, gaps)):.1f} away"
    )


if __name__ == "__main__":
    main()
