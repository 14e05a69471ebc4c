"""Small pieces of English."""

from collections.abc import Iterable

LONGEST_NAME = 40
_SMALL = (
    "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = {2: "twenty", 3: "thirty", 4: "forty"}


def number_word(number: int) -> str:
    """Any score that a hand can reach, in words."""
    if number < len(_SMALL):
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return f"{_TENS[tens]}-{_SMALL[units]}" if units else _TENS[tens]


def plural(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float, digits: int = 0) -> str:
    """Never rounds a real chance to never, or to always."""
    step = 10.0**-digits
    if 1e-12 < chance < step / 200:
        return f"<{step:g}%"
    if 1e-12 < 1 - chance < step / 200:
        return f">{100 - step:g}%"
    return f"{chance:z.{digits}%}".replace("-", "−")


def signed(points: float) -> str:
    return f"{points:+.2f}".replace("-0.00", "+0.00").replace("-", "−")
