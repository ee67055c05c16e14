from skillgauge.reports.styled import Page, wrap
from skillgauge.system.width import display_width

NOTE = "a note that is much too long to stand on one line beside the other columns of its table"


def lines_of(columns):
    page = Page(columns=columns)
    page.noted_table([("first", "1", NOTE), ("the second", "22", "")], indent=2, right=(1,))
    return str(page).splitlines()


def test_a_note_wraps_in_its_own_column():
    first, more, *_, last = lines = lines_of(60)
    assert (first.index("a note"), len(more) - len(more.lstrip()), last) == (18, 18, "  the second  22")
    assert max(map(len, lines)) <= 60 and NOTE in " ".join(" ".join(lines).split())


def test_a_note_with_no_room_goes_below_its_row():
    assert lines_of(46)[:2] == ["  first        1", "      a note that is much too long to stand on"]


def test_wide_characters_take_two_columns():
    text = "把表格导出为文件" * 10
    lines = wrap(text, 40)
    assert ("".join(lines), set(map(display_width, lines))) == (text, {40})
