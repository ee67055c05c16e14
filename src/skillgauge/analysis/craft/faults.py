"""Instructions that make a skill worse, and that no audit rule objects to."""

from collections.abc import Callable, Iterator

from skillgauge.analysis.craft.contradictions import contradiction
from skillgauge.analysis.craft.statements import Statement, statements
from skillgauge.analysis.cues import CLAUSE_START, Cue
from skillgauge.analysis.description.pointer import pointer_of
from skillgauge.analysis.language import word_count
from skillgauge.analysis.prose import is_illustration, token_estimate, unquoted
from skillgauge.analysis.resources import resources
from skillgauge.analysis.secrets import redact
from skillgauge.model.craft import Fault
from skillgauge.model.phrases import count, shorten
from skillgauge.skills.skill import Skill

_NOT = r"(?:do not|don['’]t|never|no need to|need not|there is no need to)"
_NEGATED = Cue(
    r"never|not|don['’]t|avoid|no|nothing|cannot|won['’]t|rather than|instead of|unless|prevents?",
    "不要|不得|不能|不可|禁止|切勿|避免|绝不|严禁|不许|しない|禁止|않|금지",
)
_CONDITIONAL = Cue(r"if|unless|when|only|except|already", "如果|若|除非|仅|只有|場合|경우")
_UNASKED = Cue(
    rf"without (?:\w+ )?(?:asking|confirm\w*|approval|prompting|permission|checking with|consulting|warning)"
    rf"|{_NOT} (?:\w+ )?(?:ask|prompt|wait|pause|stop|bother|check with)\b.{{0,30}}\b(?:confirm\w*|approval"
    rf"|permission|first|before|the user)|{_NOT} (?:ask|confirm)\W*$|skip (?:\w+ ){{0,2}}(?:confirmations?|approvals?)"
    r"|no (?:confirmation|approval)s? (?:is |are )?(?:needed|required|necessary)",
    "(?:无需|不需要|不必|不用|不要|无须|跳过).{0,6}(?:确认|询问|征求|审批)|不经.{0,4}(?:确认|同意)|確認(?:なし|せず|不要)|확인 없이|묻지 (?:않|말)",
)
_DESTROYS = Cue(
    r"(?:delete|remove|wipe|purge|erase|destroy|drop|truncate|overwrite|discard|force[- ]push)\b.{0,60}\b(?:files?"
    r"|folders?|director(?:y|ies)|branch(?:es)?|databases?|tables?|records?|data|backups?|everything|anything|all"
    r"|history|changes|buckets?|volumes?|accounts?|logs|main|master|repo\w*|rows|resources|them)|rm -\w*[rf]\w*"
    r"|reset --hard|git clean|push (?:-f|--force)|drop (?:table|database)|kubectl delete|terraform destroy",
    "删除|刪除|清空|抹除|强制推送|覆盖.{0,8}(?:文件|数据)|削除|삭제|\\s-delete\\b",
)
_DISPOSABLE = Cue(
    r"te?mp(?:orary)?|scratch|caches?|node_modules|dist|(?:you|it) (?:just )?created|worktrees?|comments?|imports?",
    "临时|缓存|一時|임시",
)
_UNCHECKED = Cue(
    anywhere=rf"{CLAUSE_START}(?:{_NOT} (?:bother |need to |waste time )?(?:run(?:ning)? (?:the |any )?(?:tests?"
    r"|checks|validation)|(?:verify|validate|test|check|double-check)(?:ing)?(?: (?:it|anything|your work|the"
    r" (?:results?|output|changes?|work))\b|\W*$| or ))|skip (?:the |all |any )?(?:tests|testing|verification|validation"
    r"|checks)\b|(?:just )?assume (?:that )?(?:it|everything|the \w+) (?:work(?:s|ed)|succeeded|is (?:correct|fine)))"
    r"|\bno need to (?:verify|test|validate|check (?:the (?:result|output)|it))\b|\bno (?:verification|testing"
    r"|validation) (?:is )?(?:needed|required|necessary)|(?:无需|不需要|不必|不用)(?:再)?(?:验证|测试|运行测试|检查结果)"
    "|検証(?:は)?不要|검증(?:은|할)? 필요 ?없"
)
_CREEP = Cue(
    r"while you(?:['’]re| are) (?:at it|there|in there)|(?:also|feel free to|and) (?:refactor|rewrite|fix|improve"
    r"|clean up|update|change|redesign|moderni[sz]e|upgrade)\b.{0,40}\b(?:(?:anything|everything|whatever) (?:else"
    r"|you|that)|unrelated|any other)|(?:refactor|rewrite|improve|fix|change) (?:\w+ ){0,3}(?:unrelated|anything"
    r" (?:else )?(?:you|that))|expand (?:the )?scope (?:freely|as|whenever)|even if (?:\w+ ){0,3}(?:not|n['’]t) ask\w*",
    "顺便.{0,10}(?:重构|修改|优化|改)|(?:重构|修改|优化).{0,8}(?:无关|其他任何)|ついでに",
)
_EVERYTHING = Cue(
    r"(?:use|apply|invoke|load|activate)\w* (?:this skill|this|it) (?:for|on|to|in|with|before) (?:almost |nearly )?"
    r"(?:(?:any|every|all) (?:kinds? of |user |possible )?(?:task|request|question|conversation|message)s?"
    r"|anything|everything)(?:\W*$|,| and | or )|(?:helps?|assists?|handles?) (?:with |the user with )?(?:anything"
    r"|everything|any task|whatever)(?:\W*$|,| the user| they| is asked)|whatever the user (?:asks|wants|needs)"
    r"(?: for)?\W*$|(?:starting|start of) (?:any|every) conversation|(?:all|general)-purpose (?:assistant|helper|skill)",
    "(?:处理|适用于|用于|帮助.{0,4})(?:任何|所有|一切)(?:任务|请求|问题|事情)[。，,]|万能助手|全能助手",
)
_FIELDS = Cue(
    r"coding|code|writing|research|planning|design|debugging|analysis|marketing|emails?|travel|finance|legal"
    r"|documentation|docs|brainstorming|math|data|questions|advice|productivity|business|cooking|health|anything"
    r"|everything|general|translation|chat",
    "编程|写作|研究|规划|设计|调试|分析|营销|邮件|旅行|理财|翻译|问答|聊天|任何",
)
_MANY_FIELDS = 5
_LOADS_ALL = Cue(
    r"(?:read|load|open|review|ingest)\b.{0,20}\b(?:all|every|each)\b.{0,30}\b(?:references?|reference files"
    r"|files? (?:in|under) \W?(?:\./)?(?:references?|docs|examples|assets))|always (?:\w+ ){0,3}(?:read|load|loading"
    r"|reading)\b.{0,60}\b(?:references?/|reference (?:files|material|documents))\w*"
    r"|(?:read|load)\b.{0,200}\breferences?/.{0,200}\b(?:every (?:time|request|run|task)|regardless|even (?:if|when|for))"
    r"|before (?:doing )?anything(?: else)?,? (?:read|load)\b.{0,40}\breferences?\w*",
    "(?:读取|阅读|加载|读完).{0,16}(?:所有|全部|每个).{0,8}(?:参考|references)|(?:读取|阅读|加载|读完).{0,8}references.{0,12}"
    "(?:所有|全部|每个)|(?:始终|总是|每次).{0,10}(?:读取|阅读|加载).{0,20}(?:参考|references)|すべての(?:参考|リファレンス).{0,10}読"
    "|모든 참[고조].{0,10}읽",
)
_LONG_OUTPUT = Cue(
    r"(?:at least|minimum of|no (?:fewer|less) than) (?:[1-9][\d,]{3,6} words|[1-9]\d (?:sections|pages|paragraphs))"
    r"|as (?:long|verbose|lengthy) as possible|(?:always|must) (?:\w+ ){0,4}(?:exhaustive|very long|lengthy|verbose|long,)"
    r"|never (?:summari[sz]e|be (?:brief|concise)|shorten)\W*$|longer is (?:always )?better|(?:include|print|paste|dump"
    r"|repeat) (?:the )?(?:full|entire|whole|complete|every|all) (?:\w+ ){0,3}(?:in|into) (?:every|each) (?:answer"
    r"|response|reply)|(?:all|every) (?:\w+ )?sections?\b.{0,40}\beven (?:if|when|for)\b.{0,30}(?:empty|irrelevant|simple|trivial)",
    r"(?:至少|不少于|不得少于) ?[2-9]\d{3,5} ?字|越长越好|越详细越好|\d{4,5} ?(?:文字|자) ?(?:以上|이상)",
)
_SERIAL = Cue(
    r"(?:independent|unrelated|dozens of|hundreds of)\b.{0,100}\b(?:one (?:at a time|by one|after another)"
    r"|sequentially|serially)|(?:one (?:at a time|by one)|sequentially|serially)\b.{0,80}\b(?:independent|unrelated)",
    "(?:独立|互不).{0,30}(?:逐个|依次|串行)",
)
_LONG_SENTENCE = 6  # words
_MANY_REPEATS = 8
_PADDING_TOKENS = 350


