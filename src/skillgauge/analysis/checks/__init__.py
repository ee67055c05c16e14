"""Running a check on what an agent said and did. `run.py` is the way in."""
