"""Questions about paths."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgauge.system.lookups import remembered


def absolute(path: Path | str) -> Path:
    """Absolute and without `..`, but with links left as they are."""
    return Path(os.path.abspath(path))


def upwards(path: Path | str) -> Iterator[str]:
    """An absolute path, then each folder above it. As text, which is far quicker than `Path.parents`."""
    below, folder = None, os.fspath(path)
    while folder != below:
        yield folder
        below, folder = folder, os.path.dirname(folder)


def repository_root(start: Path) -> Path | None:
    """The nearest folder at or above `start` that has a `.git`."""
    return start if _has_git(start) else _repository_from(os.path.dirname(start))


@remembered
def _repository_from(start: str) -> Path | None:
    """Remembered, since all the skills in one folder have the same answer."""
    return next((Path(folder) for folder in upwards(start) if _has_git(folder)), None)


def _has_git(folder: Path | str) -> bool:
    return os.path.lexists(os.path.join(folder, ".git"))


def show(path: Path) -> str:
    """A path relative to the working directory when it is inside it, with forward slashes."""
    cwd = Path.cwd()
    return (path.relative_to(cwd) if path.is_relative_to(cwd) else path).as_posix()


def relative_to(path: Path | str, folder: Path) -> str:
    """With forward slashes; absolute where there is no relative form, as on another drive."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return absolute(path).as_posix()
