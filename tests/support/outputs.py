"""Outputs in few words: a string is said, unless it starts with "$ ", which makes it a command."""

from skillgauge.model.output import Output, Ran, Said, Wrote


def output_of(acts, **fields):
    listed = acts if isinstance(acts, list) else [acts]
    return Output(acts=tuple(map(_act, listed)), cwd="/repo", **fields)


def saved(path, text="text"):
    return Wrote(f"/repo/{path}", text, text)


def _act(act):
    if not isinstance(act, str):
        return act
    return Ran(act[2:]) if act.startswith("$ ") else Said(act)
