interface:
  display_name: "Subtitle timing check"
  short_description: "Find timing faults in SRT files"
  default_prompt: "Use $subtitle-timing-check on these SRT files."
