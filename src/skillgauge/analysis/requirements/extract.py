"""A skill's text in, its requirements out."""

import re

from msgspec.structs import replace

from skillgauge.analysis.checks.page import Page, cells, plain_title
from skillgauge.analysis.requirements import directives, templates
from skillgauge.analysis.requirements.compile import CONDITIONAL, compile_sentence
from skillgauge.analysis.requirements.literals import Literal
from skillgauge.analysis.requirements.outline import Sentence, sentences_of
from skillgauge.analysis.requirements.subjects import Setting, implied
from skillgauge.analysis.secrets import redact
from skillgauge.model import check as model
from skillgauge.model.check import Check, Refusal, leaves
from skillgauge.model.requirement import Kind, Requirement
from skillgauge.parse.checks import format_check
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.markdown import Block, parse_markdown
from skillgauge.parse.text import Text

_MOST_SENTENCES = 3000
_FEW_REFERENCES = 3
_LETS_OFF = re.compile(
    r"(?i)\W{0,4}(?:skip (?:this|it)|unless|except|(?:the )?(?:only |one )?exception|only (?:if|when|do)|alternatively|or\b"
    r"|this is optional|除非|例外)"
)
_WORTH_COMPILING = re.compile(r"[`\"“\d]|(?i:only|max|most|least|none|emoji|json)|[\u3400-\u9fff]")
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
    setting = Setting(
        purpose=f"{fields.get('name', '')} {title}\n{fields.get('description', '')}".lower(),
        is_json=any("json" in directives.plain(sentence.text).lower() for sentence in sentences),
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
        saved_to=documents[0] if len(documents) == 1 else "",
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
    text, block = directives.plain(sentence.text), sentence.block
    is_checklist = sentence.text.startswith(("[ ]", "[x]", "[X]"))
    is_listed = (
        is_checklist or sentence.stance == "banned" or (bool(sentence.prefix) and block.kind == "item")
    )
    if not text or (directives.is_explanation(text) and not is_checklist):
        return None
    is_binding = directives.is_binding(text)
    may_order = block.kind not in ("heading", "row") or sentence.stance == "owed" and block.kind == "row"
    is_stated = (
        is_listed
        or (is_binding and block.kind != "heading")
        or (may_order and directives.is_imperative(text))
    )
    if not (
        is_stated
        or sentence.stance == "owed"
        or sentence.leads_into
        or _WORTH_COMPILING.search(sentence.text)
    ):
        return None
    check, takes_list = _compiled(sentence, setting)
    if isinstance(check, Refusal):
        is_bare_lead = sentence.leads_into and sentence.leads_into[0].kind == "item" and _is_only_a_lead(text)
        if not is_stated or is_bare_lead:
            return None
    elif not is_stated and _describes(sentence, text):
        return None
    if takes_list:
        absorbed.update(item.index for item in sentence.leads_into if _is_only_a_name(item))
    check = _in_its_place(check, sentence)
    rule = Requirement(
        id="",
        text=sentence.text[4:] if is_checklist else sentence.text,
        line=None,
        type="judgment",
        method="",
        kind=_kind(sentence, text, check),
        context=_context(sentence),
        underspecified=directives.is_vague(text),
    )
    return with_check(
        rule,
        Refusal("it is too vague to check") if rule.underspecified and isinstance(check, Refusal) else check,
    )


def _is_only_a_lead(text: str) -> bool:
    is_open = re.search(
        r"(?i)\b(?:must|should|never|not|don't|avoid|these|following|steps|rules)\b.{0,12}:$", text
    )
    return bool(is_open) or len(text.split()) < 3 and len(text) < 12


def _is_only_a_name(item: Block) -> bool:
    return len(item.text) < 40 or not re.search(r"\d|(?i:must|never|should)", item.text)


def _describes(sentence: Sentence, text: str) -> bool:
    """A statement that compiles may still only say what a tool does: "Writes `out.json`"."""
    if sentence.block.kind == "heading":
        is_ban = directives.is_prohibition(text)
        return not (
            is_ban or templates.asks_to_follow(text) or re.search("(?i)step|步|run |read |required", text)
        )
    if sentence.block.kind == "row" and sentence.stance == "none":
        return True
    return bool(
        re.match(
            r"(?i)[a-z]+(?<![su])s [^:]|(?:it|this|the (?:output|result|response|skill)) (?!is under)", text
        )
    ) and (
        sentence.stance != "owed"
        or bool(re.match(r"(?i)it |(?:run|read|write|create|save|return|output)s ", text))
    )


def _compiled(sentence: Sentence, setting: Setting) -> tuple[Check | Refusal, bool]:
    """The check, and whether it took in the list below the sentence."""
    setting = replace(setting, topic=sentence.topic, is_step=sentence.is_step)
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
        templates.block_literals(below[0]) if below[0].kind == "code" else templates.item_names(list(below))
    )


def _with_template(sentence: Sentence, setting: Setting) -> Check | None:
    text = directives.plain(sentence.text)
    if not templates.asks_to_follow(text) or CONDITIONAL.search(text) or directives.is_prohibition(text):
        return None
    paths = [it for it in re.findall(r"`([^`]+)`", sentence.text) if Literal(it).is_path]
    scope = model.Scope("file", paths[0]) if paths else implied(replace(setting, topic="")).scope
    if re.search("(?i)commit|提交", f"{text} {sentence.topic}") or len(paths) > 1:
        return None
    return templates.template_check(sentence.leads_into[0], scope)


def _in_its_place(check: Check | Refusal, sentence: Sentence) -> Check | Refusal:
    """The words around a sentence can excuse what it demands."""
    if isinstance(check, Refusal):
        return check
    if sentence.is_conditional:
        return (
            _IN_A_BRANCH
            if _owed(check)
            else model.any_of(check, model.Unchecked(sentence.context or "its branch"))
        )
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
