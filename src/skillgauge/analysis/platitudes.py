"""Advice that any model follows without being told."""

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.specifics import specific_words

VIRTUE = Cue(
    r"helpful|careful(?:ly)?|thorough(?:ly)?|thoughtful(?:ly)?|accurate(?:ly)?|correct(?:ly)?|diligent|polite"
    r"|professional(?:ly)?|smart|best practices?|your (?:very )?best|(?:high|good|best|highest)[- ]quality"
    r"|(?:clean|good|great|readable|maintainable|quality|efficient|bug-free|well-\w+) (?:code|job|work|answers?"
    r"|results?|output)|code (?:is|should be|must be) (?:clean|good|readable)|common sense|(?:good|best) judge?ment"
    r"|think (?:deeply|step[- ]by[- ]step|before)|(?:make|avoid|no) (?:any )?(?:mistakes|bugs)|attention to detail"
    r"|industry standards|excellence|right thing|double-check your work",
    "有帮助|乐于助人|认真|仔细|最佳实践|高质量|尽力|尽最大努力|干净|整洁|不要犯错|保持专业|一步一?步|ベストプラクティス|注意深く|慎重に"
    "|よく考え|役に立|最善を|高品質|(?:きれい|クリーン)な|모범 사례|신중|깊이 생각|도움이 되|최선을|고품질|깔끔한|깨끗한",
)
_ADVICE = Cue(
    r"be|write|think|follow|use|make|ensure|do|don't|try|always|never|please|provide|produce|deliver|give|keep"
    r"|avoid|strive|aim|pay|remember|act|apply|stay|take|respond|answer|double-check|work|you (?:are|should|must)"
    r"|(?:the |your |all )?(?:code|output|answers?|responses?) (?:should|must)",
    r"请|要|务必|始终|总是|确保|保持|遵循|遵守|编写|写|认真|仔细|尽|你是|提供|做|一步|不要"
    r"|.*(?:ください|こと|[うくえ]る?|ましょう|ます|です|세요|시오|한다|니다|것)[。.!]?$",
    before=r"\A[^\pL]*",
)


def is_platitude(sentence: str) -> bool:
    """Advice to do well, and nothing more."""
    return VIRTUE.occurs_in(sentence) and _ADVICE.occurs_in(sentence) and not specific_words(sentence)
