import os
import subprocess
from pathlib import Path

import pytest

from skillgauge.model.limits import Limits
from skillgauge.system.git import Change, GitError, Repository, apply_patch, clone
from tests.support.registry import commit, git, start_registry
from tests.support.trees import Link, write_tree

TEXT = "".join(f"line {number}\n" for number in range(20))
on_posix = pytest.mark.skipif(os.name == "nt", reason="needs links and a shell")


def repository(files):
    start_registry(files)
    return Repository.around(Path.cwd())


def test_changes_have_renames_deletions_and_any_file_name():
    found = repository({"a/old.md": TEXT, "gone.md": "x", "edited.md": "x"})
    base = found.resolve("main")
    git("mv", "a/old.md", "a/新 name.md")
    git("rm", "-q", "gone.md")
    head = commit()
    write_tree(".", {"edited.md": "y", "new.md": "", "artifacts/ignored": ""})

    committed = {Change("a/old.md", "a/新 name.md"), Change("gone.md", None)}
    assert set(found.changes(base, head)) == committed
    assert set(found.changes(base)) == committed | {Change("edited.md", "edited.md"), Change(None, "new.md")}
    assert found.merge_base(base, head) == base


@on_posix
def test_a_folder_is_exported_as_committed():
    write_tree(".", {"s/run.sh": "x"}).joinpath("s/run.sh").chmod(0o755)
    attributes = {".gitattributes": "*.md export-ignore\n"}
    found = repository({**attributes, "s/a.md": TEXT, "s/link": Link("a.md"), "s2/b.md": ""})
    head = found.resolve("HEAD")
    write_tree(".", {"s/a.md": "later"})

    with found.exported(head, "s") as folder:
        assert (folder.name, sorted(os.listdir(folder))) == ("s", ["a.md", "link", "run.sh"])
        assert ((folder / "link").read_text(), os.access(folder / "run.sh", os.X_OK)) == (TEXT, True)
    assert [found.read(head, path) for path in ("s/a.md", "s/link", "s", "*")] == [
        TEXT.encode(),
        None,
        None,
        None,
    ]
    with pytest.raises(GitError, match="is over 2 files"):
        found.export(head, "s", Path("copy"), Limits(files=2))


@on_posix
def test_the_repositorys_own_configuration_starts_no_program(tmp_path):
    found = repository({".gitattributes": "* filter=a=b diff=d\n", "a.md": "x"})
    program = write_tree(tmp_path, {"run": f"#!/bin/sh\ntouch {tmp_path}/ran\ncat\n"}) / "run"
    program.chmod(0o755)
    for key in (
        "core.fsmonitor",
        "filter.a=b.clean",
        "filter.a=b.smudge",
        "diff.d.textconv",
        "diff.external",
    ):
        git("config", key, str(program))
    write_tree(".", {"a.md": "y"})
    head = found.resolve("HEAD")

    assert found.changes(head) == [Change("a.md", "a.md")]
    found.export(head, "", tmp_path / "copy")
    assert not (tmp_path / "ran").exists()
    subprocess.run(["git", "status"], stdin=subprocess.DEVNULL, capture_output=True, check=False)
    assert (tmp_path / "ran").exists()


def test_a_hooks_variables_do_not_redirect_it(monkeypatch, tmp_path):
    found = repository({})
    head = git("rev-parse", "HEAD")
    monkeypatch.setenv("GIT_DIR", str(tmp_path))

    assert found.resolve("HEAD") == head


@pytest.mark.parametrize("ref", ["--output=written", "-h", "gone", "main\nmain", "^main"])
def test_what_is_not_a_revision_is_refused(ref):
    with pytest.raises(GitError, match="revision"):
        repository({}).resolve(ref)
    assert not Path("written").exists()


def test_no_repository_and_no_git_are_named(monkeypatch):
    with pytest.raises(GitError, match="not in a git repository"):
        Repository.around(Path.cwd())
    found = repository({})
    monkeypatch.setenv("PATH", "")
    with pytest.raises(GitError, match="needs git"):
        found.resolve("HEAD")


def test_shallow_history_says_how_to_deepen_it(tmp_path):
    repository({})
    commit()
    git("clone", "-q", "--depth=1", "--no-single-branch", Path.cwd().as_uri(), str(tmp_path))
    shallow = Repository(tmp_path)

    with pytest.raises(GitError, match="fetch-depth: 0"):
        shallow.merge_base(shallow.resolve("origin/main"), shallow.resolve("HEAD"))


def test_a_patch_applies_to_a_folder_inside_another_repository_and_never_leaves_it():
    repository({"copy/a.md": "old\n", "outside.md": "old\n"})
    patch = "--- a/{0}\n+++ b/{0}\n@@ -1 +1 @@\n-old\n+new\n"

    apply_patch(patch.format("a.md").encode(), Path("copy"))
    with pytest.raises(GitError):
        apply_patch(patch.format("../outside.md").encode(), Path("copy"))

    assert (Path("copy/a.md").read_bytes(), Path("outside.md").read_bytes()) == (b"new\n", b"old\n")


@pytest.mark.parametrize("by_id", [False, True])
def test_a_clone_is_the_files_of_one_revision(by_id, tmp_path):
    main = repository({"a.md": "x"}).resolve("main")
    write_tree(".", {"b.md": "x"})
    commit()

    assert clone(Path.cwd().as_uri(), tmp_path, main if by_id else "main") == main
    assert sorted(os.listdir(tmp_path)) == [".gitignore", "a.md"]


@pytest.mark.parametrize(
    "url", ["ext::true", "--upload-pack=true", "ssh://-oX=1/a", "ftp://me:secret@localhost/a"]
)
def test_only_safe_protocols_are_cloned(url, tmp_path):
    with pytest.raises(GitError, match="not an https, ssh or file URL") as caught:
        clone(url, tmp_path)
    assert "secret" not in str(caught.value)
