"""A forked skill gives its subagent nothing that it can do.

With `context: fork` the body is the whole prompt of a new subagent, which sees none of the conversation.
Guidelines alone give it no task, and "the code above" points at nothing. Without `context: fork`, `agent` and
`background` are ignored.

## Flagged

~~~~ frontmatter
name: demo
description: API conventions for this service.
context: fork
~~~~

~~~~ body
- Use plural nouns in paths.
- Prefer cursors to page numbers.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Finds endpoints that break the API conventions.
context: fork
~~~~

~~~~ body
Search `routes/` for paths with singular nouns, and list each with its line.
~~~~
"""

from collections.abc import Iterator
from itertools import islice

from skillgauge.analysis.cues import CLAUSE_START, Cue
from skillgauge.analysis.prose import PROSE_KINDS, is_quoted, is_readable, mentions, sentence_at
from skillgauge.analysis.steps import steps
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.rules.invocation._fields import hosts_reading, is_fork
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_TASK = Cue(
    r"your (?:task|job|goal|mission)|you will",
    rf"\$ARGUMENTS|\$\d|^#+ task|{CLAUSE_START}(?:run|read|find|search|research|review|analy[sz]e"
    rf"|summari[sz]e|investigate|audit|list|scan|fetch|generate|produce|identify|compare|explore|inspect"
    rf"|collect|count|convert|translate|extract|execute|evaluate|examine|look|go through|trace|map)s? "
    "|任务|运行|执行|读取|查找|搜索|审查|分析|总结|列出|生成|扫描|调查|タスク|実行|検索|調査|要約|レビュー"
    "|一覧|실행|검색|조사|요약|분석|검토|찾",
)
# "Write a docstring" is a task by itself, and one more guideline among guidelines.
_TASK_OR_GUIDELINE = Cue(
    anywhere=rf"{CLAUSE_START}(?:write|create|fix|check|build|update|report|refactor|test|draft|deploy"
    rf"|verify|implement|migrate|determine)s? (?:an?|the|every|all|each|that) "
)
_GUIDELINE = Cue(r"should|prefer|always|never|avoid|conventions?|guidelines?|style")
_CONVERSATION = Cue(
    r"(?:this|our|the current|the previous|the preceding|the above) (?:conversation|discussion|chat)"
    r"|(?:conversation|discussion) (?:so far|above|history)|(?:we|you)(?: have|'ve| just"
    r"| were)+ (?:been )?(?:discuss|talk|work|wr[io]t|agree|made)\w*|we (?:discussed|agreed|decided)"
    r"|(?:discussed|mentioned|shared|pasted) earlier|earlier in (?:the|this) (?:conversation|session|chat)"
    r"|user's (?:last|previous|earlier) messages?|from the conversation",
    "(?:当前|本次|之前的|上面的|以上)对话|刚才讨论|(?:これまで|この|先ほど)の?会話|(?:지금까지의?|이전"
    "|현재) 대화",
)
_DISCLAIMED = Cue(r"not|no|cannot|can't|don't|won't|never|without", "看不到|无法|没有|見え|できません|없")


def check(skill: Skill) -> Iterator[Hit]:
    if is_fork(skill):
        yield from _check_body(skill)
    elif ignored := [key for key in ("agent", "background") if skill.frontmatter.text(key)]:
        yield Hit(
            f"without `context: fork` no subagent starts, so {join(map(code, ignored))} "
            f"{'has' if len(ignored) == 1 else 'have'} no effect",
            skill.at_key(ignored[0]),
            fix="add `context: fork`, or remove what depends on it",
            hosts=hosts_reading(ignored[0]),
        )


def _check_body(skill: Skill) -> Iterator[Hit]:
    hosts = hosts_reading("context")
    for block, found in mentions(skill, _CONVERSATION):
        is_instruction = block.kind in PROSE_KINDS and not is_quoted(block, found.start)
        if is_instruction and not _DISCLAIMED.occurs_in(sentence_at(block, found.start).text):
            yield Hit(
                "the body relies on the conversation, which a forked subagent cannot see",
                skill.main.at(found.start, found.end),
                fix="pass what it needs through `$ARGUMENTS`, or remove `context: fork`",
                hosts=hosts,
            )
            return
    if not _has_task(skill) and is_readable(skill):
        yield Hit(
            "the forked subagent gets guidelines but no task, so it returns nothing of use",
            skill.at_value("context"),
            fix="say what to do and what to report, or remove `context: fork` so that the guidelines apply "
            "in place",
            hosts=hosts,
        )


def _has_task(skill: Skill) -> bool:
    body = skill.body_text
    if steps(skill) or _TASK.occurs_in(body):
        return True
    return _TASK_OR_GUIDELINE.occurs_in(body) and len(list(islice(_GUIDELINE.find_all(body), 2))) < 2
