"""Builds the security samples. They are inert, are never run, and get their secrets only here."""

import base64
import random
import re
import string
from pathlib import Path

import yaml

from tests.support.trees import Link, write_tree

ALPHANUMERIC = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": ALPHANUMERIC,
    "upper32": string.ascii_uppercase + "234567",
    "hex": "0123456789abcdef",
    "digits": string.digits,
    "base64": ALPHANUMERIC + "+/",
    "base64url": ALPHANUMERIC + "-_",
}
MARKER = re.compile(r"<<(random|empty|tags|u|base64|hex)(?::(.*?))?>>", re.DOTALL)


def load_samples(path):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))


def build_sample(sample, parent):
    chance = random.Random(sample["id"])
    files = {
        name: Link(content["link"]) if isinstance(content, dict) else expand(content, chance)
        for name, content in sample["files"].items()
    }
    return write_tree(Path(parent, sample["id"]), files)


def expand(text, chance):
    def noise(argument):
        alphabet, length = argument.split(":")
        return "".join(chance.choices(ALPHABETS[alphabet], k=int(length)))

    makers = {
        "random": noise,
        "empty": lambda _: "",
        "tags": lambda hidden: "".join(chr(0xE0000 + ord(character)) for character in hidden),
        "u": lambda code: chr(int(code, 16)),
        "base64": lambda plain: base64.b64encode(plain.encode()).decode(),
        "hex": lambda plain: plain.encode().hex(),
    }
    return MARKER.sub(lambda marker: makers[marker[1]](marker[2]), text)
