"""The registry's 14 automated checks, and the stricter pre-check whose failures reject."""

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from skillgauge.analysis.code.tables import words
from skillgauge.analysis.code.variables import variables_read
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import word_count
from skillgauge.analysis.resources.reach import unreached
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.traits.prose import (
    SHORTEST_BODY_LINES,
    SHORTEST_DESCRIPTION_WORDS,
    body_lines,
    says_when_to_use,
)
from skillgauge.model.finding import Finding
from skillgauge.model.gate import Check, ChecksResult, CheckStatus, CheckSummary
from skillgauge.model.phrases import code, count, join
from skillgauge.rubrics.gate.facts import declared_version, imported_packages, is_run, scripts_of, skill_type
from skillgauge.skills.skill import Skill

Outcome: TypeAlias = tuple[CheckStatus, str]

REGISTRY_HOSTS = ("claude-code", "codex", "opencode")

_USUAL_DESCRIPTION_WORDS = range(30, 151)
_LONGEST_BODY_LINES = 500
_EXTRAS = words("readme.md changelog.md installation_guide.md quick_reference.md license license.md")
_BLOCKED_FILES = words(
    ".env .env.local .env.production .credentials .secret credentials.json secrets.json .npmrc"
)
_SECRET_RULES = ("leaked-secret", "secret-file")
_NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_SEMVER = re.compile(r"\d+\.\d+\.\d+(?:-[\w.-]+)?(?:\+[\w.-]+)?", re.ASCII)
_NUMBERED = re.compile(r"v?\d+(?:\.\d+)*", re.ASCII)
_EMAIL = Cue(
    r"[a-z][\w.+-]*@[a-z][\w-]*(?:\.[\w-]+)*\.(?:com|org|net|io|dev|edu|gov|ai|co|cn|de|jp|kr|uk|me)"
)
_NOBODY = Cue(
    anywhere=r"example|noreply|no-reply|^git@|your|company|domain|acme|^(?:user|name|test|email)\w*@"
)


def run_checks(skill: Skill, findings: Sequence[Finding]) -> ChecksResult:
    """`findings` are the audit's, without those that are waived."""

    def check(name: str, category: str, outcome: Outcome) -> Check:
        return Check(name, outcome[0], redact(outcome[1]), category)

    def of_text(test: Callable[[Skill], Outcome]) -> Outcome:
        return test(skill) if skill.has_text else ("fail", "there is no text of SKILL.md to check")

    checks = (
        check("skill-file", "structure", _skill_file(skill)),
        check("frontmatter", "structure", of_text(_frontmatter)),
        check("name-matches-folder", "structure", of_text(lambda _: _name_matches(skill, "warn"))),
        check("skill-type", "structure", _type(skill)),
        check("no-extra-documents", "structure", _extras(skill)),
        check("no-empty-folders", "structure", _empty_folders(skill)),
        check("description-length", "trigger", of_text(_description_length)),
        check("description-says-when", "trigger", of_text(_says_when)),
        check("body-length", "documentation", of_text(_body_length)),
        check("references-named", "documentation", _references(skill)),
        check("scripts-parse", "scripts", _syntax(skill, findings)),
        check("standard-library-only", "scripts", _packages(skill)),
        check("no-secrets", "security", _secrets(skill, findings)),
        check("variables-documented", "security", _variables(skill)),
    )
    pre_check = (
        check("valid-frontmatter", "pre-check", of_text(_frontmatter)),
        check("valid-name", "pre-check", of_text(_valid_name)),
        check("valid-version", "pre-check", of_text(_version)),
        check("valid-compatibility", "pre-check", of_text(_compatibility)),
        check("no-sensitive-files", "pre-check", _sensitive_files(skill)),
    )
    tally = Counter(check.status for check in checks)
    return ChecksResult(
        skill=redact(skill.name),
        path=skill.shown("").rstrip("/"),
        skill_type=skill_type(skill),
        checks=checks,
        summary=CheckSummary(tally["pass"], tally["warn"], tally["fail"]),
        pre_check=pre_check,
    )


def sensitive_files(skill: Skill) -> list[str]:
    return [file.relative for file in skill.files if file.name.lower() in _BLOCKED_FILES]


def _unless(status: CheckStatus, lead: str, names: Sequence[str], otherwise: str) -> Outcome:
    return (status, f"{lead} {join(map(code, names))}") if names else ("pass", otherwise)


def _skill_file(skill: Skill) -> Outcome:
    if skill.main.name not in os.listdir(skill.root):  # the disk may ignore letter case
        return "fail", "there is no file named exactly SKILL.md"
    if not skill.has_text:
        return "fail", f"SKILL.md {skill.main.problem or 'is empty, or is not text'}"
    return "pass", "SKILL.md is present"


def _frontmatter(skill: Skill) -> Outcome:
    frontmatter = skill.frontmatter
    if not frontmatter.present or frontmatter.start or not frontmatter.closed:
        return "fail", "SKILL.md does not open with frontmatter between two `---` lines"
    if error := frontmatter.error:
        return "fail", f"the frontmatter is not valid YAML at line {error.line}: {error.problem}"
    missing = [key for key in ("name", "description") if not _is_text(frontmatter.value(key))]
    return _unless("fail", "the frontmatter has no text for", missing, "it has a name and a description")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _name_matches(skill: Skill, otherwise: CheckStatus) -> Outcome:
    name, folder = skill.frontmatter.value("name"), skill.source.name_on_disk
    if name is None:
        return otherwise, "the frontmatter has no `name`"
    if str(name) != folder:
        return otherwise, f"the name {code(str(name))} is not that of the folder, {code(folder)}"
    return "pass", "the name is the folder's"


