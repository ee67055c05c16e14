"""An author's pins, laid over what was extracted. They find their rules by words, not by line or id."""

from collections.abc import Sequence

from msgspec.structs import replace

from skillgauge.analysis.checks.truth import quote
from skillgauge.analysis.requirements.extract import with_check
from skillgauge.analysis.secrets import redact
from skillgauge.model.check import Refusal
from skillgauge.model.requirement import Pin, Pinned, Requirement

_LEFT_TO_JUDGMENT = Refusal("its pin leaves it to judgment")
_IGNORED = str.maketrans("“”‘’", "\"\"''", "*`")


def apply_pins(requirements: Sequence[Requirement], pins: Sequence[Pin], content: str) -> Pinned:
    """`content` is the skill's text. Extracted rules keep their ids, and added ones follow them."""
    rules: dict[str, Requirement | None] = {rule.id: rule for rule in requirements}
    texts = {rule.id: _comparable(rule.text) for rule in requirements}
    notes = []
    for pin in pins:
        shown = redact(pin.text)
        words = _comparable(shown)
        same = [rule for rule in requirements if texts[rule.id] == words]
        found = same or [rule for rule in requirements if words in texts[rule.id] and not pin.add]
        line = None if found else _line_of(words, redact(content))
        if len(found) > 1 and not same:
            notes.append(
                f"The pin {quote(shown)} fits {len(found)} rules and was not applied. Quote more of one."
            )
        elif found:
            # Rules with the same words, such as two "Run:", take their pins in turn.
            rule = next((rule for rule in found if rules[rule.id] is rule), found[-1])
            rules[rule.id] = None if pin.drop else _pinned(rule, pin)
        elif not (line or pin.add):
            notes.append(f"The skill no longer says {quote(shown)}. Update or remove that pin.")
        elif not pin.drop:
            added = Requirement(id=f"R{len(rules) + 1}", text=shown, line=line, type="judgment", method="")
            rules[added.id] = _pinned(added, pin)
    return Pinned(tuple(filter(None, rules.values())), tuple(notes))


def _pinned(rule: Requirement, pin: Pin) -> Requirement:
    return replace(with_check(rule, pin.check or _LEFT_TO_JUDGMENT), origin="pinned")


def _comparable(text: str) -> str:
    """The same after a paragraph is wrapped again, or its emphasis or letter case changes."""
    return "".join(text.translate(_IGNORED).casefold().split()).rstrip(".。")


def _line_of(words: str, content: str) -> int | None:
    lines = ["".join(line.translate(_IGNORED).casefold().split()) for line in content.split("\n")]
    offset = "".join(lines).find(words)
    for number, line in enumerate(lines if offset >= 0 else (), 1):
        if (offset := offset - len(line)) < 0:
            return number
    return None
