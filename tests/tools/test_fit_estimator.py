import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from skillgauge.analysis.estimator.model import Model
from tests.support.trees import skill_md, write_tree

pytest.importorskip("sklearn", reason="needs the `fit` extra")

TOOL = Path(__file__).parents[2] / "tools" / "fit_estimator.py"
SUBJECTS = ("invoices", "telescopes", "recipes", "glaciers")


def row(subject):
    queries = [{"query": f"Sort my {each}", "should_trigger": each == subject} for each in SUBJECTS]
    source = {"repo": f"example/{subject}", "commit": "0" * 40, "licence": "MIT", "path": "SKILL.md"}
    return json.dumps({**source, "name": subject, "description": f"Sorts {subject}.", "queries": queries})


def fit(folder, labelled):
    skills = {
        f"skills/{name}/SKILL.md": skill_md(name, f"Sorts {name}.") for name in ("mail", "socks", "invoices")
    }
    write_tree(folder, {"labelled.jsonl": labelled, **skills})
    command = [sys.executable, TOOL, folder / "labelled.jsonl", folder / "skills", "--out", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_learns_from_labels_and_counts_terms_only_in_unlabelled_skills(tmp_path):
    result = fit(tmp_path, "\n".join(map(row, SUBJECTS)))
    assert result.returncode == 0, result.stderr
    model = msgspec.json.decode((tmp_path / "model.json").read_bytes(), type=Model)
    assert model.weights["evidence"] > 0
    assert (model.accuracy.repositories, model.accuracy.overall.auc) == (4, 1)
    assert (model.skills, model.terms) == (2, {"2/0": "sort"})
    assert "example/glaciers" in (tmp_path / "sources.tsv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("labelled", "cause"), [('{"repo": "a"}', "missing required field"), (row("recipes"), "at least 3")]
)
def test_unusable_labels_are_explained(tmp_path, labelled, cause):
    result = fit(tmp_path, labelled)
    assert result.returncode == 2
    assert "labelled.jsonl" in result.stderr
    assert cause in result.stderr
