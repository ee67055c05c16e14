"""A small skill, and a scripted judge that scores it by what its text holds."""

from pathlib import Path
from typing import get_args

from skillgauge.model.review import RubricCategory
from skillgauge.workflows.improve.run import ImproveChoices, improve_skill
from tests.support.judges import scripted_panel
from tests.support.trees import skill_md, write_tree

STEP = "2. Convert it with `duckdb`, writing the Parquet file beside the CSV."
GUARD = "Ask the user before overwriting a Parquet file that exists."
BODY = f"# Convert\n\nConverts one CSV file.\n\n1. Read the header of the CSV.\n{STEP}\n\n{GUARD}\n"
CHECK = "3. Compare the row counts of the CSV and the Parquet file with `duckdb`."
FAILURE = "If the CSV has ragged rows, stop and name the first one."
WORSE = "Convert every `.tsv` file in the folder as well."
WORTH = {CHECK: 20, FAILURE: 10, "not for Excel": 15, WORSE: -20}


def write_skill(text=None, **files):
    return write_tree(Path.cwd() / "demo", {"SKILL.md": text or skill_md(body=BODY), **files})


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def edit(old, new, file="SKILL.md", **more):
    return {"file": file, "old": old, "new": new, **more}


def fix(*edits, direction="none", findings=(1,), summary="A scripted fix."):
    return {"findings": list(findings), "summary": summary, "edits": list(edits), "direction": direction}


ADD_CHECK = edit(STEP, f"{STEP}\n{CHECK}")
ADD_FAILURE = edit("", f"\n{FAILURE}")
NARROW = edit("partition a CSV.", "partition a CSV; not for Excel workbooks.")


def review_answer(asked, **finding):
    text = "\n".join(asked.sources.values())
    level = 50 + sum(worth for words, worth in WORTH.items() if words in text)
    entry = {"evidence": [asked.citation], "reason": "Because.", "level": str(level)}
    words = {"impact": "Runs differ.", "improvement": "Add it.", "priority": "P1", **finding}
    lacking = {"Verification And Completion Criteria": CHECK, "Failure Handling And Safety": FAILURE}
    return {
        "categories": [{"category": name, **entry} for name in get_args(RubricCategory)],
        "findings": [
            {"category": name, "missing": "It.", "summary": f"A gap in {name}.", **words}
            for name, wanted in lacking.items()
            if wanted not in text
        ],
        "strengths": [],
    }


def judge(*patches, **finding):
    """Answers each patch question with the next list of fixes, and then with none."""
    waiting = list(patches)

    def script(asked):
        if asked.keys != ["fixes"]:
            return review_answer(asked, **finding)
        return {"fixes": waiting.pop(0) if waiting else []}

    return script


def improved(folder, *patches, target=70, panel=None, **choices):
    panel = panel or scripted_panel(judge(*patches))
    return improve_skill(str(folder), ImproveChoices(target=target, **choices), panel)
