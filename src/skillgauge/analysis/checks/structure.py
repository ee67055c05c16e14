"""Checks on a text's headings, tables and code blocks."""

from skillgauge.analysis.checks.page import Page, Title, cells, plain_title
from skillgauge.analysis.checks.truth import Truth, quote
from skillgauge.model.check import CodeBlock, Headings, Table
from skillgauge.parse.scripts.languages import fence_language

_SAME_LANGUAGE = {"yml": "yaml", "md": "markdown", "jsonc": "json", "txt": "text", "patch": "diff"}


def headings(check: Headings, page: Page) -> Truth:
    found: list[Title] = []
    for wanted in check.titles:
        matches = sorted((it for it in page.titles if it.fits(wanted)), key=lambda it: not it.is_heading)
        if not matches:
            return _missing(wanted, page)
        found.append(next((it for it in matches if not found or it.start > found[-1].start), matches[0]))
    listed = _listed(sorted(found, key=lambda title: title.start))
    if check.place in ("first", "last"):
        return _at_the_edge(check, found[0], page)
    if check.place == "ordered" and found != sorted(found, key=lambda title: title.start):
        return Truth(False, f"has them in the order {listed}", is_final=True)
    levels = {title.level for title in found if title.is_heading}
    if check.only and (others := [it for it in page.titles if it.level in levels and it not in found]):
        return Truth(False, f"also has {_listed(others)}", is_final=True)
    return Truth(True, f"has {listed}", is_final=not check.only)


def _missing(wanted: str, page: Page) -> Truth:
    if close := [title for title in page.titles if title.fits(wanted) is None]:
        return Truth(None, f"has no {quote(wanted)}, but has {_listed(close)}")
    name = plain_title(wanted)
    if not wanted.startswith("#") and any(plain_title(line) == name for line in page.each("line")):
        return Truth(None, f"has a line {quote(wanted)}, which is not marked as a heading")
    present = [title for title in page.titles if title.is_heading]
    others = f"; it has {_listed(present)}" if present else ""
    return Truth(False, f"has no heading {quote(wanted)}{others}")


def _at_the_edge(check: Headings, title: Title, page: Page) -> Truth:
    if check.place == "last":
        peers = [it for it in page.titles if it.start > title.start and it.level <= title.level]
        if not peers:
            return Truth(True, f"ends with {_listed([title])}")
        return Truth(False if peers[-1].is_heading else None, f"ends with {_listed(peers[-1:])}")
    before = page.text[page.body_start : title.start].strip()
    if not before:
        return Truth(True, f"starts with {_listed([title])}")
    is_page_title = before.startswith("# ") and "\n" not in before and title.level > 1
    return Truth(None if is_page_title else False, f"starts with {quote(before)}")


def _listed(titles: list[Title]) -> str:
    return ", ".join(
        quote(f"{'#' * title.level} {title.text}" if title.is_heading else title.text) for title in titles[:8]
    )


def table(check: Table, page: Page) -> Truth:
    headers = [row for row in page.of_kind("row") if not row.parent]
    wanted = [plain_title(column) for column in check.columns]
    close = None
    for header in headers:
        columns = [plain_title(cell) for cell in cells(header)]
        if set(wanted) <= set(columns):
            return Truth(True, f"has the table {quote(header.text)}", is_final=True)
        if all(any(name.removesuffix("s") in column for column in columns) for name in wanted):
            close = header
    if not headers:
        return Truth(False, "has no table")
    return Truth(
        None if close else False, f"has a table with the columns {quote((close or headers[0]).text)}"
    )


def code_block(check: CodeBlock, page: Page) -> Truth:
    languages = [block.language for block in page.of_kind("code") if block.info is not None]
    languages += ["markdown"] * (page.text != page.source)
    if check.language == "*":
        if "" in languages:
            return Truth(False, "has a code block that names no language", is_final=True)
        return Truth(True, "has no code block without a language")
    if _language(check.language) in map(_language, languages):
        return Truth(True, f"has a code block marked {quote(check.language)}", is_final=True)
    return Truth(False, f"has no code block marked {quote(check.language)}")


def _language(label: str) -> str:
    return fence_language(label.lower()) or _SAME_LANGUAGE.get(label.lower(), label.lower())
