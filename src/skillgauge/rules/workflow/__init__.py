"""Whether an agent can follow the instructions and tell when it is done."""
