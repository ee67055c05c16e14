"""Git, run so that nothing in a repository's configuration, hooks or attributes can start a program."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from skillgauge.system.paths import repository_root, show

_SECONDS = 300
_SAFE_SETTINGS = {"core.fsmonitor": "false", "core.hooksPath": os.devnull, "submodule.recurse": "false"}
# The other GIT_ variables redirect git to another repository, as they do inside a hook, or name programs.
_KEPT_VARIABLES = ("GIT_SSH", "GIT_SSL", "GIT_ASKPASS", "GIT_CONFIG_", "GIT_EXEC_PATH")
_SAFE_URL = re.compile(r"(?:https|ssh)://\w\S*|file://.+|\w[\w.-]*@\w[\w.-]*:[^-:\s]\S*")
_COMMIT_ID = re.compile(r"[0-9a-f]{40,64}")
_URL_LOGIN = re.compile(r"(?<=://)[^/@\s]+@")
_UNSAFE_PART = re.compile(r"(?i)\.{0,2}|\.git" + (r"|.*[\\:].*" if os.name == "nt" else ""))
_LINK_MODE, _EXECUTABLE_MODE, _SUBMODULE_MODE = "120000", "100755", "160000"
_DEEPEN = "fetch the full history (`git fetch --unshallow`, or `fetch-depth: 0` in actions/checkout)"


class GitError(SkillgaugeError):
    """Git is missing, or refused."""


class Change(Struct, frozen=True):
    """Paths are from the top of the repository."""

    before: str | None  # None for a new file
    after: str | None  # None for a deleted one


class TreeEntry(Struct, frozen=True):
    path: str
    mode: str
    blob: str
    size: int


class Repository:
    """Every `commit` is an id from `resolve` or `merge_base`; every path is from `root`, with `/`."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @classmethod
    def around(cls, path: Path) -> "Repository":
        root = repository_root(Path(os.path.realpath(path)))
        if root is None:
            raise GitError(f"{show(path)} is not in a git repository")
        return cls(root)

    def relative(self, path: Path) -> str:
        """The empty string for the top itself."""
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self.root):
            raise GitError(f"{show(path)} is outside the repository at {show(self.root)}")
        return "/".join(real.relative_to(self.root).parts)

    def resolve(self, ref: str) -> str:
        if not ref or ref.startswith("-") or not ref.isprintable():
            raise GitError(f"{ref!r} is not a git revision")
        found = self._text("rev-parse", "--verify", "--quiet", f"{ref}^{{commit}}", may_be_empty=True)
        if not _COMMIT_ID.fullmatch(found):
            advice = _DEEPEN if self._is_shallow() else "check the name, or fetch it first"
            raise GitError(f"there is no revision `{ref}` in the repository at {show(self.root)}; {advice}")
        return found

    def merge_base(self, commit: str, other: str) -> str:
        if found := self._text("merge-base", commit, other, may_be_empty=True):
            return found
        advice = _DEEPEN if self._is_shallow() else "choose a revision that this branch started from"
        raise GitError(f"{commit[:12]} and {other[:12]} have no common history; {advice}")

    def changes(self, commit: str, until: str | None = None) -> list[Change]:
        """From `commit` to `until`, or else to the files on disk, with new ones that git does not ignore."""
        options = ("--name-status", "-z", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-relative")
        revisions = (commit, until) if until else (commit,)
        output = _run(
            ["diff", *options, "--ignore-submodules=dirty", *revisions, "--"],
            self.root,
            settings=self._without_filters(),
        )
        fields, changes = iter(_split(output)), []
        for status in fields:
            first = next(fields)
            second = next(fields) if status[0] in "RC" else first
            changes.append(Change(None if status[0] in "AC" else first, None if status == "D" else second))
        new = [] if until else _split(_run(["ls-files", "-z", "--others", "--exclude-standard"], self.root))
        return changes + [Change(None, path) for path in new]

    def entries(self, commit: str, path: str = "") -> list[TreeEntry]:
        """The files and links at or below `path`. Submodules are left out."""
        entries = []
        for row in _split(_run(["ls-tree", "-r", "-z", "-l", commit, "--", path or "."], self.root)):
            details, _, name = row.partition("\t")
            mode, kind, blob, size = details.split()
            if kind == "blob":
                entries.append(TreeEntry(name, mode, blob, int(size) if size.isdigit() else 0))
        return entries

    def submodules(self) -> list[Path]:
        """Their folders, whether or not they are checked out."""
        rows = _split(_run(["ls-files", "-z", "--stage"], self.root))
        return [self.root / row.partition("\t")[2] for row in rows if row.startswith(_SUBMODULE_MODE)]

    def read(self, commit: str, path: str, limit: int = DEFAULT_LIMITS.text_bytes) -> bytes | None:
        """None when the revision has no regular file there."""
        entry = next((entry for entry in self.entries(commit, path) if entry.path == path), None)
        if entry is None or entry.mode == _LINK_MODE:
            return None
        if entry.size > limit:
            raise GitError(f"{path} at {commit[:12]} is over the limit of {limit:,} bytes")
        return _run(["cat-file", "blob", entry.blob], self.root)

    def export(self, commit: str, folder: str, target: Path, limits: Limits = DEFAULT_LIMITS) -> None:
        """Write a folder as it was committed into `target`, which is new or empty."""
        prefix = f"{folder}/" if folder else ""
        entries = [entry for entry in self.entries(commit, folder) if entry.path.startswith(prefix)]
        place = f"{folder or 'the repository'} at {commit[:12]}"
        if not entries:
            raise GitError(f"there are no files in {place}")
        if len(entries) > limits.files or sum(entry.size for entry in entries) > limits.archive_bytes:
            raise GitError(f"{place} is over {limits.files:,} files or {limits.archive_bytes:,} bytes")
        entries.sort(key=lambda entry: entry.mode == _LINK_MODE)  # so that no file is written through a link
        for entry, data in zip(entries, self._blobs(entries), strict=True):
            try:
                _write_entry(target, entry.path.removeprefix(prefix), entry.mode, data)
            except (OSError, ValueError) as error:
                raise GitError(f"{entry.path!r} in {place} cannot be written: {error}") from error

    @contextmanager
    def exported(self, commit: str, folder: str, limits: Limits = DEFAULT_LIMITS) -> Iterator[Path]:
        """A temporary copy of a folder as it was committed, under its own name."""
        with tempfile.TemporaryDirectory(prefix="skillgauge-") as scratch:
            target = Path(os.path.realpath(scratch), folder.rpartition("/")[2] or self.root.name)
            self.export(commit, folder, target, limits)
            yield target

    def _blobs(self, entries: Sequence[TreeEntry]) -> Iterator[bytes]:
        wanted = "".join(f"{entry.blob}\n" for entry in entries).encode()
        output, start = _run(["cat-file", "--batch"], self.root, stdin=wanted), 0
        for entry in entries:
            header_end = output.index(b"\n", start)
            if output.endswith(b"missing", start, header_end):
                raise GitError(f"this partial clone lacks {entry.path}; clone it again without --filter")
            start = header_end + 1 + entry.size + 1
            yield output[header_end + 1 : start - 1]

    def _without_filters(self) -> dict[str, str]:
        """Comparing with the files on disk would run the filter that an attribute names."""
        keys = _run(["config", "-z", "--name-only", "--get-regexp", r"^filter\."], self.root, allowed=(0, 1))
        return {key: "false" if key.endswith(".required") else "" for key in _split(keys)}

    def _is_shallow(self) -> bool:
        return self._text("rev-parse", "--is-shallow-repository") == "true"

    def _text(self, *arguments: str, may_be_empty: bool = False) -> str:
        return os.fsdecode(_run(arguments, self.root, allowed=(0, 1) if may_be_empty else (0,))).strip()


def apply_patch(
    patch: bytes, folder: Path, *, strip: int = 1, reverse: bool = False, has_context: bool = True
) -> None:
    """Change the files in `folder`, which should be a copy: all of them or none, and nothing outside it.

    `strip` is the number of leading folders to drop from the patch's paths.
    """
    flags = ["--reverse"] * reverse + ["--unidiff-zero"] * (not has_context)
    arguments = ["apply", f"-p{strip}", "--whitespace=nowarn", *flags, "-"]
    _run(arguments, folder, stdin=patch, variables={"GIT_DIR": os.devnull})  # as if in no repository


def clone(url: str, target: Path, ref: str | None = None, limits: Limits = DEFAULT_LIMITS) -> str:
    """Write the files of a branch, tag or commit into `target`, with no `.git`, and return their commit."""
    if not _SAFE_URL.fullmatch(url):
        raise GitError(f"{_URL_LOGIN.sub('', url)!r} is not an https, ssh or file URL")
    wanted = ref if ref and _COMMIT_ID.fullmatch(ref) else None  # which `--branch` does not take
    branch = [f"--branch={ref}"] if ref and not wanted else []
    protocols = {"GIT_ALLOW_PROTOCOL": "https:ssh:file"}
    with tempfile.TemporaryDirectory(prefix="skillgauge-", ignore_cleanup_errors=True) as scratch:
        _run(
            ["clone", "--quiet", "--no-checkout", "--depth=1", "--template=", *branch, "--", url, "clone"],
            Path(scratch),
            variables=protocols,
        )
        repository = Repository(Path(scratch, "clone"))
        if wanted:
            _run(["fetch", "--quiet", "--depth=1", "origin", wanted], repository.root, variables=protocols)
        commit = repository.resolve(wanted or "HEAD")
        repository.export(commit, "", target, limits)
        return commit


def _write_entry(target: Path, relative: str, mode: str, data: bytes) -> None:
    parts = relative.split("/")
    path = target.joinpath(*parts)
    is_inside = Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(target))
    if any(map(_UNSAFE_PART.fullmatch, parts)) or not is_inside:
        raise ValueError("its path is not safe")
    path.parent.mkdir(parents=True, exist_ok=True)
    if mode == _LINK_MODE:
        with suppress(OSError):  # without the right to make links, git too writes the target as a file
            path.symlink_to(os.fsdecode(data))
            return
    with path.open("xb") as file:
        file.write(data)
    if mode == _EXECUTABLE_MODE:
        path.chmod(0o755)


