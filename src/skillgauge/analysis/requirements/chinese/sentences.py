"""A Chinese sentence: its conditions, order in time, clauses, subjects and modality."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.chinese.predicates import ACTS, OBJECTS, WRITING, named_act
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.model.check import Asked, Check, Contains, Field, Headings, Json, When, all_of, any_of

_NEVER = re.compile(
    r"(?:绝对|绝(?=不[能可得要许])|一律|永远|千万|也|都|均|请)?(?:不得|不要|不能|不可以?|不允许|不准"
    r"|不许|不应[该当]?|禁止"
    r"|严禁|禁用|切勿|请勿|勿|别|避免"
    r"|杜绝|绝不|从不|没有|未|不(?=[超少多低使用包含带加写修改动出输运执提]))"
)
_MUST = re.compile(r"(?:都|必须|务必|一定要|应[该当]?|需要?|须|要求?|始终|总是|一律|统一|严格)+")
_FILLER = re.compile(
    r"^(?:请|首先|先|然后|再|最后(?!一行)|接着|并且?|且|同时|完成后)+|直接|手动|擅自|自行|仔细"
    r"|完整地?(?=[阅读])"
)
_CONDITION = re.compile(r"(?:如果|若|当|假如|一旦)(.+?)(?:时|的话)?[，,](?:则|就)?(.+)|(.+?)时[，,](.+)")
_TIME = re.compile(
    r"(?:在|每次)?(.{1,20}?)[之以]?([前后])[，,]?(?=必须|务必|先|请|要|应|须|需|都|一定|运行|执行"
    r"|阅读|读)都?(.+)"
)
_THE_WORK = re.compile(r"动笔|开始\w{0,4}|写作|撰写\w{0,4}|动手|起草\w{0,4}|写\w{0,4}|生成\w{0,4}")
_THE_END = re.compile(r"回[答复]\w{0,2}|结束|完成|交付|输出\w{0,2}|作答")
_HEDGE = re.compile("除非|除了|除外|如果|若|可以|可选|或者|否则|尽量|建议|例如|比如|必要|但|时[，,]|仅|默认")
_REASON = re.compile(r"因为|以便|以免|避免|否则|这样|这是|那是|方便|便于|即使|哪怕|无论|它|由\w+负责")
_NOTHING_ELSE = re.compile(
    r"不(?:要|得)?(?:附加|附带|输出|包含|添加|有|带|加)?(?:任何)?(?:其他|其它|额外|多余|别的)的?"
    r"(?:内容|文字|说明|解释)"
)
_IN_ORDER = re.compile(r"(?:且|并且)?顺序(?:不[能得可]?(?:变|改变|颠倒|调换)|固定)|按此顺序")
_LONGEST_SUBJECT = 16


def read_sentence(text: str, clause: Clause) -> Check | None:
    text = re.sub(r"\s+", "", text).strip("，,")
    if check := _clause(text, clause) or _timed(text, clause):
        return check
    if condition := _CONDITION.fullmatch(text):
        test = _condition(condition[1] or condition[3], clause)
        check = (
            read_sentence(condition[2] or condition[4], replace(clause, is_insistent=True)) if test else None
        )
        return When(test, check) if test and check else None
    return _joined(re.split(rf"[；;]|[，,](?!{L})|并且?(?=[^\W行发])", text), clause)


def _joined(parts: list[str], clause: Clause) -> Check | None:
    checks: list[Check] = []
    rest: list[str] = []
    for part in parts if len(parts) > 1 else ():
        last = checks[-1] if checks else None
        if isinstance(last, Json) and _NOTHING_ELSE.fullmatch(part):
            checks[-1] = replace(last, alone=True)
        elif last and part.startswith(("再", "然后")) and (order := _then(last, part, clause)):
            checks.append(order)
        elif last and re.fullmatch("不[得要能可](?:修改|改动)", part):
            continue  # it repeats "read-only"
        elif isinstance(last, Headings) and _IN_ORDER.fullmatch(part):
            checks[-1] = replace(last, place="ordered")
        elif (checks or _NEVER.match(part) or not rest) and (
            check := _clause(part, clause) or _timed(part, clause)
        ):
            checks.append(check)
        elif not checks and (_HEDGE.search(part) or re.search("[时前后中下]$|^对|^针对", part)):
            return None
        elif not (checks and _REASON.match(part)):
            rest.append(part)
    if not checks:
        return None
    check, remainder = all_of(*checks), "，".join(rest)
    if not rest:
        return check
    return (any_of if _HEDGE.search(remainder) else all_of)(check, clause.unchecked(remainder))


def _then(first: Check, text: str, clause: Clause) -> Check | None:
    second = _act(_FILLER.sub("", text), clause)
    order = deeds.ordered(first, second, is_before=True) if second else None
    return all_of(*filter(None, (_clause(text, clause), order))) if order else None


def _timed(text: str, clause: Clause) -> Check | None:
    time = _TIME.fullmatch(text)
    check = _clause(time[3], replace(clause, is_insistent=True)) if time else None
    if not time or not check:
        return None
    moment, is_before = re.sub("完[成毕]?$", "", time[1]), time[2] == "前"
    if anchor := deeds.ANY_CHANGE if moment in ("修改", "改动", "改") else _act(moment, clause):
        return deeds.ordered(check, anchor, is_before=is_before)
    if is_before and _THE_WORK.fullmatch(moment):
        return deeds.first_of_all(check)
    return check if _THE_END.fullmatch(moment) or _THE_WORK.fullmatch(moment) else None


def _act(phrase: str, clause: Clause) -> Check | None:
    if acts := named_act(phrase):
        return any_of(*acts)
    check = ACTS.read(phrase, replace(clause, is_negated=False, is_insistent=True))
    return check if deeds.acts_in(check) else None


def _condition(text: str, clause: Clause) -> Check | None:
    literals = clause.masked.literals
    if asked := re.fullmatch(rf"用户(?:提到|说|输入)了?({LIST})", text):
        return any_of(*(Asked(literal.text) for literal in literals(asked[1])))
    if value := re.fullmatch(rf"({L}|\w{{1,12}}?)(?:字段)?(?:为|是|等于)({LIST}|[A-Z]+\d*)", text):
        values = tuple(literal.text for literal in literals(value[2])) or (value[2],)
        return Field(clause.masked.restored(value[1]).strip("`"), values, clause.scope)
    return _act(re.sub(r"^你|了", "", text), clause)


def _clause(text: str, clause: Clause) -> Check | None:
    text = _FILLER.sub("", text)
    if kept := re.fullmatch(
        rf"(?:[将把]|保持)?({LIST})(?:目录|文件)?(?:是|为|视为|保持)?(?:只读的?|不变|不[可得能要许]"
        r"(?:修改|改动))",
        text,
    ):
        return deeds.files("changed", kept[1], replace(clause, is_negated=True))
    for length in range(min(len(text), _LONGEST_SUBJECT)):
        subject = (
            re.sub(r"^[在将把]|(?:的?总?(?:字数|长度|篇幅))$|[中里内]$", "", text[:length]) or text[:length]
        )
        about = clause.concerning(subject)
        if about and re.search("(?i)json|对象", subject):
            about = replace(about, setting=replace(about.setting, is_json=True))
        if about and (check := _modal(text[length:], about)):
            return check
    return None


def _modal(text: str, clause: Clause) -> Check | None:
    if must := _MUST.match(text):
        text, clause = text[must.end() :], replace(clause, is_insistent=True)
    if never := _NEVER.match(text):
        text, clause = text[never.end() :], replace(clause, is_negated=True)
    text = _FILLER.sub("", text)
    if placed := re.fullmatch(r"在(.{1,12}?)[中里内](.+)", text):
        about = clause.concerning(placed[1])
        return WRITING.read(placed[2], about)
    check = (None if clause.about else ACTS.read(text, clause)) or WRITING.read(text, clause)
    if not check and (clause.is_negated or "表头" in text):
        check = OBJECTS.read(text, clause)
    if not check and clause.setting.is_checkpoint:
        return _bare_words(text, clause)
    return check


def _bare_words(text: str, clause: Clause) -> Check | None:
    """Case tables write "包含 Dockerfile". Only a name in Latin letters is surely meant word for word."""
    bare = re.fullmatch(r"(?:包含|输出|出现|提到|含有)((?:[A-Za-z0-9_.#/@-]{2,40}[、和或]?){1,8})", text)
    if not bare or re.search("[a-z][A-Z]", bare[1]):  # two words, before their space was removed
        return None
    names = filter(None, re.split("[、和或]", bare[1]))
    return clause.applied(
        [Contains(name, "anywhere", clause.scope) for name in names], bare[1].replace("/", "")
    )
