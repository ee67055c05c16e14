import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.estimator.estimate import Estimator
from skillgauge.analysis.estimator.features import Features
from skillgauge.analysis.estimator.model import FORMAT_VERSION, load_model, measured_accuracy

PDF = ("pdf-forms", "Fills in PDF forms and merges or splits PDF pages. Do not use for scanned faxes or OCR.")
SHEETS = ("spreadsheets", "Builds Excel workbooks with formulas, pivot tables and charts.")
REPORT = ("zhoubao", "根据提交记录生成项目周报。当用户要写周报或总结本周进展时使用。")


def estimate(query, skill=PDF, neighbours=()):
    return Estimator([skill, *neighbours]).estimate(skill[0], query)


def test_the_data_file_matches_the_code():
    model = load_model()
    assert model.version == FORMAT_VERSION
    assert set(model.weights) == {"bias", *Features.__struct_fields__}


def test_the_recorded_accuracy_is_worth_printing():
    overall = measured_accuracy().overall
    assert overall.accuracy >= 0.77
    assert overall.auc >= 0.85


def test_a_request_in_the_descriptions_words_is_likely():
    found = estimate("Please merge these two PDFs and fill in the form")
    assert (found.verdict, found.rival) == ("likely", None)
    assert set(found.matched) == {"merge", "PDFs", "fill", "form"}
