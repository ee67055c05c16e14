"""What can be used on this machine."""

from skillgauge.model.doctor import DoctorResult
from skillgauge.workflows.doctor import diagnose
from skillgauge.workflows.library.arguments import PathLike, text


def doctor(*, config: PathLike | None = None) -> DoctorResult:
    """Which hosts and judges can be used. Each host is started, against a local recorder."""
    return diagnose(text(config))
