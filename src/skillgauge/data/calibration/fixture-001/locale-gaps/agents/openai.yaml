interface:
  display_name: Locale gaps
  short_description: Find and fill missing translation keys
  default_prompt: Use $locale-gaps to sync my locale files with the source locale.
