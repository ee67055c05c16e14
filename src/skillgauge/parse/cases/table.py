"""CSV and its relatives, as spreadsheets save them."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from skillgauge.model.phrases import code
from skillgauge.parse.cases.records import LABEL_KEYS, QUERY_KEYS
from skillgauge.parse.cases.tree import ContentError, Item, plain_key

_DELIMITERS = ",;\t|"
_MOST_ROWS_ABOVE_HEADER = 30


def is_table(text: str) -> bool:
    return _delimiter(text) is not None


def table_tree(text: str) -> Item:
    """The rows below the header, as a list of maps."""
    delimiter = _delimiter(text)
    if delimiter is None:
        raise ContentError(
            1, "no header row names the columns", "start the table with the row `query,should_trigger`"
        )
    rows = _rows(text, delimiter)
    header_line, header = next(row for row in rows if _is_header(row[1]))
    keys = [plain_key(cell) for cell in header]
    if twice := [key for key in (*QUERY_KEYS, *LABEL_KEYS) if keys.count(key) > 1]:
        raise ContentError(header_line, f"two columns are headed {code(header[keys.index(twice[0])])}")
    records = []
    for line, cells in rows:
        if any(cells[len(keys) :]):
            raise ContentError(
                line,
                f"this row has {len(cells)} cells and the header has {len(keys)}",
                f"put a query that holds {delimiter!r} in double quotes",
            )
        is_comment = cells[0].startswith("#") and not any(cells[1:])
        if cells != header and not is_comment:
            padded = zip(keys, [*cells, *[""] * len(keys)], strict=False)
            records.append(Item({key: Item(cell, line) for key, cell in padded}, line))
    return Item(records, header_line)


def _delimiter(text: str) -> str | None:
    for delimiter in _DELIMITERS:
        try:
            if any(_is_header(cells) for _, cells in islice(_rows(text, delimiter), _MOST_ROWS_ABOVE_HEADER)):
                return delimiter
        except ContentError:
            continue
    return None


def _is_header(cells: list[str]) -> bool:
    keys = {plain_key(cell) for cell in cells}
    return not keys.isdisjoint(QUERY_KEYS) and not keys.isdisjoint(LABEL_KEYS)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with the line it starts on."""
    reader = csv.reader(io.StringIO(text.rstrip("\x1a")), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ContentError(line, f"this row cannot be read: {error}", "check its double quotes") from error
