"""Words that a text must have, or must not."""

import re

from msgspec.structs import replace

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.leftovers import is_described, settled
from skillgauge.analysis.requirements.lexicon import PREPOSITIONS, Word
from skillgauge.analysis.requirements.literals import Literal
from skillgauge.analysis.requirements.subjects import Subject, subject_of
from skillgauge.model.check import Check, Contains, Matches, Scope, all_of, any_of

_HOLE = re.compile(
    r"<[^\W\d][^<>]{0,40}>|\{\w[^{}]{0,40}\}|\[[a-z][^\[\]]{1,40}\]|(?<=\w) ?(?:\.\.\.|…+)|\b[XYN]\b|"
    r"(?<![A-Za-z])(?:X{2,4}|x{2,4}|N{2,4})(?![A-Za-z])"
)
_TAG = re.compile(
    r"</?(?:script|div|span|img|br|style|iframe|table|html|font|center|details|marquee|button|form|h\d|[a-z])>"
)
_SHAPES = {  # these name a form, and are not the words themselves
    r"(?i)<?(?:file(?:name|path)?|path(?:/to/file)?)(?:\.\w+)?>?:<?line\w*>?": r"[\w/-]\.?\w*:\d+",
    r"(?i)hh:mm|mm:ss": r"\d\d:\d\d",
    r"vX\.Y\.Z|vx\.y\.z": r"v\d+\.\d+\.\d+",
    r"X\.Y\.Z|x\.y\.z": r"\d+\.\d+\.\d+",
}
_LONGEST_PHRASE = 4  # words; a longer quotation is a sample
_LINKS = ("is", "be", "are", "give", "keep", "leave", "run")
_SHOWS_A_FORM = re.compile(r"(?i)\b(?:in|of) the form(?:at)?\b|形如")  # its digits are samples
_INCLUDES = re.compile("contain|includ|mention|appear|包含|含有|出现")


def read_wording(clause: Clause) -> Check | None:
    keys = [it for it in _quotations(clause) if not clause.before(it).ends_with("each")]
    if not keys or (keys[0].literals[0].is_flag and not clause.has("say", "reply", "work", "code", "file")):
        return None
    literals = [literal for key in keys for literal in key.literals]
    is_done = (clause.has("read") and not clause.has("first_line", "last_line")) or (
        literals[0].is_command and not clause.before(keys[0]).has("hold", "say")
    )
    if (is_done and not clause.is_negated) or (
        clause.has("run") and clause.after(keys[0]).starts_with("command")
    ):
        return None
    if _says_more_than_that_it_is_there(keys[0], clause) or _is_a_command_and_not_its_text(keys[0], clause):
        return None
    rest = clause.without(
        [*keys, *(it for it in clause.all("wording") if not clause.before(it).ends_with("each"))]
    )
    subject = subject_of(rest, may_be_each=not clause.is_negated and rest.has("each"))
    scope = _scope(literals, subject, clause)
    if not (clause.is_lenient or clause.setting.is_checkpoint) and not _is_to_the_letter(literals, clause):
        return None
    is_a_sample = clause.has("like", "etc")
    if (
        not scope
        or (rest.has("section") and not scope.section and not clause.is_negated and not rest.has("part"))
        or (is_a_sample and not (clause.is_negated and all(it.text.count(" ") < 3 for it in literals)))
    ):
        return None
    if blocks := rest.all("thing.blocks"):
        scope = replace(scope, part="code")
    each = subject.about.each if not clause.is_negated else None
    checks = [Matches(as_pattern(it.text), each, scope) if each else _has(it, scope) for it in literals]
    if _SHOWS_A_FORM.search(clause.masked.text) and all(re.search(r"\d", it.text) for it in literals):
        checks = [Matches(re.sub(r"\d+", r"\\d+", as_pattern(it.text)), each, scope) for it in literals]
    is_whole = clause.has("only") and (scope.source == "reply" or clause.has("output")) and not rest.content()
    if is_whole and not (clause.is_negated or each):
        whole = "|".join(as_pattern(it.text) for it in literals)
        return (
            Matches(rf"\A\W*(?:{whole})\W*\z", None, scope)
            if clause.is_choice or len(literals) == 1
            else None
        )
    if (
        not clause.is_negated
        and clause.is_lenient
        and literals[0].is_code
        and scope == Scope(scope.source)
        and scope.source in ("output", "document")
    ):
        checks = [
            any_of(check, _has(it, Scope("file", "*"))) for check, it in zip(checks, literals, strict=True)
        ]  # the work may be code
    taken = [*keys, *blocks, *subject.words, *clause.all("wording", "number")]
    if is_a_sample:
        taken += clause.all("other")
    if any(it.values != (1,) and it.values != (len(literals),) for it in clause.all("number")):
        return None
    check = settled(clause.applied(checks), clause, keys[0], taken)
    # What "remains" may be in a file that the run never touched.
    is_of_old_text = scope.part == "code" and any(it.text.startswith("remain") for it in clause.words)
    is_a_sample |= clause.is_negated and not clause.is_lenient and any(map(_is_a_sentence, literals))
    return all_of(check, clause.unchecked()) if check and (is_a_sample or is_of_old_text) else check


