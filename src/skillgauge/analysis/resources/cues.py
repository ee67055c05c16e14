"""The words around a path that say what the agent is to do with it, in several languages."""

import re
from functools import cache
from typing import Literal, cast

Cue = Literal["example", "output", "run", "read"]

# For each cue: whole words, then text from scripts that do not mark where words end.
_BEFORE: dict[Cue, tuple[str, str]] = {
    "example": (
        r"e\.g|eg|for example|for instance|examples?(?=\W{0,4}:)|such as|(?<!would )like|imagine|suppose"
        r"|might|could|would|instead of|rather than|not|never|don't|avoid|no longer|formerly|legacy"
        r"|deprecated"
        r"|good|bad|wrong|z\. ?b|beispiel|ejemplo|exemple|exemplo|esempio|например",
        "例如|比如|示例[:：]|例[:：]|例えば|たとえば|예:|예시:|예를 들어|不要|❌|✅",
    ),
    "output": (
        r"create[sd]?|creating|writes?|written|save[sd]?|saving|stores?|generate[sd]?|produces?|outputs?"
        r"|emits?"
        r"|add|adding|put|place|move|moving|append|exports?|rename[sd]?|delete[sd]?|remove[sd]?|scaffold|new"
        r"|crea|crear|guarda|erstelle|speichere|crée|créez|enregistre[rz]?|crie|salve|создай(?:те)?",
        "创建|新建|生成|写入|保存|输出|添加|建立|儲存",
    ),
    "run": (
        r"run|runs|running|execut(?:es?|ing)|invok(?:es?|ing)|call(?:s|ing)?|launch|ejecut\w+|exécute[rz]?"
        r"|lance[rz]?|führe|führen|esegui|rode"
        r"|запусти\w*|выполни\w*|uruchom|jalankan|chạy",
        "运行|执行|调用|執行|運行",
    ),
    "read": (
        r"see|read|refer|consult|load|open|use|using|follow|following|copy|fill|check|review|apply|from"
        r"|per|via|with"
        r"|based on|according to|(?:format|template|structure|style|checklist|rules|guidelines) (?:in|of"
        r"|at)|(?:documented|described|defined|listed|found|are|is|lives?|details?) in"
        r"|lee|consult[ae]z?|ver|usa|voir|lis|lisez|utilise[rz]?|siehe|lies|verwende|leia|veja|leggi|vedi|см",
        "见|見|参考|參考|参阅|参照|阅读|閱讀|读取|查看|查阅|加载|使用|按照?|根据|依据",
    ),
}
# Japanese and Korean put the verb last.
_AFTER = re.compile(
    r"\W{0,3}(?:(?P<output>[をにへ として]{1,4}(?:作成|保存|生成|出力|追加|書)|[을를에로으 ]{1,3}(?:생성"
    r"|저장|작성|추가|만[들든])"
    r"|(?:is|are|will be|gets) (?:auto-?)?(?:created|generated|written|saved)|\(?(?:generated|created"
    r"|output)\))"
    r"|(?P<example>(?:\w+ )?(?:would|might)\b|など|等(?!待)|같은)|(?P<run>.{0,12}?(?:実行|실행))"
    r"|(?P<read>.{0,12}?(?:参照|読|使|従|참고|참조|읽|사용|확인)))"
)
_PRESENCE = r"(?:exists?|present|available|missing|absent|provided|found)\b"
# "\0" stands for the path.
_OPTIONAL = re.compile(
    rf"\b(?:if|when|whether|unless)\b[^,;\0]{{0,60}}(?:\0[^,;]{{0,30}}\b{_PRESENCE}|\b(?:there is"
    rf"|has) an? \W?\0)"
    rf"|\0\W{{0,4}}(?:if|when) (?:it |that file |one )?(?:is )?{_PRESENCE}|\0\W{{0,4}}optional\b"
    rf"|\boptional\W{{0,4}}\0"
    r"|\0.{0,80}\b(?:coming soon|planned|not yet|to be (?:added|created|written))\b"
    r"|(?:如果|若|如).{0,60}存在|\0.{0,6}(?:存在すれば|があれば|存在する場合|ある場合|있으면|있다면"
    r"|있는 경우)"
)


_OWNED = (
    r"(?:your|the user's|their|the|this) (?:own |target |current |cloned )?(?:project|repo|repository|app"
    r"|codebase|workspace)"
)
_FOREIGN = re.compile(
    rf"\b(?:(?:project|repo|repository|app|codebase)'s|(?:in|inside|from) {_OWNED}|{_OWNED} (?:has|provides"
    rf"|ships))\b[^\0]{{0,50}}\0"
    rf"|\b(?:your|user's|their|existing|upstream|{_OWNED})(?: \w+)?(?: scripts?)?\W{{0,3}}\0"
    rf"|\0\W{{0,3}}(?:in|of|from|at the root of) {_OWNED}"
    r"|(?:项目的|项目中|项目根|仓库的|上游|プロジェクトの|프로젝트의|업스트림)[^\0]{0,30}\0"
)
_NEGATED_VERB = re.compile(r"(?:\b(?:not|never|don't) \w+|不要\w{2})\W*$")
# "Create the entry: `x`" and "write it up (`x`)" name a tool or a template, unlike "write it to `x`".
_APPOSITION = re.compile(
    r"(?<!to)(?<!in)(?<!as)(?<!at)(?<!output)(?<!outputs)(?<!create)(?<!creates)[:(]\W*$"
)


@cache
def _before() -> re.Pattern[str]:
    return re.compile(
        "|".join(rf"(?P<{cue}>\b(?:{words})\b|{unspaced})" for cue, (words, unspaced) in _BEFORE.items())
    )


def _cues_in(text: str) -> list[Cue]:
    """In the order they are written. `text` is in lower case."""
    return [cast(Cue, match.lastgroup) for match in _before().finditer(text)]


def last_cue(text: str) -> Cue | None:
    """The cue that governs a path which follows `text`."""
    cue = next(reversed(_cues_in(text)), None)
    if cue and _NEGATED_VERB.search(text):
        return "example"
    return None if cue == "output" and _APPOSITION.search(text) else cue


def cue_after(text: str) -> Cue | None:
    match = _AFTER.match(text)
    return cast(Cue, match.lastgroup) if match else None


def is_optional(before: str, after: str) -> bool:
    """The sentence allows for the file not being there."""
    return bool(_OPTIONAL.search(f"{before}\0{after}"))


def is_foreign(before: str, after: str = "") -> bool:
    """The sentence says that the file is in the user's project, or in someone else's."""
    return bool(_FOREIGN.search(f"{before}\0{after}"))
