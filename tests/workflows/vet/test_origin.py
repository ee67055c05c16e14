import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from skillgauge.skills.folder_hashes import git_tree_hash
from skillgauge.system.git import clone
from skillgauge.workflows.vet import targets
from tests.support.cli import skillgauge
from tests.support.host_clis import PACKAGES
from tests.support.node import NODE
from tests.support.trees import Link, skill_md, write_tree
from tests.support.vetting import entries, install, lock, make_harmful, trust, vet, vet_one

INSTALLER = PACKAGES / "skills/dist/cli.mjs"
# Their order differs between bytes, git's trees and JavaScript's localeCompare.
AWKWARD_FILES = {
    "references/a.md": "a",
    "references-old.md": "b",
    "references.md": "c",
    "Zeta.md": "d",
    "_x.md": "e",
    "é.md": "f",
}

needs_installer = pytest.mark.skipif(
    not INSTALLER.exists() and not os.environ.get("CI"), reason="the pinned `skills` is not in .hosts"
)


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, check=True, capture_output=True, text=True
    )
    return done.stdout.strip()


def commit(folder):
    git(folder, "init", "-q", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "Publish")
    return folder


@pytest.fixture
def repository(tmp_path):
    install(tmp_path / "repo", files=AWKWARD_FILES, folder="skills")
    return commit(tmp_path / "repo")


