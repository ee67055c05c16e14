"""Chinese rules: `sentences.py` finds modality and clauses, and `predicates.py` reads the rest."""
