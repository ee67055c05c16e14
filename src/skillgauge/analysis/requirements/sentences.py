"""A whole sentence: its clauses joined, with their conditions, exceptions and order in time."""

from collections.abc import Sequence

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds, moments
from skillgauge.analysis.requirements.borrowing import readings
from skillgauge.analysis.requirements.clause import Clause, is_ban
from skillgauge.analysis.requirements.clauses import OBJECTS, read_clause, with_modality
from skillgauge.analysis.requirements.lexicon import BOUNDS, MODALS, VERBS, Word
from skillgauge.analysis.requirements.progress import Progress
from skillgauge.analysis.requirements.remarks import Effect, effect_of
from skillgauge.analysis.requirements.segments import Segment, segments_of
from skillgauge.model import check as model
from skillgauge.model.check import Check, Unchecked, all_of, any_of, is_complete, is_made_of, leaves

_MOST_SEGMENTS = 5  # twice as many are read leniently


def read_sentence(frame: Clause, words: Sequence[Word]) -> Check | None:
    """`frame` has the sentence and its setting, and no words of its own."""
    segments = segments_of(words) if any(word.is_a(*OBJECTS) for word in words) else []
    is_readable = 0 < len(segments) <= _MOST_SEGMENTS * (1 + frame.is_lenient)
    return _Sentence(Progress(frame, segments)).read() if is_readable else None


