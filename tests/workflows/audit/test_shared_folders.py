"""The listing of a folder above the skills is shared by all that are really inside it."""

from pathlib import Path

from tests.support.cli import audit, by_name
from tests.support.trees import skill_md, write_tree


def test_a_linked_skill_looks_above_its_real_folder():
    body = "Read [the notes](../notes.md) first.\n"
    write_tree("skills", {"near/SKILL.md": skill_md(name="near", body=body)})
    write_tree("store", {"far/SKILL.md": skill_md(name="far", body=body), "notes.md": "Notes."})
    Path("skills/far").symlink_to(Path("store/far").resolve(), target_is_directory=True)
    skills = by_name(audit("skills"))
    statuses = {
        name: [resource["status"] for resource in skill["resources"]] for name, skill in skills.items()
    }
    assert statuses == {"near": ["missing"], "far": ["outside"]}
