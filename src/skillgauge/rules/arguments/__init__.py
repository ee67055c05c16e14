"""Placeholders that a host substitutes, or does not."""
