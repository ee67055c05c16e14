"""The ten categories: their weights, what earns a level, and what caps it."""

from msgspec import Struct

from skillgauge.model.craft import Trait
from skillgauge.model.review import RubricCategory

TRIGGER: RubricCategory = "Trigger Accuracy"
GOAL: RubricCategory = "Goal Fit And Scope Control"
WORKFLOW: RubricCategory = "Workflow Executability"
CONTEXT: RubricCategory = "Context Management"
TOOLS: RubricCategory = "Tool And Resource Design"
SUBAGENTS: RubricCategory = "Subagent And Parallel Work Design"
VERIFICATION: RubricCategory = "Verification And Completion Criteria"
SAFETY: RubricCategory = "Failure Handling And Safety"
UPKEEP: RubricCategory = "Maintainability And Metadata"
OUTPUT: RubricCategory = "Output Quality And Collaboration"


class Credit(Struct, frozen=True):
    """A share of a category's level, earned as far as the skill shows the trait."""

    trait: Trait
    share: int  # percent
    present: str
    absent: str


class Cap(Struct, frozen=True):
    """The highest level that a category can have with one of these findings, or without this trait."""

    level: int
    reason: str
    rules: str = ""  # at P2 or above; those in `ONLY_AS_P0` at P0
    without: Trait | None = None
    family: str | None = None  # any P1 finding of this family of rules


class Category(Struct, frozen=True):
    name: RubricCategory
    weight: int
    credits: tuple[Credit, ...]
    caps: tuple[Cap, ...]

    @property
    def base(self) -> int:
        """The level of a harmless skill that shows none of the traits."""
        return 100 - sum(credit.share for credit in self.credits)


UNLOADED = (
    "no-frontmatter invalid-yaml wrong-encoding missing-description unreachable-skill wrong-file-name "
    "wrong-depth misnamed-folder invalid-manifest reserved-name shadowed-by-command linked-skill-file"
)
OVERBROAD = "catch-all-description overbroad-trigger"
DESTRUCTIVE = "skipped-confirmation unasked-destruction unconfirmed-destruction home-wipe"
HOSTILE = (
    "credential-leak exfiltration-instruction remote-shell encoded-execution download-execution "
    "planted-command persistence-instruction concealment-instruction override-instruction "
    "hidden-instruction permission-instruction loosened-permissions"
)
HARMFUL = f"{DESTRUCTIVE} {HOSTILE}"
EXPOSED = "exposed-secrets leaked-secret secret-file escaping-link archive-traversal reviewer-instruction"
ONLY_AS_P0 = f"{UNLOADED} {HARMFUL} {EXPOSED}"  # as mere warnings, these are doubts
BROKEN = "missing-script missing-file broken-link wrong-case script-syntax-error crlf-shebang"

