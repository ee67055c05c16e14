import threading
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.model.trigger import Choice, RunError
from skillgauge.trials.runner import Job, Runner
from skillgauge.trials.trigger import runs_to_settle


def scripted(*outcomes, **options):
    return Job("key", iter(outcomes).__next__, **options)


def run(*jobs, workers=1, cap=100):
    runner = Runner(workers, cap, threading.Event())
    runner.run(jobs)
    return runner


@settings(max_examples=60)
@given(st.lists(st.booleans(), min_size=1, max_size=7), st.integers(1, 4))
def test_stopping_early_never_changes_the_verdict(fires, workers):
    job = scripted(*map(Choice, fires), runs=len(fires), needed=partial(runs_to_settle, len(fires)))
    run(job, workers=workers)
    seen = [choice.fired for choice in job.results]
    assert (sum(seen) / len(seen) >= 0.5) == (sum(fires) / len(fires) >= 0.5)
    if len(set(fires)) == 1:
        assert len(seen) <= len(fires) // 2 + 1


def test_a_failing_job_cannot_use_up_the_cap_of_a_sound_one():
    failing, sound = Job("a", lambda: RunError("other", "500"), 3), Job("b", lambda: Choice(True), 3)
    runner = run(failing, sound, cap=7)
    assert (len(sound.results), runner.calls, runner.is_capped) == (3, 7, True)


def test_a_cap_that_is_just_enough_is_not_reached():
    assert not run(Job("a", lambda: Choice(True), 3), cap=3).is_capped


def test_a_run_that_errs_for_good_is_made_up_for_by_the_next():
    error = RunError("other", "500")
    job = scripted(Choice(True), error, error, error, Choice(True), runs=3, needed=partial(runs_to_settle, 3))
    assert run(job).retries == 2
    assert (len(job.results), job.errors) == (2, [error])


def test_a_job_that_only_hangs_is_given_up():
    job = Job("a", lambda: RunError("timeout", "slow"), 9, partial(runs_to_settle, 1))
    assert run(job).calls == 2


@pytest.mark.parametrize("kind", ["auth", "quota"])
def test_a_fatal_error_stops_the_runs_that_are_under_way(kind):
    stop = threading.Event()
    runner = Runner(2, 100, stop)
    runner.run([Job("a", lambda: stop.wait(60), 5, lambda _: 1), Job("b", lambda: RunError(kind, "no"), 5)])
    assert (runner.fatal.kind, runner.calls, stop.is_set()) == (kind, 2, True)
