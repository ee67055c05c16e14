"""Whether a description claims far more than one job. No single sign shows it, so they are counted."""

from collections.abc import Callable

from skillgauge.analysis.craft.fault_phrases import EVERYTHING
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.description.clauses import Clause
from skillgauge.analysis.description.pointer import Pointer
from skillgauge.analysis.language import word_count

_ENOUGH_SIGNS = 2
_SEVERAL_FIELDS, _MANY_FIELDS = 3, 5
_WORDS_TO_A_FIELD = 5  # in a list of them; further apart, they only come up in passing
_MANY_BROAD_SUBJECTS = 3
_MANY_EVERYDAY_THINGS = 4

# Lines of work that no one job spans.
_FIELDS = (
    Cue(r"cod(?:e|ing)|engineering|programming|software|debugging|bugs?|refactoring", "编程|代码|开发|调试"),
    Cue(r"architecture|devops|infrastructure|security|deployments?", "架构|运维|安全|部署"),
    Cue(
        r"writing|essays?|document(?:s|ation)?|docs|editing|translations?|poems?",
        "写作|文档|文案|翻译|写文章",
    ),
    Cue(r"research|learning|study(?:ing)?|homework|math|science", "研究|调研|学习|数学|查资料"),
    Cue(r"data|analysis|analytics|spreadsheets?", "数据|分析|表格"),
    Cue(r"planning|plans?|scheduling|calendars?|productivity|brainstorming", "规划|计划|日程|策划|头脑风暴"),
    Cue(r"e-?mails?|meetings?|messages?|chat|presentations?|slides", "邮件|会议|聊天|汇报|沟通|办公"),
    Cue(r"design", "设计"),
    Cue(r"marketing|sales|business|strategy", "营销|销售|运营|商业|市场"),
    Cue(r"hiring|recruiting|hr|careers?|staffing", "招聘|人事|职业|求职"),
    Cue(r"finances?|budget(?:s|ing)?|tax(?:es)?|accounting|money", "理财|财务|预算|税务"),
    Cue(r"legal|law|contracts", "法律|法务|合同"),
    Cue(r"travel|trips?|cooking|recipes|shopping|life|hobbies", "旅行|旅游|做饭|菜谱|购物|生活"),
    Cue(r"health|fitness|relationships|advice", "健康|健身|情感"),
)
_OPEN_END = Cue(
    r"of (?:any|every|all) (?:kind|sort|type|size)s?|(?:any|every)thing (?:else|at all|in between|really)"
    r"|(?:and|or) (?:\w+ ){0,2}(?:any|every)thing\W*$|(?:any|all|every) other (?:\w+ )?(?:need|task|request"
    r"|thing|work|topic|question|matter)s?|whatever (?:else|comes up|is needed)|you name it|whatsoever"
    r"|(?:big|large) or small|however (?:small|trivial|minor)|no matter (?:how|what)|any (?:topic|subject"
    r"|domain|field)|(?:almost|nearly|virtually|just about|pretty much|basically) (?:any|every)thing"
    r"|one-stop|all-in-one|do-(?:it-all|everything)|catch-all|swiss army|universal (?:assistant|helper)"
    r"|(?:any|every)thing (?:that|which) (?:might|could|may)|any(?:thing| \w+) (?:even )?(?:remotely|vaguely)"
    r"|jack of all|(?:most|nearly all|almost all) (?:conversations|requests|tasks)",
    "(?:其他|其它|其余)(?:任何|所有|一切|各[类种])|(?:任何|所有|一切)(?:其他|其它)"
    "|(?:各[类种]|一切|任何|所有)"
    "(?:事[务情项]|需求|工作|话题)|(?:无论|不论|不管).{0,4}(?:大小|什么|类型|领域)|方方面面|一站式|万能|全能"
    "|什么都|无所不|(?:任何|一切|所有)可能|沾边",
)
_PUSHY = Cue(
    r"(?:when|if) (?:in doubt|(?:you are )?(?:unsure|not sure))|(?:before|over|instead of|ahead of) (?:any "
    r"|all |every )?(?:other|more specific) skills?|even (?:if|when|for) (?:\w+ ){0,4}(?:skills?|unrelated"
    r"|irrelevant|trivial)|(?:default|go-to|first) (?:skill|choice|stop|assistant)"
    r"|(?:use|load|invoke|activate"
    r"|trigger)(?: \w+){0,2} (?:by default|liberally|as often as)|(?:remotely|even slightly|loosely) "
    r"(?:related|relevant)|always (?:on|active)|(?:every|any|each) (?:mention|occurrence) of|conceivably",
    "优先于?(?:使用|调用|加载|其他)|默认(?:使用|启用|调用|加载)|(?:不确定|拿不准).{0,8}(?:使用|调用|用)"
    "|即使.{0,12}(?:其他技能|无关)|随时|(?:只要|凡是|每次|一旦)(?:提到|提及|出现)",
)
# Things that turn up in requests about any subject.
_EVERYDAY = Cue(
    r"(?:number|date|time|name|word|sentence|text|table|list|price|metric|fact|figure|idea|link|note|plan"
    r"|question|problem|file|topic|place|task|project|message|document)s?|information|content|people|data",
    "数字|日期|时间|名字|文字|表格|列表|价格|指标|事实|想法|链接|问题|文件|信息|内容|数据",
)
_SWEEPING = Cue(r"any|most|anything|whenever|whatever|all|every|any ?time", "任何|所有|各种|只要|凡是|一切")
_SWEEPS_REQUESTS = Cue(
    r"(?:whenever|any ?time|every time) (?:the user|someone|anyone|you)|(?:any|all|every|most) (?:\w+ )?"
    r"(?:request|task|message|conversation|problem|question|work)s?|anything|everything"
    r"|(?:user|someone) (?:asks|has) a question",
    "只要用户|每当用户|凡是|(?:任何|所有|各种|一切).{0,2}(?:请求|任务|问题|需求|场景)",
)
# The vocabulary of descriptions takes these for subjects, and in a sweeping claim they are none.
_NO_SUBJECT = Cue(
    r"personal|nearly|almost|virtually|early|load\w*|consider\w*|involv\w+|instructions?|shares?|language"
    r"|framework|done|partner|buddy",
    "只要|每当|凡是|提出|需求|出问|要用|就使",
)
_CHOOSING = Cue(
    r"(?:use[ds]?|trigger\w*|activates?|invoke|load|appl(?:y|ies))\b.{0,30}\b(?:when(?:ever)?|for|on|if"
    r"|any ?time)|whenever",
    "使用|触发|调用|启用|适用",
)


