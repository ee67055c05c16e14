import pytest

from skillgauge.analysis import language as scripts
from skillgauge.analysis import specifics
from skillgauge.analysis.description import terms
from skillgauge.analysis.language import language_of, may_be_asian, sentences, word_count


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Formats SQL files for the café's reports.", "en"),
        ("Terraform modules", "en"),
        ("格式化 SQL 文件，在用户要求整理查询时使用。", "zh"),
        ("SQL ファイルを整形します。", "ja"),
        ("SQL 파일을 정리할 때 사용합니다.", "ko"),
        ("Formatea los archivos SQL cuando el usuario lo pide.", "other"),
        ("Форматирует файлы SQL по запросу.", "other"),
    ],
)
def test_language(text, language):
    assert language_of(text) == language


def test_length_and_sentences_need_no_spaces():
    assert word_count("格式化查询文件。") == word_count("Formats the query files.") == 4
    assert list(sentences("先读取。再写入 a.md。")) == [(0, "先读取。"), (4, "再写入 a.md。")]


def test_the_quick_look_for_asian_scripts_rules_out_nothing_that_their_patterns_match():
    ruled_out = "".join(character for character in map(chr, range(0x10000)) if not may_be_asian(character))
    assert set("aé—→я") <= set(ruled_out)
    patterns = (scripts._HAN, scripts._KANA, scripts._HANGUL, scripts._UNSPACED, specifics._OTHER_WORD)
    assert not any(pattern.search(ruled_out) for pattern in (*patterns, specifics._GENERIC_CJK))
    assert not any(word[1] for word in terms._ANY_WORD.finditer(ruled_out))
