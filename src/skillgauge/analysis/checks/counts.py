"""Counting the things in a text. Where people count differently, the count is a range."""

import re
from collections.abc import Callable

from skillgauge.analysis.checks.data import array_length
from skillgauge.analysis.checks.page import Page, sentences_of, without_markup
from skillgauge.analysis.checks.truth import Truth, quote, quote_around
from skillgauge.analysis.language import word_count
from skillgauge.model.check import Count, Unit
from skillgauge.parse.markdown import Block

# Characters that are drawn as emoji by default, or are followed by the selector that makes them so.
_EMOJI = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|(?:[\U0001f300-\U0001f64f\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0"
    "\U0001f90c-\U0001faff\U0001f18e-\U0001f19a⌚⌛⏩-⏳☔☕♿⚓⚠⚡⚪⚫⚽⚾⛄⛅⛔⛳⛵⛽✅✊✋✨❌❎❓-❕❗❤➕-➗⬛⬜⭐⭕☀☺]"
    "\ufe0f?|.\ufe0f)[\U0001f3fb-\U0001f3ff]?(?>\u200d.\ufe0f?){0,5}+"
)
_ANYWHERE = {
    "emoji": _EMOJI,
    "emails": re.compile(r"(?<![\w.+-])(?!git@)[\w.+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,6}[A-Za-z]{2,24}"),
    "urls": re.compile(r"\bhttps?://[^\s)>]++|\bwww\.[\w-]{1,63}\.[^\s)>]++|\]\((?!http)[^()\s]{1,500}\)"),
}
_IN_PROSE = {
    "bold": re.compile(r"\*\*[^*\s][^*\n]{0,300}\*\*|\b__[^_\s][^_\n]{0,300}__\b"),
    "italics": re.compile(r"(?<![*\w])\*[^*\s][^*\n]{0,300}(?<!\s)\*(?!\*)|\b_[^_\s][^_\n]{0,300}_\b"),
    "questions": re.compile(r"？|\?(?![\w=&])"),
}
_TYPED_BULLET = re.compile(r"(?m)^[ \t]{0,20}[•◦▪‣●·] ?\S.*")
_TYPED_NUMBER = re.compile(r"(?m)^\d{1,2}、.*")
_BLOCKS: dict[str, Callable[[Block], bool]] = {
    "items": lambda block: block.kind == "item",
    "bullets": lambda block: block.kind == "item" and block.number is None,
    "numbered": lambda block: block.kind == "item" and block.number is not None,
    "checkboxes": lambda block: block.kind == "item" and block.text.startswith(("[ ]", "[x]", "[X]")),
    "nested": lambda block: block.kind == "item" and block.level > 1,
    "headings": lambda block: block.kind == "heading",
    "tables": lambda block: block.kind == "row" and not block.parent,
    "rows": lambda block: block.kind == "row" and bool(block.parent),
    "quotes": lambda block: block.quoted,
    "paragraphs": lambda block: block.kind == "paragraph" and not block.level,
}
_FENCE = re.compile(r"(?m)^[ \t]{0,20}(?:```|~~~).*")
_CJK = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]")
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_NOUNS = {
    "items": "list items",
    "numbered": "numbered items",
    "nested": "nested items",
    "blocks": "code blocks",
    "quotes": "block quotes",
    "rows": "table rows",
    "emails": "email addresses",
    "urls": "links",
    "bold": "bold passages",
    "italics": "italic passages",
}


def count(check: Count, page: Page) -> Truth:
    if not check.each:
        return _within_bounds(check, page)
    parts = page.each(check.each)
    if not parts:
        return Truth(None, f"has no {check.each} to measure")
    measured = [(_within_bounds(check, Page(part)), part) for part in parts]
    for holds in (False, None):
        for truth, part in measured:
            if truth.holds is holds:
                evidence = f"has a {check.each} that {truth.evidence}: {quote(part)}"
                return Truth(holds, evidence, is_final=truth.is_final)
    return Truth(True, f"has {len(parts)} to measure by the {check.each}, all within the limit")


def _within_bounds(check: Count, page: Page) -> Truth:
    low, high, first = _measure(check.unit, page)
    most = high if check.most is None else check.most
    number = str(low or "no") if low == high else f"{low} to {high}"
    evidence = f"has {number} {_NOUNS.get(check.unit, check.unit)}" + (f", from {first}" if first else "")
    if check.least <= low and high <= most:
        return Truth(True, evidence, is_final=check.most is None)
    if high < check.least or low > most:
        return Truth(False, evidence, is_final=low > most)
    return Truth(None, f"{evidence}, depending on how they are counted")


def _measure(unit: Unit, page: Page) -> tuple[int, int, str]:
    """The lowest and highest fair count, and the first of the things counted."""
    if pattern := _ANYWHERE.get(unit) or _IN_PROSE.get(unit):
        starts = [match.start() for match in pattern.finditer(page.text if unit in _ANYWHERE else page.prose)]
        return len(starts), len(starts), quote_around(page.text, starts[0]) if starts else ""
    if unit == "blocks":
        fences = [] if page.is_code else _FENCE.findall(page.source)
        return (len(fences) + 1) // 2, (len(fences) + 1) // 2, quote(fences[0]) if fences else ""
    if unit == "items" and (size := array_length(page)) is not None:
        return size, size, ""
    if unit not in _BLOCKS:
        return (*sorted(_lengths(unit, page)), "")  # type: ignore[return-value]
    blocks = list(filter(_BLOCKS[unit], page.blocks))
    typed = _TYPED_BULLET.findall(page.prose) if unit in ("items", "bullets") else []
    typed += _TYPED_NUMBER.findall(page.prose) if unit in ("items", "numbered") else []
    found = [block.text for block in blocks] + typed
    outermost = sum(block.level <= 1 for block in blocks) if unit in ("items", "bullets") else len(blocks)
    low = max(outermost + len(typed), bool(found))
    return low, len(found), quote(found[0]) if found and unit != "paragraphs" else ""


def _lengths(unit: Unit, page: Page) -> tuple[int, int]:
    whole = page.text[page.body_start :].strip()
    if unit == "lines":
        return len(page.each("line")), whole.count("\n") + bool(whole)
    if unit == "sentences":
        prose = sum(len(sentences_of(block.text)) for block in page.of_kind("paragraph"))
        return prose or len(page.each("sentence")), len(page.each("sentence"))
    plain = without_markup(whole)
    body = (
        without_markup("\n".join(block.text for block in page.of_kind("paragraph", "item", "row"))) or plain
    )
    if unit == "words":
        return _words(body), _words(plain)
    if len(_CJK.findall(plain)) * 3 > len(plain):  # 字 may or may not include punctuation
        return len(_CJK.findall(body)) + _words(_CJK.sub(" ", body)), len("".join(plain.split()))
    return len(plain), len(whole)


def _words(text: str) -> int:
    spaced = sum(any(map(str.isalnum, word)) for word in _UNSPACED.sub(" ", text).split())
    return spaced + word_count("".join(_UNSPACED.findall(text)))