class _Sentence:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._remarks: dict[Effect, list[Unchecked]] = {"reason": [], "demand": [], "excuse": [], "doubt": []}
        self._is_elaborated = False  # by words that were passed over, and may say which text is meant

    def read(self) -> Check | None:
        progress = self._progress
        for segment in progress.segments:
            if segment.role == "main":
                self._main(segment)
            elif segment.role != "because" and not self._subordinate(segment):
                return None
        self._account_for_unread(is_before=False)
        demands = self._remarks["demand"]
        if (
            not progress.checks
            or self._remarks["doubt"]
            or any(model.Not(it) in progress.checks for it in progress.checks)
            or (demands and progress.frame.setting.is_checkpoint)
        ):
            return None
        check = any_of(all_of(*progress.checks, *demands), *self._remarks["excuse"])
        is_partial = demands or self._is_elaborated or any(map(_is_partial, progress.checks))
        is_about_text = any(isinstance(leaf, model.TextCheck) for leaf in leaves(check))
        return None if is_about_text and is_partial and not progress.frame.is_lenient else check

    def _subordinate(self, segment: Segment) -> bool:
        """Binds it to the clause before or to those after. False if the sentence is then not understood."""
        progress = self._progress
        is_chinese = progress.clause(segment).is_chinese  # where such a clause comes first
        is_trailing = not progress.unread and segment.joint in ("comma", "aside")
        is_trailing &= not (is_chinese and progress.following(segment))
        if progress.checks and (is_trailing or segment.role == "unless"):
            check = self._modified(progress.checks.pop(), segment)
            progress.checks += [check] if check else []
            return bool(check)
        is_of_unread = progress.unread and segment.joint == "comma" and not is_chinese
        (progress.unread if is_of_unread else progress.leading).append(segment)
        return True

    def _main(self, segment: Segment) -> None:
        progress = self._progress
        if self._isolates_json(segment) or self._starts_the_work(segment):
            return
        for clause, used in () if self._only_leads_in(segment) else readings(segment, progress):
            if check := read_clause(clause):
                progress.unread = [it for it in progress.unread if it not in used]
                progress.leading = [it for it in progress.leading if it not in used]
                self._accept(check, clause, segment)
                return
        progress.unread.append(segment)

    def _only_leads_in(self, segment: Segment) -> bool:
        """It is the label of the next clause, or the reason for it."""
        clause, following = self._progress.clause(segment), self._progress.following(segment)
        if following and following.joint == "colon":
            return not clause.has(*VERBS, *MODALS, *BOUNDS, "only")
        if following and following.joint == "comma" and clause.starts_with("for") and not clause.is_chinese:
            return clause.words[0].text == "for" and not clause.has(*MODALS, *BOUNDS)
        if following and following.joint == "so" and following.words[0].is_a("never", "must", *VERBS):
            return not (clause.has("must") or clause.starts_with("never", *VERBS))
        return False

    def _isolates_json(self, segment: Segment) -> bool:
        """ "..., with no prose around it" amends the check before it."""
        checks, clause = self._progress.checks, with_modality(self._progress.clause(segment))
        bans_fences = clause.has("thing.blocks", "thing.markdown")
        is_around = (bans_fences or clause.has("around")) and not clause.has("literal", "thing.emoji")
        if not (checks and isinstance(last := checks[-1], model.Json) and clause.is_negated and is_around):
            return False
        checks[-1:] = [
            *[model.Count("blocks", 0, 0, None, last.scope)] * bans_fences,
            replace(last, alone=True),
        ]
        return True

    def _starts_the_work(self, segment: Segment) -> bool:
        """ "..., and only then write anything" puts the act before it first of all."""
        checks, clause = self._progress.checks, self._progress.clause(segment)
        is_only_that = all(word.is_a("working", "changes") for word in clause.words)
        if not (checks and segment.joint == "then" and is_only_that and clause.has("working")):
            return False
        checks[-1] = deeds.first_of_all(checks[-1]) or checks[-1]
        return True

    def _accept(self, check: Check, clause: Clause, segment: Segment) -> None:
        progress = self._progress
        self._account_for_unread(is_before=True)
        last = progress.checks[-1] if progress.checks else None
        if last and is_ban(check) and self._is_contrasted(last, segment):
            progress.checks.pop()
        is_next = segment.joint == "then" or segment.has("second")
        is_next |= bool(progress.last and progress.last.has("first") and segment.joint != "or")
        if last and is_next and (order := deeds.ordered(last, check, is_before=True)):
            progress.checks.insert(0, order)
        bound = self._bound(check, clause)
        if not bound:
            self._remarks["demand" if clause.is_lenient else "doubt"].append(clause.unchecked())
        elif last and segment.joint == "or" and not is_ban(check):
            progress.checks[-1] = any_of(last, bound)
        else:
            progress.checks.append(bound)
        progress.last = clause

    def _is_contrasted(self, check: Check, ban: Segment) -> bool:
        last = self._progress.last
        shares_the_verb = not ban.has(*VERBS) or (
            ban.has("use") and ban.joint == "comma" and last and last.has("use")
        )
        return bool(shares_the_verb) and _is_a_preference(check, last)

    def _bound(self, check: Check, clause: Clause) -> Check | None:
        """The check under the conditions and moments that came before it."""
        progress = self._progress
        if not clause.is_lenient and any(it.role == "instead" for it in progress.leading):
            return None
        is_reading = all(act.verb == "read" for act in deeds.acts_in(check))
        if is_reading and clause.has("first") and len(progress.segments) == 1:
            return deeds.first_of_all(check) or check
        bound: Check | None = check
        for leading in reversed(progress.leading):
            bound = bound and self._modified(bound, leading)
        return bound

    def _modified(self, check: Check, segment: Segment) -> Check | None:
        clause, last = self._progress.clause(segment), self._progress.last
        if segment.role == "if":
            return moments.on_condition(check, clause)
        if segment.role == "unless":
            return moments.with_exception(check, clause)
        if segment.role == "instead" or (segment.role == "until" and not _bans_an_act(check)):
            is_instead = segment.role == "instead"
            if ban := read_clause(replace(clause, is_negated=True)):
                return ban if is_instead and _is_a_preference(check, last) else all_of(check, ban)
            return (check if is_instead else all_of(check, clause.unchecked())) if clause.is_lenient else None
        if segment.role == "after" and last and last.has("only") and (anchor := moments.act_in(clause)):
            return deeds.ordered(anchor, check, is_before=True)
        return moments.in_time(check, clause, is_before=segment.role != "after")

    def _account_for_unread(self, *, is_before: bool) -> None:
        progress = self._progress
        for segment in progress.unread:
            effect = effect_of(segment, progress, is_before=is_before)
            self._remarks[effect].append(progress.clause(segment).unchecked())
            self._is_elaborated |= segment.joint in ("colon", "which") and not is_before
        progress.unread = []


def _bans_an_act(check: Check) -> bool:
    return is_ban(check) and not is_made_of(check, model.TextCheck)


def _is_partial(check: Check) -> bool:
    return isinstance(check, model.All) and not is_complete(check)


def _is_a_preference(check: Check, clause: Clause | None) -> bool:
    """ "Use A, not B" bans B. Whether there was any call for A is not known, unless it is a form."""
    is_named = all(
        isinstance(leaf, model.Contains) or (isinstance(leaf, model.Did) and leaf.verb in ("ran", "used"))
        for leaf in leaves(check)
    )
    return clause is not None and is_named and not is_ban(check) and not clause.has("run")
