"""Predicates about what is written: what it holds, its form, its length, its start and end."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import things
from skillgauge.analysis.requirements.clause import Clause, Grammar
from skillgauge.analysis.requirements.english.amounts import AMOUNTS
from skillgauge.analysis.requirements.english.objects import OBJECTS, words
from skillgauge.analysis.requirements.english.verbs import END, HOLD, SAY, SHAPE, START
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.model.check import (
    Check,
    CodeBlock,
    Contains,
    Count,
    Headings,
    Json,
    Matches,
    Scope,
    Table,
    all_of,
    leaves,
)

WRITING = Grammar()

_SCOPING = re.compile(r"(?i) (?:in|within|from|throughout|inside|into|to|under|of|for) ")
_CODE_LIKE = re.compile(r"[A-Za-z_][\w.]{1,60}(?:\(\)?|\.\w+)|.*[_*=@!].*[A-Za-z].*|[A-Z]{3,}(?: [A-Z*]+)*")
_DESCRIBED = re.compile(
    r"(?i)(.+?),? ((?:for|of) the .+|(?:listing|containing|showing|naming|that|which|with) .+)"
)
_VALEDICTION = re.compile(r"(?i)(?:\w+ regards|regards|sincerely|best|cheers|thanks),?")
_ITEM_NOUNS = {"numbered": "numbered items", "bullets": "bullets", "items": "list items"}
_ASKS_FOR = (
    "use",
    "include",
    "contain",
    "have",
    "add",
    "provide",
    "give",
    "present",
    "show",
    "output",
    "write",
)
_ISO_DATE = (
    rf"(?:the )?(?:format )?(?:iso(?:[ -]8601)?(?: format)?(?: \(.{{1,12}}\))?|yyyy-mm-dd|{L})(?: format)?"
)
_PRONOUN = re.compile(r"(?i)(?:it|them|this|back|only|up|the user|to the user)")
_PUNCTUATION = {"period": "[.。]", "full stop": "[.。]", "question": "[?？]", "question mark": "[?？]"}


def read_object(phrase: str, clause: Clause | None) -> Check | None:
    """An object, which may end by saying where: "emoji in the report"."""
    if not clause:
        return None
    for place in reversed(list(_SCOPING.finditer(phrase))):
        placed = clause.concerning(phrase[place.end() :])
        if check := OBJECTS.read(phrase[: place.start()], placed):
            return check
    if check := OBJECTS.read(phrase, clause):
        return check
    described = None if clause.is_negated else _DESCRIBED.fullmatch(phrase)
    head = OBJECTS.read(described[1], clause) if described else None
    if (
        not described
        or not head
        or not _is_presence(head)
        or re.search(r"(?i)\b(?:if|when|or)\b", described[2])
    ):
        return None
    is_named = re.fullmatch(r"(?i)(?:for|of) the \w+(?: \w+)?", described[2])
    return head if is_named else all_of(head, clause.unchecked(described[2]))


def _is_presence(check: Check) -> bool:
    return all(
        isinstance(leaf, Table | CodeBlock | Json | Headings)
        or (
            isinstance(leaf, Count)
            and leaf.most is None
            and leaf.unit not in ("bold", "italics", "urls", "emails")
        )
        for leaf in leaves(check)
    )


@WRITING.rule(
    r"(?P<verb>keep|limit|restrict|cap|hold|trim|make|get|wrap|fit) (?P<subject>.{2,50}?)"
    r"(?: (?:short|brief|concise|tight)(?:[:,]| and| [—–-]))? (?P<to>(?:to|at|in) )?(?P<amount>"
    r"(?:under|below|within|between|at|no|less|fewer|shorter|exactly|a|up|[<≤\d]|(?<=to )|(?<=at )|"
    r"(?<=in )).*)"
)
def _keep_within(match: re.Match[str], clause: Clause) -> Check | None:
    about = clause if match["subject"].lower() == "yourself" else clause.concerning(match["subject"])
    check = AMOUNTS.read(f"at {match['amount']}", about) or AMOUNTS.read(match["amount"], about)
    if (
        match["to"]
        and about
        and not clause.is_negated
        and not re.search("(?i)exactly|\\d ?[-–]| to |between", match["amount"])
    ):
        return AMOUNTS.read(f"at most {match['amount']}", about) or check
    return check


@WRITING.rule(
    r"fit (?:in|into|within|on) (?P<most>.+)",
    r"(?:be|stay|remain|run|go|come in|keep|total|aim for)(?: (?:in|on|to|at))? (?P<amount>.+)",
    r"(?P<amount>exceed .+)",
    r"(?:let|allow) (?P<subject>.{2,40}?) (?:to )?(?:run |go |grow |be )?(?P<amount>(?:exceed|over"
    r"|past|beyond|longer) .+)",
    r"(?:be )?(?:keep|kept|limit|limited|capped|restricted) (?:to|at) (?P<most>.+)",
)
def _be_within(match: re.Match[str], clause: Clause) -> Check | None:
    groups = match.groupdict()
    amount = groups.get("amount") or f"at most {groups['most']}"
    about = clause.concerning(groups.get("subject"))
    check = read_object(amount, about) or AMOUNTS.read(f"at {amount}", about)
    if isinstance(check, Json):
        check = replace(check, alone=True)
    is_kept = isinstance(check, Count) and (check.most is not None or check.least > 1)
    return check if is_kept or (clause.about and match[0].lower().startswith("be ")) else None


@WRITING.rule(
    r"(?:keep|leave) (?P<object>.+?) out(?: of (?P<subject>.+))?",
    r"keep (?P<subject>.+?) free (?:of|from) (?P<object>.+)",
)
def _keep_out(match: re.Match[str], clause: Clause) -> Check | None:
    about = replace(clause, is_negated=True).concerning(match["subject"])
    return None if clause.is_negated else OBJECTS.read(match["object"], about)


@WRITING.rule(
    rf"(?:(?P<start>{START})|{END})(?: off)?(?: (?P<subject>.{{2,40}}?))? (?:with|on|by (?:saying"
    r"|writing)):? (?P<object>.+)"
)
def _open_or_close(match: re.Match[str], clause: Clause) -> Check | None:
    about = clause.concerning(match["subject"])
    return edge_of(match["object"], about, is_start=bool(match["start"])) if about else None


def edge_of(phrase: str, clause: Clause, *, is_start: bool) -> Check | None:
    plain, each = replace(clause, is_negated=False), clause.about.each if clause.about else None
    if not is_start and (mark := _PUNCTUATION.get(re.sub(r"(?i)^an? (?:single |trailing )?", "", phrase))):
        if each and clause.is_negated:
            return Matches(rf"[^{mark[1:]}\z", each, clause.scope)
        return clause.applied([Matches(rf"{mark}[*_\s]*\z", each, clause.scope)])
    if is_start and re.fullmatch(r"(?i)an? (?:h1|level[ -](?:1|one)|top-level)(?: heading| title)?", phrase):
        return clause.applied([Matches(r"\A\s*# ", None, clause.scope)])
    section = OBJECTS.read(phrase, plain)
    if (described := _DESCRIBED.fullmatch(phrase)) and not clause.is_negated and not section:
        head = edge_of(described[1], clause, is_start=is_start)
        if isinstance(head, Headings):
            return all_of(head, clause.unchecked(described[2]))
    if isinstance(section, Headings) and len(section.titles) == 1:
        return clause.applied([replace(section, place="first" if is_start else "last", only=False)])
    quoted = re.fullmatch(
        r"(?i)(?:(?:the|a|an|this|one|of|exact|exactly|following|literal|single|final|closing|either) )*"
        r"(?:(?:line|phrase|words?|text|sentence|string|prefix|tag|marker|sign-?off|signature"
        r"|greeting|disclaimer"
        rf"|question|footer)s?(?: (?:reading|saying|that (?:says|reads)|verbatim))?:? )?({LIST})"
        r"(?: line| prefix)?(?:,? (?:on (?:its own|a separate) line|verbatim|exactly))?",
        phrase,
    )
    literals = clause.masked.literals(quoted[1]) if quoted else []
    has_variables = any(re.search(r"\b[XY]\b", it.text) for it in literals)
    if has_variables or re.fullmatch(rf"(?i)(?:the|an?) {L}", phrase):  # 'the "so what"' names an idea
        return None
    if literals and not is_start and _VALEDICTION.fullmatch(literals[0].text):
        signed = rf"(?i){literals[0].text.rstrip(',')}[,.!]?(?:\s+[\pL.-]+){{0,4}}\s*\z"  # a name may follow
        return clause.applied([Matches(signed, None, clause.scope)])
    if not quoted or any(it.is_command or it.is_path for it in literals) or (each and clause.is_negated):
        return None
    if (
        literals[0].is_code
        and not clause.about
        and re.fullmatch(rf"{LIST}", phrase)
        and " " not in literals[0].text
    ):
        return None  # "Start with `init`" is about the work, not the text
    return clause.applied([things.edge(it.text, is_start=is_start, clause=clause) for it in literals], "or")


@WRITING.rule(
    r"(?:tag|label|mark|annotate) (?:every|each|all) (?:fenced )?code (?:blocks?|fences?) with (?:a"
    r"|its|the|their) language.{0,12}",
    r"(?:specify|include|give|add|name|declare) (?:a|the) language(?: tag| identifier)? (?:for|on|in|of|to) "
    r"(?:every |each |all )?(?:fenced )?code (?:blocks?|fences?)",
)
def _name_languages(_: re.Match[str], clause: Clause) -> Check | None:
    return None if clause.is_negated else CodeBlock("*", replace(clause.scope, part="all"))


@WRITING.rule(r"ask (?:the user )?(?P<amount>.*?)(?:(?:clarifying|follow-up) )?questions?")
def _ask(match: re.Match[str], clause: Clause) -> Check | None:
    reply = clause.concerning("the reply")
    if clause.is_negated and match["amount"] in ("", "any "):
        return OBJECTS.read("question marks", reply)
    check = AMOUNTS.read(f"{match['amount']}question marks", reply)
    return check if isinstance(check, Count) and not check.least else None


@WRITING.rule(
    rf"(?:write|format|give|show|use) (?:(?:all|every|the) )?dates? (?:as|in) {_ISO_DATE}",
    rf"use {_ISO_DATE} (?:for (?:all |every )?)?dates?",
)
def _iso_dates(match: re.Match[str], clause: Clause) -> Check | None:
    return (
        things.iso_dates(clause)
        if re.search("YYYY-MM-DD(?![T ]H)|ISO", clause.masked.restored(match[0]))
        else None
    )


@WRITING.rule(
    rf"(?:put|place) (?P<first>{L})(?: section)? (?P<relation>before|above|after|below) (?P<second>{L})"
)
def _in_order(match: re.Match[str], clause: Clause) -> Check | None:
    pair = clause.masked.literals(match["first"] + match["second"])
    titles = tuple(it.text for it in (pair if match["relation"] in ("before", "above") else pair[::-1]))
    is_titled = all(it.is_heading for it in pair) and not clause.is_negated
    return Headings(titles, "ordered", False, clause.scope) if is_titled else None


@WRITING.rule(r"number (?:the|your|all|each|every) (?:steps?|items?|findings?|points?|questions?|options?)")
def _number(_: re.Match[str], clause: Clause) -> Check | None:
    return OBJECTS.read("a numbered list", clause)


@WRITING.rule(
    rf"(?:{SHAPE}|divide|split|group|break)(?: (?P<what>[^,;:]{{2,40}}?))?(?P<only> only)? "
    r"(?:as|in|with|using|into|under|inside):? (?P<object>.+)"
)
def _give_as(match: re.Match[str], clause: Clause) -> Check | None:
    what = "" if _PRONOUN.fullmatch(match["what"] or "it") else match["what"]
    about = clause.concerning("it" if what.lower() == "anything" else what)
    if not about and re.search(r"(?i)^(?:an?|one) .*(?:json|table)", what):  # the form itself comes first
        return None
    if not about and (re.search(rf"(?i){L}|\b(?:if|when|and|or)\b", what) or what.count(" ") > 3):
        return None
    check = read_object(match["object"], about or clause)
    if isinstance(check, Json) and (match["only"] or match["what"] == "only"):
        check = replace(check, alone=True)
    if (
        isinstance(check, Json)
        and re.match("(?i)re(?:spond|ply)|answer", match[0])
        and not check.scope.section
    ):
        check = replace(check, scope=replace(check.scope, source="reply", path=""))
    if about or not check:
        return check
    # Of "the findings", all that shows is whether the form is there at all.
    if clause.is_negated or not _is_presence(check):
        return None
    if re.search(rf"(?i)\b{things.NUMBER}", what):  # "three options as a numbered list"
        counted = re.sub(r"(?: [a-z]+)$", f" {_ITEM_NOUNS.get(getattr(check, 'unit', ''), '?')}", what)
        return AMOUNTS.read(counted, clause) or all_of(check, clause.unchecked(what))
    return all_of(check, clause.unchecked(what)) if re.match("(?i)each|every|all|any", what) else check


@WRITING.rule(rf"(?P<verb>{HOLD}|{SAY}|make|stick to|keep to)(?: back)?:? (?P<object>.+)")
def _hold(match: re.Match[str], clause: Clause) -> Check | None:
    phrase, verb = match["object"], match["verb"].lower()
    if absent := re.fullmatch(r"(?i)(?:no|zero) (?!(?:more|longer|fewer|less|shorter) than)(.+)", phrase):
        return None if clause.is_negated else _hold_object(verb, absent[1], replace(clause, is_negated=True))
    return _hold_object(verb, phrase, clause)


def _hold_object(verb: str, phrase: str, clause: Clause) -> Check | None:
    if (
        verb == "use"
        and clause.is_negated
        and (only := re.fullmatch(r"(?i)(.+) for (?:emphasis|structure)", phrase))
    ):
        phrase = only[1]
    if check := read_object(phrase, clause):
        is_bare_order = isinstance(check, Count) and check.most is None and not clause.about
        return None if is_bare_order and verb not in _ASKS_FOR else check
    if clause.is_negated and verb in ("mention", "name") and re.fullmatch(r"[A-Z][a-z]+", phrase):
        return clause.applied([Contains(phrase, "anywhere", clause.scope)])
    quoted = re.fullmatch(
        rf"(?i)(?P<list>{LIST})(?: verbatim| exactly)?(?: (?:in|within|inside) (?P<place>.+))?", phrase
    )
    about = clause.concerning(quoted["place"]) if quoted else None
    return _literals(verb, quoted["list"], about) if quoted and about else None


def _literals(verb: str, listed: str, clause: Clause) -> Check | None:
    """A bare literal may be words to write, or a name in the code, or neither."""
    literals = clause.masked.literals(listed)
    if clause.setting.is_checkpoint and verb != "use":
        return words(listed, clause)
    if clause.setting.is_json and clause.about and all(it.text in clause.setting.keys for it in literals):
        return OBJECTS.read(f"keys {listed}", clause)
    if not any(literal.is_code for literal in literals):
        is_owed = clause.is_negated or clause.about or (clause.is_insistent and verb != "use")
        return words(listed, clause) if is_owed or verb in ("say", "include", "mention") else None
    if not clause.is_negated:
        return words(listed, clause) if clause.about and verb in ("contain", "include", "mention") else None
    if clause.about or verb in ("say", "mention"):
        return words(listed, clause)
    if all(_CODE_LIKE.fullmatch(it.text) and not it.is_path and "/" not in it.text for it in literals):
        # `eval()` in a rule stands for `eval(anything)`.
        texts = [it.text.removesuffix(")") if it.text.endswith("()") else it.text for it in literals]
        return clause.applied([Contains(text, "anywhere", Scope(part="code")) for text in texts])
    check = words(listed, clause) if all(re.fullmatch(r"\w+", it.text) for it in literals) else None
    return check and clause.qualified(check, "whether it is used, or only mentioned")
