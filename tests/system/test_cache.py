import os
from pathlib import Path

import platformdirs

from skillgauge.model.trigger import Choice
from skillgauge.system.cache import Journal


def written(inputs):
    journal = Journal(Choice, inputs)
    journal.add("query", Choice(True))
    return journal, next(Path(platformdirs.user_cache_dir("skillgauge", appauthor=False)).rglob("*.jsonl"))


def test_only_the_same_inputs_find_the_results():
    _, file = written(("endpoint", "the-key"))
    assert Journal(Choice, ("endpoint", "the-key")).load() == {"query": [Choice(True)]}
    assert Journal(Choice, ("elsewhere", "the-key")).load() == {}
    assert b"the-key" not in file.read_bytes()


def test_a_line_cut_short_loses_only_itself():
    journal, file = written("inputs")
    file.write_bytes(file.read_bytes() + b'\n["query",{"fir')
    journal.add("query", Choice(False))
    assert journal.load() == {"query": [Choice(True), Choice(False)]}


def test_old_results_expire():
    journal, file = written("inputs")
    os.utime(file, (0, 0))
    assert journal.load() == {}
