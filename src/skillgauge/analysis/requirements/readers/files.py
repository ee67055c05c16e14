"""Files that must be read or written, or left alone."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements import deeds
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import VERBS, Word
from skillgauge.model.check import Check, Did, Not, all_of, any_of

_SUFFIX = re.compile(r"\.(?!env|git)[\w.]{1,12}|_[\w.]{1,20}")
_LANDS = ("goes", "belongs", "lands", "ends up")
_POINTERS = ("it", "them", "there", "它", "它们", "往里", "往里面", "里", "里面", "其中")
_SAMPLE_NAME = re.compile(r"\b(?:[a-z]+[-_]name|(?:my|your)[-_][a-z]+)\b")  # as in `agents/agent-name.md`
_HOLES = re.compile(r"<[^>]*>|\{[^}]*\}|\$\w+")


def read_files(clause: Clause) -> Check | None:
    keys = [word for word in clause.all("literal") if all(it.is_path for it in word.literals)]
    if not keys:
        return _any_file(clause)
    key = _destination(keys, clause) or keys[0]
    keys = [
        key,
        *(it for it in keys if it.start > key.start and clause.before(it).ends_with("and", "or", "comma")),
    ]
    is_suffix = clause.has("file", "end")
    paths = [
        f"*{it.text}" if it.is_suffix or (is_suffix and _SUFFIX.fullmatch(it.text)) else it.text
        for word in keys
        for it in word.literals
    ]
    paths = [_SAMPLE_NAME.sub("*", path) if "{" not in path and "<" not in path else path for path in paths]
    folder = next(
        (
            it
            for it in clause.after(key).all("literal")
            if it.literals[0].text.endswith("/") and clause.before(it).ends_with("in", "to")
        ),
        None,
    )
    if folder and clause.has("only"):
        return None
    if (
        folder and all(path.startswith("*") for path in paths) and not clause.has("only")
    ):  # "as `.svg` in `icons/`"
        keys, paths = [*keys, folder], [f"{folder.literals[0].text}**/{path}" for path in paths]
    if not all(re.search(r"\w", _HOLES.sub("", path)) for path in paths) or _is_a_place(key, keys, clause):
        return None
    is_alone = (
        clause.after(key).has("only") and clause.before(key).has("keep") and "alone" in clause.masked.text
    )
    if clause.has("intact") or is_alone or _is_off_limits(clause):
        clause, verbs = replace(clause, is_negated=True), ["changed"]
    else:
        verbs = (_banned_verbs if clause.is_negated else _owed_verbs)(key, clause)
    is_confined = clause.has("outside") if clause.is_negated else clause.has("only") and not is_alone
    check: Check
    if (
        is_confined
        and clause.is_lenient | clause.has("change", "outside")
        and set(verbs) <= {"changed", "wrote"}
        and verbs
    ):
        check = Not(Did("changed", "!" + "|".join(paths)))
    elif not verbs or clause.has("outside") or (is_confined and (not clause.is_lenient or verbs == ["read"])):
        return None
    else:
        acts = [Did(verb, path) for verb in verbs for path in paths]  # type: ignore[arg-type]
        is_ordered = clause.is_sequence and verbs == ["read"] and not clause.is_negated
        check = clause.applied([*acts, *(deeds.in_sequence(acts) if is_ordered else ())])
    if clause.is_negated and _is_a_part(key, clause):
        return any_of(check, clause.unchecked())
    if not clause.is_negated and verbs == ["wrote"] and clause.without(keys).has("literal"):
        check = all_of(check, clause.unchecked())
    return deeds.settled(check, clause, key, keys)


def _destination(keys: list[Word], clause: Clause) -> Word | None:
    return next((it for it in keys if clause.before(it).ends_with("to") and clause.has("save")), None)


def _is_a_place(key: Word, keys: list[Word], clause: Clause) -> bool:
    """The clause is about what the file holds, as in "`NOTES.md` must have a table"."""
    rest = clause.without(keys)
    if any(not it.is_path and not it.is_command for it in rest.literals):
        return not rest.has("read", "see", "change")
    if not clause.is_negated and (clause.before(key).ends_with("to") or rest.has("read", "see")):
        return rest.has("reply") and rest.has("say") and not rest.has("save", "read")
    is_saved = (
        not clause.is_negated
        and clause.before(key).has("save")
        and (not clause.before(key).ends_with("in") or key.literals[0].text.endswith("/"))
    )
    forms = [
        it
        for it in rest.all("thing", "json")
        if not it.is_a("listed", "wording", "part", "thing.items", "thing.markdown")
    ]
    is_counted = rest.has("number") and rest.has("most", "under", "least", "over")
    is_said = rest.has("say") and not rest.has("save", "read", "run", "change")
    return is_said or is_counted or (bool(forms) and not is_saved and not rest.has("change", "intact"))


def _is_off_limits(clause: Clause) -> bool:
    return (
        clause.is_negated
        and (clause.is_lenient or clause.has("banned"))
        and not clause.has(*VERBS - {"hold", "keep"}, "act")
        and not clause.content()[1:]
    )


def _banned_verbs(key: Word, clause: Clause) -> list[str]:
    is_plain = not clause.has("finite") and (
        clause.has("change", "delete", "read") or not clause.has("other")
    )
    if clause.has("act") or not (clause.is_lenient or is_plain):
        return []
    head = clause.before(key)
    said = head if head.without(head.all("file")).has(*VERBS) and not clause.is_chinese else clause
    said = said.without(it for it in clause.all("file") if it != clause.words[0] or said is clause)
    writes = said.has("change", "save")
    verbs = {"read": said.has("read"), "changed": writes, "deleted": said.has("delete") and not writes}
    return [verb for verb, is_named in verbs.items() if is_named]


def _owed_verbs(key: Word, clause: Clause) -> list[str]:
    head, setting = clause.before(key), clause.setting
    is_asked = setting.is_checkpoint or setting.is_owed
    if setting.is_checkpoint and re.search(r"\bexists?\b", clause.masked.text):
        return ["wrote"]
    if not is_asked and any(
        it.ending == "s" and it.text not in _LANDS for it in head.all("save", "read", "change")[:1]
    ):
        return []  # "the script writes `cache.json`"
    if head.ends_with("to") and len(head.words) > 1 and head.words[-2].is_a("save") and clause.is_lenient:
        return ["wrote"]
    earlier, later = head.all(*VERBS), [it for it in clause.after(key).all(*VERBS) if not it.is_a("file")]
    if not (is_asked or clause.is_insistent or clause.is_chinese):
        later = []  # "`dist/` is generated"
    for word in (*(reversed(earlier) if clause.is_chinese else earlier), *later):
        if not clause.is_lenient and not _is_plainly_said(word, key, clause):
            return []
        if (verbs := _meaning(word, head)) is not None:
            return verbs
    return []


def _meaning(verb: Word, head: Clause) -> list[str] | None:
    """None for a verb that says nothing of files. `head` is what stands before the path."""
    is_source = head.words and head.words[-1].text in ("from", "against", "从")
    if verb.is_a("read", "see") or (is_source and head.is_lenient):
        return ["read"]
    if verb.is_a("change"):
        return [] if verb.text in ("move", "rename") else ["changed"]
    if verb.is_a("delete"):
        return [] if head.ends_with("in") else ["deleted"]
    if verb.is_a("save"):
        is_a_model = head.after(verb).has("see", "like") if verb in head.words else verb.ending == "s"
        return [] if is_a_model or head.ends_with("with") else ["wrote"]
    return ["read"] if verb.is_a("use") and head.is_lenient else None


def _is_plainly_said(verb: Word, key: Word, clause: Clause) -> bool:
    """The path is the verb's own object or destination."""
    between = [it for it in clause.words if verb.start < it.start < key.start]
    if (
        any(_SUFFIX.fullmatch(it.text) for it in key.literals)
        or (key.literals[0].text.startswith(("~", "/tmp/")) and not clause.has("must"))
        or key.literals[0].text == "/tmp/"
    ):
        return False  # setting up, or a scratch file
    if verb.is_a("read", "change", "delete"):
        return (
            not verb.is_a("delete")
            and not (verb.is_a("change") and not clause.setting.is_step)
            and len(between) <= 3
            and not any(it.is_a("for", "with", "to") for it in between)
        )
    is_destination = (
        not between
        or between[-1].is_a("to", "named", "file", "wording")
        or (between[-1].is_a("in") and len(between) <= 3 and not key.literals[0].text.endswith("/"))
    )
    is_destination &= not (key.literals[0].text.endswith("/") and verb.text in ("放", "put", "place", "add"))
    return verb.is_a("save") and is_destination and len(between) <= 6 and not clause.has("each")


