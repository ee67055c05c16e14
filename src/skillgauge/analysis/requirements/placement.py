"""What a sentence's place in its skill does to its check. A step that may be optional can only pass."""

import re

from skillgauge.analysis.requirements import directives
from skillgauge.analysis.requirements.misreadings import is_easily_misread
from skillgauge.analysis.requirements.outline import Sentence
from skillgauge.analysis.requirements.setting import Setting
from skillgauge.analysis.requirements.things import OTHER_DATES, PATTERNS
from skillgauge.model import check as model
from skillgauge.model.check import Check, Refusal, Unchecked, any_of, is_made_of, leaves

_LETS_OFF = re.compile(
    r"(?i)\W{0,4}(?:skip (?:this|it)|unless|except|(?:the )?(?:only |one )?exception|only (?:if|when|do)"
    r"|alternatively|or\b|this is optional|除非|例外)"
)
_ECHO = re.compile(
    r"(?i)^(?:(?:the )?same (?:goes|applies|for|with)|ditto|so (?:is|are)|that (?:goes for|includes))\b"
    r"|(?:也一样|同理|亦然)\W?$"
)
_ABOUT_THE_OUTPUT = re.compile(
    r"(?i)output|respon|repl[yi]|answer|report|deliver|输出|格式|回[复答]|报告|模板|规则|要求"
    r"|(?:^|\s)(?:format(?:ting)?|template|rules|constraints|length|style)\b"
)
_NAMES_THE_OUTPUT = re.compile(
    r"(?i)\b(?:outputs?|respon\w+|repl[yi]\w*|answers?|reports?|final message"
    r"|(?:this|following) (?:exact )?(?:template|structure))\b"
    r"|输出|回[复答]|报告|全文|模板"
)
_IN_A_BRANCH = Refusal("it stands in a branch of the work that no check can tell was taken")
_ANY_SKILL = model.Did("read", "SKILL.md")
_MAY_NOT_APPLY = Unchecked("whether this run called for the step")


def in_its_place(check: Check, sentence: Sentence, setting: Setting) -> Check | Refusal:
    placed = _placed(check, sentence, setting)
    if isinstance(placed, Refusal) or _can_be(True, placed) or _can_be(False, placed):
        return placed
    return Refusal("what a check could see would neither pass nor fail it")


def _can_be(holding: bool, check: Check) -> bool:
    if isinstance(check, model.All | model.AnyOf):
        needs = all if isinstance(check, model.All) == holding else any
        return needs(_can_be(holding, part) for part in check.parts)
    return not isinstance(check, Unchecked)


def _placed(check: Check, sentence: Sentence, setting: Setting) -> Check | Refusal:
    if owed(check) and _may_mean_the_opposite(sentence):
        return Refusal("it is not clear whether it orders or forbids")
    if setting.is_guarded and any(map(is_easily_misread, owed(check))):
        return Refusal("it may only mention what a check would ask for")
    if sentence.is_conditional:
        bans_acts = not owed(check) and is_made_of(check, model.Did)
        branch = Unchecked(sentence.context or "its branch")
        return (
            any_of(check, branch)
            if (setting.is_exacting and not setting.is_guarded) or bans_acts
            else _IN_A_BRANCH
        )
    if _ANY_SKILL in owed(check):
        return Refusal("loading this skill's own file would pass it")
    if setting.has_gates and any(getattr(leaf, "unit", "") == "questions" for leaf in owed(check)):
        return _IN_A_BRANCH
    if owes_an_act(check):
        doubt = None if setting.is_exacting else _doubt_about_a_step(sentence, setting)
        if doubt or setting.has_gates:
            return doubt if isinstance(doubt, Refusal) else any_of(check, _MAY_NOT_APPLY)
    if not setting.is_exacting and not _is_about_the_output(check, sentence, setting):
        return Refusal("it does not say which text it is about")
    if _LETS_OFF.match(sentence.next):
        return any_of(check, Unchecked(" ".join(sentence.next.split())[:200]))
    return check


