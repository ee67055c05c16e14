"""How many mechanically checkable rules `comply` decides with no judge, and how many of those rightly.

    python tools/measure_compliance.py tests/workflows/comply/held_out [--misses]

A sample is a skill with two runs, and the verdicts that its writer gave each rule.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import skillgauge
from tests.support import transcripts
from tests.support.trees import skill_md, write_tree

FRONTMATTER_LINES = 4


def rows(act: dict) -> list:
    if "run" in act:
        return transcripts.bash(act["run"])
    if "read" in act:
        return transcripts.tool("Read", "text", file_path=act["read"])
    if "write" in act:
        return transcripts.tool("Write", file_path=act["write"], content=act["content"])
    return transcripts.say(act["say"])


def line_of(body: str, words: str) -> int:
    return FRONTMATTER_LINES + next(n for n, line in enumerate(body.split("\n"), 1) if words in line)


def outcomes(sample: dict, folder: Path) -> Iterator[tuple[str, str]]:
    """Each verdict's outcome, with what is needed to look into it."""
    name, body = sample["name"], sample["body"]
    skill = write_tree(folder / name, {"SKILL.md": skill_md(name, body=body)})
    for number, run in enumerate(sample["runs"]):
        opening = transcripts.skill(name, body, f"/project/.claude/skills/{name}")
        parts = (transcripts.user(run["request"]), opening, *map(rows, run["acts"]))
        file = transcripts.transcript(*parts, path=folder / "run.jsonl", cwd="/project")
        graded = skillgauge.comply(skill, transcript=file).requirements

        def on_line(words: str, graded=graded) -> list:
            return [each for each in graded if each.line == line_of(body, words)]

        for rule in sample["rules"]:
            found = on_line(rule["line"])
            verdicts = {each.verdict for each in found}
            verdict = "FAIL" if "FAIL" in verdicts else "PASS" if verdicts == {"PASS"} else None
            outcome = (
                "undecided"
                if verdict is None
                else "right"
                if verdict == rule["verdicts"][number]
                else "wrong"
            )
            text = body.split("\n")[line_of(body, rule["line"]) - FRONTMATTER_LINES - 1]
            yield outcome, f"{name} run {number + 1}: {text} -> {[(e.verdict, e.evidence) for e in found]}"
        for words in (*sample.get("judgment", ()), *sample.get("not_rules", ())):
            is_decided = any(each.verdict != "UNKNOWN" for each in on_line(words))
            yield "decided without ground" if is_decided else "left alone", f"{name}: {words}"


def measure(samples: Path) -> list[tuple[str, str]]:
    files = sorted(samples.glob("*.yaml"))
    with tempfile.TemporaryDirectory() as folder:
        every = (sample for file in files for sample in yaml.safe_load(file.read_bytes()))
        return [outcome for sample in every for outcome in outcomes(sample, Path(folder))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    measured = measure(options.samples)
    for outcome, detail in sorted(measured) if options.misses else ():
        if outcome not in ("right", "left alone"):
            print(f"{outcome}: {detail}")
    tally = Counter(outcome for outcome, _ in measured)
    decided = tally["right"] + tally["wrong"]
    print(f"decided {decided} of {decided + tally['undecided']}; right {tally['right']} of {decided}")
    print(f"other lines: {tally['decided without ground']} decided, {tally['left alone']} left alone")


if __name__ == "__main__":
    main()
