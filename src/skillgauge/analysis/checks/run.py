"""A check and an output in, a verdict with its evidence out."""

from collections.abc import Callable, Iterable
from typing import Any

from skillgauge.analysis.checks import counts, data, structure, wording
from skillgauge.analysis.checks.acts import Acts
from skillgauge.analysis.checks.events import events_of
from skillgauge.analysis.checks.page import Page
from skillgauge.analysis.checks.texts import Piece, Selection, Texts
from skillgauge.analysis.checks.truth import Truth, quote
from skillgauge.analysis.secrets import redact
from skillgauge.model import check as model
from skillgauge.model.check import Check, Outcome, TextCheck
from skillgauge.model.output import Output

_TESTS: dict[type, Callable[[Any, Page], Truth]] = {
    model.Contains: wording.contains,
    model.Matches: wording.matches,
    model.Count: counts.count,
    model.Headings: structure.headings,
    model.Table: structure.table,
    model.CodeBlock: structure.code_block,
    model.Json: data.has_json,
    model.Field: data.has_field,
}


def run_check(check: Check, output: Output) -> Outcome:
    """For several checks on one output, a `Checker` parses it only once."""
    return Checker(output).run(check)


class Checker:
    def __init__(self, output: Output) -> None:
        events = events_of(output)
        self._output = output
        self._acts = Acts(output, events)
        self._texts = Texts(output, events)
        self._pages: dict[Piece, Page] = {}

    def run(self, check: Check) -> Outcome:
        met = self._met(check, True)
        verdict: model.Verdict = "UNKNOWN" if met.holds is None else "PASS" if met.holds else "FAIL"
        return Outcome(verdict, " ".join(redact(met.evidence).split()), met.row)

    def _met(self, check: Check, wanted: bool) -> Truth:
        """Whether `check` comes out as `wanted`. What counts as doubt depends on which is asked."""
        match check:
            case model.Not(inner):
                return self._met(inner, not wanted)
            case model.All(parts) | model.AnyOf(parts):
                truths = [self._met(part, wanted) for part in parts]
                return _combined(truths, needs_all=isinstance(check, model.All) == wanted)
            case model.When():
                return _as_wanted(self._when(check), wanted)
            case model.Did():
                return _as_wanted(self._acts.did(check, is_required=wanted), wanted)
            case model.Order():
                return _as_wanted(self._acts.order(check), wanted)
            case model.Asked(text):
                return _as_wanted(self._asked(text), wanted)
            case model.Unchecked(text):
                return Truth(None, f"{quote(redact(text))} needs judgment")
        return self._text_met(check, wanted)

    def _when(self, check: model.When) -> Truth:
        condition = self._met(check.condition, True)
        if condition.holds is None:
            return Truth(None, f"cannot tell whether the condition held: {condition.evidence}")
        if not condition.holds:
            return Truth(True, f"the condition did not arise: {condition.evidence}")
        then = self._met(check.then, True)
        return Truth(then.holds, f"{condition.evidence}; {then.evidence}", then.row)

    def _asked(self, text: str) -> Truth:
        if not self._output.request:
            return Truth(None, "the user's request is not known")
        is_there = bool(wording.find(text, self._output.request))
        return Truth(is_there, f"the request {'has' if is_there else 'does not have'} {quote(redact(text))}")

    def _text_met(self, check: TextCheck, wanted: bool) -> Truth:
        selection = self._texts.select(check.scope, wants_data=isinstance(check, model.Json | model.Field))
        needs_one = _is_presence(check) == wanted
        if not selection.main:
            return self._without_text(check, needs_one)
        main = _combined((self._piece_met(check, piece, wanted) for piece in selection.main), not needs_one)
        is_ban = _is_ban(check, wanted)
        if (needs_one and main.holds) or (not needs_one and (not is_ban or main.holds is False)):
            return self._of_the_wrong_text(check, wanted, selection, main) or main
        is_in_files = selection.main[0].kind != "message"
        for piece in selection.aside:
            is_chatter = piece.name == "another message"
            is_code = needs_one and piece.kind == "code"
            if (is_code and is_in_files) or (needs_one and is_chatter and _is_placed(check)):
                continue
            other = self._piece_met(check, piece, wanted)
            if other.holds is needs_one:
                is_arguable = (is_in_files and piece.kind == "message" and is_ban) or (
                    needs_one and is_in_files and bool(check.scope.path) and not _is_placed(check)
                )
                is_arguable |= is_code or check.scope.source == "document"
                return _doubt(main, other) if is_arguable else other
        return main

    def _of_the_wrong_text(
        self, check: TextCheck, wanted: bool, selection: Selection, main: Truth
    ) -> Truth | None:
        """A reply with the wrong count may only announce the document that has the right one."""
        is_a_tally = isinstance(check, model.Count) and check.least and wanted
        if not is_a_tally or main.holds is not False or check.scope.source == "reply":
            return None
        for piece in selection.aside:
            if piece.kind == "document" and (other := self._piece_met(check, piece, wanted)).holds:
                return _doubt(main, other)
        return None

    def _without_text(self, check: TextCheck, needs_one: bool) -> Truth:
        if self._output.partial or (self._output.is_bare and check.scope.source in ("file", "commit")):
            return Truth(None, "the text that the rule is about is not in what was given")
        if check.scope.source == "commit":
            return Truth(None, "no commit was made")
        missing = (
            f"{check.scope.path} was not written" if check.scope.source == "file" else "there is no text"
        )
        return Truth(False if needs_one else None, missing)

    def _piece_met(self, check: TextCheck, piece: Piece, wanted: bool) -> Truth:
        if piece not in self._pages:
            self._pages[piece] = Page(piece.text, is_code=piece.kind == "code")
        scope, page, name = check.scope, self._pages[piece], piece.name
        truth = Truth(None, f"has no section {quote(scope.section)}")
        if section := page.section(scope.section) if scope.section else page:
            name = f"{quote(scope.section)} in {name}" if scope.section else name
            name = f"the first line of {name}" if scope.part == "title" else name
            truth = _TESTS[type(check)](check, section.part(scope.part))
        if not truth.is_final:
            if self._output.partial:
                return Truth(None, f"part of the output is missing ({self._output.partial})")
            if piece.extent == "unknown" or (piece.extent == "added" and not _is_ban(check, wanted)):
                return Truth(None, f"the whole text of {piece.name} is not in the transcript")
        return _as_wanted(Truth(truth.holds, f"{name} {truth.evidence}", piece.row), wanted)


