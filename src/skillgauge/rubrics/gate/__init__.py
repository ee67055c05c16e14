"""The 25-criterion review for a registry."""
