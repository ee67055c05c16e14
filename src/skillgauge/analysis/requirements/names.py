"""Names that an author left without quotation marks, made into literals."""

import re

from skillgauge.analysis.requirements.literals import PLAIN_PROGRAMS, L, Literal, Masked
from skillgauge.analysis.requirements.numbers import NUMBER

_SUBCOMMANDS = (
    "add|apply|audit|build|checkout|ci|clean|commit|delete|deploy|destroy|diff|fetch|fmt|init|install|lint"
    "|log|merge|plan|publish|pull|push|rebase|reset|stash|status|tag|test|validate|vet|run [a-z:]{2,20}"
)
_PROGRAM = "|".join(sorted(map(re.escape, PLAIN_PROGRAMS), key=len, reverse=True))
_FLAGS = r"(?: --?[a-zA-Z][\w-]{0,30}){0,4}"
_EDGE = r"(?<![A-Za-z0-9_./#@-])"
_CODE = re.compile(
    rf"{_EDGE}(?:(?:git|npm|pnpm|yarn|pip|cargo|docker|kubectl|terraform|(?<=run )(?:make|go)) "
    rf"(?:{_SUBCOMMANDS})\b{_FLAGS}"
    rf"|(?:(?<=[Rr]un )|(?<=[Uu]se )|(?<=with )|(?<=[行用] )|(?<=[行用]))(?:{_PROGRAM})"
    rf"(?! (?!(?:and|or|to|for|in|on|with|before|after|first)\b)[a-z]){_FLAGS}|sudo|rm -rf"
    r"|--[a-z][a-z-]{1,30}|Web(?:Fetch|Search)|(?<=the )[A-Z][A-Za-z]{2,20}(?= tool\b)"
    r"|(?:Docker|Make)file|\.env|(?<= )\.[a-z]{2,6}(?= files?\b| you\b)"
    r"|#{1,4} [A-Z][\w-]{1,30}(?: [A-Z][\w-]{1,30}){0,3})(?![A-Za-z0-9_/-])"
)
_TEXT = re.compile(
    rf"{_EDGE}(?:https?://[^\s,，。)）]{{1,200}}(?<!\.)|#[A-Za-z]\w{{2,40}}|TODO|TBD|FIXME|[Ll]orem ipsum"
    r"|[A-Za-z\d][A-Za-z\d.+-]{0,40}@[A-Za-z\d-]{1,40}(?:\.[A-Za-z]{2,20}){1,3}|\d{3,4}-\d{3,4}-\d{4}"
    r"|(?<=[Uu]nder )[A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20})?(?=$|[,.]| [a-z])"
    r"|(?<=with )\[[a-z]{2,20}\]|(?<=[Tt]he word )(?!count|limit|cap)[A-Za-z-]{2,30}"
    r"|(?<=[Mm]ention )(?:[A-Z][A-Za-z]{1,30}(?! [A-Z]"
    r"| [a-z]+s\b)|(?!it|them|this|that|any)[a-z]{4,20}(?= in (?:the|your) (?:reply|answer|response))))"
    r"(?![A-Za-z0-9])"
    r"|(?<=[ 以用])[\U0001f300-\U0001faff✅❌⚠⭐]\ufe0f?"
)
_TOKEN = re.compile(
    r"((?i:\b(?:in|as|labell?ed|words?|quotes?|cites?|mentions?|names?|says?|gives?|contains?|includes?"
    r"|with)(?: the| an?)? )"
    r"|(?:出现|写明|注明|标注|提到|提及|包含|含有|输出|带上|品牌名|[用或以]) ?)"
    r"((?:(?!YYYY|JSON|YAML|HTML|SQL|CSV|XML|API|URL|PDF|MUST|NEVER|NOT|ALWAYS|ONLY)[A-Z]{2,20}"
    r"(?: [A-Z]{2,20}){0,4}|[A-Z]?[a-z]{1,20}[A-Z]\w{1,30}"
    r"|[A-Za-z]{1,3}\d{1,4}|[\w.-]{1,30}@[\w.-]{1,40}\w)(?![A-Za-z0-9])|[€$£¥](?= sign| symbol|符号)"
    r"|【[^】]{1,12}】)"
)
_SPELT = r"(?:[A-Z][\w.-]{1,40}|[a-z]{1,30}[_.\dA-Z][\w.-]{0,40})"  # not an ordinary English word
_BARE_OBJECT = re.compile(
    r"(?:(?:包含|含有|输出|出现|提到|提及) ?(?P<latin>[A-Za-z][ -~、，和或]{1,120}(?<![、，和或]))"
    rf"|(?i:contains?|includes?|mentions?|prints?|outputs?|says?) (?P<spelt>{_SPELT}(?:(?:,? and |,? or "
    rf"|, ){_SPELT}){{0,8}}))$"
)
_THESE_CHARACTERS = re.compile(f"(?<={L}) ?这?[几一二两三四五六七八九十]个字")
_CODES = re.compile(rf"{_EDGE}[PS]\d(?:(?:[、/或,]| or| ){{1,3}}[PS]\d){{1,6}}")