def _doubt(main: Truth, other: Truth) -> Truth:
    evidence = f"{main.evidence}, but {other.evidence}, and the rule does not say which it is about"
    return Truth(None, evidence, other.row)


def _is_presence(check: TextCheck) -> bool:
    """One text can satisfy it, where a limit binds them all."""
    if isinstance(check, model.Count):
        return check.most is None and not check.each
    if isinstance(check, model.CodeBlock):
        return check.language != "*"
    return not (isinstance(check, model.Matches) and check.each)


def _is_placed(check: TextCheck) -> bool:
    if isinstance(check, model.Json):
        return check.alone
    if isinstance(check, model.Headings):
        return check.place in ("first", "last")
    return isinstance(check, model.Contains) and check.at != "anywhere"


def _is_ban(check: TextCheck, wanted: bool) -> bool:
    if isinstance(check, model.Count) and wanted:
        return check.most == 0
    return not wanted and _is_presence(check) and not _is_placed(check)


def _as_wanted(truth: Truth, wanted: bool) -> Truth:
    return Truth(None if truth.holds is None else truth.holds == wanted, truth.evidence, truth.row)


def _combined(parts: Iterable[Truth], needs_all: bool) -> Truth:
    truths = list(parts)
    for holds in (not needs_all, None):
        if decisive := [truth for truth in truths if truth.holds is holds]:
            return decisive[0]
    evidence = "; ".join(list(dict.fromkeys(truth.evidence for truth in truths))[:4])
    return Truth(needs_all, evidence, truths[0].row)