def _valid_name(skill: Skill) -> Outcome:
    name = skill.frontmatter.value("name")
    if name is not None and not _NAME.fullmatch(str(name)):
        return "fail", f"the name {code(str(name))} is not lower-case letters and digits with single hyphens"
    return _name_matches(skill, "fail")


def _version(skill: Skill) -> Outcome:
    version = declared_version(skill)
    if version is None:
        return "fail", "the frontmatter has no `version` or `metadata.version`"
    if _SEMVER.fullmatch(version):
        return "pass", f"the version is {code(version)}"
    # The Agent Skills specification's own example of `metadata.version` is "1.0".
    is_usable = skill.frontmatter.value("version") is None and _NUMBERED.fullmatch(version)
    problem = f"the version {code(version)} is not a semantic version, such as 1.0.0"
    return "warn" if is_usable else "fail", problem


def _compatibility(skill: Skill) -> Outcome:
    value = skill.frontmatter.value("compatibility")
    if _is_text(value):
        return "pass", "it is stated as text"
    if not (isinstance(value, list) and value and all(map(_is_text, value))):
        return "fail", "the frontmatter has no `compatibility`, as text or as a list of hosts"
    unknown = [str(host) for host in value if host not in REGISTRY_HOSTS]
    lead = f"the known hosts are {join(REGISTRY_HOSTS)}, and `compatibility` lists"
    return _unless("warn", lead, unknown, "it lists known hosts")


def _sensitive_files(skill: Skill) -> Outcome:
    return _unless(
        "fail", "a file for credentials ships with the skill:", sensitive_files(skill), "none ships"
    )


def _type(skill: Skill) -> Outcome:
    return "pass", f"{skill_type(skill)}, with {count(len(scripts_of(skill)), 'script')}"


def _extras(skill: Skill) -> Outcome:
    extras = [file.relative for file in skill.files if file.relative.lower() in _EXTRAS]
    return _unless("warn", "the agent has no use for", extras, "no README, changelog or the like")


def _empty_folders(skill: Skill) -> Outcome:
    filled = {file.relative.partition("/")[0] for file in skill.files if not file.name.startswith(".")}
    empty = [
        name
        for name in ("scripts", "references", "assets")
        if name not in filled and (skill.root / name).is_dir()
    ]
    return _unless("warn", "there is nothing in", empty, "no resource folder is empty")


def _description_length(skill: Skill) -> Outcome:
    size = word_count(skill.description)
    length = f"the description has {'' if skill.description.isascii() else 'about '}{count(size, 'word')}"
    if size in _USUAL_DESCRIPTION_WORDS:
        return "pass", length
    return "fail" if size < SHORTEST_DESCRIPTION_WORDS else "warn", f"{length}; 30 to 150 are expected"


def _says_when(skill: Skill) -> Outcome:
    is_said = says_when_to_use(skill)
    if is_said is None:
        return "warn", "unknown: the description's language is not one that this check reads"
    if is_said:
        return "pass", "the description says when to use the skill"
    return "warn", "the description does not say when to use the skill"


def _body_length(skill: Skill) -> Outcome:
    lines = body_lines(skill)
    length = f"the body has {count(lines, 'line')}"
    if SHORTEST_BODY_LINES <= lines <= _LONGEST_BODY_LINES:
        return "pass", length
    return "fail" if lines < SHORTEST_BODY_LINES else "warn", f"{length}; 10 to 500 are expected"


def _references(skill: Skill) -> Outcome:
    lost = [file.relative for file in unreached(skill) if file.relative.startswith("references/")]
    return _unless("warn", "nothing leads from SKILL.md to", lost, "SKILL.md leads to every reference")


def _places(skill: Skill, findings: Sequence[Finding], *rules: str) -> list[str]:
    return list(dict.fromkeys(f.file.removeprefix(skill.shown("")) for f in findings if f.rule in rules))


def _syntax(skill: Skill, findings: Sequence[Finding]) -> Outcome:
    if broken := _places(skill, findings, "script-syntax-error"):
        return "fail", f"there is a syntax error in {join(map(code, broken))}"
    unread = _places(skill, findings, "unanalysed-code", "not-analysed")
    return _unless("warn", "unknown: this check could not read", unread, "no script has a syntax error")


def _packages(skill: Skill) -> Outcome:
    return _unless(
        "warn", "the scripts import", sorted(imported_packages(skill)), "no script imports a package"
    )


def _secrets(skill: Skill, findings: Sequence[Finding]) -> Outcome:
    if files := _places(skill, findings, *_SECRET_RULES):
        is_certain = any(f.severity == "error" for f in findings if f.rule in _SECRET_RULES)
        return "fail" if is_certain else "warn", f"there may be a credential in {join(map(code, files))}"
    with_address = [
        file.relative
        for file in (skill.main, *scripts_of(skill))
        if any(not _NOBODY.occurs_in(found.text) for found in _EMAIL.find_all(file.content))
    ]
    return _unless("warn", "there is an email address in", with_address, "no credential or email address")


def _variables(skill: Skill) -> Outcome:
    reads = (act for act in variables_read(skill) if act.unit.is_script_file and is_run(skill, act.unit.file))
    unnamed = sorted({name for act in reads if (name := act.effect.subject) not in skill.main.content})
    return _unless("warn", "SKILL.md does not name the variable", unnamed, "SKILL.md names every variable")
