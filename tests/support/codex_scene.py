"""A scratch home and repository, seen by the Codex model and by the real CLI."""

from dataclasses import dataclass
from pathlib import Path

from skillgauge.hosts.codex import HOST
from skillgauge.hosts.contract import Environment, ListingOptions
from tests.support.codex_cli import observe
from tests.support.trees import write_tree

SKILLS = "repo/.agents/skills"
CONFIG = "home/.codex/config.toml"
SHOW_DESCRIPTIONS = "features.omit_skill_descriptions = false\n"
GUARD = "policy:\n  allow_implicit_invocation: false\n"


@dataclass
class Scene:
    root: Path
    environment: Environment

    def inventory(self):
        return HOST.discover(self.environment)

    def listing(self, **options):
        return HOST.listing(self.inventory(), self.environment, ListingOptions(**options))

    def names(self):
        return [skill.name for skill in self.listing().skills if skill.line]

    def observe(self, cli):
        environment = self.environment
        return observe(cli, home=environment.home, cwd=environment.cwd, variables=environment.variables)

    def assert_agrees_with(self, cli):
        """Every line is the same, in the same order; of a system skill, the cost is."""
        seen = [
            (skill.name, None if skill.is_system else skill.line, -(-len(f"{skill.line}\n".encode()) // 4))
            for skill in self.observe(cli)
        ]
        predicted = [skill for skill in self.listing().skills if skill.fate != "omitted"]
        assert [(skill.name, skill.line, skill.cost) for skill in predicted] == seen


def build_scene(root, files, cwd="repo", variables=None):
    """`repo` is a git root and `home` the home. `{root}` in a text or a variable stands for `root`."""

    def expand(content):
        return content.replace("{root}", root.as_posix()) if isinstance(content, str) else content

    write_tree(
        root, {"repo/.git/HEAD": "ref: refs/heads/main\n", **{name: expand(files[name]) for name in files}}
    )
    (root / cwd).mkdir(parents=True, exist_ok=True)
    variables = {name: expand(value) for name, value in (variables or {}).items()}
    return Scene(root, Environment(cwd=root / cwd, home=root / "home", variables=variables, system_root=root))
