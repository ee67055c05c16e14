"""How many tokens Codex gives its listing, and how it fits the skills into them."""

from collections.abc import Sequence

from msgspec import Struct

from skillgauge.hosts.codex import facts
from skillgauge.hosts.codex.config import Settings


class Line(Struct, frozen=True):
    name: str
    description: str  # empty when descriptions are switched off
    location: str

    def text(self, kept: int) -> str:
        """The line with the first `kept` characters of its description."""
        description = f"{self.description[:kept]} " if kept else ""
        return f"- {self.name}: {description}(file: {self.location})"

    def cost(self, kept: int) -> int:
        return _tokens(_size(self.text(kept)) + 1)


class Layout(Struct, frozen=True):
    lines: Sequence[Line]
    kept: Sequence[int | None]  # as `fit` gives it
    table_cost: int

    @property
    def cost(self) -> int:
        pairs = zip(self.lines, self.kept, strict=True)
        return self.table_cost + sum(line.cost(kept) for line, kept in pairs if kept is not None)

    def loss(self) -> tuple[int, int, int]:
        """Lower is better: skills omitted, then characters cut, then tokens spent."""
        return self.kept.count(None), -sum(filter(None, self.kept)), self.cost


def budget_for(model: str, chosen: int | None, settings: Settings) -> tuple[int, str]:
    """The budget in tokens, and a clause on where it comes from."""
    if fixed := chosen or settings.skills.max_context_tokens:
        source = "the chosen budget" if chosen else "`skills.max_context_tokens`"
        if fixed > facts.MAX_CONFIGURED_BUDGET:
            return facts.MAX_CONFIGURED_BUDGET, f"{source}, held to the most that Codex accepts"
        return fixed, source
    # Codex drops a provider prefix, then takes the longest known name that the rest starts with.
    known = [name for name in facts.MODEL_WINDOWS if model.split("/", 1)[-1].startswith(name)]
    window, most = facts.MODEL_WINDOWS[max(known, key=len)] if known else facts.UNKNOWN_MODEL_WINDOW
    origin = f"of {model}" if known else "that Codex assumes for a model it does not know"
    if (configured := settings.model_context_window) and configured > 0:
        window, origin = min(configured, most), "set by `model_context_window`"
    budget = max(window * facts.BUDGET_PERCENT // 100, 1)
    return budget, f"{facts.BUDGET_PERCENT}% of the {window:,}-token context window {origin}"


def lay_out(lines: Sequence[Line], aliased_folders: Sequence[str], budget: int) -> Layout:
    """The table of aliases is paid for first, though one or two short paths are free."""
    size = sum(_size(f"- `r{number}` = `{folder}`\n") for number, folder in enumerate(aliased_folders))
    table_cost = _tokens(max(size - facts.FREE_ROOT_TABLE_BYTES, 0))
    return Layout(lines, fit(lines, budget - table_cost), table_cost)


def fit(lines: Sequence[Line], budget: int) -> list[int | None]:
    """For each line, how many characters of its description are kept; None if the line is omitted."""
    if sum(line.cost(len(line.description)) for line in lines) <= budget:
        return [len(line.description) for line in lines]
    bare_costs = [line.cost(0) for line in lines]
    if sum(bare_costs) <= budget:
        return [*_share_out(lines, budget - sum(bare_costs))]
    kept: list[int | None] = []
    for cost in bare_costs:
        kept.append(0 if cost <= budget else None)
        budget -= cost if cost <= budget else 0
    return kept


def _share_out(lines: Sequence[Line], spare: int) -> list[int]:
    """One more character for each line in turn. A line that cannot pay never will, so it drops out."""
    kept = [0] * len(lines)
    sizes = [_size(line.text(0)) + 1 for line in lines]
    growing = [index for index, line in enumerate(lines) if line.description]
    while growing:
        still_growing = []
        for index in growing:
            description = lines[index].description
            # The first character brings a space with it.
            size = sizes[index] + _size(description[kept[index]]) + (not kept[index])
            price = _tokens(size) - _tokens(sizes[index])
            if price <= spare:
                spare -= price
                sizes[index] = size
                kept[index] += 1
                if kept[index] < len(description):
                    still_growing.append(index)
        growing = still_growing
    return kept


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


def _tokens(size: int) -> int:
    return -(-size // facts.BYTES_PER_TOKEN)
