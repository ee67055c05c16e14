"""A review as terminal text or Markdown. Both print the sections of `sections.py`, in its order."""
