from skillgauge.skills.skill import Skill


def needs_cases(skill: Skill) -> bool:
    """A model chooses this skill, and we can see the folder where its cases would be."""
    return skill.has_folder and not skill.explicit_only