def _is_a_part(key: Word, clause: Clause) -> bool:
    """ "Never change the version in `package.json`" lets the rest of the file change."""
    head = clause.before(key)
    verb = head.find(*VERBS)
    named = [it for it in head.after(verb).content() if not it.is_a("file", "folder", "code")] if verb else []
    return (
        bool(named)
        and head.ends_with("in", "to")
        and not clause.is_chinese
        and not head.has("file", "folder", "outside")
    )


def _any_file(clause: Clause) -> Check | None:
    """ "Do not modify any files", "This skill is read-only"."""
    key = clause.find("file") or next(
        (it for it in clause.words if it.text in ("anything", "nothing", "东西")), None
    )
    verbs = [
        it
        for it in clause.without([key]).all("change", "delete", "save")
        if it.text not in ("add", "put", "output", "leave", "go", "send", "make", "copy", "name")
    ]
    if not clause.is_lenient and not (
        clause.setting.is_checkpoint or re.search("any|任何", clause.masked.text)
    ):
        return None
    key = key or next(
        (
            it
            for it in clause.all("code")
            if it.text in ("code", "source code", "代码") and clause.has("change")
        ),
        None,
    )
    key = key or next((it for it in verbs if it.text.startswith(("make", "edits", "changes"))), None)
    if (
        not key
        or not verbs
        or not clause.is_negated
        or clause.has("literal", "thing", "reply")
        or clause.has("outside")
        or any(it.text in _POINTERS for it in clause.words)
    ):
        return None
    act = Did("deleted", "*") if all(it.is_a("delete") for it in verbs) else deeds.ANY_CHANGE
    left = clause.without([key, *clause.all("changes", "file")]).content()
    if left and (not clause.is_lenient or len(left) > 2):
        return None
    left += [it for it in clause.all("file") if it.text.startswith(("new", "新"))]
    return clause.qualified(Not(act), left)
