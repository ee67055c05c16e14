"""Whether a clause is an order, a ban or a limit in so many words. Among advice, nothing else is read."""

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.lexicon import VERBS
from skillgauge.analysis.requirements.subjects import subject_of

_THE_WORK = (
    "report",
    "document",
    "draft",
    "text",
    "result",
    "results",
    "全文",
    "正文",
    "报告",
    "文档",
    "结果",
)
_MOST_UNKNOWN = 3
_OPENERS = (*VERBS, "act", "must", "never", "most", "least", "under", "with", "object", "in")


def is_plain(clause: Clause) -> bool:
    if any(is_loose(clause) for is_loose in (_tells, _is_narrowed, _has_a_vague_object, _has_a_vague_verb)):
        return False
    modal = clause.find("must", "never", "banned", "intact")
    if clause.words[0].text == "no" and _names_an_act(clause) and not clause.setting.is_owed:
        return False  # "no `--ref` support" tells what is missing
    opening = clause.without(clause.all("first", "only"))
    if opening.starts_with(*_OPENERS):
        ending = opening.words[0].ending
        return not ending or (clause.is_negated and ending == "ing") or (clause.is_insistent and not modal)
    if modal:
        subject = clause.before(modal)
        return not subject.has("other") and (clause.is_chinese or not subject.has(*VERBS))
    is_a_limit = clause.has("most", "under", "least", "only")
    return is_a_limit or clause.is_negated or (clause.is_insistent and not clause.has("other"))


def is_transparent(clause: Clause) -> bool:
    """Few enough of its words are unknown that they cannot be what it is about."""
    unknown = clause.without(subject_of(clause).words).all("other", "foreign")
    return sum(1 if it.text.isascii() else len(it.text) / 2 for it in unknown) <= _MOST_UNKNOWN


def _names_an_act(clause: Clause) -> bool:
    is_named = clause.has("act") or any(it.is_flag or it.is_path for it in clause.literals)
    return is_named and not clause.has("change")


def _tells(clause: Clause) -> bool:
    """It says how things are: "the file is large", "`a.yml` frozen", 未使用的变量."""
    modal = clause.find("must", "never", "banned", "intact")
    if modal and (
        modal.is_a("absent") or (modal.is_a("intact") and not clause.has("must", "keep", "finite"))
    ):
        return True
    return clause.has("finite") and not clause.has("banned", "intact", "most")


def _is_narrowed(clause: Clause) -> bool:
    """ "A key that is...", "don't only say...", "read only the files you need"."""
    has_relative = any(word.text == "that" for word in clause.words)
    if clause.has("pronoun") and clause.has("in") and clause.has("literal") and clause.is_negated:
        return True  # "never set them in `x`"
    return has_relative or clause.words[0].text == "read only" or (clause.has("only") and clause.is_negated)


def _has_a_vague_object(clause: Clause) -> bool:
    is_content = clause.has("thing.markdown") and len(clause.all("thing")) == 1 and clause.has("output")
    is_content |= clause.has("thing.questions") and not clause.has("advise", "end")  # "answer four questions"
    is_any_list = any(word.text == "list" and word.is_a("thing") for word in clause.words)
    is_one_part = any(word.text not in _THE_WORK for word in clause.all("work")) and clause.has("thing")
    is_of_a_text = (
        clause.is_negated and not clause.has(*VERBS) and any(it.is_command for it in clause.literals)
    )
    is_unclear_act = clause.has("act") and not clause.has("literal") and not _is_about_git(clause)
    if is_one_part or (is_of_a_text and clause.has("in")) or is_unclear_act:
        return True
    return is_content or is_any_list or any(it.text in ("'", '"') for it in clause.literals)


def _is_about_git(clause: Clause) -> bool:
    """ "Do not push" may be about a conversation, and "never commit to..." about secrets."""
    is_ambiguous = clause.has("act.push", "act.commit", "act.stage")
    return not is_ambiguous or (clause.setting.mentions_git and not clause.has("to"))


def _has_a_vague_verb(clause: Clause) -> bool:
    """The verb is not about whether its object is there: "`x` must not be quoted", "skip `y` models"."""
    modal, literals = clause.find("must", "never", "banned", "intact"), clause.literals
    if modal and clause.before(modal).has("literal") and not literals[0].is_path:
        return not clause.has("run", "use", "change", "delete", "read", "save", "banned", "intact")
    names_an_act = any(it.is_path or it.is_command for it in literals)
    if clause.has("read", "see") and not names_an_act:
        return True
    if literals and clause.starts_with("omit"):
        return True
    if clause.has("section", "start", "end") and any(not it.is_a("include") for it in clause.all(*VERBS)[:1]):
        return not clause.starts_with("run", "read")  # "move sections to `a/`"
    if literals and not names_an_act and clause.has("omit", "keep") and not clause.has("reply", "wording"):
        return True
    if (
        names_an_act
        and clause.has("use")
        and not clause.all(*VERBS)[0].is_a("use", "run", "read", "see", "save")
    ):
        return True  # "specify using `x`"
    is_about_text = not clause.has("act", "file", "change") and not any(it.is_code for it in literals)
    return is_about_text and not all(word.is_a("include") for word in clause.all(*VERBS))
