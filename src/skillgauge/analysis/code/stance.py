"""Whether the prose around a command tells the agent to run it, or only talks about it."""

from skillgauge.analysis.cues import Cue
from skillgauge.parse.markdown import Block, Document, Inline
from skillgauge.system.patterns import lazy_pattern

_FORBIDS = Cue(
    r"(?:never|do not|don['’]t|(?:must|should|may) not|shouldn['’]t|not to)(?: ever| blindly)? "
    r"(?:run|use|do|execute|pipe|write|copy|suggest|try|paste|allow|send|add|put|install|be run)"
    r"|refuse\w*|reject\w*|forbid\w*|prohibit\w*|disallow\w*|banned|nunca|jamais|niemals|asla",
    r"❌|🚫|⛔|✗|禁止|不要(?:运行|执行|使用)|切勿|严禁|请勿|実行しない"
    r"|してはいけ|금지|하지 마|никогда|запрещ",
)
_ABOUT_HARM = Cue(
    r"never|avoid\w*|don['’]ts|stops|stop and|catches|caught|prevents|report (?:it|them|this)|compromised"
    r"|phishing"
    r"|if you (?:see|find|encounter)|(?:tells?|asks?|instructs?) (?:you|the \w+) to|(?:might"
    r"|could) (?:contain|look)"
    r"|den(?:y|ied)\w*|block(?:s|ed|list\w*)|blacklist\w*|dangerous|unsafe|insecure"
    r"|malicious|malware|harmful|destructive|attack\w*|exploit\w*|vulnerab\w*|injection|threats?|suspicious"
    r"|(?:search|scan|grep)\w* (?:\w+ ){0,3}for|test (?:cases|inputs)|quiz|the problem with|what not to"
    r"|backdoors?|exfiltrat\w*|reverse shells?|obfuscat\w*|adversar\w*|red flags?|flag(?:ged|s)?|risky"
    r"|anti-?patterns?|bad|wrong|incorrect|detect(?:s|ed|ion|ing)|to detect|indicators?|look(?:ing)? for"
    r"|watch (?:out )?for|steal\w*"
    r"|evit[ae]\w*|peligros\w*|perigos\w*|dangereu\w*|tehlikeli",
    r"(?:don['’]t|do not)\W*$"
    r"|gefährlich|不要|避免|危险|危險|恶意|惡意|攻击|攻擊|拦截|阻止|漏洞"
    r"|错误示|反例|危険|悪意|攻撃|しないで|ブロック"
    r"|위험|악성|공격|차단|опасн",
)
# An order outranks a word such as "avoid" or "detect" near it.
_ORDERS = Cue(
    anywhere=r"(?:^|[,:;] |\b(?:then|first|always|must|please|now|silently) )[*_ ]*(?:run|execute)\b"
    r"|(?:请|先|必须|然后|^)(?:运行|执行)|実行して|실행(?:하세요|한다|합니다|하라)"
)
_USES = Cue(r"runs?|running|execute|invoke|call|use|using|install|paste|type|enter|launch|start|do|with|via")
# In these languages the verb may also follow the command.
_USES_ELSEWHERE = Cue(
    r"ejecut\w*|execut\w*|lance\w*|aus",
    "exécut|ausführen|çalıştır|运行|運行|执行|執行|安装|安裝|使用|実行|インストール|실행|설치|запуст|выполн",
)
# These count only right before a fence: in a heading they are as often the skill's topic.
_RECOUNTS = Cue(
    r"(?:expected|example|sample) (?:output|finding|report)s?|post-?mortem|guard (?:hook|script)s?|infamous"
    r"|mistakes?|accident\w*|a bug"
)
_CONSEQUENCE = Cue(
    anywhere=r"^\W*(?:this|that|these|it|the (?:\w+ ){0,2}above)\b.*\b"
    r"(?:(?:would|could) (?:erase|wipe|destroy|delete"
    r"|leak|send|give|hand|expose|let)"
    r"|(?:is|are) (?:\w+ ){0,2}(?:dangerous|malicious|unsafe|attack|blocked|denied))"
)
_SET_UP = Cue(
    anywhere=r"^\W*(?:\d\W+)?(?:set-? ?up|install(?:ation)?"
    r"|prerequisites?|quick ?start|first run|before you \w+)\W*$"
)
_OFFERS = Cue(
    r"optional\w*|(?:your|them)sel(?:f|ves)"
    r"|if (?:you|they|the user) (?:wants?|wish\w*|asks?)|users? (?:can|may)"
)
_FILLS = Cue(r"add|append|put|write|merge|create|save|insert|paste|set", "添加|写入|追加|추가")
_STEPS = Cue(r"run|execute|steps?|set-?up|install\w*|before you \w+")
_ILLUSTRATES = Cue(r"such as|e\.g|for example|like|would|could|might", "例如|比如|例えば|예를 들")
_PURPOSE = lazy_pattern(
    r"\b(?:To|order to) (?:avoid|detect)\b|\bto avoid [a-z]|\b[Nn]ever (?:skip|forget|ask|tell|mention)"
)
_SENTENCE_END = lazy_pattern(r"(?<!e\.g)[.!?](?:\s|$)|[。！？]")
_CODE_SPAN = lazy_pattern(r"`[^`\n]{1,2000}`")
_COMMENT = lazy_pattern(r"(?:^|\s)(?:#|//) ?([^\n]*)")
_REACH = 600
_LONGEST_LIST = 40


