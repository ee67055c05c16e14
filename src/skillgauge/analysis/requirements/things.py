"""The things that a text can hold, and amounts of them, by their English and Chinese names."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.subjects import About, implied
from skillgauge.model.check import Check, Contains, Count, Each, Matches, Not, Scope, Unit, any_of

_UNITS: dict[Unit, str] = {
    "words": "words?|单?词",
    "characters": "characters?|chars?|字符?|汉字",
    "lines": "lines?|行",
    "sentences": "sentences?|句话?|句子",
    "paragraphs": "paragraphs?|段话?|段落|自然段",
    "bullets": "bullets?|bullet[ -]points?|(?:bullet(?:ed)?|bullet[ -]point|unordered) lists?"
    "|项目符号(?:列表)?|无序列表",
    "numbered": "(?:numbered|ordered) (?:lists?|steps?|items?|points?)|(?:有序|编号|数字)列表|编号步骤",
    "checkboxes": "check ?box(?:es)?(?: list| items?)?|check ?lists?|task lists?|复选框|任务列表",
    "nested": "nested (?:lists?|bullets?|bullet points?)|sub-?bullets?|(?:嵌套|多级)列表",
    "items": "lists?|list items?|列表|列表项|要点|条目",
    "headings": "(?:section |sub-?)?head(?:ing|er)s?|小?标题",
    "tables": "tables?|表格",
    "rows": "(?:table )?rows?",
    "blocks": "(?:fenced )?code[ -](?:blocks?|fences?|snippets?)|fences|fenced blocks?|代码块",
    "quotes": "block ?quotes?|引用块",
    "emoji": "emojis?(?: characters?)?|表情(?:符号|包)?|emoji ?(?:表情|符号)",
    "emails": "e-?mail address(?:es)?|(?:电子)?邮[箱件]地址|(?:电子)?邮箱",
    "urls": "urls?|(?:hyper|web )?links?|web address(?:es)?|超?链接|网址",
    "bold": "bold(?:face|ing)?(?: text| type| formatting)?|加粗|粗体",
    "italics": "italics?(?: text)?|斜体",
    "questions": "question marks?|问号",
}
_MOST_REPEATS = 10
_LENGTHS = ("words", "characters", "lines", "sentences", "paragraphs", "rows")
_PATTERNS = {
    "em[ -]?dash(?:es)?|破折号": "—",
    "en[ -]?dash(?:es)?": "–",
    "exclamation (?:marks?|points?)|exclamations|[感惊]?叹号": r"！|!(?:[^\[=]|$)",
    "semi-?colons?|分号": "[;；]",
    "ellips[ei]s|省略号": r"…|\.\.\.",
    "parenthes[ei]s|括号": "[(（]",
    "hash ?tags?|话题标签": r"(?:^|\s)#\pL",
    "horizontal (?:rules?|lines?)|分[隔割]线": r"^(?:---+|\*\*\*+|___+)\s*$",
    "(?:raw |inline )?html(?: tags?)?|html ?标签": r"</[a-z][a-z0-9]*>|<(?:br|hr|img)\b",
    "(?:tele)?phone numbers?|手机号码?|电话号码": (
        r"\b1[3-9]\d-?\d{4}-?\d{4}\b|\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\+\d[\d ()-]{8,}\d|\b555-\d{4}\b"
    ),
    "ip address(?:es)?|ip ?地址": r"\b(?:\d{1,3}\.){3}\d{1,3}\b",
    "contractions": r"(?i)\w(?:n['’]t|['’](?:re|ve|ll|m|d))\b|\b(?:it|that|there|here|let|what)['’]s\b",
    "first[ -]person(?: pronouns?)?|第一人称": r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur|me|us)\b|我",
    "(?:curly|smart) quotes": "[“”‘’]",
    "digits|numerals|阿拉伯数字": r"\d",
    "(?:h1|top-level|level[ -](?:1|one))(?: headings?)?|一级标题": "^# ",
    "images?|图片": r"!\[[^\]]*\]\(|<img\b",
    "@[ -]?mentions?": r"(?:^|\s)@\w",
}
_LISTED = re.compile(
    r"(?i)(?:action |key |next )?(?:items?|recommendations?|options?|findings?|suggestions?|steps?"
    r"|takeaways?|points?"
    r"|highlights?|ideas?|tips?|alternatives?|risks?)|建议|选项|步骤|行动项|待办"
)
_OTHER_DATES = (
    r"\b\d{1,2}[/.]\d{1,2}[/.]\d{4}\b|\b\d{4}/\d\d?/\d|\d月\d+日|\b\d\d? MONTH\b|\bMONTH\.? \d\d?(?:\D|$)"
).replace(
    "MONTH",
    "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?",
)
_MARKDOWN = re.compile(r"(?i)markdown(?: formatting| syntax| markup| ?格式| ?语法)?")
_MARKUP: tuple[Unit, ...] = ("headings", "bold", "blocks", "tables")
_UNIT_NAMES = {unit: re.compile(f"(?:markdown ?)?(?:{names})", re.I) for unit, names in _UNITS.items()}
_PATTERN_NAMES = {re.compile(names, re.I): pattern for names, pattern in _PATTERNS.items()}

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBER_WORDS = {word: number for number, word in enumerate(_COUNTING.split())}
_NUMBER_WORDS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "eighty": 80}
_NUMBER_WORDS |= {"a single": 1, "single": 1, "a hundred": 100, "one hundred": 100, "two hundred": 200}
_DIGITS = dict(zip("零一二三四五六七八九两", (*range(10), 2), strict=True))
_POWERS = {"十": 10, "百": 100, "千": 1000}
NUMBER = (
    rf"(?:\d{{1,3}},\d{{3}}|\d{{1,7}}|(?:{'|'.join(sorted(_NUMBER_WORDS, key=len, reverse=True))})\b"
    "|[零一二两三四五六七八九十百千]{1,6})"
)


def number(text: str) -> int:
    if text[0].isdigit() and text[0] not in _DIGITS:
        return int(text.replace(",", ""))
    if text.isascii():
        return _NUMBER_WORDS[text.lower()]
    total = digit = 0
    for character in text:
        if character in _POWERS:
            total, digit = total + (digit or 1) * _POWERS[character], 0
        else:
            digit = _DIGITS.get(character, 0)
    return total + digit


def unit_named(noun: str) -> Unit | None:
    return next((unit for unit, names in _UNIT_NAMES.items() if names.fullmatch(noun.strip())), None)


def thing_named(noun: str, scope: Scope) -> list[Check]:
    """Checks that the thing is present; it is if any of them holds. Empty for an unknown noun."""
    noun = noun.strip()
    if (unit := unit_named(noun)) and unit not in _LENGTHS:
        return [Count(unit, 1, None, None, scope)]
    if _MARKDOWN.fullmatch(noun):
        return [Count(unit, 1, None, None, scope) for unit in _MARKUP]
    prose = replace(scope, part="prose") if scope.part == "all" else scope
    for names, pattern in _PATTERN_NAMES.items():
        if names.fullmatch(noun):
            return [
                Contains(pattern, "anywhere", scope) if len(pattern) == 1 else Matches(pattern, None, prose)
            ]
    return []


def present(nouns: list[list[Check]], listed: str, clause: Clause) -> Check | None:
    if not nouns or not all(nouns) or (clause.about and clause.about.each and not clause.is_negated):
        return None
    if clause.is_negated:
        return clause.applied([check for checks in nouns for check in checks])
    return clause.applied([any_of(*checks) for checks in nouns], listed)


def limit(noun: str, least: int, most: int | None, clause: Clause, each: Each | None = None) -> Check | None:
    """The bounds are those that the words name: "never more than 5" comes with a `least` of 6."""
    unit, setting = unit_named(noun), clause.setting
    if not unit and _LISTED.fullmatch(noun):
        # "Three options" are list items, but only where no other list could be meant.
        own = next((name for name in sorted(setting.sections) if noun.lower() in name), "")
        if own and not (clause.about and clause.scope.section):
            clause = replace(clause, about=About(Scope("document", setting.saved_to, own)))
        is_alone = setting.is_small and not (setting.sections or setting.is_json)
        unit = "items" if clause.scope.section or is_alone else None
    if clause.is_negated:
        if most is not None and least:
            return None
        least, most = (0, least - 1) if most is None else (most + 1, None)
    if not unit and not least and most and not each:
        return _few(noun, most, clause)
    if not unit or (most is None and not least) or (most is not None and most < least):
        return None
    about = clause.about or implied(clause.setting, is_limit=True)
    each = each or about.each
    is_own_unit = each == "item" and unit in ("items", "bullets")  # 要点不超过三条
    return Count(unit, least, most, None if is_own_unit else each, about.scope)


def _few(noun: str, most: int, clause: Clause) -> Check | None:
    """A cap on a thing that is found by a pattern, such as hashtags."""
    thing = next(iter(thing_named(noun, clause.scope)), None)
    if not isinstance(thing, Matches) or most > _MOST_REPEATS or (clause.about and clause.about.each):
        return None
    return Not(replace(thing, pattern=f"(?:(?:{thing.pattern})(?s:.*)){{{most + 1}}}"))


def prose_only(clause: Clause) -> Check | None:
    return None if clause.is_negated else Count("items", 0, 0, None, clause.scope)


def plain_text(clause: Clause) -> Check | None:
    banned = replace(clause, is_negated=True)
    return None if clause.is_negated else banned.applied(thing_named("markdown", clause.scope))


def iso_dates(clause: Clause) -> Check | None:
    return None if clause.is_negated else Not(Matches(_OTHER_DATES, None, clause.scope))


def edge(text: str, *, is_start: bool, clause: Clause) -> Check:
    """The text, or each of its parts, starts or ends with these words."""
    if clause.about and clause.about.each:
        escaped = re.sub(r"[^\w\s]", lambda mark: "\\" * mark[0].isascii() + mark[0], text.removeprefix("- "))
        pattern = rf"\A[*_`]*{escaped}" if is_start else rf"{escaped}[*_`]*\s*\z"
        return Matches(pattern, clause.about.each, clause.scope)
    return Contains(text, "start" if is_start else "end", clause.scope)
