"""Time the whole audit: beside agnix, on one skill, and on ten times as many skills.

    python tools/benchmark.py compare FOLDER --agnix PATH [--skills 500] [--in-place]
    python tools/benchmark.py start FOLDER
    python tools/benchmark.py scale FOLDER [--sizes 2600 26000]

Every run is a new process with an empty home folder, so nothing is cached but the files themselves.
It needs Linux or macOS. docs/speed.md has the figures.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from varied_skills import write_varied_skills

AUDIT = (sys.executable, "-m", "skillgauge", "audit", "--format", "json")
SEED = 1


class Run(NamedTuple):
    wall: float
    cpu: float
    largest_process: float  # megabytes
    all_processes: float  # megabytes; 0 unless watched
    report: Path


class Finding(msgspec.Struct):
    rule: str


class Audited(msgspec.Struct):
    findings: list[Finding]


class Report(msgspec.Struct):
    """The little of a report that shows that the work was done."""

    skills: list[Audited]

    def count(self, rule: str) -> int:
        return sum(any(finding.rule == rule for finding in skill.findings) for skill in self.skills)


def report_of(done: Run) -> Report:
    return msgspec.json.decode(done.report.read_bytes(), type=Report)


def run(command: Sequence[str | Path], scratch: Path, *, watch_memory: bool = False) -> Run:
    report, home = scratch / f"{Path(command[0]).name}.json", tempfile.mkdtemp(dir=scratch)
    environment = {"HOME": home, "LANG": "C.UTF-8", "PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    sizes, ended = [0.0], threading.Event()
    with report.open("wb") as output, tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors, cwd=home, env=environment)
        if watch_memory:
            threading.Thread(target=watch, args=(process.pid, sizes, ended)).start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        ended.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode < 0 or not report.stat().st_size:
            errors.seek(0)
            sys.exit(f"{command[0]} gave no report (status {process.returncode}): {errors.read().decode()}")
    largest = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(wall, usage.ru_utime + usage.ru_stime, largest, max(sizes), report)


def watch(process: int, sizes: list[float], ended: threading.Event) -> None:
    while not ended.wait(0.2):
        sizes.append(megabytes_with_children(process))


def megabytes_with_children(process: int | str) -> float:
    """Proportional set size, which counts once the pages that workers share. Only Linux reports it."""
    try:
        fields = Path(f"/proc/{process}/smaps_rollup").read_text("ascii").split()
        children = Path(f"/proc/{process}/task/{process}/children").read_text("ascii").split()
        own = int(fields[fields.index("Pss:") + 1]) * 1024 / 1e6
    except (OSError, ValueError):
        return 0
    return own + sum(map(megabytes_with_children, children))


def skill_folders(folder: Path, sample: int | None = None) -> list[Path]:
    """A linked SKILL.md costs no time, so counting it would flatter the rate."""
    folders = sorted(file.parent for file in folder.rglob("SKILL.md") if not file.is_symlink())
    if not folders:
        sys.exit(f"no SKILL.md in {folder}")
    return random.Random(SEED).sample(folders, min(sample, len(folders))) if sample else folders


def copy_skills(folder: Path, skills: list[Path], target: Path) -> None:
    """Only the skills' own files: agnix also checks agents, hooks and other pages of a repository."""
    for skill in sorted(skills):
        if not (copy := target / skill.relative_to(folder)).exists():  # else it came with an outer skill
            shutil.copytree(skill, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))


def files_in(skills: list[Path]) -> list[Path]:
    files = {file for skill in skills for file in skill.rglob("*") if ".git" not in file.parts}
    return [file for file in files if file.is_file()]


def spread(values: Sequence[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f}-{max(values):.2f})"


