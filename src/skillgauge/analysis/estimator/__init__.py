"""Estimates whether a prompt fires a skill from their words alone, with no model, key or download."""