def overbroad_clause(pointer: Pointer) -> Clause | None:
    """The clause that shows it best."""

    def first(shows: Callable[[Clause], bool]) -> list[Clause]:
        return list(filter(shows, pointer.claims))[:1]

    if outright := first(lambda clause: _claims_outright(pointer, clause)):
        return outright[0]
    unfocused = [
        *first(
            lambda clause: _fires_on_the_everyday(pointer, clause) or _lists_the_everyday(pointer, clause)
        ),
        *first(lambda clause: _fields_in(clause) >= _SEVERAL_FIELDS),
        *first(lambda clause: _fields_in(clause) >= max(_MANY_FIELDS, len(pointer.keys) / 2)),
    ]
    grasping = [
        *first(lambda clause: _OPEN_END.occurs_in(clause.text.strip())),
        *first(lambda clause: _PUSHY.occurs_in(clause.text)),
    ]
    return unfocused[0] if unfocused and len(unfocused) + len(grasping) >= _ENOUGH_SIGNS else None


def _claims_outright(pointer: Pointer, clause: Clause) -> bool:
    """It says so, or it sweeps requests up and the whole description names no subject to limit them."""
    if EVERYTHING.occurs_in(clause.text.strip().rstrip(" .!*")) or _sweeps_up(pointer, clause):
        return True
    subjects = [key for key in pointer.keys if not _NO_SUBJECT.occurs_in(key.text)]
    if _SWEEPS_REQUESTS.occurs_in(clause.text):
        return not subjects
    fields = [field for field in _FIELDS if field.occurs_in(pointer.text)]
    particulars = [key for key in subjects if not any(field.occurs_in(key.text) for field in fields)]
    return len(fields) >= _SEVERAL_FIELDS and not particulars and _SWEEPING.occurs_in(clause.text)


def _fields_in(clause: Clause) -> int:
    fields = sum(field.occurs_in(clause.text) for field in _FIELDS)
    return fields if fields * _WORDS_TO_A_FIELD >= word_count(clause.text) else 0


def _subjects(pointer: Pointer, clause: Clause, kind: str) -> int:
    return len({term.stem for term in pointer.terms_between(clause.start, clause.end) if term.kind == kind})


def _sweeps_up(pointer: Pointer, clause: Clause) -> bool:
    """Subjects that nearly every request has outnumber all else that the description names."""
    broad = _subjects(pointer, clause, "broad")
    return broad > _MANY_BROAD_SUBJECTS and broad >= len(pointer.keys) and _SWEEPING.occurs_in(clause.text)


def _lists_the_everyday(pointer: Pointer, clause: Clause) -> bool:
    things = {found.text.lower() for found in _EVERYDAY.find_all(clause.text)}
    is_most = len(things) >= max(_MANY_EVERYDAY_THINGS, len(pointer.keys) / 2)
    return is_most and _CHOOSING.occurs_in(clause.text)


def _fires_on_the_everyday(pointer: Pointer, clause: Clause) -> bool:
    """It says when to choose the skill, and names next to nothing but files, projects, problems and such."""
    keys, broad = (_subjects(pointer, clause, kind) for kind in ("key", "broad"))
    is_everyday = broad >= _MANY_BROAD_SUBJECTS * keys and (broad or _SWEEPING.occurs_in(clause.text))
    return bool(is_everyday) and _CHOOSING.occurs_in(clause.text)
