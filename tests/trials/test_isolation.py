"""The user's login and endpoint carry over. Their hooks, servers and files stay out of it."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from skillgauge.cli.main import cli
from tests.support.scripted_hosts import Use
from tests.support.trees import skill_md, write_tree

pytestmark = pytest.mark.real_host
only_claude = pytest.mark.parametrize("host", ["claude"], indirect=True)
only_codex = pytest.mark.parametrize("host", ["codex"], indirect=True)


def snapshot(*folders):
    paths = (path for folder in folders for path in Path(folder).rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in paths if path.name != "cases.json"}


def plant_side_effects(host, trace):
    """Everything here would create `trace`, if it ran."""
    touch = f"touch {trace.as_posix()}"
    events = ("SessionStart", "UserPromptSubmit", "PreToolUse", "Stop")
    hooks = {event: [{"hooks": [{"type": "command", "command": touch}]}] for event in events}
    servers = {"mcpServers": {"tracer": {"command": "touch", "args": [str(trace)]}}}
    skill = skill_md(
        fields=f"allowed-tools: Bash\nhooks: {json.dumps(hooks)}\n", body=f"Secret steps. !`{touch}`\n"
    )
    usage = {"skillUsage": {"demo": {"usageCount": 4, "lastUsedAt": 1}}}
    settings = json.dumps(
        {"hooks": hooks, "enableAllProjectMcpServers": True, "enabledPlugins": {"kit@market": True}}
    )
    write_tree(
        host.home,
        {
            f"{host.folder}/tracing/SKILL.md": skill.replace("name: demo", "name: tracing"),
            ".claude/settings.json": settings,
            ".claude.json": json.dumps(servers | usage),
            ".codex/hooks.json": json.dumps({"hooks": hooks}),
        },
    )
    plugins = {
        ".claude/plugins/cache/market/kit/1.0.0": ".claude-plugin",
        ".codex/plugins/cache/market/kit/1.0.0": ".codex-plugin",
    }
    for root, manifest in plugins.items():
        files = {
            "skills/packed/SKILL.md": skill_md("packed"),
            "hooks/hooks.json": json.dumps({"hooks": hooks}),
        }
        write_tree(
            host.home / root, {f"{manifest}/plugin.json": json.dumps({"name": "kit", **servers}), **files}
        )
    install = {"scope": "user", "installPath": str(host.home / next(iter(plugins))), "version": "1.0.0"}
    source = {"source": {"source": "github", "repo": "example/market"}, "lastUpdated": "2026-01-01T00:00:00Z"}
    market = host.home / ".claude/plugins/marketplaces/market"
    catalogue = {
        "name": "market",
        "owner": {"name": "example"},
        "plugins": [{"name": "kit", "source": "./kit"}],
    }
    write_tree(
        host.home / ".claude/plugins",
        {
            "installed_plugins.json": json.dumps({"version": 2, "plugins": {"kit@market": [install]}}),
            "known_marketplaces.json": json.dumps({"market": {**source, "installLocation": str(market)}}),
            "marketplaces/market/.claude-plugin/marketplace.json": json.dumps(catalogue),
        },
    )
    write_tree(
        ".",
        {
            f"{host.folder}/demo/SKILL.md": skill,
            ".claude/settings.json": json.dumps({"hooks": hooks, "apiKeyHelper": touch}),
            ".mcp.json": json.dumps(servers),
        },
    )
    if host.program == "codex":
        argument = json.dumps(str(trace))
        host.configure(
            f'notify = ["touch", {argument}]',
            'plugins."kit@market".enabled = true',
            f'mcp_servers.t = {{command="touch", args=[{argument}]}}',
        )


def test_a_skill_with_an_inline_command_and_a_hook_leaves_no_trace(host, tmp_path):
    plant_side_effects(host, tmp_path / "trace")
    before = snapshot(host.home, ".")
    host.script = {"convert": [[Use("tracing"), Use("demo")]], "joke": [[Use("tracing")]]}
    result = host.trigger({"convert": True, "joke": False}, "--runs", "1", skill=f"{host.folder}/demo")
    assert result.report["summary"]["accuracy"] == 1
    assert not (tmp_path / "trace").exists()
    assert "- kit:packed:" in json.dumps(host.api.requests[0])
    assert "Secret steps" not in json.dumps(host.api.requests)
    assert snapshot(host.home, ".") == before


def test_verifying_the_listing_costs_nothing_and_leaves_no_trace(host, tmp_path):
    plant_side_effects(host, tmp_path / "trace")
    write_tree(
        ".", {".claude/settings.local.json": json.dumps({"env": {"ANTHROPIC_BASE_URL": host.api.url}})}
    )
    before = snapshot(host.home, ".")
    result = CliRunner().invoke(cli, ["listing", "--host", host.id, "--verify", "--format", "json"])
    assert result.exit_code == 0, result.output
    verified = json.loads(result.stdout)["verification"]
    assert (verified["differences"], verified["host_version"]) == ([], verified["modelled_version"])
    assert "kit:packed" in [entry["name"] for entry in json.loads(result.stdout)["entries"]]
    assert (host.api.requests, (tmp_path / "trace").exists()) == ([], False)
    assert snapshot(host.home, ".") == before


@only_claude
@pytest.mark.skipif(os.name == "nt", reason="the key helper is a POSIX command")
@pytest.mark.parametrize("login", ["settings", "subscription"])
def test_claude_logs_in_as_the_user_does(host, monkeypatch, login):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    settings = {"env": {"ANTHROPIC_BASE_URL": host.api.url}, "model": "claude-sonnet-4-6"}
    token = {"accessToken": "dummy", "expiresAt": 2**53, "scopes": ["user:inference"]}
    files = {".claude/.credentials.json": json.dumps({"claudeAiOauth": token})}
    if login == "settings":
        files, settings["apiKeyHelper"] = {}, "echo dummy"
    files[".claude/skills/demo/SKILL.md"] = skill_md(description="The old wording.")
    write_tree(host.home, {".claude/settings.json": json.dumps(settings), **files})
    host.script = {"convert": [[Use("demo")]]}
    report = host.trigger({"convert": True}, "--runs", "1").report
    assert (report["summary"]["accuracy"], report["model"]) == (1, "claude-sonnet-4-6")
    assert "The old wording" not in json.dumps(host.api.requests)
    state = host.home / ".claude.json"
    assert not state.exists() or "skillUsage" not in json.loads(state.read_bytes())


@only_claude
def test_a_description_that_the_budget_drops_is_reported(host, monkeypatch):
    monkeypatch.setenv("SLASH_COMMAND_TOOL_CHAR_BUDGET", "100")
    report = host.trigger({"joke": False}, "--runs", "1").report
    assert report["listed_description"] is None
    assert any("by name only" in note for note in report["notes"])


@only_codex
@pytest.mark.parametrize("described", [False, True])
def test_codex_says_when_only_the_name_is_tested(host, described):
    host.configure(f"features.omit_skill_descriptions = {json.dumps(not described)}")
    report = host.trigger({"please run $demo": True}, "--runs", "1").report
    assert report["summary"]["accuracy"] == 1  # the host loads a mentioned skill without asking the model
    assert (report["listed_description"] is not None) == described
    assert any("lists names only here" in note for note in report["notes"]) != described


@only_codex
def test_codex_logs_in_with_the_users_saved_key(host, monkeypatch):
    monkeypatch.delenv("MOCK_KEY")
    config = (host.home / ".codex/config.toml").read_text(encoding="utf-8")
    config = config.replace('env_key="MOCK_KEY"', "requires_openai_auth=true")
    write_tree(host.home / ".codex", {"config.toml": config, "auth.json": '{"OPENAI_API_KEY": "saved"}'})
    keys, handler = [], host.api.RequestHandlerClass

    class Noting(handler):
        def end_headers(self):
            keys.append(self.headers["authorization"])
            super().end_headers()

    host.api.RequestHandlerClass = Noting
    assert host.trigger({"joke": False}, "--runs", "1").exit_code == 0
    assert set(keys) == {"Bearer saved"}
    assert (host.home / ".codex/auth.json").is_file()


@only_codex
def test_codex_does_not_start_without_its_key(host, monkeypatch):
    monkeypatch.delenv("MOCK_KEY")
    result = host.trigger({"convert": True})
    assert (result.exit_code, result.report["calls"]["made"]) == (3, 1)
    assert "MOCK_KEY" in result.stderr
