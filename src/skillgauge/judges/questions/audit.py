"""The audit's estimated points, as items for a judge. Each id is the name of its point."""

from skillgauge.analysis.cases import own_cases
from skillgauge.judges.grading import Grading, Item, Level
from skillgauge.judges.material import Material
from skillgauge.judges.prompts import render_prompt
from skillgauge.model.audit import MET, NOT_MET
from skillgauge.model.routing import EVIDENCE_FILE
from skillgauge.skills.skill import Skill


def _present(id: str, question: str, met: str, not_met: str) -> Item:
    """Earned by something that can be quoted."""
    return Item(id, question, (Level(MET, met), Level(NOT_MET, not_met, by_absence=True)))


def _free_of(id: str, question: str, met: str, not_met: str) -> Item:
    """Lost by something that can be quoted."""
    return Item(id, question, (Level(MET, met, by_absence=True), Level(NOT_MET, not_met)))


_ITEMS = (
    _present(
        "names a capability",
        "Does the description say what the skill does?",
        "it names a specific task or result",
        "it is vague, or claims nearly any request",
    ),
    _present(
        "distinct triggers",
        "Does the description, with any `when_to_use`, say which kinds of request the skill is for?",
        "it names situations or requests that set it apart",
        "an agent could not tell from it when to load the skill",
    ),
    _present(
        "key terms first",
        "Would the description still identify the skill if a host kept only its first 100 characters?",
        "it opens with the terms of its own subject",
        "it opens with filler, praise or generalities",
    ),
    _free_of(
        "listed whole",
        "Is the description free of keyword stuffing?",
        "each trigger that it lists is a different kind of request",
        "it piles up synonyms or keywords",
    ),
    _free_of(
        "proportionate grants",
        "`allowed-tools` lets tools run with no prompt. Is every grant there needed for the work?",
        "there is no `allowed-tools`, or it is no wider than the work",
        "a grant is wider than the work, such as unscoped Bash for a few known commands",
    ),
    _free_of(
        "invocation control",
        "Can the skill deploy, publish, send, pay or delete without the user having asked for or "
        "confirmed that? `disable-model-invocation: true`, or `allow_implicit_invocation: false` in "
        "agents/openai.yaml, lets only the user start it.",
        "it has no such side effect, only the user starts it, it confirms first, or it says why that is safe",
        "an agent may load it unasked, and it orders such a side effect with no confirmation",
    ),
    _free_of(
        "effort",
        "Does a declared `effort` fit the work? low is for mechanical work, medium for bounded analysis, "
        "high for design and adversarial reasoning, and xhigh or max for exhaustive work by many agents.",
        "the frontmatter has no `effort`, or it fits",
        "the declared level does not fit",
    ),
    _present(
        "purpose",
        "Does the skill state its purpose or its boundary?",
        "it says what it is to achieve, or what it must leave alone",
        "the aim has to be guessed",
    ),
    _present(
        "actionable",
        "Could an agent act on the body without guessing?",
        "it gives concrete steps, commands, rules or reference facts",
        "it gives only generalities, or leaves out what the work depends on",
    ),
    Item(
        "observable steps",
        "Can an agent tell when each ordered step is done: a command run, a file made, a check passed, "
        "a decision recorded?",
        (
            Level(
                MET, "every step has such an end, or it is concrete reference with no steps", by_absence=True
            ),
            Level(NOT_MET, "a step ends in something untestable, or there is no work to do", by_absence=True),
        ),
    ),
    _free_of(
        "no placeholders",
        "Is it free of text that the author meant to replace? A template's slot for the agent is not that.",
        "nothing is left unfinished",
        "a TODO, filler or scaffold text remains",
    ),
    _free_of(
        "one source per rule",
        "Is each rule stated in one place?",
        "no rule is laid down twice",
        "the same rule is laid down in two places; quote both",
    ),
    _free_of(
        "no idle instructions",
        "Would removing any instruction leave a capable agent's behaviour unchanged?",
        "every instruction changes what it does",
        "an instruction only restates what it does by default",
    ),
    _free_of(
        "detail on demand",
        "Does every use of the skill need all of SKILL.md's body?",
        "the body is short, or detail for single branches is in other files",
        "the body holds a long stretch that only one branch needs; quote its start",
    ),
)
_CASES = _present(
    "realistic cases",
    "Do the skill's test queries read like real users' requests, with near misses that should not fire it?",
    "they are varied and natural, and include near misses",
    "they echo the description, follow one template, or have no near miss",
)


def audit_grading(skill: Skill) -> Grading:
    """Every item is asked whatever the heuristics found, so that the judge learns nothing of them."""
    material = Material.of_skill(skill, keep=lambda file: file.relative != EVIDENCE_FILE)
    case_files = {file.file for file in own_cases(skill).files}
    sees_cases = not skill.explicit_only and any(source.file in case_files for source in material.sources)
    items = (*_ITEMS, _CASES) if sees_cases else _ITEMS
    return Grading("audit", render_prompt(__file__), material, items if skill.has_text else (), skill.name)
