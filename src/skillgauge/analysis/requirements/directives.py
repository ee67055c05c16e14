"""Whether a sentence lays down a rule, and of what kind."""

import re

from skillgauge.analysis.orders import is_order
from skillgauge.analysis.platitudes import is_platitude
from skillgauge.analysis.requirements.literals import QUOTED

_VERBS = frozenset(
    re.findall(
        r"\S+",
        "be stay remain treat respond reply answer close begin lead conclude leave omit skip stop "
        "wait consult "
        "describe mention say address sign refer speak stick cap restrict preserve maintain match "
        "mirror link "
        "attach append prefix spell capitalize number order structure organize organise split separate bold "
        "highlight emphasize focus aim acknowledge thank greet apologize warn notify inform "
        "escalate redact mask "
        "strip exclude remember respect honor honour assume favor favour base ground justify "
        "support translate "
        "rewrite modify change place insert tag reference credit clarify request require refuse "
        "decline reject "
        "break trim cut lay hold call finish re-run retry revert restore stage merge inspect "
        "examine scan study "
        "skim express phrase frame tailor adapt point pass specify indicate display render emit "
        "deliver share",
    )
)
_LEAD = re.compile(
    (
        r"(?:step \d+[.:] |[^\w`\"“]|\[[ xX]\]|\d)*+(?:(?:always|then|also|now|just|only|please|[a-z]{3,12}"
        r"(?<!p)ly),? )*"
    ),
    re.I,
)
_OPENING_CLAUSE = re.compile(
    r"(?i)(?:if|when|whenever|before|after|once|for|in|unless|while|at|on|to|as)\b[^,]{1,200}, (?:then )?"
    r"|[^:：]{1,40}(?:: |：| [—–] )|(?:如果|若|当)[^，]{1,60}，则?"
)
_PROHIBITION = re.compile(
    r"(?i)(?:^|[,;:—] ?|\b(?:and|so|you|we|please) )(?:never|do not|don't|avoid|no(?! (?:need|one|longer"
    r"|matter|more than))|refrain|under no)\b"
    r"|\b(?:must|should|shall|may) (?:not|never)\b|^nothing .{1,60} may |\bno place\b|n't (?:allowed"
    r"|permitted)|\b(?:mustn't|shouldn't)|\b(?:is|are) (?:strictly )?(?:banned|forbidden"
    r"|prohibited|off[ -]limits|not (?:allowed|permitted))|不得|不要|禁止|严禁|切勿|请勿|不允许|不准"
    r"|不许|避免|绝不|不应|一律不|(?:^|[，：]|千万|请)别(?![的人名处])"
)
_OBLIGATION = re.compile(
    r"(?i)\b(?:must|shall|should|(?:has|have|needs?) to|(?:is|are) (?:required|mandatory)|make sure"
    r"|be sure)\b|^always\b"
    r"|必须|务必|一定要|应当|应该|不超过|不少于|至少|最多|控制在|只能|不能|"
    r"(?<![需主重想只摘纪概必简])要(?![求点素么])|^[将把]|须"
    # Other languages are extracted for a judge, and not compiled.
    r"|\b(?:debes?|deben|nunca|siempre|sempre|deve|doit|doivent|jamais|toujours|muss|müssen|niemals"
    r"|immer|darf"
    r"|никогда|всегда|долж\w+|нельзя)\b|必ず|しない(?:こと|で)|すること|べき|ください|반드시|해야|금지|마세요"
)
_NOT_A_RULE = re.compile(
    r"(?i)(?:use (?:this (?:skill|when|for|to|if)|it\b|when|for)|see |e\.g|for (?:example|instance"
    r"|more|details)|example|why\b"
    r"|rationale|reason"
    r"|because(?!.*, (?:never|do not|don't|always))"
    r"|these are [a-z]+ed (?:on|in|by)(?!.*(?:never|not|must|, so |: ))"
    r"|note that|this (?:skill|is(?!.*(?:never|do not|don't|, so |: ))|means|ensures|keeps|way|will)"
    r"|that way|otherwise,? (?:the|it)|good\b|bad\b"
    r"|you (?:should see|should get|can|may(?! not| only| never)|might|will)|no (?:\S+ ){1,4}(?:is |are )?"
    r"(?:needed|required|necessary)"
    r"|expected|例如|比如|示例|详见|参见|.{0,4}参考[：:]|原因|因为(?!.*，.*(?:不要|不得|禁|别|必须))|这样)"
)
_ABOUT_A_TOOL = re.compile(
    r"(?i)(?:they|it(?! should)|(?:the|this) (?:script|tool|command|api|server|cli|library|endpoint"
    r"|hook|function|user)s?) "
    r"(?:will |should |never |always |must |may |does )|\w+ (?:is|are|was|were|has|returns?|shows?|of) "
)
_VAGUE = re.compile(
    r"(?i)\b(?:helpful|good|great|nice|appropriate(?:ly)?|proper(?:ly)?|reasonable|sensible"
    r"|best practices?|high[ -]quality"
    r"|careful(?:ly)?|thorough(?:ly)?|as (?:needed|necessary)|concise|brief|short|clear(?:ly)?|simple"
    r"|professional|your best"
    r"|useful|clean|judge?ment|accurate|friendly)\b|适当|合理|尽量|简洁|清晰|专业|认真|高质量|有帮助"
)
_CONDITION = re.compile(r"(?i)\b(?:if|when|whenever|unless|in case)\b|如果|若|当.{1,30}时|除非")
_COURTESY = re.compile(
    r"(?i)^(?:could|can|would|will) you (?:please )?(.+)\?$"
    r"|^(.+)[,，] ?(?:ok(?:ay)?|all ?right|please|yeah|(?:would|will|could) you"
    r"|好吗|好不好|行吗|可以吗)[?？]$"
)
_LONGEST = 600


