"""Where each host keeps its conversations and its hooks."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from skillgauge.hosts import claude_code, codex
from skillgauge.hosts.contract import Environment, HostFacts
from skillgauge.hosts.transcripts.reading import events_in_file
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.transcript import Setting
from skillgauge.system.paths import repository_root


class Store(Struct, frozen=True, kw_only=True):
    facts: HostFacts
    folder_name: str  # in the home folder, and in a project
    folder_variable: str
    pattern: str  # of its transcripts, below its folder
    session_variable: str  # set for the commands that the agent runs
    hooks_file: str
    hook_advice: str = ""
    # Rules a transcript out by its place alone, which saves opening it.
    may_belong_to: Callable[[Path, Path], bool] = lambda transcript, project: True

    def folder(self, environment: Environment) -> Path:
        chosen = environment.variables.get(self.folder_variable)
        return environment.cwd / chosen if chosen else environment.home / self.folder_name


def _is_filed_under(transcript: Path, project: Path) -> bool:
    """Claude Code names a folder after the working directory, and shortens a long name."""
    filed = _letters(transcript.parent.name)
    return any(filed.startswith(_letters(path)[:100]) for path in (str(project), os.path.realpath(project)))


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


STORES = {
    store.facts.id: store
    for store in (
        Store(
            facts=claude_code.HOST.facts,
            folder_name=".claude",
            folder_variable="CLAUDE_CONFIG_DIR",
            pattern="projects/*/*.jsonl",
            session_variable="CLAUDE_CODE_SESSION_ID",
            hooks_file="settings.json",
            may_belong_to=_is_filed_under,
        ),
        Store(
            facts=codex.HOST.facts,
            folder_name=".codex",
            folder_variable="CODEX_HOME",
            pattern="*sessions/**/rollout-*.jsonl",
            session_variable="CODEX_THREAD_ID",
            hooks_file="hooks.json",
            hook_advice="Codex skips a new hook, silently, until you mark it as trusted there.",
        ),
    )
}


def current_sessions(environment: Environment) -> list[str]:
    """The conversation from inside which skillgauge runs; two, if one host started the other."""
    return list(filter(None, (environment.variables.get(s.session_variable) for s in STORES.values())))


def all_transcripts(environment: Environment) -> list[Path]:
    """The newest first."""
    return [path for _, path in _stored(environment)]


def project_transcripts(environment: Environment) -> Iterator[Path]:
    """The current conversation, then those begun in this repository or folder, the newest first."""
    project = repository_root(environment.cwd) or environment.cwd
    sessions = tuple(current_sessions(environment))
    stored = _stored(environment)
    current = [path for _, path in stored if path.stem.endswith(sessions)]
    yield from current
    for store, path in stored:
        if path not in current and store.may_belong_to(path, project) and _began_in(path, project):
            yield path


def _stored(environment: Environment) -> list[tuple[Store, Path]]:
    found = []
    for store in STORES.values():
        for path in store.folder(environment).glob(store.pattern):
            with suppress(OSError):  # a host removes its old transcripts at any time
                found.append((path.stat().st_mtime_ns, path, store))
    return [(store, path) for _, path, store in sorted(found, key=lambda each: each[:2], reverse=True)]


def _began_in(transcript: Path, project: Path) -> bool:
    with suppress(SkillgaugeError, OSError):
        # Only its first rows are read, so its size is no reason to pass it over.
        limits = Limits(transcript_bytes=sys.maxsize)
        settings = (event for event in events_in_file(transcript, limits) if isinstance(event, Setting))
        if cwd := next((setting.cwd for setting in settings if setting.cwd), None):
            began, root = Path(os.path.realpath(cwd)), Path(os.path.realpath(project))
            return root in (began, repository_root(began))
    return False
