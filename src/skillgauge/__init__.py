"""Tells you whether an Agent Skill loads, is safe and fires."""
