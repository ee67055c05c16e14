"""Questions about paths."""

import os
from pathlib import Path


def absolute(path: Path | str) -> Path:
    """Absolute and without `..`, but with links left as they are."""
    return Path(os.path.abspath(path))


def repository_root(start: Path) -> Path | None:
    """The nearest folder at or above `start` that has a `.git`."""
    return next((folder for folder in (start, *start.parents) if os.path.lexists(folder / ".git")), None)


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
