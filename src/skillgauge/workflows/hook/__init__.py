"""The Stop hook, which holds a turn while its conversation owes a compliance record."""
