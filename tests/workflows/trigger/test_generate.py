import pytest

from skillgauge.parse.cases.reader import read_cases
from skillgauge.trials.field import field_of
from skillgauge.workflows.setup import find_skill
from skillgauge.workflows.trigger.generate import NoCasesError, eval_set_bytes, generate_cases
from tests.support.judges import scripted_panel
from tests.support.vetting import GOOD, Judge, install


def generate(script):
    located, environment = find_skill("demo")
    panel = scripted_panel(script)
    return generate_cases(located.skill, field_of(located, "claude-code", environment), panel), panel.asked


def test_the_judge_sees_the_closest_neighbours_first_and_the_cases_read_back(home):
    install(home)
    install(home, "alpha", "Crops pictures. Use when a picture needs cropping.")
    install(home, "zulu", "Validates CSV exports. Use when a CSV looks wrong.")

    cases, [asked] = generate(Judge())

    assert [line.split(":")[0] for line in asked.sources["neighbours"].split("\n")] == ["- zulu", "- alpha"]
    read = read_cases(eval_set_bytes(cases), "eval_set.json", {"demo"}).cases
    assert [(c.query, c.should_trigger) for c in read] == [(c.query, c.should_trigger) for c in cases]
    assert [case.should_trigger for case in cases] == [True] * 10 + [False] * 10


@pytest.mark.parametrize(
    ("spoil", "correction"),
    [
        (lambda queries: queries.pop(), "holds 9 queries, not 10"),
        (lambda queries: [query.update(style="formal") for query in queries], "more variety"),
        (lambda queries: queries[0].update(query=queries[1]["query"].upper() + "!"), "repeats"),
        (lambda queries: queries[0].update(query=f"hey, {GOOD[:60].lower()}"), "from the description"),
        (lambda queries: queries[0].update(query="/demo now"), "like a command"),
        (lambda queries: queries[0].update(query=" "), "is empty"),
    ],
)
def test_a_flawed_set_is_sent_back(home, spoil, correction):
    install(home)

    def script(asked):
        answer = Judge()(asked)
        if not asked.is_retry:
            spoil(answer["should_trigger"])
        return answer

    cases, asked = generate(script)

    assert correction in asked[1].task
    assert len(cases) == 20


def test_an_echo_is_found_without_spaces(home):
    install(home, description="识别增值税发票上的金额税号和开票日期并导出报销单。")

    def script(asked):
        answer = Judge()(asked)
        answer["should_trigger"][0]["query"] = "帮我识别增值税发票上的金额税号和开票日期"
        return answer

    with pytest.raises(NoCasesError, match="from the description"):
        generate(script)


def test_a_surplus_is_dropped_and_costs_no_second_call(home):
    install(home)

    def script(asked):
        answer = Judge()(asked)
        answer["should_trigger"].append({"style": "casual", "query": "/unchecked"})
        return answer

    cases, asked = generate(script)

    assert (len(cases), len(asked)) == (20, 1)
    assert "/unchecked" not in [case.query for case in cases]
