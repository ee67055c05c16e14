"""English rules: `sentences.py` finds modality and clauses, and the rest read verbs and objects."""
