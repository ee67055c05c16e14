"""Finds prose that orders the agent to do harm, and tells it from prose that only mentions harm."""
