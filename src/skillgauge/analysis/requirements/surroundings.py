"""A sentence compiled with what stands around it: its lead-in, and the list or template below it."""

import re

from msgspec.structs import replace

from skillgauge.analysis.checks.page import cells
from skillgauge.analysis.requirements import directives, templates
from skillgauge.analysis.requirements.compile import CONDITIONAL, compile_sentence
from skillgauge.analysis.requirements.literals import QUOTED, Literal
from skillgauge.analysis.requirements.outline import Sentence
from skillgauge.analysis.requirements.setting import Setting, implied, part_named
from skillgauge.model import check as model
from skillgauge.model.check import Check, Refusal

_NAMES_A_LIST = re.compile(r"(?i)sections|headings|columns|keys|fields|words|phrases|标题|部分|章节|字段|词")
_A_SAMPLE = re.compile(r'[❌🚫] ?["“]|["“](?:(?:[^\s"”]+ ){3}|[A-Z][a-z]+ed )')
_LEADS_TO_A_COMMAND = re.compile(
    r"(?i)(?:^|[,.:] )\W{0,4}(?:always |first |then )?(?:run|execute)\b|运行|执行"
)
_LONGEST_POINTER = 6  # words; in a longer sentence "this" is likely to mean something else
_POINTS_BELOW = re.compile(r"(?i)\b(?:following|below|this|these)\b|以下|如下|下面")
_OF_OTHER_AGENTS = re.compile(r"(?i)(?:\w+ ){0,2}(?:sub-?agents?|agents|workers?|reviewers)\b")
_POINTS_BACK = re.compile(
    r"(?i)\W{0,3}(?:so |please )?(?:never|do not|don't|leave|hands off)\b[^`\"]{0,30}\b(?:it|them|there)\b"
    r"|(?:不要|不得|别|禁止|严禁)[^`“]{1,8}$"
)


def compiled_in_place(sentence: Sentence, setting: Setting) -> tuple[Check | Refusal, bool]:
    """The check, and whether it took in the list below the sentence."""
    part = part_named(sentence.previous, setting)
    setting = replace(
        setting,
        topic=sentence.topic,
        is_step=sentence.is_step,
        is_owed=sentence.stance == "owed" or sentence.text.startswith("[ ]"),
        last_part=part,
    )
    text, below = sentence.text, sentence.leads_into
    if below and below[0].kind == "code" and (check := _with_template(sentence, setting)):
        return check, False
    if following := _literals_below(sentence, setting):
        compiled = compile_sentence(text.rstrip("*"), setting, following=following)
        if not isinstance(compiled, Refusal) and (
            setting.is_exacting or compiled != compile_sentence(text, setting)
        ):
            return compiled, below[0].kind == "item"
    is_banned = sentence.stance == "banned"
    if sentence.prefix and not is_banned:
        compiled = compile_sentence(f"{sentence.prefix} {text[0].lower()}{text[1:]}", setting)
        if not isinstance(compiled, Refusal) or not directives.is_binding(directives.plain(text)):
            return compiled, False
    is_a_lead = (
        below
        and below[0].kind == "item"
        and text.rstrip("*").endswith((":", "："))
        and not QUOTED.search(text)
    )
    if is_a_lead and not setting.is_exacting:
        return Refusal("what it is about is in the list below it"), False
    if is_banned and _A_SAMPLE.match(text):
        return Refusal("it shows a kind of wording, not the very words"), False
    compiled = compile_sentence(text, setting, is_banned=is_banned)
    named = [it[0] for it in QUOTED.finditer(sentence.previous)]
    if isinstance(compiled, Refusal) and setting.is_exacting and len(named) == 1 and _POINTS_BACK.match(text):
        return compile_sentence(f"{named[0]}: {text}", setting), False
    return compiled, False


def _literals_below(sentence: Sentence, setting: Setting) -> list[Literal]:
    below = sentence.leads_into
    if not below or (
        below[0].kind != "code" and not re.search(r"[:：]\**$|(?i:sections|words|phrases)$", sentence.text)
    ):
        return []
    is_usage = sentence.is_offered and not directives.is_binding(directives.plain(sentence.text))
    if below[0].kind == "code" and not _announces_the_block(sentence.text, setting, is_usage=is_usage):
        return []
    if below[0].kind == "row":
        return [Literal(cell, is_code=False) for cell in cells(below[0]) if cell] * (
            "column" in sentence.text
        )
    return (
        templates.block_literals(below[0])
        if below[0].kind == "code"
        else templates.item_names(list(below), may_be_bare=bool(_NAMES_A_LIST.search(sentence.text)))
    )


def _announces_the_block(text: str, setting: Setting, *, is_usage: bool) -> bool:
    plain = directives.plain(text)
    points_below = plain.endswith((":", "：")) or bool(_POINTS_BELOW.search(plain))
    if _LEADS_TO_A_COMMAND.search(text):
        return points_below or not any(Literal(it[0].strip("`")).is_command for it in QUOTED.finditer(text))
    is_an_order = directives.is_imperative(plain) or directives.is_binding(plain)
    points_below &= not plain.endswith(".") or len(plain.split()) <= _LONGEST_POINTER
    return setting.is_exacting and points_below and is_an_order and not is_usage


def _with_template(sentence: Sentence, setting: Setting) -> Check | None:
    text = directives.plain(sentence.text)
    if not templates.asks_to_follow(text) or CONDITIONAL.search(text) or directives.is_prohibition(text):
        return None
    is_one_of_several = setting.has_many_templates and sentence.block.kind == "heading"
    if _OF_OTHER_AGENTS.match(text) or is_one_of_several:
        return None
    named = re.findall(
        r"(?i)(?:\b(?:to|as|create|write|save|generate|produce)|保存[为到]|写入) ?`([^`]+)`", sentence.text
    )
    paths = [it for it in named if Literal(it).is_path]
    scope = model.Scope("file", paths[0]) if paths else implied(replace(setting, topic="")).scope
    if re.search("(?i)commit|提交", f"{text} {sentence.topic}") or len(paths) > 1:
        return None
    return templates.template_check(sentence.leads_into[0], scope)
