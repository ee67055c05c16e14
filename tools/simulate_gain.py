"""Simulates behaviour tests, and prints how often each kind of interval covers the true gain.

Each case has its own chance of passing a check, drawn from a mix. The seed is fixed.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import sqrt

import click

from skillgauge.analysis.statistics import paired_interval, t_95

Method = Callable[[Sequence[float], int], tuple[float, float] | None]
Chances = Callable[[random.Random], tuple[float, float]]  # of one case: with the skill, and without

CASES, RUNS, CHECKS = (5, 10, 30), (1, 3), (1, 4)
CLEAR_GAIN = 0.7


def _same(alpha: float, beta: float) -> Chances:
    return lambda dice: (chance := dice.betavariate(alpha, beta), chance)


NO_GAIN: dict[str, Chances] = {
    "easy": _same(9, 1),
    "hard": _same(1, 4),
    "even": _same(4, 4),
    "easy or hard": _same(0.4, 0.4),
    "helps some, hurts others": lambda dice: (dice.betavariate(2, 2), dice.betavariate(2, 2)),
}


def clear_gain(_dice: random.Random) -> tuple[float, float]:
    return 0.9, 0.9 - CLEAR_GAIN


def student(gains: Sequence[float], _runs: int) -> tuple[float, float]:
    cases, mean = len(gains), sum(gains) / len(gains)
    margin = t_95(cases - 1) * sqrt(sum((gain - mean) ** 2 for gain in gains) / (cases - 1) / cases)
    return mean - margin, mean + margin


def bootstrap(gains: Sequence[float], _runs: int) -> tuple[float, float]:
    dice = random.Random(repr(gains))
    means = sorted(sum(dice.choices(gains, k=len(gains))) / len(gains) for _ in range(400))
    return means[9], means[-10]


def padded(gains: Sequence[float], runs: int) -> tuple[float, float]:
    """With a made-up win and a made-up loss, after Agresti and Min."""
    return student([*gains, 1, -1], runs)


METHODS: dict[str, Method] = {
    "skillgauge": paired_interval,
    "student": student,
    "bootstrap": bootstrap,
    "padded": padded,
}


def intervals(
    method: Method, chances: Chances, cases: int, runs: int, checks: int, trials: int
) -> Iterator[tuple[float, float]]:
    dice, tries = random.Random(f"{cases} {runs} {checks}"), runs * checks

    def passes(chance: float) -> int:
        return sum(dice.random() < chance for _ in range(tries))

    for _ in range(trials):
        gains = [
            (passes(own) - passes(other)) / tries for own, other in (chances(dice) for _ in range(cases))
        ]
        interval = method(gains, runs)
        assert interval
        yield interval


def covering(found: Sequence[tuple[float, float]], gain: float) -> float:
    return sum(low - 1e-9 <= gain <= high + 1e-9 for low, high in found) / len(found)


@click.command(help=__doc__)
@click.option("--method", type=click.Choice(list(METHODS)), default="skillgauge", show_default=True)
@click.option("--trials", type=click.IntRange(1), default=2000, show_default=True, help="For each setting.")
def main(method: str, trials: int) -> None:
    click.echo("cases  runs  covers 0: least   mean   most  zero width  clear gain: helps  covered")
    for cases, runs in product(CASES, RUNS):
        nulls = [
            list(intervals(METHODS[method], mix, cases, runs, checks, trials))
            for mix, checks in product(NO_GAIN.values(), CHECKS)
        ]
        clear = [
            interval
            for checks in CHECKS
            for interval in intervals(METHODS[method], clear_gain, cases, runs, checks, trials)
        ]
        rates = [covering(found, 0) for found in nulls]
        flat = sum(high - low < 1e-9 for found in nulls for low, high in found) / len(nulls) / trials
        helps = sum(low > 1e-9 for low, _ in clear) / len(clear)
        click.echo(
            f"{cases:5} {runs:5} {min(rates):16.1%} {sum(rates) / len(rates):6.1%} {max(rates):6.1%} "
            f"{flat:11.1%} {helps:18.1%} {covering(clear, CLEAR_GAIN):8.1%}"
        )


if __name__ == "__main__":
    main()
