"""Which text a phrase such as "your reply", "each bullet" or "全文" refers to."""

import re

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.checks.page import plain_title
from skillgauge.analysis.requirements.literals import L, Masked
from skillgauge.model.check import Each, Scope


class Setting(Struct, frozen=True, kw_only=True):
    """What the rest of the skill says about a sentence."""

    saved_to: str = ""  # the one file that the skill says to save its work in
    purpose: str = ""  # its name and description, in lower case
    sections: frozenset[str] = frozenset()  # of the output, as plain titles
    keys: frozenset[str] = frozenset()  # of the JSON that it asks for
    is_json: bool = False
    is_small: bool = False  # short enough to be about one piece of work
    has_many_references: bool = False  # so that reading one is a branch, not a step
    topic: str = ""  # the label or heading above the sentence
    last_part: str = ""  # a part of the output that was just named, which "it" or a bare limit is about
    is_step: bool = False
    is_checkpoint: bool = False  # a test case's statement about the output


class About(Struct, frozen=True):
    scope: Scope
    each: Each | None = None


_DETERMINERS = re.compile(
    r"(?i)(?:(?:the|your|its|an?|any|all|this|whole|entire|full|final|finished|complete|total|overall|written"
    r"|generated|resulting|saved|agent's|assistant's|length of|text of|body of) |你的|您的|最终的?"
    r"|整[个篇份条]|所有|生成的)*"
)
_EACH = re.compile(r"(?i)(?:each|every|per) |每一?[个条份篇次]?")
_REPLY = re.compile(
    r"(?i)(?:chat |closing |last )?(?:repl(?:y|ies)|responses?|answers?|message)(?: to the user| text)?"
    r"|回复|回答|答复|答案|响应"
)
_OUTPUT = re.compile(
    r"(?i)outputs?(?: text)?|it|everything|things|thing|anything you write|length|输出(?:内容|结果)?|内容"
)
_WHOLE = re.compile(
    r"(?i)document|doc|deliverable|draft|text|write-?up|results?|json(?: object| output| file)?|object|piece"
    r"|全文|正文|文档|文中|通篇|全篇|篇幅|总?字数|总?长度|结果|JSON ?(?:对象)?|对象"
)
_DOCUMENT = re.compile(
    r"(?i)(?:[\w-]{2,20} ){0,2}(?:reports?|notes?|briefs?|briefing|memo|e-?mail|letter|post|article"
    r"|essay|digest"
    r"|announcement|minutes|recap|newsletter|post-?mortem|review|plan|proposal|update|changelog|tweet"
    r"|blurb|copy"
    r"|runbook|guide|agenda|handoff|handover|itinerary|recipe|explanation|translation|entry|record)"
    r"|.{0,4}(?:报告|[周日月简]报|纪要|文章|邮件|文案|公告|通知|译文|方案|说明|总结|记录)"
)
_PARTS = re.compile(
    r"(?i)(?:executive )?summary|title|headline|(?:meta )?description|intro(?:duction)?|conclusion|tl;?dr"
    r"|overview|abstract|subject|hook|caption|verdict|摘要|标题|结论|概述|简介|主题"
)
_EACHES: dict[Each, re.Pattern[str]] = {
    "sentence": re.compile(r"(?i)sentences?|句子?|句话|单句"),
    "paragraph": re.compile(r"(?i)paragraphs?|段落?|单段"),
    "item": re.compile(r"(?i)bullets?(?: points?)?|list items?|要点|列表项|条目"),
    "line": re.compile(r"(?i)lines?|行|单行"),
    "heading": re.compile(r"(?i)headings?|小标题"),
}
_COMMIT = re.compile(r"(?i)(?:git )?commit(?: messages?|s)?|提交(?:信息|说明|消息)|commit ?(?:信息|消息)")
_FIRST_LINE = re.compile(
    r"(?i)(?P<commit>commit(?: message)?(?:'s)? |提交(?:信息|说明)的?)?"
    r"(?:(?P<first>(?:first|opening) line|第一行|首行)|subject(?: lines?|s)?|(?:summary|title"
    r"|header) line|标题行?)"
    r"(?P<of> of (?:the|a|each|every|your) commit(?: message)?)?"
)
_SECTION = re.compile(rf"(?i)(?:section )?({L})|(.{{1,40}}?) ?(?:section|部分|章节|小节|一节)")
_PART_MENTION = re.compile(
    r"`(#{1,6} [^`]{1,60})`|[\"“`*]([^\"“”`*]{1,40})[\"”`*]{1,2} section"
    r"|(?i:\b(summary|title|headline|intro(?:duction)?|conclusion|tl;dr|subject|body)\b)"
)
_CODE = re.compile(r"(?i)(?:source |production |new )?code(?: blocks?| samples?| you write)?|代码块?")


