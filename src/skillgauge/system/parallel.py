"""Spreading CPU-bound work over processes."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_ITEMS_PER_PROCESS = 40  # fewer, and starting a process costs more than it saves
_LARGEST_BATCH = 100
_SMALLEST_BATCH = 4
_BATCHES_PER_PROCESS = 3  # of the items that are left


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_order(
    function: Callable[[Sequence[Item]], list[Result]],
    items: Sequence[Item],
    jobs: int,
    if_killed: Callable[[Item], Result],
) -> Iterator[Result]:
    """`function` takes a batch. An item that takes its process down yields `if_killed` of it instead."""
    jobs = min(jobs, len(items) // _ITEMS_PER_PROCESS)
    if jobs < 2:
        for start in range(0, len(items), _LARGEST_BATCH):
            yield from function(items[start : start + _LARGEST_BATCH])
        return
    done = 0
    while done < len(items):
        batches = list(_shrinking_batches(items[done:], jobs))
        for result in _until_killed(function, batches, jobs):
            done += 1
            yield result
        # After a death, the culprit is in one of the batches that were under way.
        for item in items[done : done + len(batches[0]) * jobs]:
            done += 1
            yield from list(_until_killed(function, [[item]], 1)) or [if_killed(item)]


def _shrinking_batches(items: Sequence[Item], jobs: int) -> Iterator[Sequence[Item]]:
    """Large batches are quicker for each item; small ones at the end let the processes finish together."""
    start = 0
    while (left := len(items) - start) > 0:
        size = max(min(left // jobs // _BATCHES_PER_PROCESS, _LARGEST_BATCH), _SMALLEST_BATCH)
        yield items[start : start + size]
        start += size


def _start_worker(collection_thresholds: tuple[int, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*collection_thresholds)  # a worker that is not forked has the defaults
    gc.freeze()  # or collecting would copy each page that it shares with its parent


def _until_killed(
    function: Callable[[Sequence[Item]], list[Result]], batches: Sequence[Sequence[Item]], jobs: int
) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=partial(_start_worker, gc.get_threshold()))
    try:
        yield from chain.from_iterable(pool.map(function, batches))
    except BrokenProcessPool:
        return
    finally:
        pool.shutdown(cancel_futures=True)
