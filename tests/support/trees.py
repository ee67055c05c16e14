"""Builds real folders from small descriptions."""

from dataclasses import dataclass
from pathlib import Path

DESCRIPTION = "Converts CSV exports to Parquet files. Use when asked to convert, compress or partition a CSV."
BODY = "# Convert\n\nConverts one CSV file and reports its row count.\n"


@dataclass
class Link:
    target: str


def write_tree(root, files):
    """`files` maps relative paths to text, bytes or a Link. Text is written with no newline translation."""
    for name, content in files.items():
        path = Path(root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Link):
            path.symlink_to(content.target)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(root)


def skill_md(name="demo", description=DESCRIPTION, body=BODY, fields=""):
    return f"---\nname: {name}\ndescription: {description}\n{fields}---\n{body}"
