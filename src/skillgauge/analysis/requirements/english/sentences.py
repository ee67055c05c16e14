"""A whole sentence: its conditions, exceptions, order in time, reasons and joined clauses."""

import re
from functools import cache

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.directives import is_binding, is_imperative
from skillgauge.analysis.requirements.english.clauses import read_clause
from skillgauge.analysis.requirements.english.moments import (
    act_in,
    condition_in,
    in_time,
    is_certain_to_arise,
)
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.analysis.requirements.subjects import part_named
from skillgauge.model.check import (
    Check,
    Count,
    Headings,
    Json,
    Not,
    Table,
    When,
    all_of,
    any_of,
    is_complete,
)

_IF = r"if|when|whenever|in case|once|where|as soon as|provided"
_LEADING_CONDITION = re.compile(rf"(?i)(?:{_IF}) (.+?)(?:, (?:then )?| then |: )(.+)")
_TRAILING_CONDITION = re.compile(rf"(?i)(.+?),? \(?(only )?(?<!even )(?:{_IF}) (.+?)\)?")
_EXCEPTION = re.compile(
    r"(?i)(.+?)[,;]? \(?((?:unless|except|other than|apart from|until|without|outside) .+?)\)?"
)
_LEADING_TIME = re.compile(r"(?i)(before|after|prior to) (.+?)[,:] (.+)")
_TRAILING_TIME = re.compile(r"(?i)(.+?),? (before|after|prior to) (.+)")
_INSTEAD = re.compile(r"(?i)(.+?),? (?:instead of|rather than|not|never) (.+)")
_JOINT = re.compile(
    r"(?i),? and then |,? then |,? and |; |:? [—–] |—| --? |, but |, so (?=never|do not|don't)| "
    r"(?=with no |of (?:no more than|at most|under) )|,? n?or |, |: |\. "
)
_ASIDE = re.compile(r" \(([^()]{1,200})\)")
_HEDGE = re.compile(
    r"(?i)\b(?:if|when|unless|except|only|or|optional(?:ly)?|otherwise|may|can(?!'t)|skip|alternatively"
    r"|default|usually"
    r"|typically|ideally|prefer\w*|fine|ok|okay|allowed|acceptable|e\.g|as needed|where)\b"
)
_REASON = re.compile(
    r"(?i)(?:because|since|as (?:it|they|this|the)|so|which|that(?:'s| is)|it(?:'s)?|they(?:'re)?"
    r"|this|these|those|there"
    r"|even (?:if|when|for|in|as|to)|not even|however|no matter|regardless|whatever|otherwise (?:the"
    r"|it|you)|we|our|nobody"
    r"|(?:the |a |an |your )?(?:[\w'-]+ ){1,3}(?:is|are|will|does|do|has|have|cannot|can't|won't"
    r"|[a-z]+[^s\W]s))\b"
)
_DEMAND = re.compile(
    r"(?i)\b(?:must|should|never|always|needs? to|ha(?:s|ve) to|do not|don't|unless|except|only)\b"
)
_NOTHING_AROUND = re.compile(
    r"(?i)(?:with |and )?(?:no|without|nothing)(?:,? (?:any|other|extra|surrounding|additional|prose"
    r"|text|commentary|no|or|and"
    r"|explanations?|preamble|markdown|code|fences?|blocks?|else|before|after|around|it))+"
)
_FURTHER_ORDER = re.compile(r"(?i)(?:never|do not|don't|always|no|avoid|you must)\b")


def read_sentence(text: str, clause: Clause) -> Check | None:
    return _Sentence().read(text, clause)


