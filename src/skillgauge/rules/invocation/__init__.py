"""Who may start the skill, and with what powers."""
