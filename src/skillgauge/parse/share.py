"""A threshold as the user types it."""


def parse_share(text: str, out_of: int) -> float | None:
    """A number out of `out_of`, or a percentage, as a fraction. None if it is neither.

    A number over `out_of` can only be a percentage.
    """
    text = text.strip()
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        return None
    if not 0 <= number <= 100:
        return None
    return number / (100 if text.endswith("%") or number > out_of else out_of)
