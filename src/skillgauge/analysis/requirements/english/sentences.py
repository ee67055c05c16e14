"""A whole sentence: its conditions, exceptions, order in time, reasons and joined clauses."""

import re
from functools import cache

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.english.acts import named_act
from skillgauge.analysis.requirements.english.clauses import read_clause, read_predicate
from skillgauge.analysis.requirements.english.verbs import with_base_verb
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.model.check import Asked, Check, Did, Field, Not, When, all_of, any_of, is_complete, leaves

_IF = r"if|when|whenever|in case|once|where|as soon as|provided"
_LEADING_CONDITION = re.compile(rf"(?i)(?:{_IF}) (.+?)(?:, (?:then )?| then |: )(.+)")
_TRAILING_CONDITION = re.compile(rf"(?i)(.+?),? \(?(only )?(?<!even )(?:{_IF}) (.+?)\)?")
_EXCEPTION = re.compile(
    r"(?i)(.+?)[,;]? \(?((?:unless|except|other than|apart from|until|without|outside) .+?)\)?"
)
_LEADING_TIME = re.compile(r"(?i)(before|after|prior to) (.+?)[,:] (.+)")
_TRAILING_TIME = re.compile(r"(?i)(.+?),? (before|after|prior to) (.+)")
_INSTEAD = re.compile(r"(?i)(.+?),? (?:instead of|rather than|not|never) (.+)")
_JOINT = re.compile(r"(?i),? and then |,? then |,? and |; |:? [—–] |—| --? |, but |,? n?or |, |: |\. ")
_ASIDE = re.compile(r" \(([^()]{1,200})\)")
_HEDGE = re.compile(
    r"(?i)\b(?:if|when|unless|except|only|or|optional(?:ly)?|otherwise|may|can|skip|alternatively|default|usually"
    r"|typically|ideally|prefer\w*|fine|ok|okay|allowed|acceptable|e\.g|as needed|where)\b"
)
_REASON = re.compile(
    r"(?i)(?:because|since|as (?:it|they|this|the)|so|which|that(?:'s| is)|it(?:'s)?|they(?:'re)?|this|these|those|there"
    r"|even (?:if|when|for|in|as|to)|not even|however|no matter|regardless|whatever|otherwise (?:the|it|you)|we|our|nobody"
    r"|(?:the |a |an |your )?(?:[\w'-]+ ){1,3}(?:is|are|will|does|do|has|have|cannot|can't|won't|[a-z]+[^s\W]s))\b"
)
_DEMAND = re.compile(
    r"(?i)\b(?:must|should|never|always|needs? to|ha(?:s|ve) to|do not|don't|unless|except|only)\b"
)
_FURTHER_ORDER = re.compile(r"(?i)(?:never|do not|don't|always|no|avoid|you must)\b")
_THE_WORK = re.compile(
    r"(?i)(?:you )?(?:start|begin|proceed|continue|do|draft|write|compose)(?:s|ing)?(?: (?:to )?(?:work|writ\w+|draft\w*))?"
    r"(?: (?:anything|any work|a word|(?:the|your|a|any) [\w -]{3,25}))?(?: else)?|writing.{0,30}|anything else|beginning"
)
_THE_END = re.compile(
    r"(?i)(?:you )?(?:answer|repl[yi]|respond|finish|report|hand|declar|conclud|stop|end|summari[sz]|present|return"
    r"|(?:are |'re )?done|say|claim|giv)\w*(?: [\w' -]{1,30})?"
)
_CHOOSING = re.compile(
    r"(?i)(?:you )?(?:pick|choos|decid|select|assign|classif|draft|writ|word|scor|rat(?=e|ing)|label|categori|grad)"
    r"\w{0,5}(?: [\w -]{1,30})?"
)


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
        if not check or _HEDGE.search(aside[1]):
            return check and any_of(check, clause.unchecked(aside[1]))
        if _DEMAND.search(aside[1]) or re.search(r"\d|\bno\b", aside[1]):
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
        if check and _is_certain_to_arise(condition, check, clause):
            return check
        test = _condition(condition, clause) if check else None
        return When(test, check) if test and check else None

    def _timed(self, text: str, clause: Clause) -> Check | None:
        if leading := _LEADING_TIME.fullmatch(text):
            relation, moment, body = leading.groups()
        elif trailing := _TRAILING_TIME.fullmatch(text):
            body, relation, moment = trailing.groups()
        else:
            return None
        check = self.read(body, replace(clause, is_insistent=True))
        if not check or (not leading and re.search("[;—,]", moment)):
            return None
        is_before, anchor = relation.lower() != "after", _act(moment, clause)
        if isinstance(check, Not):  # "never push before running the tests"
            return deeds.ordered(anchor, check.inner, is_before=True) if anchor and is_before else None
        return _in_time(check, moment, anchor, is_before, clause)

    def _excepted(self, text: str, clause: Clause) -> Check | None:
        parts = _EXCEPTION.fullmatch(text)
        check = self.read(parts[1], clause) if parts else None
        if not parts or not check:
            return None
        word, _, rest = parts[2].partition(" ")
        if word.lower() == "without":
            first = _act(re.sub(r"(?i)^first | first$", "", rest), clause)
            if isinstance(check, Not) and first:
                return deeds.ordered(first, check.inner, is_before=True)
            if not isinstance(check, Not) and not re.match(r"(?i)never|do not|don't|no ", text):
                return all_of(check, read_clause(parts[2], clause) or clause.unchecked(parts[2]))
        return any_of(check, clause.unchecked(parts[2]))

    def _joined(self, text: str, clause: Clause) -> Check | None:
        if re.match(
            rf"(?i)(?:{_IF}|for|to|on|in|with|unless|before|after|while|during|either|optionally)\b", text
        ):
            return None
        reason = re.search(
            r"(?i),? (?=because |since |so that |so (?:the|it|you|they|we) |even (?:if|when) )", text
        )
        for joint in [*filter(None, [reason]), *reversed(list(_JOINT.finditer(text))[:8])]:
            left, right = text[: joint.start()], text[joint.end() :]
            if check := self._both(left, joint[0].strip(" ,").lower(), right, clause):
                return check
        return self._instead(text, clause)

    def _both(self, left: str, joint: str, right: str, clause: Clause) -> Check | None:
        first = self.read(left, clause)
        is_ban = clause.is_negated or bool(re.search(r"(?i)\b(?:never|not|no|avoid)\b|n't", left))
        if joint in ("or", "nor") and not is_ban:
            return None
        is_carried = is_ban and joint in ("or", "nor", "and", "") and not _FURTHER_ORDER.match(right)
        if is_carried and joint in ("and", "") and not re.search(r"\bn?or\b", right):
            if joint == "and" and not re.match("(?i)keep|use|write|end|start", right):
                return None  # "never edit and commit" bans the pair
            is_carried = False
        second = self._second(left, right, replace(clause, is_negated=is_carried))
        if first and second:
            order = deeds.ordered(first, second, is_before=True) if "then" in joint else None
            return all_of(first, second, *filter(None, [order]))
        if first:
            return _with_remainder(first, joint, right, is_carried, clause)
        stands_alone = joint in (";", "—", "–", "and then", "then") or _FURTHER_ORDER.match(right)
        if second and (stands_alone or joint == "and") and not _HEDGE.search(left) and not is_carried:
            is_reason = _REASON.match(left) and not _DEMAND.search(left) and joint == ";"
            return second if is_reason else all_of(clause.unchecked(left), second)
        return None

    def _second(self, left: str, right: str, clause: Clause) -> Check | None:
        """The second clause, which may share the subject or the verb of the first."""
        shared = re.match(
            r"(?i)(.{1,40}? (?:must|should) )(?!not|never)|keep .{2,30}? (?=under|to|below)", left
        )
        if shared and not clause.is_negated and (check := read_clause(shared[0] + right, clause)):
            return check
        if re.fullmatch(LIST, right) and (verb := re.match(r"(?i)(?:first,? )?(?:run|read) ", left)):
            return read_clause(verb[0] + right, clause)
        named = re.search(r"(?i)\b(?:the|your) (?:commit message|reply|response|[\w`]+ section)", left)
        return self.read(
            right, (clause.concerning(named[0]) if named and " it " in right else None) or clause
        )

    def _instead(self, text: str, clause: Clause) -> Check | None:
        """ "Use A, not B" bans B. Whether there was any call for A is not known, unless it is a form."""
        parts = _INSTEAD.fullmatch(text)
        if not parts or clause.is_negated or not re.match(r"(?i)(?:always )?(?:use|run|write|say) ", text):
            return None
        rejected = re.sub("(?i)^(?:as|in|with) ", "", parts[2])
        ban = read_clause(f"never use {rejected}", clause)
        if ban and re.fullmatch(rf"(?i)(?:always )?\w+ {L}", parts[1]):
            return ban
        first = read_clause(parts[1], clause)
        return all_of(first, ban) if first and ban else None


