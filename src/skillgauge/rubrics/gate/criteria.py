"""The 25 criteria: what each level means, and the traits from which a level is estimated."""

from typing import Literal, TypeAlias

from msgspec import Struct

from skillgauge.analysis.traits.prose import ProseTrait
from skillgauge.analysis.traits.scripts import ScriptTrait
from skillgauge.model.gate import SkillType

Trait: TypeAlias = (
    ProseTrait
    | ScriptTrait
    | Literal[
        "a version",
        "tests",
        "freedom from packages",
        "declared packages",
        "portability",
        "freedom from side effects",
    ]
)

TOP = 4
CATEGORIES = (
    "functional-suitability",
    "reliability",
    "performance",
    "usability-ai",
    "usability-human",
    "security",
    "maintainability",
    "agent-specific",
)
BANDS = ((90, "Excellent"), (80, "Good"), (70, "Acceptable"), (60, "Needs Work"), (0, "Not Ready"))


class Standard(Struct, frozen=True):
    """The estimate is `start` and a point for each trait that is found."""

    start: int
    traits: tuple[Trait, ...] = ()
    levels: str = ""  # what 4, 3, 2, 1 and 0 mean, between slashes
    essential: Trait | None = None  # without it, the estimate is at most 1
    for_top: tuple[Trait, ...] = ()  # without all of these, it is at most 3


class Criterion(Struct, frozen=True):
    number: str
    label: str
    id: str
    usual: Standard
    # For a skill with no scripts. With levels of its own it is "adjusted"; without, only its traits differ.
    prose: Standard | Literal["exempt"] | None = None

    @property
    def category(self) -> str:
        return CATEGORIES[int(self.number[0]) - 1]

    def kind_for(self, skill_type: SkillType) -> Literal["usual", "adjusted", "exempt"]:
        if skill_type == "tool" or self.prose is None:
            return "usual"
        return "exempt" if self.prose == "exempt" else "adjusted" if self.prose.levels else "usual"

    def standard_for(self, skill_type: SkillType) -> Standard:
        return (
            self.prose if skill_type == "documentation" and isinstance(self.prose, Standard) else self.usual
        )

    def levels_for(self, skill_type: SkillType) -> dict[int, str]:
        meanings = (self.standard_for(skill_type).levels or self.usual.levels).split(" / ")
        return dict(zip(range(TOP, -1, -1), meanings, strict=True))


