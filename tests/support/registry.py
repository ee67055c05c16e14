"""A skill registry in a real git repository, and sound skills to put in it."""

import json
import subprocess
from pathlib import Path

from tests.support.cli import skillgauge
from tests.support.trees import skill_md, write_tree

FIELDS = "version: 1.0.0\ncompatibility:\n  - claude-code\n  - codex\n"
DESCRIPTION = (
    "Drafts release notes from the merged pull requests between two git tags. Use when asked for a "
    "changelog entry, release notes or a summary of what shipped in a version."
)
BODY = """# Release notes

Turns the commits between two tags into notes that a user of the product can read.

## Before you start

The repository needs both tags. By default, compare the newest tag with the one before it.

## Steps

1. Run `git log --merges OLD..NEW` to list the merged pull requests.
2. Sort them under Added, Changed and Fixed. Do not list changes to the build.
3. Check that every line names its pull request's number.

## Example output

```markdown
### Fixed
- Exports no longer lose their last row (#412)
```

## Troubleshooting

- If a tag is missing, run `git fetch --tags` and retry.
- If the range is empty, tell the user that nothing was merged.
"""
TOOL_BODY = BODY + "\n## Counting\n\nRun `python scripts/count.py NOTES.md --json` to count the entries.\n"
SCRIPT = '''"""Counts the entries in release notes."""

import argparse
import json
import sys


def count(path):
    with open(path, encoding="utf-8") as notes:
        return sum(line.startswith("- ") for line in notes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", help="a Markdown file")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    try:
        entries = count(arguments.notes)
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
    print(json.dumps({"entries": entries}) if arguments.json else entries)


if __name__ == "__main__":
    main()
'''
CASES = """## Behavior Verification

| ID | Type | Prompt | Language | Should trigger | Checkpoint | Method | Result |
|---|---|---|---|---|---|---|---|
| T1 | positive | Write the release notes for v2 | en | ✅ | contains `Fixed` | [D] | ⬜ |
| T2 | positive | Draft a changelog entry | en | ✅ | contains `Fixed` | [D] | ⬜ |
| T3 | negative | What is a git tag? | en | ❌ | contains `pointer` | [D] | ⬜ |
| T4 | boundary | What shipped lately? | en | ? | contains `Fixed` | [D] | ⬜ |
"""


def document(name="notes", **changes):
    return {
        "SKILL.md": skill_md(name, **{"description": DESCRIPTION, "body": BODY, "fields": FIELDS, **changes})
    }


def tool(extra_code="", name="notes", **changes):
    return {**document(name, **{"body": TOOL_BODY, **changes}), "scripts/count.py": SCRIPT + extra_code}


def add_skill(files, folder="skills/notes"):
    return write_tree(Path(folder), files)


def git(*arguments, folder="."):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, capture_output=True, text=True, check=True
    )
    return done.stdout.strip()


def commit(folder="."):
    git("add", "-A", folder=folder)
    git("commit", "-q", "--allow-empty", "-m", "Change", folder=folder)
    return git("rev-parse", "HEAD", folder=folder)


def start_registry(files=None):
    """In the working directory: `files` are committed on main, and a branch for a change is checked out."""
    git("init", "-q", "-b", "main")
    write_tree(".", {".gitignore": "artifacts/\n", **(files or {})})
    commit()
    git("checkout", "-q", "-b", "change")


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def gate(*arguments):
    """The JSON result, with the exit code added to it."""
    result = skillgauge("gate", *arguments, "--format", "json")
    assert result.stdout, result.stderr
    return {**json.loads(result.stdout), "exit_code": result.exit_code}


def grounds(result):
    """The findings that bear on the verdict, each with its consequence."""
    return {
        finding["rule"]: finding["consequence"] for finding in result["findings"] if finding["consequence"]
    }


def priorities(result):
    return {finding["rule"]: finding["priority"] for finding in result["findings"]}


def criteria(result):
    return {criterion["id"]: criterion for criterion in result["criteria"]}


def stored_review():
    return json.loads(Path("artifacts/skill-review.json").read_text(encoding="utf-8"))
