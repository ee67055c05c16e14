"""Asking a model, an agent or a person, and checking what comes back.

material = Material.of_skill(skill)                              # material.py: what the judge reads
question = Question("topic", prompt, material, Answer, check)    # question.py
(reply,) = panel.ask([question])                                 # panel.py; opening.py opens one
(judgements,) = grade(panel, [Grading("topic", prompt, material, items)])    # grading.py
"""
