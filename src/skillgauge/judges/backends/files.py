"""`files:DIR`: questions and answers as files, for an agent in a conversation or a person."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from skillgauge.analysis.secrets import redact
from skillgauge.judges.answers import InvalidAnswerError, json_in
from skillgauge.judges.contract import Outcome, Sample
from skillgauge.judges.errors import AnswersPendingError
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Checked
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.judge import Independence
from skillgauge.model.phrases import count, shorten
from skillgauge.parse.text import read_text
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, show

QUESTION, ANSWER = ".question.md", ".answer.json"
_ABOUT_THE_ANSWERER = {"independent": {"type": "boolean"}, "answered_by": {"type": "string"}}
_INDEPENDENCE: dict[bool | None, Independence] = {
    True: "independent",
    False: "not independent",
    None: "unstated",
}


class _Remarks(msgspec.Struct, frozen=True):
    """What an answer may say beside what was asked."""

    independent: bool | None = None
    answered_by: str | None = None
    declined: str | None = None


class FileExchange:
    """It never deletes a file, and never writes an answer."""

    is_paid = False

    def __init__(self, folder: Path) -> None:
        self._folder = absolute(folder)
        if self._folder.exists() and not self._folder.is_dir():
            raise SkillgaugeError(f"{show(self._folder)} is a file; give files: a folder for the questions")
        self._waiting: dict[str, str | None] = {}  # by name: what is wrong with its answer, if it has one

    def expect(self, calls: int) -> None:
        """Nothing is paid for."""

    def answer(self, samples: Sequence[Sample]) -> list[Outcome]:
        real = self._folder.resolve()
        for folder in {folder for sample in samples for folder in sample.question.material.folders}:
            if real.is_relative_to(folder.resolve()):
                raise SkillgaugeError(
                    f"questions in {show(self._folder)} would become part of the skill that they are about; "
                    f"give files: a folder outside {folder}"
                )
        outcomes = [outcome for outcome in map(self._exchange, samples) if outcome]
        if len(outcomes) < len(samples):
            raise AnswersPendingError(self._instructions())
        return outcomes

    def _exchange(self, sample: Sample) -> Outcome | None:
        name = _name(sample)
        question = self._folder / f"{name}{QUESTION}"
        if not question.exists():
            asked = sample.question.text_allowing(_ABOUT_THE_ANSWERER)
            text = render_prompt(__file__, answer_name=name + ANSWER, question=asked)
            write_atomically(question, f"{text}\n".encode("utf-8", "replace"))
        if not (path := self._answer_file(name)):
            self._waiting[name] = None
            return None
        try:
            return _outcome(sample, read_text(path))
        except (InvalidAnswerError, SkillgaugeError) as error:
            self._waiting[name] = f"{show(path)}: {str(error).replace(show(path), 'it')}"
            return None

    def _answer_file(self, name: str) -> Path | None:
        """Editors add `.txt`."""
        paths = (self._folder / f"{name}{ending}" for ending in (ANSWER, f"{ANSWER}.txt", ANSWER.upper()))
        return next(filter(Path.exists, paths), None)

    def _instructions(self) -> str:
        new = [name for name, problem in self._waiting.items() if problem is None]
        invalid = list(filter(None, self._waiting.values()))
        lines = []
        if new:
            lines.append(f"{count(len(new), 'question needs', 'questions need')} an answer:")
            lines += [f"  {show(self._folder / name)}{QUESTION}" for name in new]
            lines.append(
                f"Each file holds all that is needed. Save the answer to NAME{QUESTION} beside it, as "
                f"NAME{ANSWER}.\nAn agent should give each question to a fresh subagent."
            )
        if invalid:
            lines.append(f"{count(len(invalid), 'answer needs', 'answers need')} correcting:")
            lines += [f"  {problem}" for problem in invalid]
        return "\n".join((*lines, "Then run the same command again. It may have further questions."))


def _name(sample: Sample) -> str:
    question = sample.question
    words = re.sub(r"[\W_]+", "-", redact(f"{question.topic} {question.subject}").lower())[:48].strip("-")
    return f"{words}-{question.digest[:12]}" + (f"-{sample.number}" if sample.number > 1 else "")


def _outcome(sample: Sample, text: str) -> Outcome:
    try:
        remarks = msgspec.convert(json_in(text), _Remarks, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InvalidAnswerError(str(error)) from error
    checked = sample.question.read(text)
    if checked.problem and remarks.declined:
        checked = Checked(None, f"the answerer declined: {shorten(redact(remarks.declined), 200)}")
    elif checked.problem:
        raise InvalidAnswerError(checked.problem)
    return Outcome(
        checked=checked,
        model=remarks.answered_by and shorten(redact(remarks.answered_by)),
        independence=_INDEPENDENCE[remarks.independent],
    )