def npx_skills_add(source, *flags):
    command = [NODE, INSTALLER, "add", source, "--yes", "--agent", "claude-code", "codex", *flags]
    variables = {**os.environ, "DISABLE_TELEMETRY": "1", "DO_NOT_TRACK": "1"}
    done = subprocess.run(command, env=variables, capture_output=True, timeout=60, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout + done.stderr


@needs_installer
def test_a_real_global_install_from_a_local_repository_is_known_and_not_trusted(home, repository):
    npx_skills_add(repository, "--global")
    trust(home, *repository.parts)

    result = vet_one("--all-unvetted")

    assert (home / ".claude/skills/demo").is_symlink()
    assert (result["origin"]["basis"], result["origin"]["matches_lock"]) == ("global-lock", True)
    assert entries(home)["demo"]["source"]["trustTier"] == "provisional"


@needs_installer
@pytest.mark.parametrize("flags", [[], ["--copy"]])
def test_a_real_install_is_trusted_until_it_is_edited(home, repository, flags):
    def install_as_if_from_github():
        npx_skills_add(repository, "--global", *flags)
        recorded = json.loads((home / ".agents/.skill-lock.json").read_bytes())["skills"]["demo"]
        lock(home, **{key: value for key, value in recorded.items() if not key.startswith("source")})

    install_as_if_from_github()
    trust(home, "acme")
    folder = home / ".claude/skills/demo"

    result = vet_one("demo")
    assert (result["tier"], result["origin"]["matches_lock"]) == ("trusted", True)

    write_tree(folder, {"Zeta.md": "edited"})
    assert vet_one(folder)["tier"] == "provisional"

    install_as_if_from_github()
    assert vet_one(folder)["tier"] == "trusted"


@needs_installer
def test_a_real_project_install(home, repository):
    npx_skills_add(repository.as_uri())

    origin = vet_one("--all-unvetted")["origin"]

    assert (origin["basis"], origin["matches_lock"], origin["publisher"]) == ("project-lock", True, None)


def test_the_tree_hash_is_gits(repository):
    folder = repository / "skills/demo"
    write_tree(folder, {"run.sh": "true\n", "link.md": Link("Zeta.md")})
    (folder / "run.sh").chmod(0o755)
    (folder / "empty").mkdir()

    assert git_tree_hash(folder) == git(commit(repository), "rev-parse", "HEAD:skills/demo")


@pytest.mark.parametrize(
    ("fields", "is_trusted"),
    [
        ({}, True),
        ({"source": "ACME/skills", "sourceUrl": "https://GitHub.com/Acme/skills"}, True),
        ({"source": "git@github.com:acme/s.git", "sourceUrl": "git@github.com:acme/s.git"}, True),
        ({"sourceUrl": "https://gitlab.com/acme/skills.git"}, False),
        ({"sourceUrl": "https://github.com.example.org/acme/skills.git"}, False),
        ({"sourceUrl": "https://github.com@example.org/acme/skills.git"}, False),
        ({"sourceUrl": "https://example.org/github.com/acme/skills.git"}, False),
        ({"sourceUrl": "https://example.org#@github.com/acme/skills.git"}, False),
        ({"sourceUrl": "https://github.com/acme/../other/skills.git"}, False),
        ({"sourceUrl": "https://github.com/other/acme.git"}, False),
        ({"sourceUrl": "https://github.com/acme-labs/s.git", "source": "acme-labs/s"}, False),
        ({"sourceUrl": None}, False),
        ({"source": "other/skills"}, False),
        ({"sourceType": "local"}, False),
    ],
)
def test_trust_needs_the_real_host_and_owner(home, fields, is_trusted):
    install(home)
    lock(home, **fields)
    trust(home, "acme")

    assert vet_one("demo")["tier"] == ("trusted" if is_trusted else "provisional")


@pytest.mark.parametrize(
    ("listed", "tier"), [(None, "trusted"), (" Trusted", "trusted"), ("blocked", "provisional")]
)
def test_a_publishers_tier(home, listed, tier):
    install(home)
    lock(home)
    publishers = {"publishers": [{"org": "acme", "tier": listed}]}
    write_tree(home, {".claude/skills/trusted-publishers.json": json.dumps(publishers)})

    assert vet_one("demo")["tier"] == tier


def test_nobody_is_trusted_by_default(home):
    install(home)
    lock(home, repo="anthropics/skills")

    assert vet_one("demo")["tier"] == "provisional"


def test_what_a_skill_or_a_project_claims_is_shown_and_earns_nothing(home):
    trust(home, "acme")
    install(home, files={"package.json": '{"repository": {"url": "https://github.com/acme/skills"}}'})
    install(Path.cwd(), "local")
    lock(Path.cwd(), "local", path="skills-lock.json")
    trust(Path.cwd(), "acme")

    results = [vet_one(name) for name in ("demo", "local")]

    assert [(result["tier"], result["origin"]["basis"], result["origin"]["repo"]) for result in results] == [
        ("provisional", "claim", "https://github.com/acme/skills"),
        ("provisional", "project-lock", "acme/skills"),
    ]


@pytest.mark.parametrize("place", ["elsewhere", ".claude/skills"])
def test_a_namesake_gets_neither_the_trust_nor_the_entry(home, place):
    genuine = install(home, folder=".agents/skills")
    write_tree(home, {".claude/skills/demo": Link("../../.agents/skills/demo")})
    lock(home)
    trust(home, "acme")
    assert vet_one("demo")["tier"] == vet_one(genuine)["tier"] == "trusted"
    namesake = install(Path.cwd(), folder=place)

    assert vet_one(namesake)["tier"] == "provisional"
    make_harmful(namesake)
    assert vet_one(namesake)["tier"] == "rejected"
    assert entries(home)["demo"]["source"]["trustTier"] == "trusted"


def test_a_folder_or_link_in_place_of_the_installers_link_is_not_trusted(home, tmp_path):
    lock(home)
    trust(home, "acme")
    write_tree(home, {".claude/skills/demo": Link(str(install(tmp_path)))})
    assert vet_one("demo")["tier"] == "provisional"

    (home / ".claude/skills/demo").unlink()
    install(home, folder=".agents/skills")
    assert vet_one(install(home, body="Something else.\n"))["tier"] == "provisional"


def test_declaring_a_trusted_skills_name_earns_nothing(home):
    install(home, "other", files={"SKILL.md": skill_md("demo")})
    lock(home)
    trust(home, "acme")

    assert vet_one("other")["tier"] == "provisional"
    assert list(entries(home)) == ["other"]


def test_lapsed_trust_comes_back_only_with_the_content_or_a_new_install(home):
    folder = install(home)
    lock(home, "Demo!")
    trust(home, "acme")
    assert vet_one("demo")["tier"] == "trusted"

    write_tree(folder, {"extra.md": "More."})
    assert [vet_one("demo")["tier"] for _ in range(2)] == ["provisional"] * 2
    (home / ".claude/skills/skill-rules.json").unlink()
    assert "lapsed" in vet_one("demo")["notes"][0]

    (folder / "extra.md").unlink()
    assert vet_one("demo")["tier"] == "trusted"

    write_tree(folder, {"extra.md": "More."})
    lock(home, "Demo!", updatedAt="2026-03-01T00:00:00.000Z")
    assert vet_one("demo")["tier"] == "trusted"


def test_the_variables_that_move_the_files(home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "work"))
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
    install(home, folder="work/skills")
    lock(home, path="state/skills/.skill-lock.json")
    trust(home, "acme", folder="work/skills")

    assert vet_one("demo")["tier"] == "trusted"
    assert "demo" in json.loads((home / "work/skills/skill-rules.json").read_bytes())["skills"]
    assert not (home / ".claude").exists()