def compare(options: argparse.Namespace, scratch: Path) -> None:
    agnix = shutil.which(options.agnix) or sys.exit(f"{options.agnix} not found: pip install agnix")
    folder = options.folder
    if not options.in_place:
        folder = scratch / "copy"
        copy_skills(options.folder, skill_folders(options.folder, options.skills), folder)
    commands = {
        "skillgauge": (*AUDIT, folder),
        "agnix": (os.path.abspath(agnix), "--format", "json", "--max-files", "0", folder),
    }
    # The first round only brings the files into memory. Taking turns spreads any drift over both.
    rounds = [[run(command, scratch) for command in commands.values()] for _ in range(options.runs + 1)][1:]
    ours, theirs = report_of(rounds[-1][0]), json.loads(rounds[-1][1].report.read_bytes())
    skills = skill_folders(folder)
    files = files_in(skills)
    print(
        f"{len(skills):,} skills: {len(files):,} files, {sum(f.stat().st_size for f in files) / 1e6:.0f} MB"
    )
    unfinished = ours.count("not-analysed")
    print(f"skillgauge audited {len(ours.skills):,} skills, links included; {unfinished} only in part")
    print(f"agnix {theirs['version']} checked {theirs['files_checked']:,} files")
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        walls, cpus = [one.wall for one in runs], [one.cpu for one in runs]
        print(f"{name:11} wall {spread(walls)} s, CPU {spread(cpus)} s")
    print(f"ratio of wall times: {spread([mine.wall / other.wall for mine, other in rounds])}")


def start(options: argparse.Namespace, scratch: Path) -> None:
    skills = skill_folders(options.folder, options.skills)
    run((*AUDIT, skills[0]), scratch)  # writes any missing bytecode, as an installer would have
    runs = [run((*AUDIT, skill), scratch) for skill in skills]
    for name, times in (("wall", [one.wall for one in runs]), ("CPU", [one.cpu for one in runs])):
        times = sorted(1000 * seconds for seconds in times)
        print(
            f"{len(skills)} skills, one to a process, {name}: median {statistics.median(times):.0f} ms,"
            f" quickest {times[0]:.0f}, nine in ten within {times[(len(times) * 9 - 1) // 10]:.0f}"
        )


def scale(options: argparse.Namespace, scratch: Path) -> None:
    originals = skill_folders(options.folder, min(options.sizes))
    print(
        " skills  wall s   CPU s  wall ms a skill  largest process MB  all processes MB  similar descriptions"
    )
    for size in sorted(options.sizes):
        write_varied_skills(originals, size, scratch / "skills", random.Random(SEED))
        done = run((*AUDIT, scratch / "skills"), scratch, watch_memory=True)
        report = report_of(done)
        similar = report.count("similar-description")
        print(
            f"{len(report.skills):7}{done.wall:8.1f}{done.cpu:8.1f}{1000 * done.wall / size:17.2f}"
            f"{done.largest_process:20.0f}{done.all_processes or float('nan'):18.0f}{similar:22}"
        )
        shutil.rmtree(scratch / "skills")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    jobs = parser.add_subparsers(required=True)
    parsers = {job: jobs.add_parser(job.__name__) for job in (compare, start, scale)}
    for job, own in parsers.items():
        own.add_argument("folder", type=lambda text: Path(text).resolve(), help="holds skills, at any depth")
        own.set_defaults(job=job)
    parsers[compare].add_argument("--agnix", default="agnix", help="its executable")
    parsers[compare].add_argument("--runs", type=int, default=5)
    files = parsers[compare].add_mutually_exclusive_group()
    files.add_argument("--skills", type=int, help="a random sample of this many")
    files.add_argument("--in-place", action="store_true", help="all of FOLDER, not a copy of its skills")
    parsers[start].add_argument("--skills", type=int, default=40, help="a random sample of this many")
    parsers[scale].add_argument("--sizes", type=int, nargs="+", default=[2600, 26_000])
    options = parser.parse_args()
    print(
        f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start"
    )
    with tempfile.TemporaryDirectory() as scratch:
        options.job(options, Path(scratch))


if __name__ == "__main__":
    main()
