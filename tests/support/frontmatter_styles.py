"""Seeded SKILL.md files in the many styles, valid and not, that people write frontmatter in."""

import json
import random

WORDS = [
    *("brews", "tea", "and", "coffee", "for", "the", "whole", "team", "use"),
    *("when", "asked", "to", "steep", "pour", "or", "serve", "a", "pot"),
]
ODD_WORDS = [
    *("Use when:", "note:", "10:30", "https://example.com/a", "#12", "C#", "# heading", "it's", '"quoted"'),
    *(
        "[beta]",
        "{tool}",
        "{{slot}}",
        "[a, b]",
        "{a: b}",
        "a,b",
        "**bold**",
        "*.py",
        "`code`",
        "@team",
        "50%",
    ),
    *("&more", "!important", "<b>", "->", "|", ">", "-", "--", "---", "...", "?", "%", "\\d", "C:\\docs"),
    *("泡茶的技能", "用于：茶道。", "차를 끓입니다", "café", "🍵", "👩‍🔬", "—", "“curly”"),
    *("\t", "  ", "\u3000", "\xa0", "\u200b", "$1", "true", "null", "007"),
]
ODD_VALUES = [
    "",
    "~",
    "null",
    "true",
    "no",
    "42",
    "1.10",
    "0x1F",
    "2026-01-01",
    "[]",
    "{}",
    "[a]",
    '""',
    "' '",
]
EXTRA_FIELDS = [
    "license: MIT",
    "version: 1.0",
    "argument-hint: [file]",
    "argument-hint: [a] [b]",
    "argument-hint: <age: e.g. 7d>",
    "allowed-tools: Bash(git:*), Read",
    "allowed-tools:\n  - Read\n  - Bash(git add: *)",
    "allowed-tools: [Read, Grep]",
    "tags: a\ntags: b",
    "tags: [a,\n  b]",
    "globs: *.py",
    'globs: "*.py"',
    "# a comment: with: colons",
    "",
    "base: &base {a: 1}\ncopy: *base",
    "notes: |\n  first: a: b\n\n  second",
    "author: @someone",
    "metadata:",
    "metadata: null",
    "metadata: internal",
    "metadata:\n  - a",
    "metadata:\n  author: me\n  version: '1'",
    "metadata:\n\tauthor: me",
    "metadata:\n  short-description: Short: text",
    "metadata:\n  short-description: [a]",
    "metadata:\n  nested:\n    deep: [1, 2]",
    'metadata: {"tool": {"emoji": "🍵"}}',
    'metadata: {"tool":"x"}',
    'metadata:\n  {\n    "tool": { "bins": ["jq"], "os": "any" },\n  }',
    "description: Given twice.",
]


# What only Claude Code reads, or reads in a way of its own.
CLAUDE_FIELDS = [
    *("model: opus", "user-invocable: false", 'paths: "*.py"', "paths: **/*.ts", 'paths:\n  - "**"'),
    *(
        f"disable-model-invocation: {value}"
        for value in ("true", "yes", "false", '"true" # manual', "true # manual")
    ),
    *(
        f"when_to_use: {value}"
        for value in (
            *("Tea is wanted.", "Use when: tea", "[beta] tea", '"C:\\temp"', ">-\n  tea\n\n  or coffee"),
            *("tea #12", "\n  - tea", "⚠️ 1️⃣ 🇯🇵 e\u0301", "a\u2028b", "a\x85b", "\x1b[1mtea", "tea " * 400),
        )
    ),
    *("argument-hint: [mode: a|b]", "argument-hint: [file?]", "argument-hint: <file> [--x | --y]"),
    *("allowed-tools: *", "allowed-tools: [Read, Bash(git add:*)]", "allowed-tools:\n\t- Read"),
    *("tags: [a,\nb]", "stray text", "kind: !custom x", "base: &more\n  a: 1\nother:\n  <<: *more"),
]


def skill_files(seed, count, extra_fields=EXTRA_FIELDS):
    """Folder names, each with the bytes of its SKILL.md."""
    chance = random.Random(seed)
    return {f"s{number:04}": skill_file(chance, f"s{number:04}", extra_fields) for number in range(count)}


def skill_file(chance, name, extra_fields=EXTRA_FIELDS):
    fields = [
        _name(chance, name),
        _description(chance),
        *chance.sample(extra_fields, chance.choice((0, 0, 1, 2))),
    ]
    if chance.random() < 0.2:
        chance.shuffle(fields)
    opening = _mostly(chance, "---", ("--- ", " ---", "\n---", "----", "\ufeff---", "---\t", "--- # note"))
    closing = _mostly(chance, "---", ("--- ", "  ---", "...", "----", "", "\n---", "--- end"))
    body = _mostly(chance, "\n# Brew\n\nFollow the steps.\n", ("", "\n", "\nOne.\n\n---\n\nTwo: café.\n"))
    text = "\n".join([opening, *(field for field in fields if field is not None), closing]) + body
    text = text.replace("\n", _mostly(chance, "\n", ("\r\n", "\r\n", "\r\n", "\r"), rate=0.15))
    return text.encode(_mostly(chance, "utf-8", ("utf-16", "cp1252", "utf-8-sig"), rate=0.03), "replace")


def _mostly(chance, usual, unusual, rate=0.07):
    return chance.choice(unusual) if chance.random() < rate else usual


def _name(chance, name):
    values = (
        f'"{name}"',
        f"'{name}'",
        f"{name} # note",
        f"Tea  {name}",
        f"茶{name}",
        f"[{name}]",
        "",
        name * 14,
    )
    return _mostly(chance, f"name: {name}", (None, *(f"name: {value}" for value in values)), rate=0.2)


def _words(chance):
    count = _mostly(chance, chance.randint(1, 14), (250, 400), rate=0.03)
    oddness = chance.choice((0, 0.1, 0.3)) if count < 100 else 0
    return [chance.choice(ODD_WORDS if chance.random() < oddness else WORDS) for _ in range(count)]


def _description(chance):
    words = _words(chance)
    text = " ".join(words)
    indent = _mostly(chance, "  ", ("", " ", "\t", "    "), rate=0.15)
    gap = _mostly(chance, "\n", ("\n\n", " \n"), rate=0.2)
    wrapped = f"{gap}{indent}".join(" ".join(words[start : start + 4]) for start in range(0, len(words), 4))
    header = chance.choice((">", "|", ">-", "|-", ">+", "|2", "> # note"))
    styles = [
        *[text] * 4,
        f"{chance.choice(ODD_WORDS)} {text}",
        f"{text} {chance.choice(ODD_WORDS)}",
        json.dumps(text, ensure_ascii=False),
        "'" + text.replace("'", "''") + "'",
        chance.choice((f'"{text}"', f"'{text}'", f'"{wrapped}"', json.dumps(text))),
        *[f"{header}\n{indent}{wrapped}"] * 3,
        wrapped,
        f"\n{indent}{wrapped}",
        chance.choice((f"&anchor {text}", f"!tag {text}", f"!!str {text}", f"{text} # note")),
        chance.choice(ODD_VALUES),
    ]
    key = _mostly(
        chance, "description: ", ("description:\t", "description:", "description : ", '"description": ')
    )
    return _mostly(chance, key + chance.choice(styles), (None, f"Description: {text}"), rate=0.02)
