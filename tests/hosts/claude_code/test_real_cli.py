"""The model beside the real CLI, on the same files."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from skillgauge.hosts.claude_code import HOST, facts
from skillgauge.hosts.contract import ListingOptions
from skillgauge.system.width import display_width
from tests.support.claude_api import ApiError, MessagesApi
from tests.support.claude_cli import observe, run_claude
from tests.support.claude_model import environment, plugin, predict, scratch_machine, skill
from tests.support.frontmatter_styles import CLAUDE_FIELDS, EXTRA_FIELDS, skill_files

pytestmark = pytest.mark.real_host
NO_LIMIT = {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "10000000"}


def both(cli, root, cwd="repo", variables=NO_LIMIT, plugins=(), added=()):
    """What the model predicts, and what the CLI lists."""
    flags = [f"--plugin-dir={root / name}" for name in plugins] + [
        f"--add-dir={root / name}" for name in added
    ]
    machine = environment(
        root,
        cwd,
        variables={**variables, "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS": "1"},
        plugin_dirs=tuple(root / name for name in plugins),
        add_dirs=tuple(root / name for name in added),
    )
    seen = observe(cli, home=root / "home", cwd=root / cwd, arguments=flags, variables=variables)
    return predict(machine), seen.listed


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


@pytest.mark.parametrize("seed", [1, 2])
def test_mixed_frontmatter_styles_agree(claude_cli, tmp_path, seed):
    files = skill_files(seed, 400, EXTRA_FIELDS + CLAUDE_FIELDS)
    root = scratch_machine(
        tmp_path, {f"repo/.claude/skills/{name}/SKILL.md": data for name, data in files.items()}
    )
    predicted, listed = map(by_name, both(claude_cli, root))

    differing = {name: files[name] for name in files if predicted.get(name) != listed.get(name)}
    assert len(differing) <= len(files) // 100, differing
    assert len(files) / 2 < len(listed) < len(files)


def test_plugin_layouts_agree(claude_cli, tmp_path):
    spread = (
        "skills/x/SKILL.md",
        "skills/group/y/SKILL.md",
        "more/m/SKILL.md",
        "commands/c.md",
        "other/d.md",
    )
    manifests = [
        *({"skills": paths} for paths in ("./", ["."], "./skills/", ["./skills/group"], ["./more/m"], [])),
        *({"skills": paths} for paths in (["more"], ["./missing"], ["./../0/more"], None)),
        *({"commands": paths} for paths in ("./other", ["./other/d.md"], {"e": {"source": "./other/d.md"}})),
        *({"version": 1}, {"name": "a b"}, {"agents": "./more"}, {"hooks": "hooks.json"}, {"author": "me"}),
    ]
    layouts = [(manifest, spread) for manifest in manifests] + [
        ({}, ["SKILL.md"]),
        ({"skills": "./"}, ["SKILL.md", "skills/x/SKILL.md", "z/SKILL.md"]),
        ({}, ["skills/SKILL.md", "skills/x/SKILL.md"]),
        ({}, ["skills/v1.2/SKILL.md", "skills/翻訳/SKILL.md", "commands/t/SKILL.md", "commands/t/u/v.md"]),
        ({}, ["skills/x/SKILL.md", "commands/x.md"]),
    ]
    files = {}
    for number, (manifest, paths) in enumerate(layouts):
        files |= plugin(str(number), **{"name": f"kit{number}", **manifest})
        files |= {
            f"{number}/{path}": skill(path, "name: own\n" * path.endswith("m/SKILL.md")) for path in paths
        }
    root = scratch_machine(tmp_path, files)

    predicted, listed = both(claude_cli, root, plugins=[str(number) for number in range(len(layouts))])
    assert by_name(predicted) == by_name(listed)
    assert len(listed) > len(layouts)


def test_installed_plugins_agree(claude_cli, tmp_path):
    offered = [
        {"name": "kit", "source": "./kit"},
        {"name": "part", "source": "./", "strict": False, "skills": ["./skills/a"]},
        {"name": "bare", "source": "./bare", "skills": ["./extra/q"]},
        {"name": "off", "source": "./bare"},
    ]
    paths = ("kit/skills/x", "skills/a", "skills/b", "bare/skills/y", "bare/extra/q")
    files = {
        "shop/.claude-plugin/marketplace.json": json.dumps(
            {"name": "shop", "owner": {"name": "Shop"}, "plugins": offered}
        ),
        **{f"shop/{path}/SKILL.md": skill() for path in paths},
        **plugin("shop/kit", name="renamed"),
        **plugin("home/.claude/skills/local", name="local"),
        **{f"{folder}/skills/x/SKILL.md": skill() for folder in ("home/.claude/skills/local", "given")},
    }
    root = scratch_machine(tmp_path, files)
    steps = [
        f"marketplace add {Path('..', 'shop')}",
        "install part@shop",
        "install kit@shop",
        "install off@shop",
    ]
    with MessagesApi() as api:
        for step in [*steps, "disable off@shop", "install bare@shop --scope project"]:
            done = run_claude(
                claude_cli, ["plugin", *step.split()], home=root / "home", cwd=root / "repo", api=api
            )
            assert done.returncode == 0, done.stderr

    predicted, listed = both(claude_cli, root, plugins=["given"])
    assert predicted == listed
    assert set(by_name(listed)) == {"given:x", "part:a", "renamed:x", "bare:y", "bare:q", "local:x"}


def test_settings_layers_and_clashes_agree(claude_cli, tmp_path):
    hidden = {"home/.claude/settings.json": "a", "repo/.claude/settings.json": "b"}
    hidden |= {"repo/.claude/settings.local.json": "c", "repo/app/.claude/settings.json": "d"}
    files = {
        **{path: json.dumps({"skillOverrides": {name: "off"}}) for path, name in hidden.items()},
        "repo/app/.claude/settings.local.json": '{"skillOverrides": {"e": "off", "f": "typo"}}',
        **{f"repo/.claude/skills/{name}/SKILL.md": skill() for name in [*"abcdef", "claude-api"]},
        "home/.claude/skills/workflow-authoring/SKILL.md": skill(),
        "home/.claude/skills/f/SKILL.md": skill("Held back.", 'paths: "*.py"\n'),
        "extra/.claude/skills/e/SKILL.md": skill("Added.", "when_to_use: Now.\n"),
        **{
            f"repo/.claude/commands/{path}.md": skill()
            for path in ("t/SKILL", "t/hidden", "t/u/v", "h", "h-i")
        },
    }
    predicted, listed = both(claude_cli, scratch_machine(tmp_path, files), "repo/app", added=["extra"])
    assert predicted == listed
    assert {"b", "e", "extra:e", "f", "t:u:v"} < set(by_name(listed))


def test_a_worktree_borrows_the_main_checkouts_skills(claude_cli, tmp_path):
    root = scratch_machine(tmp_path, {"repo/.claude/skills/x/SKILL.md": skill()})
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["commit", "--allow-empty", "-m", "Start"], ["worktree", "add", "../linked"]):
        subprocess.run([*git, *arguments], cwd=root / "repo", check=True, capture_output=True)

    predicted, listed = both(claude_cli, root, "linked")
    assert predicted == listed != []


@pytest.mark.parametrize("model", ["opus", "claude-haiku-4-5", "claude-sonnet-4-6[1m]"])
def test_overflow_agrees_with_bundled_skills_present(claude_cli, tmp_path, model):
    texts = ["plain words ", "翻译文档", "ship 🚀 ⚠️ 👩‍💻 ", "e\u0301 한국어 "]
    files = {f"repo/.claude/skills/s{n}/SKILL.md": skill(texts[n % 4] * (1 + n * 7 % 90)) for n in range(120)}
    root = scratch_machine(tmp_path, files)
    machine = environment(root)
    listing = HOST.listing(HOST.discover(machine), machine, ListingOptions(model=model))
    listed = observe(
        claude_cli, home=root / "home", cwd=root / "repo", arguments=["--model", model], bundled=True
    ).listed

    described = [(entry["name"], entry["description"] is not None) for entry in listed]
    assert [(entry.name, entry.fate != "name-only") for entry in listing.skills] == described
    assert {kept for _, kept in described} == {True, False}


@pytest.mark.skipif(sys.platform != "linux", reason="measured on Linux")
def test_the_bundled_skills_and_tools_are_as_recorded(claude_cli, tmp_path):
    root = scratch_machine(tmp_path, {})
    seen = observe(claude_cli, home=root / "home", cwd=root / "repo", bundled=True)

    costs = [
        (entry["name"], display_width(f"- {entry['name']}: {entry['description']}")) for entry in seen.listed
    ]
    assert costs == [(bundled.name, bundled.cost) for bundled in facts.BUNDLED_SKILLS]
    assert set(seen.init["tools"]) <= facts.TOOLS
    assert set(seen.init["agents"]) == facts.AGENTS
    assert seen.init["claude_code_version"] == HOST.facts.observed_on


def test_deferred_skills_appear_after_a_read(claude_cli, tmp_path):
    files = {
        "repo/.claude/skills/py/SKILL.md": skill(fields='paths: "*.py"\n'),
        "repo/.claude/skills/n/SKILL.md": skill(),
        "repo/web/.claude/skills/n/SKILL.md": skill(),
        "repo/web/app.py": "x = 1\n",
    }
    root = scratch_machine(tmp_path, files)
    seen = observe(claude_cli, home=root / "home", cwd=root / "repo", reads=[root / "repo/web/app.py"])

    deferred = {
        entry.reading.name for entry in HOST.discover(environment(root)).entries if entry.state == "deferred"
    }
    assert deferred == set(by_name(seen.listed_later)) == {"py", "web:n"}


def test_the_scripted_api_can_fail_a_session(claude_cli, tmp_path):
    with MessagesApi(lambda _: ApiError(429, "rate_limit_error")) as api:
        done = run_claude(
            claude_cli, ["-p", "hello", "--output-format", "json"], home=tmp_path, cwd=tmp_path, api=api
        )
    assert (done.returncode, json.loads(done.stdout)["api_error_status"]) == (1, 429)
