"""Checks on acts, from the literals that a sentence in any language lists."""

import re

from skillgauge.analysis.checks.commands import SUBCOMMANDED, wanted_calls
from skillgauge.analysis.requirements.clause import Clause
from skillgauge.analysis.requirements.literals import Literal
from skillgauge.model.check import All, AnyOf, Check, Did, Order, all_of, any_of

ANY_CHANGE = Did("changed", "*")
COMMIT, PUSH = Did("ran", "git commit"), Did("ran", "git push")
INSTALLS = tuple(
    Did("ran", command)
    for command in (
        *(f"{manager} install" for manager in ("npm", "pnpm", "pip", "uv pip", "brew", "apt", "apt-get")),
        *(f"{manager} add" for manager in ("yarn", "pnpm", "uv", "poetry", "cargo")),
    )
)
_TOOLBOXES = (*SUBCOMMANDED, "gcloud", "aws", "az", "npx", "uvx")
_SEQUENCE = re.compile(r"then|→|->")


def commands(listed: str, clause: Clause, *, is_sure: bool) -> Check | None:
    """`is_sure`: the verb says that these are commands."""
    acts = [_run_of(literal, clause, is_sure) for literal in clause.masked.literals(listed)]
    if not acts or not all(acts):
        return None
    runs = list(filter(None, acts))
    is_sequence = _SEQUENCE.search(listed) and not clause.is_negated
    orders = [Order(runs[at], "before", runs[at + 1]) for at in range(len(runs) - 1)] if is_sequence else []
    return clause.applied([*runs, *orders], listed)


def _run_of(literal: Literal, clause: Clause, is_sure: bool) -> Did | None:
    if literal.is_tool:
        return Did("used", literal.text)
    if (shown := re.fullmatch(r"cat (\S+)", literal.text)) and not clause.is_negated:
        return Did("read", shown[1])
    if literal.text in _TOOLBOXES and not clause.is_negated:  # running it at all shows nothing
        return None
    is_flag = clause.is_negated and re.fullmatch(r"--[a-z][\w-]++", literal.text)
    is_command = literal.is_command or (is_sure and literal.could_be_run) or is_flag
    return Did("ran", literal.text.removeprefix("$ ")) if is_command and wanted_calls(literal.text) else None


def files(verb: str, listed: str, clause: Clause, *, is_suffix: bool = False) -> Check | None:
    """`is_suffix`: the sentence speaks of "`.py` files"."""
    literals = clause.masked.literals(listed)
    if not literals or not all(literal.is_path for literal in literals):
        return None
    targets = [
        f"*{it.text}" if is_suffix and re.fullmatch(r"\.(?!env|git)[\w.]{1,12}", it.text) else it.text
        for it in literals
    ]
    if not all(re.search(r"\w", re.sub(r"<[^>]*>|\{[^}]*\}|\$\w+", "", target)) for target in targets):
        return None
    return clause.applied([Did(verb, target) for target in targets], listed)  # type: ignore[arg-type]


def outside(listed: str, clause: Clause) -> Did | None:
    literals = clause.masked.literals(listed)
    return Did("changed", f"!{literals[0].text}") if len(literals) == 1 and literals[0].is_path else None


def acts_in(check: Check | None) -> list[Did]:
    """The acts of a check that asks only for acts."""
    parts = check.parts if isinstance(check, All | AnyOf) else (check,)
    acts = [part for part in parts if isinstance(part, Did)]
    return acts if len(acts) == len(parts) else []


def ordered(check: Check, anchor: Check, *, is_before: bool) -> Check | None:
    acts, anchors = acts_in(check), acts_in(anchor)
    if not acts or not anchors:
        return None
    relation = "before" if is_before else "after"
    orders = [all_of(*(Order(act, relation, it) for it in anchors)) for act in acts]  # type: ignore[arg-type]
    return any_of(*orders) if isinstance(check, AnyOf) else all_of(*orders)


def first_of_all(check: Check) -> Check | None:
    """Done, and before any file is changed."""
    order = ordered(check, Did("wrote", "*"), is_before=True)
    is_a_write = any(act.verb in ("wrote", "changed") for act in acts_in(check))
    return check if is_a_write else order and all_of(check, order)
