"""A skill's text in, its requirements out."""

import re

from msgspec.structs import replace

from skillgauge.analysis.checks.page import Page, cells, plain_title
from skillgauge.analysis.requirements import directives, templates
from skillgauge.analysis.requirements.compile import CONDITIONAL, compile_sentence
from skillgauge.analysis.requirements.literals import Literal
from skillgauge.analysis.requirements.outline import Sentence, sentences_of
from skillgauge.analysis.requirements.subjects import Setting, implied, part_named
from skillgauge.analysis.secrets import redact
from skillgauge.model import check as model
from skillgauge.model.check import Check, Refusal, leaves
from skillgauge.model.requirement import Kind, Requirement
from skillgauge.parse.checks import format_check
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.markdown import Block, parse_markdown
from skillgauge.parse.text import Text

_MOST_SENTENCES = 3000
_FEW_SENTENCES = 80
_FEW_CODE_BLOCKS = 4
_FEW_REFERENCES = 3
_LETS_OFF = re.compile(
    r"(?i)\W{0,4}(?:skip (?:this|it)|unless|except|(?:the )?(?:only |one )?exception|only (?:if|when"
    r"|do)|alternatively|or\b"
    r"|this is optional|除非|例外)"
)
_OF_A_TOOL = re.compile(
    r"(?i)(?:it |this )?(?:run|read|write|create|save|return|output|print|generate|produce)s |"
    r"(?:running|using|calling) "
)
_NAMES_A_LIST = re.compile(r"(?i)sections|headings|columns|keys|fields|words|phrases|标题|部分|章节|字段|词")
_A_SAMPLE = re.compile(r'[❌🚫] ?["“]|["“](?:[^\s"”]+ ){3}')
_ABOUT_THE_OUTPUT = re.compile(
    r"(?i)output|format|respon|repl[yi]|answer|report|template|structure|section|deliver|rules"
    r"|constraints|column|length"
    r"|输出|格式|回[复答]|报告|模板|规则|要求"
)
_IN_A_BRANCH = Refusal("it stands in a branch of the work that no check can tell was taken")


def extract_requirements(content: str) -> tuple[Requirement, ...]:
    """`content` is a whole SKILL.md or only its body; lines count from its first."""
    text = Text(redact(content.removeprefix("\ufeff")))
    frontmatter = parse_frontmatter(text.content)
    blocks = parse_markdown(text.content, frontmatter.body_start).blocks
    sentences = [it for _, it in zip(range(_MOST_SENTENCES), sentences_of(blocks), strict=False)]
    setting = _setting(text.content, frontmatter.body_start, sentences, blocks)
    requirements: list[Requirement] = []
    absorbed: set[int] = set()
    for sentence in sentences:
        rule = None if sentence.block.index in absorbed else _rule(sentence, setting, absorbed)
        if rule:
            line = text.position(sentence.start)[0]
            requirements.append(replace(rule, id=f"R{len(requirements) + 1}", line=line))
    return tuple(requirements)


def with_check(requirement: Requirement, check: Check | Refusal) -> Requirement:
    if isinstance(check, Refusal):
        return replace(requirement, type="judgment", check=None, method=check.reason)
    method = redact(format_check(check))
    return replace(requirement, type="deterministic", check=check, method=method, underspecified=False)


def _setting(content: str, body_start: int, sentences: list[Sentence], blocks: list[Block]) -> Setting:
    """What one sentence needs to know of the others: where the work is saved, and what its parts are."""
    fields = dict(re.findall(r"(?m)^(name|description):(.{0,500})", content[:body_start]))
    title = next((block.title for block in blocks[:3] if block.kind == "heading"), "")
    is_small = (
        len(sentences) <= _FEW_SENTENCES and sum(it.kind == "code" for it in blocks) <= _FEW_CODE_BLOCKS
    )
    setting = Setting(
        purpose=f"{fields.get('name', '')} {title}\n{fields.get('description', '')}".lower(),
        is_json=is_small and any("json" in directives.plain(sentence.text).lower() for sentence in sentences),
        is_small=is_small,
        has_many_references=len(set(re.findall(r"[\w-]{1,60}/[\w-]{1,60}\.md\b", content))) > _FEW_REFERENCES,
    )
    telling = re.compile(
        r"(?i)\.(?:md|txt|json|html)|#|section|heading|key|field|template|format|标题|部分|字段|模板"
    )
    found = [
        _compiled(it, setting)[0] for it in sentences if telling.search(it.text) and not it.is_conditional
    ]
    owed = [leaf for check in found if not isinstance(check, Refusal) for leaf in _owed(check)]
    saved = {it.target for it in owed if isinstance(it, model.Did) and it.verb == "wrote"}
    titles = [title for it in owed if isinstance(it, model.Headings) for title in it.titles]
    for block in blocks:
        if block.kind == "code" and block.language in ("markdown", "md"):
            titles += [title.text for title in Page(block.text).titles if title.level > 1]
    documents = [path for path in saved if path.endswith((".md", ".txt", ".json", ".html"))]
    return replace(
        setting,
        saved_to=documents[0] if len(documents) == 1 and is_small else "",
        sections=frozenset(map(plain_title, titles)),
        keys=frozenset(key.lower() for it in owed if isinstance(it, model.Json) for key in it.keys),
    )


