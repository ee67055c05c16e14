"""Gate a random sample of real skills, each copied out and given the fields that a registry requires.

    python tools/measure_gate.py FOLDER [--sample 100] [--seed 1] [--keep FOLDER]

It prints the distribution of verdicts and scores, and every ground of rejection, to be read. Each skill is
gated again after its front matter is synced, with no record of the first run, to show that nothing changes.
"""

import argparse
import os
import random
import re
import shutil
import statistics
import tempfile
from collections import Counter, defaultdict
from contextlib import chdir
from pathlib import Path

from skillgauge.analysis.language import language_of
from skillgauge.model.gate import GateResult
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.text import read_text
from skillgauge.workflows.gate.run import Subject, gate, sync_front_matter

FIELDS = "name: {name}\nversion: 1.0.0\ncompatibility: Any agent that reads skills\n"


def copy_out(skill_file: Path, registry: Path) -> Path:
    name = re.sub(r"[^a-z0-9]+", "-", skill_file.parent.name.lower()).strip("-") or "skill"
    folder = registry / "skills" / name
    shutil.copytree(skill_file.parent, folder, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode | 0o200)
    text = read_text(skill_file)
    frontmatter = parse_frontmatter(text)
    if frontmatter.present:
        old = filter(None, map(frontmatter.fields.get, ("name", "version", "compatibility")))
        for field in sorted(old, key=lambda field: -field.start):
            text = text[: field.start] + text[text.index("\n", field.value_end) + 1 :]
        first = text.index("\n", frontmatter.start) + 1
        text = text[:first] + FIELDS.format(name=name) + text[first:]
    (folder / "SKILL.md").unlink()
    (folder / "SKILL.md").write_text(text, encoding="utf-8")
    return folder


def gate_twice(folder: Path) -> tuple[GateResult, bool]:
    """The first result, and whether the second run left the same review and the same EVAL.md."""
    subject = Subject(str(folder))
    first = gate(subject)
    sync_front_matter(subject)
    page = (folder / "EVAL.md").read_bytes()
    shutil.rmtree(os.environ["XDG_STATE_HOME"], ignore_errors=True)
    second = gate(subject)
    assert isinstance(first, GateResult)
    assert isinstance(second, GateResult)
    is_same = (first.findings, first.criteria, first.content_hash) == (
        second.findings,
        second.criteria,
        second.content_hash,
    )
    return first, is_same and page == (folder / "EVAL.md").read_bytes()


def print_distribution(groups: dict[str, list[GateResult]]) -> None:
    print("group          skills  approved  manual  rejected  lowest  median  highest")
    for name, results in sorted(groups.items()):
        verdicts, scores = Counter(r.status for r in results), [r.score for r in results]
        print(
            f"{name:14}{len(results):7}{verdicts['approved']:10}{verdicts['needs_manual_review']:8}"
            f"{verdicts['rejected']:10}{min(scores):8}{statistics.median(scores):8.0f}{max(scores):9}"
        )
    print("bands:", dict(Counter(result.band for result in groups["all"]).most_common()))
    waiting = (result for result in groups["all"] if result.status == "needs_manual_review")
    grounds = Counter(
        rule for result in waiting for rule in {f.rule for f in result.findings if f.consequence}
    )
    print("grounds for manual review:", dict(grounds.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder to leave the copies and reviews in")
    arguments = parser.parse_args()
    found = sorted(arguments.folder.resolve().rglob("SKILL.md"))
    groups, changed = defaultdict(list), []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = str(Path(scratch, "state"))
        for number, skill_file in enumerate(random.Random(arguments.seed).sample(found, arguments.sample)):
            registry = (arguments.keep or Path(scratch)).resolve() / str(number)
            folder = copy_out(skill_file, registry)
            with chdir(registry):
                result, is_same = gate_twice(folder)
            changed += [] if is_same else [str(skill_file)]
            language = language_of(parse_frontmatter(read_text(skill_file)).text("description"))
            for group in ("all", result.automated.skill_type, f"in {language}"):
                groups[group].append(result)
            for finding in (f for f in result.findings if f.consequence == "reject"):
                print(f"{skill_file.parent / finding.file}:{finding.line}")
                print(f"  {finding.rule}: {finding.description}")
    print_distribution(groups)
    print("changed by a second run:", changed)


if __name__ == "__main__":
    main()
