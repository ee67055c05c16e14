"""Signs of care in a skill's prose and scripts, from which a score can be estimated without a judge."""
