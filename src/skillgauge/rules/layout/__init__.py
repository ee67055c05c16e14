"""Files that look like skills and that no host will find."""
