"""Skill in, findings out."""
