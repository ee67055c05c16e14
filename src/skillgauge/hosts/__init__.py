"""What each host really does with a skill."""
