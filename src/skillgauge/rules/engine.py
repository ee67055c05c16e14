"""Runs the rules, and makes Findings of what they yield."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from skillgauge.analysis.secrets import redact
from skillgauge.model.finding import SECURITY, SEVERITIES, Finding, Severity
from skillgauge.model.profile import Profile
from skillgauge.rules._verdicts import is_upload
from skillgauge.rules.collection import Collection, Member
from skillgauge.rules.hit import Hit
from skillgauge.rules.registry import Rule, all_rules
from skillgauge.skills.file import Location
from skillgauge.skills.skill import Skill

# What these report was never checked, so only a waiver with a reason can set them aside.
INCOMPLETE_RULES = ("not-analysed", "unreadable-input")

_NEED_NO_TEXT = ("layout", SECURITY)
_MOST_HITS = 50  # of one rule in one skill
_EXCERPT_WIDTH = 240
_LONGEST_SECRET = 4000

_redacted = lru_cache(maxsize=256)(redact)  # most messages and fixes are the same for every skill


def hits_in(skill: Skill) -> Iterator[tuple[Rule, Hit]]:
    return (pair for rule in all_rules().values() for pair in _run(rule, skill))


def check_skills(skills: Sequence[Skill], category: str | None = None) -> list[list[Finding]]:
    """Each skill's findings. Going rule by rule keeps a rule's code and patterns in the CPU's cache."""
    findings: list[list[Finding]] = [[] for _ in skills]
    for rule in all_rules().values():
        if rule.check and category in (None, rule.category):
            for skill, found in zip(skills, findings, strict=True):
                for pair in _run(rule, skill):
                    found.append(_skill_finding(*pair, skill))
    return findings


def _run(rule: Rule, skill: Skill) -> list[tuple[Rule, Hit]]:
    try:
        if not rule.check or not (skill.has_text or rule.category in _NEED_NO_TEXT):
            return []
        hits = list(rule.check(skill))
    except Exception as error:  # one bad skill, or one bad rule, must not hide the rest
        return [crash(rule.id, error, skill.main.whole())]
    return [(rule, hit) for hit in _capped(rule, hits)] if hits else []


def _skill_finding(rule: Rule, hit: Hit, skill: Skill) -> Finding:
    # A harmful act depends on more than its own line, so any change to its file makes it a new finding.
    is_whole_file = rule.category == SECURITY and (hit.at.source_line is None or rule.severity == "error")
    data = next((f.digest for f in skill.files if f.shown == hit.at.file), b"") if is_whole_file else b""
    return to_finding(rule, hit, skill.profile, fixable=bool(hit.edits) and skill.source.editable, data=data)


def check_collection(collection: Collection) -> Iterator[tuple[Member | None, Finding]]:
    for rule in all_rules().values():
        try:
            hits = list(rule.check_collection(collection)) if rule.check_collection else []
        except Exception as error:
            yield None, to_finding(*crash(rule.id, error, Location(".")))
            continue
        for member, hit in hits:
            yield member, to_finding(rule, hit, member.profile if member else None)


def crash(step: str, error: Exception, at: Location) -> tuple[Rule, Hit]:
    message = f"`{step}` could not be checked: {type(error).__name__}: {str(error)[:200]}"
    return all_rules()[INCOMPLETE_RULES[0]], Hit(message, at, fix="report this as a bug in skillgauge")


def _capped(rule: Rule, hits: list[Hit]) -> list[Hit]:
    if len(hits) <= _MOST_HITS:
        return hits
    hits.sort(key=lambda hit: SEVERITIES.index(hit.severity or rule.severity))
    first = hits[_MOST_HITS]
    # The count is in backticks so that it enters the fingerprint: one more is then a new finding.
    rest = f"`{len(hits) - _MOST_HITS:,} more` findings of this rule are not shown, starting here"
    return [
        *hits[:_MOST_HITS],
        Hit(rest, Location(first.at.file, first.at.line), severity=first.severity, hosts=first.hosts),
    ]


def to_finding(
    rule: Rule, hit: Hit, profile: Profile | None = None, *, fixable: bool = False, data: bytes = b""
) -> Finding:
    excerpt, excerpt_column = _excerpt(hit.at)
    severity = _severity(rule, hit, profile)
    return Finding(
        rule=rule.id,
        category=rule.category,
        severity=severity,
        message=_redacted(hit.message),
        file=hit.at.file,
        line=hit.at.line,
        column=hit.at.column,
        end_column=hit.at.end_column,
        excerpt=excerpt,
        excerpt_column=excerpt_column,
        label=hit.label and _redacted(hit.label),
        fix=hit.fix and _redacted(hit.fix),
        fixable=fixable,
        hosts=hit.hosts,
        other_skill=hit.other_skill,
        fingerprint=_fingerprint(hit, severity, data),
    )


def _fingerprint(hit: Hit, severity: Severity, data: bytes) -> str:
    """Line numbers and our own wording are left out, so that moved text and upgrades keep matching."""
    at = hit.at
    if at.source_line:
        parts = [at.source_line, at.source_line[at.column - 1 : at.end_column - 1]]
    else:
        parts = re.findall("`[^`]*`", hit.message)
    text = "\0".join((severity, *(" ".join(part.split()) for part in parts)))
    return hashlib.sha256(text.encode("utf-8", "replace") + data).hexdigest()[:16]


def _severity(rule: Rule, hit: Hit, profile: Profile | None) -> Severity:
    severity = hit.severity or rule.severity
    if not hit.hosts or profile is None:
        return severity
    affected = [host for host in hit.hosts if host in profile.hosts]
    if not affected:
        return "info"
    is_only_a_guess = not profile.declared and all(map(is_upload, affected))
    return "warning" if severity == "error" and is_only_a_guess else severity


def _excerpt(at: Location) -> tuple[str | None, int]:
    """Redacted before it is cut, since half a secret no longer looks like one."""
    line = at.source_line
    if line is None:
        return None, 1
    start = 0 if at.column < _EXCERPT_WIDTH * 2 // 3 else at.column - _EXCERPT_WIDTH // 3
    margin = min(start, _LONGEST_SECRET)
    safe = redact(line[start - margin : start + _EXCERPT_WIDTH + _LONGEST_SECRET])
    return safe[margin : margin + _EXCERPT_WIDTH], start + 1
