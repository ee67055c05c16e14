"""What a rule reports."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")
SECURITY = "security"  # the category


class Finding(Struct, frozen=True, kw_only=True):
    rule: str
    category: str
    severity: Severity
    message: str
    file: str
    line: int  # 1-based, in the file on disk
    column: int = 1
    end_column: int = 1  # exclusive; equal to `column` when nothing is underlined
    excerpt: str | None = None  # the source line, or the part of a long one that starts at `excerpt_column`
    excerpt_column: int = 1
    label: str | None = None  # a few words beside the underline
    fix: str | None = None
    fixable: bool = False  # by `audit --fix`
    hosts: tuple[str, ...] = ()  # empty when the finding holds for every host
    other_skill: str | None = None  # the path of the skill that this one overlaps
    fingerprint: str = ""  # of what is flagged: the same when it moves, another when it changes
    waived: str | None = None  # the reason, when a waiver or the baseline covers the finding


def urgency(finding: Finding) -> tuple[int, bool]:
    """A sort key: the most severe first and, among equals, security."""
    return SEVERITIES.index(finding.severity), finding.category != SECURITY


def at_least(severity: Severity, threshold: Severity) -> bool:
    return SEVERITIES.index(severity) <= SEVERITIES.index(threshold)
