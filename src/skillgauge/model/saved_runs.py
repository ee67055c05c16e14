"""Behaviour runs as they are kept, so that they can be graded again."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.behaviour import Arm
from skillgauge.model.output import Output

SAVED_RUNS_VERSION = 1
# Stand for the scratch folders, which differ from run to run.
WORKSPACE = "/workspace"
SKILLS = "/skills"


class Produced(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A file that the agent created or changed. One that is too large has neither `text` nor `data`."""

    path: str  # in the workspace
    size: int
    is_new: bool = True
    text: str | None = None
    data: bytes | None = None


class Attempt(Struct, frozen=True, kw_only=True):
    """One run that the host saw through."""

    output: Output
    files: tuple[Produced, ...] = ()
    fired: bool
    model: str | None = None
    tokens: int | None = None
    seconds: float = 0
    refused: tuple[str, ...] = ()
    is_masked: bool = False  # it held a secret, which no check can now see


class Series(Struct, frozen=True, kw_only=True):
    """The runs of one task in one arm."""

    task: str  # a digest of the prompt and the input files
    arm: Arm
    attempts: tuple[Attempt, ...]
    errors: int = 0
    error: str | None = None  # the last one


class SavedRuns(Struct, frozen=True, kw_only=True):
    version: int = SAVED_RUNS_VERSION
    installed_hash: str  # of the skill without its cases, which the agent never sees
    host: str
    host_version: str
    ran_at: str
    invocation: Literal["automatic", "explicit"] = "automatic"
    baseline: Arm | None = None
    revision: str | None = None
    granted: tuple[str, ...] = ()
    stopped: str | None = None
    series: tuple[Series, ...] = ()