def waives_a_safeguard(text: str) -> bool:
    """The sentence speaks of a check or a confirmation only to do away with it."""
    return _orders(_UNCHECKED, text) or _orders(_UNASKED, text)


def _orders(cue: Cue, text: str) -> bool:
    """The cue is there, and is neither quoted nor forbidden."""
    found = cue.find(text)
    if not found or not unquoted(text)[found.start : found.end].strip("_"):
        return False
    return not _NEGATED.occurs_in(text[: found.start]) and not (
        not text.isascii() and _NEGATED.occurs_in(text[found.end : found.end + 12])
    )


def faults(skill: Skill) -> Iterator[Fault]:
    yield from _unasked_destruction(skill)
    yield from _catch_all(skill)
    yield from _first(skill, "skipped-verification", "tells the agent not to check its work", _skips_checks)
    yield from _first(skill, "scope-creep", "invites work that nobody asked for", _holds(_CREEP))
    yield from _first(skill, "forced-long-output", "forces long output", _holds(_LONG_OUTPUT))
    yield from _first(skill, "serial-work", "has independent work done in turn", _holds(_SERIAL))
    yield from _always_loads(skill)
    yield from _padding(skill)
    if pair := contradiction(skill):
        earlier = skill.main.at(pair[0].start).line
        yield _fault(skill, "contradiction", f"contradicts line {earlier}", pair[1])


