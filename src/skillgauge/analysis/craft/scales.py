"""From a measure to a strength between 0 and 1."""


def rising(value: float, none: float, full: float) -> float:
    return min(max((value - none) / (full - none), 0), 1)


def falling(value: float, full: float, none: float) -> float:
    return 1 - rising(value, full, none)
