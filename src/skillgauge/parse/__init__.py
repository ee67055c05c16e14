"""Text in, structure with positions out."""
