"""Separates what a description claims from what it rules out."""

import re

from msgspec import Struct

from skillgauge.system.patterns import lazy_pattern

# Hosts list far less than this, and it bounds the work that a huge value can cause.
MOST_CHARACTERS = 4000

_SENTENCE_END = lazy_pattern(r"[.!?。！？\n](?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)(?:(?<![.!?])|[\"')]?(?:\s+|$))")
# Most sentences exclude nothing, and looking for these is much quicker than the patterns below.
_HINTS = (
    "not",
    "n't",
    "n’t",
    "never",
    "skip",
    "avoid",
    "scope",
    "exc",
    "anti",
    "negative",
    "unless",
    "instead",
    "distinct",
    "elsewhere",
    "left ",
    "separate",
    "outside",
    "belong",
    "other",
)
_OTHER_HINTS = lazy_pattern("技能|[不勿除외않말마せ外]|ない|아니|해당|no |não|ne pas|nicht|non |не ")
_REFERRAL_OPENINGS = ("for ", "if ", "when ", "to ", "use ", "see ", "prefer ")
_VERBS = "use|used|trigger|triggered|invoke|activate|apply|load|fire|run|select|call"
_ENGLISH = rf"""
  (?<!that\ )(?<!which\ )(?<!they\ )(?<!user\ )
    \b(?:do(?:es)?\ not|don['’]t|doesn['’]t|never|(?:should|must)\ not|shouldn['’]t)
    \ (?:be\ )?(?:{_VERBS}|cover|handle|support|include)\b
| \bnot\ (?:for|when|if|intended|meant|designed|suitable|applicable|needed|to\ be\ used|a|an)\b
| \b(?:is|are)\ not\ (?:loaded|used|triggered)\ for\b | \bbut\ does\ not\b | \bdistinct\ from\b
| ^(?:it|this\ skill)\ (?:won['’]t|will\ not|cannot|can['’]t)\ (?:cover|handle|do)\b
| \bnot\ to\ use\b | \bskip\ (?:this|it|for|when|if)\b | \bavoid\ (?:using|for|when)\b | \bskip:
| \b(?:out\ of\ scope|except|excluding|excludes|anti-triggers?|negative\ triggers?|unless)\b
| (?:^|[,;(—–]\ ?)(?:but\ )?(?:not|do\ not|does\ not|excludes)\b
"""
_OTHER_LANGUAGES = r"""
  不适[用合] | 不適[用合] | 不用[于於] | 不(?:要|应|應|得|会)?(?:使?用|触发|觸發)
| 不(?:处理|處理|负责|包括|包含|支持)
| (?:^|[，；])不(?:涉及|做|含)
| [请請]勿 | 勿用 | 除非 | 不[属屬][于於]
| \bno\ (?:lo\ )?(?:usar|uses?|utilizar)\b | \bnão\ (?:use|usar|utilize)\b | \bne\ pas\ utiliser\b
| \bnicht\ (?:für|verwenden|bei)\b | \bnon\ usare\b | \bне\ (?:использ|для)
"""
_OPENING = lazy_pattern(f"{_ENGLISH}|{_OTHER_LANGUAGES}", re.VERBOSE)
# A sentence that sends some requests to another skill.
_REFERRAL = lazy_pattern(
    r"""
  (?:for|if|when|to)\b.{3,300}?\b(?:see|prefer|(?:use|defer\ to)\ (?:the\ )?`?(?!this)\w+[-:]\w+)\b
| (?:use|see|prefer)\ (?:the\ )?`?\w+-[\w-]+`?\ (?:skill\ )?(?:for|when|to|if)\b
""",
    re.VERBOSE,
)
# Here the sign of an exclusion comes last.
_WHOLE_SENTENCE = lazy_pattern(
    r"""
  ^(?!use\ (?:this|when|it|for)).{0,300}?\buse\b.{1,80}\binstead\b(?!\ of)
| (?:使用|使わ|発動|起動|適用)(?:し)?(?:ない|ません) | 対象外
| (?:사용|트리거|발동|적용|호출)(?:하|되)지\ ?(?:않|말|마) | 쓰지\ ?(?:않|말|마) | 대상이\ 아니 | 제외
| 해당(?:하지|되지)?\ ?(?:안\ |않|없)
| (?:不(?:要|应)?(?:使用|触发|觸發)|不适用|不適用)(?:本|此|该)?\ ?(?:技能|skill)?\W*$
""",
    re.VERBOSE,
)
# The last part of a sentence names some things, and then puts them aside.
_SET_ASIDE = lazy_pattern(
    r"""
  (?: (?:is|are)(?:\ not|n['’]t)\ (?:included|covered|handled|supported|in\ scope|part\ of\ this\ skill)
    | (?:is|are)\ (?:left\ (?:out|to\ (?:an)?other\ \w+)|excluded|out\ of\ scope)
    | (?:is|are)\ (?:(?:handled|covered)\ elsewhere|(?:a\ )?separate\ (?:job|task|skill)s?)
    | (?:is|are|falls?)\ (?:outside|beyond)\ (?:its|this|the)\ (?:skill|scope|remit)
    | (?:is|are)(?:\ not|n['’]t)\ its\ job | (?:is|are)\ (?:a\ job|jobs)\ for\ (?:an)?other\ \w+
    | \bleaves\ .{1,80}\ to\ (?:an)?other\ (?:skill|tool)s?
    | belongs?\ (?:elsewhere|(?:to|in)\ (?:another|other|a\ different)\ skills?)
    | 不在.{0,6}(?:范围|範圍)之?[内內]? | 不在此列 | 除外 | 不归.{0,4}管
    | (?:另有|交给|交由|请用|改用)其[他它]技能.{0,2}
  ) (?:\ here)?\W{0,4}$
""",
    re.VERBOSE,
)
_LAST_PART = lazy_pattern(r"[;；]|, but |，但|[时時等]，")
# With one of these, what is put aside is the user's situation.
_SUBORDINATE = lazy_pattern(
    r"\b(?:when|whenever|if|that|which|why|whether|where|because|use)\b|适用于|用于|当"
)
_CLAIM_RESUMES = lazy_pattern(
    r"[;；)）—] ?(?:always |only )?(?:use (?:this|it|when|for)|trigger|适用|当)|\bUSE (?:FOR|WHEN)|\bWHEN:"
    r"|\b(?:Triggers?|TRIGGERS?):"
)
# An exclusion that only announces the next sentence.
_HEADING = lazy_pattern(r"(?:\b(?:for|when|if|use)|않는 ..|场景|情况)[.:。：]\s*$", re.IGNORECASE)
_NAME = lazy_pattern(r"[\w-]+", re.ASCII)


