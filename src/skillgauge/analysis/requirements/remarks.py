"""What a clause with no check does to the checks of its sentence."""

import re
from typing import Literal

from skillgauge.analysis.requirements.clause import Clause, is_ban
from skillgauge.analysis.requirements.clauses import is_hedged
from skillgauge.analysis.requirements.directives import is_imperative
from skillgauge.analysis.requirements.lexicon import BOUNDS, VERBS
from skillgauge.analysis.requirements.progress import Progress
from skillgauge.analysis.requirements.segments import Segment

# A reason changes nothing. A demand leaves only FAIL possible, an excuse only PASS, and a doubt neither.
Effect = Literal["reason", "demand", "excuse", "doubt"]

_BE_BRIEF = re.compile(
    r"(?i)(?:be|keep|stay) (?:\w+ ){0,2}(?:brief|short|concise|tight|terse)|.{0,4}(?:简洁|简短|精炼)"
)
_LONGEST_LABEL = 4


def effect_of(segment: Segment, progress: Progress, *, is_before: bool) -> Effect:
    """`is_before`: a clause with a check follows it."""
    clause = progress.clause(segment)
    is_opening = is_before and not progress.checks
    if is_opening and not clause.is_lenient and not _only_announces(clause, progress.following(segment)):
        return "doubt"
    is_restrictive = segment.joint == "which" and clause.masked.text[: segment.words[0].start].endswith(
        ("that's ", "that is ")
    )
    if is_restrictive and not clause.is_lenient:  # "never write a file that is too long"
        return "doubt"
    if _turns_it_round(clause, segment, progress) or (
        is_opening and _sets_the_occasion(clause, segment, progress)
    ):
        return "doubt"
    if segment.role != "main":
        return "excuse" if segment.role == "unless" and is_before else "reason"
    is_a_case = is_before and clause.starts_with("for", "to", "in") and not clause.setting.is_step
    is_a_case |= is_before and clause.masked.text.startswith("的，", segment.words[-1].end)  # 提到 X 的，须…
    is_another_way = segment.joint == "or" and not progress.carries_ban(segment)
    if (is_a_case and clause.content()) or is_another_way or _lets_off(clause, segment):
        return "excuse"
    return "demand" if _demands(clause, segment, progress, is_before) else "reason"


def _turns_it_round(clause: Clause, segment: Segment, progress: Progress) -> bool:
    """In "..., so it's out", what seemed to be asked for is banned."""
    if segment.role != "main" or not progress.checks or is_ban(progress.checks[-1]):
        return False
    points_back = clause.has("pronoun") or (clause.is_chinese and clause.ends_with(*VERBS))
    is_a_ban = clause.has("banned") or (clause.has("never", "omit", "out") and points_back)
    return (
        is_a_ban and not clause.content() and not (clause.has("never") and clause.has("omit", "out", *BOUNDS))
    )


def _sets_the_occasion(clause: Clause, segment: Segment, progress: Progress) -> bool:
    """An act or a bare "don't" before a comma governs what follows, in some way that was not understood."""
    following = progress.following(segment)
    if segment.role != "main" or not following or following.joint in ("colon", "stop"):
        return False
    if clause.has("never") and len(clause.words) == 1:
        return clause.words[0].text != "no"
    names_an_act = clause.has("change", "run") and clause.has("literal")
    return (
        names_an_act
        and following.joint == "comma"
        and not clause.is_chinese
        and not clause.starts_with(*VERBS, "for", "to")
    )


def _only_announces(clause: Clause, rule: Segment | None) -> bool:
    """As in "Length: ..." and "Keep it short: ...", but not the case in "No arguments: ..."."""
    if not rule or clause.starts_with("for") or clause.has("never"):
        return False
    names_nothing = not clause.without(clause.all("output", "reply")).content() and not clause.has("or")
    is_an_order = rule.words[0].is_a("never", "must", "run", "read") and rule.words[0].text not in (
        "not",
        "no",
    )
    is_a_label = len(clause.words) <= _LONGEST_LABEL and not clause.has("literal", "for", "in", "to")
    return names_nothing or bool(_BE_BRIEF.fullmatch(clause.unchecked().text)) or (is_an_order and is_a_label)


def _lets_off(clause: Clause, segment: Segment) -> bool:
    """ "This is optional" does. "Reading it is fine" allows something else."""
    if not is_hedged(clause) or (segment.joint == "aside" and clause.starts_with("save")):
        return False
    is_of_another = clause.has("literal", "thing", "other", "read", "work") and not clause.has("omit")
    return not is_of_another or (not clause.is_lenient and segment.joint in ("but", "aside"))


def _asks_for_a_form(clause: Clause) -> bool:
    is_a_form = clause.ends_with("thing") and not clause.ends_with("wording")
    return is_a_form and clause.has("hold") and not (clause.has("finite", "never") or is_hedged(clause))


def _demands(clause: Clause, segment: Segment, progress: Progress, is_before: bool) -> bool:
    text = clause.unchecked().text
    if not is_before and clause.has("literal") and re.search("形如|格式[为是]", text):
        return True
    is_glossed = _BE_BRIEF.fullmatch(text) and not any(it.joint == "and" for it in progress.segments)
    if is_glossed or is_hedged(clause) or not clause.without(clause.all("number")).content():
        return False
    has_order_verb = clause.starts_with("never", *VERBS) and not clause.words[0].ending
    is_order = clause.has("must") or has_order_verb or (text.isascii() and is_imperative(text))
    follows_a_ban = bool(progress.checks) and is_ban(progress.checks[-1])
    if not clause.is_lenient:
        is_instead = follows_a_ban and not clause.has("never") and segment.joint in ("stop", "comma")
        return segment.joint in ("and", "then", "or") or (
            is_order and not is_instead and segment.joint != "aside"
        )
    if is_before and (it := progress.following(segment)) and it.joint == "colon" and not clause.has("must"):
        return False  # a label
    if is_before and _asks_for_a_form(clause):
        return True
    if segment.joint == "then" and not segment.has(*VERBS) and not is_imperative(text):
        return False  # "followed by the number"
    is_order &= clause.has("must") or not clause.has("finite")
    neighbour = (is_before and progress.following(segment)) or segment
    if neighbour.joint in ("and", "then", "or", "but") and (is_order or not is_before):
        return True
    names_an_object = clause.has("number", "literal") and clause.has("must", "never", *BOUNDS)
    is_a_further_must = not is_before and bool(progress.checks) and not follows_a_ban and clause.has("must")
    return is_order and (names_an_object or is_a_further_must)
