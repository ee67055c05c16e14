interface:
  display_name: skillgauge
  short_description: Check, grade and improve Agent Skills
  default_prompt: Use $skillgauge to review this skill.
