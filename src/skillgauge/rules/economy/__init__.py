"""What the instructions cost each time they load."""
