"""What every report says about its judge. Plain sentences, which the report escapes for its format."""

from skillgauge.model.judge import Independence, JudgeUse
from skillgauge.model.phrases import count, join

_INDEPENDENCE: dict[Independence, str] = {
    "independent": "",
    "not independent": " The answerer was not independent.",
    "unstated": " The answers do not state that they are independent.",
}


def describe_judge(use: JudgeUse) -> list[str]:
    """Who judged, then whatever weakens the judgement."""
    model = f" ({use.model})" if use.model and not use.name.endswith(use.model) else ""
    samples = f", with {use.samples} samples" if use.samples > 1 else ""
    lines = [f"Judged by {use.name}{model}{samples}.{_INDEPENDENCE[use.independence]}"]
    if use.unanswered:
        lines.append(
            f"{use.unanswered} of {count(use.questions, 'question')} had no valid answer: {use.error}"
        )
    if use.unread:
        lines.append(f"Not read by the judge: {join(f'{u.file} ({u.reason})' for u in use.unread)}.")
    return lines if use.questions else [f"Nothing was put to the judge {use.name}."]


def describe_cost(use: JudgeUse) -> str:
    tokens = f", {use.input_tokens:,} tokens in and {use.output_tokens:,} out" if use.calls else ""
    cached = f", {count(use.cached, 'cached answer')}" if use.cached else ""
    return f"{count(use.calls, 'call')}{tokens}{cached}"


def describe_spread(spread: dict[str, int]) -> str:
    """`met ×2, not met ×1`"""
    return ", ".join(f"{level} ×{times}" for level, times in spread.items())
