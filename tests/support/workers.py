"""Work for other processes, which must be able to import it."""

import os


def double_or_die(items):
    if 50 in items:
        os._exit(1)
    return [item * 2 for item in items]


def with_batch_size(items):
    return [(item, len(items)) for item in items]
