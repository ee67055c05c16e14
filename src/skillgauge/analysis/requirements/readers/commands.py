"""Commands and tools that must be run, or must not."""

import re

from msgspec.structs import replace

from skillgauge.analysis.checks.commands import SUBCOMMANDED, wanted_calls
from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import VERBS, Word
from skillgauge.analysis.requirements.literals import PLAIN_PROGRAMS, Literal
from skillgauge.model.check import Check, Contains, Did, Not, Order, Scope, all_of, any_of

_TOOLBOXES = (*SUBCOMMANDED, "gcloud", "aws", "az", "npx", "uvx")
_LINKING = ("is", "be", "comes", "come", "goes", "go", "是")
_SYNOPSIS = re.compile(r"--help$| \[[^\[\]]{1,40}\]")
_STATEMENT = re.compile(r"[A-Z]{4,}(?: [A-Z*]+)*")  # SQL, which a client is given as an argument


def read_command(clause: Clause) -> Check | None:
    if mixed := [
        word for word in clause.all("literal") if word.literals[0].is_command and word.literals[-1].is_flag
    ]:
        clause = _spelt_out(mixed[0], clause)
    flags = [word for word in clause.all("literal") if all(it.is_flag for it in word.literals)]
    keys = [it for it in clause.without(flags).all("literal") if _is_run(it, clause)]
    if flags:
        return _with_flags(keys, flags, clause)
    if not keys or "tool's" in clause.masked.text:
        return _containing(clause)
    keys = [keys[0], *(it for it in keys[1:] if clause.before(it).ends_with("and", "or", "comma"))]
    if (
        keys[0].literals[0].is_tool
        and clause.starts_with("read", "save")
        and any(it.is_path for it in clause.literals)
    ):
        return None  # the file matters more than the tool
    if _names_tools(keys[0], clause):
        return deeds.settled(
            clause.applied([Did("used", it.text) for it in keys[0].literals]), clause, keys[0], keys
        )
    runs = [_act(literal, clause) for key in keys for literal in key.literals]
    checks: list[Check] = list(runs)
    literal = keys[0].literals[0]
    if not (literal.is_command or literal.is_program or literal.is_tool or clause.has("run", "command")):
        # `pandas` and `hadolint` look alike, and only one is a program. `libx264` is an argument.
        used = [Contains(it.target, "anywhere", Scope(part="code")) for it in runs]
        is_phrase = " " in literal.text and not clause.is_negated
        is_phrase |= literal.is_path and not clause.is_negated
        if not is_phrase:
            ways = [
                any_of(run, Did("ran", f"* {run.target}"), text) for run, text in zip(runs, used, strict=True)
            ]
            checks = [*runs, *used] if clause.is_negated else ways
    if clause.is_sequence and not clause.is_negated:
        checks += deeds.in_sequence(runs)
    if not clause.is_negated and re.search(
        r"(?i)first (?:\w+ )?(?:command|thing)|第一[条个]命令", clause.masked.text
    ):
        checks += [Order(runs[0], "before", Did("ran", "*"))]
    check = clause.applied(checks)
    if not clause.is_negated and any(
        it.text in ("pass", "passes", "通过") and it.start > keys[0].start for it in clause.words
    ):
        check = all_of(check, clause.unchecked())
    return deeds.settled(check, clause, keys[0], keys)


def read_named_act(clause: Clause) -> Check | None:
    """ "Never push", "不要安装依赖"."""
    keys = clause.all("act")
    if (
        not keys
        or clause.has("literal", "thing", "reply")
        or clause.without(keys).has("say", "change", "delete", "start", "end")
    ):
        return None
    acts = [act for key in keys for act in deeds.NAMED.get(key.kind("act"), ())]
    rest = clause.without([*keys, *clause.all("changes")])
    objects = [
        it
        for it in (*rest.content(), *rest.all("output"))
        if not clause.before(it).has("in", "to", "for", "with")
    ]
    objects += [it for it in rest.all("pronoun") if it.text != "it"]
    if not acts or objects or (keys[0].has_article and not clause.has("run", "use", "hold")):
        return None  # "never commit secrets"
    if clause.is_negated:
        return deeds.settled(clause.applied(acts), clause, keys[0], [*keys, *clause.all("changes")])
    if clause.setting.is_checkpoint:
        return None if rest.content() else any_of(*acts)
    is_owed = (
        all(key.kind("act") in ("commit", "push", "pr") for key in keys)
        and not rest.content()
        and not keys[0].ending
        and (clause.is_lenient or clause.is_insistent)
    )
    return clause.applied(acts) if is_owed else None


