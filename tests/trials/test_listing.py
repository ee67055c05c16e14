"""What the real hosts list: in a staged project, and for `listing --verify`."""

import os

import pytest

from skillgauge.hosts.contract import ListedSkill
from skillgauge.hosts.launch import Seen
from skillgauge.hosts.launchers import LAUNCHERS
from skillgauge.hosts.registry import HOSTS
from skillgauge.system.processes import Supervisor
from skillgauge.trials.field import field_of
from skillgauge.trials.session import HostCli
from skillgauge.workflows.setup import find_skill
from skillgauge.workflows.verify_listing import differences
from tests.support.cli import skillgauge
from tests.support.trees import skill_md, write_tree

AWKWARD = {
    "quoted": r'"Says \"hi\" \\ <b> & \x2d-- 图表 🙂\nagain"',
    "colon": "Use when: a colon needs repair",
    "long": "word " * 400,
    "extra": "Has more.\nwhen_to_use: Only on Tuesdays.",
}


@pytest.mark.real_host
def test_stand_ins_are_listed_as_the_real_skills_are_over_budget(host):
    filler = {f"n{number}": "Fills the listing. " * 20 for number in range(90)}
    files = {f"{name}/SKILL.md": skill_md(name, text) for name, text in (AWKWARD | filler).items()}
    write_tree(host.home / host.folder, files)
    write_tree(host.folder, {"demo/SKILL.md": skill_md(), "a-folder/SKILL.md": skill_md("another-name")})
    write_tree(".", {".claude/commands/git/sync.md": "Syncs the branch."})
    if host.program == "codex":
        host.configure("features.omit_skill_descriptions = false")
    located, environment = find_skill(f"{host.folder}/demo")
    skills = field_of(located, host.id, environment).everyone
    launcher = LAUNCHERS[host.id](environment, None)
    with Supervisor() as supervisor:
        cli = HostCli(launcher, environment, supervisor)
        real = launcher.listing_in(cli.record(launcher.installed))
        staged = launcher.listing_in(
            cli.record(lambda folder, url: launcher.staged(skills, folder, "hi", url))
        )
    assert [seen.name for seen in staged] == [seen.name for seen in real]
    for ours, theirs in zip(staged, real, strict=True):
        shorter, longer = sorted((ours.description or "", theirs.description or ""))
        assert longer.startswith(shorter)
        # Codex charges its budget for the paths of the skill folders, and a staged project's differ.
        assert len(longer) - len(shorter) <= {"claude": 0, "codex": 8}[host.program]
    assert len(real) > 96
    assert next(seen.description for seen in real if seen.name == "n9") != filler["n9"].strip()


@pytest.mark.real_host
def test_verify_shows_where_a_host_has_left_the_model(host, monkeypatch):
    write_tree(host.folder, {"new/SKILL.md": skill_md("new")})
    model = HOSTS[host.id]
    blind = model.install((), find_skill("demo")[1])
    monkeypatch.setattr(type(model), "discover", staticmethod(lambda _: blind))
    result = skillgauge("listing", "--host", host.id, "--verify")
    assert result.exit_code == 1
    assert "new  the host lists it, and skillgauge does not expect it" in result.stdout


def test_each_kind_of_difference_is_named():
    def expected(name, description, path=os.curdir):
        return ListedSkill(
            name=name, description=description, line="", path=path, fate="whole", cost=0, full_cost=0
        )

    ours = [expected("a", "Same."), expected("b", "Old."), expected("gone", "x"), expected("own", None, None)]
    theirs = [Seen("b", "New."), Seen("a", "Same."), Seen("own", "Not modelled."), Seen("added", None)]
    found = list(differences(ours, theirs))
    assert [(difference.name, difference.kind) for difference in found] == [
        ("b", "description"),
        ("gone", "missing"),
        ("added", "extra"),
        ("b", "order"),
    ]
    assert found[0].detail == 'the host has "New." where skillgauge expects "Old."'


def test_verify_refuses_what_it_cannot_check():
    assert "leave out any PATH" in skillgauge("listing", ".", "--verify").stderr
    assert "`claude` is not on PATH" in skillgauge("listing", "--verify").stderr