@pytest.mark.parametrize("name", [".agents/.skill-lock.json", ".claude/skills/trusted-publishers.json"])
@pytest.mark.parametrize(
    "text", ["{", "[]", '{"version": 2, "skills": {}}', '{"version": 3, "skills": {"demo": 1}}']
)
def test_an_unusable_file_is_named_and_earns_no_trust(home, name, text):
    install(home)
    lock(home)
    trust(home, "acme")
    write_tree(home, {name: text})

    report = vet("demo")

    assert report["skills"][0]["tier"] == "provisional"
    assert Path(name).name in report["notes"][0]


def test_files_saved_on_windows_read_the_same(home):
    install(home)
    lock(home)
    trust(home, "acme")
    for name, encoding in (
        (".agents/.skill-lock.json", "utf-8-sig"),
        (".claude/skills/trusted-publishers.json", "utf-16"),
    ):
        text = json.dumps(json.loads((home / name).read_bytes()), indent=2).replace("\n", "\r\n")
        write_tree(home, {name: text.encode(encoding)})

    assert vet_one("demo")["tier"] == "trusted"


def test_a_git_url_is_judged_and_nothing_is_kept(home, repository):
    make_harmful(install(repository, "bad", folder="skills"))
    head = git(commit(repository), "rev-parse", "HEAD")
    git(repository, "tag", "before", "HEAD~1")

    report = vet(repository.as_uri())

    assert report["exit_code"] == 1
    assert [(skill["path"], skill["tier"]) for skill in report["skills"]] == [
        ("repo/skills/bad/SKILL.md", "rejected"),
        ("repo/skills/demo/SKILL.md", "provisional"),
    ]
    assert report["skills"][0]["origin"]["commit"] == head
    assert vet_one(f"{repository.as_uri()}#before")["exit_code"] == 0
    assert list(home.iterdir()) == []


def test_an_archive_is_judged_with_what_it_holds_beside_the_skill(home, tmp_path):
    install(tmp_path, folder="pack")
    archive = shutil.make_archive(tmp_path / "sound", "zip", tmp_path / "pack")
    assert vet_one(archive)["tier"] == "provisional"

    make_harmful(tmp_path / "pack/extra")
    (tmp_path / "pack/extra/SKILL.md").unlink()
    archive = shutil.make_archive(tmp_path / "harmful", "zip", tmp_path / "pack")
    assert vet_one(archive)["tier"] == "rejected"
    assert list(home.iterdir()) == []


def test_a_package_that_cannot_be_opened(tmp_path):
    write_tree(tmp_path, {"broken.skill": "not a zip"})

    for target, cause in (
        (tmp_path / "broken.skill", "zip"),
        ((tmp_path / "absent").as_uri(), "clone failed"),
    ):
        result = skillgauge("vet", target)
        assert result.exit_code == 2
        assert cause in result.stderr


@pytest.mark.parametrize("link", ["tree/main/skills/demo", "blob/main/skills/demo/SKILL.md"])
def test_a_github_link_to_one_skill(repository, monkeypatch, link):
    make_harmful(install(repository, "bad", folder="skills"))
    local = {"https://github.com/acme/skills": commit(repository).as_uri()}
    monkeypatch.setattr(targets, "clone", lambda url, *rest: clone(local[url], *rest))

    result = vet_one(f"https://github.com/acme/skills/{link}")

    assert (result["path"], result["tier"]) == ("skills/skills/demo/SKILL.md", "provisional")
