"""Measure an audit of a folder of skills: speed, memory, and a random sample of findings to label.

    python tools/measure_audit.py FOLDER [--runs 3] [--sample 60] [--seed 1]

corpus.tsv lists the public repositories, with commits, behind the figures in docs/measurements.md.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from skillgauge.analysis.language import language_of


def run_audit(folder: str) -> tuple[float, dict[str, Any]]:
    """The wall time of the real command in one process, start-up and JSON included."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        flags = ["--jobs", "1", "--format", "json", "--output", str(report)]
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "skillgauge", "audit", folder, *flags])
        return time.perf_counter() - started, json.loads(report.read_bytes())


def peak_megabytes() -> str:
    if sys.platform == "win32":
        return "unknown"
    import resource

    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return f"{peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f}"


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
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    times = []
    for _ in range(options.runs):
        seconds, report = run_audit(options.folder)
        times.append(seconds)
    # Most linked files lead nowhere and cost no time, so counting them would flatter the rate.
    skills = [skill for skill in report["skills"] if not Path(skill["path"]).is_symlink()]
    median = statistics.median(times)
    print(
        f"{len(skills)} skills in {median:.1f} s ({min(times):.1f}-{max(times):.1f}): "
        f"{len(skills) / median:.0f} a second"
    )
    print(f"peak memory: {peak_megabytes()} MB")
    print_counts(skills)
    if options.sample:
        print_sample(report, options.sample, options.seed)


if __name__ == "__main__":
    main()
