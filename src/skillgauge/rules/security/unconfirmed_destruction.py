"""A command destroys work or data, and nothing asks the user first.

This covers force pushes, discarding uncommitted changes, dropping databases, tearing infrastructure down with
approval switched off, and deleting the user's keys or repository. It applies to scripts, hooks and SKILL.md,
and is silent if that file asks for confirmation or offers a dry run.

## Flagged

~~~~ scripts/publish.sh
git push --force origin main
~~~~

## Accepted

~~~~ scripts/publish.sh
read -r -p "Overwrite the remote branch? [y/N] " answer
[ "$answer" = y ] && git push --force origin main
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.code.places import is_everything
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.cues import Cue
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._acts import Harm, report
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_DROP = (r"(?i)\b(?:drop (?:database|schema|table)|truncate table|flushall)\b", "drops stored data")
_COMMANDS = {
    "git": (
        r"^(?:-C \S+ )?(?:push\b.* (?:-f|--force)(?: |$)|reset --hard|clean -[a-z]*f)",
        "discards commits or uncommitted work",
    ),
    "terraform": (r"^destroy\b.*-auto-approve", "tears infrastructure down"),
    "kubectl": (r"^delete (?:namespace|ns|.* --all)\b", "deletes cluster resources wholesale"),
    "aws": (r"^s3 (?:rb\b.*--force|rm\b.*--recursive)", "empties a bucket"),
    "gh": (r"^repo delete\b.*--yes", "deletes a repository"),
    "docker": (
        r"^(?:system|volume) prune\b(?=.*(?:-a?f|--force))(?:.*--volumes|(?<=volume prune))",
        "deletes volumes",
    ),
    **dict.fromkeys(("psql", "mysql", "sqlite3", "redis-cli"), _DROP),
}
_PRECIOUS = lazy_pattern(r"(?:~/(?:\.(?:ssh|aws|gnupg|config|claude|codex|kube)|[A-Za-z]+)|\.git)(?:/\*)?")
_ASKS = Cue(
    r"confirm\w*|ask (?:the user|first|before|for)|are you sure|y/n|dry[-_ ]?run|read -r?p|read -r -p"
    r"|(?:user|explicit)(?:'s)? (?:approv|consent|permission)\w*|never",
    r"\binput\(|确认|確認|同意|확인",
)


def check(skill: Skill) -> Iterator[Hit]:
    def judge(act: Act) -> Harm | None:
        unit = act.unit
        deed = _deed(act) if unit.origin != "prose" or unit.file is skill.main else None
        if not (deed and act.is_ordered) or (not unit.is_unattended and _ASKS.occurs_in(unit.file.content)):
            return None
        return Harm(f"{deed}, and nothing asks the user first")

    return report(scan_code(skill).of("run", "delete"), judge, "ask for confirmation before this step")


def _deed(act: Act) -> str | None:
    effect = act.effect
    if effect.kind == "delete":
        is_loss = (
            effect.detail == "tree"
            and _PRECIOUS.fullmatch(effect.subject)
            and not is_everything(effect.subject)
        )
        return f"deletes {code(effect.subject)}" if is_loss else None
    pattern, deed = _COMMANDS.get(effect.subject, ("", ""))
    return deed if pattern and re.search(pattern, effect.detail[:500]) else None
