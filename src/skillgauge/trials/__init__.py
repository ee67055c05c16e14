"""Runs on the real hosts: planning, retries, resuming and clean-up."""
