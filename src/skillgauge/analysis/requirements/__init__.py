"""What a skill asks for: `extract.py` finds its rules, and `compile.py` turns a sentence into a check."""
