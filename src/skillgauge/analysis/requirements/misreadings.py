"""Wording that the readers pass over, though it turns a rule round or asks for more than its check."""

import re
from collections.abc import Callable

from msgspec import Struct

from skillgauge.analysis.requirements.clause import Clause, is_ban
from skillgauge.analysis.requirements.lexicon import PREPOSITIONS, VERBS
from skillgauge.analysis.requirements.literals import L
from skillgauge.model.check import (
    Check,
    Contains,
    Count,
    Did,
    TextCheck,
    Unchecked,
    all_of,
    any_of,
    is_made_of,
    leaves,
)

_CLAUSE_END = re.compile(r"[,;:，；：—(（]| (?:and|but|so|because|then) |$")


class _Sign(Struct, frozen=True):
    wording: str
    applies_to: Callable[[Check], bool]
    reaches_other_clauses: bool = False

    def is_in(self, text: str, sentence: str, check: Check) -> bool:
        text = sentence if self.reaches_other_clauses else text
        return self.applies_to(check) and bool(re.search(self.wording, text, re.IGNORECASE))


def _is_order(check: Check) -> bool:
    return not is_ban(check)


def _is_text(check: Check) -> bool:
    return is_made_of(check, TextCheck)


def _is_of_acts(check: Check) -> bool:
    return is_made_of(check, Did)


def _owes_an_act(check: Check) -> bool:
    return _is_order(check) and _is_of_acts(check)


def _owes_a_file(check: Check) -> bool:
    return _owes_an_act(check) and all(getattr(leaf, "verb", "") != "ran" for leaf in leaves(check))


def _owes_presence(check: Check) -> bool:
    """Something has to be there, anywhere and at least once."""
    return _is_order(check) and all(
        (isinstance(leaf, Contains) and leaf.at == "anywhere" and not leaf.scope.section)
        or (isinstance(leaf, Count) and (leaf.least, leaf.most) == (1, None))
        for leaf in leaves(check)
    )


def _bans_text(check: Check) -> bool:
    return is_ban(check) and _is_text(check)


def _bans_a_sample_of_code(check: Check) -> bool:
    """Real code would have its own names where the sample has `f(value)`."""
    banned = [leaf.text for leaf in leaves(check) if isinstance(leaf, Contains) and leaf.scope.part == "code"]
    return is_ban(check) and any(re.search(r'\([a-z]\w*\)|\) ?\S* = \w|^\{"', text) for text in banned)


def _bans_an_act(check: Check) -> bool:
    return is_ban(check) and _is_of_acts(check)


def _counts(check: Check) -> bool:
    return any(isinstance(leaf, Count) for leaf in leaves(check))


def _counts_headings(check: Check) -> bool:
    return isinstance(check, Count) and check.unit == "headings" and check.least > 0


def _counts_in_all(check: Check) -> bool:
    return isinstance(check, Count) and not check.each and check.most not in (None, 0)


def _is_of_each_heading(check: Check) -> bool:
    return any(getattr(leaf, "each", None) == "heading" for leaf in leaves(check))


def _is_a_whole_length(check: Check) -> bool:
    is_exact = isinstance(check, Count) and check.least == check.most and not check.scope.section
    return is_exact and getattr(check, "unit", "") in ("sentences", "lines", "paragraphs")


