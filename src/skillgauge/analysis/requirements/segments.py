"""A sentence's words in, its clauses out, each with its part in the sentence."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.code.tables import words
from skillgauge.analysis.requirements.lexicon import VERBS, Word

Role = Literal["main", "if", "unless", "before", "after", "until", "because", "instead"]

_OPENERS: dict[str, Role] = {
    "unless": "unless",
    "because": "because",
    "if": "if",
    "before": "before",
    "after": "after",
    "until": "until",
    "without": "until",
    "instead": "instead",
}
_CLOSERS: dict[str, Role] = {"if_ends": "if", "before_ends": "before", "after_ends": "after"}
_BREAKS = ("stop", "so", "but", "then")
_PREDICATES = (*VERBS, "must", "never", "banned", "intact", "act", "finite", "first")
# A piece with only such words goes on from the one before: "five bullets, max", "in that order".
_AFTERTHOUGHTS = words("ordered only exactly most least each first and comma pronoun must choice")
_MOST_LISTED = 3


class Segment(Struct, frozen=True):
    role: Role
    joint: str  # the class of the word before it; empty for the first
    words: tuple[Word, ...]

    def has(self, *tags: str) -> bool:
        return any(word.is_a(*tags) for word in self.words)


def segments_of(words: Sequence[Word]) -> list[Segment]:
    main, asides = _without_asides(words)
    segments: list[Segment] = []
    for segment in (*_split(main, ""), *(it for aside in asides for it in _split(aside, "aside"))):
        if not segment.words:
            continue
        last = segments[-1] if segments else None
        if last and _goes_on(last, segment):
            kept = [
                it
                for it in main
                if last.words
                and last.words[-1].end <= it.start < segment.words[0].start
                and it.is_a("before", "after", "then", "without", "colon")
            ]
            segments[-1] = replace(last, words=(*last.words, *kept, *segment.words))
        else:
            segments.append(segment)
    return segments


def _without_asides(words: Sequence[Word]) -> tuple[list[Word], list[list[Word]]]:
    """What is in brackets names the object, or is a clause of its own, or is a remark that can go."""
    main: list[Word] = []
    asides: list[list[Word]] = []
    inside: list[Word] | None = None
    for word in words:
        if inside is None and word.text in ("(", "（"):
            inside = []
        elif inside is None:
            main.append(word)
        elif word.text not in (")", "）"):
            inside.append(word)
        else:
            has_object = any(
                it.is_a("literal") or (it.is_a("thing") and not it.is_a("thing.words")) for it in main
            )
            if inside and inside[0].is_a("or") and len(inside) < 3:
                pass  # another spelling of the same thing
            elif (
                inside
                and all(it.is_a("literal", "run", "with", "in", "or") for it in inside)
                and not has_object
            ):
                main += inside
            elif any(
                it.is_a("ordered", "never", "must", "number", "if", "unless", "soft", "may", "or")
                for it in inside
            ):
                asides += [inside] * (not inside[0].is_a("like"))
            inside = None
    return main, asides + [inside] * bool(inside) if inside else asides


def _split(words: Sequence[Word], joint: str) -> Iterator[Segment]:
    role: Role = "main"
    piece: list[Word] = []
    for at, word in enumerate(words):
        opened = next((role for tag, role in _OPENERS.items() if word.is_a(tag)), None)
        if word.is_a("done"):  # 改完请执行, but 读完 `x`
            if len(piece) != 1 or (words[at + 1 :] and words[at + 1].is_a("literal")):
                continue
            word = replace(word, tags=frozenset(["after_ends"]))
        closed = next((role for tag, role in _CLOSERS.items() if word.is_a(tag) and piece), None)
        parting = (
            "then" if word.is_a("after_ends") and not piece else _parting(piece, word, words[at + 1 :], role)
        )
        is_prerequisite = (
            piece
            and piece[0].is_a("absent")
            and word.is_a("never")
            and piece[-1].is_a("literal", "thing", "other")
        )
        is_unmet = (
            word.is_a("comma")
            and piece
            and piece[0].text in ("未", "没", "没有")
            and piece[-1].is_a("literal")
        )
        if is_unmet and words[at + 1 :] and words[at + 1].is_a("never"):  # 没跑过 A，就不能 B
            yield Segment("until", joint, tuple(piece[1:]))
            role, joint, piece = "main", "comma", []
        elif is_prerequisite and piece[0].text != "不":  # 未运行 A 不得 B
            yield Segment("until", joint, tuple(piece[1:]))
            role, joint, piece = "main", "comma", [word]
        elif closed:
            inner = [it for it in piece if not it.is_a("in", "each")]
            modal = next(
                (n for n, it in enumerate(inner) if it.is_a("must", "never") and (n == 0 or closed != "if")),
                None,
            )
            yield Segment(closed, joint, tuple(inner if modal is None else inner[modal + 1 :]))
            role, joint, piece = "main", "comma", [] if modal is None else inner[: modal + 1]
        elif opened == "if" and piece and all(it.is_a("request", "in_ends") for it in piece):
            role = "if"  # 用户若提到…
        elif opened or parting:
            if piece:
                is_past = role == "main" and piece[0].is_a("change") and piece[0].text.endswith("了")
                yield Segment("if" if is_past else role, joint, tuple(piece))  # 改了 X，就要…
                role, joint = "main", parting or "comma"
            elif parting and parting not in ("comma", "and") and joint:
                joint = parting
            role, piece = opened or role, [word] * (parting == "run-on")
        else:
            piece.append(word)
    if piece:
        yield Segment(role, joint, tuple(piece))


def _parting(piece: list[Word], word: Word, following: Sequence[Word], role: Role) -> str:
    """The kind of joint that `word` is, if it parts two clauses."""
    if word.is_a("which") or (word.text == "that" and following and following[0].is_a("start", "end")):
        return "" if following and following[0].is_a("start", "end", "say", "named") else "which"
    if joint := next((tag for tag in _BREAKS if word.is_a(tag)), None):
        return joint
    has_object = any(it.is_a("literal", "thing", "json", "prose", "plain") for it in piece)
    if word.is_a("never") and piece and has_object and word.text not in ("nor",):
        is_contrast = (
            following
            and following[0].is_a("literal", "thing", "to", "in")
            and piece[-1].is_a("literal", "thing", "prose")
        )
        return "run-on" if piece[-1].is_a("with") or (is_contrast and word.text == "not") else ""
    if word.is_a("must", "first") and role != "main" and has_object and not word.text.isascii():
        return "run-on"
    if word.is_a("colon"):
        return "colon"
    if word.is_a("never"):
        return ""
    if not word.is_a("comma", "and", "or"):
        return ""
    end = next(
        (
            at
            for at, it in enumerate(following)
            if it.is_a("comma", "and", "or", "colon", *_BREAKS, *_OPENERS)
        ),
        len(following),
    )
    ahead = following[:end]
    if not piece or not ahead:
        return (
            "comma"
            if word.is_a("comma") and not (piece and following and following[0].is_a("and", "or"))
            else ""
            if piece
            else "and"
        )
    is_verb_list = (
        piece[-1].is_a(*VERBS, "act") and ahead[0].is_a(*VERBS, "act") and not has_object and role == "main"
    )
    has_predicate = any(it.is_a(*_PREDICATES) for it in piece)
    starts_a_clause = (
        ahead[0].is_a(*_PREDICATES, "object", "pronoun")
        and not ahead[0].has_article
        and not (ahead[0].is_a("thing") and len(ahead) == 1)
    )
    if is_verb_list or word.text == "、":
        return ""
    if word.is_a("comma"):
        is_listing = (
            end < len(following) and following[end].is_a("comma", "and", "or") and len(ahead) <= _MOST_LISTED
        )
        return (
            ""
            if is_listing
            and not starts_a_clause
            and role == "main"
            and word.text == ","
            and not piece[0].is_a("in", "for", "to")
            else "comma"
        )
    is_a_clause = (
        starts_a_clause
        or any(it.is_a("must", "most", "under", "least", "finite") for it in ahead)
        or word.text.startswith(("并", "且"))
    )
    if role != "main" and not piece[-1].is_a("comma"):
        return ""
    return (
        ("or" if word.is_a("or") else "and")
        if is_a_clause and (has_predicate or word.text.startswith(("并", "且")))
        else ""
    )


def _goes_on(last: Segment, segment: Segment) -> bool:
    if last.role != "main":
        return False
    if segment.role in ("before", "after") or segment.joint == "then":
        return (
            _is_a_section(last)
            and _is_a_section(segment)
            and not segment.has("change", "save", "run", "must")
        )
    if (
        segment.joint == "colon" and len(segment.words) == 1 and segment.has("literal")
    ):  # the list that it announces
        return last.has("section", "column", "key", "wording") and not last.has("literal")
    if segment.role == "until":  # "`rm` without `-i`"
        return any(it.is_flag for word in segment.words for it in word.literals)
    return segment.role == "main" and all(word.tags & _AFTERTHOUGHTS for word in segment.words)


def _is_a_section(segment: Segment) -> bool:
    literals = [it for word in segment.words for it in word.literals]
    return bool(literals) and (
        all(it.is_heading for it in literals)
        or segment.has("section")
        or not any(it.is_code for it in literals)
    )
