"""Each reader looks in a clause for one kind of check."""