def subject(phrase: str, masked: Masked, setting: Setting) -> About | None:
    phrase = phrase.strip()
    each = _EACH.match(phrase)
    phrase = phrase[each.end() if each else 0 :]
    lead = _DETERMINERS.match(phrase)
    noun = phrase[lead.end() if lead else 0 :].strip()
    whole = Scope("document", setting.saved_to)
    if each and not noun and each[0].endswith("条"):
        return About(whole, "item")
    for unit, nouns in _EACHES.items():
        if nouns.fullmatch(noun) and (each or noun.endswith("s") or not noun.isascii()):
            return About(implied(setting, is_limit=True).scope, unit)
    if _OUTPUT.fullmatch(noun):
        return implied(setting, is_limit=noun.lower() in ("it", "length"))
    scope = _fixed_scope(noun, setting) or _named_scope(noun, masked, setting)
    if scope and not (each and scope.source == "document" and (scope.section or "entry" in noun)):
        return About(scope)
    return None


def _fixed_scope(noun: str, setting: Setting) -> Scope | None:
    is_about_commits = bool(re.search("commit|提交", f"{setting.purpose} {setting.topic.lower()}"))
    if _COMMIT.fullmatch(noun) or (is_about_commits and noun.lower() == "message"):
        return Scope("commit")
    if line := _FIRST_LINE.fullmatch(noun):
        if line["commit"] or line["of"] or is_about_commits:
            return Scope("commit", part="title")
        if line["first"]:
            return Scope("document", setting.saved_to, part="title")
        if noun.lower().startswith("subject"):
            return Scope("document", setting.saved_to, "Subject")
    if _REPLY.fullmatch(noun):
        return Scope("reply")
    if _CODE.fullmatch(noun):
        return Scope(part="code")
    return Scope("document", setting.saved_to, part="prose") if noun.lower() == "prose" else None


def _named_scope(noun: str, masked: Masked, setting: Setting) -> Scope | None:
    whole, name = Scope("document", setting.saved_to), noun.lower()
    if section := _SECTION.fullmatch(noun):
        literal = next(iter(masked.literals(noun)), None)
        if not literal:
            is_name = plain_title(section[2]) in setting.sections or section[2][0].isupper()
            return replace(whole, section=section[2]) if is_name or _PARTS.fullmatch(section[2]) else None
        if literal.is_path and not literal.text.endswith("/") and not literal.text.startswith("."):
            return Scope("file", literal.text)
        is_section = literal.is_heading or section[2] or plain_title(literal.text) in setting.sections
        return replace(whole, section=literal.text) if is_section else None
    if name in setting.keys:
        return None
    if name in setting.sections:
        return replace(whole, section=noun)
    if _PARTS.fullmatch(noun):
        is_the_work = name in ("summary", "摘要", "abstract", "caption") and name[:6] in setting.purpose
        return whole if is_the_work else replace(whole, section=noun)
    if name in ("file", "output file", "文件") and setting.saved_to:
        return Scope("file", setting.saved_to)
    is_the_work = len(name) > 3 and name in re.split(r"\W", setting.purpose.partition("\n")[0])
    is_document = _DOCUMENT.fullmatch(noun) and not re.search(
        r"(?i)\b(?:the|and|or|of|an?|to|in|for)\b", noun
    )
    return whole if _WHOLE.fullmatch(noun) or is_document or is_the_work else None


def implied(setting: Setting, *, is_limit: bool = False) -> About:
    """What a rule with no subject is about. Under "Summary", a length is that section's."""
    if is_limit and setting.last_part:
        return About(Scope("document", setting.saved_to, setting.last_part))
    topic = plain_title(setting.topic)
    if re.search(r"commit (?:messages?|format|conventions?)|提交(?:信息|说明)", topic):
        return About(Scope("commit"))
    is_part = _PARTS.fullmatch(topic) and topic != "overview" and topic[:6] not in setting.purpose
    if topic in setting.sections or (is_limit and is_part):
        return About(Scope("document", setting.saved_to, setting.topic.strip("#` ")))
    return About(Scope("output", setting.saved_to))


def part_named(text: str, setting: Setting) -> str:
    """The last section or other part of the output that `text` names."""
    found = _PART_MENTION.findall(text)
    name = "".join(found[-1]) if found else ""
    return "" if name.lower()[:6] in setting.purpose else name
