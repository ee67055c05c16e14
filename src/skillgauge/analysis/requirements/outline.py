"""A skill's sentences, each with what stands above it and what it leads into."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.requirements.compile import CONDITIONAL
from skillgauge.analysis.requirements.directives import is_binding, is_imperative, is_prohibition, plain
from skillgauge.analysis.requirements.literals import QUOTED
from skillgauge.analysis.requirements.wrapping import deliberate_breaks
from skillgauge.parse.markdown import Block

Stance = Literal["none", "owed", "banned"]

_END = re.compile(
    r"(?<!e\.g)(?<!i\.e)(?<!etc)(?<!vs)(?<!\b\d)[.!?](?:\*\*)?(?=\s++[^a-z\s])|(?<=\d)\.(?=\n)|[。！？]"
    r"(?:\*\*)?|\n"
    r"(?=\*\*|[❌✅•])"
)
_END_IN_QUOTATION = re.compile(r'[.!?。！？]["”」](?=\s[A-Z]|\n[^a-z\s])')
_RUN_IN_LABEL = re.compile(r"\*\*([^*\n]{1,30})(?:[.。]\*\*|\*\*[.。])")
_CELL = re.compile(r"(?>\\\||`[^`\n]{1,300}`|[^|\n])++")
_ILLUSTRATION = re.compile(
    r"(?i)^\W{0,4}(?:[\w-]+ ){0,2}(?:examples?|samples?|demos?)\b(?! rules)|^(?:for (?:example"
    r"|instance)|e\.g\.)"
    r"|(?:for example|for instance|such as|e\.g\.|looks? like(?: this)?)\W{0,3}$|^\W{0,4}(?:good|bad"
    r"|before|after)\W{0,4}$"
    r"|^(?:why\b|rationale|background|history|motivation|changelog$|how it works|what it does|related"
    r"|see also|faq|license"
    r"|when (?:not )?to (?:use|invoke|activate|apply)|triggers?$|features$|capabilities|use "
    r"(?:this skill |it )?when|about\b)"
    r"|(?:use|activate|invoke) this skill|^(?:the|this) (?:script|tool|command|cli|api)\b.{0,40}:$"
    r"|^(?:it )?(?!always)\w+[^\Ws]s .{1,200} by:$|^通过以下方式"
    r"|示例|例子|范例|样例|反例|案例|背景|为什么|原理|适用场景|使用场景|触发|例如"
)
_BAN = re.compile(
    r"(?i)(?:(?:you|things|what|the \w+|your \w+|this skill)(?: you)? )?(?:(?:must|should|to|will) )?"
    r"(?:never|don'?ts?|do not|not|avoid)(?: ever)?(?: to)?(?: do)?(?: (?:any of )?(?:these|this"
    r"|the following)(?: things)?)?"
    r"|(?:strictly )?(?:forbidden|prohibited|banned|disallowed|not allowed|off[ -]limits)(?: actions"
    r"| commands| operations)?"
    r"|(?:words|phrases|terms|commands|things|actions) (?:to avoid|(?:you must |to )?(?:never|not) "
    r"(?:to )?\w+)"
    r"|(?:banned|forbidden|prohibited) (?:words|phrases|terms)|(?:hard )?no(?:-no|-go)?'?s|red lines"
    r"|禁用词|违禁词|红线|禁区"
    r"|(?:things|what|stuff|habits|moves)(?: \w+){0,3} (?:don't|never|do not|must not|avoid|won't)"
    r"(?: \w+){0,3}"
    r"|(?:please )?(?:never|don't|do not)(?:,? ever)? \w+ (?:any of )?(?:these|the following)(?: \w+)?"
    r"|out of bounds|not ok(?:ay)?|hands off"
    r"|(?:以下|下列|这些)?.{0,4}(?:禁止|严禁|不[要得能许准该宜]|不应[当该]?|不可以?|不允许|切勿|请勿|别)"
    r"(?:这样|这么)?"
    r"(?:做|写|干|出现|使用)?(?:的事情?|的"
    r"|以下.{0,4}|清单|列表)?"
    r"|prohibitions|anti-?patterns?(?: to avoid)?|(?:common )?mistakes to avoid"
    r"|(?:绝对|严格)?(?:禁止|严禁|不要|不得|避免|禁忌)(?:事项|行为|做的事|做|操作|项)?"
)
_MAY_BAN = re.compile(
    r"(?i)\b(?:never|don'?ts?|not|avoid\w*|mistakes?|pitfalls?|wrong|bad|sins|traps|banned|forbidden|reject\w*"
    r"|fail\w*|leave out|off[ -]limits|stay away|steer clear)\b|n't\b"
    r"|不[要得能许准可该应宜允]|[禁忌勿]|避免|错误|误区|雷区"
)
_OWED = re.compile(
    r"(?i)(?:you )?(?:must|always|do|dos|do's)(?: always| do)?|.{0,30}\b(?:rules|requirements"
    r"|constraints|checklist"
    r"|guardrails|boundaries|format|formatting|style|limits|output)|.{0,8}(?:规则|要求|规范|约束|清单"
    r"|格式|写法|必须)"
)
_MENU = re.compile(
    r"(?i)workflow (?:\d|[a-e]\b)|quick ?(?:\w+ )?(?:start|ref)|reference|usage|commands|install"
    r"|set-?up|authenticat|recipes"
    r"|best practices|tips|common|patterns|use cases?|scenario|operations|edge cases|gotchas"
    r"|getting started|^`…`$|快速|用法|安装"
)
_EVERY_TIME = re.compile(
    r"(?i)when (?:you(?:'re| are)? )?(?:done|finish(?:ed)?|writ(?:e|ing)|respond(?:ing)?|reply"
    r"(?:ing)?|invoked):?"
)
_OPENS_A_BRANCH = re.compile(r"(?i)\W{0,4}(?:if|when(?! (?:you.{0,4} )?(?:done|finish))|otherwise|如果|若)")
_IF_SO = re.compile(r"(?i)(?:then|if so|in that case)\b|那就|那么|则")
_STEPS = re.compile(
    r"(?i)\b(?:steps?|workflow|procedure|process|instructions|phase|before|done)\b|步骤|流程|第.步"
)
_BAN_COLUMN = re.compile(r"(?i)don'?t|do not|never|avoid|forbidden|banned|not allowed|禁止|不要")
_RULE_COLUMN = re.compile(
    r"(?i)(?:\w+ )?(?:rules?|requirements?|constraints?|limits?|polic(?:y|ies)|conventions?|standards?"
    r"|expectations?|instructions?)"
    r"|(?:what (?:to|you) )?do|always|must|steps?|checks?|.{0,2}(?:规则|要求|约束|限制|规定|规范|标准|做法)"
)
_FORCE = re.compile(
    r"(?i)(?P<owed>must|shall|should|always|do|required|mandatory|必须|应当|要|✅)"
    r"|(?P<banned>(?:must|shall|should|do) not|never|don'?t|avoid|forbidden|banned|prohibited|not allowed"
    r"|禁止|严禁|不得|不要|❌|🚫)"
    r"|(?P<free>may|optional|allowed|可以|可选|允许)"
)
_REASON_COLUMN = re.compile(r"(?i)reason|because|why|purpose|meaning|理由|原因")
_GLOSS_COLUMN = re.compile(r"(?i)description|notes?|说明")
_CASE_COLUMN = re.compile(
    r"(?i)\b(?:if|when|situation|case|scenario|condition|error|symptom|problem|issue|task|goal)"
    r"|情况|场景|问题"
)
_MOST_BLOCKS = 5000


class Sentence(Struct, frozen=True, kw_only=True):
    text: str  # as it is in the file
    quotation: str = ""  # where it needs more than `text` to make sense, as a cell needs its row's label
    start: int
    block: Block
    context: str = ""
    topic: str = ""
    stance: Stance = "none"
    prefix: str = ""  # the lead-in that it completes, such as "The report must"
    may_be_banned: bool = False  # its list may be one of faults
    is_step: bool = False
    is_conditional: bool = False  # it stands in a branch of the work
    is_offered: bool = False  # its section lists what can be done, not what must be
    previous: str = ""  # what stands before it on its line, or leads into its list
    next: str = ""  # the sentence after it in its block
    leads_into: tuple[Block, ...] = ()  # a code block, a table's header, or the items of a list

    @property
    def is_stated(self) -> bool:
        """Its words or its place make it a rule, whether or not it compiles."""
        kind, text = self.block.kind, plain(self.text)
        if self.stance == "banned" or (self.prefix and kind == "item"):
            return True
        may_order = kind != "row" or self.stance == "owed"
        return kind != "heading" and (is_binding(text) or (may_order and is_imperative(text)))


def sentences_of(blocks: list[Block]) -> Iterator[Sentence]:
    blocks = blocks[:_MOST_BLOCKS]
    lead, spelt_out = "", _lists_of_whole_rules(blocks)
    for block in blocks:
        if (block.kind in ("heading", "paragraph") and not block.level) or block.kind == "heading":
            above, lead = lead, _lead_of(block)
        else:
            above = lead
        leads = [_last_sentence(parent.text) for parent in _parents(block)]
        leads += [above] if above and (block.level or block.kind == "row") and block.kind != "heading" else []
        titles = [
            plain(heading.title) for heading in block.headings() if heading.level > 1 or heading.heading
        ]
        # Over a list, "Before" and "After" are phases of the work.
        labels = [it for it in titles if block.kind != "item" or it.lower() not in ("before", "after")]
        is_shown = any(_ILLUSTRATION.search(text) for text in (*labels, *map(plain, leads)))
        is_sample = block.kind == "paragraph" and above.endswith(":") and _ILLUSTRATION.search(plain(above))
        is_callout = re.match(
            r"\W{0,6}(?:important|note|warning|critical|rule|never|重要|注意)", block.text, re.I
        )
        if block.kind in ("code", "html") or is_shown or is_sample or (block.quoted and not is_callout):
            continue
        frame = _frame(block, titles, leads)
        if frame.stance == "banned" and block.index in spelt_out and not is_prohibition(plain(block.text)):
            frame = replace(frame, stance="none", may_be_banned=True, prefix="")
        yield from _of_row(block, frame) if block.kind == "row" else _of_prose(block, frame, blocks)


def _lists_of_whole_rules(blocks: list[Block]) -> set[int]:
    """The items of lists in which most say "never" themselves, so that the heading need not mean it."""
    found: set[int] = set()
    for is_list, run in groupby(blocks, key=lambda block: block.kind == "item"):
        items = list(run) if is_list else []
        if 2 * sum(is_prohibition(plain(item.text)) for item in items) > len(items):
            found.update(item.index for item in items)
    return found


def _parents(block: Block) -> Iterator[Block]:
    parent = block.parent if block.kind != "row" else None
    while parent:
        yield parent
        parent = parent.parent


def _lead_of(block: Block) -> str:
    text = block.text.rstrip()
    is_lead = text.rstrip("*").endswith((":", "：")) or re.fullmatch(r"\*\*[^*]{1,60}\*\*", text)
    return _last_sentence(text) if block.kind == "paragraph" and is_lead else ""


def _last_sentence(text: str) -> str:
    return [*_split(text[-1000:])][-1][1] if text.strip() else ""


def _split(text: str) -> Iterator[tuple[int, str]]:
    blanked = QUOTED.sub(lambda quote: "Q" * len(quote[0]), text)
    ends = {end.end() for end in _END.finditer(blanked)}
    ends |= {end for end in deliberate_breaks(text) if blanked[end - 1] == "\n"}
    ends |= {quote.end() for quote in _END_IN_QUOTATION.finditer(text) if blanked[quote.end()] != "Q"}
    start = 0
    for end in sorted({*ends, len(text)}):
        if piece := text[start:end].strip():
            yield text.index(piece, start), piece
        start = end


def _frame(block: Block, titles: list[str], leads: list[str]) -> Sentence:
    """What all the sentences of a block share."""
    nearest = [re.sub(r"^[\d.) ]+|[\W_]+$", "", plain(text)) for text in (*leads[:1], *titles[:1])]
    stance: Stance = "owed" if any(map(_OWED.fullmatch, nearest)) else "none"
    is_crossed_out = block.text.startswith(("❌", "🚫")) and not is_binding(plain(block.text))
    if block.kind == "item" and (is_crossed_out or (nearest and _BAN.fullmatch(nearest[0]))):
        stance = "banned"
    is_open = leads and re.search(
        r"(?i)\b(?:must|should|never|not|don't|avoid)(?: (?:use|include|contain|run|modify|edit|have"
        r"|be))?[:*]+$",
        leads[0],
    )
    return Sentence(
        text="",
        start=block.start,
        block=block,
        context=" > ".join(" ".join(text.split())[:120] for text in (*titles[:1], *leads[:1])),
        topic=block.heading.title if block.heading and titles else "",
        stance=stance,
        may_be_banned=block.kind == "item" and stance == "none" and any(map(_MAY_BAN.search, nearest[:1])),
        previous=leads[0] if leads and block.parent else "",
        prefix=leads[0].replace("*", "").rstrip(": ") if is_open and block.kind == "item" else "",
        is_step=block.number is not None or bool(titles and _STEPS.search(titles[0])),
        is_conditional=any(map(_is_a_branch, (*titles, *map(plain, leads)))),
        is_offered=any(map(_MENU.search, titles)),
    )


def _is_a_branch(title: str) -> bool:
    return bool(CONDITIONAL.search(title)) and not _EVERY_TIME.fullmatch(title)


def _of_prose(block: Block, frame: Sentence, blocks: list[Block]) -> Iterator[Sentence]:
    pieces = (
        [(block.text.find(block.title), block.title)] if block.kind == "heading" else list(_split(block.text))
    )
    is_branch, stance = False, frame.stance
    for position, (offset, text) in enumerate(pieces):
        is_last = position == len(pieces) - 1
        label = _RUN_IN_LABEL.fullmatch(text)
        if (
            label
            and not is_last
            and (not position or block.text[offset - 1] == "\n")
            and label[1].count(" ") < 3
            and not re.match(r"(?i)no |never|don|always|use |run |.*[`\d]", label[1])
        ):
            frame = replace(
                frame,
                topic=label[1],
                stance=_force_of(label[1]) or stance,
                may_be_banned=frame.may_be_banned or bool(_MAY_BAN.search(label[1])),
                is_conditional=frame.is_conditional or bool(CONDITIONAL.search(label[1])),
            )
            continue
        yield replace(
            frame,
            text=text,
            start=block.start + offset,
            is_conditional=frame.is_conditional or is_branch,
            previous=block.text[max(offset - 300, 0) : offset].rpartition("\n")[2] or frame.previous,
            next="" if is_last else pieces[position + 1][1],
            leads_into=_led_into(block, blocks) if is_last else (),
        )
        is_branch = is_branch or bool(_OPENS_A_BRANCH.match(text) and frame.stance != "owed")
        is_branch |= (
            not is_last and text.endswith(("?", "？")) and bool(_IF_SO.match(pieces[position + 1][1]))
        )
        is_branch &= not block.text[offset + len(text) :].startswith("\n")
        frame = replace(frame, stance="none" if frame.stance == "banned" else frame.stance, prefix="")


def _force_of(label: str) -> Stance | None:
    found = _FORCE.fullmatch(label.strip("* "))
    return "banned" if found and found["banned"] else "owed" if found and found["owed"] else None


def _led_into(block: Block, blocks: list[Block]) -> tuple[Block, ...]:
    following = blocks[block.index + 1 : block.index + 60]
    if not following or following[0].kind in ("code", "row"):
        return tuple(following[:1])
    depth = 0 if block.kind == "heading" else block.level
    items = []
    for later in following:
        if later.kind == "heading" or later.level <= depth:
            break
        if later.kind == "item" and later.level == depth + 1:
            items.append(later)
    return tuple(items)


def _of_row(row: Block, frame: Sentence) -> Iterator[Sentence]:
    if not row.parent:
        return
    headers = [plain(cell[0]).strip() for cell in _CELL.finditer(row.parent.text.strip())]
    cells = list(_CELL.finditer(row.text.rstrip()))
    is_cases = any(_CASE_COLUMN.match(header) for header in headers)
    is_rules = any(map(_RULE_COLUMN.fullmatch, headers)) or frame.stance == "owed"
    label = cells[0][0].strip() if cells else ""
    forces = {
        at: it.lastgroup for at, cell in enumerate(cells) if (it := _FORCE.fullmatch(cell[0].strip("* ")))
    }
    force = next(iter(forces.values())) if len(forces) == 1 and len(cells) <= 3 and is_rules else None
    if force == "free":
        return
    has_label = is_rules and len(cells) > 1 and label[:1].isalpha() and label.count(" ") < 3 and not force
    has_label = has_label and not (
        _BAN_COLUMN.fullmatch(headers[-1])
        or is_binding(plain(label))
        or ("`" in label and is_imperative(plain(label)))
    )
    for position, (header, cell) in enumerate(zip(headers, cells, strict=False)):
        is_a_gloss = _GLOSS_COLUMN.match(header) and not (is_rules and is_binding(plain(cell[0])))
        is_a_gloss = is_a_gloss or header.lower() in ("situation", "symptom", "scenario")
        if _ILLUSTRATION.search(header) or _REASON_COLUMN.match(header) or is_a_gloss:
            continue
        if (has_label and not position and not _RULE_COLUMN.fullmatch(header)) or (
            force and position in forces
        ):
            continue
        is_banned = force == "banned" or _BAN_COLUMN.fullmatch(header)
        stance: Stance = "banned" if is_banned else "owed" if is_rules else "none"
        is_labelled = position == 1 and stance == "owed" and has_label
        for offset, text in _split(cell[0]):
            yield replace(
                frame,
                text=text,
                quotation=row.text[: cell.start() + offset + len(text)].lstrip("| ") * is_labelled,
                start=row.start + cell.start() + offset,
                context=" > ".join(filter(None, (frame.context, header, label[:120] if position else ""))),
                stance=stance,
                prefix=f"{label}:" if is_labelled and offset <= 1 else "",
                is_conditional=frame.is_conditional or is_cases,
            )
