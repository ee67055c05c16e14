import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.description.clauses import MOST_CHARACTERS, claimed_text, clauses_of


@pytest.mark.parametrize(
    ("description", "excluded"),
    [
        ("Edits PDFs. Do NOT use for scans, e.g. faxes. Fills forms.", "Do NOT use for scans, e.g. faxes."),
        ("Edits PDFs (not scans) and fills forms.", "(not scans)"),
        ("DO NOT USE FOR: scans USE FOR: forms", "DO NOT USE FOR: scans"),
        ("Edits PDFs. For scans, see ocr.", "For scans, see ocr."),
        ("Edits PDFs. Given a scan, use ocr instead.", "Given a scan, use ocr instead."),
        ("编辑文档。不适用于扫描件。", "不适用于扫描件。"),
        ("PDFを編集する。スキャンには使用しない。", "スキャンには使用しない。"),
        ("PDF를 편집한다. 스캔에는 사용하지 않는다.", "스캔에는 사용하지 않는다."),
        ("Edita PDF. No usar para escaneos.", "No usar para escaneos."),
        ("Edits PDFs; scans are not included.", "scans are not included."),
        ("Edits PDFs. Scans and faxes belong elsewhere.", "Scans and faxes belong elsewhere."),
        ("Use when a PDF needs edits, but signing is left out.", "signing is left out."),
        ("编辑文档。扫描件、传真不在范围内。", "扫描件、传真不在范围内。"),
        ("Edits PDFs. Scans are a job for another tool.", "Scans are a job for another tool."),
        ("Edits PDFs. It won't handle scans.", "It won't handle scans."),
        ("Fixes parsers that won't handle scans.", ""),
        ("编辑文档。不涉及扫描件。", "不涉及扫描件。"),
        ("查找不含页码的文档。", ""),
        ("Edits PDFs. Use when fonts are not included.", ""),
        ("Edits PDFs. Finds pages that are left out.", ""),
        ("排查告警。适用于指标不在正常范围内。", ""),
        ("Edits PDFs, even if the user does not say PDF.", ""),
        ("Edits PDFs. Use when a form is not filled in.", ""),
        ("Diagnoses exceptions, and services that do not run or pages that don't load.", ""),
    ],
)
def test_finds_what_is_ruled_out(description, excluded):
    assert "".join(clause.text for clause in clauses_of(description) if clause.excludes).strip() == excluded


@settings(derandomize=True)
@given(st.lists(st.sampled_from(["not for", "(", ")", ". ", "; use when", "İ", "不适用", "a "])).map("".join))
def test_clauses_tile_the_text(text):
    clauses = clauses_of(text)
    assert "".join(clause.text for clause in clauses) == text
    assert all(text[clause.start : clause.end] == clause.text for clause in clauses)


def test_reads_only_the_start_of_a_huge_value():
    assert len(claimed_text(clauses_of("(not a) " * 500_000))) == MOST_CHARACTERS
