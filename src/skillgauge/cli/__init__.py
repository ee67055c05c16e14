"""One thin file for each command, imported when it is used."""
