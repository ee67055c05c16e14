"""Work for other processes, which must be able to import it."""

import os


def double_or_die(item):
    if item == 50:
        os._exit(1)
    return item * 2
