"""The words around a path that say what the agent is to do with it, in the languages skills are written in."""

import re
from functools import cache
from typing import Literal, cast

Cue = Literal["example", "output", "foreign", "run", "read"]

# For each cue: whole words, then text from scripts that do not mark where words end.
_BEFORE: dict[Cue, tuple[str, str]] = {
    "example": (
        r"e\.g|eg|for example|for instance|examples?(?=\W{0,4}:)|such as|(?<!would )like|imagine|suppose"
        r"|might|could|would|instead of|rather than|not|never|don't|avoid|no longer|formerly|legacy|deprecated"
        r"|good|bad|wrong|z\. ?b|beispiel|ejemplo|exemple|exemplo|esempio|например",
        "例如|比如|示例[:：]|例[:：]|例えば|たとえば|예:|예시:|예를 들어|不要|❌|✅",
    ),
    "output": (
        r"create[sd]?|creating|writes?|written|save[sd]?|saving|stores?|generate[sd]?|produces?|outputs?|emits?"
        r"|add|adding|put|place|move|moving|append|exports?|rename[sd]?|delete[sd]?|remove[sd]?|scaffold|new"
        r"|crea|crear|guarda|erstelle|speichere|crée|créez|enregistre[rz]?|crie|salve|создай(?:те)?",
        "创建|新建|生成|写入|保存|输出|添加|建立|儲存",
    ),
    "foreign": (
        r"(?:your|user's|their|target|current|the|this) (?:own )?(?:project|repo|repository|app|codebase|workspace)"
        r"(?:'s)?|project's|repo's|user's|your|existing",
        "项目的|项目中|项目根|仓库的|プロジェクトの|프로젝트의",
    ),
    "run": (
        r"run|runs|running|execute|invoke|call|launch|ejecut\w+|exécute[rz]?|lance[rz]?|führe|führen|esegui|rode"
        r"|запусти\w*|выполни\w*|uruchom|jalankan|chạy",
        "运行|执行|调用|執行|運行",
    ),
    "read": (
        r"see|read|refer|consult|load|open|use|using|follow|following|copy|fill|check|review|apply|from|per|via|with"
        r"|based on|according to|(?:documented|described|defined|listed|found|are|is|lives?|details?) in"
        r"|lee|consult[ae]z?|ver|usa|voir|lis|lisez|utilise[rz]?|siehe|lies|verwende|leia|veja|leggi|vedi|см",
        "见|見|参考|參考|参阅|参照|阅读|閱讀|读取|查看|查阅|加载|使用|按照|根据",
    ),
}
# Japanese and Korean put the verb last.
_AFTER = re.compile(
    r"\W{0,3}(?:(?P<output>[をにへ として]{1,4}(?:作成|保存|生成|出力|追加|書)|[을를에로으 ]{1,3}(?:생성|저장|작성|추가|만[들든])"
    r"|(?:is|are|will be|gets) (?:auto-?)?(?:created|generated|written|saved)|\(?(?:generated|created|output)\))"
    r"|(?P<example>など|等(?!待)|같은)|(?P<run>.{0,12}?(?:実行|실행))|(?P<read>.{0,12}?(?:参照|読|使|従|참고|참조|읽|사용|확인)))"
)
_OPTIONAL = re.compile(
    r"\b(?:if|when|whether|unless)\b.{0,120}?\b(?:exists?|present|available|missing|absent|provided|there is|has)\b"
    r"|\(optional\b|\boptional(?:ly)?\W{0,3}:|\b(?:coming soon|planned|not yet|todo|to be (?:added|created|written))\b"
    r"|(?:如果|若|如).{0,80}?存在|(?:存在すれば|があれば|存在する場合|있으면|있다면|있는 경우)"
)


@cache
def _before() -> re.Pattern[str]:
    return re.compile(
        "|".join(rf"(?P<{cue}>\b(?:{words})\b|{unspaced})" for cue, (words, unspaced) in _BEFORE.items())
    )


def cues_before(text: str) -> list[Cue]:
    """In the order they are written. `text` is in lower case."""
    return [cast(Cue, match.lastgroup) for match in _before().finditer(text)]


def cue_after(text: str) -> Cue | None:
    match = _AFTER.match(text)
    return cast(Cue, match.lastgroup) if match else None


def is_optional(sentence: str) -> bool:
    """The sentence allows for the file not being there."""
    return bool(_OPTIONAL.search(sentence))
