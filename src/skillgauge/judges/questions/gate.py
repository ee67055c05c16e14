"""The gate's criteria, as items for a judge. Each id is that of its criterion."""

from collections.abc import Mapping, Sequence

from skillgauge.judges.grading import Grading, Item, Level
from skillgauge.judges.material import Material
from skillgauge.judges.prompts import render_prompt
from skillgauge.model.gate import SkillType
from skillgauge.skills.skill import Skill


def gate_item(id: str, label: str, levels: Mapping[int, str], *, is_about_harm: bool) -> Item:
    """A low level may rest on what is missing. So may a high one, where no harm can be done."""
    graded = (Level(str(level), meaning, is_about_harm or level <= 2) for level, meaning in levels.items())
    return Item(id, f"{label}: which level describes the skill?", tuple(graded))


def gate_grading(skill: Skill, skill_type: SkillType, items: Sequence[Item]) -> Grading:
    """One call for all items. The judge is told nothing of the estimates."""
    prompt = render_prompt(__file__, has_scripts=skill_type == "tool")
    return Grading("gate", prompt, Material.of_skill(skill), tuple(items), skill.name)
