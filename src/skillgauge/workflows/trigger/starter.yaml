# Trigger cases. Run them with `skillgauge trigger`.
# Entries marked "(replace me)" only show the format, and earn nothing. Write what your users really type.
skill: $name

# At least 8 requests that should fire the skill. Vary them: casual and formal, with file names and
# typos, and some that share no word with the description.
positive:
$positives

# At least 2 near misses: the same subject, but a job for another skill or for none.
negative:
  - "${placeholder}What time is it in Lisbon?"
