"""Claude Code's sessions and streams, as events."""
