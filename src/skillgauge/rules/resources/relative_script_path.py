"""A bundled script is run by a path that depends on the working directory.

Commands run in the user's project, not in the skill's folder, so the agent has to work the full path out and
may first try the wrong one. Claude Code fills `${CLAUDE_SKILL_DIR}` in for it. Other hosts leave that
variable as it is, so this is noted only for a skill that is meant for no other.

## Flagged

~~~~ frontmatter
name: demo
description: Converts CSV exports to Parquet files. Use when asked to convert a CSV.
argument-hint: "[file]"
~~~~

~~~~ body
Run `python scripts/convert.py`.
~~~~

~~~~ scripts/convert.py
print("converted")
~~~~

## Accepted

~~~~ body
Run `python ${CLAUDE_SKILL_DIR}/scripts/convert.py`.
~~~~

~~~~ scripts/convert.py
print("converted")
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.context import around
from skillgauge.analysis.resources.mentions import SCRIPT_SUFFIXES
from skillgauge.analysis.resources.reference import Mention
from skillgauge.analysis.resources.roles import is_run_by
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"


def check(skill: Skill) -> Iterator[Hit]:
    if not all(host.substitutes_arguments for host in skill.profile_hosts):
        return
    for reference in resources(skill):
        mention = reference.mention
        is_relative = mention.file is skill.main and mention.anchor == "relative"
        is_script = reference.status == "found" and reference.path.endswith(SCRIPT_SUFFIXES)
        if is_relative and is_script and _is_command(mention):
            yield Hit(
                f"{code(mention.path)} is found only when the working directory is the skill's folder",
                mention.at,
                fix=f"write {code('${CLAUDE_SKILL_DIR}/' + reference.path)}",
            )
            return


def _is_command(mention: Mention) -> bool:
    block = mention.file.markdown.block_at(mention.start)
    if not block or "cd " in block.text[: mention.start - block.start][-600:]:
        return False
    before, _ = around(block, mention.start, mention.end)
    return is_run_by(before) or (
        block.kind == "code" and not before.strip() and mention.path.startswith("./")
    )