_MEANS_SOMETHING_ELSE = (
    # What it names is disapproved of.
    _Sign(
        r"\b(?:(?:is|be|are|as) (?:an? )?(?:mistake|wrong|failure|error|bad|overkill|too \w+)"
        r"|hates?|dislikes?|detests?|loathes?|(?:tired|sick) of)\b|不合格|算错|太[长多短少]|讨厌|反感",
        _is_order,
    ),
    _Sign(r"\b(?:anything|everything) (?:but|other than)\b|\bonly (?:for|to)\b", _owes_presence),
    _Sign(r"\b(?:names?|filenames?) (?:must|should) be (?:pre|suf)fixed\b", _owes_presence),
    # The file is where a copy comes from, or only says which other thing is meant.
    _Sign(rf"\bcopy (?:the )?{L}(?!.*{L})|{L} (?:spec|specification|standard)$", _owes_an_act),
    _Sign(r"^skip [^,]{1,40}, (?:add|write|include|run)\b", is_ban, True),
    # Someone else is to do it.
    _Sign(r"(?:\bnot|n't|never) let (?:an?|the|any) ", _bans_an_act),
    _Sign(r"\b(?:instructions|script|guide) (?:must|should) (?:specify|run|call)\b", _owes_an_act, True),
    _Sign(
        r"\b(?:tell|let|ask|have|remind|get) (?:the user|them|me)\b(?: to)? (?:run|edit|read|use|execute)"
        r"|(?:让|请|提醒|告诉)(?:用户|我|对方)(?:自己|自行|手动)?(?:去|来)?(?:运行|执行|跑)",
        _owes_an_act,
    ),
    _Sign(r"\b(?:that|the same) line\b", _is_of_acts, True),  # of a file
    _Sign(r"\b(?:each|every) (?:back|step|note|tip)\b", _counts_in_all),  # words that are mostly filler
    # It names an act that may happen, and does not ask for it.
    _Sign(r"^(?:an?y?|every|each) (?:edit|change|modification|update)s?\b", _owes_an_act, True),
    # It limits how often, and neither asks nor bans.
    _Sign(
        r"\b(?:(?:more than|only|at most) (?:once|twice)|once only)\b|(?:最多|超过|只).{0,4}[一两]次", bool
    ),
    # It is about what is done to words or parts that are there anyway.
    _Sign(r"\b(?:delete|remove|erase)\b|删|移除", _owes_presence),
    _Sign(
        r"(?:\bnot|n't|never) (?:delete|remove|rename|move|change)\b|(?:不要|不得|别|不能|禁止)(?:删|移除|改)"
        r"|\b(?:empty|blank)$|留空",
        _bans_text,
    ),
    _Sign(rf"\b(?:put|place) .{{1,40}} (?:first|last)$|{L} (?:twice|again)$", _bans_text),
    _Sign(r"\b(?:start|begin|end)(?:s|n?ing)? with\b", _owes_presence),
    _Sign(rf"^(?:any|each|every) {L}.*{L}", _owes_presence, True),
    _Sign(r"(?:\bnot|n't|never) (?:confuse|mix|combine|\w+ both|rely on)\b|混[用淆]|同时", is_ban),
    # It counts in a way that no check does.
    _Sign(
        r"\b(?:excluding|not counting|not including|plus the)\b|除.{1,8}外|[以之]外|不[算计]|^不含",
        _counts,
        True,
    ),
    _Sign(r"\bper (?:section|heading|topic|day|file|person)\b", _counts_in_all),
    _Sign(r"\b(?:each|every|no|any|per) section\b(?! head| title)", _is_of_each_heading),
    _Sign(rf"^read only {L}", _bans_an_act),
    # The length of an addition is not that of the whole.
    _Sign(r"^(?:add|include|append|insert)\b|^(?:再?加上?|附上?|补充?)", _is_a_whole_length),
)
_ASKS_FOR_MORE = (
    _Sign(
        r"\b(?:twice|thrice|\w+ times)\b|[两三四2-9] ?[次遍]",
        lambda it: _owes_an_act(it) or _owes_presence(it),
    ),
    _Sign(
        r"\bexactly once\b|\bsince (?:your|the) last\b|^follow (?:the|each|every|any|an?) \w+ with\b",
        _owes_an_act,
        True,
    ),
    _Sign(r"§|\bre-?read\b|\bskeleton\b(?! with)", _owes_an_act),  # the act alone does not show that part
    _Sign(rf"\b(?:two|three|four|five|[2-9]) (?:\w+ )?files (?:from|in|under) {L}", _owes_an_act),
    _Sign(r".", _bans_a_sample_of_code),
    _Sign(r"[:：].*[,、]", _counts_headings, True),  # they are named, too
    _Sign(r"(?<!the) last$|\bnothing (?:but|else)\b", _owes_an_act),
    _Sign(
        rf"{L} in (?:bold|italics)|\b(?:after|before|above|below) the (?:summary|title|table|list|intro\w*)\b"
        rf"|第[一二三]段|{L} .{{0,20}}(?:before|after) {L}",
        _owes_presence,
    ),
)
_ASKS_FOR_MORE_IN_ADVICE = (
    # A place, or a part of the file, that the check does not look at.
    _Sign(r"\broot\b|\b(?:markers|field|frontmatter|status)\b|\bin each\b|\bfrom all\b", _owes_a_file),
    _Sign(rf"{L} tool .*{L}|\brun {L} first\b", _owes_an_act),
)
_BANS_LESS = (
    _Sign(r"(?:\bnot|n't|never) (?:just|only|merely|say only)\b|(?:不要|不能|别)[只光仅]", is_ban),
    _Sign(r"\b(?:the (?:first|last) paragraph|(?:begin|start) a sentence)\b|第一段", _bans_text),
    _Sign(
        rf"run {L} (?:first|last|alone|twice|again)$|read (?:all of|the (?:whole|entire))\b|重复|反复",
        _bans_an_act,
    ),
    _Sign(rf"(?:\bnot|n't|never) (?:(?:rename|move) {L}$|add new files)", _bans_an_act),
    _Sign(rf"\b(?:your|the) (?:first|last) {L}", _bans_an_act, True),
    _Sign(r"\b(?:exempt|excepted)\b", is_ban, True),
    _Sign(r"\boverwrite\b.*\bappend|\bappend.*\boverwrite\b|覆盖.*追加|追加.*覆盖", _bans_an_act, True),
)


