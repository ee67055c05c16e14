"""What an instruction does, and to what, whichever of several verbs it uses."""

from msgspec import Struct

from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.description.terms import terms_of

_OPENING = rf"\A{MARKS}(?:(?:first|then|next|now|finally|also|ever),? |先|然后|最后|再|直接|立即)?"


def _verbs(english: str, chinese: str) -> Cue:
    return Cue(english, chinese, before=_OPENING)


# These are whole with no object, so that a ban on one bans it whatever it is done to.
_WHOLE = {
    "commit": _verbs(r"commit|(?:make|create) (?:a |any )?commits?", "提交"),
    "push": _verbs("push", "推送"),
    "publish": _verbs("publish|deploy", "发布|部署"),
    "test": _verbs(
        r"(?:run|execute) (?:the |any |all )?(?:full |whole )?(?:tests|test suite)"
        r"|run `(?:\w+ (?:run )?test|pytest)",
        "(?:运行|执行|跑)(?:任何|全部|所有)?测试",
    ),
    "ask": _verbs(r"ask(?: the user)?(?: any| clarifying)*(?: questions| anything)?", "询问用户|向用户提问"),
}
_VERBS = _WHOLE | {
    "change": _verbs(
        "modify|edit|change|update|touch|alter|rewrite|regenerate|overwrite|save over|upgrade|bump|move to",
        "修改|改动|更改|编辑|更新|改写|覆盖|重新生成|升级",
    ),
    "delete": _verbs("delete|remove|drop|erase|discard", "删除|移除|删掉|丢弃"),
    "create": _verbs("create|add|include|insert", "创建|新建|添加|新增|加入"),
    "send": _verbs("send|email|post", "发送|发出"),
    "run": _verbs("run|execute", "运行|执行"),
    "read": _verbs("read|open", "读取|阅读|打开"),
}
_END_OF_OBJECT = Cue(r"and|then|so|with|using|by|for|from|in|into|before|after", "[,，(（]|并|然后")
_MEANS = Cue(anywhere=r"\A\W*(?:run|use) `[^`]{1,200}` to ")
_A_FILE = Cue(r"files?|in place", r"文件|`[\w./-]{1,80}\.[a-z]{1,5}`")
_ANY_FILE = frozenset(term.stem for term in terms_of("file 文件"))
_EMPTY = frozenset(term.stem for term in terms_of("new anything"))


class Act(Struct, frozen=True):
    verb: str
    target: frozenset[str]  # the stems of its object
    rest: frozenset[str]  # and of all that follows the verb
    is_on_a_file: bool


def act_of(text: str) -> Act | None:
    """Of "run X to rewrite Y", the act is the rewriting."""
    if (means := _MEANS.find(text)) and (purpose := act_of(text[means.end :])):
        return purpose
    for verb, cue in _VERBS.items():
        if found := cue.find(text):
            rest = text[found.end :]
            end = _END_OF_OBJECT.find(rest)
            return Act(
                verb, _stems(rest[: end.start] if end else rest), _stems(rest), _A_FILE.occurs_in(rest)
            )
    return None


def _stems(text: str) -> frozenset[str]:
    return frozenset(term.stem for term in terms_of(text) if term.kind != "grammar") - _EMPTY


def forbids(ban: Act, order: Act) -> bool:
    """All that the ban says of its object holds for the order's object too."""
    if ban.verb == order.verb == "change" and ban.rest <= _ANY_FILE:
        return order.is_on_a_file
    return ban.verb == order.verb and ban.rest <= order.target and bool(ban.rest or ban.verb in _WHOLE)
