"""`comply`: grades what an agent did with a skill against the skill's own rules."""
