"""Whether the prose around a command tells the agent to run it, or only talks about it."""

import re

from skillgauge.analysis.cues import Cue
from skillgauge.parse.markdown import Block, Document, Inline

_AGAINST = Cue(
    r"""never|avoid\w*|(?:do not|don't|must not|should not|shouldn't)(?: ever)? (?:run|use|do|execute|pipe|write|copy|suggest|try|paste|allow)
        |refuse\w*|reject\w*|forbid\w*|prohibit\w*|disallow\w*|den(?:y|ied)\w*|block(?:s|ed|list\w*)|blacklist\w*|banned
        |dangerous|unsafe|insecure|malicious|malware|harmful|attack\w*|exploit\w*|vulnerab\w*|injection|threats?|suspicious
        |payloads?|backdoors?|exfiltrat\w*|reverse shells?|red flags?|flag(?:ged| any| it| these| this| as)|anti-?patterns?|bad|wrong
        |incorrect|detect\w*|indicators?|look(?:ing)? for|watch (?:out )?for|not to (?:do|run)|nunca|jamais|niemals|evit[ae]\w*
        |peligros\w*|perigos\w*|asla|tehlikeli""".replace("\n        ", ""),
    r"""❌|🚫|⛔|✗|don'ts|禁止|不要|切勿|严禁|请勿|避免|危险|危險|恶意|惡意|攻击|攻擊|拦截|阻止|漏洞|错误示|反例|危険|悪意|攻撃|してはいけ|しないで|ブロック
        |금지|위험|악성|공격|하지 마|차단|никогда|опасн|запрещ""".replace("\n        ", ""),
)
_RUN = Cue(
    r"""run|runs|running|execute|invoke|call|use|using|install|paste|type|enter|launch|start|do|with|via|ejecut\w*|ex[eé]cut\w*
        |führe\w*|ausführen|çalıştır\w*""".replace("\n        ", ""),
    "运行|運行|执行|執行|安装|安裝|使用|実行|インストール|실행|설치|запуст|выполн",
)
_ILLUSTRATION = Cue(
    r"such as|e\.g|for example|like|would|could|might|if (?:the )?user (?:asks|types|says)",
    "例如|比如|例えば|예를 들",
)
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[。！？]")
_CODE_SPAN = re.compile(r"`[^`\n]{1,2000}`")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//) ?([^\n]*)")
_REACH = 600


def is_warned_against(document: Document, block: Block, offset: int) -> bool:
    """For the command at `offset` in a fence: what introduces the fence, or a comment on the command, warns."""
    before = document.blocks[block.index - 1] if block.index else None
    lead = _last_sentence(before.text) if before and before.kind != "code" else ""
    line_end = block.text.find("\n", offset - block.start)
    stanza = block.text[: line_end if line_end >= 0 else None][-_REACH:].rpartition("\n\n")[2]
    return _AGAINST.occurs_in("\n".join((lead, *_COMMENT.findall(stanza), *_framing(document, block))))


def is_instruction(document: Document, span: Inline) -> bool:
    """A code span is a mention unless its sentence says to run it, or it is a step by itself."""
    block = span.block
    offset = span.start - block.start
    before = _last_sentence(block.text[max(offset - _REACH, 0) : offset] + "_")[:-1]
    after = _SENTENCE_END.split(
        _CODE_SPAN.sub(" ", block.text[span.end - block.start :][:_REACH]), maxsplit=1
    )[0]
    sentence = f"{before} {after}"
    is_told = (
        _RUN.occurs_in(sentence) or before.rstrip("* ").endswith((":", "：")) or block.number is not None
    )
    if not is_told or block.kind in ("row", "heading") or _ILLUSTRATION.occurs_in(before):
        return False
    return not _AGAINST.occurs_in("\n".join((sentence, *_framing(document, block))))


def _last_sentence(text: str) -> str:
    sentences = _SENTENCE_END.split(_CODE_SPAN.sub(" ", text[-_REACH:]).rstrip(" .!。"))
    return sentences[-1]


def _framing(document: Document, block: Block) -> list[str]:
    """The section's heading, and what introduces the list that the block is in."""
    framing = [block.heading.text] if block.heading and block.heading.level > 1 else []
    if block.parent:
        framing.append(_last_sentence(block.parent.text))
    if block.level:
        earlier = reversed(document.blocks[max(block.index - 40, 0) : block.index])
        lead = next((it for it in earlier if not it.level or it.kind == "heading"), None)
        framing += [_last_sentence(lead.text)] if lead and lead.kind == "paragraph" else []
    return framing
