"""When a rule applies: the acts after "before" and "after", and the conditions after "if"."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause, is_ban
from skillgauge.analysis.requirements.clauses import read_clause
from skillgauge.analysis.requirements.lexicon import VERBS
from skillgauge.analysis.requirements.subjects import subject_of
from skillgauge.model.check import (
    All,
    Asked,
    Check,
    Did,
    Field,
    Not,
    When,
    all_of,
    any_of,
    is_complete,
    is_made_of,
    leaves,
)

_NAMES_WORDS = re.compile("mention|contain|include|sa(?:y|id)|has|pass|type|提到|提及|包含|有|出现|说|输入")
_RAISES = re.compile(
    r"(?i)(?:\b(?:mentions?|brings? up|involves?|concerns?|refers? to|(?:is|asks?|talks?) about|asks? for"
    r"|marked) (?:an? |the |as )?|涉及到?|提到了?|提及|问到|问及|问起)(\w{2,20}(?: \w{2,20})?)$"
)
_SUFFIXES = {
    "python": "py",
    "typescript": "ts tsx",
    "javascript": "js jsx mjs",
    "rust": "rs",
    "java": "java",
    "ruby": "rb",
    "sql": "sql",
    "css": "css",
    "yaml": "yaml yml",
    "terraform": "tf",
}
_STEM = 5


def in_time(check: Check, moment: Clause, *, is_before: bool) -> Check | None:
    anchor, setting = act_in(moment), moment.setting
    if isinstance(check, Not) or (isinstance(check, All) and all(isinstance(it, Not) for it in check.parts)):
        banned = all_of(*(it for it in leaves(check)))  # "never push before running the tests"
        order = deeds.ordered(anchor, banned, is_before=True) if anchor and is_before else None
        return order or (any_of(check, moment.unchecked()) if moment.is_lenient else None)
    if not deeds.acts_in(check):
        if isinstance(check, All) and isinstance(check.parts[0], Did):
            first = in_time(check.parts[0], moment, is_before=is_before)
            return first and all_of(first, *check.parts[1:])
        is_placed = is_before or moment.has("literal", "thing", "section")
        return None if is_placed and not moment.has("finishing") else check if moment.is_lenient else None
    is_the_work = moment.has("working") and not moment.has("literal")
    starts_something_else = moment.starts_with("start") and moment.has("other") and not moment.is_lenient
    is_the_work &= not starts_something_else
    if anchor and not (is_the_work and is_before and anchor == deeds.ANY_CHANGE):
        order = deeds.ordered(check, anchor, is_before=is_before)
        is_named = moment.has("literal", "act", "change")  # a guessed anchor may have been done another way
        return order if is_named or is_before or not order else all_of(check, order)
    if is_before and moment.has("command") and not moment.has("literal"):  # "before any other command"
        order = deeds.ordered(check, Did("ran", "*"), is_before=True)
        return order and all_of(check, order)
    if is_before and is_the_work:
        return deeds.first_of_all(check)
    if is_before:
        is_owed = moment.is_lenient or setting.is_step
        is_the_end = moment.has("finishing") and not moment.starts_with("other")
        return check if is_the_end else all_of(check, moment.unchecked()) if is_owed else None
    if moment.has("working", "save"):
        order = deeds.ordered(check, Did("wrote", setting.saved_to or "*"), is_before=False)
        return order and all_of(check, order)
    return check if moment.is_lenient else any_of(check, moment.unchecked())


def act_in(moment: Clause) -> Check | None:
    """The act in "committing", "you run `x`", "any edit" or "deploying"."""
    plain = replace(moment, is_negated=False, is_insistent=True, about=None)
    plain = plain.without(plain.all("each", "finite", "first"))
    if plain.has("never"):
        return None
    if plain.has("literal"):
        check = read_clause(plain)
        if (
            not deeds.acts_in(check)
            and not plain.has(*VERBS)
            and all(it.could_be_run for it in plain.literals)
        ):
            return any_of(*(Did("ran", literal.text) for literal in plain.literals))
        return check if deeds.acts_in(check) else None
    if acts := [act for word in plain.all("act") for act in deeds.NAMED.get(word.kind("act"), ())]:
        return any_of(*acts)
    if plain.has("change") or (plain.has("save") and plain.has("file", "code")):
        if kinds := [_SUFFIXES[it.text] for it in plain.words if it.text in _SUFFIXES]:
            return any_of(
                *(Did("changed", f"*.{suffix}") for suffixes in kinds for suffix in suffixes.split())
            )
        is_any = moment.is_lenient or not plain.without(plain.all("changes", "code", "file")).content()
        return deeds.ANY_CHANGE if is_any else None
    return _command_for(plain)


def _command_for(moment: Clause) -> Check | None:
    """The one command in a short skill that "deploying" or "the tests" can mean."""
    stems = [
        re.sub(r"(?:ing|ed|e?s|e)$", "", it.text)[:_STEM]
        for it in moment.words
        if it.text.isascii() and not it.is_a("run")
    ]
    stems += (
        [_IN_ENGLISH[name] for name in _IN_ENGLISH if name in moment.unchecked().text] if moment.words else []
    )
    found = {
        command
        for command in moment.setting.commands
        if any(len(stem) > 2 and re.search(rf"(?:\b|py){re.escape(stem)}", command) for stem in stems)
    }
    is_plain = moment.is_lenient and len(moment.words) <= 4 and not moment.has("finishing", "working")
    return Did("ran", found.pop()) if len(found) == 1 and is_plain else None


_IN_ENGLISH = {
    "部署": "deploy",
    "上线": "deploy",
    "发布": "publish",
    "构建": "build",
    "打包": "build",
    "测试": "test",
    "迁移": "migrat",
    "重载": "reload",
    "重启": "restart",
    "合并": "merge",
    "安装": "install",
    "应用": "apply",
}


def on_condition(check: Check, condition: Clause) -> Check | None:
    """Where no check can tell whether the condition held, obeying is still a pass."""
    if is_certain(condition):
        return check
    if test := _test(condition):
        follows = all(it.verb in ("changed", "wrote") for it in deeds.acts_in(test)) and all(
            it.verb == "ran" for it in deeds.acts_in(check)
        )
        is_first = re.search("(?i)first|先", condition.masked.text)
        return (follows and not is_first and deeds.ordered(check, test, is_before=False)) or When(test, check)
    doubt: Check = condition.unchecked()
    if not condition.has("never") and (topic := _RAISES.search(condition.unchecked().text)):
        doubt = all_of(Not(Asked(topic[1])), doubt)  # the request may raise it in other words
    return any_of(check, doubt) if condition.is_lenient else None


def with_exception(check: Check, exception: Clause) -> Check:
    """Only quoted words settle it: a request may raise a topic in others."""
    opening = exception.masked.text[: exception.words[0].start]
    if not is_ban(check) and re.search(r"(?i)\bonly (?:if|when)\b[a-z ]*$", opening):
        check = Not(check)  # "deploy only when asked" bans the other cases
    test = _test(exception) if exception.has("literal") and exception.has("request") else None
    is_of_the_request = test and is_made_of(test, Asked)
    return When(Not(test), check) if test and is_of_the_request else any_of(check, exception.unchecked())


def is_certain(condition: Clause) -> bool:
    """ "When writing the report" and "when asked to review a change" are the skill's own occasion."""
    if not condition.words or condition.has("literal", "never"):
        return not condition.words
    first = condition.words[0]
    is_the_work = first.is_a("working", "finishing") and (
        first.ending == "ing" or condition.is_chinese or len(condition.words) == 1
    )
    is_said_with_if = re.search(r"(?i)(?:\bif|如果|若)[a-z ]{0,6}$", condition.masked.text[: first.start])
    return bool(is_the_work and not is_said_with_if and (condition.is_lenient or len(condition.words) == 1))


