"""Instructions that rest on something only their author knows."""

from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.prose import unquoted

_ELSEWHERE = Cue(
    r"the usual (?:\w+ )?(?:share|place|spot|folder|drive|server|box|host|script|flags|settings|people|list"
    r"|channel|account|sheet|file|password|bucket|thing|way)s?"
    r"|(?:as|like) (?:\w+ ){0,3}last (?:time|week|month|quarter|year|spring|summer|autumn|fall|winter)"
    r"|(?:as|like) (?:we (?:\w+ )?(?:discussed|agreed|did|do)|discussed|agreed)\W*$|like before"
    r"|(?:from|in|see|per) (?:the|that|my|our) (?:pinned (?:\w+ )?(?:message|post|note)|old (?:e-?mail"
    r"|thread))|(?:that|the) (?:\w+ )?(?:I|we) (?:sent|mentioned|showed|talked about|used last)"
    r"|you know (?:the one|which|where|the drill)"
    r"|do the (?:\w+ )?thing|(?-i:[Aa]sk [A-Z][a-z]+),? (?:he|she)",
    "老(?:地方|规矩|办法|样子)|(?:和|跟|同|照|按)(?:上次|上回|去年)|照旧|你懂的|群里(?:置顶|发的|说的|那)"
    "|(?:之前|上次|上回)(?:说|发|用|讲)的那|那个(?:脚本|表|东西|目录)",
)
_UNWRITTEN = Cue(
    anywhere=rf"\A{MARKS}(?:(?-i:TODO|TBD|FIXME)(?:[:：]|\W*$)|待补充|待完善|(?:后续|以后|回头)再?补)"
)


def rests_on_private_context(text: str) -> bool:
    text = unquoted(text)
    return _ELSEWHERE.occurs_in(text) or _UNWRITTEN.occurs_in(text)
