"""The public functions, one for each command. They print nothing and change no file."""

import os
from collections.abc import Sequence

from skillgauge.hosts.contract import ListingOptions
from skillgauge.model.audit import AuditResult
from skillgauge.model.listing import ListingResult
from skillgauge.model.settings import FailOn
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.listing import run_listing
from skillgauge.workflows.setup import Where

PathLike = str | os.PathLike[str]


def audit(
    *paths: PathLike,
    profile: str | None = None,
    model: str | None = None,
    standalone: bool = False,
    only: Sequence[str] = (),
    ignore: Sequence[str] = (),
    fail_on: FailOn | None = None,
    min_score: float | str | None = None,
    baseline: PathLike | None = None,
    config: PathLike | None = None,
) -> AuditResult:
    """Audit the skills at `paths` or, with none, those that the hosts find from the working directory.

    The keywords are the flags of `skillgauge audit`. Only a wrong call raises, with SkillgaugeError.
    """
    choices = Choices(
        profile=profile,
        model=model,
        only=_names(only),
        ignore=_names(ignore),
        fail_on=fail_on,
        min_score=min_score,
        baseline=_path(baseline),
        config=_path(config),
    )
    return Audit(Where(paths=_paths(paths), standalone=standalone), choices).run()


def listing(
    *paths: PathLike,
    host: str,
    model: str | None = None,
    budget: int | None = None,
    descriptions: bool | None = None,
    bundled: bool | None = None,
    standalone: bool = False,
    config: PathLike | None = None,
) -> ListingResult:
    """What the model of `host` sees of the skills at `paths` or, with none, of those that it finds."""
    options = ListingOptions(model=model, budget=budget, descriptions=descriptions, bundled=bundled)
    where = Where(paths=_paths(paths), standalone=standalone)
    return run_listing(host, where, options, _path(config))


def _names(names: Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _paths(paths: Sequence[PathLike]) -> tuple[str, ...]:
    return tuple(os.fspath(path) for path in paths)


def _path(path: PathLike | None) -> str | None:
    return None if path is None else os.fspath(path)
