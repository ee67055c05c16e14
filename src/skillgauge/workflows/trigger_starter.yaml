# Trigger cases. Run them with `skillgauge trigger`.
# The entries below only show the format: replace them with what your users really type.
skill: $name

# At least 8 requests that should fire the skill. Vary them: casual and formal, with file names and
# typos, and some that share no word with the description.
positive:
$positives

# At least 2 near misses: the same subject, but a job for another skill or for none.
negative:
  - "What time is it in Lisbon?"