# fmt: off
CRITERIA = (
    Criterion("1.1", "Completeness", "completeness", Standard(
        1, ("substance", "a procedure", "examples", "limits or edge cases"),
        "covers the usual work and its edge cases / covers the core work / has the basics, with visible gaps"
        " / covers a small part of its domain / is a stub",
        essential="substance", for_top=("depth", "examples", "limits or edge cases", "a failure case"))),
    Criterion("1.2", "Correctness", "correctness", Standard(
        2, ("substance", "tests"),
        "every operation checks out / bugs only at the edges / some results are wrong"
        " / several operations are broken / does not work")),
    Criterion("1.3", "Appropriateness", "appropriateness", Standard(
        0, ("substance", "freedom from packages", "declared packages", "portability"),
        "portable, with no dependencies / few dependencies / needless dependencies or a weak approach"
        " / the wrong tool, or a heavy one / the wrong design")),
    Criterion("2.1", "Fault Tolerance", "fault-tolerance", Standard(
        1, ("error handling", "error messages", "tolerance of network faults"),
        "retries, falls back and keeps partial results / reports failures clearly, with some retry"
        " / stops at the first error / common errors are not caught / tracebacks in normal use",
        for_top=("recovery advice",)), Standard(
        0, ("a failure case", "several failure cases", "recovery advice", "limits or edge cases"),
        "failure scenarios with recovery and retry / scenarios with suggestions / no concrete steps"
        " / a passing mention / nothing on failure", for_top=("a troubleshooting section",))),
    Criterion("2.2", "Error Reporting", "error-reporting", Standard(
        1, ("error messages", "errors on stderr", "a failing exit code"),
        "structured errors on stderr that say what to do / clear messages / vague, or mixed with the output"
        " / raw tracebacks / fails silently", for_top=("a troubleshooting section",)), Standard(
        0, ("a failure case", "several failure cases", "recovery advice", "a troubleshooting section"),
        "each error is listed with its recovery / errors are listed, some with recovery / only codes"
        " / vague / nothing on errors")),
    Criterion("2.3", "Recoverability", "recoverability", Standard(
        2, ("repeatable writes", "safe reruns"),
        "resumes where it stopped, or keeps no state / safe to run again / a rerun repeats work"
        " / a rerun may duplicate / an interruption corrupts"), Standard(
        3, ("freedom from side effects", "a way back"))),
    Criterion("3.1", "Token Cost", "token-cost", Standard(
        TOP, (), "under 150 lines / up to 250 / up to 400 / over 400 / crowds out other context")),
    Criterion("3.2", "Execution Efficiency", "execution-efficiency", Standard(
        3, ("sparing network use",),
        "pages, filters and works incrementally / pages, with some full scans / makes redundant calls"
        " / very slow / unusable"), "exempt"),
    Criterion("4.1", "Learnability", "learnability", Standard(
        1, ("substance", "a procedure", "examples", "prerequisites"),
        "the documents, examples and troubleshooting suffice / the core is covered"
        " / the source is needed at times / the source is mostly needed / no documentation",
        for_top=("examples", "a troubleshooting section"))),
    Criterion("4.2", "Consistency", "consistency", Standard(
        1, ("substance", "regular headings", "one way to take arguments"),
        "uniform flags, terms, output and errors / one or two exceptions / mixed / each command differs"
        " / no pattern"), Standard(
        1, ("substance", "regular headings", "lists or tables"))),
    Criterion("4.3", "Feedback Quality", "feedback", Standard(
        1, ("a printed outcome", "JSON output", "a described result"),
        "progress, a summary and JSON / a clear outcome / the outcome of a batch is unclear"
        " / the outcome must be guessed / none"), Standard(
        1, ("sections", "a described result", "a verification step", "layers"),
        "a hierarchy, summaries and checkpoints / clear linear sections / weak structure / unbroken text"
        " / unusable", for_top=("a verification step", "layers"))),
    Criterion("4.4", "Error Prevention", "error-prevention", Standard(
        1, ("input checks", "argument parsing", "guarded or no writes"),
        "validation, safe defaults and a dry run / some validation, and destruction is confirmed"
        " / some unsafe defaults / no checks / dangerous defaults",
        for_top=("an override flag",)), Standard(
        1, ("prerequisites", "pitfalls", "defaults", "limits or edge cases"),
        "prerequisites, pitfalls, defaults and warnings / prerequisites and pitfalls / incomplete / none"
        " / dangerous advice", for_top=("prerequisites", "pitfalls", "defaults"))),
    Criterion("5.1", "Discoverability", "discoverability", Standard(
        0, ("help text", "examples", "sections", "a pointer to every file"),
        "help and examples for everything / help and the core documents / features are missing from them"
        " / the source must be read / none"), Standard(
        0, ("substance", "examples", "sections", "a pointer to every file"))),
    Criterion("5.2", "Forgiveness", "forgiveness", Standard(
        2, ("freedom from deletes", "guarded or no writes", "a way back"),
        "has an undo, or nothing is lost by default / confirms, and is partly recoverable"
        " / confirms, and is permanent / no confirmation / no warning"), Standard(
        1, ("a version", "recovery advice", "a way back", "a confirmation"),
        "a history, a rollback or a fallback / a version and some recovery / only a version / neither"
        " / urges irreversible acts", for_top=("a way back",))),
    Criterion("6.1", "Credential Handling", "credentials", Standard(
        TOP, (),
        "documented environment variables, or no credentials / small lapses / some values are hard-coded"
        " / a secret in the source / a secret that is also committed")),
    Criterion("6.2", "Input Validation", "input-validation", Standard(
        1, ("argument parsing", "input checks", "error messages"),
        "every input, with good messages / the main inputs / minimal / none / open to injection"), Standard(
        2, ("prerequisites", "limits or edge cases", "a verification step"),
        for_top=("prerequisites", "a verification step", "several failure cases"))),
    Criterion("6.3", "Data Safety", "data-safety", Standard(
        2, ("freedom from deletes", "guarded or no writes", "a confirmation"),
        "a dry run by default, or no writes / most writes are confirmed / some are unguarded"
        " / none is confirmed / data can be lost silently"), Standard(
        3, ("freedom from side effects", "a confirmation"))),
    Criterion("7.1", "Modularity", "modularity", Standard(
        1, ("functions", "short functions", "an entry point"),
        "concerns are separated / grouped by command / one readable monolith / tangled"
        " / unreadable"), Standard(
        1, ("sections", "short sections", "layers"),
        "layered sections and references / clear sections / uneven or overlapping / flat / one blob",
        for_top=("supporting files",))),
    Criterion("7.2", "Modifiability", "modifiability", Standard(
        1, ("functions", "short functions", "comments"),
        "extended by copying a pattern / some coupling / hidden dependencies / edits break things"
        " / too fragile to edit"), Standard(
        1, ("sections", "regular headings", "lists or tables"),
        "one repeatable shape of section / small deviations / the shape varies / no pattern"
        " / too fragile to edit")),
    Criterion("7.3", "Testability", "testability", Standard(
        1, ("functions", "offline working", "tests"),
        "has tests, and can be mocked / testable, with no tests / partly testable / needs live services"
        " / untestable"), Standard(
        0, ("examples", "a verification step", "advice on testing", "tests"),
        "a reference of its own on testing / a strategy is described / brief guidance / a passing mention"
        " / nothing on testing", for_top=("tests",))),
    Criterion("8.1", "Trigger Precision", "trigger-precision", Standard(
        1, ("a specific description", "a full description", "when to use it"),
        "names the domain, the actions and when to use it / some overlap with other skills"
        " / too broad or too narrow / misdescribes the skill / no description")),
    Criterion("8.2", "Progressive Disclosure", "progressive-disclosure", Standard(
        1, ("substance", "a concise body", "supporting files"),
        "three layers or more: description, body and files / two layers, concise / complex, in one file"
        " / the basics need the source / no layers")),
    Criterion("8.3", "Composability", "composability", Standard(
        1, ("a failing exit code", "JSON output", "standard input", "errors on stderr"),
        "JSON, standard input and exit codes throughout / JSON from the main commands / a little of that"
        " / only prose / output that cannot be parsed",
        for_top=("JSON output", "standard input")), "exempt"),
    Criterion("8.4", "Idempotency", "idempotency", Standard(
        1, ("repeatable writes", "freedom from deletes", "safe reruns"),
        "always safe to repeat / mostly / only the core / a rerun causes trouble"
        " / a rerun corrupts"), "exempt"),
    Criterion("8.5", "Escape Hatches", "escape-hatches", Standard(
        1, ("argument parsing", "options", "an override flag"),
        "force, dry-run, verbose, quiet, JSON and URLs can be set / force and dry-run / some flags / few"
        " / none", for_top=("several override flags",)), "exempt"),
)
# fmt: on
BY_ID = {criterion.id: criterion for criterion in CRITERIA}
