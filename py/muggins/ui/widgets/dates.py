"""Moments as dates, by the player's own calendar."""

import time


def written(seconds: float, pattern: str = "%d %b %Y") -> str:
    """For people to read."""
    return time.strftime(pattern, time.localtime(seconds))


def day_at(seconds: float) -> str:
    """For links, file names and storage, where days must sort as text."""
    return written(seconds, "%Y-%m-%d")


def noon_of(day: str) -> float:
    year, month, date = map(int, day.split("-"))
    return time.mktime((year, month, date, 12, 0, 0, 0, 0, -1))
