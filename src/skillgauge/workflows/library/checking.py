"""Whether skills load and are safe."""

from collections.abc import Sequence
from typing import Unpack

from skillgauge.hosts.contract import ListingOptions
from skillgauge.model.audit import AuditResult
from skillgauge.model.listing import ListingResult
from skillgauge.model.settings import FailOn
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.library.arguments import Calls, PathLike, allow, names, text, texts
from skillgauge.workflows.listing import run_listing
from skillgauge.workflows.setup import Where, paths_of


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
    **calls: Unpack[Calls],
) -> AuditResult:
    """Audit the skills at `paths` or, with none, those that the hosts find from the working directory.

    The keywords are the flags of `skillgauge audit`. Only a wrong call raises, with SkillgaugeError.
    """
    choices = Choices(
        profile=profile,
        model=model,
        only=names(only),
        ignore=names(ignore),
        fail_on=fail_on,
        min_score=min_score,
        baseline=text(baseline),
        config=text(config),
    )
    planned = Audit(Where(paths=paths_of(texts(paths)), standalone=standalone), choices)
    with allow(calls).panel() as panel:
        if panel is None:
            return planned.run()
        from skillgauge.workflows.audit.judged import judged_audit

        return judged_audit(planned, panel)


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
    where = Where(paths=paths_of(texts(paths)), standalone=standalone)
    return run_listing(host, where, options, text(config))
