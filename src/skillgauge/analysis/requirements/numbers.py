"""Numbers in figures, in English words and in Chinese characters."""

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split(), 1)}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_VALUES |= {"single": 1, "dozen": 12}
_VALUES |= dict(zip("零一二三四五六七八九两", (*range(10), 2), strict=True))
_POWERS = {"hundred": 100, "thousand": 1000, "十": 10, "百": 100, "千": 1000}

_BELOW_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{'|'.join(_SMALL.split()[:9])}))?"
    rf"|{_SMALL.replace(' ', '|')})"
)
NUMBER = (
    rf"(?:\d{{1,3}},\d{{3}}|\d{{1,7}}|(?:(?:{_BELOW_100} )?(?:hundred(?: (?:and )?{_BELOW_100})?|thousand)"
    rf"|{_BELOW_100}|single|dozen)\b|[一二两三四五六七八九十百千][零一二两三四五六七八九十百千]{{0,5}})"
)


def number(text: str) -> int:
    """`text` is in lower case, and fits NUMBER."""
    if text[0].isdecimal():
        return int(text.replace(",", ""))
    total = pending = 0
    for part in text.replace("-", " ").split() if text.isascii() else text:
        if part in _POWERS:
            total, pending = total + (pending or 1) * _POWERS[part], 0
        else:
            pending += _VALUES.get(part, 0)
    return total + pending
