"""Measures the description splice and the prompt triggers on real skills. Nothing in them is run or changed.

python tools/measure_vet.py splice FOLDER
python tools/measure_vet.py triggers LABELLED.jsonl    in the format of fit_estimator.py
"""

import sys
from collections import Counter
from pathlib import Path

from estimator_fitting.labelled import read_rows

from skillgauge.analysis.prompt_triggers import extract_triggers, matches
from skillgauge.hosts.registry import HOSTS
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.splice import with_description
from skillgauge.parse.text import decode
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source

DESCRIPTIONS = (
    "Converts CSV exports to Parquet. Use when asked to compress a table.",
    'Use when: it\'s "odd" #1, [x] {y} *z* C:\\docs, 用于转换 🍵',
)


def splice_outcome(skill: Skill) -> str:
    field = skill.frontmatter.fields.get("description")
    if skill.main.text is None or field is None or not skill.description:
        return "no description"
    kind = "invalid YAML" if skill.frontmatter.error else "valid YAML"
    return f"{kind}: {'round-trips' if all(round_trips(skill, new) for new in DESCRIPTIONS) else 'FAILS'}"


def round_trips(skill: Skill, description: str) -> bool:
    """There and back again, with the same text around the value, and each host listing the new text."""
    there = with_description(skill.main.data, description)
    back = there and with_description(there, skill.description)
    if not there or not back:
        return False
    draft = Skill(skill.source, drafts={skill.main.path: there})
    lists_it = all(
        description in (draft.readings[host].description or "")
        for host in HOSTS
        if skill.description in " ".join((skill.readings[host].description or "").split())
    )
    return lists_it and all(
        parts(data) == (parts(skill.main.data)[0], text, parts(skill.main.data)[2])
        for data, text in ((there, description), (back, skill.description))
    )


def parts(data: bytes) -> tuple[bytes, str, bytes]:
    """The bytes up to the description's key, its text, and the bytes from the line after its value."""
    text = decode(data)
    field = parse_frontmatter(text.content).fields["description"]
    lines = text.original.encode("utf-8").splitlines(keepends=True)
    first, last = text.position(field.start)[0], text.position(field.value_end)[0]
    return text.mark + b"".join(lines[: first - 1]), field.text, b"".join(lines[last:])


def measure_splices(folder: Path) -> None:
    outcomes = Counter()
    for path in sorted(filter(Path.is_file, folder.rglob("SKILL.md"))):
        outcome = splice_outcome(Skill(Source(path=path, shown=str(path), boundary=folder)))
        outcomes[outcome] += 1
        if "FAILS" in outcome:
            print(outcome, path)
    print(*(f"{number:6,} {outcome}" for outcome, number in sorted(outcomes.items())), sep="\n")


def measure_triggers(labelled: Path) -> None:
    rows, tally = read_rows(labelled), Counter()
    for row in rows:
        triggers = extract_triggers(row.name, row.description)
        tally.update((case.should_trigger, matches(triggers, case.query)) for case in row.queries)
    caught = tally[True, True]
    print(
        f"Prompt triggers, on {tally.total():,} queries of {len(rows)} skills: "
        f"accuracy {(caught + tally[False, False]) / tally.total():.0%}, "
        f"precision {caught / (caught + tally[False, True]):.0%}, "
        f"recall {caught / (caught + tally[True, False]):.0%}"
    )


if __name__ == "__main__":
    measure = {"splice": measure_splices, "triggers": measure_triggers}[sys.argv[1]]
    measure(Path(sys.argv[2]).absolute())
