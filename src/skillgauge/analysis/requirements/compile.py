"""A sentence in, a check or the reason for none out. What is not understood is refused, never guessed."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from skillgauge.analysis.language import language_of
from skillgauge.analysis.requirements.chinese.sentences import read_sentence as read_chinese
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.english.sentences import read_sentence as read_english
from skillgauge.analysis.requirements.literals import L, Literal, Masked
from skillgauge.analysis.requirements.subjects import Setting
from skillgauge.model.check import Check, Count, Did, Field, Headings, Refusal, is_complete, leaves
from skillgauge.parse.checks import CheckSyntaxError, format_check, parse_check

CONDITIONAL = re.compile(
    r"(?i)^\W{0,4}(?:if|when|whenever|unless|in case|for (?!each|every|all)|on (?:error|failure)"
    r"|otherwise|else)\b"
    r"|\b(?:optional(?:ly)?|options?|alternative(?:ly|s)?|fallback|troubleshoot\w*|if|mode|advanced"
    r"|either|one of|which|only when|each failure|path [a-d1-4]|no args)\b"
    r"|如果|若|可选|可以|^当|时[，：:]?$|否则|故障|方式[一二三\d]|模式"
)
# Most sentences name nothing that a check could be about, and are spared the grammar.
_CHECKABLE = re.compile(
    rf"(?i){L}|[\u3400-\u9fff]|word|char|line|sentence|paragraph|prose|bullet|list|number|check ?box"
    r"|head|section|table"
    r"|column|block|fence|snippet|quot|emoji|address|url|link|bold|italic|question|dash|exclam|colon"
    r"|ellips|parenth|tag"
    r"|rule|html|contraction|person|digit|numeral|image|mention|markdown|plain|json|key|field|date"
    r"|commit|push|rebase|amend"
    r"|sudo|install|web|tool|command|file|anything|change|edit|pull request|\bpr\b|mermaid|h1|one of"
    r"|at most|exactly|than|\d"
)
_LONGEST = 400
_HAN = re.compile("[\u3400-\u9fff]")
_LABEL = re.compile(
    rf"(?:[^\w\s\ue000-\ue0ff] ?){{0,3}}((?:[\w'/&()-]|{L}| (?![—–-])){{1,40}})(?:: |：| [—–-] )(.+)"
)
_LEADING_MARKS = re.compile(r"^(?:\[[ xX]\] |[^\w\s\ue000-\ue0ff<≤≥>(]{1,3} ?){1,3}")
_PLAIN_LABEL = re.compile(
    r"(?i)(?:(?:hard|output|total|max(?:imum)?|response|reply|final) )?(?:important|note|critical"
    r"|rule|warning|required"
    r"|mandatory|must|remember|length|limit|size|format(?:ting)?|style|output|structure|brevity|word "
    r"(?:count|limit)"
    r"|constraints?|always|do|step \d+|shape|layout|r?\d+|注意|重要|要求|格式|输出|长度|篇幅|字数|必须)"
)
_BANNING_LABEL = re.compile(r"(?i)never|don't|do not|avoid|forbidden|banned|prohibited|禁止|不要|严禁")


def compile_checkpoint(sentence: str) -> Check | Refusal:
    """A test case's checkpoint: a line in the check syntax, or a plain statement about the output."""
    line = re.sub(r"^\[[DJ]\] ?", "", sentence.strip())
    is_wrapped = line.startswith("`") and line.endswith("`") and line.count("`") == 2
    try:
        return parse_check(line[1:-1] if is_wrapped else line)
    except CheckSyntaxError:
        return compile_sentence(line, Setting(is_checkpoint=True, is_json="json" in line.lower()))


def compile_sentence(
    sentence: str,
    setting: Setting | None = None,
    *,
    is_banned: bool = False,
    following: Sequence[Literal] = (),
) -> Check | Refusal:
    """`is_banned`: it stands under "Never". `following`: the list or commands that it leads into."""
    masked = Masked(sentence[: 5 * _LONGEST], following)
    masked.text = _LEADING_MARKS.sub("", masked.text).rstrip(":： ")
    if len(masked.text) > _LONGEST or len(sentence) > 5 * _LONGEST:
        return Refusal("the sentence is too long to read as one check")
    check = _read(masked.text, Clause(masked, setting or Setting(), is_banned))
    if check and _can_be_written(check):
        return check
    if language_of(re.sub(L, "", masked.text)) not in ("en", "zh"):
        return Refusal("only English and Chinese rules are compiled")
    if CONDITIONAL.search(masked.text):
        return Refusal("it depends on a condition that no check can establish")
    return Refusal("no check covers its wording")


def _read(text: str, clause: Clause) -> Check | None:
    read = read_chinese if _HAN.search(text) else read_english
    labelled = _LABEL.fullmatch(text)
    if not _CHECKABLE.search(text) or re.fullmatch("[A-Za-z]+ed", text):  # a status, such as "committed"
        return None
    check = read(text, clause)
    if not labelled or CONDITIONAL.search(labelled[1]) or (check and is_complete(check)):
        return check
    return _read_labelled(labelled[1].strip(), labelled[2], read, clause) or check


def _read_labelled(
    label: str, rest: str, read: Callable[[str, Clause], Check | None], clause: Clause
) -> Check | None:
    if _BANNING_LABEL.fullmatch(label):
        return read(rest, replace(clause, is_negated=True))
    if _PLAIN_LABEL.fullmatch(label):
        return read(rest, clause)
    if about := clause.concerning(label):
        return read(rest, about)
    # Any other label may name a part of the output, or a case. Only a ban or a step holds regardless.
    is_case = re.match(r"(?i)(?:for|in|on|with)\b", label)
    check = read(rest, clause) if label.count(" ") < 5 and not is_case and not re.search(L, label) else None
    is_local = check and any(
        isinstance(leaf, Field)
        or (isinstance(leaf, Count) and leaf.most != 0 and leaf.scope.source == "output")
        or (isinstance(leaf, Did | Headings) and check == leaf and not clause.setting.is_step)
        for leaf in leaves(check)
    )
    return None if is_local else check


def _can_be_written(check: Check) -> bool:
    try:
        return parse_check(format_check(check)) == check
    except CheckSyntaxError:
        return False
