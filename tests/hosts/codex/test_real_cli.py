"""The model against the real CLI, which talks to a scripted API on loopback."""

import random

import pytest

from skillgauge.hosts.codex import facts
from tests.support.codex_api import ApiError, ResponsesApi, direct_shell, read, say, sent_texts
from tests.support.codex_cli import EXEC, run_codex
from tests.support.codex_samples import collection, compare
from tests.support.codex_scene import CONFIG, GUARD, SHOW_DESCRIPTIONS, SKILLS, build_scene
from tests.support.trees import Link, skill_md

pytestmark = pytest.mark.real_host

CACHE = "home/.codex/plugins/cache"


def skills(folder, *names):
    return {f"{folder}/{name}/SKILL.md": skill_md(name) for name in names}


def plugin(folder, manifest, *names):
    return {f"{folder}/.codex-plugin/plugin.json": manifest, **skills(f"{folder}/skills", *names)}


def session(cli, scene, api, *arguments):
    environment = scene.environment
    return run_codex(cli, [*EXEC, *arguments], home=environment.home, cwd=environment.cwd, api=api)


def test_mixed_frontmatter_styles_are_read_as_the_cli_reads_them(codex_cli, tmp_path):
    outcomes = {}
    for seed in (1, 2):
        for folder, outcome in compare(codex_cli, tmp_path / str(seed), collection(seed, 400)).items():
            outcomes[seed, folder] = outcome

    different = {key: (predicted, seen) for key, (predicted, seen) in outcomes.items() if predicted != seen}
    assert len(outcomes) == 800
    assert 200 < sum(seen is not None for _, seen in outcomes.values()) < 600
    assert len(different) <= len(outcomes) // 100, different


@pytest.mark.parametrize(
    ("count", "config", "fate"),
    [
        (5, SHOW_DESCRIPTIONS, "capped"),
        (300, SHOW_DESCRIPTIONS, "shortened"),
        (300, f'{SHOW_DESCRIPTIONS}model = "vendor/gpt-6.2-sol-preview"', "shortened"),
        (120, f"{SHOW_DESCRIPTIONS}skills.max_context_tokens = 50000", "shortened"),
        (600, SHOW_DESCRIPTIONS, "omitted"),
        (600, 'model = "unknown"\nmodel_context_window = 400000', "omitted"),
    ],
)
def test_overflow_cuts_and_omits_what_the_cli_does(codex_cli, tmp_path, count, config, fate):
    chance = random.Random(count)
    files = {CONFIG: config}
    for number in range(count):
        name = f"s{number}{'x' * chance.randint(0, 12)}"
        words = chance.choices(("tea", "brews", "泡茶", "🍵", "café"), k=(1, 20, 60, 400)[number % 4])
        root = chance.choice((SKILLS, "home/.agents/skills"))
        files[f"{root}/{name}/SKILL.md"] = skill_md(name, " ".join(words))
    scene = build_scene(tmp_path, files)

    assert fate in {skill.fate for skill in scene.listing().skills}
    scene.assert_agrees_with(codex_cli)


