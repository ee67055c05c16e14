"""A skill's text in, its requirements out."""

import re
from collections import Counter

from msgspec.structs import replace

from skillgauge.analysis.checks.page import Page, plain_title
from skillgauge.analysis.requirements import directives, placement, templates
from skillgauge.analysis.requirements.literals import Literal
from skillgauge.analysis.requirements.outline import Sentence, sentences_of
from skillgauge.analysis.requirements.setting import Setting
from skillgauge.analysis.requirements.surroundings import compiled_in_place
from skillgauge.analysis.requirements.trust import trust_in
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
_TEMPLATE = re.compile(r"(?i)\btemplate$|^output(?: format\b| [—–-])|模板$")
_GATE = re.compile(
    r"(?i)(?<![\w`-])halt(?![\w`-])|\bskip (?:all )?(?:the )?(?:remaining|rest)\b|\bapproval gate"
)
_FEW_REFERENCES = 3
_OF_A_TOOL = re.compile(
    r"(?i)(?:it |this )?(?:run|read|write|create|save|return|output|print|generate|produce)s |"
    r"(?:running|using|calling) "
)
_OF_THE_REPLY = re.compile(
    r"(?i)(?:your (?:final )?(?:reply|response|answer)|the (?:reply|final message)) |回复"
)
_ANSWERS_IN_JSON = re.compile(r"(?i)(?:output|return|respond|reply|emit|输出|返回)[^.\n]{0,30}json")


def extract_requirements(content: str) -> tuple[Requirement, ...]:
    """`content` is a whole SKILL.md or only its body; lines count from its first."""
    text = Text(redact(content.removeprefix("\ufeff")))
    frontmatter = parse_frontmatter(text.content)
    blocks = parse_markdown(text.content, frontmatter.body_start).blocks
    sentences = [it for _, it in zip(range(_MOST_SENTENCES), sentences_of(blocks), strict=False)]
    sentences = _without_the_occasion(sentences)
    setting = _setting(text.content, frontmatter.body_start, sentences, blocks)
    rules = _rules(sentences, setting)
    trust = trust_in(rules, sentences, len(content) - frontmatter.body_start) if setting.is_small else None
    if trust == "guarded":
        rules = _rules(sentences, replace(setting, is_guarded=True))
    elif trust == "plain":
        rules = _rules(sentences, _setting(text.content, frontmatter.body_start, sentences, blocks, False))
    return tuple(
        replace(rule, id=f"R{number}", line=text.position(sentence.start)[0])
        for number, (sentence, rule) in enumerate(rules, 1)
    )


def _rules(sentences: list[Sentence], setting: Setting) -> list[tuple[Sentence, Requirement]]:
    absorbed: set[int] = set()
    found = ((it, _rule(it, setting, absorbed)) for it in sentences if it.block.index not in absorbed)
    return [(sentence, rule) for sentence, rule in found if rule]


def with_check(requirement: Requirement, check: Check | Refusal) -> Requirement:
    if isinstance(check, Refusal):
        return replace(requirement, type="judgment", check=None, method=check.reason)
    method = redact(format_check(check))
    return replace(requirement, type="deterministic", check=check, method=method, underspecified=False)


def _without_the_occasion(sentences: list[Sentence]) -> list[Sentence]:
    """A condition over most of a skill, such as "When asked for a page:", is why the skill was used."""
    branches = Counter(it.context for it in sentences if it.is_conditional and it.block.kind == "item")
    occasions = {context for context, size in branches.items() if 2 * size > len(sentences) and size > 2}
    return [replace(it, is_conditional=False) if it.context in occasions else it for it in sentences]


