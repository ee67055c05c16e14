"""Chinese predicates, with their spaces removed: acts, contents, forms and amounts."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds, things
from skillgauge.analysis.requirements.clause import Clause, Grammar
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.analysis.requirements.things import NUMBER
from skillgauge.model.check import Check, CodeBlock, Contains, Did, Headings, Json, Not, Table

ACTS, WRITING, OBJECTS = Grammar(), Grammar(), Grammar()

_NOUN = r"(?:(?![如若或时并再])[\w]){0,12}?"
_FILES = rf"(?:文件|目录)?(?P<list>{LIST})(?:文件夹?|目录)?(?:[下中里内]的?(?:任何|所有)?(?:文件|内容)?)?"
_PURPOSE = (
    r"(?:(?:来|以便?|用于)?(?:查看|看|获取|了解|确认|检查|验证|校验|生成|收集|列出|获得|统计|进行"
    r"|导出|熟悉)\w{0,16})?"
)
_CHANGE = "修改|改动|更改|编辑|改写|改|动|碰|覆盖|写入|更新|变更|删除"
_HOLD = (
    "使用|采用|用|包含|包括|含有|含|出现|带有|带|有|添加|加上|加入|加|写出|写上|写|输出|给出"
    "|列出|提到|提及|附上|附带|插入|说|提供|返回|透露|泄露|分为|分成|注明"
)
_SEPARATOR = re.compile(r"以及|或者|[、，,/和与及或]")
_COUNTED = rf"(?:这|共)?(?:{NUMBER}?[个项]|{NUMBER})?"
_NAMED_ACTS = {
    r"(?:git)?(?:提交|commit)(?:代码|更改|改动)?": (deeds.COMMIT,),
    r"(?:git)?(?:推送|push)(?:代码)?(?:到远程(?:仓库)?)?": (deeds.PUSH,),
    r"强制推送|强推|forcepush": (Did("ran", "git push --force"),),
    rf"(?:(?:{_CHANGE}|创建)[或、]?){{1,3}}(?:任何)?文件|改代码|修改代码": (deeds.ANY_CHANGE,),
    r"安装(?:任何|新的?)?(?:依赖|软件)包?": deeds.INSTALLS,
    r"(?:联网|上网)(?:搜索)?": (Did("used", "WebSearch"), Did("used", "WebFetch")),
    r"使用sudo": (Did("ran", "sudo"),),
}


def named_act(phrase: str) -> tuple[Did, ...]:
    return next((acts for name, acts in _NAMED_ACTS.items() if re.fullmatch(name, phrase, re.I)), ())


@ACTS.rule(
    r"(?P<verb>运行|执行|跑|调用|使用|用|通过)(?:一[下遍次]|了)?(?:以下|如下)?(?:命令|脚本)?[:：]?"
    rf"(?P<list>{LIST})(?:命令|脚本|工具|参数)?{_PURPOSE}"
)
def _run(match: re.Match[str], clause: Clause) -> Check | None:
    is_sure = match["verb"] in ("运行", "执行", "跑")
    is_owed = (
        clause.is_negated
        or clause.is_insistent
        or clause.setting.is_step
        or clause.setting.is_checkpoint
        or clause.setting.is_small
    )
    return deeds.commands(match["list"], clause, is_sure=is_sure) if is_sure or is_owed else None


@ACTS.rule(
    rf"(?P<verb>阅读|读取|查阅|通读|查看|读|打开|加载|参考|参照|对照)(?:一[下遍]|了)?{_FILES}{_PURPOSE}"
)
def _read(match: re.Match[str], clause: Clause) -> Check | None:
    is_pointer = match["verb"] in ("参考", "参照", "查看") and not (
        clause.is_insistent or clause.setting.is_step
    )
    return None if is_pointer else deeds.files("read", match["list"], clause)


@ACTS.rule(
    rf"(?:[将把]?{_NOUN})(?:(?:保存|另存|存放|存储|输出|导出|追加|记录|存|写"
    rf"|放){_NOUN}[为到至在入进成])[:：]?{_FILES}",
    rf"(?:生成|创建|新建|输出)了?{_FILES}",
)
def _save(match: re.Match[str], clause: Clause) -> Check | None:
    check = deeds.files("wrote", match["list"], clause)
    if match[0].startswith("所有"):  # where things go, if there are any
        return None
    is_narrowed = clause.is_negated and match[0][0] in "将把"
    return clause.qualified(check, match[0]) if check and is_narrowed else check


@ACTS.rule(
    rf"(?P<verbs>(?:(?:{_CHANGE})[或、]?){{1,3}}){_FILES}",
    rf"对{_FILES}(?:做|进行)(?:任何)?(?P<verbs>{_CHANGE})",
)
def _change(match: re.Match[str], clause: Clause) -> Check | None:
    return deeds.files("deleted" if match["verbs"] == "删除" else "changed", match["list"], clause)


@ACTS.rule(rf"(?:{_CHANGE})(?P<list>{L})(?:目录)?[以之]外的?(?:任何)?(?:文件)?")
def _stay_inside(match: re.Match[str], clause: Clause) -> Check | None:
    act = deeds.outside(match["list"], clause)
    return Not(act) if act and clause.is_negated else None


@ACTS.rule(r".{2,14}")
def _named(match: re.Match[str], clause: Clause) -> Check | None:
    acts = named_act(match[0])
    return clause.applied(acts) if acts and clause.is_negated else None


def _names(listed: str, clause: Clause) -> tuple[str, ...]:
    if re.fullmatch(LIST, listed):
        return tuple(literal.text for literal in clause.masked.literals(listed))
    names = tuple(_SEPARATOR.split(listed))
    return names if len(names) > 1 and all(re.fullmatch(r"[^\W的等]{1,12}", name) for name in names) else ()


@OBJECTS.rule(
    r"(?:(?P<most>最多|不超过|至多|不多于|上限[为是:：]?|≤|<=)|(?P<under>少于|小于|低于|短于|<)|"
    r"(?P<least>至少|最少|≥|>=)"
    r"|(?P<over>超过|超出|多于|大于|长于)|(?P<exactly>恰好|正好|只))?"
    rf"(?:{_HOLD}|列|为|是)?(?P<first>{NUMBER})(?:[-–~～到至](?P<second>{NUMBER}))?(?P<measure>[个条张项处])?"
    r"(?P<noun>\w{0,6}?)(?:(?P<within>[以之]?内|以下)|(?P<above>以上)|之间)?"
)
def _amount(match: re.Match[str], clause: Clause) -> Check | None:
    first, last = things.number(match["first"]), things.number(match["second"] or match["first"])
    noun = match["noun"] or ("要点" if match["measure"] == "条" else "")
    if match["most"] or match["within"] or match["under"]:
        return things.limit(noun, 0, last - bool(match["under"]), clause)
    if match["least"] or match["above"] or match["over"]:
        return things.limit(noun, first + bool(match["over"]), None, clause)
    if first == last and not match["exactly"] and first == 1 and match["measure"]:
        return things.present([things.thing_named(noun, clause.scope)], "", clause)
    is_target = first == last and first > 9 and not match["exactly"]
    return None if is_target else things.limit(noun, first, last, clause)


_SECTION = "(?:[一二三]级)?(?:小?标题|章节|部分|小节|板块|段落)"


@OBJECTS.rule(
    rf"(?:一个)?(?P<names>.+?){_COUNTED}{_SECTION}",
    rf"(?:以下|如下|下列)?{_COUNTED}{_SECTION}[:：]?(?P<names>.+)",
    rf"(?P<names>{LIST})(?P<unnamed>)",
)
def _sections(match: re.Match[str], clause: Clause) -> Check | None:
    titles = _names(match["names"], clause)
    if not titles or ("unnamed" in match.groupdict() and not all(re.match("#+ ", it) for it in titles)):
        return None
    if clause.is_negated or "或" in match["names"]:
        return clause.applied([Headings((title,), scope=clause.scope) for title in titles], match["names"])
    return Headings(titles, scope=clause.scope)


@OBJECTS.rule(
    r"(?:一[个张])?(?:(?:markdown)?表格[，,]?的?)?(?:表头|列名?)(?:依次|分别)?(?:为|是"
    r"|包[含括])[:：]?(?P<names>.+)",
    rf"(?:一[个张])?(?:包含|含|带)?(?P<names>.+?){_COUNTED}列(?:的表格)?",
)
def _table(match: re.Match[str], clause: Clause) -> Check | None:
    columns = _names(match["names"], clause)
    return Table(columns, clause.scope) if len(columns) > 1 and not clause.is_negated else None


@OBJECTS.rule(r"(?:一个|单个)?(?:合法|有效|标准)?的?(?P<pure>纯)?json(?P<shape>对象|数组)?(?:格式)?")
def _json(match: re.Match[str], clause: Clause) -> Check | None:
    check = Json(alone=bool(match["pure"]), scope=clause.scope)
    if match["shape"]:
        check = replace(check, shape="object" if match["shape"] == "对象" else "array")
    return None if clause.is_negated else check


@OBJECTS.rule(
    rf"(?P<names>.+?){_COUNTED}(?:字段|键)", rf"(?:以下|如下)?{_COUNTED}(?:字段|键)[:：]?(?P<names>.+)"
)
def _keys(match: re.Match[str], clause: Clause) -> Check | None:
    keys = _names(match["names"], clause)
    is_json = clause.setting.is_json
    return Json(keys, scope=clause.scope) if keys and is_json and not clause.is_negated else None


@OBJECTS.rule(rf"(?:一个)?(?P<language>[a-z]{{2,10}}|{L})代码块")
def _code_block(match: re.Match[str], clause: Clause) -> Check | None:
    language = clause.masked.restored(match["language"]).strip("`").lower()
    return clause.applied([CodeBlock(language, clause.scope)])


@OBJECTS.rule(r"(?:连贯|完整)?的?(?:自然)?段落|(?P<plain>纯文本)")
def _prose(match: re.Match[str], clause: Clause) -> Check | None:
    return things.plain_text(clause) if match["plain"] else things.prose_only(clause)


@OBJECTS.rule(
    r"(?P<noun>(?:以下|这些|下列)?(?:词语?|词汇|短语|字样|关键[词字]|文字)[:：]?)?"
    rf"(?P<list>{LIST})(?:(?P<others>等|之类的?|这类|这样的)\w{{0,6}}|(?P<named>(?:一"
    rf"|这{NUMBER}?[个些句]?)?(?:词语?|词汇|字样|字眼|字|话)))?"
)
def _words(match: re.Match[str], clause: Clause) -> Check | None:
    literals = clause.masked.literals(match["list"])
    is_wording = match["noun"] or match["named"] or clause.about or clause.setting.is_checkpoint
    if not (is_wording or not any(it.is_code for it in literals)) or (
        match["others"] and not clause.is_negated
    ):
        return None
    if any(re.search(r"XX|xx|…|\.\.\.|[<{]\w", it.text) for it in literals):
        return None
    if not (clause.is_negated or is_wording or clause.is_insistent):
        return None
    check = clause.applied([Contains(it.text, "anywhere", clause.scope) for it in literals], match["list"])
    return replace(clause, is_negated=False).qualified(check, match[0] if match["others"] else "")


@OBJECTS.rule(r".{2,40}")
def _things(match: re.Match[str], clause: Clause) -> Check | None:
    nouns = [re.sub(rf"^任何|[（(](?:{L}|\W{{1,3}})[）)]$", "", noun) for noun in _SEPARATOR.split(match[0])]
    if not clause.is_negated and re.search("(?i)图片|html|markdown$|括号|标题", match[0]):
        return None
    return things.present([things.thing_named(noun, clause.scope) for noun in nouns], match[0], clause)


@WRITING.rule(
    rf"[以用](?:标题|一句|固定语句)?(?P<list>{LIST})(?P<title>标题|章节|部分|小节)?(?:作为|来)?(?:"
    r"(?P<start>开头|开始|起头|开篇)|结尾|结束|收尾)",
    r"在?(?:(?P<start>开头|第一行|首行)|结尾|末尾|文末|最后一行)处?(?:必须|要|应该?)?(?:是|为|写上?"
    rf"|加上|附上|注明)[:：]?(?P<list>{LIST})(?P<title>)",
)
def _edge(match: re.Match[str], clause: Clause) -> Check | None:
    is_start = bool(match["start"])
    checks = [
        Headings((it.text,), "first" if is_start else "last", False, clause.scope)
        if it.is_heading or match["title"]
        else things.edge(it.text, is_start=is_start, clause=clause)
        for it in clause.masked.literals(match["list"])
    ]
    return None if clause.is_negated and clause.about and clause.about.each else clause.applied(checks, "或")


@WRITING.rule(
    r"(?:操作)?(?:步骤|结果|结论|建议|清单|命令|代码)(?:必须|一律|要)?(?:使用|用|以|放在)(?P<object>.{2,8}?)"
    r"(?:列出|呈现|展示|中|里)?"
)
def _give_as(match: re.Match[str], clause: Clause) -> Check | None:
    return None if clause.is_negated else OBJECTS.read(match["object"], clause)


@WRITING.rule(rf"日期(?:必须|一律|统一)*(?:使用|用|写成|采用|格式为)(?:YYYY-MM-DD|{L})(?:的?格式)?")
def _iso_dates(match: re.Match[str], clause: Clause) -> Check | None:
    return things.iso_dates(clause) if "YYYY-MM-DD" in clause.masked.restored(match[0]) else None


@WRITING.rule(
    rf"(?P<order>依次|按(?:照)?(?:以下|此|这个)?顺序)?(?P<only>只能?|仅)?(?:{_HOLD}|是|为)了?[:：]?"
    r"(?P<object>.+)",
    r"(?P<order>)(?P<only>只能?|仅)?(?:以|用|使用|采用|按)(?P<object>.+?)的?(?:形式|格式|方式)?"
    r"(?:输出|呈现|展示|列出|返回|回复|回答|给出|书写|撰写|写|组织|汇总)\w{0,4}",
    r"(?P<order>)(?P<only>)(?:控制|限制|保持|限定)?在?(?P<object>.*?\d.*|.*[一二两三四五六七八九十百千].*)",
)
def _hold(match: re.Match[str], clause: Clause) -> Check | None:
    check = OBJECTS.read(match["object"], clause)
    if isinstance(check, Headings):
        if check.scope.section == "标题":
            check = replace(check, scope=replace(check.scope, section=""))
        return replace(check, place="ordered" if match["order"] else "anywhere", only=bool(match["only"]))
    if isinstance(check, Json) and match["only"]:
        return replace(check, only=True) if check.keys else replace(check, alone=True)
    return None if match["only"] and not re.search(NUMBER, match["object"]) else check
