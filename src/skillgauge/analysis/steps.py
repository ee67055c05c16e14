"""The ordered steps of a skill's workflows. Numbered facts, tips and options are not steps."""

import re
from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.completion import completion_of
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.orders import is_order
from skillgauge.analysis.prose import lead_in, section
from skillgauge.parse.markdown import Block
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

_MOST_BLOCKS = 20_000

_STEP_LABEL = lazy_pattern(
    r"[\W_]{0,12}(?:(?:step|phase|stage|步骤|步驟|阶段|階段|ステップ|フェーズ|手順"
    r"|단계) ?[\d一二三四五六七八九十]|第 ?[\d一二三四五六七八九十]{1,3} ?(?:步|阶段|階段|段階)"
    r"|\d{1,2} ?단계)",
    re.IGNORECASE,
)
_NUMBER_LABEL = lazy_pattern(r"[#* ]{0,10}\d{1,2}[.)、:：](?!\d)")
_PROCEDURE = Cue(
    r"work ?flows?|steps?|process|procedure|instructions|how (?:to|it works)|usage|quick ?start"
    r"|getting started|set ?up|runbook|playbook|protocol|method(?:ology)?|approach|sequence"
    r"|in (?:this )?order|what to do|task|execution|the following|flow|loop",
    "运作方式|運作方式|工作方式|快速开始|循环|動作方法|動作原理|クイックスタート|サイクル|작동 방식"
    "|동작 방식|流程|步骤|步驟|工作流|工作原理|使用方法|操作|手順|ワークフロー|ステップ|フロー|プロセス"
    "|使い方|仕組み|절차|단계|워크플로|순서|흐름",
)
_NOT_PROCEDURE = Cue(
    r"tips?|principles?|practices|rules?|guidelines?|pitfalls?|mistakes?|gotchas?|(?:anti-?)?patterns"
    r"|options?|notes?|references?|resources|examples?|questions?|faq|features|capabilities|concepts?"
    r"|considerations|reasons|benefits|limitations|constraints|requirements|prerequisites|criteria|types"
    r"|categories|contents|when to|use cases|takeaways|reminders|issues|causes|structure|format|sections"
    r"|priorit(?:y|ies)|dimensions|philosophy|strategies|techniques|factors|checklist|troubleshooting"
    r"|related|sources|areas|one of|why",
    "技巧|提示|原则|原則|实践|實踐|實務|规则|規則|指南|陷阱|误区|错误|模式|选项|注意|参考|资源|示例|问题"
    "|功能|概念|限制|要求|类型|目录|何时|场景|结构|格式|优先级|维度|策略|清单|ヒント|プラクティス|ルール"
    "|ガイドライン|間違い|パターン|オプション|例|質問|機能|要件|構造|優先|戦略|チェックリスト|팁|원칙|모범"
    "|규칙|지침|실수|패턴|옵션|주의|참고|예시|질문|기능|요구|구조|우선순위",
)
_SAYS_STEPS = Cue(
    r"(?:these|following|below) steps|steps below|in (?:this )?order",
    r"(?:\A|\s)(?:steps|workflow|procedure)\W*$|(?:步骤|流程|手順|ワークフロー|절차)\W*$",
)
_NEVER_STEPS = Cue(r"next steps|examples?", "下一步|后续|示例|次のステップ|다음 단계")


class Step(Struct, frozen=True):
    text: str  # its first line
    start: int  # of that line, in SKILL.md
    end: int
    workflow: int  # shared by the steps of one sequence
    completion: str | None  # what shows that it is finished, in a few words
    blocks: list[Block]  # all of it, the heading or item first


@once
def steps(skill: Skill) -> list[Step]:
    """In the order of the file. A list inside a step is part of that step."""
    sequences = list(_headed(skill))
    taken = {block.index for sequence in sequences for blocks in sequence for block in blocks}
    # A list as long as the headed steps below it is their table of contents.
    starts = {len(sequence): sequence[0][0].index for sequence in sequences}
    sequences += [
        listed for listed in _listed(skill, taken) if listed[0][0].index > starts.get(len(listed), -1)
    ]
    sequences.sort(key=lambda sequence: sequence[0][0].index)
    return [_step(blocks, number) for number, sequence in enumerate(sequences) for blocks in sequence]


def _step(blocks: list[Block], workflow: int) -> Step:
    first = blocks[0]
    line = first.title if first.kind == "heading" else first.text.partition("\n")[0].rstrip()
    start = first.start + first.text.find(line)
    return Step(line, start, start + len(line), workflow, completion_of(blocks), blocks)


def _headed(skill: Skill) -> Iterator[list[list[Block]]]:
    """Sequences of "Step N" headings or paragraphs, and of numbered headings that give orders."""
    groups: dict[tuple[Block | None, bool], list[Block]] = {}
    for block in skill.body.blocks[:_MOST_BLOCKS]:
        if block.kind == "heading" or (block.kind == "paragraph" and not block.level):
            if _STEP_LABEL.match(block.text):
                groups.setdefault((block.heading, True), []).append(block)
            elif block.kind == "heading" and _NUMBER_LABEL.match(block.text):
                groups.setdefault((block.heading, False), []).append(block)
    covered = -1
    for (above, labelled), firsts in groups.items():
        if len(firsts) < 2 or firsts[0].index <= covered:
            continue
        if labelled or _is_procedure(above.title if above and above.level > 1 else "", "", firsts):
            sequence = [_extent(skill, first) for first in firsts]
            covered = sequence[-1][-1].index
            yield sequence


def _extent(skill: Skill, first: Block) -> list[Block]:
    if first.kind == "heading":
        return section(skill, first)
    blocks, end = skill.body.blocks, first.index + 1
    while end < len(blocks) and blocks[end].kind != "heading":
        if not blocks[end].level and _STEP_LABEL.match(blocks[end].text):
            break
        end += 1
    return blocks[first.index : end]


def _listed(skill: Skill, taken: set[int]) -> Iterator[list[list[Block]]]:
    for sequence in _numbered_lists(skill, taken):
        first = sequence[0][0]
        title = first.heading.title if first.heading and first.heading.level > 1 else ""
        if len(sequence) > 1 and _is_procedure(title, lead_in(skill, first), [item[0] for item in sequence]):
            yield sequence


def _numbered_lists(skill: Skill, taken: set[int]) -> list[list[list[Block]]]:
    """A list that goes on after an unindented code block or paragraph is still one list."""
    lists: list[list[list[Block]]] = []
    item: list[Block] | None = None
    for block in skill.body.blocks[:_MOST_BLOCKS]:
        if block.number is not None and block.level == 1 and not block.quoted and block.index not in taken:
            last = lists[-1][-1][0] if lists else None
            if not (last and last.number == block.number - 1 and last.heading is block.heading):
                lists.append([])
            item = [block]
            lists[-1].append(item)
        elif item and block.kind != "heading" and (block.parent or block.kind in ("code", "row", "item")):
            item.append(block)
        else:
            item = None
    return lists


def _is_procedure(title: str, introduction: str, firsts: list[Block]) -> bool:
    introduction = introduction[-80:] if introduction.rstrip("* ").endswith((":", "：")) else ""
    context = f"{title}\n{introduction}"
    if _NEVER_STEPS.occurs_in(title) or (
        _NOT_PROCEDURE.occurs_in(context) and not _SAYS_STEPS.occurs_in(context)
    ):
        return False
    if sum(first.text.rstrip("* \n").endswith(("?", "？")) for first in firsts) * 2 > len(firsts):
        return False
    return _PROCEDURE.occurs_in(context) or sum(is_order(first.text) for first in firsts) * 2 >= len(firsts)
