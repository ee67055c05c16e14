"""Whether each host loads the skill whole."""
