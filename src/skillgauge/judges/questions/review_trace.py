"""A transcript as material for a review: what the agent did, and what was measured of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.judges.material import Material
from skillgauge.judges.questions.comply import as_text
from skillgauge.model.judge import Quotation
from skillgauge.model.output import Output
from skillgauge.model.phrases import join, shorten
from skillgauge.model.review import Opinion
from skillgauge.model.trace import ObservedUse, Trace

TRANSCRIPT = "(transcript)"

_MOST_USES = 3
_BYTES_OF_ACTS = 30_000  # for all uses together
_LONGEST_ENTRY = 4000
_MOST_FACTS = 40


class Account(Struct, frozen=True):
    """It is cut here, not by `Material`: a long run must not count as a part of the skill left unread."""

    transcript: str
    entries: tuple[tuple[int, str], ...]  # each with its row

    @property
    def material(self) -> Material:
        return Material.of_texts({TRANSCRIPT: "\n".join(text for _, text in self.entries)})

    def placed(self, opinion: Opinion) -> Opinion:
        """With each quotation of the account moved to its row in the transcript."""
        rows = [row for row, text in self.entries for _ in text.split("\n")]

        def moved(file: str, line: int) -> dict[str, str | int]:
            return {"file": self.transcript, "line": rows[line - 1]} if file == TRANSCRIPT else {}

        def quoted(evidence: Sequence[Quotation]) -> tuple[Quotation, ...]:
            return tuple(replace(each, **moved(each.file, each.line)) for each in evidence)

        return replace(
            opinion,
            levels={
                name: replace(each, evidence=quoted(each.evidence)) for name, each in opinion.levels.items()
            },
            findings=tuple(replace(each, **moved(each.file, each.line)) for each in opinion.findings),
            strengths=tuple(replace(each, **moved(each.file, each.line)) for each in opinion.strengths),
        )


def account_of(trace: Trace, outputs: Sequence[Output]) -> Account:
    shown = list(zip(trace.uses, outputs, strict=True))[-_MOST_USES:]
    entries = [
        entry for use, output in shown for entry in _entries(use, output, _BYTES_OF_ACTS // len(shown))
    ]
    if unused := [each.file for each in trace.files if each.use == "unused"]:
        entries.append((entries[0][0], f"[measured] Never read or run: {join(unused, most=30)}"))
    return Account(trace.transcript, tuple(entries))


def _entries(observed: ObservedUse, output: Output, room: int) -> Iterator[tuple[int, str]]:
    start = observed.use.row or 1
    yield start, f"[user] {shorten(redact(output.request), 1000) or '(not recorded)'}"
    yield start, f"[skill invoked: {observed.use.way}]"
    acts = [
        (row or start, _cut(text))
        for row, group in groupby(output.acts, key=lambda act: act.row)
        if (text := as_text(replace(output, acts=tuple(group))))
    ]
    yield from _ends_of(acts, room)
    if observed.rejection:
        yield start, f"[user] {shorten(observed.rejection, 1000)}"
    decided = [rule for rule in observed.requirements if rule.verdict != "UNKNOWN"]
    for rule in sorted(decided, key=lambda rule: rule.verdict == "PASS")[:_MOST_FACTS]:
        verdict = "Followed" if rule.verdict == "PASS" else "Broken"
        yield (
            rule.row or start,
            f"[measured] {verdict}: {shorten(rule.text, 160)} ({shorten(rule.evidence, 160)})",
        )


def _cut(text: str) -> str:
    """Redacted first, since half a secret is not recognised."""
    text = (
        redact(text)
        .replace("\r\n", "\n")
        .replace("\n[measured", "\n\\[measured")
        .replace("\n[user", "\n\\[user")
    )
    return text if len(text) <= _LONGEST_ENTRY else f"{text[:_LONGEST_ENTRY]} [cut]"


def _ends_of(acts: list[tuple[int, str]], room: int) -> list[tuple[int, str]]:
    """A run's start and end say the most, so its middle is what goes."""
    sizes = [len(text.encode("utf-8", "replace")) + 1 for _, text in acts]
    first, last = 0, len(acts)
    while first < last:
        from_end = len(acts) - last <= first
        room -= sizes[last - 1 if from_end else first]
        if room < 0:
            return [*acts[:first], (acts[first][0], f"[{last - first} steps are left out]"), *acts[last:]]
        first, last = (first, last - 1) if from_end else (first + 1, last)
    return acts
