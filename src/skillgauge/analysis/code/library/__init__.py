"""What well-known Python and JavaScript functions do with their arguments."""
