"""The code that a skill ships."""
