import json
import time

import pytest

from skillgauge.hosts.claude_code import HOST
from skillgauge.hosts.claude_code.models import efforts
from skillgauge.hosts.contract import ListingOptions
from skillgauge.system.width import display_width
from tests.support.claude_model import environment, scratch_machine, skill


def listing(root, files=(), variables=(), **options):
    machine = environment(scratch_machine(root, dict(files)), variables=dict(variables))
    return HOST.listing(HOST.discover(machine), machine, ListingOptions(**options))


@pytest.mark.parametrize(
    ("model", "variables", "budget"),
    [
        (None, {}, 30_000),
        (None, {"CLAUDE_CODE_DISABLE_1M_CONTEXT": "1"}, 6_000),
        (None, {"ANTHROPIC_MODEL": "claude-haiku-4-5"}, 8_000),
        (None, {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "lots"}, 30_000),
        ("claude-sonnet-4-6[1m]", {}, 40_000),
        ("claude-sonnet-4-20250514", {}, 8_000),
        ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", {}, 8_000),
        ("sonnet", {"ANTHROPIC_DEFAULT_SONNET_MODEL": "claude-sonnet-4-5"}, 8_000),
        ("other-model", {"CLAUDE_CODE_MAX_CONTEXT_TOKENS": "100000"}, 3_000),
    ],
)
def test_the_budget_follows_the_model(tmp_path, model, variables, budget):
    assert listing(tmp_path, variables=variables, model=model).budget == budget


def test_settings_choose_the_model_unless_the_caller_does(tmp_path):
    files = {"home/.claude/settings.json": '{"model": "claude-opus-4-6"}'}
    assert listing(tmp_path, files).budget == 8_000
    assert listing(tmp_path, files, model="opus").budget == 30_000


def test_only_an_unknown_model_gets_a_note(tmp_path):
    unknown = listing(tmp_path, model="other-model", bundled=False)
    assert (unknown.budget, "other-model" in unknown.notes[0]) == (30_000, True)
    assert listing(tmp_path, model="haiku", bundled=False).notes == ()


def test_disabling_bundled_skills_leaves_the_built_in_plugin(tmp_path):
    assert listing(tmp_path).used == 6_448
    lean = listing(tmp_path, {"home/.claude/settings.json": '{"disableBundledSkills": true}'})
    assert [entry.name for entry in lean.skills] == ["plugin-authoring"]


def test_recent_use_outranks_old_use(tmp_path):
    usage = {
        "old": {"usageCount": 9, "lastUsedAt": 0},
        "recent": {"usageCount": 2, "lastUsedAt": time.time() * 1000},
    }
    files = {f"repo/.claude/skills/{name}/SKILL.md": skill("x" * 2000) for name in usage}
    files["home/.claude.json"] = json.dumps({"skillUsage": usage})
    result = listing(tmp_path, files, budget=2000, bundled=False)

    assert [(entry.fate, entry.cost, entry.full_cost) for entry in result.skills] == [
        ("name-only", 5, 1543),
        ("capped", 1546, 1546),
    ]
    assert result.used == len("\n".join(entry.line for entry in result.skills))


@pytest.mark.parametrize(
    ("text", "width"),
    [
        ("한글 a", 6),
        ("e\u0301", 1),
        ("❤", 1),
        ("❤️", 2),
        ("👩🏽‍💻", 2),
        ("🇯🇵", 2),
        ("1️⃣", 2),
        ("\u1112\u1161\u11ab", 2),
    ],
)
def test_text_costs_its_display_width(text, width):
    assert display_width(text) == width


@pytest.mark.parametrize(
    ("model", "effort", "supported"),
    [
        ("opus", "xhigh", True),
        ("claude-sonnet-4-6", "max", True),
        ("claude-sonnet-4-6", "xhigh", False),
        ("claude-haiku-4-5-20251001", "low", False),
        ("inherit", "low", None),
    ],
)
def test_effort_support(model, effort, supported):
    levels = efforts(model)
    assert (None if levels is None else effort.lower() in levels) is supported
