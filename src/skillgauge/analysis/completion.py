"""Whether an agent can tell that a step is finished."""

import re

from skillgauge.analysis.cues import CLAUSE_START, MARKS, Cue
from skillgauge.analysis.language import word_count
from skillgauge.analysis.orders import OUTCOME_VERBS
from skillgauge.analysis.specifics import specific_words
from skillgauge.parse.markdown import Block
from skillgauge.system.patterns import lazy_pattern

_DETAILED_WORDS = 60
_CHECKLIST_ITEMS = 3
_READ_CHARACTERS = 2000

_CRITERION = Cue(
    r"(?:done|complete|finished|stop|proceed|continue|move on) (?:only )?(?:when|once)|exit criteri(?:a|on)"
    r"|until",
    "完成标准|完成標準|完成条件|完成條件|完了条件|完了基準|완료 ?(?:조건|기준)|直到|まで|때까지",
)
_UNTESTABLE = Cue(
    r"(?:analysis|understanding|research|review|thinking|exploration|investigation) (?:is "
    r"|has been )?(?:complete|done|reached|finished|achieved|sufficient)|(?:is|are) (?:\w+ )?understood"
    r"|(?:when|until|once|sure) you (?:\w+ )?(?:understand|feel)|(?:feels?|looks?|seems?) (?:right|good|done"
    r"|complete|ready|fine|ok)|(?:until|when|once) you have (?:an? )?(?:\w+ )?(?:understanding|sense|feel"
    r"|grasp|picture)|(?:is|'s) perfect|good enough|you(?: are|'re) (?:satisfied|confident|happy"
    r"|comfortable)|until (?:satisfied|confident|happy)",
    "分析完成|分析完毕|充分理解|理解透彻|感觉(?:不错|可以|差不多)|觉得(?:满意|可以了|差不多)|直到满意"
    "|分析が完了|理解でき|納得|분석이? ?완료|충분히 이해|만족할",
)
_ALSO_TESTABLE = Cue(r"pass(?:es)?|approved|documented|recorded|saved|written")
_NAMED = Cue(
    anywhere=r"`|\]\(|https?://|\w\.(?:md|json|ya?ml|toml|txt|csv|py|sh|[jt]sx?|html|pdf|xlsx)\b|\$\w"
)
_MEASURED = Cue(anywhere=r"\d ?%|[<>≥≤] ?\d|\b(?:at least|at most|under|top|within|up to) \d|\d ?[-–~] ?\d")
_ENUMERATION = Cue(anywhere=r"[,、，/].*[,、，/]|[?？]")
_VAGUE_MANNER = Cue(
    r"as (?:needed|necessary|appropriate|required|you see fit)|appropriate(?:ly)?|properly|accordingly"
    r"|nicely|best|good|better|great|nice|thoroughly|quality|stuff|things?|whatever|somehow"
    r"|your best|(?:necessary|needed) (?:changes|steps|actions?|work)|the (?:work|task|job)|everything (?:is"
    r"|works|looks)",
    "酌情|适当|適當|妥善|最佳实践|高质量|更好|做好|视情况|適切に|適宜|いい感じ|必要に応じて|적절[히한]"
    "|알아서|필요에 따라",
)
_OUTCOME = Cue(
    anywhere=rf"(?:{CLAUSE_START}|\b(?:or|to|must|should) )(?:{OUTCOME_VERBS})\b"
    r"|\b(?:pass(?:es)?|approved|documented|recorded|check (?:if|whether|that))\b|"
    "运行|運行|执行|執行|调用|安装|构建|提交|打开|创建|建立|写|寫|撰|保存|生成|产出|输出|輸出|返回|报告|報告"
    "|列|记录|記錄|总结|汇总|展示|告知|询问|发送|添加|删除|复制|替换|更新|导出|获取|下载|提取|选|選|决定"
    "|确定|分类|排序|评分|统计|测量|计算|标记|标注|确认|確認|验证|驗證|通过|搜索|查询|查找|识别|識別|定义|找"
    "|定位|建议|提供|给出|说明|设置|比较|对比|收集|测试|測試|复现|检测|判断|是否|実行|呼び出|ビルド|コミット"
    "|作成|書|出力|返|一覧|リスト|記録|要約|提示|表示|質問|尋ね|送信|追加|削除|取得|抽出|決|分類|測定|計算"
    "|検証|検索|特定|定義|提案|説明|設定|比較|収集|テスト|再現|検出|実装|실행|호출|설치|빌드|커밋|생성|작성"
    "|저장|출력|반환|보고|나열|목록|기록|요약|정리|제시|표시|질문|묻|물어|안내|추가|삭제|추출|선택|결정|분류"
    "|측정|계산|확인|검증|검색|조회|식별|정의|찾|제안|제공|설명|설정|비교|수집|테스트|재현|받",
)
_OPENING = (
    rf"^{MARKS}(?:(?:first|then|next|now|finally|carefully|deeply|fully|really|thoroughly|try to"
    rf"|make sure you"
    r"|(?:take|spend) (?:some |the |a )?(?:time|moment)(?: to)?|(?:start|begin) by),? |先|充分|深入|仔细"
    r"|认真|全面)*"
)
_THINKING = Cue(
    r"understand(?:ing)?|think(?:ing)?|consider|reflect|ponder|familiari[sz]e|absorb|grasp|internali[sz]e"
    r"|immerse|mull|contemplate|figure (?:it |things )?out|(?:get|become) (?:a (?:\w+ )?(?:feel|sense)"
    r"|familiar|to know|comfortable)|keep in mind|be (?:aware|mindful|careful|thorough)|use (?:your "
    r"|good )?(?:best )?judge?ment|(?:gain|develop|get|reach|build|form) (?:an? )?(?:\w+ )?(?:understanding"
    r"|intuition|insights?|mental model)",
    r"理解|了解|瞭解|思考|考虑|考慮|熟悉|.*(?:理解|把握|考慮|検討)(?:する|し|$)|.*考え(?:る|ます|て)"
    r"|.*(?:이해|생각|고려|숙지)(?:한다|합니다|하|$)",
    before=_OPENING,
)
_OPEN_ENDED = Cue(
    r"analy[sz]e|explore|study|investigate|examine|assess|evaluate|review|research|learn|dig (?:in|into"
    r"|deeper)|look (?:at|into|over|around|through)|improve|optimi[sz]e|enhance|refine|polish|iterate"
    r"|handle (?:all|any|the|it|\w+ cases)|deal with|take care|work (?:on|through)|wrap up|finish up"
    r"|(?:perform|conduct|do) (?:an? |the |some )?(?:\w+ )?(?:analysis|research)",
    r"(?:分析|探索|研究|调查|审视|审查|審查|评估|評估|改进|改進|优化|優化|完善|打磨|迭代)(?:[^ぁ-ん]|$)"
    "|.*(?:分析|調査|評価|レビュー|改善|最適化)(?:する|します|$)|.*(?:파악|분석|탐색|검토|평가|개선"
    "|최적화)(?:한다|합니다|하세요|$)",
    before=_OPENING,
)
_AGAINST_SOMETHING = Cue(
    r"against|with|for|by|using|per|via|if|whether", "根据|按|对照|针对|使用|に基づ|に対し|기준"
)
_LABEL = lazy_pattern(
    r"[\W\d]{0,12}(?:(?:step|phase|步骤|ステップ|第|단계) ?[\d一二三四五六七八九]{0,2}步?)?", re.IGNORECASE
)


