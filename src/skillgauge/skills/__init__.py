"""Skills on disk: lazy, read-only, each file parsed once."""