def _may_mean_the_opposite(sentence: Sentence) -> bool:
    """It takes its force from a heading or an earlier rule that was not understood."""
    text = directives.plain(sentence.text)
    has_own_force = directives.is_binding(text) or bool(sentence.prefix)
    return bool(_ECHO.search(text)) or (sentence.may_be_banned and not has_own_force)


def owed(check: Check) -> list[Check]:
    """The leaves that must hold, as against those that must not."""
    if isinstance(check, model.All | model.AnyOf):
        return [leaf for part in check.parts for leaf in owed(part)]
    is_ban = isinstance(check, model.Not) or (isinstance(check, model.Count) and check.most == 0)
    return [] if is_ban else [check]


def owes_an_act(check: Check) -> bool:
    return any(isinstance(leaf, model.Did) for leaf in owed(check))


def _doubt_about_a_step(sentence: Sentence, setting: Setting) -> Refusal | Unchecked | None:
    """A long skill has several workflows, and a run may rightly take the steps of only one."""
    is_binding = directives.is_binding(directives.plain(sentence.text))
    if re.match(r"(?i)\W{0,4}or\b", sentence.text):
        return _IN_A_BRANCH
    if re.match(r"(?i)\W{0,4}always use\b", sentence.text):  # how to do a thing, if it is done
        return _MAY_NOT_APPLY
    if is_binding and sentence.stance == "owed":
        return None
    is_insisted = is_binding or sentence.stance == "owed"
    is_in_the_work = sentence.is_step or (setting.is_small and not sentence.topic)
    if not is_insisted and (sentence.is_offered or not is_in_the_work):
        return _IN_A_BRANCH
    is_sure = (
        setting.is_small
        and setting.has_one_workflow
        and (is_insisted or sentence.is_step)
        and not sentence.is_offered
    )
    return None if is_sure else _MAY_NOT_APPLY


def _is_about_the_output(check: Check, sentence: Sentence, setting: Setting) -> bool:
    if any(isinstance(leaf, model.TextCheck) and _is_of_some_file(leaf, setting) for leaf in owed(check)):
        return False
    is_named = bool(_NAMES_THE_OUTPUT.search(directives.plain(sentence.text)))
    if isinstance(check, model.Count) and check.most and sentence.previous and not check.scope.section:
        return is_named or bool(_NAMES_THE_OUTPUT.search(sentence.previous))
    unplaced = [
        leaf
        for leaf in (*owed(check), *filter(_is_structural, leaves(check)))
        if isinstance(leaf, model.TextCheck) and leaf.scope.source in ("output", "document")
    ]
    # In a short skill, nothing but its work has sections or a length in words.
    is_of_the_work = setting.is_small and all(
        isinstance(leaf, model.Headings) or (isinstance(leaf, model.Count) and leaf.unit == "words")
        for leaf in unplaced
    )
    is_placed = is_named or is_of_the_work or bool(_ABOUT_THE_OUTPUT.search(sentence.topic))
    return not unplaced or (is_placed and not sentence.is_offered)


def names_the_output(sentence: Sentence) -> bool:
    return bool(_NAMES_THE_OUTPUT.search(sentence.text) or _ABOUT_THE_OUTPUT.search(sentence.topic))


def _is_of_some_file(check: model.TextCheck, setting: Setting) -> bool:
    """A length for a file that the skill does not write is a criterion, or advice."""
    is_a_length = isinstance(check, model.Count) and check.scope.source == "file"
    return check.scope.path == "*" or (is_a_length and check.scope.path != setting.saved_to)


def _is_structural(check: Check) -> bool:
    """Emoji are unwanted everywhere, but a ban on headings or an opening may be about some other text."""
    if isinstance(check, model.Count):
        return check.unit not in ("emoji", "bullets")
    if isinstance(check, model.Matches):
        return check.pattern.startswith("^") or check.pattern in (OTHER_DATES, PATTERNS["first_person"])
    return isinstance(check, model.Contains) and check.at != "anywhere"
