"""Seeded collections of skills with sidecars, and how far the Codex model agrees with the real CLI on one."""

import random

from tests.support.codex_scene import CONFIG, SHOW_DESCRIPTIONS, SKILLS, build_scene
from tests.support.frontmatter_styles import skill_files

# A budget of 17,440 tokens, the largest there is, so that a few hundred descriptions stay whole.
ROOMY = f"{SHOW_DESCRIPTIONS}model_context_window = 872000\nskills.bundled.enabled = false\n"
POLICIES = [
    *(f"policy:\n  allow_implicit_invocation: {value}" for value in ("false",) * 12),
    *(
        f"policy:\n  allow_implicit_invocation: {value}"
        for value in ("true", "FALSE", "no", "0", "'false'", "")
    ),
    *(
        f"policy:\n  products: {value}"
        for value in ("[codex]", "[CHATGPT]", "[atlas, codex]", "[Atlas]", "[]")
    ),
    "policy: {allow_implicit_invocation: false}",
    "policy:\n\tallow_implicit_invocation: false",
    "policy:\n  allow_implicit_invocation: false\n  products: codex",
    "policy:\n  allow_implicit_invocation: false\n  products:",
    "allow_implicit_invocation: false",
]
NEIGHBOURS = [
    *(f"interface:\n  display_name: {value}" for value in ("Tea", "7", "[a]", "a: b", "null", "x" * 70)),
    *(f"interface:\n  brand_color: {value}" for value in ("#112233", "'#112233'", "red")),
    *(f"interface: {value}" for value in ("", "null", "text", "[]", "{icon_small: ../x.png}")),
    *(f"dependencies:\n  tools: {value}" for value in ("", "null", "[]", "[github]", "[{}]", "[null]", "{}")),
    "dependencies:\n  tools:\n    - type: mcp\n      value: github\n      url: https://example.com",
    "dependencies:\n  tools:\n    - type: mcp\n      value: [a]",
    "dependencies: [a]",
    "extra: 1\nextra: 2",
    "policy:",
    "---",
]


def collection(seed, count):
    """Files by path below a skills folder."""
    chance = random.Random(seed)
    files = {}
    for folder, data in skill_files(seed, count).items():
        files[f"{folder}/SKILL.md"] = data
        if chance.random() < 0.25:
            parts = [chance.choice(POLICIES), *chance.sample(NEIGHBOURS, chance.randint(0, 1))]
            text = "\n".join(chance.sample(parts, len(parts))) + "\n"
            encoding = chance.choice(("utf-8",) * 8 + ("utf-8-sig", "utf-16"))
            files[f"{folder}/agents/openai.yaml"] = text.encode(encoding)
    return files


def compare(cli, root, files):
    """For each skill's folder, the name and description that the model predicts and that the CLI lists."""
    scene = build_scene(root, {CONFIG: ROOMY, **{f"{SKILLS}/{path}": data for path, data in files.items()}})
    seen = {skill.path.parent.name: skill.line.rpartition(" (file: ")[0] for skill in scene.observe(cli)}
    outcomes = {}
    for entry in scene.inventory().entries:
        folder, reading = entry.placement.path.parent.name, entry.reading
        predicted = f"- {reading.name}: {reading.description}" if reading.listed else None
        outcomes[folder] = (predicted, seen.get(folder))
    return outcomes
