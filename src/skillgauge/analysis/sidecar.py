"""A skill's agents/openai.yaml."""

from msgspec import Struct

from skillgauge.hosts.codex.config import mcp_server_names
from skillgauge.hosts.codex.facts import FACTS
from skillgauge.hosts.codex.sidecar import Sidecar, read_sidecar
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill


class SkillSidecar(Struct, frozen=True):
    file: SkillFile
    read: Sidecar
    hosts: tuple[str, ...] = (FACTS.id,)


def configured_servers(skill: Skill) -> frozenset[str] | None:
    """The MCP servers in the user's settings; None when the audit is not of this machine."""
    environment = skill.context.environment
    return mcp_server_names(environment) if environment else None


@once
def sidecar(skill: Skill) -> SkillSidecar | None:
    may_have_one = any(file.relative.startswith("agents") for file in skill.files)
    read = read_sidecar(skill.root, skill.context.limits, skill.drafts) if may_have_one else None
    file = skill.by_path.get(read.path.relative_to(skill.root).as_posix()) if read else None
    return SkillSidecar(file, read) if read and file else None