LAYOUTS = {
    "every root": {
        **skills(SKILLS, "top"),
        **skills("repo/.codex/skills", "dot-top"),
        **skills("repo/sub/.agents/skills", "here"),
        **skills("repo/sub/.codex/skills", "dot-here"),
        **skills("home/.agents/skills", "zest"),
        **skills("home/.codex/skills", "basil"),
        **plugin(f"{CACHE}/shop/kit/1", '{"name": "kit"}', "saw", "drill"),
        **plugin(f"{CACHE}/shop/one/1", '{"name": "one"}', "alone"),
        **plugin(f"{CACHE}/mall/two/1", '{"name": "two"}', "alone"),
        **plugin(f"{CACHE}/mall/all/1", '{"name": "all"}', "a", "b"),
        CONFIG: "".join(f'[plugins."{key}"]\n' for key in ("kit@shop", "one@shop", "two@mall", "all@mall")),
    },
    "links and shared names": {
        **skills("home/.codex/skills", "mine"),
        **skills("store", "stored"),
        f"{SKILLS}/mine": Link("../../../home/.codex/skills/mine"),
        f"{SKILLS}/second": Link("../../../store/stored"),
        f"{SKILLS}/first": Link("../../../store/stored"),
        **{f"{SKILLS}/{folder}/SKILL.md": skill_md("twin") for folder in ("a", "a-b", "a.b")},
    },
    "plugin versions and manifests": {
        **plugin(f"{CACHE}/m/semver/1.9.0", "{}", "old"),
        **plugin(f"{CACHE}/m/semver/1.10.0", '{"name": "semver"}', "new"),
        **plugin(f"{CACHE}/m/semver/1.10.0-rc1", "{}", "early"),
        **plugin(f"{CACHE}/m/local/local", '{"name": "renamed", "skills": ["./x", "y"]}', "replaced"),
        **plugin(f"{CACHE}/m/local/zz", "{}", "other"),
        **skills(f"{CACHE}/m/local/local/x", "declared"),
        **skills(f"{CACHE}/m/local/local/y", "undotted"),
        **skills(f"{CACHE}/m/local/local/.codex-plugin/migrated-command-skills", "source-command-x"),
        **skills(f"{CACHE}/m/bare/1/skills", "no-manifest"),
        **skills(f"{CACHE}/m/portable/1/skills", "near", "group/far", "."),
        f"{CACHE}/m/portable/1/plugin.json": (
            '{"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "portable"}'
        ),
        CONFIG: "".join(
            f'[plugins."{name}@m"]\n' for name in ("semver", "local", "bare", "portable", "gone")
        ),
    },
    "manifests above a skill": {
        "repo/.cursor-plugin/plugin.json": '{"name": "outer"}',
        **plugin(f"{SKILLS}/broken", "{", "a"),
        **plugin(f"{SKILLS}/marked", '\ufeff{"name": "marked"}', "b"),
        **plugin(f"{SKILLS}/number", '{"name": 1}', "c"),
        **plugin(f"{SKILLS}/nameless", "{}", "d"),
        **plugin(f"{SKILLS}/long", f'{{"name": "{"p" * 100}"}}', "e" * 28, "f" * 29),
    },
    "trusted project config": {
        **skills(SKILLS, "on", "off", "guarded"),
        f"{SKILLS}/guarded/agents/openai.yaml": GUARD,
        "repo/sub/.codex/config.toml": SHOW_DESCRIPTIONS,
        CONFIG: (
            'skills.config = [{name = " off ", enabled = false}, {name = "imagegen", enabled = false}]\n'
            '[projects."{root}/repo"]\ntrust_level = "trusted"'
        ),
    },
    "more roots than the budget has room for": {
        **{f"{CACHE}/m{n}/p/1/.codex-plugin/plugin.json": '{"name": "p"}' for n in range(12)},
        **{f"{CACHE}/m{n}/p/1/skills/s{n}/SKILL.md": skill_md(f"s{n}") for n in range(12)},
        CONFIG: "skills = {max_context_tokens = 150, bundled = {enabled = false}}\n"
        + "".join(f'[plugins."p@m{n}"]\n' for n in range(12)),
    },
    "too many folders": {
        **{f"{SKILLS}/d{number:04}/notes.md": "" for number in range(facts.MAX_FOLDERS - 3)},
        **skills(SKILLS, "e", "f", "g", "h"),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_line_of_the_listing_is_the_one_that_the_cli_sends(codex_cli, tmp_path, layout):
    scene = build_scene(tmp_path, LAYOUTS[layout], cwd="repo/sub")

    assert scene.names()
    scene.assert_agrees_with(codex_cli)


def test_a_mention_reaches_the_skills_that_the_model_says_it_does(codex_cli, tmp_path):
    names = ["plain", "guarded", "elsewhere", "Home", "v1.2", "twin", "skill-creator", "review-agent"]
    files = {
        **skills(SKILLS, *names),
        **skills("home/.agents/skills", "twin"),
        f"{SKILLS}/guarded/agents/openai.yaml": GUARD,
        f"{SKILLS}/elsewhere/agents/openai.yaml": "policy:\n  products: [chatgpt]\n",
    }
    scene = build_scene(tmp_path, files)

    with ResponsesApi() as api:
        session(codex_cli, scene, api, " ".join(f"${name}" for name in names))

    sent = "".join(sent_texts(api.requests[0]))
    entries = scene.inventory().entries
    predicted = {
        entry.reading.name for entry in entries if entry.reading.user_invocable and not entry.clashes_with
    }
    assert predicted == {name for name in names if f"<name>{name}</name>" in sent} == {"plain", "guarded"}


@pytest.mark.parametrize("model", [facts.DEFAULT_MODEL, "gpt-5.5"])
def test_the_scripted_model_can_read_a_skill(codex_cli, tmp_path, model):
    scene = build_scene(tmp_path, {f"{SKILLS}/tea/SKILL.md": skill_md("tea", body="Warm the pot.\n")})
    path = ".agents/skills/tea/SKILL.md"
    call = direct_shell(f"cat {path}") if model == "gpt-5.5" else read(path)

    with ResponsesApi([call, say("Done.")]) as api:
        done = session(codex_cli, scene, api, "--model", model, "hello")

    assert "Warm the pot." in str(api.requests[1]["input"][-1])
    assert "Done." in done.stdout


def test_a_scripted_error_fails_the_turn_at_once(codex_cli, tmp_path):
    with ResponsesApi(lambda _: ApiError(500)) as api:
        done = session(codex_cli, build_scene(tmp_path, {}), api, "hello")

    assert (done.returncode, len(api.requests)) == (1, 1)
    assert api.requests[0]["model"] == facts.DEFAULT_MODEL
