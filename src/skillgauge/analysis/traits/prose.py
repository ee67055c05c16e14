"""What a skill's documents cover, and how they are laid out."""

import posixpath
from collections import Counter
from itertools import islice, pairwise
from typing import Literal, TypeAlias

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.description.pointer import pointer_of
from skillgauge.analysis.language import word_count
from skillgauge.analysis.prose import is_readable, section
from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.reach import unreached
from skillgauge.analysis.specifics import specific_words
from skillgauge.analysis.steps import steps
from skillgauge.parse.markdown import Block
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

ProseTrait: TypeAlias = Literal[
    "substance",
    "depth",
    "a procedure",
    "examples",
    "sections",
    "layers",
    "regular headings",
    "short sections",
    "lists or tables",
    "a concise body",
    "supporting files",
    "a pointer to every file",
    "prerequisites",
    "pitfalls",
    "defaults",
    "limits or edge cases",
    "a failure case",
    "several failure cases",
    "a troubleshooting section",
    "recovery advice",
    "a way back",
    "a confirmation",
    "a described result",
    "a verification step",
    "advice on testing",
    "a specific description",
    "a full description",
    "when to use it",
]

SHORTEST_BODY_LINES = 10
SHORTEST_DESCRIPTION_WORDS = 15

_FEWEST_SPECIFIC_WORDS = 15
_DEEP_WORDS = 350
_CONCISE_LINES = 250
_LONGEST_SECTION_WORDS = 600
_MOST_DOCUMENTS = 50
_WORDS_FOR_A_MENTION = 250
_MOST_MENTIONS = 6

