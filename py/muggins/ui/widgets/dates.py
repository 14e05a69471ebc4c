"""Moments as dates, by the player's own calendar."""

import time


def written(seconds: float, pattern: str = "%d %b %Y") -> str:
    """Return the date as people read it."""
    return time.strftime(pattern, time.localtime(seconds))


def day_at(seconds: float) -> str:
    """Return the date as 2026-12-25, which sorts as text, for links, file names and storage."""
    return written(seconds, "%Y-%m-%d")


def noon_of(day: str) -> float:
    year, month, date = map(int, day.split("-"))
    return time.mktime((year, month, date, 12, 0, 0, 0, 0, -1))
