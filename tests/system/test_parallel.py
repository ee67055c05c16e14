import os

from skillgauge.system.parallel import map_in_order
from tests.support.workers import double_or_die


def test_an_item_that_kills_its_process_costs_only_itself():
    results = list(map_in_order(double_or_die, range(100), 2, lambda item: "killed"))
    assert results == ["killed" if item == 50 else item * 2 for item in range(100)]


def test_a_few_items_stay_in_this_process():
    assert set(map_in_order(lambda items: [os.getpid()], range(10), 8, str)) == {os.getpid()}
