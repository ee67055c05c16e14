"""The operating system: files, archives, processes and settings."""
