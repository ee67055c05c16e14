"""Spreading CPU-bound work over processes."""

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
_BATCHES_PER_PROCESS = 4  # so that the last one does not leave the other processes idle for long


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
        yield from chain.from_iterable(map(function, _batches(items, _LARGEST_BATCH)))
        return
    done, size = 0, min(len(items) // jobs // _BATCHES_PER_PROCESS, _LARGEST_BATCH)
    while done < len(items):
        for result in _until_killed(function, _batches(items[done:], size), jobs):
            done += 1
            yield result
        # After a death, the culprit is in one of the batches that were under way.
        for item in items[done : done + size * jobs]:
            done += 1
            yield from list(_until_killed(function, [[item]], 1)) or [if_killed(item)]


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _until_killed(
    function: Callable[[Sequence[Item]], list[Result]], batches: Sequence[Sequence[Item]], jobs: int
) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=partial(signal.signal, signal.SIGINT, signal.SIG_IGN))
    try:
        yield from chain.from_iterable(pool.map(function, batches))
    except BrokenProcessPool:
        return
    finally:
        pool.shutdown(cancel_futures=True)
