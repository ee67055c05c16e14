from tests.support.cli import skillgauge
from tests.support.trees import write_tree


def test_identical_copies_for_both_hosts_go_by_one_name_and_differing_ones_do_not(home):
    skillgauge("install")
    assert [skillgauge(command, "skillgauge").exit_code for command in ("review", "trigger")] == [0, 0]
    write_tree(home, {".agents/skills/skillgauge/scripts/extra.sh": "true\n"})
    result = skillgauge("review", "skillgauge")
    assert (result.exit_code, "give the path of one" in result.stderr) == (2, True)
