"""What the skill does that could harm its user."""
