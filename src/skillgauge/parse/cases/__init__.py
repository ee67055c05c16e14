"""Case files of every known shape, read into one model."""