class _Sentence:
    def __init__(self) -> None:
        self.read = cache(self._read)

    def _read(self, text: str, clause: Clause) -> Check | None:
        text = text.strip(" ,")
        for reader in (
            read_clause,
            self._aside,
            self._conditional,
            self._timed,
            self._excepted,
            self._joined,
        ):
            if check := reader(text, clause):
                return check
        return None

    def _aside(self, text: str, clause: Clause) -> Check | None:
        aside = _ASIDE.search(text)
        if not aside:
            return None
        before, after = text[: aside.start()], text[aside.end() :]
        if (
            re.fullmatch(r"(?i)(?:keep\w* \w+ )?(?:short|brief|concise)", before.rpartition(" ")[2])
            and not after
        ):
            return self.read(f"{before}: {aside[1]}", clause)
        if re.fullmatch(L, aside[1]) and (check := self.read(f"{before} {aside[1]}{after}", clause)):
            return check
        check = self.read(before + after, clause)
        if re.match(
            r"(?i)(?:creat|overwrit|replac)\w+ (?:it|the)\b", aside[1]
        ):  # how to save, not whether to
            return check
        if not check or _HEDGE.search(aside[1]):
            return check and any_of(check, clause.unchecked(aside[1]))
        if _DEMAND.search(aside[1]) or is_imperative(aside[1]) or re.search(r"\d|\bno\b", aside[1]):
            return all_of(
                check, read_clause(aside[1], replace(clause, is_negated=False)) or clause.unchecked(aside[1])
            )
        return check

    def _conditional(self, text: str, clause: Clause) -> Check | None:
        if leading := _LEADING_CONDITION.fullmatch(text):
            condition, body = leading[1], leading[2]
        elif (trailing := _TRAILING_CONDITION.fullmatch(text)) and not trailing[2]:
            body, condition = trailing[1], trailing[3]
        else:
            return None
        check = (
            None
            if _JOINT.search(body) and not leading
            else self.read(body, replace(clause, is_insistent=True))
        )
        if check and is_certain_to_arise(condition, check, clause):
            return check
        test = condition_in(condition, clause) if check else None
        return When(test, check) if test and check else None

    def _timed(self, text: str, clause: Clause) -> Check | None:
        if leading := _LEADING_TIME.fullmatch(text):
            relation, moment, body = leading.groups()
        elif trailing := _TRAILING_TIME.fullmatch(text):
            body, relation, moment = trailing.groups()
        else:
            return None
        if relation == "after" and (only := re.fullmatch(r"(?i)only (.+)|(.+) only", body)):
            body, relation = f"never {only[1] or only[2]}", "before"
        check = self.read(body, replace(clause, is_insistent=True))
        if not check or (not leading and re.search("[;—,]", moment)):
            return None
        is_before, anchor = relation.lower() != "after", act_in(moment, clause)
        if isinstance(check, Not):  # "never push before running the tests"
            return deeds.ordered(anchor, check.inner, is_before=True) if anchor and is_before else None
        return in_time(check, moment, anchor, is_before, clause)

    def _excepted(self, text: str, clause: Clause) -> Check | None:
        parts = _EXCEPTION.fullmatch(text)
        check = self.read(parts[1], clause) if parts else None
        if not parts or not check:
            return None
        word, _, rest = parts[2].partition(" ")
        if word.lower() in ("without", "until"):
            first = act_in(re.sub(r"(?i)^first | first$", "", rest), clause)
            if isinstance(check, Not) and first:
                return deeds.ordered(first, check.inner, is_before=True)
            if (
                word == "without"
                and not isinstance(check, Not)
                and not re.match(r"(?i)never|do not|don't|no ", text)
            ):
                return all_of(check, read_clause(parts[2], clause) or clause.unchecked(parts[2]))
        return any_of(check, clause.unchecked(parts[2]))

    def _joined(self, text: str, clause: Clause) -> Check | None:
        if re.match(
            rf"(?i)(?:{_IF}|for|to|on|in|with|without|unless|before|after|while|during|either|optionally)\b",
            text,
        ):
            return None
        reason = re.search(
            r"(?i),? (?=because |since |so that |so (?:the|it|you|they|we) |even (?:if|when) )", text
        )
        if check := self._instead(text, clause):
            return check
        readings = []
        for joint in [*filter(None, [reason]), *reversed(list(_JOINT.finditer(text))[:8])]:
            left, right = text[: joint.start()], text[joint.end() :]
            if check := self._both(left, joint[0].strip(" ,").lower(), right, clause):
                if is_complete(check):
                    return check
                readings.append(check)
        return next(iter(readings), None)

    def _both(self, left: str, joint: str, right: str, clause: Clause) -> Check | None:
        is_ban = clause.is_negated or bool(re.search(r"(?i)\b(?:never|not|no|avoid)\b|n't", left))
        is_carried = is_ban and joint in ("or", "nor", "and", "") and not _FURTHER_ORDER.match(right)
        if is_carried and joint in ("and", "") and not re.search(r"\bn?or\b", right):
            if joint == "and" and not re.match("(?i)keep|use|write|end|start", right):
                return None  # "never edit and commit" bans the pair
            is_carried = False
        if joint in ("or", "nor") and not is_ban:
            return None
        first = self.read(left, clause)
        if isinstance(first, Json) and _NOTHING_AROUND.fullmatch(right):
            fenceless = [Count("blocks", 0, 0, None, first.scope)] * bool(
                re.search("fence|block|markdown", right)
            )
            return all_of(replace(first, alone=True), *fenceless)
        right = re.sub(r"^(?:with (?=no )|of )", "", right)
        second = self._second(left, right, replace(clause, is_negated=is_carried))
        if first and second:
            is_sequence = "then" in joint or right.endswith(" second")
            order = deeds.ordered(first, second, is_before=True) if is_sequence else None
            return all_of(first, second, *filter(None, [order]))
        if first:
            return _with_remainder(first, joint, right, is_carried, clause)
        return _after_unread(left, joint, right, second, clause) if second and not is_carried else None

    def _second(self, left: str, right: str, clause: Clause) -> Check | None:
        """The second clause, which may share the subject or the verb of the first."""
        shared = re.match(
            r"(?i)(.{1,40}? (?:must|should) )(?!not|never)|keep .{2,30}? (?=under|to|below)", left
        )
        if shared and not clause.is_negated and (check := read_clause(shared[0] + right, clause)):
            return check
        listed = re.fullmatch(rf"({LIST})(?: second)?", right)
        if listed and (verb := re.match(r"(?i)(?:first,? )?(?:run|read) ", left)):
            return read_clause(verb[0] + listed[1], clause)
        if named := re.search(r"(?i)\b(?:commit message|subject line)", left):
            clause = clause.concerning(named[0]) or clause
        elif part := part_named(clause.masked.restored(left), clause.setting):
            clause = replace(clause, setting=replace(clause.setting, last_part=part))
        return self.read(right, clause)

    def _instead(self, text: str, clause: Clause) -> Check | None:
        """ "Use A, not B" bans B. Whether there was any call for A is not known, unless it is a form."""
        parts = _INSTEAD.fullmatch(text)
        if (
            not parts
            or clause.is_negated
            or not re.match(r"(?i)(?:always )?(?:use|run|write|say|call|refer to|spell) ", text)
        ):
            return None
        rejected = re.sub("(?i)^(?:as|in|with) ", "", parts[2])
        ban = read_clause(f"never use {rejected}", clause)
        if ban and re.fullmatch(rf"(?i)[a-z ]{{3,40}} {L}", parts[1]):
            return ban
        first = read_clause(parts[1], clause)
        return all_of(first, ban) if first and ban else None