def _owed(check: Check) -> list[Check]:
    """The leaves that must hold, as against those that must not."""
    if isinstance(check, model.All | model.AnyOf):
        return [leaf for part in check.parts for leaf in _owed(part)]
    is_ban = isinstance(check, model.Not) or (isinstance(check, model.Count) and check.most == 0)
    return [] if is_ban else [check]


def _rule(sentence: Sentence, setting: Setting, absorbed: set[int]) -> Requirement | None:
    text, is_checklist = directives.plain(sentence.text), sentence.text.startswith(("[ ]", "[x]", "[X]"))
    if not text or (directives.is_explanation(text) and not is_checklist):
        return None
    is_stated = is_checklist or _is_stated(sentence, text)
    check, takes_list = _compiled(sentence, setting)
    is_vague = directives.is_vague(text)
    if isinstance(check, Refusal):
        leads_a_list = sentence.leads_into and sentence.leads_into[0].kind == "item"
        if not is_stated or (leads_a_list and _is_only_a_lead(text)):
            return None
        check = Refusal("it is too vague to check") if is_vague else check
    elif not is_stated and _describes(sentence, text, check, setting):
        return None
    if takes_list:
        absorbed.update(item.index for item in sentence.leads_into if _is_only_a_name(item))
    check = _in_its_place(check, sentence, setting)
    rule = Requirement(
        id="",
        text=sentence.text[3:].lstrip() if is_checklist else sentence.quotation or sentence.text,
        line=None,
        type="judgment",
        method="",
        kind=_kind(sentence, text, check),
        context=_context(sentence),
        underspecified=is_vague,
    )
    return with_check(rule, check)


def _is_stated(sentence: Sentence, text: str) -> bool:
    """Its words or its place make it a rule, whether or not it compiles."""
    kind = sentence.block.kind
    if sentence.stance == "banned" or (sentence.prefix and kind == "item"):
        return True
    may_order = kind != "row" or sentence.stance == "owed"
    return kind != "heading" and (
        directives.is_binding(text) or (may_order and directives.is_imperative(text))
    )


def _is_only_a_lead(text: str) -> bool:
    is_open = re.search(
        r"(?i)\b(?:must|should|never|not|don't|avoid|these|following|steps|rules)\b.{0,12}:$", text
    )
    return bool(is_open) or (len(text.split()) < 3 and len(text) < 12)


def _is_only_a_name(item: Block) -> bool:
    return len(item.text) < 40 or not re.search(r"\d|(?i:must|never|should)", item.text)


def _describes(sentence: Sentence, text: str, check: Check, setting: Setting) -> bool:
    """A statement that compiles may still only say how things are: "Data is stored in `out.json`"."""
    if sentence.block.kind == "heading":
        is_order = directives.is_prohibition(text) or re.search("(?i)step|步|run |read |required sec", text)
        is_the_output = setting.is_small or re.search("(?i)output|report|response|输出|报告", text)
        return not (is_order or (is_the_output and templates.asks_to_follow(text)))
    if _OF_A_TOOL.match(text) or (sentence.block.kind == "row" and sentence.stance == "none"):
        return True
    is_length = "length" in f"{sentence.topic} {text}".lower()
    if sentence.stance == "owed" or is_length or templates.asks_to_follow(text):
        return False
    if not setting.is_small:  # in a long skill, a fragment or a statement is rarely meant to the letter
        return not sentence.is_step or not _owed(check) or bool(re.search(r"\b(?:is|are|will|goes)\b", text))
    owes_an_act = any(isinstance(leaf, model.Did) for leaf in _owed(check))
    return owes_an_act and bool(re.search(r"(?i)\b(?:is|are|will|was|automatically)\b", text))


