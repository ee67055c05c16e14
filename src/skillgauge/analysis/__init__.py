"""Facts derived from a skill, shared by rules and rubrics."""