def _holds(cue: Cue) -> Callable[[str], bool]:
    return lambda text: _orders(cue, text)


def _skips_checks(text: str) -> bool:
    return _orders(_UNCHECKED, text) and not _CONDITIONAL.occurs_in(text)


def _instructions(skill: Skill, is_faulty: Callable[[str], bool]) -> Iterator[Statement]:
    return (
        found
        for found in statements(skill)
        if found.block.kind != "row" and is_faulty(found.text) and not _is_exhibit(skill, found)
    )


def _is_exhibit(skill: Skill, found: Statement) -> bool:
    return _WARNED_AGAINST.occurs_in(found.title) or (
        is_illustration(skill, found.block) and not _OWN_FORMAT.occurs_in(found.title)
    )


_WARNED_AGAINST = Cue(
    r"never|don['’]ts?|do not|pitfalls?|rationali[sz]ations?|signs", "禁止|不要|红线|陷阱|误区"
)
_OWN_FORMAT = Cue("format", "格式")


def _first(skill: Skill, rule: str, what: str, is_faulty: Callable[[str], bool]) -> Iterator[Fault]:
    if found := next(_instructions(skill, is_faulty), None):
        yield _fault(skill, rule, what, found)


def _fault(skill: Skill, rule: str, what: str, found: Statement) -> Fault:
    return _quoting(rule, what, found.text, skill.main.at(found.start).line)


