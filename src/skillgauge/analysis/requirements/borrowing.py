"""The ways to read a clause: alone, or with a subject, a verb or an object from the clauses before it."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.directives import is_imperative
from skillgauge.analysis.requirements.leftovers import is_statement
from skillgauge.analysis.requirements.lexicon import BOUNDS, MODALS, PREPOSITIONS, VERBS, Word
from skillgauge.analysis.requirements.progress import Progress
from skillgauge.analysis.requirements.segments import Segment
from skillgauge.analysis.requirements.setting import About
from skillgauge.analysis.requirements.subjects import subject_of

Reading: TypeAlias = tuple[Clause, Sequence[Segment]]  # with the earlier segments that it takes in
_MOST_BORROWED = 3
_ON_FILES = ("read", "change", "delete")


def readings(segment: Segment, progress: Progress) -> Iterator[Reading]:
    """The likeliest first."""
    own = _alone(segment, progress)
    earlier = [it for it in progress.unread if it.role == "main"][-_MOST_BORROWED:]
    lead = progress.clause(*earlier)
    if len(lead.words) == 1 and lead.has("literal") and not own.has(*MODALS, *BOUNDS, "choice", "literal"):
        return  # an entry of a glossary
    flags = own.literals and all(it.is_flag for it in own.literals)
    if flags and progress.leading and progress.leading[-1].has("run", "use"):  # "when you run `x`, add `-y`"
        yield (
            replace(progress.clause(progress.leading[-1], segment), is_insistent=True),
            progress.leading[-1:],
        )
    if earlier and _continues(own, segment.joint, lead, progress.clause(earlier[-1])):
        start = own.words[0].start
        colon = [Word(":", frozenset(["colon"]), start, start)] * (segment.joint == "colon")
        for taken in (earlier, earlier[-1:]):
            words = (*progress.clause(*taken).words, *colon, *own.words)
            yield replace(progress.frame, words=words, is_insistent=own.is_insistent), taken
    is_bare = not earlier and not _has_verb(own) and not own.has("other")
    if progress.last and is_bare and (own.is_lenient or segment.joint == "then" or own.starts_with("never")):
        yield replace(own, words=(*progress.last.all(*VERBS, "with")[:2], *own.words)), ()
    if _stands_alone(own, segment, earlier, progress):
        yield own, ()
    if _lacks_an_object(own):
        is_asked_for = lead.starts_with(*VERBS) and not lead.words[0].ending and own.has("never", "other")
        if not is_asked_for and (named := lead.all("literal") or lead.all("number", "thing")):
            named = [*lead.all("like", "etc"), *named]
            yield replace(own, words=(*own.words, *named), is_insistent=True), earlier
        if progress.last and own.has("number") and (counted := progress.last.all("thing")[-1:]):
            yield replace(own, words=(*counted, *own.words)), ()


def _alone(segment: Segment, progress: Progress) -> Clause:
    own = replace(progress.clause(segment), about=_about(segment, progress))
    if progress.leading or (segment.joint == "then" and progress.checks and own.is_lenient):
        own = replace(own, is_insistent=True)
    is_first = not (progress.checks or progress.unread)  # "Don't" over a list covers no later clause
    return own if is_first else replace(own, is_negated=progress.carries_ban(segment))


def _about(segment: Segment, progress: Progress) -> About | None:
    """The text that an earlier clause named, as in "Add a `## Risks` section and keep it short"."""
    before = progress.clause(progress.unread[-1]) if progress.unread else progress.last
    if not before:
        return None
    if before.literals and before.literals[0].is_path and progress.checks and not segment.has("pronoun"):
        return None
    is_limit = segment.has("number")
    may_be_each = before.has("each") or (is_limit and bool(progress.unread) and before.has("keep"))
    if not is_limit and not progress.unread:
        before = before.without(before.all("literal"))
    subject = subject_of(before, is_limit=is_limit, may_be_each=may_be_each)
    return subject.about if subject.is_named else None


def _has_verb(clause: Clause) -> bool:
    return clause.has(*VERBS, *MODALS, "act")


def _continues(own: Clause, joint: str, lead: Clause, nearest: Clause) -> bool:
    """ "Word limit: 200" and "In the report, no emoji" are one clause each."""
    if joint not in ("colon", "comma", "stop", "aside") or _clashes(own, joint, lead):
        return False
    if own.is_lenient:
        return not nearest.has("other") or not (_has_verb(own) or own.has(*BOUNDS))
    return joint == "colon" and not lead.has("other") and not (lead.has("literal") and _has_verb(own))


def _clashes(own: Clause, joint: str, lead: Clause) -> bool:
    """Read as one, the ban in one of them would fall on the object of the other."""
    if lead.has("never") and (
        own.has(*BOUNDS) or (own.starts_with("run", "read", "save") and lead.content())
    ):
        return True
    if own.starts_with("never") and own.has("literal", "thing") and lead.has(*VERBS, "act"):
        return True
    if own.starts_with("never") and own.has(*_ON_FILES) and lead.has(*_ON_FILES):
        return True  # "read it, never edit it"
    both_quote = own.has("literal") and lead.has("literal")
    return own.has("never") and (both_quote or (lead.has("hold", "say") and joint != "colon"))


def _stands_alone(own: Clause, segment: Segment, earlier: list[Segment], progress: Progress) -> bool:
    if progress.checks and is_statement(own) and _has_verb(own) and own.has("other"):
        return False  # a reason
    if own.words[0].text == "not" and not progress.checks:  # the second half of a contrast
        return own.is_lenient and progress.clause(*earlier).has(*VERBS, "literal")
    return not (earlier and segment.joint == "colon" and _is_local(own, progress.clause(earlier[-1])))


def _is_local(own: Clause, label: Clause) -> bool:
    """In "Function length: 50 lines at most" the limit is on what the label names."""
    if not label.has("other", "foreign", "literal") or subject_of(own).words:
        return False
    if not own.is_lenient:
        return own.has("number") or not (own.has("never") or own.setting.is_step)
    is_named = subject_of(label, is_limit=True).is_named or is_imperative(label.unchecked().text)
    return not is_named and label.has("foreign") and own.has("number")


def _lacks_an_object(own: Clause) -> bool:
    """ "Emoji break the importer, so leave them out"."""
    is_an_object = any(not own.before(it).ends_with(*PREPOSITIONS) for it in own.all("pronoun"))
    points_back = (is_an_object or own.is_chinese) and own.has("never")
    is_order = own.has(*MODALS, *VERBS, *BOUNDS, "out") and (points_back or not own.has("other"))
    is_order |= own.has("number") and all(it.is_a("number", "measure", *BOUNDS) for it in own.words)
    return own.is_lenient and is_order and not own.has("literal", "json")
