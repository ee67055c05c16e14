"""`skillgauge improve`: patch a skill, validate it and score it afresh, until it reaches a target."""