_FAILURE = Cue(
    r"errors?|fail\w*|exceptions?|invalid|malformed|time[sd]? ?out|not found|unavailable|denied|crash\w*"
    r"|(?:if|when) [^.\n]{0,60}(?:missing|empty|cannot|can't|does not|doesn't|nothing|none|no \w+)"
    r"|fehler\w*|erreurs?|errores|erros?|falla|falha|échec",
    "错误|錯誤|失败|失敗|异常|異常|报错|超时|无法|無法|不存在|找不到|为空|エラー|見つから|오류|에러|실패|ошибк",
)
_TROUBLESHOOTING = Cue(
    r"troubleshoot\w*|errors?|fail\w*|problems?|issues|recovery|gotchas|edge cases|faq"
    r"|goes wrong|exit codes?|fehler\w*|erreurs|errores|erros|problemas|dépannage",
    "排查|排错|故障|错误|錯誤|异常|失败|常见问题|常見問題|トラブル|エラー|문제 해결|오류|에러|ошибк",
)
_WHEN = Cue(
    r"when(?:ever)?|use (?:\w+ ){0,2}(?:for|to|if|before|after|on)|used (?:for|to)|useful for|ideal for"
    r"|trigger\w*|activat\w+|invoke\w*|if (?:the user|you|asked)|cuando|quando|quand|lorsque|wenn",
    "[时時]|适用|適用|用于|用於|触发|觸發|场景|とき|場合|際に|使用|때|경우|사용|когда",
)
_CUES: dict[ProseTrait, Cue] = {
    "examples": Cue(
        r"examples?|e\.g|for instance|samples?|beispiel\w*|exemples?|ejemplos?|exemplos?",
        "示例|範例|例如|例子|比如|例[:：]|例えば|使用例|예시|예제|пример",
    ),
    "advice on testing": Cue(
        r"test(?:s|ed|ing)?|evals?|expected (?:output|result)s?|pruebas?|testes?",
        "测试|測試|用例|预期|テスト|테스트|тест",
    ),
    "prerequisites": Cue(
        r"prerequisites?|require[sd]?|requirements?|before (?:you|starting|running|\w+ing)|set ?up|install\w*"
        r"|dependenc\w+|needs?|inputs?|make sure|ensure|voraussetzung\w*|prérequis|requisitos?",
        "前提|前置|先决|依赖|依賴|需要|要求|准备|準備|安装|输入|必要|事前|사전|필요|요구|требовани",
    ),
    "pitfalls": Cue(
        r"pitfalls?|gotchas?|caveats?|mistakes?|anti-?patterns?|warning|caution|avoid|never|do not|don't"
        r"|must not|beware|niemals|jamais|nunca|evita\w*|attention|achtung",
        "注意|陷阱|误区|避免|不要|禁止|切勿|不得|警告|避け|しないで|주의|금지|마세요|внимание",
    ),
    "defaults": Cue(
        r"defaults?|unless|otherwise|prefer\w*|recommended|défaut|defecto|padrão|standardmäßig",
        "默认|預設|否则|优先|推荐|デフォルト|既定|推奨|기본|권장|умолчанию",
    ),
    "limits or edge cases": Cue(
        r"edge cases?|limit(?:s|ations?)?|out of scope|not (?:for|supported|use)|unsupported|empty|missing"
        r"|ambiguous|unclear|at most|special cases?|except|does not|límites?|limites?|einschränkung\w*",
        "边界|邊界|限制|不适用|不支持|为空|缺少|缺失|特殊情况|不明确|制限|対象外|제한|예외|ограничени",
    ),
    "recovery advice": Cue(
        r"retry|retries|re-?run|try again|fall(?:s|ing)? ?back|recover\w*|workaround|solutions?|fix(?:es)?"
        r"|resolve|instead|(?:ask|tell|inform) (?:the user|them|for)|report (?:it|the|that|to)|stop and"
        r"|lösung|solución|solução",
        "重试|重試|重新|回退|降级|恢复|解决|解決|修复|改用|提示用户|告知|询问|再試行|再実行|対処|재시도|해결|решени",
    ),
    "a way back": Cue(
        r"roll(?:ing)? ?back|undo|revert|restore|back ?ups?|fall ?back|change ?log"
        r"|(?:version|revision) history|read-only|(?:not|never) (?:modif|chang|overwrit|edit|delet)\w*"
        r"|unchanged|untouched",
        "回滚|撤销|还原|备份|備份|回退|版本历史|更新日志|只读|不[会要]?(?:修改|覆盖)|ロールバック|元に戻|バックアップ"
        "|롤백|백업|откат",
    ),
    "a confirmation": Cue(
        r"confirm\w*|approv\w+|ask\w* (?:\w+ ){0,3}(?:before|first)|dry[- ]run|preview|bestätig\w+",
        "确认|確認|同意|批准|预览|承認|확인|승인|подтвер",
    ),
    "a described result": Cue(
        r"outputs?|results?|reports?|returns?|prints?|summary|deliver\w*|format|template|ausgabe|sortie"
        r"|salida|saída|resultados?",
        "输出|輸出|结果|結果|报告|返回|格式|模板|出力|출력|결과|результат",
    ),
    "a verification step": Cue(
        r"verif\w+|validat\w+|check(?:s|list|point)?|done when|success criteria|confirm that"
        r"|prüf\w+|vérifi\w+",
        "验证|驗證|校验|检查|檢查|核对|验收|検証|チェック|검증|점검|провер",
    ),
}


def body_lines(skill: Skill) -> int:
    return len(skill.body_text.strip().splitlines())


def says_when_to_use(skill: Skill) -> bool | None:
    pointer = pointer_of(skill)
    if pointer is None:
        return False
    is_said = _WHEN.occurs_in(pointer.text) or bool(skill.frontmatter.text("when_to_use"))
    return is_said or (None if pointer.language == "other" else False)