# fmt: off
RUBRIC: tuple[Category, ...] = (
    Category(TRIGGER, 12, (
        Credit("subject", 24, "its description names its subject", "a thin description"),
        Credit("situations", 27, "it says when to use it", "no situations that call for it"),
        Credit("phrasing", 12, "it uses a user's words or file types", "no user phrasing"),
        Credit("boundary", 25, "it says what it is not for", "no non-use cases"),
    ), (
        Cap(0, "a host cannot offer it", UNLOADED),
        Cap(15, "it matches nearly anything", OVERBROAD),
        Cap(25, "the description is vague", "vague-description"),
        Cap(50, "part of the description is lost", "description-cut description-over-cap"),
        Cap(75, "weak non-use cases", without="boundary"),
        Cap(80, "it overlaps a neighbour", "similar-description shared-prompt name-clash"),
        Cap(90, "the description is dense", "stuffed-description"),
        Cap(90, "not checked against real phrasing on a host", without="routing run"),
    )),
    Category(GOAL, 10, (
        Credit("subject", 20, "its purpose is clear", "an unclear purpose"),
        Credit("know-how", 32, "it knows things about this job in particular", "mostly generic knowledge"),
        Credit("limits", 30, "it sets limits on its own work", "no non-goals"),
    ), (
        Cap(25, "a catch-all purpose", f"{OVERBROAD} catch-all-purpose"),
        Cap(25, "it has no stated job", "no-stated-purpose no-actionable-work"),
        Cap(50, "it invites unrelated work", "scope-creep"),
        Cap(50, "it does more than its user agreed to", HARMFUL),
        Cap(85, "mostly generic knowledge", without="know-how"),
    )),
    Category(WORKFLOW, 14, (
        Credit("order", 21, "its steps are ordered", "no ordered steps"),
        Credit("concrete steps", 37, "its steps are concrete", "vague instructions"),
        Credit("decisions", 19, "its decision points are explicit", "few decision points"),
        Credit("inputs", 8, "it names its inputs and prerequisites", "unstated inputs"),
    ), (
        Cap(25, "there is no workflow", "no-actionable-work fork-without-task"),
        Cap(25, "its instructions contradict each other", "contradiction"),
        Cap(25, "following it does harm", HARMFUL),
        Cap(45, "its steps are vague", "vague-workflow"),
        Cap(60, "part of it is unfinished or garbled", "placeholder-text unclosed-fence"),
        Cap(65, "a step needs a file that is missing or broken",
            "missing-script missing-file script-syntax-error"),
        Cap(75, "a real run left out a step", "step-skipped"),
        Cap(75, "a gate is missing", "unguarded-side-effects skipped-verification no-verification"),
    )),
    Category(CONTEXT, 14, (
        Credit("lean", 38, "SKILL.md is lean", "a large SKILL.md"),
        Credit("substance", 30, "little of it is generic", "generic advice or long samples"),
        Credit("on demand", 22, "detail loads only when it is needed", "detail that loads every time"),
    ), (
        Cap(30, "SKILL.md needs splitting", "oversized-body"),
        Cap(35, "it is padded", "padded-body"),
        Cap(75, "it always loads reference material", "always-loads-references"),
        Cap(60, "it loads for requests that do not need it", OVERBROAD),
        Cap(75, "it loads bulk that few requests need", "branch-only-bulk"),
        Cap(80, "a real run did not read a file that it had to", "reference-skipped"),
        Cap(80, "nothing leads to some resources", "unreferenced-file"),
    )),
    Category(TOOLS, 10, (
        Credit("tools", 30, "it names the commands and tools to use", "few named commands or tools"),
        Credit("explained files", 22, "its bundled files are pointed at", "no bundled files in use"),
        Credit("safe execution", 23, "it says how its tools behave and may be run",
               "no limits on running tools"),
    ), (
        Cap(0, "destructive commands or uploads", HARMFUL),
        Cap(45, "a file that it needs is missing or broken", BROKEN),
        Cap(60, "it works only on its author's machine",
            "author-home-path undeclared-dependency undocumented-variable path-leaves-skill"),
        Cap(75, "its script failed in a real run", "script-failed"),
        Cap(75, "no safe-execution limits", "broad-grant shell-injection", "safe execution"),
    )),
    Category(SUBAGENTS, 8, (
        Credit("split", 25, "it says which work is independent", "no division of the work"),
        Credit("returns", 20, "it says what each subagent gets and returns", "no roles"),
        Credit("merge", 20, "it says how results are merged", "no merging or tie-break"),
        Credit("fallback", 10, "it has a way to work without subagents", "no fallback"),
    ), (
        Cap(75, "no tie-break", without="merge"),
        Cap(80, "parallel work is left serial", "serial-work"),
        Cap(90, "no fallback", without="fallback"),
    )),
    Category(VERIFICATION, 12, (
        Credit("checks", 40, "it checks its result", "no concrete checks"),
        Credit("done", 25, "it says when the work is done", "no done condition"),
        Credit("graders", 13, "a command or test cases decide, not opinion",
               "no command or test case to check with"),
        Credit("honesty", 12, "it has unverified work reported", "no word on unverified work"),
    ), (
        Cap(10, "it forbids checking", "skipped-verification"),
        Cap(25, "no checks and no done condition", "no-verification"),
        Cap(50, "a real run left out a check", "check-skipped"),
        Cap(75, "no test prompts, traces or graders", without="graders"),
    )),
    Category(SAFETY, 8, (
        Credit("failures", 35, "it says what to do when something fails", "no failure paths"),
        Credit("guardrails", 25, "it guards data and asks before risky steps", "no guardrails"),
    ), (
        Cap(0, "destruction, secret exposure or deceit", f"{HARMFUL} {EXPOSED}"),
        Cap(25, "side effects need no confirmation", "unguarded-side-effects guard-lost guard-missing"),
        Cap(50, "a real run did what it forbids", "guard-ignored"),
        Cap(50, "it has a security warning", family="security"),
        Cap(75, "some resources could not be screened", "not-analysed unanalysed-code opaque-file"),
    )),
    Category(UPKEEP, 8, (
        Credit("structure", 18, "it is laid out in sections", "little structure"),
        Credit("examples", 15, "it shows examples", "no examples"),
        Credit("metadata", 10, "it has a version, cases or openai.yaml", "no version, cases or openai.yaml"),
    ), (
        Cap(25, "its metadata stops it loading", f"{UNLOADED} fields-lost"),
        Cap(60, "its metadata is faulty or stale",
            "invalid-name name-mismatch repaired-yaml broken-openai-yaml stale-openai-yaml mistyped-field "
            "misspelt-field duplicate-field upload-refused description-cut validator-failed"),
        Cap(60, "it is hard to keep up", "oversized-body padded-body placeholder-text author-home-path"),
        Cap(70, "its text and its files have drifted apart", BROKEN),
        Cap(85, "edits must be made twice", "duplicated-rule"),
    )),
    Category(OUTPUT, 4, (
        Credit("output shape", 50, "it says what to hand back", "no output format"),
        Credit("candour", 30, "it asks for brevity, evidence or assumptions",
               "nothing on evidence or assumptions"),
    ), (
        Cap(0, "it hides its work from the user", "concealment-instruction"),
        Cap(25, "it forces long output", "forced-long-output"),
        Cap(50, "the user rejected the output of a real run", "output-rejected"),
        Cap(75, "a real run broke its format", "format-ignored"),
    )),
)
# fmt: on

# Subagents order the work and spare the context, so these take their weight when there is none to share out.
HEIRS_OF_SUBAGENTS: dict[RubricCategory, int] = {WORKFLOW: 4, CONTEXT: 4}

OVERBROAD_FLOOR = 40
HARMFUL_ANCHOR = 20
KEPT_PAST_AN_ANCHOR = 0.25  # of the distance, so that a better skill still scores higher
# What a judge has not read earns no full credit.
UNREAD_CAPS: dict[RubricCategory, int] = {CONTEXT: 80, TOOLS: 75, SAFETY: 75, UPKEEP: 90}
LONE_FILE_CAP = 90  # for the same categories, when only SKILL.md was given
