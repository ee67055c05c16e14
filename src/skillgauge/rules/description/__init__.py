"""Whether the description can route a request to the skill."""
