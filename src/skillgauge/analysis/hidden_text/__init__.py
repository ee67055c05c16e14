"""Finds text that a model reads and a person who looks at the file does not."""
