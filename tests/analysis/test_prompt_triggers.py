import json
import random
import re
import subprocess

import pytest

from skillgauge.analysis.prompt_triggers import extract_triggers, matches, score_triggers
from skillgauge.model.case import Case
from tests.support.frontmatter_styles import ODD_WORDS, WORDS
from tests.support.node import NODE

HOOK = """
const rows = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(rows.map(([keywords, patterns, prompt]) => {
  const lowered = prompt.toLowerCase(), compiled = patterns.map(pattern => new RegExp(pattern, "i"));
  return keywords.some(word => lowered.includes(word.toLowerCase())) || compiled.some(re => re.test(lowered));
})));
"""
EXAMPLES = [
    ("pdf", "Merges, splits and rotates PDF files.", "please merge these PDFs", "merge the pdfium branch"),
    ("api", "Mocks a REST API for tests.", "mock this api", "a rapid test of interest rates"),
    ("cpp", "Profiles C++ and C# binaries.", "profile my c++ code", "profile my ccc code"),
    ("commit", "Writes commit messages. Not for a rebase.", "write a commit", "rebase for the committee"),
    ("import", "Loads a ledger with Import rules.", "import the ledger", "an important ledger"),
    ("invoice", "识别发票并导出报销单。", "请帮我识别这张发票", "请帮我识别这张图片"),
    ("deploy", "デプロイの後に回帰を監視します。", "デプロイ後の様子を見て", "昼食の後に散歩します"),
    ("tax", "세금계산서를 발행하고 부가세를 계산합니다.", "세금계산서 좀 만들어줘", "날씨 알려줘"),
    ("cv", "Rédige un résumé détaillé pour un emploi.", "un résumé détaillé", "la météo"),
    ("pdf", "合并 PDF 文档。", "帮我合并这些pdf", "帮我合并这些分支"),
]


def in_node(pairs):
    rows = [(triggers.keywords, triggers.intent_patterns, prompt) for triggers, prompt in pairs]
    done = subprocess.run(
        [NODE, "-e", HOOK], input=json.dumps(rows).encode(), capture_output=True, timeout=60
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_in_node_each_fires_on_a_request_and_not_on_its_look_alike():
    pairs = [
        (extract_triggers(name, text), prompt) for name, text, *prompts in EXAMPLES for prompt in prompts
    ]

    assert dict(zip((prompt for _, prompt in pairs), in_node(pairs), strict=True)) == {
        prompt: position % 2 == 0 for position, (_, prompt) in enumerate(pairs)
    }


def test_odd_descriptions_give_patterns_that_mean_the_same_in_node():
    chance = random.Random(8)
    words = [*WORDS, *ODD_WORDS, "C++", "(?i)", "a{99999}", "Straße", "İstanbul", "ＰＤＦ", "हिन्दी", "𠮷野家"]
    texts = [" ".join(chance.sample(words, 8)) for _ in range(300)]
    pairs = [
        (extract_triggers(chance.choice(words), text), prompt)
        for text in texts
        for prompt in (text, chance.choice(texts))
    ]

    fired = in_node(pairs)

    assert fired == [matches(*pair) for pair in pairs]
    assert 200 < sum(fired) < 590
    for pattern in (pattern for triggers, _ in pairs for pattern in triggers.intent_patterns):
        # With no unbounded or nested repeat, there is nothing to backtrack on.
        assert not re.search(r"[*+{]", re.sub(r"\[\\s\\S\]\{0,80\}|\\.", "", pattern))
        assert not re.search(r"\\b[^\x00-\x7f]|[^\x00-\x7f]\\b", pattern)


@pytest.mark.parametrize(
    ("name", "description", "word", "is_keyword"),
    [
        ("qutip-helper", "Simulates Lindblad dynamics with Qiskit.", "qiskit", True),
        ("terraform", "Plans infrastructure.", "terraform", True),
        ("format", "Format source files.", "format", False),
        ("mobile", "Builds Mobile screens.", "mobile", False),
        ("sql", "Tunes SQL.", "sql", False),
        ("plans", "Writes plans. Do not use for Terraform.", "terraform", False),
    ],
)
def test_only_a_long_and_specific_word_is_a_keyword_by_itself(name, description, word, is_keyword):
    assert (word in extract_triggers(name, description).keywords) == is_keyword


def test_their_own_precision_and_recall():
    triggers = extract_triggers("terraform", "Plans infrastructure.")
    labelled = {
        "run terraform": True,
        "make a vpc": True,
        "who owns terraform": False,
        "hello": False,
        "hi": False,
    }

    summary = score_triggers(triggers, (Case(*pair) for pair in labelled.items()))

    assert (summary.accuracy, summary.precision, summary.recall) == (0.6, 0.5, 0.5)