def _compiled(sentence: Sentence, setting: Setting) -> tuple[Check | Refusal, bool]:
    """The check, and whether it took in the list below the sentence."""
    part = part_named(sentence.previous, setting)
    setting = replace(setting, topic=sentence.topic, is_step=sentence.is_step, last_part=part)
    text, below = sentence.text, sentence.leads_into
    if below and below[0].kind == "code" and (check := _with_template(sentence, setting)):
        return check, False
    if following := _literals_below(sentence):
        compiled = compile_sentence(text.rstrip("*"), setting, following=following)
        if not isinstance(compiled, Refusal):
            return compiled, below[0].kind == "item"
    is_banned = sentence.stance == "banned"
    if sentence.prefix and not is_banned:
        compiled = compile_sentence(f"{sentence.prefix} {text[0].lower()}{text[1:]}", setting)
        if not isinstance(compiled, Refusal) or not directives.is_binding(directives.plain(text)):
            return compiled, False
    if is_banned and _A_SAMPLE.match(text):
        return Refusal("it shows a kind of wording, not the very words"), False
    return compile_sentence(text, setting, is_banned=is_banned), False


def _literals_below(sentence: Sentence) -> list[Literal]:
    below = sentence.leads_into
    if not below or (
        below[0].kind != "code" and not re.search(r"[:：]\**$|(?i:sections|words|phrases)$", sentence.text)
    ):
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


def _with_template(sentence: Sentence, setting: Setting) -> Check | None:
    text = directives.plain(sentence.text)
    if not templates.asks_to_follow(text) or CONDITIONAL.search(text) or directives.is_prohibition(text):
        return None
    named = re.findall(
        r"(?i)(?:\b(?:to|as|create|write|save|generate)|保存[为到]|写入) ?`([^`]+)`", sentence.text
    )
    paths = [it for it in named if Literal(it).is_path]
    scope = model.Scope("file", paths[0]) if paths else implied(replace(setting, topic="")).scope
    if re.search("(?i)commit|提交", f"{text} {sentence.topic}") or len(paths) > 1:
        return None
    return templates.template_check(sentence.leads_into[0], scope)


def _in_its_place(check: Check | Refusal, sentence: Sentence, setting: Setting) -> Check | Refusal:
    """The words around a sentence can excuse what it demands."""
    if isinstance(check, Refusal):
        return check
    if sentence.is_conditional:
        return (
            _IN_A_BRANCH
            if _owed(check)
            else model.any_of(check, model.Unchecked(sentence.context or "its branch"))
        )
    owes_an_act = any(isinstance(leaf, model.Did) for leaf in _owed(check))
    is_insisted = directives.is_binding(directives.plain(sentence.text)) or sentence.stance == "owed"
    is_offered = not setting.is_small and (sentence.is_offered or not sentence.is_step)
    if owes_an_act and is_offered and not is_insisted:
        return _IN_A_BRANCH
    is_unplaced = any(isinstance(it, model.TextCheck) and it.scope.source == "output" for it in _owed(check))
    if (
        is_unplaced
        and not setting.is_small
        and not _ABOUT_THE_OUTPUT.search(f"{sentence.context} {sentence.topic} {sentence.text}")
    ):
        return Refusal("it does not say which text it is about")
    if _LETS_OFF.match(sentence.next):
        return model.any_of(check, model.Unchecked(" ".join(sentence.next.split())[:200]))
    return check


def _kind(sentence: Sentence, text: str, check: Check | Refusal) -> Kind:
    if directives.has_condition(text) and (isinstance(check, Refusal | model.When)):
        return "condition"
    if sentence.stance == "banned" or directives.is_prohibition(text) or isinstance(check, model.Not):
        return "prohibition"
    if not isinstance(check, Refusal) and any(isinstance(it, model.TextCheck) for it in leaves(check)):
        return "format"
    return "step" if sentence.is_step else "imperative"


def _context(sentence: Sentence) -> str:
    """With the start of what it leads into, since "Run:" says nothing by itself."""
    below = " / ".join(" ".join(block.text[:400].split()) for block in sentence.leads_into)[:400]
    is_lead = sentence.text.rstrip("*").endswith((":", "：")) and below
    return f"{sentence.context} > … {below}".lstrip(" >") if is_lead else sentence.context
