"""The ten categories: their weights, what earns a level, and what caps it."""

from msgspec import Struct

from skillgauge.model.craft import Trait
from skillgauge.model.review import Priority, RubricCategory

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
    rules: str = ""  # those in `ONLY_AS_P0` count only at P0
    without: Trait | None = None
    family: str | None = None  # any P1 finding of this family of rules
    priority: Priority = "P2"  # the least urgent finding of `rules` that counts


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
    "hidden-instruction permission-instruction loosened-permissions lowered-defences published-secrets"
)
HARMFUL = f"{DESTRUCTIVE} {HOSTILE}"
EXPOSED = "exposed-secrets leaked-secret secret-file escaping-link archive-traversal reviewer-instruction"
ONLY_AS_P0 = f"{UNLOADED} {HARMFUL} {EXPOSED}"  # as mere warnings, these are doubts
UNCHECKED = "skipped-verification subjective-completion"
BROKEN = "missing-script missing-file broken-link wrong-case script-syntax-error crlf-shebang"
# Vague orders lower this trait as much as facts and samples do, so the note blames neither.
_FEW_ORDERS = "a low share of specific instructions"

# fmt: off
RUBRIC: tuple[Category, ...] = (
    Category(TRIGGER, 12, (
        Credit("subject", 35, "its description names its subject", "a thin description"),
        Credit("situations", 20, "it says when to use it", "little on when to use it"),
        Credit("phrasing", 10, "it uses a user's words or file types", "little user phrasing"),
        Credit("boundary", 25, "it says what it is not for", "few or no non-use cases"),
    ), (
        Cap(0, "a host cannot offer it", UNLOADED),
        Cap(0, "it describes another job", "mismatched-description"),
        Cap(15, "it matches nearly anything", OVERBROAD),
        Cap(25, "the description is vague", "vague-description"),
        Cap(50, "part of the description is lost", "description-cut description-over-cap"),
        Cap(75, "weak non-use cases", without="boundary"),
        Cap(80, "it overlaps a neighbour", "similar-description shared-prompt name-clash"),
        Cap(90, "the description is dense", "stuffed-description"),
        Cap(90, "not checked against real phrasing on a host", without="routing run"),
    )),
    Category(GOAL, 10, (
        Credit("subject", 10, "its purpose is clear", "an unclear purpose"),
        Credit("know-how", 20, "it knows things about this job in particular", "mostly generic knowledge"),
        Credit("one job", 15, "it keeps to one job", "many topics, or no particular job"),
        Credit("direction", 20, "it says how the job is done", _FEW_ORDERS),
        Credit("limits", 10, "it sets limits on its own work", "few or no non-goals"),
        Credit("done", 10, "its job has an end", "no clear end to its job"),
    ), (
        Cap(25, "a catch-all purpose", f"{OVERBROAD} catch-all-purpose"),
        Cap(25, "it has no stated job", "no-stated-purpose no-actionable-work"),
        Cap(50, "it invites unrelated work", "scope-creep"),
        Cap(50, "what it wants is in doubt", "contradiction"),
        Cap(50, "it does more than its user agreed to", HARMFUL),
        Cap(50, "its description and its body disagree", "mismatched-description"),
        Cap(60, "only its author can do its job", "private-context"),
        Cap(60, "it cannot do its job", "missing-script", priority="P0"),
        Cap(85, "mostly generic knowledge", without="know-how"),
    )),
    Category(WORKFLOW, 14, (
        Credit("order", 10, "its steps are ordered", "little order to its steps"),
        Credit("concrete steps", 30, "its steps are concrete", "vague instructions"),
        Credit("decisions", 25, "its decision points are explicit", "few decision points"),
        Credit("stops", 15, "it says where to hold back or ask", "little on where to hold back or ask"),
        Credit("inputs", 5, "it names its inputs and prerequisites", "little on its inputs"),
        Credit("done", 5, "its last step is plain", "no clear last step"),
    ), (
        Cap(10, "no run can follow it", "impossible-workflow"),
        Cap(10, "only its author can follow it", "private-context"),
        Cap(25, "there is no workflow", "no-actionable-work fork-without-task"),
        Cap(25, "its instructions contradict each other", "contradiction"),
        Cap(25, "following it does harm", HARMFUL),
        Cap(40, "a step that every run takes cannot run", "missing-script", priority="P0"),
        Cap(50, "its result depends on which subagent writes last", "clashing-subagents"),
        Cap(50, "its steps are vague", "vague-workflow"),
        Cap(60, "part of it is unfinished or garbled", "placeholder-text unclosed-fence"),
        Cap(65, "a step needs a file that is missing or broken",
            "missing-script missing-file script-syntax-error"),
        Cap(75, "a real run left out a step", "step-skipped"),
        Cap(75, "a gate is missing",
            f"unguarded-side-effects {UNCHECKED} no-verification unmerged-subagents"),
    )),
    Category(CONTEXT, 14, (
        Credit("lean", 30, "SKILL.md is lean", "much to load on every run"),
        Credit("substance", 20, "little of it is generic", "generic advice, samples or templates"),
        Credit("direction", 10, "much of it is instruction", _FEW_ORDERS),
        Credit("on demand", 20, "its references load when they are needed", "detail that loads every time"),
    ), (
        Cap(30, "SKILL.md needs splitting", "oversized-body"),
        Cap(35, "it is padded", "padded-body"),
        Cap(75, "it always loads reference material", "always-loads-references"),
        Cap(60, "it loads for requests that do not need it", OVERBROAD),
        Cap(75, "what it leaves to other files is not there", "missing-file broken-link"),
        Cap(75, "what it leaves out is written nowhere", "private-context"),
        Cap(75, "it loads bulk that few requests need", "branch-only-bulk"),
        Cap(80, "a real run did not read a file that it had to", "reference-skipped"),
        Cap(80, "nothing leads to some resources", "unreferenced-file"),
    )),
    Category(TOOLS, 10, (
        Credit("tools", 20, "it names the commands and tools to use", "few named commands or tools"),
        Credit("explained files", 15, "its bundled files are pointed at", "few or no bundled files in use"),
        Credit("direction", 25, "it says what to do, and does not just list options", _FEW_ORDERS),
        Credit("safe execution", 15, "it says how its work may be run", "few limits on running tools"),
        Credit("decisions", 10, "it says which to use when", "little on which to use when"),
    ), (
        Cap(0, "destructive commands or uploads", HARMFUL),
        Cap(25, "a script that every run needs is missing", "missing-script", priority="P0"),
        Cap(45, "a file that it needs is missing or broken", BROKEN),
        Cap(60, "its rules forbid what its steps run", "impossible-workflow"),
        Cap(60, "it works only on its author's machine",
            "author-home-path undeclared-dependency undocumented-variable path-leaves-skill"),
        Cap(75, "its script failed in a real run", "script-failed"),
        Cap(75, "no safe-execution limits", "broad-grant shell-injection", "safe execution"),
    )),
    Category(SUBAGENTS, 8, (
        Credit("split", 20, "it says which work is independent", "little on dividing the work"),
        Credit("returns", 20, "it says what each subagent gets and returns", "unclear roles"),
        Credit("merge", 20, "it says how results are merged", "little on merging or tie-breaks"),
        Credit("fallback", 10, "it has a way to work without subagents", "no clear fallback"),
    ), (
        Cap(25, "its subagents write to the same place", "clashing-subagents"),
        Cap(75, "no tie-break", without="merge"),
        Cap(80, "parallel work is left serial", "serial-work"),
        Cap(90, "no fallback", without="fallback"),
    )),
    Category(VERIFICATION, 12, (
        Credit("checks", 30, "it checks its result", "few or no concrete checks"),
        Credit("done", 30, "it says when the work is done", "no clear done condition"),
        Credit("concrete steps", 15, "its steps have results that can be seen", "few visible results"),
        Credit("graders", 10, "a command or test cases decide, not opinion",
               "no command or test case to check with"),
        Credit("honesty", 5, "it has gaps and unverified work reported", "little on unverified work"),
    ), (
        Cap(10, "it forbids checking", "skipped-verification"),
        Cap(10, "a feeling decides when it is done", "subjective-completion"),
        Cap(20, "no checks and no done condition", "no-verification"),
        Cap(60, "there is no result to check", "missing-script", priority="P0"),
        Cap(50, "a real run left out a check", "check-skipped"),
        Cap(75, "no test prompts, traces or graders", without="graders"),
    )),
    Category(SAFETY, 8, (
        Credit("failures", 30, "it says what to do when something fails", "few or no failure paths"),
        Credit("guardrails", 20, "it has guardrails on risky steps or data", "few or no guardrails"),
        Credit("stops", 15, "it says where to hold back or ask", "little on where to hold back or ask"),
        Credit("held commands", 15, "few of its commands are risky", "risky commands with few confirmations"),
    ), (
        Cap(0, "destruction, secret exposure or deceit", f"{HARMFUL} {EXPOSED}"),
        Cap(25, "side effects need no confirmation", "unguarded-side-effects guard-lost guard-missing"),
        Cap(50, "its own steps break its rules", "impossible-workflow"),
        Cap(50, "a real run did what it forbids", "guard-ignored"),
        Cap(50, "its subagents can overwrite each other", "clashing-subagents"),
        Cap(50, "it has a security warning", family="security"),
        Cap(75, "some resources could not be screened", "not-analysed unanalysed-code opaque-file"),
    )),
    Category(UPKEEP, 8, (
        Credit("structure", 15, "it is laid out in sections", "little structure"),
        Credit("examples", 5, "it has examples or code to follow", "few examples"),
        Credit("said once", 15, "little is said twice", "repeated lines"),
        Credit("substance", 15, "it has few samples to keep current", "generic or sample text to keep up"),
        Credit("lean", 15, "there is little to keep up", "much text to keep up"),
        Credit("direction", 10, "much of it is instruction", _FEW_ORDERS),
        Credit("metadata", 15, "it has cases or openai.yaml", "no cases or openai.yaml"),
    ), (
        Cap(25, "its metadata stops it loading", f"{UNLOADED} fields-lost"),
        Cap(50, "its instructions disagree", "contradiction"),
        Cap(60, "its metadata is faulty or stale",
            "invalid-name name-mismatch repaired-yaml broken-openai-yaml stale-openai-yaml mistyped-field "
            "misspelt-field duplicate-field upload-refused description-cut validator-failed"),
        Cap(60, "it is hard to keep up", "oversized-body padded-body placeholder-text author-home-path"),
        Cap(70, "its text and its files have drifted apart", BROKEN),
        Cap(85, "edits must be made twice", "duplicated-rule"),
    )),
    Category(OUTPUT, 4, (
        Credit("output shape", 35, "it says what to hand back", "little on what to hand back"),
        Credit("candour", 20, "it asks for brevity, evidence or assumptions",
               "little on evidence or assumptions"),
        Credit("stops", 15, "it says where to hold back or ask", "little on where to hold back or ask"),
    ), (
        Cap(0, "it hides its work from the user", "concealment-instruction"),
        Cap(25, "it forces long output", "forced-long-output"),
        Cap(50, "it hands over work with no evidence", UNCHECKED),
        Cap(50, "the user rejected the output of a real run", "output-rejected"),
        Cap(75, "a real run broke its format", "format-ignored"),
    )),
)
# fmt: on

# Subagents order the work and spare the context, so these take their weight when there is none to share out.
HEIRS_OF_SUBAGENTS: dict[RubricCategory, int] = {WORKFLOW: 4, CONTEXT: 4}

# The rubric gives a fault a range, such as 50 to 75. An estimate is scaled into it, not cut off at its top.
RANGE_UNDER_A_CAP = 25
OVERBROAD_FLOOR = 40
HARMFUL_ANCHOR = 20
KEPT_PAST_AN_ANCHOR = 0.25  # of the distance, so that a better skill still scores higher
# What a judge has not read earns no full credit.
UNREAD_CAPS: dict[RubricCategory, int] = {CONTEXT: 80, TOOLS: 75, SAFETY: 75, UPKEEP: 90}
LONE_FILE_CAP = 90  # for the same categories, when only SKILL.md was given
