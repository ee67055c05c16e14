"""Codex's rollouts and streams, as events."""
