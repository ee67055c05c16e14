"""Plain, frozen data that every other layer shares. No I/O."""