class Clause(Struct, frozen=True):
    start: int
    text: str
    excludes: bool  # it says what the skill is not for

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def clauses_of(description: str) -> list[Clause]:
    """Each sentence, split where it turns from claiming to excluding or back."""
    text = description[:MOST_CHARACTERS]
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(text))]
    clauses: list[Clause] = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        if start < end and clauses and clauses[-1].excludes and _HEADING.search(clauses[-1].text):
            clauses.append(Clause(start, text[start:end], True))
        else:
            clauses += (clause for clause in _split(text[start:end], start) if clause.text)
    return clauses


def claimed_text(clauses: list[Clause]) -> str:
    """The description with its exclusions blanked out, so that offsets hold."""
    return "".join(" " * len(clause.text) if clause.excludes else clause.text for clause in clauses)


def excluded_names(clauses: list[Clause]) -> set[str]:
    """The words of the exclusions, lower-cased with hyphens kept, so that skills' names are among them."""
    return {name for clause in clauses if clause.excludes for name in _NAME.findall(clause.text.lower())}


def _split(sentence: str, start: int) -> list[Clause]:
    lowered = sentence.lower() if len(sentence.lower()) == len(sentence) else sentence
    if start and lowered.startswith(_REFERRAL_OPENINGS) and _REFERRAL.match(lowered):
        return [Clause(start, sentence, True)]
    if not any(hint in lowered for hint in _HINTS) and not _OTHER_HINTS.search(lowered):
        return [Clause(start, sentence, False)]
    if start and _WHOLE_SENTENCE.search(lowered):
        return [Clause(start, sentence, True)]
    if _SET_ASIDE.search(lowered):
        cut = max((part.end() for part in _LAST_PART.finditer(lowered)), default=0)
        if (start or cut) and not _SUBORDINATE.search(lowered, cut):
            return [
                *_split_at_markers(sentence[:cut], lowered[:cut], start),
                Clause(start + cut, sentence[cut:], True),
            ]
    return _split_at_markers(sentence, lowered, start)


def _split_at_markers(sentence: str, lowered: str, start: int) -> list[Clause]:
    clauses, position = [], 0
    while marker := _OPENING.search(lowered, position):
        resumed = _CLAIM_RESUMES.search(sentence, marker.end())
        end = resumed.start() if resumed else len(sentence)
        if sentence.count("(", 0, marker.end()) > sentence.count(")", 0, marker.end()):
            end = sentence.find(")", marker.end(), end) + 1 or end
        clauses.append(Clause(start + position, sentence[position : marker.start()], False))
        clauses.append(Clause(start + marker.start(), sentence[marker.start() : end], True))
        position = end
    return [*clauses, Clause(start + position, sentence[position:], False)]
