"""One module for each command: everything it does short of printing."""
