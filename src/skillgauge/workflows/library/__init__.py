"""The public functions, one for each command. They print nothing, and change a file only when told to."""