def _with_remainder(check: Check, joint: str, rest: str, is_carried: bool, clause: Clause) -> Check | None:
    is_reason = _REASON.match(rest) and joint not in ("and", "or", "then", "and then", "but")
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
    if joint in (":", "") and not re.match(r"(?i)(?:\w+ing|with|then|and|no|never|not)\b", rest):
        return None
    if joint == "but" or (_HEDGE.search(rest) and joint not in ("and", "then", "and then")):
        return any_of(check, clause.unchecked(rest))
    return all_of(check, clause.unchecked(rest))


def _in_time(
    check: Check, moment: str, anchor: Check | None, is_before: bool, clause: Clause
) -> Check | None:
    is_the_work = _THE_WORK.fullmatch(moment)
    if anchor and not (is_the_work and anchor == deeds.ANY_CHANGE):
        return deeds.ordered(check, anchor, is_before=is_before)
    if is_before and is_the_work:
        return deeds.first_of_all(check)
    if is_before and (_THE_END.fullmatch(moment) or _CHOOSING.fullmatch(moment)):
        return check
    if not is_before and re.match(r"(?i)(?:you )?(?:writ|sav|draft|generat)", moment):
        order = deeds.ordered(check, Did("wrote", clause.setting.saved_to or "*"), is_before=False)
        return order and all_of(check, order)
    relation = "before" if is_before else "after"
    return all_of(check, clause.unchecked(f"{relation} {moment}")) if clause.setting.is_step else None


