"""Makes a large collection out of a smaller one, for benchmark.py.

All the skills go in one folder, so that each is compared with all the others. No two share a name, a SKILL.md
or a script. Of their descriptions, about 10% are copied, 20% have a few words changed, and 70% have half
their words changed, some of them to made-up ones, so that the vocabulary grows with the collection.
"""

import json
import os
import random
import re
import shutil
import string
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.text import read_text

CHANGED_SHARES = (0, 0.1, 0.1, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5)
MADE_UP_SHARE = 0.1
WORD = re.compile(r"[A-Za-z]{4,}|[^\x00-\x7f]{2}")
COMMENTS = dict.fromkeys((".py", ".sh", ".bash"), "#") | dict.fromkeys(
    (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".tsx"), "//"
)


def write_varied_skills(originals: Sequence[Path], size: int, folder: Path, chance: random.Random) -> None:
    texts = {original: read_text(original / "SKILL.md") for original in originals}
    words = WORD.findall(" ".join(parse_frontmatter(text).text("description") for text in texts.values()))
    for number, original in enumerate(islice(cycle(originals), size)):
        skill = folder / f"{original.name[:50]}-{number}"
        copy_files(original, skill)
        (skill / "SKILL.md").write_text(varied(texts[original], skill.name, words, chance), "utf-8")


def varied(text: str, name: str, words: Sequence[str], chance: random.Random) -> str:
    def another(word: re.Match[str]) -> str:
        if chance.random() >= share:
            return word[0]
        if chance.random() < MADE_UP_SHARE:
            return "".join(chance.choices(string.ascii_lowercase, k=7))
        return chance.choice(words)

    frontmatter, share = parse_frontmatter(text), chance.choice(CHANGED_SHARES)
    values = {"name": name, "description": WORD.sub(another, frontmatter.text("description"))}
    for key, field in reversed(frontmatter.fields.items()):
        if key in values and field.raw:
            value = json.dumps(values[key], ensure_ascii=False)
            text = text[: field.value_start] + value + text[field.value_start + len(field.raw.rstrip()) :]
    return f"{text}\n\nThis is {name}.\n"


def copy_files(original: Path, skill: Path) -> None:
    """Without links or the skills inside it. Each script gets a comment, since an audit reads copies once."""
    for folder, inner, names in os.walk(original):
        inner[:] = [name for name in inner if name != ".git" and not Path(folder, name, "SKILL.md").exists()]
        target = skill / Path(folder).relative_to(original)
        target.mkdir(parents=True)
        for file in (Path(folder, name) for name in names if name != "SKILL.md"):
            if not file.is_symlink():
                shutil.copy(file, target)
                if mark := COMMENTS.get(file.suffix):
                    with (target / file.name).open("a", encoding="utf-8") as script:
                        script.write(f"\n{mark} {skill.name}\n")
