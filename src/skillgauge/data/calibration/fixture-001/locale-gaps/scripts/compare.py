#!/usr/bin/env python3
"""Compare flat JSON locale files with the source locale. Exits 0 same, 1 different, 2 unreadable."""

import argparse
import json
import re
import sys
from pathlib import Path


def load(path: Path) -> dict[str, set[str]]:
    try:
        strings = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        print(f"{path}: {error}", file=sys.stderr)
        sys.exit(2)
    return {
        re.sub(r"_(one|few|many|other)$", "", k): set(re.findall(r"{\w+}", v)) for k, v in strings.items()
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--source", default="en")
    options = parser.parse_args()
    source, differs = load(options.folder / f"{options.source}.json"), False
    for path in sorted(options.folder.glob("*.json")):
        other = load(path)
        gaps = {
            "missing": sorted(source.keys() - other.keys()),
            "stale": sorted(other.keys() - source.keys()),
            "placeholders": sorted(key for key in source.keys() & other.keys() if source[key] != other[key]),
        }
        differs = differs or any(gaps.values())
        print(json.dumps({"locale": path.stem, **gaps}))
    return int(differs)


if __name__ == "__main__":
    sys.exit(main())