def _act(phrase: str, clause: Clause) -> Check | None:
    """The act in "committing", "you run `x`" or "`x`"."""
    phrase = with_base_verb(re.sub(r"(?i)^you(?:'ve| have)? ", "", phrase))
    if acts := named_act(phrase):
        return any_of(*acts)
    plain = replace(clause, is_negated=False, is_insistent=True, about=None)
    check = read_predicate(f"run {phrase}" if re.fullmatch(LIST, phrase) else phrase, plain)
    return check if deeds.acts_in(check) else None


def _is_certain_to_arise(condition: str, check: Check, clause: Clause) -> bool:
    if re.fullmatch(
        r"(?i)(?:you(?:'re| are)? )?(?:done|finish(?:ed)?|responding|replying|answering)", condition
    ):
        return True
    is_reading = all(isinstance(leaf, Did) and leaf.verb == "read" for leaf in leaves(check))
    is_gerund = condition.partition(" ")[0].endswith("ing")
    return (
        is_reading
        and is_gerund
        and bool(_CHOOSING.fullmatch(condition))
        and not clause.setting.has_many_references
    )


def _condition(text: str, clause: Clause) -> Check | None:
    masked, plain = clause.masked, replace(clause, is_negated=False, about=None)
    if asked := re.fullmatch(
        r"(?i)the (?:user(?:'s (?:message|request|prompt))?|request|prompt) "
        rf"(?:mentions|includes|contains|passes|types|says)(?: the (?:word|flag))? ({LIST})",
        text,
    ):
        return any_of(*(Asked(literal.text) for literal in masked.literals(asked[1])))
    if value := re.fullmatch(
        rf"(?i)(?:the |its |your )?({L}|[a-z_]+)(?: field)? (?:is|=|==|equals) ({LIST}|(?-i:[A-Z]+\d*))", text
    ):
        name = masked.restored(value[1]).strip("`")
        values = tuple(literal.text for literal in masked.literals(value[2])) or (value[2],)
        return Field(name, values, plain.scope)
    if changed := re.fullmatch(
        r"(?i)(.+?) (?:is |are |was |were |has |have )?(?:been )?(?:change[sd]|modified|edited)", text
    ):
        return _act(f"change {changed[1]}", clause)
    if act := _act(text, clause):
        return act
    test = (
        read_clause(text, plain)
        if re.match(r"(?i)(?:you|(?:the|your) (?:reply|response|answer)) ", text)
        else None
    )
    return test if test and is_complete(test) else None
