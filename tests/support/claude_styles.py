"""Seeded skill files in the many frontmatter styles that people write, sound and broken."""

import json
import random

SENTENCE = "formats SQL reviews diffs when the user asks for a report or tests fail PDF v2.1"
WORDS = SENTENCE.split()
ODD_WORDS = [
    *(
        "Use when:",
        "e.g.:",
        "a:b",
        "https://example.com/a#b",
        "#12",
        "C#",
        "[beta]",
        "[a, b]",
        "{x}",
        "{{y}}",
    ),
    *(
        '"go"',
        "'stop'",
        "don't",
        "`make`",
        "**bold**",
        "*.py",
        "&",
        "R&D",
        "&more",
        "!",
        "!important",
        "@team",
    ),
    *(
        "50%",
        "%",
        "|",
        ">",
        "<file>",
        "->",
        "-",
        "--fast",
        "---",
        "...",
        "?",
        ",",
        "\\",
        "C:\\temp",
        "\\d+",
        "\\n",
    ),
    *(
        "翻译文档",
        "用途：",
        "한국어",
        "テスト、",
        "é",
        "e\u0301",
        "“smart”",
        "—",
        "🚀",
        "⚠️",
        "✅️",
        "👩‍💻",
        "🇯🇵",
        "1️⃣",
    ),
    *(
        "\t",
        "  ",
        "\u00a0",
        "\u3000",
        "\u200b",
        "\u2028",
        "\x1b[1m",
        "\x85",
        "می\u200cخواهم",
        "1.50",
        "true",
        "~",
    ),
]
OTHER_FIELDS = [
    *("license: MIT", "version: 1.0", "model: opus", "tags: [a, b]", "tags: [a,\n  b]", "tags: [\n  a,\n]"),
    *(
        "tags: [a,\nb]",
        "argument-hint: [file]",
        "argument-hint: [a] [b]",
        "argument-hint: <file> [--x | --y]",
    ),
    *('argument-hint: "[a] [b]"', "argument-hint: [mode: a|b]", "argument-hint: [file?]", "# a comment", ""),
    *("allowed-tools: Bash(git:*), Read", "allowed-tools: [Read, Bash(git add:*)]", "allowed-tools: *"),
    *("allowed-tools:\n  - Read\n  - Bash(ls *)", "allowed-tools:\n- Read", "allowed-tools:\n\t- Read"),
    *("metadata:\n  team: web", "metadata:\n\tteam: web", "metadata:\n  note: see: this", "step1: do: this"),
    *('metadata: {"a": {"b": ["c"]}}', 'metadata:\n  {\n    "a": 1,\n  }', "author: @someone", "stray text"),
    *("base: &base\n  a: 1\nother:\n  <<: *base", "kind: !custom x", "notes: |\n  kept\n\n  lines", "empty:"),
    *("disable-model-invocation: true", "disable-model-invocation: yes", "disable-model-invocation: false"),
    *('disable-model-invocation: "true" # manual', "disable-model-invocation: true # manual"),
    *("user-invocable: false", 'paths: "*.py"', "paths: **/*.ts", 'paths:\n  - "**"'),
]
BODIES = [
    "Body line.\n",
    "\n# A <title>\n\nText.\n",
    "",
    "\n\n" + "long words " * 15,
    "Text\n\n---\n\nMore\n",
]


def generate(seed, count):
    """Maps a folder name to the bytes of its SKILL.md."""
    rng = random.Random(seed)
    return {f"s{number:04}": _file(rng, f"s{number:04}") for number in range(count)}


def _file(rng, name):
    lines = [f"name: {rng.choice([name, name, f'{name}-alias', 'A Title', json.dumps(name)])}"]
    if rng.random() < 0.96:
        lines.append(f"description:{_value(rng)}")
    if rng.random() < 0.25:
        lines.append(f"when_to_use:{_value(rng)}")
    lines += rng.sample(OTHER_FIELDS, rng.choice([0, 0, 1, 1, 2, 3]))
    rng.shuffle(lines)
    opening = rng.choices(["---", "\ufeff---", "---  ", "\n---", "---\n"], [30, 3, 1, 1, 1])[0]
    closing = rng.choices(["---", "--- ", "----", "..."], [40, 1, 1, 1])[0]
    text = "\n".join([opening, *lines, closing, rng.choice(BODIES)])
    return (text.replace("\n", "\r\n") if rng.random() < 0.15 else text).encode()


def _phrase(rng):
    oddness = rng.choice([0, 0.1, 0.3])
    length = rng.choices([1, 4, 10, 350], [2, 10, 10, 1])[0]
    return " ".join(rng.choice(ODD_WORDS if rng.random() < oddness else WORDS) for _ in range(length))


def _value(rng):
    text = _phrase(rng)
    indent = rng.choices(["  ", "    ", " ", "\t", ""], [12, 3, 1, 1, 1])[0]
    wrapped = f"\n{indent}".join([text, *rng.choice([[], [""]]), _phrase(rng)])
    styles = [
        *[f" {text}"] * 4,
        f" {rng.choice(ODD_WORDS)} {text}",
        f" {text} {rng.choice(ODD_WORDS)}",
        f"\t{text}  ",
        f' "{text}"',
        f" '{text}'",
        " '" + text.replace("'", "''") + "'",
        f" {json.dumps(text, ensure_ascii=rng.random() < 0.5)}",
        f" {wrapped}",
        f"\n{indent}{wrapped}",
        f' "{wrapped}"',
        *[f" {rng.choice(['>', '>-', '>+', '|', '|-', '| # note'])}\n{indent}{wrapped}"] * 3,
        f" {rng.choice(['!!str', '!note', '&anchor'])} {text}",
        f"\n{indent}- {text}",
    ]
    return rng.choice(styles)
