"""Noun phrases for what a text holds: words, sections, tables, JSON, lists and the like."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import things
from skillgauge.analysis.requirements.clause import Clause, Grammar
from skillgauge.analysis.requirements.english.amounts import AMOUNTS
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.analysis.requirements.things import NUMBER
from skillgauge.model.check import Check, CodeBlock, Contains, Headings, Json, Matches, Table, all_of

OBJECTS = Grammar()

_ARTICLES = (
    r"(?P<lead>(?:(?:the|a|an|any|these|those|all|both|following|of|exactly|only|exact|required"
    rf"|top-level|{NUMBER}) )*)"
)
_ORDER = (
    r"(?:,? \(?(?P<order>in (?:exactly )?(?:that|this|the following|the same)? ?(?:exact )?"
    r"(?:order|sequence))\)?)?"
)
_ALONE = r"(?P<alone>,? (?:and |with )?(?:nothing (?:else|more)|no others?|only|alone))?"
_LEVEL = r"(?:(?:h(?P<level>[1-6])|level[ -](?P<depth>[1-6])|markdown) )?"
_SEPARATOR = re.compile(r",? (?:and then|followed by|and|or|nor|then) |, ?| ?(?:/|→|->|\|) ?")
_NAME = re.compile(r"(?:(?:an?|the) )?([\w'&;-]{1,30}(?: [\w'&-]{1,30}){0,3})")
_NOT_A_NAME = re.compile(
    r"(?i)\b(?:if|when|for|each|with|that|which|as|from|below|above|etc|following|these|new|separate"
    r"|relevant|in"
    r"|short|brief|clear|this|same|empty|other|dedicated|one|more|own|all|any|every|no|not|is|are|least)\b"
)
_LANGUAGES = (
    "bash|sh|shell|python|json|yaml|sql|diff|mermaid|javascript|typescript|toml|xml|csv|html|css|go|rust"
)


def names(listed: str, clause: Clause) -> tuple[str, ...]:
    """The members of a list of literals, or of short bare names."""
    if re.fullmatch(LIST, listed):
        return tuple(literal.text for literal in clause.masked.literals(listed))
    found = [_NAME.fullmatch(name) for name in _SEPARATOR.split(listed)]
    if not all(found) or _NOT_A_NAME.search(listed):
        return ()
    return tuple(name[1] for name in found if name)


@OBJECTS.rule(r".{3,80}")
def _amount(match: re.Match[str], clause: Clause) -> Check | None:
    return AMOUNTS.read(match[0], clause)


@OBJECTS.rule(
    rf"{_ARTICLES}{_LEVEL}(?:sections?|head(?:ing|er)s?|section head(?:ing|er)s?){_ORDER}"
    r"(?: (?:titled|called|named|headed|labell?ed|for))?[:,]? "
    rf"(?P<names>.+?){_ORDER.replace('order>', 'later>')}{_ALONE}",
    rf"{_ARTICLES}{_LEVEL}(?P<names>.+?) (?:sections?|head(?:ing|er)s?){_ORDER}{_ALONE}(?P<later>)",
    rf"{_ARTICLES}{_LEVEL}(?P<names>{LIST}){_ORDER}{_ALONE}(?P<later>)(?P<unnamed>)",
)
def _sections(match: re.Match[str], clause: Clause) -> Check | None:
    titles, is_quoted = names(match["names"], clause), bool(re.search(L, match["names"]))
    is_marked = all(title.startswith("#") and " " in title for title in titles)
    if not titles or ("unnamed" in match.groupdict() and not is_marked):
        return None
    is_http = re.search(r"(?i)header", match[0]) and not is_marked and not re.search("(?i)section", match[0])
    is_titled = all(title[0].isupper() and not re.fullmatch(r"H\d", title) for title in titles)
    is_plain = len(titles) > 2 or (
        re.match(r"(?i)an? \w+ section$", match[0]) and not clause.is_negated and clause.setting.is_small
    )
    if is_http or things.unit_named(match[0]) or not (is_quoted or is_titled or is_plain):
        return None
    if level := match["level"] or match["depth"]:
        titles = tuple(it if it.startswith("#") else f"{'#' * int(level)} {it}" for it in titles)
    if clause.about and clause.about.each:
        return None
    if clause.is_negated or re.search(r"\bor\b", match["names"]):
        return clause.applied([Headings((title,), scope=clause.scope) for title in titles], match["names"])
    is_ordered = match["order"] or match["later"] or re.search("then|followed|→|->", match["names"])
    only = bool(match["alone"] or re.search("(?i)exactly|only", match["lead"]))
    return Headings(titles, "ordered" if is_ordered else "anywhere", only, clause.scope)


@OBJECTS.rule(
    r"(?:(?:a|one|the|single|markdown|summary|comparison) )*table,? (?:with|having|that has|whose"
    r"|using|containing)"
    rf" {_ARTICLES}(?:(?:columns?|headers?)(?: are| for| named)?:? (?P<names>.+)|(?P<before>.+) "
    r"(?:as )?columns)",
    rf"{_ARTICLES}columns:? (?P<names>[^:]+)(?P<before>)",
)
def _table(match: re.Match[str], clause: Clause) -> Check | None:
    columns = names(match["names"] or match["before"], clause)
    if len(columns) == 1:
        columns = tuple(filter(None, map(str.strip, columns[0].split("|"))))
    return Table(columns, clause.scope) if len(columns) > 1 and not clause.is_negated else None


@OBJECTS.rule(
    r"(?P<lead>(?:(?:only|just|nothing but|an?|one|exactly|single|valid|raw|pure|strict|plain|bare"
    r"|well-formed"
    r"|parse?able|strictly),? )*)json(?: (?P<shape>object|array|list|document|format|output))?"
    r"(?: of objects)?"
    rf"{_ALONE}(?:,? (?:with|containing|that (?:has|contains)|having) (?P<keys>.+))?"
)
def _json(match: re.Match[str], clause: Clause) -> Check | None:
    if clause.is_negated:
        return None
    shape = {"object": "object", "array": "array", "list": "array"}.get(
        (match["shape"] or "").lower(), "value"
    )
    alone = bool(match["alone"] or re.search("(?i)only|just|nothing|raw|pure|bare", match["lead"]))
    check = Json((), shape, alone, False, clause.scope)  # type: ignore[arg-type]
    if not match["keys"]:
        return check
    keys = OBJECTS.read(match["keys"], replace(clause, setting=replace(clause.setting, is_json=True)))
    if not isinstance(keys, Json) and re.fullmatch(LIST, match["keys"]):
        keys = Json(names(match["keys"], clause))
    return replace(check, keys=keys.keys, only=keys.only) if isinstance(keys, Json) else None


@OBJECTS.rule(
    rf"{_ARTICLES}(?:json )?(?P<noun>keys?|fields?|propert(?:y|ies)):? (?P<names>.+?){_ALONE}",
    rf"{_ARTICLES}(?P<names>{LIST}) (?P<noun>keys?|fields?|propert(?:y|ies)){_ALONE}",
)
def _keys(match: re.Match[str], clause: Clause) -> Check | None:
    keys = names(match["names"], clause)
    if len(keys) == 1 and not re.search(L, match["names"]):  # "field validation"
        return None
    if not keys or not clause.setting.is_json or not all(re.fullmatch(r"[\w.$-]+", key) for key in keys):
        return None
    if clause.is_negated:
        return clause.applied([Json((key,), scope=clause.scope) for key in keys])
    only = bool(match["alone"] or re.search("(?i)exactly|only", match["lead"]))
    return None if re.search(r"\bor\b", match["names"]) else Json(keys, only=only, scope=clause.scope)


@OBJECTS.rule(
    rf"(?:(?:a|an|one|single|fenced) )*(?P<language>{_LANGUAGES}|{L}) (?:fenced )?(?:code )?(?:block"
    r"|fence)s?",
    r"(?:(?:a|an|one|single|fenced) )*(?:code )?(?:block|fence)s? (?:tagged|marked|labell?ed)(?: as| with)? "
    rf"(?P<language>{_LANGUAGES}|{L})",
    r"(?:a|an) (?P<language>mermaid) (?:diagram|chart|flowchart)",
)
def _code_block(match: re.Match[str], clause: Clause) -> Check | None:
    language = clause.masked.restored(match["language"]).strip("` ").lower()
    return clause.applied([CodeBlock(language, clause.scope)]) if re.fullmatch(_LANGUAGES, language) else None


@OBJECTS.rule(
    r"(?:(?:plain|flowing|continuous|full|complete|connected|running) )*(?:prose|paragraphs)(?: form| only)?"
)
def _prose(_: re.Match[str], clause: Clause) -> Check | None:
    return things.prose_only(clause)


@OBJECTS.rule(r"head(?:ing|er)s (?:deeper than|below|beyond) (?:h|level )?(?P<depth>.)")
def _deep_headings(match: re.Match[str], clause: Clause) -> Check | None:
    depth = clause.masked.restored(match["depth"]).strip("`")
    level = int(depth) if depth in tuple("123456") else depth.count("#")
    deeper = Matches(f"^#{{{level + 1},}} ", None, replace(clause.scope, part="prose"))
    return clause.applied([deeper]) if level and clause.is_negated else None


@OBJECTS.rule(r"plain[ -]?text(?: only)?")
def _plain_text(_: re.Match[str], clause: Clause) -> Check | None:
    return things.plain_text(clause)


@OBJECTS.rule(
    rf"{_ARTICLES}(?:(?:banned|forbidden|internal|filler|literal|marketing|closing|placeholder) )?"
    r"(?:words?|phrases?|terms?|strings?|text|lines?|sentence|expressions?|disclaimer|tag|marker"
    r"|footer|notice|token"
    r"|label|characters?|buzzwords?|code ?names?|symbols?|names?)(?: or (?:words|phrases))?(?: verbatim)?:? "
    rf"(?P<list>{LIST})"
    r"(?: verbatim| exactly| word for word| somewhere| at least once)?",
    rf"{_ARTICLES}(?P<list>{LIST}) (?:trailers?|lines?|footer|tags?|markers?|disclaimer|placeholders?"
    r"|comments?)",
)
def _words(match: re.Match[str], clause: Clause) -> Check | None:
    return words(match["list"], clause)


def words(listed: str, clause: Clause) -> Check | None:
    texts = [literal.text for literal in clause.masked.literals(listed)]
    has_holes = any(
        re.search(r"<\w[^>]*>|\{\w[^}]*\}|\[[a-zA-Z][^\]]+\]|\.\.\.|…|\b[XYN]\b", it) for it in texts
    )
    if has_holes or (clause.about and clause.about.each and not clause.is_negated):
        return None
    # A full stop inside the quotation marks is often the sentence's own.
    texts = [re.sub(r"(?<=\w\w\w)\.$", "", text) for text in texts]
    return clause.applied([Contains(text, "anywhere", clause.scope) for text in texts], listed)


@OBJECTS.rule(
    rf"(?P<kind>[a-z -]{{3,40}}),? \(?(?:like|such as|e\.g\.,?|including) (?P<list>{LIST})(?:,? etc)?\)?"
)
def _words_like(match: re.Match[str], clause: Clause) -> Check | None:
    literals = clause.masked.literals(match["list"])
    if not re.search(
        r"(?i)word|phrase|term|language|filler|hedg|jargon|clich|opener|qualifier", match["kind"]
    ):
        return None
    check = (
        words(match["list"], clause) if clause.is_negated and not any(it.is_code for it in literals) else None
    )
    return check and all_of(check, clause.unchecked(f"other {match['kind']}"))


@OBJECTS.rule(r".{3,160}")
def _things(match: re.Match[str], clause: Clause) -> Check | None:
    nouns = [
        re.sub(
            r"(?i)^(?:(?:an?|any|no|the|all|a single|raw|customers?'?s?|personal|decorative|markdown"
            rf"(?= [^fsm])) )+| \(?(?:{L}|[^\w\s]{{1,3}})\)?$",
            "",
            noun,
        )
        for noun in _SEPARATOR.split(match[0])
    ]
    is_ambiguous = re.search(
        r"(?i)header|images?|html|parenthes|digits|person|contractions|markdown$", match[0]
    )
    if is_ambiguous and not clause.is_negated:
        return None
    checks = [things.thing_named(noun, clause.scope) for noun in nouns]
    if clause.is_negated and any(checks) and not all(checks):
        unknown = [noun for noun, check in zip(nouns, checks, strict=True) if not check]
        is_list = " or " in match[0] and all(
            _NAME.fullmatch(noun) and noun.count(" ") < 2 for noun in unknown
        )
        known = things.present(list(filter(None, checks)), "", clause) if is_list and checks[0] else None
        return known and all_of(known, clause.unchecked(", ".join(unknown)))
    return things.present(checks, match[0], clause)
