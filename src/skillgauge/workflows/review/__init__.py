"""`skillgauge review`: how well a skill is built, out of 100."""
