"""Outside validators. Each runs on a fresh copy of the skill, with a scratch home and no credentials."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillgauge.analysis.code.scan import scan_code
from skillgauge.analysis.secrets import redact
from skillgauge.model.finding import SECURITY
from skillgauge.model.review import Validation
from skillgauge.rules.engine import check_skills
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.system.processes import Supervisor

SECONDS = 30
MOST_BYTES = 64_000
_SHOWN_CHARACTERS = 2000
_MOST_SCRIPTS = 5

_OWN = re.compile(r"(?:quick[-_]?)?validate(?:[-_]?skill)?|(?:check|lint|verify)[-_]skill")
_INTERPRETERS = {".py": "python3", ".sh": "bash", ".js": "node", ".mjs": "node"}
_KEPT_VARIABLES = ("PATH", "LANG", "SYSTEMROOT", "PATHEXT", "COMSPEC")
_DEEDS = {
    "contact": "uses the network",
    "send": "uses the network",
    "install": "installs packages",
    "delete": "deletes files",
    "schedule": "schedules a command",
    "execute": "runs code that cannot be read",
}
_USAGE = re.compile(r"(?im)^usage:|arguments are required")
_CRASH = re.compile(
    r"(?m)^Traceback \(most recent|^\w*(?:Syntax|Import|ModuleNotFound)Error\b|Cannot find module"
    r"|command not found|unknown (?:command|option)"
)
_QUICK_VALIDATE = "skill-creator/scripts/quick_validate.py"


def run_validators(skill: Skill) -> Iterator[Validation]:
    if not skill.has_folder:
        yield _skipped("outside validators", "they need the skill's folder, and only its text was given")
        return
    with Supervisor() as supervisor:
        yield from _own_validators(skill, supervisor)
        if script := _quick_validate(skill):
            yield _run(supervisor, skill, "quick_validate.py", [sys.executable, str(script), "."])
        else:
            yield _skipped("quick_validate.py", "skill-creator is not installed for Codex or Claude Code")
        if claude := _program("claude"):  # it takes a folder of skills, and refuses a single one
            yield _run(supervisor, skill, "claude plugin validate", [claude, "plugin", "validate", ".."])
        else:
            yield _skipped("claude plugin validate", "claude is not on PATH")


def _own_validators(skill: Skill, supervisor: Supervisor) -> Iterator[Validation]:
    scripts = [
        file
        for file in skill.files
        if file.suffix in _INTERPRETERS and (_is_own(file) or file.name.lower().startswith("validate"))
    ]
    if not scripts:
        yield _skipped("the skill's own validator", "it ships none")
    for file in sorted(scripts, key=lambda file: not _is_own(file))[:_MOST_SCRIPTS]:
        name = _INTERPRETERS[file.suffix]
        interpreter = _program(name) or (sys.executable if file.suffix == ".py" else None)
        if (objection := _objection(skill, file)) or not interpreter:
            yield _skipped(redact(file.relative), objection or f"{name} is not on PATH")
            continue
        command = [interpreter, f"./{file.relative}"]
        result = _run(supervisor, skill, redact(file.relative), command)
        wants_a_path = result.exit_status and _USAGE.search(result.output)
        yield _run(supervisor, skill, result.validator, [*command, "."]) if wants_a_path else result


def _is_own(file: SkillFile) -> bool:
    return bool(_OWN.fullmatch(file.name.lower().removesuffix(file.suffix)))


def _objection(skill: Skill, file: SkillFile) -> str | None:
    if not _is_own(file):
        return "its name says that it validates something other than the skill"
    scan = scan_code(skill)
    if not file.text or file.is_link or any(unread.unit.file is file for unread in scan.unread):
        return "it could not be screened"
    if any(finding.severity == "error" for finding in check_skills([skill], SECURITY)[0]):
        return "the skill has a security error"
    acts = (act.effect.kind for acts in scan.acts.values() for act in acts if act.unit.file is file)
    return next((f"it {_DEEDS[kind]}" for kind in acts if kind in _DEEDS), None)


def _program(name: str) -> str | None:
    found = shutil.which(name)
    return found if found and os.path.isabs(found) else None


def _quick_validate(skill: Skill) -> Path | None:
    codex = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
    claude = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
    candidates = (
        codex / "skills/.system" / _QUICK_VALIDATE,
        claude / "skills" / _QUICK_VALIDATE,
        *sorted(claude.glob(f"plugins/cache/*/*/*/skills/{_QUICK_VALIDATE}")),
    )
    # The skill under review is not trusted for having the right name.
    return next(
        (p for p in candidates if p.is_file() and not p.resolve().is_relative_to(skill.root.resolve())), None
    )


def _skipped(validator: str, reason: str) -> Validation:
    return Validation(validator=validator, outcome="skipped", reason=reason)


def _run(supervisor: Supervisor, skill: Skill, validator: str, arguments: Sequence[str]) -> Validation:
    command = redact(shlex.join([Path(arguments[0]).name, *arguments[1:]]))
    with supervisor.folder() as scratch:
        copy, home = scratch / "project/.claude/skills" / skill.root.name, scratch / "home"
        variables = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        variables |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(home))
        variables |= {"PYTHONUTF8": "1", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
        try:
            home.mkdir()
            _copy(skill, copy)
            status, data = supervisor.capture(arguments, copy, variables, SECONDS, MOST_BYTES)
        except OSError as error:
            reason = f"it could not be started: {error.strerror}"
            return Validation(validator=validator, outcome="tool-error", command=command, reason=reason)
    output = redact(data.decode("utf-8", "replace").replace(str(copy), skill.shown("").rstrip("/"))).strip()
    failure = _tool_failure(status, output, len(data))
    return Validation(
        validator=validator,
        outcome="tool-error" if failure else "failed" if status else "passed",
        command=command,
        exit_status=status,
        output=output if len(output) <= _SHOWN_CHARACTERS else f"{output[:_SHOWN_CHARACTERS]}…",
        reason=failure,
    )


def _tool_failure(status: int | None, output: str, size: int) -> str | None:
    if status is None:
        limit = f"{MOST_BYTES:,} bytes of output" if size >= MOST_BYTES else f"{SECONDS} seconds"
        return f"it was ended after {limit}"
    if status < 0 or status in (126, 127) or (status and _CRASH.search(output)):
        return "it crashed, or lacks something that it needs"
    return "it wants other arguments" if status and _USAGE.search(output) else None


def _copy(skill: Skill, target: Path) -> None:
    """Links become plain files, so that nothing in the copy leads back out of it."""
    for file in skill.files:
        path = Path(os.path.normpath(target / file.relative))
        if path.is_relative_to(target) and (file.text or (not file.escapes and file.path.is_file())):
            path.parent.mkdir(parents=True, exist_ok=True)
            if file.text:
                path.write_bytes(file.data)
            else:
                shutil.copyfile(file.path, path)
