"""Reads a description as the text that routes requests: its terms, its exclusions and its look-alikes."""
