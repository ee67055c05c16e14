"""The description claims nearly every prompt.

The skill then loads where it has nothing to add, and takes requests that a more specific skill should get.
Guidance that must always apply belongs in CLAUDE.md or AGENTS.md, which are always loaded.

## Flagged

~~~~ frontmatter
name: demo
description: Enforces the team's naming conventions. Use this skill for any task or question.
~~~~

## Accepted

"Any" and "always" are fine once a subject limits them.

~~~~ frontmatter
name: demo
description: Edits spreadsheets. Always use this skill for any task that involves an .xlsx file.
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.description.clauses import Clause
from skillgauge.analysis.description.pointer import Pointer, locate, pointer_of
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import shorten
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_EVERYTHING = lazy_pattern(
    r"""
  \b(?:any|all|every|each)(?:\ (?:and\ (?:all|every)|(?:kinds?|types?|sorts?)\ of))?
    (?:\ (?:single|user|user's|new|incoming|possible|general|coding|programming|development|software
    |technical)){0,2}
    \ (?:task|request|question|prompt|message|conversation|response|reply|interaction|quer(?:y|ie)|turn
    |session|situation|topic|input|work|problem|purpose)s?\b(?!-)
| \b(?:for|with|on|about|asks?|says?|does|do|needs?|wants?|types?|handles?)\ (?:\w{1,10}ly\ |almost\ )?
    (?:any|every)thing\b
| \b(?:no\ matter|regardless\ of)\ (?:the\ )?(?:topic|task|subject|request|what\ (?:the\ user|is\ asked))
""",
    re.VERBOSE,
)
# These claim everything only when their sentence has no subject at all.
_ALWAYS = lazy_pattern(
    r"""
  \balways\ (?:be\ )?(?:use|invoke|load|activate|trigger|apply|run|call|active|on)(?:e?d)?\b
| \b(?:use|invoke|load|activate|trigger|apply)d?\ (?:this\ skill\ |this\ |it\ )?(?:always|at\ all\ times)\b
| (?:任何|所有|任意|一切|每[个個次条])的?(?:用户|编程|开发)?
    (?:任[务務]|[请請]求|[问問][题題]|[对對][话話]|消息|回[复答]|情况|场景)
| (?:始终|总是|總是)(?:使用|调用|启用)
| (?:无论|無論|不管|不论)(?:用户)?[问問说說做]什[么麼](?:都|也)?(?:必须|要|应)?
| 何を(?:聞|頼ま|言わ)か?れても | 무엇을\ (?:묻|물어보|요청하)든
| (?:すべて|全て|あらゆる|どんな)の?(?:タスク|リクエスト|質問|会話|依頼|作業|メッセージ) | 常に(?:使用|使う)
| (?:모든|어떤)\ (?:작업|요청|질문|대화|메시지|상황) | 항상\ 사용
""",
    re.VERBOSE,
)
# These claim everything whatever else their sentence says.
_UNLIMITED = lazy_pattern(
    r"""
  \b(?:whatever|whenever)\ (?:the\ user|anyone)\ (?:asks|says|types|sends\ a\ message)
    (?:\ \w{3,5}thing)?\W{0,2}$
| ^(?:use\ (?:it\ |this\ (?:skill\ )?)?whenever\ possible|always\ (?:relevant|applicable|applies))\W{0,2}$
| \b(?:any|all|every)(?:\ (?:task|request|prompt|message)s?\ (?:involving|about|related\ to))?
    (?:,?\ (?:and\ |or\ )?(?:code|coding|files|text|data|questions|writing|research|analysis|planning)){3,8}
    (?:\ (?:tasks?|work|requests?))?\W{0,2}$
| ^(?:任何|所有|一切)(?:任[务務]|[请請]求|[问問][题題])都
""",
    re.VERBOSE,
)
_CHOOSING = lazy_pattern(
    r"""
  \b(?:use[ds]?|useful|invok\w+|load\w*|activat\w+|trigger\w*|appl(?:y|ies|icable)|consult\w*|helps?|helper
    |assist\w*|handles?|answers?|works|relevant|suitable|(?:run|call)\ (?:this|it))\b | ^for\b
""",
    re.VERBOSE,
)
_RESTRICTION = lazy_pattern(
    r"""
  \ ?\(?(?:(?:or|and)\ \w+\ )?(?:about|involv|relat|regard(?!less)|concern|that|which|where|when|whose
    |with\b|within|on\b|in\b|to\b|of\b|for\b|from\b|against|around|under|inside
    |\w+ing\b(?<!including)|(?<=thing)\ (?!and|or|at|even|the|you|no)\w)
""",
    re.VERBOSE,
)
_HINTS = ("any", "all ", "every", "each", "always", "matter", "regardless", "ever ")
_CONDITIONS = ("when", "if ", "for ", "in ", "inside ", "while ", "once ", "during ", "after ")
_PHRASE_END = lazy_pattern(r" [-–—] |[;；—]|[,，] ?(?:no matter|regardless|even|always|whatever|without)|$")
_TRIGGER = lazy_pattern(r"(?:always )?(?:use|trigger|activate|invoke)s?\b.{0,20}\b(?:when(?:ever)?|for|on)\b")
_POINTS_BACK = lazy_pattern(
    r"\b(?:these|those|such|them|its|their|above|here|(?:of|about|with) (?:it|this))\b"
)
_OPEN_ENDED = lazy_pattern(r"\b(?:any|every)thing else\b|\bany other (?:task|topic|request)")
_MANY_BROAD_SUBJECTS = 4


def check(skill: Skill) -> Iterator[Hit]:
    pointer = pointer_of(skill)
    if not pointer:
        return
    clause = next((clause for clause in pointer.claims if _claims_everything(pointer, clause)), None)
    if clause and not skill.explicit_only:
        yield Hit(
            f'"{shorten(clause.text, 80)}" claims nearly every prompt, '
            "so the skill fires where it does not help and shadows more specific ones",
            locate(skill, clause.start, clause.end),
            fix="name the requests it is for; put what must always apply in CLAUDE.md or AGENTS.md",
        )


def _claims_everything(pointer: Pointer, clause: Clause) -> bool:
    text = clause.text.lower().strip()

    def has_subject(start: int, end: int) -> bool:
        terms = pointer.terms_between(clause.start + start, clause.start + end)
        return any(term.kind == "key" for term in terms) or bool(_POINTS_BACK.search(text, start, end))

    def phrase_end(start: int) -> int:
        return end.start() if (end := _PHRASE_END.search(text, start)) else len(text)

    if not text.isascii() or any(hint in text for hint in _HINTS):
        if _UNLIMITED.search(text):
            return True
        if claim := _EVERYTHING.search(text):
            choosing = [*_CHOOSING.finditer(text, 0, claim.end())]
            since = 0 if text.startswith(_CONDITIONS) or not choosing else choosing[-1].end()
            is_restricted = _RESTRICTION.match(text, claim.end()) and not _OPEN_ENDED.search(text)
            is_limited = is_restricted and has_subject(claim.end(), phrase_end(claim.end()))
            if choosing and not is_limited and not has_subject(since, claim.start()):
                return True
        claim = _ALWAYS.search(text)
        if claim and not has_subject(0, claim.start()):
            return not has_subject(claim.end(), phrase_end(claim.end()))
    if _TRIGGER.match(text) and not has_subject(0, len(text)):
        terms = pointer.terms_between(clause.start, clause.end)
        return sum(term.kind == "broad" for term in terms) >= _MANY_BROAD_SUBJECTS
    return False
