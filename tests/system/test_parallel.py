import os

from skillgauge.system.parallel import map_in_order
from tests.support.workers import double_or_die, with_batch_size


def test_an_item_that_kills_its_process_costs_only_itself():
    results = list(map_in_order(double_or_die, range(100), 2, lambda item: "killed"))
    assert results == ["killed" if item == 50 else item * 2 for item in range(100)]


def test_a_few_items_stay_in_this_process():
    assert set(map_in_order(lambda items: [os.getpid()], range(10), 8, str)) == {os.getpid()}


def test_batches_shrink_towards_the_end_and_keep_their_order():
    results = list(map_in_order(with_batch_size, range(1000), 2, str))
    items, sizes = zip(*results, strict=True)
    assert items == tuple(range(1000))
    assert list(sizes) == sorted(sizes, reverse=True)
    assert sizes[0] >= 10 * sizes[-1]
