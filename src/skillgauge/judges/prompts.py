"""Prompts are Jinja templates, each beside the module that fills it in."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Template


def render_prompt(beside: str, name: str | None = None, /, **values: object) -> str:
    """In `topic.py`, `render_prompt(__file__, limit=3)` fills in `topic.md`. `name` picks another file."""
    module = Path(beside)
    return _template(module.with_name(name or f"{module.stem}.md")).render(values).strip()


@cache
def _template(path: Path) -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(path.read_text(encoding="utf-8"))
