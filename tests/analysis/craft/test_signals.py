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
STEPS = "1. Open `ledger.csv`.\n2. Sort the rows by invoice date.\n3. Save `sorted.csv`.\n\n"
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
        (
            "direction",
            "Deburr the flange with a rasp. Torque each bolt to 40 Nm.",
            "Inside the flange is a gasket.",
        ),
        ("direction", "把发票按开票日期归档到季度目录。", "发票是记录交易金额的税务凭证。"),
        (
            "checks",
            f"{STEPS}The invoice total must be unchanged.",
            f"The invoice total must be unchanged.\n\n{STEPS}",
        ),
        (
            "done",
            f"{STEPS}The balance should fall within 2 cents of the ledger.",
            f"{STEPS}It should be tidy.",
        ),
        ("checks", f"{STEPS}排序前后的发票金额合计应保持不变。", f"{STEPS}发票金额合计是财务指标。"),
        (
            "checks",
            "## Sign-off\nWeigh the parcel on the dock scale.",
            "## Origins\nParcels once went by rail.",
        ),
        ("checks", "## 复核\n借方合计与贷方合计逐月比一遍。", "## 背景\n借方与贷方是会计术语。"),
        ("failures", "No `ledger.csv` in the folder? Request it.", "Why `ledger.csv`? Accountants like it."),
        (
            "concrete steps",
            "1. Mount the finance share.\n2. Export the ledger with monthly subtotals.",
            "1. Mount the usual finance share.\n2. Export the monthly ledger like last time.",
        ),
        (
            "checks",
            f"{STEPS}The export must contain no duplicate invoices.",
            f"{STEPS}Exports contain invoices.",
        ),
        ("said once", RULES, f"{RULES}\n{RULES}"),
        ("checks", "Verify that `dbt compile` prints no warning.", "- [ ] Snowflake warehouse sizing"),
    ],
)
def test_a_trait_is_told_from_its_look_alike(trait, shown, lacking):
    assert signals(shown)[trait].strength >= signals(lacking)[trait].strength + 0.3


@pytest.mark.parametrize(
    ("shown", "lacking"),
    [
        (
            "Meant for blurry receipts, faded invoices and skewed scans.",
            "Sharpens blurry receipts and scans.",
        ),
        (
            "Good for blurry receipts, faded invoices and skewed scans.",
            "Makes good scans of blurry receipts.",
        ),
        ("备份任务漏跑或重复执行时启用。", "排查定时备份任务的执行时间。"),
    ],
)
def test_a_situation_is_told_from_a_subject(shown, lacking):
    def situations(description):
        return signals("", {"SKILL.md": skill_md(description=description)})["situations"].strength

    assert situations(shown) >= situations(lacking) + 0.3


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