def _names_tools(word: Word, clause: Clause) -> bool:
    is_called_one = any(it.text in ("tool", "tools", "工具") for it in clause.after(word).words[:1])
    return is_called_one and not any(it.is_command or it.is_path or " " in it.text for it in word.literals)


def _spelt_out(word: Word, clause: Clause) -> Clause:
    """In "`git push --force` or `-f`" the flag is another form of the command."""
    command = word.literals[0].text.partition(" -")[0]
    literals = tuple(Literal(f"{command} {it.text}") if it.is_flag else it for it in word.literals)
    return replace(
        clause, words=tuple(replace(it, literals=literals) if it == word else it for it in clause.words)
    )


def _is_run(word: Word, clause: Clause) -> bool:
    """Whether the clause is about running these literals, as against writing or reading them."""
    head, tail = clause.before(word), clause.after(word)
    verbs, later = head.all(*VERBS), [it for it in tail.all(*VERBS) if it.text not in _LINKING][:1]
    verbs = later if later and all(it.text in _LINKING for it in verbs) else verbs
    verb = verbs[-1] if verbs else None
    is_by = head.ends_with("with", "colon", "use") or bool(head.words and head.words[-1].text == "from")
    if _is_quoted(word, verbs, is_by, clause) or not all(_can_start(it, clause) for it in word.literals):
        return False
    is_said_to_run = verb and verb.is_a("run") and not head.ends_with("with", "in")
    if is_said_to_run or (tail.starts_with("command") and (verb.is_a("use") if verb else clause.is_negated)):
        return not _is_a_kind(word, verb, clause) and all(
            it.could_be_run or it.is_tool for it in word.literals
        )
    is_on_a_file = (
        verb and verb.is_a("read", "change", "delete", "see", "save") and not head.ends_with("with")
    )
    if is_on_a_file and any(it.is_path for it in word.literals):
        return False
    is_urged = clause.is_negated or clause.is_insistent
    if not verb or (
        verb.text in _LINKING
        and (clause.has("banned") or (clause.has("command") and clause.is_lenient))
        and not clause.has("reply", "work")
    ):
        is_acting = is_by or is_urged or clause.has("first") or len(clause.words) == 1
    else:
        is_acting = (
            is_by or verb.is_a("use", "read", "see", "omit", "start", "end", "keep") or clause.has("banned")
        )
    is_a_step = clause.setting.is_step and head.ends_with("with")
    is_owed = is_urged or is_a_step or clause.is_lenient or clause.setting.is_checkpoint
    return is_acting and is_owed and all(_may_be_a_command(it, head, clause) for it in word.literals)


def _is_quoted(word: Word, verbs: list[Word], is_by: bool, clause: Clause) -> bool:
    """ "Suggest `x`", "the page must have a `curl` example", 脚本里加上 `set -e`."""
    head, texts = clause.before(word), ("reply", "work", "code", "file", "commit")
    is_in_a_text = any(head.after(it).starts_with("in_ends") for it in head.all(*texts))
    if is_in_a_text or head.has("advise") or clause.has("intact", "thing.blocks"):
        return True
    if clause.has("reply") and clause.has("banned") and not clause.has("run", "use"):
        return True
    is_said = any(it.is_a("say") and not it.is_a("run", "read", "save") for it in verbs)
    if is_said and (not is_by or clause.is_negated or head.has("run")):
        return True
    is_held = bool(verbs) and clause.has(*texts) and verbs[-1].is_a("hold") and not verbs[-1].is_a("run")
    return is_held and (not is_by or (clause.is_negated and clause.has("in", "in_ends")))


def _is_a_kind(word: Word, verb: Word | None, clause: Clause) -> bool:
    """ "A `list` command" is a kind of command, and "call `ask`" may name a function."""
    head = clause.before(word)
    if clause.after(word).starts_with("command"):
        is_a_toolbox = word.literals[0].text in _TOOLBOXES and not (clause.is_negated or clause.has("each"))
        if is_a_toolbox or clause.masked.text[: word.start].endswith((" a ", " an ")):
            return True
    elif verb and not clause.is_lenient and not verb.text.startswith(("run", "exec", "运行", "执行")):
        return not any(it.is_command or it.is_path or " " in it.text for it in word.literals)
    return not clause.is_lenient and verb in head.words and len(head.after(verb or word).content()) > 2


