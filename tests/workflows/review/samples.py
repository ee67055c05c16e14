"""The labelled skills of samples.txt."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Sample:
    name: str
    band: tuple[int, int]
    wanted: list[str]
    unwanted: list[str]
    files: dict[str, str]

    def write(self, parent, change=lambda text: text):
        for relative, text in self.files.items():
            path = parent / self.name / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(change(text) if relative == "SKILL.md" else text, encoding="utf-8", newline="")
        return parent / self.name


def _sample(text):
    header, _, rest = text.partition("\n")
    name, band, wanted, unwanted = (part.split() for part in header.split("|"))
    parts = ["SKILL.md", *re.split(r"^---- (.*)\n", rest, flags=re.M)]
    files = dict(zip(parts[::2], parts[1::2], strict=True))
    return Sample(name[0], (int(band[0]), int(band[1])), wanted, unwanted, files)


_TEXT = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
SAMPLES = {sample.name: sample for sample in map(_sample, _TEXT.split("\n==== ")[1:])}