def prose_traits(skill: Skill) -> dict[ProseTrait, bool | None]:
    """None where the answer rests on wording, in a language that the cues do not cover."""
    documents = _documents(skill)
    blocks = [block for document in documents for block in document.markdown.blocks]
    filled = [block for block in skill.body.blocks if block.kind == "heading" and _is_filled(skill, block)]
    later = blocks[len(skill.body.blocks) :]
    titles = [block.title for block in (*filled, *later) if block.kind == "heading"]
    # "Check for errors" would fit any skill, and a line said ten times is said once.
    texts = {block.text: block.kind for block in blocks if block.kind not in ("heading", "html")}
    specifics = {text: specific_words(text) if is_readable(skill) else word_count(text) for text in texts}
    passages = [text for text, specific in specifics.items() if specific]
    words = word_count("\n".join(passages))
    is_long_enough = body_lines(skill) >= SHORTEST_BODY_LINES or words >= _DEEP_WORDS
    worded = _from_wording(titles, [text for text in passages if texts[text] != "code"])
    worded["examples"] |= any(block.kind == "code" and block.text.strip() for block in blocks)
    absent = False if is_readable(skill) else None
    pointer = pointer_of(skill)
    return {
        **{trait: is_found or absent for trait, is_found in worded.items()},
        **_from_layout(skill, filled),
        "substance": is_long_enough and sum(specifics.values()) >= _FEWEST_SPECIFIC_WORDS,
        "depth": words >= _DEEP_WORDS,
        "layers": len(documents) > 1 or len({heading.level for heading in filled}) > 2 or len(filled) > 5,
        "a specific description": pointer is not None and len(pointer.keys) >= 4,
        "a full description": pointer is not None and word_count(pointer.text) >= SHORTEST_DESCRIPTION_WORDS,
        "when to use it": says_when_to_use(skill),
    }


def _documents(skill: Skill) -> list[SkillFile]:
    """SKILL.md, then the documents that it leads to."""
    files = filter(None, (skill.by_path.get(reference.path) for reference in resources(skill)))
    return list(
        islice(dict.fromkeys((skill.main, *(file for file in files if file.is_markdown))), _MOST_DOCUMENTS)
    )


def _is_filled(skill: Skill, heading: Block) -> bool:
    below = [block for block in section(skill, heading)[1:12] if block.kind != "heading"]
    return sum(word_count(block.text) for block in below) >= 3


def _from_wording(titles: list[str], passages: list[str]) -> dict[ProseTrait, bool]:
    """A long text has every word somewhere, so it has to come back to a subject, or give it a heading."""
    enough = min(1 + sum(map(word_count, passages)) // _WORDS_FOR_A_MENTION, _MOST_MENTIONS)
    failures = sum(map(_FAILURE.occurs_in, passages))
    has_section = any(map(_TROUBLESHOOTING.occurs_in, titles))
    found = {
        trait: any(map(cue.occurs_in, titles)) or sum(map(cue.occurs_in, passages)) >= enough
        for trait, cue in _CUES.items()
    }
    return found | {
        "a failure case": has_section or failures > 0,
        "several failure cases": failures + has_section > enough,
        "a troubleshooting section": has_section,
        "recovery advice": has_section or (failures > 0 and found["recovery advice"]),
    }


def _from_layout(skill: Skill, filled: list[Block]) -> dict[ProseTrait, bool]:
    blocks = skill.body.blocks
    kinds = Counter(block.kind for block in blocks)
    words_under: Counter[Block | None] = Counter()
    for block in blocks:
        words_under[block.heading] += word_count(block.text) if block.kind == "paragraph" else 0
    levels = [block.level for block in blocks if block.kind == "heading"]
    is_regular = all(below <= max(above + 1, 3) for above, below in pairwise(levels))
    strays = {posixpath.dirname(file.relative) for file in unreached(skill)}
    return {
        "a procedure": bool(steps(skill)) or kinds["item"] + kinds["row"] + 2 * kinds["code"] >= 4,
        "sections": len(filled) >= 3,
        "regular headings": len(filled) >= 2 and is_regular and len(filled) >= 0.8 * len(levels),
        "short sections": len(filled) >= 2 and max(words_under.values()) <= _LONGEST_SECTION_WORDS,
        "lists or tables": kinds["item"] + kinds["row"] >= 3,
        "a concise body": body_lines(skill) <= _CONCISE_LINES,
        "supporting files": any(
            r.status == "found" and r.path != skill.main.relative for r in resources(skill)
        ),
        "a pointer to every file": strays.isdisjoint(("scripts", "references")),
    }
