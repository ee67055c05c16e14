"""Which of a skill's side effects nothing holds back."""

from collections.abc import Iterator
from itertools import islice

from skillgauge.analysis.cues import Cue, Found
from skillgauge.analysis.prose import sentence_at
from skillgauge.analysis.side_effects import SideEffect, effects_named, side_effects, step_blocks
from skillgauge.parse.markdown import Block
from skillgauge.skills.skill import Skill

_MOST_SAFEGUARDS = 200
_SHIPPING = frozenset(("deploys", "publishes", "pushes"))  # one confirmation does for a whole release
_SAFEGUARD = Cue(
    r"(?:ask|wait|get|obtain|requir|request|need|seek|receiv|paus|prompt|await|without|after|upon"
    r"|on)\w*(?: [\w']+){0,4} (?:confirmation|approval|consent|permission|go-ahead|sign-?off)|(?:user"
    r"|explicit|human)(?:'s)? (?:confirmation|approval|consent)|(?:confirmation|approval) (?:gates?|steps?"
    r"|tiers|(?:is )?required|before)|for confirmation|ask_?user\w*|(?:user|human|owner"
    r"|they)(?: \w+){0,2} (?:confirm(?:s|ed)|approve[sd]|agrees|says? (?:yes|so|go|ok))|(?:confirm|check"
    r"|verify)(?: [\w-]+){0,5} with (?:the )?(?:user|them|me)|ask\w*(?: \w+){0,4} (?:before|first|to confirm"
    r"|whether|to approve)|ask (?:the )?user if|confirm\w* (?:before|first)|(?:if|once|when|after"
    r"|until) (?:approved|confirmed)|(?:only|unless)(?: \w+){0,5} (?:explicitly|asks|asked|requests"
    r"|requested)|explicit (?:\w+ )?(?:request|invocation|yes)|wait for (?:the |an? )?(?:user|yes|their"
    r"|reply|answer)|dry[- ]run (?:by default|first)|safe to (?:run|invoke|start|trigger)|(?:automatic"
    r"|implicit|auto)[\w -]{0,20} is safe|safe because|default(?::| is|s to) (?:a )?(?:preview|dry|draft)"
    r"|(?:previews?|drafts?) by default",
    "用户.{0,8}(?:确认|同意|批准|选择)|(?:确认|批准|同意)后|征得|明确(?:要求|同意|请求)|询问用户"
    "|等待.{0,4}确认|承認|許可を|確認を(?:求|取|得)|ユーザー.{0,12}確認|明示的|승인|동의|사용자.{0,12}확인"
    "|확인을? ?받|확인 후|명시적",
)
_WAIVED = Cue(
    anywhere=r"(?:\b(?:no need (?:to|for)|do not|don't|never|does not|skip|no|without)\b(?: \w+){0,4} ?"
    r"|(?:无需|不需要|不必|不用).{0,4})\z|\Awithout"
)
_FORBIDS = Cue(r"(?:never|do not|don't|must not|nothing)\W.{1,80} without")
_FORBIDS_AFTER = Cue(anywhere=r"\A.{0,3}(?:なし|ず|없이)[^。.\n]{0,40}(?:ない|ません|禁止|않|마세요|금지)")
_WAIVED_AFTER = Cue(anywhere=r"\A(?: (?:is )?not (?:needed|required)|.{0,3}(?:なし|不要|ず|없이))")
_UNASKED = Cue(r"without (?:asking|confirm\w*|approval|prompting)", "无需确认|確認なし|확인 없이")
_SWEEPING = Cue(
    r"always|never|any(?:thing)?|all|every|each|destructive|irreversible|mutating|safe(?:ty)?|guardrails?"
    r"|rules|default|dry[- ]run|commands?|actions?|operations?|changes|writes?|explicit(?:ly)?"
    r"|execut\w+|production",
    "任何|所有|必须|务必|始终|安全|规则|操作|执行|すべて|必ず|実行|ルール|모든|반드시|항상|안전|실행|규칙",
)
_LOOKS_BACK = Cue(r"before|first|only|unless", "之前|前に|전에")


def unguarded(skill: Skill) -> list[SideEffect]:
    """The side effects that no confirmation covers, unless the skill says why starting it unasked is safe."""
    effects = side_effects(skill)
    if not effects or any(safeguards_in(skill.description)):
        return []
    base = skill.frontmatter.body_start
    guards = [
        (block, sentence_at(block, base + found.end - 1).text)
        for found in safeguards_in(skill.body_text)
        if (block := skill.body.block_at(base + found.end - 1))
    ]
    return [effect for effect in effects if not any(_covers(skill, *guard, effect) for guard in guards)]


def safeguards_in(text: str) -> Iterator[Found]:
    """Each demand for the user's confirmation."""
    for found in islice(_SAFEGUARD.find_all(text), _MOST_SAFEGUARDS):
        before = text[max(found.start - 120, 0) : found.start].rpartition("\n")[2].rpartition(". ")[2]
        after = text[found.end : found.end + 50]
        is_waived = (
            _WAIVED.occurs_in(before) or _WAIVED.occurs_in(found.text) or _WAIVED_AFTER.occurs_in(after)
        )
        if not is_waived or _FORBIDS.occurs_in(before + found.text) or _FORBIDS_AFTER.occurs_in(after):
            yield found


def _covers(skill: Skill, guard: Block, sentence: str, effect: SideEffect) -> bool:
    """It names the effect, holds for the whole skill, or comes on the way to the effect."""
    named, block = effects_named(sentence), effect.block
    if not block or block is guard or effect.verb in named:
        return True
    if _UNASKED.occurs_in(block.text[:500]) and not _FORBIDS.occurs_in(block.text[:500]):
        return False
    is_tied = _LOOKS_BACK.occurs_in(sentence)
    if named and is_tied and not (named & _SHIPPING and effect.verb in _SHIPPING):
        return False
    title = guard.heading.title[:200] if guard.heading and guard.heading.level > 1 else ""
    if not named and _SWEEPING.occurs_in(f"{title}\n{sentence}"):
        return True
    workflows = step_blocks(skill)
    is_near = any(guard.heading is heading for heading in block.headings()) or workflows.get(
        guard.index, -1
    ) == workflows.get(block.index)
    is_near = is_near or not guard.heading
    return is_near and (guard.index < block.index or is_tied)
