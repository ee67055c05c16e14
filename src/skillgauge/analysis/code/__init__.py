"""Follows values through a skill's code, without running it, to find what the code does."""
