"""A sentence in, a check or the reason for none out. What is not understood is refused, never guessed."""

import re
from collections.abc import Sequence

from skillgauge.analysis.language import language_of
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.directives import without_courtesy
from skillgauge.analysis.requirements.lexicon import words_of
from skillgauge.analysis.requirements.literals import L, Literal, Masked
from skillgauge.analysis.requirements.names import mark_names, mark_object, mark_tokens
from skillgauge.analysis.requirements.sentences import read_sentence
from skillgauge.analysis.requirements.setting import Setting
from skillgauge.analysis.requirements.verbatim import read_word_for_word
from skillgauge.model.check import Check, Refusal
from skillgauge.parse.checks import CheckSyntaxError, format_check, parse_check

CONDITIONAL = re.compile(
    r"(?i)^\W{0,4}(?:if|when|whenever|unless|in case|for (?!each|every|all)|on (?:error|failure)"
    r"|otherwise|else)\b"
    r"|\b(?:optional(?:ly)?|options?|alternative(?:ly|s)?|fallback|troubleshoot\w*|if|mode|advanced"
    r"|either|one of|which|only when|each failure|path [a-d1-4]|no args)\b"
    r"|如果|若|可选|可以|^当|时[，：:]?$|否则|故障|方式[一二三\d]|模式"
)
_LONGEST = 400
_LEADING_MARKS = re.compile(
    r"^(?:\[[ xX]\] |[【\[](?:强制|必须|重要|注意|MUST|required)[】\]] ?"
    r"|[^\w\s\ue000-\ue0ff<≤≥>(（【#.-]{1,3} ?|(?i:step|rule) \d+ ?[:.—–-] ?|R?\d+[:.、)）] ?(?!\d)"
    r"|§? ?\d{1,2}(?:\.\d{1,2}){1,3}\.? (?=[A-Z\u3400-\u9fff])|\(?(?:[a-z]|[ivx]{2,4})\) "
    r"|第[\d一二三四五六七八九十]{1,3}[条款步][ ：:、，]"
    r"|[(（]?[一二三四五六七八九十]{1,2}[、)）]|[(（]\d+[)）] ?){1,3}"
)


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
    masked = Masked(without_courtesy(sentence[: 5 * _LONGEST]), following)
    masked.text = _LEADING_MARKS.sub("", masked.text).rstrip(":： ")
    if len(masked.text) > _LONGEST or len(sentence) > 5 * _LONGEST:
        return Refusal("the sentence is too long to read as one check")
    mark_names(masked)
    frame = Clause(masked=masked, setting=setting or Setting(), is_negated=is_banned)
    words = words_of(masked)
    check = read_sentence(frame, words)
    is_free = frame.is_lenient and not frame.setting.is_guarded
    mark_more = mark_object if frame.setting.is_checkpoint else mark_tokens if is_free else None
    if not check and mark_more and mark_more(masked):
        check = read_sentence(frame, words_of(masked))
    if not check and not (frame.is_lenient or frame.setting.is_checkpoint):
        check = read_word_for_word(frame, words)
    if check and _can_be_written(check):
        return check
    if language_of(re.sub(L, "", masked.text)) not in ("en", "zh"):
        return Refusal("only English and Chinese rules are compiled")
    if CONDITIONAL.search(masked.text):
        return Refusal("it depends on a condition that no check can establish")
    return Refusal("no check covers its wording")


def _can_be_written(check: Check) -> bool:
    try:
        return parse_check(format_check(check)) == check
    except CheckSyntaxError:
        return False