def _after_unread(left: str, joint: str, right: str, check: Check, clause: Clause) -> Check | None:
    """The first clause has no check. It may be another order, a reason, or the case for the second."""
    is_new_order = re.match(r"(?i)never|do not|don't|you must", right)
    if (
        _HEDGE.search(left)
        or re.search("[:→]", left)
        or (joint not in (";", "and", "and then", "then") and not is_new_order)
    ):
        return None
    if is_imperative(left) or is_binding(left):
        is_about_it = re.search(r"(?i)\b(?:it|them)\b", right) and not deeds.acts_in(check)
        return None if is_about_it else all_of(clause.unchecked(left), check)
    return check if is_new_order and clause.setting.is_small and joint != "and" else None


def _with_remainder(check: Check, joint: str, rest: str, is_carried: bool, clause: Clause) -> Check | None:
    is_reason = (
        _REASON.match(rest)
        and not is_imperative(rest)
        and joint not in ("and", "or", "then", "and then", "but")
    )
    if (
        is_reason
        and not _DEMAND.search(rest)
        and not re.search(r"(?i)\b(?:fine|ok|okay|allowed|optional)\b", rest)
    ):
        return check
    is_ban = all(
        isinstance(part, Not) or getattr(part, "most", 1) == 0 for part in getattr(check, "parts", [check])
    )
    if is_ban and joint in (";", "—", "–", "-", "--", "") and re.match(r"(?i)(?:use|leave|let) ", rest):
        return check  # what to do instead
    if is_carried:
        return None
    if isinstance(check, Table | Headings) and joint in ("", "and"):  # the list of names may go on
        return None if not is_imperative(rest) else all_of(check, clause.unchecked(rest))
    if joint in (":", "") and not re.match(r"(?i)(?:\w+ing|with|then|and|no|never|not)\b", rest):
        return None
    if joint == "but" or (_HEDGE.search(rest) and joint not in ("and", "then", "and then")):
        return any_of(check, clause.unchecked(rest))
    return all_of(check, clause.unchecked(rest))
