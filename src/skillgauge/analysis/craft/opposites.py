"""Two orders that make opposite choices about one thing: a place, a form or a length."""

import re

from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.description.terms import terms_of

_OPPOSITES = (
    (
        Cue(r"first|(?:at|to|on) (?:the )?(?:top|start|beginning)", "最前面?|开头|顶部"),
        Cue(r"last|(?:at|to) the (?:bottom|end)", "最后面|末尾|底部"),
    ),
    (Cue("ascending", "升序"), Cue("descending", "降序")),
    (Cue("past tense", "过去时"), Cue("present tense", "现在时")),
    (Cue("tabs", "制表符"), Cue("spaces", "空格")),
    (Cue("upper-? ?case", "大写"), Cue("lower-? ?case", "小写")),
    (Cue("in english", "英文"), Cue("in chinese", "中文")),
    (Cue("one at a time|one by one", "逐个|逐一"), Cue("at once|together|in one go", "一次性|同时")),
    (
        Cue("keep|preserve|retain|include", "保留|包含", before=rf"\A{MARKS}"),
        Cue("remove|delete|strip|drop|omit|leave out|exclude", "删除|去掉|删掉", before=rf"\A{MARKS}"),
    ),
)
_PLACING = Cue("place|put|move|list|sort|use|write|each|all", "[把将]|放[在到]|移到|使用|一律|排[列序]")

_ABOUT_THE_REPLY = Cue(r"answers?|repl(?:y|ies)|respond|responses?|output", "回答|回复|输出")
_SOLELY = Cue(r"only|nothing but", "只|仅")
_FORMS = Cue(r"json|yaml|csv|xml|table|prose|paragraphs?|plain text", "表格|段落|纯文本")
_UNIT = r"(?:words|characters|sentences|lines)\b|字|句|行"
_AT_MOST = Cue(
    anywhere=rf"(?:at most|under|no more than|fewer than|maximum of|不超过|最多) ?\d{{1,5}} ?(?:{_UNIT})"
)
_AT_LEAST = Cue(anywhere=rf"(?:at least|no fewer than|minimum of|至少|不少于) ?\d{{1,5}} ?(?:{_UNIT})")
_AMOUNT = re.compile(r"(\d{1,5}) ?(\w+)")


def are_opposed(one: str, other: str) -> bool:
    return any(
        _choose_apart(first, second) or _want_other_forms(first, second) or _leave_no_length(first, second)
        for first, second in ((one, other), (other, one))
    )


def _choose_apart(one: str, other: str) -> bool:
    for this, that in _OPPOSITES:
        if (
            this.occurs_in(one)
            and that.occurs_in(other)
            and not (that.occurs_in(one) or this.occurs_in(other))
        ):
            subject = _subject(one, this)
            if subject and subject == _subject(other, that):
                return True
    return False


def _subject(text: str, *choices: Cue) -> set[str]:
    """What is left when the choice, and the verb that makes it, are taken out."""
    for cue in (*choices, _PLACING):
        for found in reversed(list(cue.find_all(text))):
            text = f"{text[: found.start]} {text[found.end :]}"
    text = text.partition(" of ")[0]
    return {term.stem for term in terms_of(text) if term.kind != "grammar"}


def _want_other_forms(one: str, other: str) -> bool:
    if not (_SOLELY.occurs_in(one) and _ABOUT_THE_REPLY.occurs_in(one) and _ABOUT_THE_REPLY.occurs_in(other)):
        return False
    sole, wanted = _FORMS.find(one), _FORMS.find(other)
    return bool(sole and wanted and wanted.text.lower() not in one.lower())


def _leave_no_length(one: str, other: str) -> bool:
    upper, lower = _AT_MOST.find(one), _AT_LEAST.find(other)
    if not (upper and lower):
        return False
    (most, unit), (least, other_unit) = _AMOUNT.findall(upper.text)[0], _AMOUNT.findall(lower.text)[0]
    shared = _subject(one, _AT_MOST) & _subject(other, _AT_LEAST)
    return unit == other_unit and int(most) < int(least) and bool(shared)