def _is_a_sentence(literal: Literal) -> bool:
    """Among advice, a whole sentence in quotation marks stands for its kind."""
    return not literal.is_code and literal.text.count(" ") > 1 and literal.text.endswith((".", "?"))


def _is_a_command_and_not_its_text(key: Word, clause: Clause) -> bool:
    if not all(it.is_command for it in key.literals) or clause.setting.is_checkpoint:
        return False
    is_said = any(
        clause.after(it).words[:1] == (key,)
        for it in clause.all("say", "include", "advise")
        if it.text not in _LINKS
    )
    return not (
        is_said
        or clause.has("reply", "work", "code", "file", "commit", "output", "thing")
        or len(clause.all("literal")) > 1
    )


def _says_more_than_that_it_is_there(key: Word, clause: Clause) -> bool:
    """ "`year` must be a number", "make no changes to `x`"."""
    if clause.is_negated:
        return key.literals[0].is_code and clause.has("change", "delete") and not clause.has("say", "hold")
    return is_described(key, clause)


def as_pattern(text: str) -> str:
    """RE2 for these words, in which a placeholder stands for anything."""
    if shape := _shape_of(text):
        return shape
    pieces = _HOLE.split(text)
    pieces = [re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", it) for it in (pieces if any(pieces) else [text])]
    return ".+".join(pieces)


def _shape_of(text: str) -> str | None:
    return next((pattern for name, pattern in _SHAPES.items() if re.fullmatch(name, text)), None)


def _quotations(clause: Clause) -> list[Word]:
    """The literals that are the words themselves, as against the file or section that they go in."""
    found = clause.all("literal")
    places = [
        it
        for it in found
        if it.literals[0].is_path or it.literals[0].is_heading or clause.after(it).starts_with("section")
    ]
    if (
        clause.setting.is_checkpoint
        and len(found) == 1
        and clause.has("include")
        and found[0].literals[0].is_path
    ):
        return found
    if (
        len(places) == len(found)
        and clause.has("say", "reply")
        and (clause.has("reply") or not clause.all("say")[0].ending)
        and not clause.has("thing", "read")
    ):
        return [word for word in found if word.literals[0].is_path]
    words = [word for word in found if word not in places]
    return [
        *words[:1],
        *(it for it in words[1:] if not clause.after(words[0]).before(it).has(*PREPOSITIONS, "in_ends")),
    ]


def _scope(literals: list[Literal], subject: Subject, clause: Clause) -> Scope | None:
    """A code span may be words to write, or a name in the code, or neither."""
    if not clause.is_negated:
        return subject.about.scope if _is_owed(literals, subject, clause) else None
    if not any(it.is_code for it in literals) or _is_a_word(literals):
        return subject.about.scope
    is_used = clause.has("run") or (
        clause.has("use") and not clause.before(clause.all("literal")[0]).has("say")
    )
    is_spoken = clause.has("reply", "commit", "thing.words") or re.search("phrase|term", clause.masked.text)
    is_called = (
        is_used or not (clause.is_lenient or clause.setting.is_checkpoint or clause.has("say"))
    ) and not is_spoken
    if subject.about.scope.source == "file" or (not is_called and _is_wording(subject, clause)):
        return subject.about.scope
    is_plain = clause.starts_with("never", "must") and clause.has("hold", "run", "wording")
    if literals[0].text.startswith("/") or not (clause.is_lenient or is_plain or subject.is_named):
        return None
    is_included = clause.is_lenient and _INCLUDES.search(clause.masked.text.lower())
    return subject.about.scope if is_included else Scope(part="code")


def _is_wording(subject: Subject, clause: Clause) -> bool:
    is_checkpoint = clause.setting.is_checkpoint
    is_meant = clause.is_insistent or clause.is_negated or clause.has("reply") or is_checkpoint
    is_said = clause.has("wording") or any(is_meant or not word.ending for word in clause.all("say"))
    is_of_it = clause.is_lenient and clause.starts_with("pronoun")
    return subject.is_named or is_said or is_of_it or (is_checkpoint and not clause.has("use"))


def _is_owed(literals: list[Literal], subject: Subject, clause: Clause) -> bool:
    is_included = bool(_INCLUDES.search(clause.masked.text.lower()))
    is_asked = _is_wording(subject, clause) or is_included or clause.is_insistent
    is_trusted = clause.is_lenient or clause.setting.is_checkpoint
    if not any(literal.is_code for literal in literals):
        is_asked |= clause.has("hold") and not clause.has("use")
        is_trusted |= (clause.is_insistent or is_included) and not clause.has("use")
        return is_asked and is_trusted and clause.has("hold", "say", "must")
    is_trusted |= is_included and clause.has("reply", "commit", "output")
    is_placed = clause.is_insistent or clause.has("in", "in_ends") or clause.starts_with("pronoun")
    return is_asked and is_trusted and (is_placed or not clause.has("use")) and clause.has("hold", "say")


def _is_a_word(literals: list[Literal]) -> bool:
    """In a script that code is not written in, only punctuation, or an acronym."""
    return all(re.fullmatch(r"[^\W\da-zA-Z_]+|\W+|[A-Z]{2,3}", it.text) for it in literals)


def _is_to_the_letter(literals: list[Literal], clause: Clause) -> bool:
    """Authors also quote to give an idea of a manner, or to name a setting."""
    is_spoken = clause.has("thing.words") or any(
        not it.text.startswith(("call", "typ")) for it in clause.all("say")
    )
    for literal in literals:
        text = literal.text
        is_a_setting = text.isalpha() and text.islower() and not is_spoken
        is_a_family = "*" in text[1:] and " " not in text
        is_a_sample = clause.is_negated and text.count(" ") > _LONGEST_PHRASE
        if _HOLE.search(text) or ((is_a_setting or is_a_family) if literal.is_code else is_a_sample):
            return False
    if literals[0].is_code:
        return True
    is_an_idea = len(literals) == 1 and not clause.has("say", "wording", "include")
    return not is_an_idea and " just " not in clause.masked.text and not clause.has("run")


def _has(literal: Literal, scope: Scope) -> Check:
    text = literal.text
    if shape := _shape_of(text):
        return Matches(shape, None, scope)
    if _TAG.fullmatch(text):
        return Contains(text.removesuffix(">"), "anywhere", scope)
    if _HOLE.search(text) and re.search(r"\w", _HOLE.sub("", text)):
        return Matches(f"(?i){as_pattern(text)}", None, scope)
    # `eval()` stands for `eval(anything)`, and a full stop inside the marks is often the sentence's own.
    return Contains(re.sub(r"(?<=\w\()\)$|(?<=\w\w\w)[.。]$", "", text), "anywhere", scope)
