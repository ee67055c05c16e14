"""Evidence in, score out. Pure."""
