"""Advice that any model follows without being told."""

from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.specifics import specific_words

_VIRTUES = (
    r"helpful|careful(?:ly)?|thorough(?:ly)?|thoughtful(?:ly)?|accurate(?:ly)?|correct(?:ly)?|diligent"
    r"|polite|professional(?:ly)?|smart|best practices?|your (?:very )?best|(?:high|good|best"
    r"|highest)[- ]quality|(?:clean|good|great|readable|maintainable|quality|efficient|bug-free"
    r"|well-\w+) (?:code|job|work|answers?|results?|output)|code (?:is|should be|must be) (?:clean|good"
    r"|readable)|common sense|(?:good|best) judge?ment|think (?:deeply|step[- ]by[- ]step|before)|(?:make"
    r"|avoid|no) (?:any )?(?:mistakes|bugs)|attention to detail|industry standards|excellence|right thing"
    r"|double-check (?:your work|everything)|well-(?:written|structured|documented)|(?:making|introduce"
    r"|introducing|write) (?:any )?(?:mistakes|bugs)|take your time|(?:work|try|think) hard"
    r"|code (?:that )?works|(?:be|and) (?:useful|honest|respectful|efficient|smart)|as well as you can"
    r"|(?:meaningful|descriptive|clear) (?:variable )?names|errors gracefully|things up|easy to (?:read"
    r"|maintain)|(?:close|careful) attention|make (?:any )?errors"
)
_VIRTUES_CJK = (
    "有帮助|乐于助人|认真|仔细|最佳实践|高质量|尽力|尽最大努力|干净|整洁|不要犯错|保持专业|一步一?步"
    "|ベストプラクティス|注意深く|慎重に|よく考え|役に立|最善を|正確に|高品質|(?:きれい|クリーン)な"
    "|모범 사례|신중|깊이 생각|도움이 되|최선을|고품질|깔끔한|깨끗한"
)
_OPENERS = (
    r"be|write|think|follow|use|make|ensure|do|don't|try|always|never|please|provide|produce|deliver|give"
    r"|keep|avoid|strive|aim|pay|remember|act|apply|stay|take|respond|answer|double-check|work|maintain"
    r"|handle|adhere|stick|it is important|you (?:are|should|must)|(?:the |your |all )?(?:code|output"
    r"|answers?|responses?) (?:should|must)"
)
_VIRTUE = Cue(_VIRTUES, _VIRTUES_CJK)
_ADVICE = Cue(
    _OPENERS,
    r"请|要|务必|始终|总是|确保|保持|遵循|遵守|编写|写|认真|仔细|尽|你是|提供|做|一步|不要"
    r"|.*(?:ください|こと|[うくえ]る?|ましょう|ます|です|세요|시오|한다|니다|것)[。.!]?$",
    before=rf"\A{MARKS}",
)
# Where to look. The last group lets an opener be the start of the virtue, as in "take your time".
POSSIBLE_PLATITUDE = Cue(
    anywhere=rf"(?:^{MARKS}|[.!] \**)(?:(?:{_OPENERS})\b[^.\n]*\b(?:{_VIRTUES})|(?:think|take|make|avoid"
    rf"|double|work|try)[ -](?:\w+ ){{0,2}}(?:deeply|step|before|time|mistakes|bugs|work|everything|hard))\b"
    rf"|{_VIRTUES_CJK}"
)


def is_platitude(sentence: str) -> bool:
    """Advice to do well, and nothing more."""
    if (
        sentence.startswith("(")
        or not _ADVICE.occurs_in(sentence)
        or not (virtues := len(list(_VIRTUE.find_all(sentence))))
    ):
        return False
    return specific_words(sentence) <= (1 if virtues > 1 else 0)