_NAME = (
    r"(?!(?:in|and|or|then|with|each|no|nothing|exactly)\b)[\w'&;?-]{1,30}(?: (?!(?:and|or|then|in|is|must|as"
    r"|sections?|columns?)\b)[\w'&?-]{1,30}){0,3}"
)
_TITLE = (
    r"(?!(?:An?|The|Use|Add|Include|No|Each|Every|All|H\d|Markdown)\b)[A-Z][\w'&;-]{1,30}(?: (?:& |of "
    r"|to )?[A-Z][\w'-]{1,30}| (?:steps|items|cause|questions|plan|notes|log)){0,3}"
)
_SEPARATOR = r",? (?:and then|followed by|and|or|then) |, ?| ?(?:/|→|->|\|) ?"
_HOLDER = r"(?i:sections?|head(?:ing|er)s?|columns?|keys|fields)"
_HAN_NAME = r"(?:(?![的等和与及或个这共])[\w ]){1,12}?"
_HAN_SEPARATOR = r" ?(?:以及|[、/和与及或→|]) ?"
_HAN_HOLDER = r"(?:[一二三]级)?(?:小?标题|章节|部分|小节|板块|字段|列)"
_LISTS = [
    re.compile(pattern)
    for pattern in (
        (
            rf"\b(?:{_HOLDER}|one of)(?: (?:must|should) (?:appear|come|be))?(?:,? \(?in (?:this|that"
            r"|the following)? ?(?:exact )?(?:order|sequence)\)?)?(?: (?:must be|should be|are))?"
            rf"(?::|(?<=order),| for| named| called| titled)? (?P<names>{_NAME}(?:"
            rf"(?:{_SEPARATOR}){_NAME}){{1,12}})(?=$|[,;.]| \(| in | [—–])"
        ),
        rf"\b{_HOLDER} (?:titled|called|named|headed|labell?ed) (?P<names>{_NAME})(?=$|[,;.]| i[ns] | must)",
        (
            rf"(?P<names>(?<=\w ){_TITLE}(?:(?:{_SEPARATOR})(?:an? )?{_TITLE}){{0,12}}) (?:as )?(?:sections?"
            r"|headings?|columns?)\b"
        ),
        (
            r"\b(?:an?|the) (?P<names>summary|conclusion|risks|references|sources|introduction|overview"
            r"|next steps) section"
        ),
        (
            rf"(?P<names>(?<=[:,] ){_TITLE}(?:(?:{_SEPARATOR}){_TITLE}){{1,12}}),? as (?:the )?(?:sections"
            r"|headings|columns)\b"
        ),
        (
            rf"(?:包含|包括|分为|分成|含有|[有含为是：:]) ?(?P<names>{_HAN_NAME}"
            rf"(?:{_HAN_SEPARATOR}{_HAN_NAME}){{1,12}}) ?[这共]?(?:{NUMBER} ?[个大]?)?{_HAN_HOLDER}(?![\w])"
        ),
        (
            rf"(?:{_HAN_HOLDER}|表头|列名)(?:依次|分别|必须|固定)*(?:[为是：:]|包[含括])[：:]? ?"
            rf"(?P<names>{_HAN_NAME}(?:{_HAN_SEPARATOR}{_HAN_NAME}){{1,12}})(?=$|[，；])"
        ),
    )
]
_ANY_SEPARATOR = re.compile(f"(?:{_SEPARATOR})(?:an? )?|{_HAN_SEPARATOR}")
_RUNS_ON = re.compile(r"(?:section|heading|header) [a-z]\Z")  # "the section to improve", "section headers"
_NOT_A_NAME = re.compile(
    r"(?i)\b(?:if|(?-i:when|from)|for|each|with|that|which|as|below|above|etc|following|these|separate"
    r"|relevant|included|(?-i:at)|must"
    r"|should|never|use|keep|short|brief|clear|this|same|empty|other|more|own|all|any|every|no|not|is|are"
    r"|least"
    rf"|bullets?|lists?|tables?|bold|emojis?|code blocks?)\b|{L}|表格|列表|代码块"
)


def mark_names(masked: Masked) -> None:
    masked.text = _THESE_CHARACTERS.sub("字样", masked.text)
    masked.text = _CODE.sub(lambda name: masked.add(Literal(name[0])), masked.text)
    masked.text = _TEXT.sub(lambda name: masked.add(Literal(name[0], is_code=False)), masked.text)
    masked.text = _CODES.sub(
        lambda codes: re.sub("[A-Z]+\\d", lambda it: masked.add(Literal(it[0], is_code=False)), codes[0]),
        masked.text,
    )
    for pattern in _LISTS:
        found = pattern.search(masked.text)
        if (
            found
            and not _NOT_A_NAME.search(found["names"])
            and not _RUNS_ON.search(masked.text[: found.start("names") + 1])
        ):
            joint = " or " if re.search(r"\bor\b|或", found["names"]) else ", "
            joint = " then " if re.search("then|followed|→|->", found["names"]) else joint
            names = _ANY_SEPARATOR.split(found["names"])
            marks = joint.join(masked.add(Literal(name.strip(), is_code=False)) for name in names)
            masked.text = masked.text[: found.start("names")] + marks + masked.text[found.end("names") :]


def mark_tokens(masked: Masked) -> bool:
    """Words whose very spelling seems to be meant, such as UTC. A last resort, as they may be only topics."""
    if re.search(L, masked.text) or (masked.text.isascii() and masked.text.isupper()):
        return False
    masked.text, found = _TOKEN.subn(
        lambda it: it[1] + masked.add(Literal(it[2], is_code=False)), masked.text
    )
    return bool(found)


def mark_object(masked: Masked) -> bool:
    """The bare words that a test case says the output has, as in "包含 FROM、COPY" or "Mentions Redis"."""
    found = _BARE_OBJECT.search(masked.text)
    listed = found and (found["latin"] or found["spelt"])
    if not found or not listed:
        return False
    joint = " or " if re.search(r"\bor\b|或", listed) else ", "
    names = re.split(r" ?[、，和或] ?|,? (?:and|or) |, ", listed)
    masked.text = masked.text.removesuffix(listed) + joint.join(
        masked.add(Literal(it, False)) for it in names
    )
    return True
