"""Checks on the words of a text."""

import re

from skillgauge.analysis.checks.page import Page
from skillgauge.analysis.checks.truth import Truth, quote, quote_around
from skillgauge.model.check import Contains, Matches
from skillgauge.parse.checks import compile_pattern

_STRAIGHT = str.maketrans("‘’\u00a0", "'' ")
_HOLE = re.compile(r"<[^<>\n]{1,40}>|\{[^{}\n]{1,40}\}|\[[^\[\]\n]{2,40}\]|\.\.\.|…")
_DECORATION = "*_`#>\"“”' \n"
_EDGE_LENGTH = 2000


def contains(check: Contains, page: Page) -> Truth:
    text = page.text.translate(_STRAIGHT)
    if check.at != "anywhere":
        return _at_the_edge(check, text[page.body_start :].strip())
    if found := find(check.text, text):
        # "Never write Github" is about the letter case itself.
        if check.text.isalpha() and not check.text.islower() and not found[0].isupper():
            found = re.search(f"(?i:{check.text[0]}){check.text[1:]}", text) or found
            if found[0][1:] != check.text[1:]:
                return Truth(False, f"has {quote(found[0])}, and not {quote(check.text)}")
        return Truth(True, f"has {quote_around(page.text, found.start())}", is_final=True)
    if close := find(check.text, text, inflected=True):
        return Truth(
            None, f"has another form of {quote(check.text)}: {quote_around(page.text, close.start())}"
        )
    return Truth(False, f"does not have {quote(check.text)}")


def find(wanted: str, text: str, *, inflected: bool = False) -> re.Match[str] | None:
    """Whole words only. Case counts only where the text is in capitals, as "TODO" and "I" are."""
    wanted = wanted.translate(_STRAIGHT).strip() or wanted
    body = r"[\s*]{1,20}".join(map(re.escape, wanted.split())) or re.escape(wanted)
    if inflected:
        if not (wanted[-4:].isascii() and wanted[-4:].isalpha() and len(wanted) > 4):
            return None
        body = f"{body.removesuffix('e')}(?:e?s|ed|ing)"
    before = r"(?<![A-Za-z0-9_])" if wanted[0].isascii() and wanted[0].isalnum() else ""
    before = before.replace("0-9", "") if wanted[0].isalpha() else before  # a unit, as in "12MB"
    is_cut_short = wanted.count("(") > wanted.count(")")
    after = r"(?![A-Za-z0-9_])" if wanted[-1].isascii() and wanted[-1].isalnum() and not is_cut_short else ""
    return re.search(before + body + after, text, 0 if wanted.isupper() else re.IGNORECASE)


def _at_the_edge(check: Contains, text: str) -> Truth:
    is_start = check.at == "start"
    line = text.partition("\n")[0] if is_start else text.rpartition("\n")[2]
    shown = quote(line if is_start else line[-90:])
    wanted, edge = _bare(check.text), _bare(text[:_EDGE_LENGTH] if is_start else text[-_EDGE_LENGTH:])
    pieces = [piece.strip() for piece in _HOLE.split(wanted)]
    if not any(pieces):
        pieces = [wanted]
    if len(pieces) > 1:
        edge = _bare(line)
    if is_start:
        holds = edge.startswith(pieces[0]) and not (
            pieces[0][-1:].isascii() and edge[len(pieces[0]) - 1 :][:2].isalnum() and edge != pieces[0]
        )
    else:
        holds = edge.rstrip(".。").endswith(pieces[-1].rstrip(".。"))
        # "End with `Verdict:`" names the last line, whatever follows on it.
        holds |= wanted.endswith((":", "：")) and _bare(line).startswith(wanted)
    holds = holds and all(piece in edge for piece in (piece.rstrip(".。") for piece in pieces))
    if holds and check.text.isupper() and not _HOLE.search(check.text):
        holds = _bare(check.text).upper() in " ".join(text.replace("**", "").split())
    if not holds and not is_start and wanted in _bare(line) and not wanted.endswith(tuple(".!?。！？")):
        return Truth(None, f"has it on the last line, but ends with {shown}")
    return Truth(holds, f"{'starts' if is_start else 'ends'} with {shown}")


def _bare(text: str) -> str:
    plain = " ".join(text.translate(_STRAIGHT).replace("**", "").casefold().split())
    return plain.strip(_DECORATION) or plain


def matches(check: Matches, page: Page) -> Truth:
    pattern = compile_pattern(f"(?m){check.pattern}")
    if not check.each:
        if found := pattern.search(page.text):
            return Truth(True, f"has {quote_around(page.text, found.start())}", is_final=True)
        return Truth(False, f"has nothing that matches {quote(check.pattern)}")
    parts = page.each(check.each)
    if not parts:
        return Truth(None, f"has no {check.each} to match")
    if odd := [part for part in parts if not pattern.search(part)]:
        return Truth(False, f"has a {check.each} that does not match: {quote(odd[0])}", is_final=True)
    return Truth(True, f"matches in every {check.each}, from {quote(parts[0])}")
