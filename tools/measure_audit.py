"""Count the findings in a folder of skills, and draw a random sample of them to label.

    python tools/measure_audit.py FOLDER [--sample 60] [--seed 1]

corpus.tsv lists the public repositories, with commits, behind the figures in docs/measurements.md.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from skillgauge.analysis.language import language_of


def run_audit(folder: str) -> dict[str, Any]:
    command = [sys.executable, "-m", "skillgauge", "audit", folder, "--format", "json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout or sys.exit(2))


def print_counts(skills: list[dict[str, Any]]) -> None:
    groups = defaultdict(list)
    for skill in skills:
        groups["all"].append(skill)
        if description := skill["hosts"]["claude-code"]["description"]:
            groups[language_of(description)].append(skill)
    print(
        "language  skills  median warnings  mean warnings  with an error  with a security error  mean score"
    )
    for language, group in groups.items():
        warnings = [sum(f["severity"] == "warning" for f in skill["findings"]) for skill in group]
        errors = [{f["category"] for f in skill["findings"] if f["severity"] == "error"} for skill in group]
        print(
            f"{language:8}{len(group):8}{statistics.median(warnings):17}{statistics.mean(warnings):15.2f}"
            f"{sum(map(bool, errors)):15}{sum('security' in kinds for kinds in errors):23}"
            f"{statistics.mean(skill['score']['points'] for skill in group):12.1f}"
        )


def print_sample(report: dict[str, Any], size: int, seed: int) -> None:
    findings = [*(f for skill in report["skills"] for f in skill["findings"]), *report["findings"]]
    for severity in ("error", "warning"):
        pool = [finding for finding in findings if finding["severity"] == severity]
        print(f"\n{min(size, len(pool))} of {len(pool)} {severity}s")
        for number, f in enumerate(random.Random(seed).sample(pool, min(size, len(pool))), 1):
            print(f"{number}. [{f['rule']}] {f['file']}:{f['line']} {f['message']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder")
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    report = run_audit(options.folder)
    # Most linked files lead nowhere, and would count as empty skills.
    print_counts([skill for skill in report["skills"] if not Path(skill["path"]).is_symlink()])
    if options.sample:
        print_sample(report, options.sample, options.seed)


if __name__ == "__main__":
    main()