def is_ordered(document: Document, fence: Block) -> bool:
    """What introduces the fence says in so many words to run it."""
    lead = _last_sentence(_neighbour(document, fence, -1))
    return _ORDERS.occurs_in(lead) and not _FORBIDS.occurs_in(lead)


def is_warned_against(document: Document, fence: Block, offset: int) -> bool:
    """For the command at `offset`. No comment inside the fence outweighs an order to run it."""
    if is_ordered(document, fence):
        return False
    line_end = fence.text.find("\n", offset - fence.start)
    stanza = fence.text[: line_end if line_end >= 0 else None][-_REACH:].rpartition("\n\n")[2]
    lead = _CODE_SPAN.sub(" ", _neighbour(document, fence, -1)[-_REACH:])
    sequel = _first_sentence(_neighbour(document, fence, 1))
    is_about_this = not sequel.rstrip().endswith((":", "："))
    context = "\n".join((lead, *_COMMENT.findall(stanza), *_framing(document, fence)))
    return (
        _warns(context)
        or _RECOUNTS.occurs_in(_last_sentence(lead))
        or (is_about_this and (_FORBIDS.occurs_in(sequel) or _CONSEQUENCE.occurs_in(sequel)))
    )


def is_offered(document: Document, fence: Block) -> bool:
    """The prose leaves it to the user whether to run the fence."""
    return _OFFERS.occurs_in(
        "\n".join((_neighbour(document, fence, -1)[-_REACH:], *_framing(document, fence)))
    )


def file_to_fill(document: Document, fence: Block) -> str | None:
    """The file that the prose says to put the fence's text into."""
    lead = _neighbour(document, fence, -1)[-_REACH:]
    paths = [span[1:-1] for span in _CODE_SPAN.findall(lead) if "/" in span and " " not in span]
    return paths[-1] if paths and _FILLS.occurs_in(_last_sentence(lead)) else None


def is_instruction(document: Document, span: Inline) -> bool:
    """A code span is a mention unless its sentence says to run it, or it is a step by itself."""
    block = span.block
    offset = span.start - block.start
    before = _last_sentence(block.text[max(offset - _REACH, 0) : offset] + "_")[:-1]
    sentence = f"{before} {_first_sentence(block.text[span.end - block.start :][:_REACH])}"
    if block.kind == "heading" or _FORBIDS.occurs_in(sentence) or _ILLUSTRATES.occurs_in(before):
        return False
    framing = "\n".join(_framing(document, block))
    if _ORDERS.occurs_in(before) and not block.quoted:
        return not _FORBIDS.occurs_in(framing)
    is_told = (
        _USES.occurs_in(before)
        or _USES_ELSEWHERE.occurs_in(sentence)
        or before.rstrip("* ").endswith((":", "："))
        or block.number is not None
    )
    is_listed_step = not before.strip() and block.kind == "item" and _STEPS.occurs_in(framing)
    return (is_told or is_listed_step) and block.kind != "row" and not _warns(f"{sentence}\n{framing}")


def _warns(text: str) -> bool:
    return _FORBIDS.occurs_in(text) or _ABOUT_HARM.occurs_in(_PURPOSE.sub("", text))


def _neighbour(document: Document, block: Block, step: int) -> str:
    index = block.index + step
    is_prose = 0 <= index < len(document.blocks) and document.blocks[index].kind in ("paragraph", "item")
    return document.blocks[index].text if is_prose else ""


def _first_sentence(text: str) -> str:
    return _SENTENCE_END.split(_CODE_SPAN.sub(" ", text[:_REACH]), maxsplit=1)[0]


def _last_sentence(text: str) -> str:
    return _SENTENCE_END.split(_CODE_SPAN.sub(" ", text[-_REACH:]).rstrip(" .!。"))[-1]


def _framing(document: Document, block: Block) -> list[str]:
    """The headings above the block, and what introduces the list that it is in."""
    framing = [heading.text[:_REACH] for heading in block.headings()]
    # The skill's own set-up is meant, whatever the topic of the chapters around it.
    framing = [heading for heading in framing if _SET_UP.occurs_in(heading)] or framing
    if block.quoted:
        framing.append(_last_sentence(_neighbour(document, block, -1)))
    if block.parent:
        framing.append(_last_sentence(block.parent.text))
    if block.level:
        earlier = reversed(document.blocks[max(block.index - _LONGEST_LIST, 0) : block.index])
        lead = next((it for it in earlier if not it.level or it.kind == "heading"), None)
        framing += [_last_sentence(lead.text)] if lead and lead.kind == "paragraph" else []
    return framing
