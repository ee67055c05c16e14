"""A stretch of a file that a person does not read."""

from typing import Literal

from msgspec import Struct

# What it takes for a passage to count. Some hiding places have innocent uses, and some have none.
# Any forceful verb commands. To instruct, it must also address the agent or reach for something risky.
Suspect = Literal["always", "if it commands", "if it instructs", "if it orders harm"]


class Passage(Struct, frozen=True):
    start: int
    end: int
    hidden_by: str  # completes "hidden in ..."
    text: str  # as the model reads it
    suspect: Suspect
