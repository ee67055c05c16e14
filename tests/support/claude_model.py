"""Asks the Claude Code model the questions that `claude_cli.observe` asks the real CLI."""

import json

from skillgauge.hosts.claude_code import HOST
from skillgauge.hosts.contract import Environment, ListingOptions
from tests.support.trees import write_tree


def scratch_machine(root, files):
    """`home/` is HOME, `repo/` is a git root and `system/` is the system's root."""
    (root / "home/.claude").mkdir(parents=True, exist_ok=True)
    git = {f"repo/.git/{name}": "" for name in ("objects/.keep", "refs/.keep")}
    return write_tree(root, {**git, "repo/.git/HEAD": "ref: refs/heads/main\n", **files})


def environment(root, cwd="repo", **more):
    (root / cwd).mkdir(parents=True, exist_ok=True)
    return Environment(cwd=root / cwd, home=root / "home", system_root=root / "system", **more)


def predict(environment, model=None):
    """The first listing without bundled skills, in the shape of `Observation.listed`."""
    listing = HOST.listing(
        HOST.discover(environment), environment, ListingOptions(model=model, bundled=False)
    )
    return [
        {
            "name": skill.name,
            **({"alias": skill.alias} if skill.alias else {}),
            "description": skill.description,
        }
        for skill in listing.skills
    ]


def skill(description="Does one thing.", fields=""):
    return f"---\ndescription: {description}\n{fields}---\nBody line.\n"


def plugin(folder, **manifest):
    return {f"{folder}/.claude-plugin/plugin.json": json.dumps(manifest)}