def _test(condition: Clause) -> Check | None:
    quoted, text = condition.all("literal"), condition.unchecked().text
    if condition.has("request") and _NAMES_WORDS.search(text) and not condition.has("never"):
        names = [literal.text for literal in condition.literals]
        bare = re.search(r"(?:mentions?|提到了?|提及) ?(?:an? )?(\w{2,20}(?:(?: or |或)\w{2,20})?)$", text)
        names = names or (re.split(" or |或", bare[1]) if bare and condition.is_lenient else [])
        return any_of(*map(Asked, names)) if names else None
    named = re.fullmatch(
        r"(?i)`?([\w ]{2,20}?)`? ?(?:field |字段)?(?:is|=|==|equals|为|是|等于) ?(`.+`|(?-i:[A-Z]+\d*))", text
    )
    if named:
        values = tuple(it.text for it in quoted[-1].literals) if "`" in named[2] else (named[2],)
        return Field(named[1], values, subject_of(replace(condition, words=())).about.scope)
    if (
        condition.has("request", "must", "soft", "act.install")
        or not (condition.is_lenient or quoted)
        or len(condition.without(quoted).all("other"))
        > (condition.is_lenient and not condition.has("finite"))
    ):
        return None
    if condition.has(*VERBS, "act") and (act := act_in(condition)):
        return act
    test = (
        read_clause(replace(condition, is_insistent=True)) if condition.has("hold", "say", "over") else None
    )
    return test if test and is_complete(test) and not condition.has("other") else None
