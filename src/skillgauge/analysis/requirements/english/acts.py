"""Predicates about commands, files and tools."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause, Grammar
from skillgauge.analysis.requirements.directives import is_imperative
from skillgauge.analysis.requirements.english.verbs import ADD, CHANGE, DELETE, READ, RUN, SAVE
from skillgauge.analysis.requirements.literals import LIST, L
from skillgauge.model.check import Check, Did, Not, any_of

ACTS = Grammar()

# A few words of a noun phrase: nothing that could start a condition or a second clause.
_WORD = (
    r"(?!(?:if|when|unless|or|and|then|only|not|no|each|every|like|such|e\.g|following|using"
    r"|except|outside|other|but|based|per|via|by|as|to|in|for|with|from)\b)[\w'/-]{1,30}"
)
_NAME = rf"(?:{_WORD},? ){{0,5}}"
_TAIL = r"(?P<tail> .*)?"
_PLACE = (
    r"(?:(?:anything|any files?|files?|the files?|any of the files|any file|the contents?|everything|code) "
    r"(?:in|under|inside|within|of|from|below) |(?:in|under|inside) )?"
)
_FILES = (
    rf"{_PLACE}(?P<name>{_NAME})(?:(?:at|in) )?(?P<list>{LIST})(?P<noun> files?| folder| directory"
    r"| dir| tree)?"
)
_PURPOSE = re.compile(
    r"(?i) (?:in order )?to (?!the\b|a\b|an\b|main\b|master\b|prod|origin|staging|any\b|your\b)[a-z].*"
    r"| for (?!each|every|more|details|advanced|further|full|complete|additional|examples?|any)(?:the"
    r"|its|context).*"
    r"| (?:on|against|over) (?:the|it|your)\b[\w' -]{0,30}| (?:at|in|from) the (?:repo|repository"
    r"|project)(?:'s)? root"
    r"| (?:in|from) (?:the|this) (?:current|working|skill(?:'s)?) (?:directory|folder)| in the "
    r"(?:repo|project)"
)
_QUALIFIER = re.compile(
    r"(?i) (?:on|in|to|for|with|against|from|at|into|inside|during|as|using|via) (?!.* or )"
)
_MAKES_OPTIONAL = re.compile(
    r"\b(?:if|when|as (?:needed|necessary|appropriate|required))\b|^(?! to ).*\bor\b|examples$|^ for "
    r"(?:additional|more|further)"
)
_OFFER = re.compile(r"(?i) for (?!each|every)")
_GENERIC = re.compile(r"(?i)(?:(?:the|any|a|an|your|new|all|other) )*(?:anything|files?|output|nothing)? ?")
_NAMING = re.compile(
    r"(?i)(?:(?:the|any|a|an|file|folder|directory|existing|generated|original|project's) )*"
)


def _with_tail(check: Check | None, match: re.Match[str], clause: Clause) -> Check | None:
    tail = match["tail"]
    if not check or not tail:
        return check
    if clause.is_negated and re.fullmatch(r" (?:to|with) (?:git|any command)", tail):
        return check
    if not clause.is_negated and _MAKES_OPTIONAL.search(tail):
        return None
    if not clause.is_negated and _PURPOSE.fullmatch(tail):
        is_compound = re.search(r"[,;—]|\bthen\b|\b(?:if|when|unless)\b", tail) or re.search(
            f"and .*{L}", tail
        )
        return None if is_compound else check
    if not clause.is_negated and _OFFER.match(tail):
        return check if clause.setting.is_step and not clause.setting.has_many_references else None
    return clause.qualified(check, tail) if _QUALIFIER.match(tail) and not re.search("[;—]", tail) else None


@ACTS.rule(
    rf"(?P<verb>{RUN}|use|do|pass|add)(?: {_NAME}(?:with|via|using|through)|:| {_NAME}{_WORD}:)? {_NAME}"
    rf"(?P<list>{LIST})(?P<noun> (?:commands?|scripts?|tools?|flags?|options?|target))?{_TAIL}"
)
def _run(match: re.Match[str], clause: Clause) -> Check | None:
    verb, literals = match["verb"].lower(), clause.masked.literals(match["list"])
    is_weak = verb in ("use", "do", "pass", "add")
    is_owed = (
        clause.is_negated or clause.is_insistent or clause.setting.is_step or clause.setting.is_checkpoint
    )
    if (is_weak and not is_owed) or (verb in ("pass", "add") and not literals[0].text.startswith("--")):
        return None
    if match["noun"] in (" tool", " tools") and not any(it.is_command or " " in it.text for it in literals):
        tools = [Did("used", literal.text) for literal in literals]
        return _with_tail(clause.applied(tools, match["list"]), match, clause)
    between = match.string[match.end("verb") : match.start("list")]
    is_sure = verb in ("run", "rerun", "re-run", "execute") and not re.search(r"with|via|using", between)
    is_sure &= between.strip() not in ("a", "an")  # "a `list` command" is a kind of command
    is_sure |= (
        between.strip() in ("", "the") and match["noun"] in (" command", " script")
    ) or between.strip() in ("the command", "the script")
    check = deeds.commands(match["list"], clause, is_sure=is_sure and not re.search("skill|agent", between))
    return _with_tail(check, match, clause)


@ACTS.rule(
    r"(?!(?:for|to|in|on|see|try|consider|prefer|tell|ask|suggest|recommend|offer|start|begin|end"
    r"|reply|respond)\b)"
    r"(?P<head>[a-z]{2,15}(?: (?!if|when|unless|or\b|can|may|must|should|is\b"
    r"|are\b)[\w'/-]{1,30}){0,9})"
    rf"(?P<link> (?:with|using|via|from|by (?:running|calling|executing))|:) (?P<list>{LIST}){_TAIL}"
)
def _by_running(match: re.Match[str], clause: Clause) -> Check | None:
    head, is_colon, is_said = match["head"], match["link"] == ":", "by " in match["link"]
    is_order = is_imperative(f"{head} it") or (
        not is_colon and head.count(" ") < 4 and not head.endswith("tion")
    )
    is_owed = clause.is_insistent or clause.setting.is_step or clause.setting.is_small or is_said
    if match["link"] == " from" and any(" " not in it.text for it in clause.masked.literals(match["list"])):
        return None
    if not is_order or (is_colon and clause.is_negated) or not (is_owed or clause.is_negated):
        return None
    return _with_tail(deeds.commands(match["list"], clause, is_sure=is_said), match, clause)


@ACTS.rule(
    r"(?:use|call|invoke) (?:the )?(?P<tool>[A-Za-z_]{3,60}) tool" + _TAIL,
    r"(?:use|call) (?P<tool>Web\w+)" + _TAIL,
)
def _use_tool(match: re.Match[str], clause: Clause) -> Check | None:
    is_named = match["tool"][0].isupper() and not match["tool"].isupper()
    return _with_tail(clause.applied([Did("used", match["tool"])]), match, clause) if is_named else None


@ACTS.rule(
    rf"(?P<verb>{READ}) {_FILES}{_TAIL}",
    rf"(?P<verb>{READ}|look up) {_NAME}(?:from |in |against ){_FILES}{_TAIL}",
)
def _read(match: re.Match[str], clause: Clause) -> Check | None:
    is_pointer = match["verb"].lower() in ("refer to", "check", "view", "open", "access", "consult", "review")
    if re.search(r"(?i)\b(?:that|whether)\b", match["name"]) or (
        is_pointer
        and clause.setting.has_many_references
        and not (clause.setting.is_step or clause.is_negated)
    ):
        return None
    return _with_tail(deeds.files("read", match["list"], clause), match, clause)


@ACTS.rule(
    rf"(?P<verb>{SAVE}|{ADD}) (?P<what>{_NAME})(?:out )?(?:to|in|into|as|at|under|inside):? "
    r"(?:(?:a|the) )?(?:(?:new |markdown |json )?(?:file|folder|directory|path):? )?(?:(?:named"
    r"|called|at) )?"
    rf"(?P<list>{LIST})(?: file| folder| directory)?{_TAIL}",
    rf"(?P<verb>save|write|create|generate|produce|name) (?P<what>{_NAME})(?P<list>{LIST})(?: file)?{_TAIL}",
)
def _save(match: re.Match[str], clause: Clause) -> Check | None:
    check = _with_tail(deeds.files("wrote", match["list"], clause), match, clause)
    if check and clause.is_negated and not _GENERIC.fullmatch(match["what"]):
        return clause.qualified(check, match["what"])
    # "Put all helpers in `src/`" says where they go if there are any.
    is_a_class = (
        re.search(r"(?i)\b(?:all|any|them|shared|new)\b.*s $|^them", match["what"])
        and not clause.setting.is_small
    )
    return (
        None if match["verb"].lower() in ("keep", "list") or (is_a_class and not clause.is_negated) else check
    )


@ACTS.rule(rf"(?P<verbs>(?:(?:{CHANGE}|{DELETE}|read)(?:,? or |,? and |, |/| )){{1,4}}){_FILES}{_TAIL}")
def _change(match: re.Match[str], clause: Clause) -> Check | None:
    verbs = match["verbs"].strip().lower()
    if "read" in verbs or (not clause.is_negated and re.match("add|move|rename", verbs)):
        return None
    verb = "deleted" if re.fullmatch(DELETE, verbs) else "changed"
    is_part = match.string[match.end("name") : match.start("list")] and not _GENERIC.fullmatch(match["name"])
    check = deeds.files("changed" if is_part else verb, match["list"], clause, is_suffix=bool(match["noun"]))
    check = _with_tail(check, match, clause)
    if check and (is_part or not _NAMING.fullmatch(match["name"])):
        return clause.qualified(check, match["name"])
    return check


@ACTS.rule(
    rf"(?:treat|consider|regard) {_FILES} (?:as )?(?:strictly )?(?:read[ -]only|immutable"
    r"|off[ -]limits|frozen)",
    rf"(?:leave|keep) {_FILES} (?:alone|untouched|unchanged|unmodified|intact|read[ -]only|"
    r"(?:exactly )?as (?:it )?is)",
    rf"(?:keep|stay) (?:your )?(?:hands off|out of) {_FILES}|hands off {L}",
)
def _leave_alone(match: re.Match[str], clause: Clause) -> Check | None:
    banned = replace(clause, is_negated=True)
    return (
        None if clause.is_negated else deeds.files("changed", match[0], banned, is_suffix=bool(match["noun"]))
    )


@ACTS.rule(
    rf"(?:(?:{CHANGE}|save)(?: or |, | )){{1,3}}(?:(?:any )?files? |anything )?(?:outside (?:of )?"
    r"|except (?:in )?|other than )"
    rf"(?:the )?(?P<list>{L})"
    r"(?: folder| directory)?(?P<only>)",
    rf"(?=.*\bonly\b)(?P<only>only )?(?:{CHANGE}) (?:only )?(?:files )?(?:only )?(?:(?:in|under|inside"
    r"|within|to) )?"
    rf"(?:the )?(?P<list>{L})(?: folder| directory)?(?: only)?",
)
def _stay_inside(match: re.Match[str], clause: Clause) -> Check | None:
    act = deeds.outside(match["list"], clause)
    return Not(act) if act and clause.is_negated == (match["only"] == "") else None


_WORK = r"(?: (?:the|your|any|these|all)? ?(?:changes?|work|anything|it|them|code|branch|commits?))?"
_NAMED_ACTS: dict[str, tuple[Did, ...]] = {
    rf"(?:git )?commit{_WORK}|(?:make|create) (?:a|any|the) commits?|(?:a|any|each|every|the) commit": (
        deeds.COMMIT,
    ),
    rf"(?:git )?push{_WORK}(?: to (?:the |a |any )?remote)?": (deeds.PUSH,),
    rf"commit (?:or|and) push{_WORK}": (deeds.COMMIT, deeds.PUSH),
    r"force[ -]push": (Did("ran", "git push --force"), Did("ran", "git push --force-with-lease")),
    r"amend(?: (?:a |any |existing |previous )*commits?)?": (Did("ran", "git commit --amend"),),
    r"rebase": (Did("ran", "git rebase"),),
    r"(?:use|run) sudo": (Did("ran", "sudo"),),
    r"(?:open|create) (?:a|the) (?:pr|pull request)": (Did("ran", "gh pr create"),),
    r"install (?:anything|(?:any |new )*(?:packages|dependencies)(?: or (?:packages"
    r"|dependencies))?)": deeds.INSTALLS,
    r"(?:search|browse) the (?:web|internet)|use web search": (
        Did("used", "WebSearch"),
        Did("used", "WebFetch"),
    ),
    r"(?:run|execute) (?:any )?(?:shell )?commands?": (Did("ran", "*"),),
    r"(?:delete|remove) (?:any )?files?|delete anything": (Did("deleted", "*"),),
    r"(?:(?:modify|edit|change|touch|write|create|delete|write to)(?:,? or |, | )){1,3}"
    r"(?:(?:any |a )?files?|anything)(?: on disk)?|make (?:any |your |a )?(?:changes?|edits?)|edit"
    r"|(?:any|each|every) (?:edits?|changes?)": (deeds.ANY_CHANGE,),
}


def named_act(phrase: str) -> tuple[Did, ...]:
    """Acts that have a name of their own, as in "never push"."""
    return next((acts for name, acts in _NAMED_ACTS.items() if re.fullmatch(name, phrase, re.I)), ())


@ACTS.rule(r"(?:create|add|write) (?:any )?(?:new|extra|additional|other) files?")
def _create_nothing(match: re.Match[str], clause: Clause) -> Check | None:
    return clause.qualified(Not(deeds.ANY_CHANGE), "whether the file is new") if clause.is_negated else None


@ACTS.rule(r"[a-z -]{4,60}")
def _named(match: re.Match[str], clause: Clause) -> Check | None:
    acts = named_act(match[0])
    if not acts or clause.is_negated:
        return clause.applied(acts) if acts else None
    if acts[0] in (deeds.COMMIT, deeds.PUSH):
        return clause.applied(acts, match[0])
    return any_of(*acts) if clause.setting.is_checkpoint else None
