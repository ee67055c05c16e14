from pathlib import Path

import pytest

from skillgauge.analysis.craft import craft_of
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source
from tests.support.trees import skill_md, write_tree

RULES = "Run `sqlfluff lint` on each changed model. If rule LT05 fires, wrap the select list at its commas.\n"
FACTS = "The `sqlfluff` linter supports several SQL dialects. Rule LT05 concerns the length of a line.\n"
DEPLOY = "Ship it:\n\n```sh\nkubectl apply -f web.yaml\n```\n\nThen:\n\n```sh\ngit push origin release\n```\n"
DONE = "## Done when\n- `sqlfluff lint` exits 0\n- `dbt compile` prints no warning\n- `git diff` is SQL\n"
TEXTBOOK = "".join(
    f"## {title}\n{FACTS}" for title in ("Basics", "Features", "Tips", "Pitfalls", "Resources")
)


def signals(body, files=None):
    write_tree("demo", {"SKILL.md": skill_md(body=body), **(files or {})})
    path = Path("demo/SKILL.md").absolute()
    return craft_of(Skill(Source(path=path, shown="SKILL.md", boundary=path.parent))).signals


@pytest.mark.parametrize(
    ("trait", "shown", "lacking"),
    [
        ("direction", RULES, FACTS),
        ("direction", RULES, "Always do your best. Never make mistakes. If needed, think carefully.\n"),
        ("one job", RULES, TEXTBOOK),
        (
            "stops",
            "Never reformat the `seeds/` folder. Ask the user which dialect `profiles.yml` uses.",
            FACTS,
        ),
        ("held commands", f"Wait for the user's confirmation. Ask the user before each.\n\n{DEPLOY}", DEPLOY),
        (
            "done",
            "Iterate until every caption has a timestamp.",
            "Iterate until the captions convince viewers.",
        ),
        (
            "concrete steps",
            "1. List the overdue invoices by client.\n2. Draft one reminder for each client.",
            "1. List the invoices in a suitable way.\n2. Draft reminders where it fits.",
        ),
        ("said once", RULES, f"{RULES}\n{RULES}"),
        ("checks", "Verify that `dbt compile` prints no warning.", "- [ ] Snowflake warehouse sizing"),
    ],
)
def test_a_trait_is_told_from_its_look_alike(trait, shown, lacking):
    assert signals(shown)[trait].strength >= signals(lacking)[trait].strength + 0.3


def test_a_document_earns_part_credit_only_if_the_body_names_it():
    files = {"references/finish.md": DONE}
    named = signals(f"{RULES}\nSee `references/finish.md`.", files)["done"].strength
    assert signals(RULES, files)["done"].strength == 0 < named < signals(RULES + DONE)["done"].strength


def test_a_contradicted_instruction_earns_nothing():
    order = "Always run `npm test` before you finish."
    assert signals(order)["done"].strength > 0
    assert signals(f"{order} Never run `npm test`.")["done"].strength == 0


def test_steps_may_open_with_a_question():
    def order(*items):
        steps = "".join(f"{n}. **Which {n}?** {item}\n" for n, item in enumerate(items, 1))
        return signals(f"{steps}\n## Notes\n" + f"{FACTS}\n" * 14)["order"].strength

    assert order("Ask for the dialect.", "Read `dbt.yml`.", "Run `dbt`.") > 0.5 > order(*[FACTS.strip()] * 3)


def test_one_subagent_needs_no_merge_and_several_do():
    assert signals("Dispatch a subagent to review `api.py`.")["merge"].is_excused
    assert signals("Dispatch a subagent for each file in `api/`.")["merge"].strength == 0


def test_a_short_description_is_enough_when_only_the_user_can_start_the_skill():
    def subject(extra):
        text = f"---\nname: demo\ndescription: Rotate the staging certificates.\n{extra}---\n{RULES}"
        return signals("", {"SKILL.md": text})["subject"].strength

    assert subject("") < subject("disable-model-invocation: true\n") == 1
