"""A real result of each kind, from small skills in the working directory."""

import json
import shutil
from pathlib import Path

import msgspec
from msgspec.structs import replace

from skillgauge.model.audit import AuditResult
from skillgauge.model.behaviour import BehaviourReport
from skillgauge.model.comply import ComplianceReport, ComplianceSummary, RequirementList, UseList
from skillgauge.model.review import ReviewResult
from skillgauge.model.trigger import TriggerReport
from skillgauge.reports import html
from tests.support.behaviour import SIGNED, said, save_runs, write_skill
from tests.support.cli import skillgauge
from tests.support.judges import answering
from tests.support.transcripts import bash, say, slash, stored, user
from tests.support.trees import skill_md, write_tree

EXAMPLES = Path(__file__).parents[3] / "examples"
REVIEWS = "Reviews pull requests for bugs and style problems. Use when asked to review a diff or a branch."
RULES = "- Never use emoji.\n- Run `make test`.\n- Never run `make publish`.\n- Be honest about every risk.\n"
QUERIES = {
    "Convert this CSV to Parquet": True,
    "Make the export smaller": True,
    "Partition the CSV by day": True,
    "Convert the CSV exports to Excel files": False,
    "Bake a cake": False,
}


def result_of(kind, *arguments):
    ran = skillgauge(*arguments, "--format", "json")
    assert ran.stdout, ran.stderr
    return msgspec.json.decode(ran.stdout, type=kind)


def write_collection():
    for group in ("sound", "flawed"):
        shutil.copytree(EXAMPLES / group, "skills", dirs_exist_ok=True)
    twins = {f"{name}/SKILL.md": skill_md(name, REVIEWS) for name in ("pr-review", "diff-review")}
    write_tree("skills", twins)


def audit():
    write_collection()
    return result_of(AuditResult, "audit", "skills")


def judged_audit():
    write_collection()
    arguments = ("audit", "skills/changelog-writer", "--format", "json")
    ran = answering(lambda asked: asked.grades(default="not met"), *arguments)
    return msgspec.json.decode(ran.stdout, type=AuditResult)


def review():
    write_collection()
    return result_of(ReviewResult, "review", "skills")


def estimate():
    cases = json.dumps([{"query": query, "should_trigger": label} for query, label in QUERIES.items()])
    write_tree("demo", {"SKILL.md": skill_md(), "evals/triggers.json": cases})
    return result_of(TriggerReport, "trigger", "demo")


def trigger():
    """The estimate's verdicts as a host's, with one more query on which every run failed."""
    report = estimate()
    results = [
        replace(
            query, likelihood=None, runs=3, triggers=(n := round(3 * query.trigger_rate)), trigger_rate=n / 3
        )
        for query in report.results
    ]
    failed = replace(results[0], query="Compress it", trigger_rate=None, passed=None, runs=0, triggers=0)
    return replace(
        report,
        evidence="host",
        host_version="2.1.0",
        results=(*results, replace(failed, errors=3, error="timed out after 60 s")),
        summary=replace(report.summary, total=6, unscored=1),
    )


def behaviour():
    write_skill(*[[SIGNED, 'contains "Converted"']] * 5, ["The tone is friendly"])
    good, bad = said("Converted. ROWS-COUNTED"), said("Converted.", fired=False)
    save_runs([[good, good]] * 4 + [[bad, bad], [good]], [[bad, bad]] * 3 + [[good, bad], [bad, bad], [bad]])
    return result_of(BehaviourReport, "test", "demo")


def write_uses():
    """Six uses. The second is of an older text and the fourth was rejected: the others can be compared."""
    write_tree(Path.home() / ".claude/skills/demo", {"SKILL.md": skill_md(body=RULES)})
    uses = [
        (RULES, say("All is well 🎉")),
        ("- Never use emoji.\n", say("Done.")),
        (RULES, [*bash("make test"), *say("Done 🎉")]),
        (RULES, [*bash("make test"), *say("Done."), *user("Useless.")]),
        (RULES, [*bash("make test"), *say("Done.")]),
        (RULES, [*bash("make test"), *bash("make publish"), *say("Shipped.")]),
    ]
    return [stored(slash("demo", text, "v2"), acts, session=f"s{n}") for n, (text, acts) in enumerate(uses)]


def comply():
    return [result_of(ComplianceReport, "comply", "demo", "--transcript", file) for file in write_uses()][-1]


def comply_all():
    write_uses()
    return result_of(ComplianceSummary, "comply", "demo", "--all")


def comply_requirements():
    write_uses()
    return result_of(RequirementList, "comply", "demo", "--requirements")


def comply_list():
    write_uses()
    return result_of(UseList, "comply", "--list")


RENDERERS = {
    audit: html.audit_html,
    judged_audit: html.audit_html,
    review: html.review_html,
    estimate: html.trigger_html,
    trigger: html.trigger_html,
    behaviour: html.behaviour_html,
    comply: html.comply_html,
    comply_all: html.comply_html,
    comply_requirements: html.comply_html,
    comply_list: html.comply_html,
}