def vetted(check: Check, clause: Clause) -> Check | None:
    """None if the clause may mean something else, and one-sided where it asks for more or bans less."""
    sentence, start = clause.masked.text, min(word.start for word in clause.words)
    end = _CLAUSE_END.search(sentence, max(word.end for word in clause.words))
    text = sentence[start : end.start() if end else None].strip()

    def shows(signs: tuple[_Sign, ...]) -> bool:
        return any(sign.is_in(text, sentence, check) for sign in signs)

    if (
        _bans_a_treatment(check, clause)
        or _only_speaks_of_an_act(check, clause)
        or shows(_MEANS_SOMETHING_ELSE)
    ):
        return None
    rest = Unchecked(clause.masked.restored(text))
    if shows(_BANS_LESS):
        return any_of(check, rest)
    asks_for_more = shows(_ASKS_FOR_MORE) or (not clause.is_lenient and shows(_ASKS_FOR_MORE_IN_ADVICE))
    return all_of(check, rest) if asks_for_more else check


def is_easily_misread(leaf: Check) -> bool:
    """Advice on code names many things, and any mention of a list looks like a demand for one."""
    if isinstance(leaf, Count):
        is_loose = leaf.unit in ("items", "questions", "headings", "bold", "italics", "emoji", "urls")
        return (is_loose and leaf.most is None) or (leaf.unit == "lines" and leaf.least == leaf.most)
    return isinstance(leaf, Contains) and (leaf.scope.part == "code" or leaf.scope.path == "*")


def _only_speaks_of_an_act(check: Check, clause: Clause) -> bool:
    """ "`x` stays in the box" has the command as its subject, and orders nothing."""
    key = clause.find("literal")
    if not key or not _owes_an_act(check) or clause.is_insistent or clause.setting.is_checkpoint:
        return False
    head, tail = clause.before(key), clause.after(key)
    is_the_subject = not head.has(*VERBS, *PREPOSITIONS, "colon", "object") and tail.has("other")
    return is_the_subject and not tail.has("run", "read", "save", "change", "first", "second")


def _bans_a_treatment(check: Check, clause: Clause) -> bool:
    """ "Never abbreviate 'Doctor'" does not ban the word."""
    ban = clause.find("never")
    if not ban or ban.text not in ("not", "do not", "never", "不要", "不得", "别", "禁止"):
        return False
    verb, quoted = (*clause.after(ban).words[:2], None, None)[:2]
    is_unknown = verb and not (
        verb.is_a(*VERBS, *PREPOSITIONS, "wording", "literal", "like") or verb.has_article
    )
    return bool(is_unknown and quoted and quoted.is_a("literal") and _bans_text(check))
