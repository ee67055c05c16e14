"""How much reasoning a skill's work needs, on the scale of Claude Code's `effort` field."""

from typing import Literal

from msgspec import Struct

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.prose import is_readable, mentions
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

Level = Literal["low", "medium", "high", "xhigh"]

_SHORT_BODY = 4000  # characters
_MANY = r"(?:[5-9]|\d\d+|five|six|seven|eight|nine|ten|twelve|twenty|many|dozens of)"
_AGENTS = r"(?:[\w-]+ ){0,2}(?:sub-?)?agents"


class Effort(Struct, frozen=True):
    level: Level | None  # None when the language cannot be read
    reason: str
    evident: bool = True  # False when nothing in the text pointed to any level


_FAN_OUT = Cue(
    rf"(?:spawn|launch|dispatch|start|run|use)\w* (?:up to )?{_MANY} {_AGENTS}"
    rf"|fans?[- ]out [^.\n]{{0,40}}agents?"
    r"|(?:sub-?)?agent (?:per|for (?:each|every)) (?:repo|repository|service)",
    r"(?:[5-9]|\d\d) ?个(?:并行)?子?(?:代理|智能体)|(?:[5-9]|\d\d) ?[つ個]の(?:サブ)?エージェント|(?:[5-9]"
    r"|\d\d)개의? ?(?:서브 ?)?에이전트",
)
_EXHAUSTIVE = Cue(
    r"exhaustive(?:ly)?|multi-repo(?:sitory)?|(?:across|in) (?:all|every|many|multiple) (?:\w+ )?repo(?:s"
    r"|sitory|sitories)?",
    "穷尽|详尽|跨仓库|多仓库|多个仓库|網羅的|複数の?リポジトリ|전수 ?조사|여러 저장소",
)
_SEVERAL_AGENTS = Cue(
    rf"(?:[34]|three|four|several|multiple|parallel) {_AGENTS}|(?:sub-?)?agents in parallel",
    "(?:多个|并行)子?(?:代理|智能体)|(?:複数の|並列)(?:サブ)?エージェント|(?:여러|병렬) ?(?:서브 ?)?에이전트",
)
_DESIGN = Cue(
    r"security (?:audits?|reviews?|analysis|assessments?)|threat[- ]model\w*|vulnerabilit(?:y|ies)"
    r"|adversarial\w*|pen(?:etration)?[- ]?test\w*|red[- ]team\w*|attack (?:surface|vectors?|paths?)"
    r"|trade-?offs?|root[- ]causes?|architect(?:ure|ural) (?:reviews?|decisions?|design|analysis)|(?:system"
    r"|api|schema) design|design decisions?|(?:review|design|evaluate|audit)\w* (?:\w+ ){0,3}architectures?"
    r"|cross-(?:system|service)|exploit\w*",
    "安全审[计查]|安全審[計查]|威胁建模|漏洞|对抗|渗透测试|攻击面|权衡|根因|根本原因|架构(?:设计|评审|决策"
    "|审查)|系统设计|セキュリティ(?:監査|レビュー)|脅威モデ|脆弱性|敵対的|トレードオフ|アーキテクチャ(?:設計"
    "|レビュー|決定)|보안 ?(?:감사|검토|리뷰)|위협 ?모델|취약점|트레이드오프|근본 ?원인|아키텍처 ?(?:설계"
    "|검토|결정)",
)
_DESIGNS = Cue(
    anywhere=r"\A(?:use when )?(?:design(?:s|ing| an?| and)|architect(?:s|ing)?)\b|\A(?:用于)?设计"
    r"|を設計(?:する|します)|[을를] 설계"
)
_ANALYSIS = Cue(
    r"review\w*|analy[sz]\w+|triag\w+|classif\w+|categori[sz]\w+|summari[sz]\w+|compar\w+|evaluat\w+"
    r"|assess\w*|audit\w*|debug\w*|diagnos\w+|investigat\w+|research\w*|design(?:s|ing)|plan(?:s|ning)?"
    r"|refactor\w*|optimi[sz]\w+|implement\w*|troubleshoot\w*|strateg\w+|prioriti[sz]\w+|draft\w*|patterns"
    r"|practices",
    "审查|審查|分析|分类|总结|比较|评估|审计|调试|诊断|研究|设计|规划|重构|优化|实现|策略|模式|实践|レビュー"
    "|分類|要約|評価|監査|デバッグ|診断|調査|設計|計画|最適化|実装|パターン|검토|리뷰|분석|분류|요약|비교"
    "|평가|진단|조사|설계|계획|최적화|구현|패턴",
)
_MECHANICAL = Cue(
    r"format(?:s|ting|ter)?|sync\w*|fetch\w*|scaffold\w*|templates?|boilerplate|renam\w+|convert\w*|cop(?:y"
    r"|ies)|download\w*|upload\w*|install\w*|bump\w*|lists?|prints?|look(?:s|ing)? ?up|export\w*|sort\w*"
    r"|lint\w*|commits?|resiz\w+|compress\w*|counts?|shows?|displays?",
    "格式化|同步|获取|脚手架|模板|重命名|转换|复制|下载|上传|安装|查询|导出|フォーマット|整形|同期|取得"
    "|テンプレート|変換|コピー|ダウンロード|インストール|포맷|동기화|가져|템플릿|변환|복사|다운로드|설치"
    "|조회",
)


@once
def infer_effort(skill: Skill) -> Effort:
    """The description says what the work is, so one cue there outweighs a passing mention in the body."""
    if not is_readable(skill):
        return Effort(None, "the skill's language cannot be read", evident=False)
    purpose = f"{skill.name.replace('-', ' ')}. {skill.description}"
    design = _terms(skill, _DESIGN)
    several = _SEVERAL_AGENTS.occurs_in(purpose) or bool(_terms(skill, _SEVERAL_AGENTS))
    if _FAN_OUT.occurs_in(purpose) or _terms(skill, _FAN_OUT):
        return Effort("xhigh", "it fans out across many agents")
    if (scope := _EXHAUSTIVE.find(purpose)) and (several or design or _ANALYSIS.occurs_in(purpose)):
        return Effort("xhigh", f'its analysis is exhaustive ("{scope.text}")')
    if found := _DESIGN.find(purpose) or _DESIGNS.find(skill.description):
        return Effort("high", f'it calls for design or adversarial reasoning ("{found.text}")')
    if several:
        return Effort("high", "it directs several subagents")
    if len(design) >= 3:
        return Effort("high", f'it calls for design or adversarial reasoning ("{design[0]}")')
    return _routine(skill, purpose)


def _routine(skill: Skill, purpose: str) -> Effort:
    if found := _ANALYSIS.find(purpose):
        return Effort("medium", f'it calls for bounded judgement ("{found.text}")')
    analysis = _terms(skill, _ANALYSIS)
    if len(analysis) >= 3:
        return Effort("medium", f'it calls for bounded judgement ("{analysis[0]}")')
    if found := _MECHANICAL.find(purpose):
        return Effort("low", f'its work is mechanical ("{found.text}")')
    if not analysis and len(skill.body_text) < _SHORT_BODY:
        return Effort("low", "it is short and asks for no analysis", evident=False)
    return Effort("medium", "nothing marks it as mechanical or as design work", evident=False)


def _terms(skill: Skill, cue: Cue) -> list[str]:
    """The first three different ways in which the prose matches."""
    terms: dict[str, str] = {}
    for block, found in mentions(skill, cue):
        if block.kind != "code":
            terms.setdefault(found.text.lower()[:6], found.text)
            if len(terms) == 3:
                break
    return list(terms.values())
