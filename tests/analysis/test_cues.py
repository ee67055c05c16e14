from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.cues import Cue

CUE = Cue("run", "运行")


def test_words_are_whole_and_ignore_case():
    assert [found.text for found in CUE.find_all("Run, rerun, 先运行run")] == ["Run", "运行", "run"]


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.sampled_from([" run ", "运行", "é", "🙂", "\ud800", "\n"])))
def test_offsets_count_characters(parts):
    text = "".join(parts)
    found = [text[start:end] for start, end, _ in CUE.find_all(text)]
    assert found == [part.strip() for part in parts if part in (" run ", "运行")]
