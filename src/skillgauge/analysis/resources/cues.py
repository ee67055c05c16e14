"""The words around a path that say what the agent is to do with it, in several languages.

All text given to this module is in lower case. In a pattern, a NUL stands for the path.
"""

from typing import Literal, cast

from skillgauge.system.patterns import lazy_pattern

Cue = Literal["example", "output", "run", "read"]

# For each cue: whole words, then text from scripts that do not mark where words end.
_BEFORE: dict[Cue, tuple[str, str]] = {
    "example": (
        r"e\.g|eg|for example|for instance|examples?(?=\W{0,4}:)|such as|imagine|suppose|might"
        r"|z\. ?b|zum beispiel|por ejemplo|par exemple|por exemplo|ad esempio|например",
        "例如|比如|示例[:：]|例[:：]|例えば|たとえば|예:|예시:|예를 들어|❌",
    ),
    "output": (
        r"create[sd]?|creating|writes?|written|save[sd]?|saving|stores?|generate[sd]?|produces?|outputs?"
        r"|emits?|add|adding|put|place|move|moving|append|exports?|rename[sd]?|delete[sd]?|remove[sd]?"
        r"|scaffold|crea|crear|guarda|erstelle|speichere|crée|créez|enregistre[rz]?|crie|salve|создай(?:те)?",
        "创建|新建|生成|写入|保存|输出|添加|建立|儲存",
    ),
    "run": (
        r"run|runs|running|execut(?:es?|ing)|invok(?:es?|ing)|call(?:s|ing)?|launch|ejecut\w+|exécute[rz]?"
        r"|lance[rz]?|führe|führen|esegui|rode|запусти\w*|выполни\w*|uruchom|jalankan|chạy"
        r"|(?:pass|pipe|feed|hand) (?:\w+ ){0,4}(?:to|through|into)|let|helper(?: script)?",
        "运行|执行|调用|執行|運行",
    ),
    "read": (
        r"see|read|refer|consult|load|open|use|using|follow|following|copy|fill|check|review|apply|from|per"
        r"|via|with|based on|according to|(?:template|format|layout)(?=\W{0,2}:)|against|populate|as in"
        r"|(?:^render|complete|match|mirror)(?=\W*$)|base (?:\w+ ){1,3}on|(?:should|must) look like"
        r"|(?:computed|done|given|handled|checked|validated|performed|defined) by"
        r"|(?:format|template|structure|style|checklist|rules|guidelines|shape|form|layout|header)"
        r" (?:in|of|at)"
        r"|(?:documented|described|defined|listed|found|are|is|lives?|details?) in"
        r"|lee|consult[ae]z?|ver|usa|voir|lis|lisez|utilise[rz]?|siehe|lies|verwende|leia|veja|leggi|vedi|см",
        "见|見|看|参考|參考|参阅|参照|阅读|閱讀|读取|查阅|加载|使用|按照?|根据|依据|通过|(?:套|采|^|[，,])用",
    ),
}
# Mostly for Japanese and Korean, which put the verb last.
_AFTER = lazy_pattern(
    r"\W{0,3}(?:(?P<output>(?:ファイル)?(?:[をにへ]|として) ?(?:作成|保存|生成|出力|追加|書)"
    r"|(?:파일)?(?:[을를에로]|으로) ?(?:생성|저장|작성|추가|만[들든])"
    r"|(?:is|are|will be|gets) (?:auto-?)?(?:created|generated|written|saved)|(?:generated|created|output)\))"
    r"|(?P<example>(?:\w+ )?(?:would|might)\b|など|等(?!待)|같은)"
    r"|(?P<run>.{0,12}?(?:実行|실행)|で(?![あすは])|로 )"
    r"|(?P<read>.{0,12}?(?:参照|読|使|従|もとに|基づ|沿っ|참고|참조|읽|사용|확인"
    r"|맞춰|따라)|作?为模板|template\b))"
)
# These words make a specimen of a path only when they come right before it.
_DISOWNED = lazy_pattern(
    r"(?:\b(?:not|never|don't)(?: (?:run|use|read|call|execute|load|open|write|create))?"
    r"|\b(?:(?<!should look )(?<!must look )like|avoid|instead of|rather than"
    r"|formerly|legacy|deprecated|good|bad|wrong)|不要\w\w)\W*$"
)
# "Create the entry: `x`" and "add a row, then `x`" name a tool or a template, unlike "write it to `x`".
_APPOSITION = lazy_pattern(
    r"(?<!to)(?<!in)(?<!as)(?<!at)(?<!output)(?<!outputs)(?<!create)(?<!creates)(?:[:(]|then)\W*$"
)
_PRESENCE = r"(?:exists?|present|available|missing|absent|provided|found)\b"
_OPTIONAL = lazy_pattern(
    r"\b(?:if|when|whether|unless)\b[^,;\0]{0,60}"
    rf"(?:\0[^,;]{{0,30}}\b{_PRESENCE}|\b(?:there is|has) an? \W?\0)"
    rf"|\0\W{{0,4}}(?:if|when) (?:it |that file |one )?(?:is )?{_PRESENCE}"
    r"|\0\W{0,4}optional\b|\boptional\W{0,4}\0"
    r"|\0.{0,80}\b(?:coming soon|planned|not yet|to be (?:added|created|written))\b"
    r"|(?:如果|若|如).{0,60}存在"
    r"|\0.{0,6}(?:存在すれば|があれば|存在する場合|ある場合|있으면|있다면|있는 경우)"
)
_PROJECT = (
    r"(?:your|the user's|their|the|this) (?:own |target |current |cloned )?"
    r"(?:project|repo|repository|app|codebase|workspace)"
)
_FOREIGN = lazy_pattern(
    rf"\b(?:(?:project|repo|repository|app|codebase)'s|(?:in|inside|from) {_PROJECT}"
    rf"|{_PROJECT} (?:has|provides|ships))\b[^\0]{{0,50}}\0"
    rf"|\b(?:your|user's|their|existing|{_PROJECT})(?: \w+)?(?: scripts?)?\W{{0,3}}\0"
    rf"|\0\W{{0,3}}(?:in|of|from|at the root of) {_PROJECT}"
    r"|(?:项目的|项目中|项目根|仓库的|プロジェクトの|프로젝트의)[^\0]{0,30}\0"
)
_ANY_BEFORE = lazy_pattern(
    "|".join(rf"(?P<{cue}>\b(?:{words})\b|{other})" for cue, (words, other) in _BEFORE.items())
)


def last_cue(before: str) -> Cue | None:
    """The cue that governs a path which follows this text."""
    if _DISOWNED.search(before):
        return "example"
    cues = [cast(Cue, match.lastgroup) for match in _ANY_BEFORE.finditer(before)]
    if not cues or (cues[-1] == "output" and _APPOSITION.search(before)):
        return None
    return cues[-1]


def cue_after(after: str) -> Cue | None:
    match = _AFTER.match(after)
    return cast(Cue, match.lastgroup) if match else None


def is_optional(before: str, after: str) -> bool:
    """The sentence allows for the file not being there."""
    return bool(_OPTIONAL.search(f"{before}\0{after}"))


def is_foreign(before: str, after: str = "") -> bool:
    """The sentence says that the file is in the user's project, or in someone else's."""
    return bool(_FOREIGN.search(f"{before}\0{after}"))