def _setting(
    content: str,
    body_start: int,
    sentences: list[Sentence],
    blocks: list[Block],
    may_be_exacting: bool = True,
) -> Setting:
    """What one sentence needs to know of the others: where the work is saved, and what its parts are."""
    fields = dict(re.findall(r"(?m)^(name|description):(.{0,500})", content[:body_start]))
    title = next((block.title for block in blocks[:3] if block.kind == "heading"), "")
    is_small = (
        len(sentences) <= _FEW_SENTENCES and sum(it.kind == "code" for it in blocks) <= _FEW_CODE_BLOCKS
    )
    setting = Setting(
        purpose=f"{fields.get('name', '')} {title}\n{fields.get('description', '')}".lower(),
        is_json=is_small
        and (may_be_exacting or _ANSWERS_IN_JSON.search(content) is not None)
        and any(
            "json" in directives.plain(it.text).lower() or re.search(r"`json`|```json", it.text)
            for it in sentences
        ),
        is_small=is_small,
        mentions_git=bool(re.search(r"(?i)\bgit\b|\bcommit(?:s|ting)?\b|提交", content)),
        has_one_workflow=sum(block.number == 1 and block.level == 1 for block in blocks) <= 1,
        has_gates=bool(_GATE.search(content)),
        is_exacting=is_small and may_be_exacting,
        commands=tuple(
            it
            for it in re.findall(r"`([^`\n]{1,80})`", content)
            if is_small and Literal(it).could_be_run and not Literal(it).is_path
        ),
        has_many_templates=sum(it.kind == "heading" and bool(_TEMPLATE.search(it.title)) for it in blocks)
        > 1,
        has_many_references=len(set(re.findall(r"[\w-]{1,60}/[\w-]{1,60}\.md\b", content))) > _FEW_REFERENCES,
    )
    telling = re.compile(
        r"(?i)\.(?:md|txt|json|html)|/`|#|section|heading|key|field|template|format|标题|部分|字段|模板"
    )
    found = [
        compiled_in_place(it, setting)[0]
        for it in sentences
        if telling.search(it.text) and not it.is_conditional and " a copy" not in it.text
    ]
    owed = [leaf for check in found if not isinstance(check, Refusal) for leaf in placement.owed(check)]
    saved = {it.target for it in owed if isinstance(it, model.Did) and it.verb == "wrote"}
    titles = [title for it in owed if isinstance(it, model.Headings) for title in it.titles]
    for block in blocks:
        if block.kind == "code" and block.language in ("markdown", "md"):
            titles += [title.text for title in Page(block.text).titles if title.level > 1]
    documents = _documents_among(saved)
    return replace(
        setting,
        saved_to=documents[0] if len(documents) == 1 and is_small else "",
        sections=frozenset(map(plain_title, titles)),
        keys=frozenset(key.lower() for it in owed if isinstance(it, model.Json) for key in it.keys),
    )


def _documents_among(saved: set[str]) -> list[str]:
    """The places that may hold the work. A log or an index only records it."""
    files = [it for it in saved if it.endswith((".md", ".txt", ".json", ".html")) and not it.startswith("~")]
    files = [it for it in files if not re.search(r"(?i)(?:\b|_)(?:log|index)\.(?:md|txt)$", it)]
    return files or [path for path in saved if path.endswith("/")]


def _rule(sentence: Sentence, setting: Setting, absorbed: set[int]) -> Requirement | None:
    text, is_checklist = directives.plain(sentence.text), sentence.text.startswith(("[ ]", "[x]", "[X]"))
    if not text or (directives.is_explanation(text) and not is_checklist):
        return None
    is_stated = is_checklist or sentence.is_stated
    check, takes_list = compiled_in_place(sentence, setting)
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
    check = check if isinstance(check, Refusal) else placement.in_its_place(check, sentence, setting)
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
        is_the_output = setting.is_exacting or re.search("(?i)output|report|输出|报告", text)
        return not (is_order or (is_the_output and templates.asks_to_follow(text)))
    if _OF_A_TOOL.match(text) or (
        sentence.block.kind == "row" and sentence.stance == "none" and not setting.is_exacting
    ):
        return True
    owes_an_act = placement.owes_an_act(check)
    is_length = "length" in f"{sentence.topic} {text}".lower()
    if (
        (sentence.stance == "owed" and (setting.is_exacting or not owes_an_act))
        or is_length
        or _OF_THE_REPLY.match(text)
        or templates.asks_to_follow(text)
    ):
        return False
    if not setting.is_exacting:  # among other prose, a fragment or a statement is rarely meant to the letter
        return True
    if setting.is_guarded and not placement.names_the_output(sentence) and placement.owed(check):
        return not sentence.is_step
    return owes_an_act and bool(re.search(r"(?i)\b(?:will|was|automatically)\b", text))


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