def plain(sentence: str) -> str:
    """Without emphasis, and with each quotation reduced to a mark, since quoting is not ordering."""
    text = without_courtesy(" ".join(sentence[:_LONGEST].split()))
    text = QUOTED.sub("`…`", text).replace("*", "").replace("’", "'")
    return re.sub(r"^(?:\[[ xX]\]|[^\w`])++", "", text)


def without_courtesy(sentence: str) -> str:
    """ "No tables, okay?" is an order, though it looks like a question."""
    asked = _COURTESY.match(sentence)
    return asked[1] or asked[2] if asked else sentence


def is_explanation(text: str) -> bool:
    return bool(_NOT_A_RULE.match(text)) or text.endswith(("?", "？"))


def is_prohibition(text: str) -> bool:
    return bool(_PROHIBITION.search(text))


def is_binding(text: str) -> bool:
    """It has a word such as "must" or "never", about something other than a tool."""
    is_description = _ABOUT_A_TOOL.match(text) and not re.search(
        r"(?i)\bmust\b|banned|forbidden|required|allowed|[,;]", text
    )
    return bool(_OBLIGATION.search(text) or is_prohibition(text)) and not is_description


def is_imperative(text: str) -> bool:
    opening = _OPENING_CLAUSE.match(text)
    return _starts_with_verb(text) or bool(opening and _starts_with_verb(text[opening.end() :]))


def _starts_with_verb(text: str) -> bool:
    lead = _LEAD.match(text)
    text = text[lead.end() if lead else 0 :]
    first, _, rest = text.partition(" ")
    is_noun = re.match(r"(?:\w+ )?(?:is|are|was|were|has|can|will|of)\b(?<!that is)", rest) or first.endswith(
        ":"
    )
    is_verb = is_order(text) or first.lower().rstrip(",.") in _VERBS
    return is_verb and not (first.isascii() and (is_noun or not rest or "-" in first.removeprefix("re-")))


def has_condition(text: str) -> bool:
    return bool(_CONDITION.search(text))


def is_vague(text: str) -> bool:
    """It names a quality, and too little else to say what would meet it."""
    rest = _VAGUE.sub("", text)
    is_short = len(rest.split()) <= 4 if text.isascii() else len(rest) <= 8
    return is_platitude(text) or (rest != text and is_short and not re.search(r"[`\d]", text))
