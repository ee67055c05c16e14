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


@pytest.mark.parametrize(
    "query", ["", "tell me a joke about penguins", " ".join(f"w{n}x" for n in range(300))]
)
def test_a_prompt_with_nothing_in_common_is_unlikely_at_any_length(query):
    assert estimate(query).verdict == "unlikely"


def test_what_the_description_rules_out_counts_against_it():
    found = estimate("Run OCR on this scanned PDF")
    assert found.verdict == "unlikely"
    assert set(found.excluded) == {"OCR", "scanned"}
    claiming = (PDF[0], PDF[1].replace("Do not use", "Use"))
    assert estimate("Run OCR on this scanned PDF", claiming).verdict == "likely"


def test_a_prompt_that_rules_the_subject_out_scores_lower():
    assert estimate("Merge these, no PDF").probability < estimate("Merge these, as PDF").probability - 0.2


def test_a_synonym_counts():
    assert estimate("combine the PDFs").probability > estimate("admire the PDFs").probability


def test_a_better_neighbour_lowers_the_estimate_and_is_named():
    query = "Merge the pivot tables of these Excel workbooks"
    found = estimate(query, neighbours=[SHEETS, REPORT])
    assert found.rival == "spreadsheets"
    assert found.probability < estimate(query).probability


def test_unrelated_neighbours_change_nothing():
    crowd = [(f"tool{n}", f"Waters plant{n} in the greenhouse") for n in range(500)]
    assert estimate("merge these PDFs", neighbours=crowd) == estimate("merge these PDFs")


def test_a_name_only_listing_matches_on_the_name_alone():
    name_only = (PDF[0], None)
    assert estimate("fill this PDF form", name_only).verdict == "likely"
    assert estimate("split these pages", name_only).verdict == "unlikely"
    assert estimate("split these pages").probability > 0.5


def test_chinese_is_matched_without_spaces_and_shown_in_whole_words():
    found = estimate("帮我总结一下本周进展", REPORT)
    assert found.verdict == "likely"
    assert set(found.matched) == {"总结", "本周进展"}
    assert estimate("今天天气怎么样", REPORT).verdict == "unlikely"


@pytest.mark.parametrize("query", ["把这两个文件合并", "Fusiona los dos documentos en uno para el cliente"])
def test_a_prompt_in_another_language_is_unsure(query):
    assert estimate(query).verdict == "unsure"


def test_stuffing_does_not_pay():
    query = "merge the report"
    plain = estimate(query).probability
    assert estimate(query, (PDF[0], "merge " * 30 + PDF[1])).probability <= plain
    keywords = ", ".join(f"keyword{n}" for n in range(60))
    assert estimate(query, (PDF[0], f"{keywords}. {PDF[1]}")).probability < plain - 0.1


@settings(derandomize=True, deadline=None)
@given(st.text(), st.none() | st.text(), st.text())
def test_any_text_gives_a_probability(name, description, query):
    found = estimate(query, (name, description), [SHEETS])
    assert 0 <= found.probability <= 1
    assert all(word in query for word in found.matched)
