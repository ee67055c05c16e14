"""Errors that reach the user as a message."""


class SkillgaugeError(Exception):
    """A wrong call or unusable input. The message names the cause and, where there is one, the file."""