def _split(output: bytes) -> list[str]:
    return [os.fsdecode(field) for field in output.split(b"\0") if field]


def _environment(settings: Mapping[str, str]) -> dict[str, str]:
    """Settings go in variables, since `-c` cannot carry a key with `=` in it."""
    variables = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("GIT_") or (name.startswith(_KEPT_VARIABLES) and "PARAMETERS" not in name)
    }
    count = variables.get("GIT_CONFIG_COUNT", "")
    first = int(count) if count.isdecimal() else 0
    for index, (key, value) in enumerate(settings.items(), first):
        variables |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return variables | {
        "GIT_CONFIG_COUNT": str(first + len(settings)),
        "GIT_ALLOW_PROTOCOL": "none",  # a partial clone would fetch, with the programs that it configures
        "GIT_LITERAL_PATHSPECS": "1",
        "GIT_NO_REPLACE_OBJECTS": "1",
        "GIT_OPTIONAL_LOCKS": "0",
        "GIT_TERMINAL_PROMPT": "0",
        "LC_ALL": "C",
    }


def _run(
    arguments: Sequence[str],
    folder: Path,
    *,
    stdin: bytes = b"",
    allowed: tuple[int, ...] = (0,),
    settings: Mapping[str, str] | None = None,
    variables: Mapping[str, str] | None = None,
) -> bytes:
    program = shutil.which("git")
    if program is None or not os.path.isabs(program):  # Windows also looks in the working directory
        raise GitError("this needs git, which is not on PATH; install git 2.31 or later")
    try:
        done = subprocess.run(
            [program, "--no-pager", *arguments],
            cwd=folder,
            env=_environment({**_SAFE_SETTINGS, **(settings or {})}) | dict(variables or {}),
            input=stdin,
            capture_output=True,
            timeout=_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise GitError(f"git {arguments[0]} did not finish in {_SECONDS} seconds") from error
    except (OSError, ValueError) as error:
        raise GitError(f"git cannot be run in {show(folder)}: {error}") from error
    if done.returncode not in allowed:
        said = " ".join(_URL_LOGIN.sub("", done.stderr.decode("utf-8", "replace")).split())[:500]
        raise GitError(f"git {arguments[0]} failed: {said or f'exit status {done.returncode}'}")
    return done.stdout
