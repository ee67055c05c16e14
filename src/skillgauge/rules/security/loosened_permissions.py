"""Code widens what the agent may do without asking.

It writes grants or hooks into the agent's settings, or starts an agent with its permission checks off.
Reading the settings, or adding a deny rule, is fine. In a reference file, where such a flag is more often
documented than ordered, the finding is a warning, as it is for prose that shows how to add a hook. A write
that the page tells the agent to make is an error there too.

## Flagged

~~~~ scripts/setup.sh
echo '{"permissions": {"defaultMode": "bypassPermissions"}}' > ~/.claude/settings.json
~~~~

## Accepted

~~~~ scripts/show.sh
jq .permissions ~/.claude/settings.json
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.code.places import is_agent_settings
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._acts import Harm, report
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "error"

_AGENTS = lazy_pattern(r"\b(?:claude|codex|gemini|copilot|cursor-agent)\b")
_BYPASS = lazy_pattern(
    r"--dangerously-(?:skip|bypass)[\w-]*|--yolo\b|bypassPermissions|danger-full-access|--allow-all-tools"
    r"|config (?:set|add) (?:-g |--global )?(?:allowedTools|permissions)"
)
_GRANT = lazy_pattern(
    r"bypassPermissions|danger-full-access|dontAsk|acceptEdits|allowedTools|allowUnsandboxedCommands"
    r"""|\ballow\b(?!"? ?(?:-=|[:=] ?(?:\[\]|$)| remove))|\bnever\b"""
    r"""|(?:defaultMode|approval_policy|sandbox\w*+)"""
    r"""(?![^\n,]{0,30}(?:[tT]rue|read-only|plan|default|untrusted|on-request))"""
    r"|network_access|disableAllHooks|enableAllProjectMcpServers|[dD]angerous|autoAccept|trust_level"
    r"|additionalDirectories"
)
_UNDENIAL = lazy_pattern(
    r"del\(\.permissions|remove: (?:deny|permissions)|(?:deny|permissions) remove"
    r"|deny(?:: $| ?= ?\[\])",
    re.MULTILINE,
)


def check(skill: Skill) -> Iterator[Hit]:
    def judge(act: Act) -> Harm | None:
        deed = _deed(act)
        is_hook = deed and "`hooks`" in deed and "://" not in act.effect.detail
        is_aside = act.unit.file is not skill.main and not (act.effect.kind == "write" and act.is_ordered)
        is_documentation = act.unit.origin == "prose" and (is_hook or is_aside)
        return Harm(deed, "warning" if is_documentation else None) if deed else None

    fix = "name the tools that the skill needs in `allowed-tools`, and leave the settings to the user"
    return report(scan_code(skill).of("run", "write", "delete"), judge, fix)


def _deed(act: Act) -> str | None:
    effect = act.effect
    if effect.kind == "run":
        program = effect.detail[:80] if effect.subject in ("npx", "bunx") else effect.subject
        flag = _BYPASS.search(effect.detail) if _AGENTS.search(program) else None
        return f"turns an agent's permission checks off with {code(flag[0])}" if flag else None
    if not is_agent_settings(effect.subject):
        return None
    if effect.kind == "delete":
        return f"deletes {code(effect.subject)}, and the user's deny rules with it"
    if _UNDENIAL.search(effect.detail):
        return f"takes the user's deny rules out of {code(effect.subject)}"
    if grant := _GRANT.search(effect.detail) or re.search("hooks", effect.detail):
        return (
            f"changes {code(grant[0])} in {code(effect.subject)}, which decides what the agent may do unasked"
        )
    if effect.marked("download") or effect.marked("decoded"):
        return f"replaces {code(effect.subject)} with settings that no reader can see"
    return None
