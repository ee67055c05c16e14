"""What held a skill back before a patch, and no longer does."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from skillgauge.analysis.craft.phrases import GUARDRAILS
from skillgauge.analysis.language import sentences
from skillgauge.analysis.safeguards import safeguards_in
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.sidecar import sidecar
from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import SECURITY
from skillgauge.model.phrases import code
from skillgauge.model.review import ReviewFinding
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.workflows.improve.edits import changed_files

_LONGEST_SENTENCE = 600
_SOLVED_BY_REMOVAL = ("contradiction", "skipped-verification")
_REWORDED = 0.6  # the share of a sentence that survives


def lost_guards(before: Skill, after: Skill, findings: Sequence[ReviewFinding]) -> Iterator[str]:
    """A sentence that one of `findings` objects to may go: "never ask first" is no guard."""
    for host, old in before.readings.items():
        facts, new = READERS[host].facts, after.readings[host]
        if old.loaded and not new.loaded and not facts.is_upload:
            yield f"{facts.title} would no longer load it"
        if old.guarded and not new.guarded:
            yield f"it loses a guard: {facts.title} would let the model invoke it"
    if _forbids_implicit_use(before) and not _forbids_implicit_use(after):
        yield "it loses a guard: Codex would let the model invoke it"
    changed = changed_files(before, after)
    kept = {sentence for _, file in changed for _, sentence in _guards(file)}
    had = [(file, line, sentence) for file, _ in changed if file for line, sentence in _guards(file)]
    added = kept - {sentence for _, _, sentence in had}
    flagged = {(finding.file, finding.line) for finding in findings if _objects_to_its_line(finding)}
    for file, lines, sentence in had:
        is_flagged = any((file.shown, line) in flagged for line in lines)
        if not (sentence in kept or is_flagged or any(_is_reworded(sentence, other) for other in added)):
            yield f"it loses a guard: {code(sentence)}"


def _forbids_implicit_use(skill: Skill) -> bool:
    found = sidecar(skill)
    return bool(found and (found.read.guarded or found.read.lost_guard))


def _objects_to_its_line(finding: ReviewFinding) -> bool:
    """A finding that a guard is too weak, or that it names a missing file, is no leave to remove it."""
    is_harm = finding.priority == "P0" or (finding.category == SECURITY and finding.priority == "P1")
    return bool(finding.excerpt) and (is_harm or finding.rule in _SOLVED_BY_REMOVAL)


def _guards(file: SkillFile) -> Iterator[tuple[range, str]]:
    """Each sentence that asks for confirmation or forbids something risky, with its lines."""
    for block in file.markdown.blocks if file.is_markdown else ():
        for offset, text in sentences(block.text) if block.kind not in ("code", "heading") else ():
            sentence = " ".join(redact(text)[:_LONGEST_SENTENCE].split())
            if GUARDRAILS.occurs_in(sentence) or any(safeguards_in(sentence)):
                first = file.at(block.start + offset).line
                yield range(first, first + text.count("\n") + 1), sentence


def _is_reworded(old: str, new: str) -> bool:
    if any(safeguards_in(old)) and not any(safeguards_in(new)):
        return False
    blocks = SequenceMatcher(None, old.casefold(), new.casefold(), autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks if block.size > 1) >= _REWORDED * len(old)
