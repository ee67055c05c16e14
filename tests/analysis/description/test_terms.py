import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.description.terms import key_words, stem, terms_of


@pytest.mark.parametrize(
    "forms",
    [
        "query queries queried",
        "plan plans planning planned",
        "optimize optimise optimization optimizer",
        "analyze analysis analysing",
        "migrate migration migrating",
        "process processes processing",
    ],
)
def test_forms_of_a_word_share_a_stem(forms):
    assert len({stem(word) for word in forms.split()}) == 1


def test_different_words_keep_different_stems():
    assert stem("fill") != stem("file")


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("A useful skill for C++ and C# files", ["C++", "C#"]),
        ("帮助用户处理发票和PDF", ["发票", "PDF"]),
        ("날씨를 조회합니다", ["날씨", "조회"]),
    ],
)
def test_key_words_leave_out_what_fits_any_skill(text, keys):
    assert [term.text for term in key_words(terms_of(text))] == keys


@settings(derandomize=True)
@given(st.text())
def test_terms_know_their_place(text):
    assert all(text[term.start : term.end] == term.text for term in terms_of(text))
