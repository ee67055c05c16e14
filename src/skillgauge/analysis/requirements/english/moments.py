"""When a rule applies: the acts after "before" and "after", and the conditions after "if"."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.english.acts import named_act
from skillgauge.analysis.requirements.english.clauses import read_clause, read_predicate
from skillgauge.analysis.requirements.english.verbs import with_base_verb
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.model.check import (
    All,
    Asked,
    Check,
    Did,
    Field,
    all_of,
    any_of,
    is_complete,
    leaves,
)

_THE_WORK = re.compile(
    r"(?i)(?:you )?(?:start|begin|proceed|continue|do|draft|write|compose)(?:s|ing)?(?: (?:to )?"
    r"(?:work|writ\w+|draft\w*))?"
    r"(?: (?:anything|any work|a word|(?:the|your|a|any) [\w -]{3,25}))?(?: else)?|writing.{0,30}"
    r"|anything else|beginning"
)
_THE_END = re.compile(
    r"(?i)(?:you )?(?:answer|repl[yi]|respond|finish|report|hand|declar|conclud|stop|end|summari[sz]"
    r"|present|return"
    r"|(?:are |'re )?done|say|claim|giv)\w*(?: [\w' -]{1,30})?"
)
_CHOOSING = re.compile(
    r"(?i)(?:you )?(?:pick|choos|decid|select|assign|classif|draft|writ|word|scor|rat(?=e|ing)|label"
    r"|categori|grad)"
    r"\w{0,5}(?: [\w -]{1,30})?"
)


def in_time(check: Check, moment: str, anchor: Check | None, is_before: bool, clause: Clause) -> Check | None:
    if isinstance(check, All) and isinstance(check.parts[0], Did) and not is_complete(check):
        first = in_time(check.parts[0], moment, anchor, is_before, clause)
        return first and all_of(first, *check.parts[1:])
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
    return (
        all_of(check, clause.unchecked(f"before {moment}")) if is_before and clause.setting.is_step else None
    )


def act_in(phrase: str, clause: Clause) -> Check | None:
    """The act in "committing", "you run `x`" or "`x`"."""
    phrase = with_base_verb(re.sub(r"(?i)^you(?:'ve| have)? ", "", phrase))
    if acts := named_act(phrase):
        return any_of(*acts)
    plain = replace(clause, is_negated=False, is_insistent=True, about=None)
    check = read_predicate(f"run {phrase}" if re.fullmatch(LIST, phrase) else phrase, plain)
    return check if deeds.acts_in(check) else None


def is_certain_to_arise(condition: str, check: Check, clause: Clause) -> bool:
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


def condition_in(text: str, clause: Clause) -> Check | None:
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
        return act_in(f"change {changed[1]}", clause)
    if act := act_in(text, clause):
        return act
    test = (
        read_clause(text, plain)
        if re.match(r"(?i)(?:you|(?:the|your) (?:reply|response|answer)) ", text)
        else None
    )
    return test if test and is_complete(test) else None
