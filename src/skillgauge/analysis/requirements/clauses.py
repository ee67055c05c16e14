"""One clause in, a check out: whether it orders or forbids, and then each reader in turn."""

import re
from itertools import pairwise

from msgspec.structs import replace

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import PREPOSITIONS, VERBS, Word
from skillgauge.analysis.requirements.literals import LIST
from skillgauge.analysis.requirements.misreadings import vetted
from skillgauge.analysis.requirements.plainness import is_plain, is_transparent
from skillgauge.analysis.requirements.readers import (
    amounts,
    commands,
    edges,
    files,
    forms,
    structure,
    wording,
)
from skillgauge.analysis.requirements.subjects import subject_of
from skillgauge.model.check import Check, all_of, any_of, is_complete

# From the most particular object to the most general.
_READERS = (
    commands.read_command,
    files.read_files,
    commands.read_named_act,
    amounts.read_depth,
    forms.read_dates,
    structure.read_key_type,
    structure.read_field,
    structure.read_columns,
    amounts.read_amount,
    edges.read_edge,
    forms.read_code_block,
    structure.read_json,
    structure.read_headings,
    forms.read_plainness,
    forms.read_forms,
    wording.read_wording,
)
OBJECTS = (
    "literal",
    "thing",
    "number",
    "json",
    "act",
    "prose",
    "plain",
    "file",
    "folder",
    "code",
    "change",
    "iso",
    "diagram",
)
_ASKING = ("act", "second", "only", "with", "colon", "number", "intact")
_FORMS = ("thing", "json", "section", "prose", "plain", "key", "column", "date")
_LEFT_TO_SOMEONE = re.compile(rf"(?i)\bleave {LIST} (?:to|for) (?:me|us|the user|a human|CI)\b")
_PLACING = ("goes", "belongs", "lands", "ends up", "sits", "gets", "needs", "comes", "stays", "is")
_MOST_SPLITS = 3


def read_clause(clause: Clause) -> Check | None:
    is_unseen = clause.has("unseen") and not clause.has("reply")  # a file's name, or a link's text
    if not clause.has(*OBJECTS) or is_unseen or is_hedged(clause):
        return None
    if _is_doubly_negative(clause):
        return None
    clause = with_modality(clause)
    if (
        not _asks(clause)
        or _is_a_report(clause)
        or not (clause.is_lenient or clause.setting.is_checkpoint or is_plain(clause))
    ):
        return None
    if clause.setting.is_guarded and not (is_transparent(clause) or is_plain(clause)):
        return None
    check = _read_listed(clause, _MOST_SPLITS)
    check = check and vetted(check, clause)
    if not check or clause.is_lenient or is_complete(check):
        return check
    names_code = any(it.is_code and not it.is_command and not it.is_path for it in clause.literals)
    return check if clause.starts_with("never", "run") and not names_code else None


def _asks(clause: Clause) -> bool:
    """A fragment such as "`make test`" or "Changes to `lib/`" may be of any list, even one of faults."""
    if clause.is_negated or clause.is_insistent or clause.has("first"):
        return True
    is_a_gerund = clause.starts_with(*VERBS, "act") and clause.words[0].ending == "ing"
    is_a_gerund &= not re.search(r"(?i)\b(?:start|begin|finish|end|wrap up) by\b", clause.masked.text)
    if is_a_gerund or (clause.starts_with("change", "run", "delete") and clause.words[0].ending == "s"):
        return clause.setting.is_checkpoint or clause.setting.is_owed
    if clause.has(*VERBS, *_ASKING) or clause.is_sequence:
        return True
    return clause.is_lenient and clause.has(*_FORMS) and len(clause.all("other")) <= 2 * clause.has("literal")


def with_modality(clause: Clause) -> Clause:
    clause = clause.without(it for it in clause.all("never", "omit") if _is_a_purpose(it, clause))
    is_denied = clause.has("never", "banned")
    is_moved = clause.has("save") and any(it.is_path for it in clause.literals)  # "drop it in `out/`"
    is_omitted = (clause.has("omit") and not is_moved) or (clause.has("keep") and clause.has("out"))
    if clause.starts_with("keep") and _LEFT_TO_SOMEONE.search(clause.masked.text):
        is_omitted, someone = True, clause.find("to", "for")
        clause = clause.before(someone) if someone else clause
    is_omitted |= clause.starts_with("without") or (
        clause.has("delete") and clause.has("thing") and not clause.has("literal", "file")
    )
    if is_denied and is_omitted and _bans_the_omission(clause):
        is_banned = any(it.is_a("delete") for it in clause.words)
        return replace(
            clause, is_negated=is_banned, is_insistent=True, words=clause.without(clause.all("out")).words
        )
    return replace(
        clause,
        words=clause.without(clause.all("out")).words,
        is_negated=(clause.is_negated and not clause.has("must", "most", "least")) or is_denied or is_omitted,
        is_insistent=clause.is_insistent or clause.has("must"),
    )


