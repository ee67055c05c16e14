"""Extracts the requirements of many skills, and prints a sample of the compiled checks to be read.

python tools/measure_requirements.py FOLDER [--seed N] [--sample N] [--skills N]
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from skillgauge.analysis.requirements.extract import extract_requirements
from skillgauge.analysis.requirements.literals import QUOTED
from skillgauge.model.check import is_complete
from skillgauge.model.requirement import Requirement
from skillgauge.parse.text import decode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="searched for SKILL.md files")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sample", type=int, default=50, help="how many checks to print")
    parser.add_argument("--skills", type=int, help="read only this many, chosen by the seed")
    options = parser.parse_args()
    chance = random.Random(options.seed)
    paths = sorted(path for path in options.folder.rglob("SKILL.md") if path.is_file())
    paths = chance.sample(paths, min(options.skills or len(paths), len(paths)))

    totals: Counter[str] = Counter(skills=len(paths))
    # By wording without its literals, so that a sentence templated into many skills is sampled as one.
    compiled: dict[str, tuple[Path, Requirement]] = {}
    for path in paths:
        text = decode(path.read_bytes())
        for rule in extract_requirements(text.content) if text else ():
            totals["requirements"] += 1
            if rule.check:
                totals["checked whole" if is_complete(rule.check) else "checked in part"] += 1
                compiled.setdefault(
                    QUOTED.sub("", rule.text) if len(rule.text) > 40 else rule.text, (path, rule)
                )

    sample = chance.sample(list(compiled.values()), min(options.sample, len(compiled)))
    for number, (path, rule) in enumerate(sample, 1):
        print(f"{number}. {path.relative_to(options.folder)}:{rule.line} [{rule.context[:100]}]")
        print(f"   {' '.join(rule.text.split())}\n   => {rule.method}")
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()))


if __name__ == "__main__":
    main()
