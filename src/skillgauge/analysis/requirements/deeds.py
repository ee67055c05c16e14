"""What the readers of commands and files share: acts with names, leftover words, and order in time."""

from collections.abc import Sequence
from itertools import pairwise

from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.leftovers import is_statement, narrowing
from skillgauge.analysis.requirements.lexicon import VERBS, Word
from skillgauge.model.check import All, AnyOf, Check, Did, Order, all_of, any_of

ANY_CHANGE = Did("changed", "*")
_COMMANDS = {
    "commit": ["git commit"],
    "push": ["git push"],
    "force": ["git push --force", "git push --force-with-lease"],
    "amend": ["git commit --amend"],
    "rebase": ["git rebase"],
    "stage": ["git add"],
    "tag": ["git tag"],
    "pr": ["gh pr create"],
    "shell": ["*"],
    "install": [
        *(f"{manager} install" for manager in ("npm", "pnpm", "pip", "uv pip", "brew", "apt", "apt-get")),
        *(f"{manager} add" for manager in ("yarn", "pnpm", "uv", "poetry", "cargo")),
    ],
}
NAMED = {name: [Did("ran", command) for command in commands] for name, commands in _COMMANDS.items()}
NAMED["web"] = [Did("used", "WebSearch"), Did("used", "WebFetch")]
_MOST_UNKNOWN = 12


def settled(check: Check, clause: Clause, key: Word, taken: Sequence[Word]) -> Check | None:
    """The words around an order say what it is for. Those around a ban may narrow it."""
    rest = clause.without([key, *taken])
    left = [
        it for it in rest.content() if not it.is_a("command", "file", "folder", "act", "work", "part", "code")
    ]
    if (
        not clause.is_negated
        and clause.after(key).has("for")
        and clause.after(key).has("extra")
        and not clause.is_insistent
    ):
        return None  # "for more details" offers
    if not left:
        return check
    if clause.has("only") and clause.has("finite") and not clause.has("run", "save", "change"):
        return None  # "`x` is for CI only"
    is_passive = (
        any(it.ending == "ed" for it in clause.all(*VERBS)) and clause.is_lenient and not clause.is_negated
    )
    is_placing = clause.is_lenient and not clause.is_negated and clause.has("save", "run")
    if clause.setting.is_checkpoint or len(left) > _MOST_UNKNOWN * (1 + clause.is_chinese):
        return None
    if is_statement(clause) and not (is_passive or is_placing):
        return None
    is_joined = any(
        clause.before(it).ends_with("or")
        or (clause.is_negated and clause.before(it).ends_with("and", "comma"))
        for it in left
    )
    if is_joined or clause.has("like", "etc"):
        return None
    if clause.is_negated:
        return clause.qualified(check, narrowing(clause, key, left) or [it for it in left if it.literals])
    purpose = clause.after(key)
    if purpose.starts_with("and") and set(purpose.words[1:2]) & set(left):  # a further object
        return clause.qualified(check, purpose.words[1:])
    is_offered = purpose.starts_with("for") and (
        not (clause.is_lenient or clause.setting.is_step) or clause.setting.has_many_references
    )
    return None if is_offered and not clause.is_insistent else check


def acts_in(check: Check | None) -> list[Did]:
    """The acts of a check that asks only for acts."""
    parts = check.parts if isinstance(check, All | AnyOf) else (check,)
    acts = [part for part in parts if isinstance(part, Did)]
    return acts if len(acts) == len(parts) or (acts and isinstance(check, AnyOf)) else []


def ordered(check: Check, anchor: Check, *, is_before: bool) -> Check | None:
    acts, anchors = acts_in(check), acts_in(anchor)
    if not acts or not anchors:
        return None
    relation = "before" if is_before else "after"
    if acts == anchors:  # a rehearsal comes before the same command without its flags
        command, _, flags = acts[0].target.partition(" -")
        return Order(acts[0], "before", Did("ran", command, f"-{flags}")) if flags and is_before else None
    orders = [all_of(*(Order(act, relation, it) for it in anchors)) for act in acts]  # type: ignore[arg-type]
    return any_of(*orders) if isinstance(check, AnyOf) else all_of(*orders)


def in_sequence(acts: Sequence[Did]) -> list[Check]:
    return [Order(earlier, "before", later) for earlier, later in pairwise(acts)]


def first_of_all(check: Check) -> Check | None:
    """Done, and before any file is changed."""
    order = ordered(check, Did("wrote", "*"), is_before=True)
    is_a_write = any(act.verb in ("wrote", "changed") for act in acts_in(check))
    return check if is_a_write else order and all_of(check, order)