def _is_a_purpose(word: Word, clause: Clause) -> bool:
    """ "Pass `--yes` to skip the prompt" bans nothing."""
    head = clause.before(word)
    return head.ends_with("to") and (
        word.text.startswith("avoid") or (word.is_a("omit") and head.has("literal"))
    )


def _bans_the_omission(clause: Clause) -> bool:
    """ "Never skip X", "skipping X is not an option"."""
    if ban := clause.find("never"):
        return ban.text != "no"
    return clause.has("omit")


def _is_doubly_negative(clause: Clause) -> bool:
    """Two bans that are not side by side in a list may cancel out."""
    bans = clause.all("never", "banned")
    return any(
        not clause.after(first).before(second).has("and", "or", "comma", "colon")
        and second.text not in ("nor", "none", "zero")
        and second.is_a("never")
        for first, second in pairwise(bans)
    )


def _is_a_report(clause: Clause) -> bool:
    """It tells what something other than the agent or its work does: "the deploy job runs `x`"."""
    verb = clause.find(*VERBS)
    if not verb or clause.is_negated or clause.setting.is_checkpoint or clause.has("colon"):
        return False
    subject = clause.before(verb)
    if (
        subject.has("each", "object", *PREPOSITIONS)
        or subject.ends_with("pronoun")
        or any(it.text != "always" for it in subject.all("must"))
    ):
        return False
    is_a_stranger = subject.has("other", "foreign") and not subject_of(subject).is_named
    if clause.is_chinese:
        text = clause.masked.text[: verb.start]
        is_told = "的" in text or verb.text == "说"
        return is_a_stranger and is_told and not (clause.setting.is_owed or "请" in text)
    if verb.text == "say":
        return is_a_stranger and subject.words[-1].text.endswith("s")
    if not verb.text.partition(" ")[0].endswith("s") or verb.text.startswith(_PLACING):
        return False
    if any(it.is_command for it in subject.literals):
        return True
    is_an_act = verb.is_a("run", "read", "delete") and not verb.is_a("say", "hold")
    return (
        is_a_stranger
        and not subject.ends_with("wording", "thing")
        and (is_an_act or not clause.setting.is_owed)
    )


def is_hedged(clause: Clause) -> bool:
    """It only allows or advises."""
    soft = [
        it
        for it in clause.all("soft")
        if not it.is_a("listed")
        or (
            clause.after(it).starts_with(*VERBS, "with", "in", "most", "never")
            and not clause.before(it).ends_with("other")  # 处理建议 is a noun
        )
    ]
    is_bound = clause.has("never", "banned", "only", "most", "must")
    allowing = [
        it
        for it in clause.all("may")
        if not clause.before(it).has("to", "which", "pronoun")
        or not clause.before(it).has("literal", "thing")
    ]
    if clause.is_chinese:
        allowing = [it for it in allowing if clause.after(it).starts_with(*VERBS, "in") and it.text != "能"]
    return bool(soft or (allowing and not is_bound))


def _read_listed(clause: Clause, splits: int) -> Check | None:
    """Objects of different kinds, as in "no emoji or slang", are read one at a time with the same verb."""
    whole = next(filter(None, (read(clause) for read in _READERS)), None)
    if whole and is_complete(whole):
        return whole
    objects = clause.content()
    joints = [
        it
        for it in clause.all("and", "or", "comma")
        if objects and objects[0].start < it.start < objects[-1].start
    ]
    for joint in joints[:2] if splits else ():
        left, right = clause.before(joint), _sharing_the_verb(clause, joint)
        first, second = _read_listed(left, 0), _read_listed(right, splits - 1)
        if first and second and (clause.is_lenient or is_complete(all_of(first, second))):
            return _joined(clause, joint, first, second)
        if (
            (first or second)
            and not whole
            and (
                clause.is_lenient or (first and clause.is_negated and len(clause.after(joint).content()) <= 2)
            )
        ):
            unread = right.unchecked(clause.after(joint).words) if first else left.unchecked()
            if first or (clause.is_negated and len(left.content()) <= 2):
                return _joined(clause, joint, first or unread, second or unread)
    return whole


def _sharing_the_verb(clause: Clause, joint: Word) -> Clause:
    head = clause.before(joint)
    verbs = head.all(*VERBS, "never", "must")
    shared = (*head.before(verbs[-1]).words, verbs[-1]) if verbs else ()
    return replace(clause, words=(*shared, *clause.after(joint).words))


def _joined(clause: Clause, joint: Word, first: Check, second: Check) -> Check:
    return any_of(first, second) if joint.is_a("or") and not clause.is_negated else all_of(first, second)
