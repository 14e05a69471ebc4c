"""What a win is worth: skunks, and the game points for each kind of win."""

from collections.abc import Sequence

SKUNKS = ("", " A skunk!", " A double skunk!")  # what follows the news of a win, by skunk level
AND_SKUNK = ("", ", a skunk", ", a double skunk")  # what follows a final score, likewise
# The game points for a win, a skunk and a double skunk.
GAME_POINTS = {"1/1/1": (1, 1, 1), "1/2/3": (1, 2, 3), "1/2/4": (1, 2, 4), "2/3/3": (2, 3, 3)}
TO_WIN = "1/1/1"  # a skunk is worth no more, so this is the same as having no scoring
SKUNK = 30


def counts_skunks(scoring: str | None) -> bool:
    """Whether a skunk is worth more than a win. If not, a move's value is its chance to win."""
    return scoring not in (None, TO_WIN)


def skunks_in(scores: Sequence[int], hole: int) -> int:
    """Return the skunk level of a finished game. With three sides, the runner-up sets it."""
    return skunks_at(hole - sorted(scores)[-2])


def skunks_at(loser_needs: int) -> int:
    """0, 1 for a skunk, or 2 for a double skunk."""
    return 2 if loser_needs > 2 * SKUNK else 1 if loser_needs > SKUNK else 0
