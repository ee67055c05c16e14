"""The prompts that a skill is tested with."""