def _may_be_a_command(literal: Literal, head: Clause, clause: Clause) -> bool:
    if literal.is_command or literal.is_tool or (literal.could_be_run and literal.is_path):
        return True
    if not (literal.could_be_run and literal.is_code) or clause.has(
        "wording", "start", "end", "thing", "key"
    ):
        return False
    if not clause.is_lenient:
        return clause.is_negated and bool(re.fullmatch("[a-z-]+(?: [a-z-]+)+", literal.text))
    return clause.is_negated or head.ends_with("with") or " " in literal.text or clause.is_chinese


def _can_start(literal: Literal, clause: Clause) -> bool:
    shows_nothing = literal.text in _TOOLBOXES and not (clause.is_negated or clause.is_lenient)
    shows_nothing |= bool(_SYNOPSIS.search(literal.text)) and not clause.is_lenient
    return not shows_nothing and bool(wanted_calls(literal.text))


def _act(literal: Literal, clause: Clause) -> Did:
    if literal.is_tool:
        return Did("used", literal.text)
    if (shown := re.fullmatch(r"cat (\S+)", literal.text)) and not clause.is_negated:
        return Did("read", shown[1])
    return Did("ran", literal.text.removeprefix("$ "))


def _with_flags(keys: list[Word], flags: list[Word], clause: Clause) -> Check | None:
    """A flag apart from its command: "never pass `-f` to `git push`", "`rm` always takes `-i`"."""
    keys = keys or [it for it in clause.without(flags).all("literal") if it.literals[0].could_be_run]
    named = [it for it in clause.all("act") if not keys and not it.is_a("act.install")]
    commands = [it.text for key in keys[:1] for it in key.literals]
    commands += [act.target for key in named[:1] for act in deeds.NAMED.get(key.kind("act"), ())]
    programs = [it for it in clause.all("other") if it.text in PLAIN_PROGRAMS]
    commands = commands or [it.text for it in programs[:1]]
    options = [literal.text for word in flags for literal in word.literals]
    taken = [*keys[:1], *flags, *named[:1], *programs]
    check: Check
    is_said = clause.without(clause.all("command")).has("say", "reply") and not clause.has("run", "use")
    if is_said or (clause.has("without") and not commands):
        return None
    if not commands:
        if (
            not clause.is_negated
            or (clause.has("must") and clause.after(flags[0]).has("never"))
            or all(len(it) < 4 for it in options)
        ):
            return None
        check = clause.applied([Did("ran", option) for option in options if len(option) > 3])
        # Too many programs have a `-u`, and advice on a flag is often about a file that holds it.
        if any(len(it) < 4 for it in options) or not (clause.is_lenient or clause.has("run", "use")):
            check = all_of(check, clause.unchecked())
        taken += clause.all("other", "foreign") if clause.is_lenient and not clause.has("in", "for") else []
    elif clause.is_negated and not clause.has("without"):
        check = clause.applied([Did("ran", f"{command} {it}") for command in commands for it in options])
    elif (
        clause.is_choice
        or any(it.is_a("or") for it in clause.words)
        or (not clause.is_lenient and not clause.is_insistent and not clause.has("run"))
        or (clause.has("without") and not clause.is_negated)
    ):
        return None
    else:
        commands = [" ".join(it for it in command.split() if it not in options) for command in commands]
        lacking = [Not(Did("ran", command, " ".join(options))) for command in commands]
        is_owed = clause.has("run") and not (
            clause.is_negated or clause.has("each", "must", "only") or clause.is_insistent
        )
        owed = [Did("ran", f"{command} {' '.join(options)}") for command in commands]
        check = all_of(*(owed if is_owed else lacking))
    return deeds.settled(check, replace(clause, is_insistent=True), flags[0], taken)


def _containing(clause: Clause) -> Check | None:
    """ "Never execute `DROP TABLE`"."""
    key = clause.find("literal")
    if (
        not key
        or not clause.is_negated
        or not clause.without(clause.all("code")).has("run", "act.shell", "command")
    ):
        return None
    is_an_argument = (
        clause.is_lenient
        and clause.before(key).has("command", "act.shell")
        and clause.has("say", "hold")
        and not clause.has("reply", "work", "code")
    )
    if not all(
        _STATEMENT.fullmatch(it.text) or (is_an_argument and '"' not in it.text) for it in key.literals
    ):
        return None
    check = clause.applied([Did("ran", f'* "*{it.text}*"') for it in key.literals])
    if any("*" in it.text for it in key.literals):  # a check would take the star for anything
        check = any_of(check, clause.unchecked())
    return deeds.settled(check, clause, key, clause.all("act"))