def names_something(text: str) -> bool:
    """A command, file, link or quantity."""
    return _NAMED.occurs_in(text) or _MEASURED.occurs_in(text)


def ends_on_a_feeling(blocks: list[Block]) -> bool:
    """The step states when it is done, in terms that nobody could test."""
    text = "\n".join(block.text[:_READ_CHARACTERS] for block in blocks)
    return _CRITERION.occurs_in(text) and _UNTESTABLE.occurs_in(text)


def completion_of(blocks: list[Block]) -> str | None:
    """What shows that the step made of `blocks` is finished. None when only the agent's feeling does."""
    if any(block.kind in ("code", "row") or "`" in block.text for block in blocks):
        return "a named command, file or measure"
    if len(blocks) > _CHECKLIST_ITEMS:
        return "points to work through"
    text = "\n".join(block.text[:_READ_CHARACTERS] for block in blocks)
    if names_something(text):
        return "a named command, file or measure"
    if word_count(text) >= _DETAILED_WORDS:
        return "points to work through"
    if _UNTESTABLE.occurs_in(text) and not _ALSO_TESTABLE.occurs_in(text):
        return None
    if _CRITERION.occurs_in(text):
        return "a stated criterion"
    return completion_of_sentence(_LABEL.sub("", text, count=1))


def completion_of_sentence(text: str) -> str | None:
    is_vague = _VAGUE_MANNER.occurs_in(text)
    if is_vague and not specific_words(text):
        return None
    if _OUTCOME.occurs_in(text):
        return "a result"
    if _THINKING.occurs_in(text):
        allowed = 4 if _ENUMERATION.occurs_in(text) else 10
    elif _OPEN_ENDED.occurs_in(text) and not _ENUMERATION.occurs_in(text):
        allowed = 5 if is_vague else 1 if _AGAINST_SOMETHING.occurs_in(text) else 3
    elif is_vague:
        allowed = 1
    else:
        return "a concrete action"
    # Enough particulars make even "think about" a list of things to settle.
    return "points to work through" if specific_words(text) > allowed else None
