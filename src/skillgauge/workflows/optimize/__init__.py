"""Rewrites a description until the skill fires on the right requests."""
