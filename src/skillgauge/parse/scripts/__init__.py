"""Python, shell and JavaScript as small language-neutral models. Offsets count UTF-8 bytes."""
