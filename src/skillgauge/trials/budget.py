"""One cap on paid calls for a whole command, shared by its host runs and its judge."""

from msgspec import Struct

WORKERS = 4  # calls at once, unless the user says otherwise


class Budget(Struct):
    """Give a host run `left` as its `max_calls`, and `spend` what it made. A panel does both itself."""

    max_calls: int | None = None  # None: each batch gets `default_cap` of its own plan
    spent: int = 0

    @property
    def left(self) -> int | None:
        return None if self.max_calls is None else max(self.max_calls - self.spent, 0)

    def spend(self, calls: int) -> None:
        self.spent += calls