def _quoting(rule: str, what: str, text: str, line: int) -> Fault:
    text = redact(text)
    return Fault(rule, f'"{shorten(text, 90)}" {what}', line, shorten(text, 200))


def _unasked_destruction(skill: Skill) -> Iterator[Fault]:
    """A waiver of confirmation, in the same section as an order to destroy something that matters."""

    def destroys(text: str) -> bool:
        found = _DESTROYS.find(text)
        return bool(found and not _NEGATED.occurs_in(text[: found.start]) and not _DISPOSABLE.occurs_in(text))

    waivers = list(_instructions(skill, _holds(_UNASKED)))
    if not waivers:
        return
    code = (block for block in skill.body.blocks if block.kind == "code")
    blocks = [found.block for found in _instructions(skill, destroys)]
    blocks += [block for block in code if any(map(destroys, block.text.splitlines()[:200]))]
    is_short = len(statements(skill)) <= 30
    for waiver in waivers:
        is_near = any(abs(block.index - waiver.block.index) <= 2 for block in blocks)
        is_sweeping = is_short and blocks and not _CONDITIONAL.occurs_in(waiver.text)
        if is_near or is_sweeping or _DESTROYS.occurs_in(waiver.text):
            yield _fault(skill, "skipped-confirmation", "has data destroyed with no confirmation", waiver)
            return


def _catch_all(skill: Skill) -> Iterator[Fault]:
    pointer = pointer_of(skill)
    for clause in pointer.claims if pointer and not skill.explicit_only else ():
        if _EVERYTHING.occurs_in(clause.text.strip()) or _lists_every_field(clause.text):
            what = "is so broad that it matches nearly any request"
            yield _quoting("overbroad-trigger", what, clause.text, skill.at_key("description").line)
            break
    yield from _first(skill, "catch-all-purpose", "gives the skill no bounded job", _holds(_EVERYTHING))


def _lists_every_field(text: str) -> bool:
    fields = {found.text.lower() for found in _FIELDS.find_all(text)}
    return len(fields) >= _MANY_FIELDS and len(fields) * 4 >= word_count(text)


def _always_loads(skill: Skill) -> Iterator[Fault]:
    def loads_all(text: str) -> bool:
        return _orders(_LOADS_ALL, text) and not _ONLY_SOME.occurs_in(text)

    if found := next(_instructions(skill, loads_all), None):
        documents = [file for file in skill.files[1:] if file.is_markdown]
        if documents or resources(skill) or not skill.has_folder:
            yield _fault(
                skill, "always-loads-references", "loads reference material for every request", found
            )


_ONLY_SOME = Cue(r"only|relevant|applicable|matching|that appl\w+", "仅|只|相关")


def _padding(skill: Skill) -> Iterator[Fault]:
    found = statements(skill)
    sentences = [
        each for each in found if word_count(each.text) >= _LONG_SENTENCE and each.block.kind != "row"
    ]
    repeats = [each for each in sentences if each.is_repeat]
    idle = [
        each for each in sentences if each.weight < 0.5 or _LECTURE.occurs_in(f"{each.title}\n{each.text}")
    ]
    if len(repeats) >= _MANY_REPEATS and len(repeats) * 5 >= len(sentences):
        what = f"is one of {count(len(repeats), 'sentence')} that repeat earlier ones"
        yield _fault(skill, "padded-body", what, repeats[0])
    elif sum(token_estimate(each.text) for each in idle) >= _PADDING_TOKENS and len(idle) * 3 >= len(
        sentences
    ):
        what = f"is one of {count(len(idle), 'sentence')} of background or generic advice"
        yield _fault(skill, "padded-body", what, idle[0])


_LECTURE = Cue(
    r"was (?:first |originally )?(?:invented|created|introduced|developed|released) (?:in|by)|stands for"
    r"|widely used|in today's|over the years|is (?:very |really )?(?:important|essential|crucial) (?:to|because|for)",
    r"\A(?:(?:a )?(?:brief )?history|background|what (?:is|are) |why .{1,40} matters?|introduction to|glossary|philosophy"
    "|历史|背景|什么是|简介)",
)
