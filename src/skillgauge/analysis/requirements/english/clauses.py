"""One clause: its subject, whether it orders or forbids, and its predicate."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause, Grammar
from skillgauge.analysis.requirements.english.acts import ACTS
from skillgauge.analysis.requirements.english.amounts import AMOUNTS
from skillgauge.analysis.requirements.english.objects import OBJECTS, names
from skillgauge.analysis.requirements.english.verbs import OMIT, with_base_verb
from skillgauge.analysis.requirements.english.writing import WRITING, edge_of, read_object
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.model.check import Check, CodeBlock, Field, Table

_CLAUSES = Grammar()

_FILLER = re.compile(
    r"(?i),? (?:ever|at all|anywhere(?! else)|under any circumstances?|yourself|whatsoever|of any "
    r"(?:kind|sort)|directly"
    r"|by hand|manually|in full|fully|carefully|please|also|at any (?:point|time)|for any reason"
    r"|in any way|here$|afterwards?$|either$"
    r"|every time$|each time$|first$|once$|now$|again$|too$|as well$|automatically|on your own|no matter what"
    r"|without exception|no exceptions|entirely|altogether$|completely|strictly|up front"
    r"|from start to finish|instead$)\b"
)
_OPENERS = re.compile(
    r"(?i)(?:(?:always|please|first|then|next|finally|lastly|also|now|just|simply|and|but|afterwards?"
    r"|immediately|second"
    r"|third|absolutely|after that|first thing|to (?:start|begin|finish)|at the (?:end|start)|as (?:a|the) "
    r"(?:first|last|final) step"
    r"|(?:when|once) (?:you(?:'re| are| have)? )?(?:done|finished))[,:]? "
    r"|(?:start|begin|finish|end) by (?!saying|writing)|(?:be|make) sure (?:to|(?:that )?you(?:'ve"
    r"| have)?) |you(?:'ll| will) (?:need|have) to |(?:remember|"
    r"(?:don't|do not|never) forget) to "
    r"|(?:ensure|make sure|verify|confirm|check)(?: that)? (?=(?:the|your|there|no|every|each|all)\b)"
    r"|it(?: is|'s) (?:essential|mandatory|required|important|critical) (?:to|that you) )*"
)
_NEVER = (
    r"never|(?:do|does|did) not|(?:do|does|did)n't|under no circumstances?,?(?: (?:should|may|must) you)?"
    r"|at no point(?: should you)?|on no account|refrain from|it is (?:forbidden|not allowed|prohibited) to"
)
_MUST = r"must|should|shall|(?:has|have|needs?|ought|is|are) to|(?:is|are) (?:required|expected) to"
_MUST_NOT = (
    r"(?:must|should|shall|may|can|will|does|do|did) (?:not|never)|(?:must|should|does|do|did|ca"
    r"|wo)n't|cannot|never"
    r"|(?:is|are) (?:not (?:allowed|permitted)?|never|forbidden) ?to"
)
_AGENT = re.compile(r"(?i)you|we|(?:the )?(?:agent|assistant|model|skill)|this skill|claude|codex")
_BANNED = (
    r"banned|forbidden|prohibited|disallowed|(?:not|never) (?:allowed|permitted|acceptable"
    r"|welcome|ok)|off[ -]limits|not yours to (?:run|use)"
)


def read_clause(text: str, clause: Clause) -> Check | None:
    text = re.sub(r"\b(is|are)n't", r"\1 not", text)
    text = re.sub(r"(?i)^((?:no|nothing) .{1,60}?) (?:may|can) ", r"\1 must ", text)
    text = re.sub(r"(?i) (?:may|can) (be|have|contain|run to) (?=at most|up to|no more)", r" must \1 ", text)
    text = _FILLER.sub("", text.strip(" ,"))
    openers = _OPENERS.match(text)
    if openers and openers[0]:
        clause = replace(clause, is_insistent=clause.is_insistent or "always" in openers[0].lower())
        text = text[openers.end() :]
    return _CLAUSES.read(text, clause)


def read_predicate(phrase: str, clause: Clause | None) -> Check | None:
    phrase = with_base_verb(re.sub(r"(?i)^(?:(?:always|first|attempt to|try to) )+", "", phrase))
    is_about_text = clause and clause.about
    return (None if is_about_text else ACTS.read(phrase, clause)) or WRITING.read(phrase, clause)


def _forbidding(clause: Clause) -> Clause | None:
    return None if clause.is_negated else replace(clause, is_negated=True)


def _banned(phrase: str, clause: Clause | None) -> Check | None:
    """What follows "no" or "avoid": a thing, a literal or an act."""
    phrase = re.sub(r"(?i)^(?:the )?use of ", "", phrase)
    if edits := re.fullmatch(r"(?i)(?:edits?|changes?|modifications?|writes?) (?:to|in|under) (.+)", phrase):
        return read_predicate(f"modify {edits[1]}", clause)
    is_act = re.match(r"(?i)[a-z-]+ing\b", phrase)
    return read_predicate(f"use {phrase}", clause) or (read_predicate(phrase, clause) if is_act else None)


@_CLAUSES.rule(rf"(?:{_NEVER}),? (?P<predicate>.+)")
def _never(match: re.Match[str], clause: Clause) -> Check | None:
    banning, predicate = (
        replace(clause, is_negated=True),
        re.sub("(?i)^(?:as|in|with) ", "", match["predicate"]),
    )
    if skipped := re.fullmatch(r"(?i)(?:skip|omit|forget|leave out) (.+)", predicate):
        owed = replace(clause, is_negated=False, is_insistent=True)
        return read_object(skipped[1], owed) or read_predicate(f"use {skipped[1]}", owed)
    return read_predicate(match["predicate"], banning) or read_object(predicate, banning)


@_CLAUSES.rule(
    rf"(?:no|zero|not|without|there (?:(?:must|should) be|is|are) no|{OMIT}|remove (?=all|any)) ?"
    r"(?<= )(?P<what>.+?)"
    r"(?: (?:is |are )?(?:allowed|permitted|used|present|included)| (?:may |should |must )?appears?)?"
    r"(?P<place> in .+)?",
    rf"(?P<what>.+?)(?::| is| are| [—–-])? (?:{_BANNED})(?P<place> (?:in|from) .+)?",
    r"(?P<what>.+?)(?::| [—–-]) (?:none|never|no)(?P<place>)",
    r"(?P<what>.+?) (?:has|have) no place(?P<place> in .+)?",
    r"(?:banned|forbidden|prohibited) (?P<what>(?:words|phrases|terms):.+)(?P<place>)",
)
def _no(match: re.Match[str], clause: Clause) -> Check | None:
    banning = replace(clause, is_negated=True)
    if re.search("(?i)off.limits", match[0]) and (
        check := read_predicate(f"modify {match['what']}", banning)
    ):
        return check
    if re.match(r"(?i)(?:skip|drop|strip|cut|exclude|omit|remove)", match[0]) and re.fullmatch(
        LIST, match["what"]
    ):
        return None
    return _banned(match["what"] + (match["place"] or ""), banning)


@_CLAUSES.rule(
    r"(?P<what>.+?) (?:is|are|stays?|remains?|(?:must|should) (?:be|stay|remain)(?: left"
    r"| treated as)?|was left)"
    r" (?:as (?:it )?is|read[ -]only|untouched|unchanged|unmodified|immutable|frozen)"
)
def _read_only(match: re.Match[str], clause: Clause) -> Check | None:
    return read_predicate(f"modify {match['what']}", _forbidding(clause))


@_CLAUSES.rule(r"(?P<what>.+?)(?::| is| are) (?:required|mandatory)")
def _required(match: re.Match[str], clause: Clause) -> Check | None:
    what = match["what"]
    return read_object(what, clause) or (read_predicate(what, clause) if re.match(r"\w+ing ", what) else None)


@_CLAUSES.rule(
    rf"(?:the )?(?P<name>{L}|[a-z_]{{3,20}})(?: field| value| key)? (?:is|(?:{_MUST}) be) (?:exactly "
    r"|set to )?"
    r"(?P<choice>one of:? |either )?(?P<values>.+)"
)
def _has_value(match: re.Match[str], clause: Clause) -> Check | None:
    name = clause.masked.restored(match["name"]).strip("`")
    is_known = name.lower() in clause.setting.keys or clause.setting.is_checkpoint
    is_listed = match["choice"] or (re.fullmatch(LIST, match["values"]) and " or " in match["values"])
    if not (is_known or name.lower() in ("severity", "priority", "status", "verdict")) or clause.is_negated:
        return None
    is_quoted = re.fullmatch(L, match["values"]) and not clause.concerning(match["name"])
    values = names(match["values"], clause) if is_listed or is_quoted else ()
    return Field(name, values, clause.scope) if values else None


@_CLAUSES.rule(
    r"(?:the |your )?(?:very )?(?:(?P<start>first|opening)|last|final|closing) (?P<part>line|heading"
    r"|section|sentence|words?)"
    rf"(?: of (?P<subject>.{{2,40}}?))? (?:is|reads|(?:{_MUST}) (?:always )?(?:be|read|say))"
    r"(?: exactly)?:? (?P<object>.+)"
)
def _first_or_last(match: re.Match[str], clause: Clause) -> Check | None:
    about, is_titled = (
        clause.concerning(match["subject"] or "the output"),
        match["part"] in ("heading", "section"),
    )
    phrase = f"the heading {match['object']}" if is_titled else match["object"]
    return edge_of(phrase, about, is_start=bool(match["start"])) if about else None


@_CLAUSES.rule(
    rf"(?:(?:every|each|all) )?(?:fenced )?code (?:blocks?|fences?) (?:{_MUST}|needs?) (?:always )?"
    r"(?:have |specify |name |declare |carry |include |be tagged with )?(?:a|its|their|the) language"
    r"(?: tag| identifier)?"
)
def _languages(_: re.Match[str], clause: Clause) -> Check | None:
    return CodeBlock("*", clause.scope)


@_CLAUSES.rule(
    rf"(?P<subject>.{{1,90}}?) (?:(?P<never>{_MUST_NOT})|{_MUST}) (?P<predicate>.+)",
    r"(?P<subject>.{1,90}?) (?:(?P<never>never )|always )?(?P<predicate>(?:is|are|was|were|has|have"
    r"|ran|read|wrote|stays?"
    r"|(?:contain|include|use|mention|start|begin|open|end|close|need|run|create|write|save|call"
    r"|appear|say|list)(?:s|e?d)?"
    r"|go(?:es)?|gets?|fits?|consists?|exists?|passe[sd]|modifie[sd]|edit(?:s|ed)|change[sd])\b.*)",
)
def _with_subject(match: re.Match[str], clause: Clause) -> Check | None:
    subject, predicate = match["subject"], with_base_verb(match["predicate"].removeprefix("always "))
    is_negated = clause.is_negated or bool(match["never"])
    if denial := re.match(r"be (?:not|never) ", predicate):
        is_negated, predicate = True, f"be {predicate[denial.end() :]}"
    if nothing := re.match(r"(?i)no |nothing (?=in|under)", subject):
        is_negated, subject = True, "anything " * ("th" in nothing[0]) + subject[nothing.end() :]
        subject = subject if clause.concerning(f"each {subject}") is None else f"each {subject}"
    clause = replace(clause, is_negated=is_negated, is_insistent=True)
    if _AGENT.fullmatch(subject):
        return read_predicate(predicate, clause)
    if check := _passive(subject, predicate, clause):
        return check
    if subject.lower() == "there" and predicate.startswith("be "):
        return read_predicate(f"include {predicate[3:]}", clause)
    if re.fullmatch(r"(?i)(?:the|your) list", subject) and clause.setting.is_small:
        return read_predicate(predicate, clause) if re.search(r"items|bullets|entries", predicate) else None
    if re.fullmatch(
        r"(?i)(?:the|your) (?:required )?(?:sections|headings)", subject
    ) and predicate.startswith("be"):
        return OBJECTS.read(f"sections{predicate[2:]}", clause)
    if re.fullmatch(r"(?i)(?:the|your) table", subject):
        table = read_predicate(predicate, clause)
        return table if isinstance(table, Table) else None
    if re.search("(?i)json|object", subject):
        clause = replace(clause, setting=replace(clause.setting, is_json=True))
    about = clause.concerning(subject)
    return read_predicate(predicate, about) or read_predicate(
        re.sub(r"^be (?=\w+(?:ed|en) )", "", predicate), about
    )


def _passive(subject: str, predicate: str, clause: Clause) -> Check | None:
    """ "Emoji may not appear" is read as "never include emoji"."""
    if appears := re.fullmatch(
        r"(?:appear|occur|show up|be (?:present|found))( (?!before|after).+)?", predicate
    ):
        return read_predicate(f"include {subject}{appears[1] or ''}", clause.concerning("the output"))
    if goes := re.fullmatch(rf"go (?:in|to|into) ({L})", predicate):
        return read_predicate(f"save {subject} to {goes[1]}", clause)
    if named := re.fullmatch(rf"be a file (?:named|called) ({L})", predicate):
        return read_predicate(f"save it as {named[1]}", clause)
    form = re.fullmatch(r"(?:go|be)(?: in| into)? (an? (?:[a-z]+ )?(?:table|list|code block)\b.*)", predicate)
    if form and clause.setting.is_small and not clause.concerning(subject):
        return read_predicate(f"present {subject.lower()} as {form[1]}", clause)
    if placed := re.fullmatch(rf"(?:come|appear|go) ((?:before|after) {L})|precede ({L})", predicate):
        return read_predicate(f"put {subject} {placed[1] or f'before {placed[2]}'}", clause)
    if re.fullmatch("(?i)(?:all |every )?dates?", subject):
        return read_predicate(
            re.sub(r"^(?:be|use)(?: written| formatted)?(?: in| as)?", "write dates as", predicate), clause
        )
    if predicate in ("exist", "exists") and clause.setting.is_checkpoint:
        return deeds.files("wrote", subject, clause)
    if predicate == "pass":
        run = deeds.commands(subject, clause, is_sure=False) if re.fullmatch(LIST, subject) else None
        return run and clause.qualified(run, "it passes")
    done = re.fullmatch(
        r"(?:be|have been) (\w+(?:ed|en)|run|read|kept|left|put)((?: or \w+ed)?)( .+)?", predicate
    )
    if not done:
        return None
    verbs = with_base_verb(done[1]) + (f" or {with_base_verb(done[2][4:])}" if done[2] else "")
    return read_predicate(f"{verbs} {subject[0].lower()}{subject[1:]}{done[3] or ''}", clause)


@_CLAUSES.rule(r"(?:in|for|within|under|throughout) (?P<subject>[^,]{1,40}), (?P<rest>.+)")
def _placed(match: re.Match[str], clause: Clause) -> Check | None:
    about = clause.concerning(match["subject"])
    return read_clause(match["rest"], about) if about else None


@_CLAUSES.rule(r"(?P<amount>.{3,30}) is (?:the|a|your) (?:hard |upper )?(?:ceiling|limit|maximum|cap)")
def _ceiling(match: re.Match[str], clause: Clause) -> Check | None:
    return AMOUNTS.read(f"at most {match['amount']}", clause)


@_CLAUSES.rule(r".+")
def _order(match: re.Match[str], clause: Clause) -> Check | None:
    text = match[0]
    if check := read_predicate(text, clause) or (None if clause.is_negated else AMOUNTS.read(text, clause)):
        return check
    if capped := re.fullmatch(
        r"(?i)(?:max(?:imum)? )?(word|character|line|sentence)(?:s| limit| cap)(?::| is) (\d+)", text
    ):
        return (
            AMOUNTS.read(f"at most {capped[2]} {capped[1]}s", clause)
            if re.search("(?i)max|limit|cap", text)
            else None
        )
    if only := re.fullmatch(r"(?i)only ((?:output|return|respond with|reply with) )(.+)", text):
        return read_predicate(f"{only[1]}only {only[2]}", clause)
    if clause.is_negated:  # an item under "Never:"
        return _banned(text, clause)
    return (
        OBJECTS.read(text, clause)
        if re.search(r"(?i) only$|^(?:required )?(?:sections|columns|keys)", text)
        else None
    )
