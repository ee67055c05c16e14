"""Transcripts of any host: where they are kept, and their rows as events and outputs."""
