"""Spreading CPU-bound work over processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_ITEMS_PER_PROCESS = 40  # fewer, and starting a process costs more than it saves
_BATCH = 16


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int, if_killed: Callable[[Item], Result]
) -> Iterator[Result]:
    """`function` of each item. An item that takes its process down yields `if_killed` of it instead."""
    jobs = min(jobs, len(items) // _ITEMS_PER_PROCESS)
    if jobs < 2:
        yield from map(function, items)
        return
    done = 0
    while done < len(items):
        for result in _until_killed(function, items[done:], jobs, _BATCH):
            done += 1
            yield result
        # After a death, the culprit is in one of the batches that were under way.
        for item in items[done : done + _BATCH * jobs]:
            done += 1
            yield from list(_until_killed(function, [item], 1, 1)) or [if_killed(item)]


def _until_killed(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int, batch: int
) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=partial(signal.signal, signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(function, items, chunksize=batch)
    except BrokenProcessPool:
        return
    finally:
        pool.shutdown(cancel_futures=True)
