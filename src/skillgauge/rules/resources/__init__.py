"""The files that a skill points at."""
