"""How the game may end after a move, in words."""

from muggins.engine.advice import Advice, Option
from muggins.referee.game_points import counts_skunks
from muggins.referee.words import percent

_LIKELY = 0.2  # A skunk is worth a mention from this chance, which is twice that of a new game.
_SETTLED = 0.01  # A game with less doubt than this is as good as over.
_A_SACRIFICE = 0.001  # A best move that gives up this much chance of winning is for the skunks.


def _skunks_matter(advice: Advice) -> bool:
    """Return whether a skunk is likely and is played for, or has changed the best move."""
    if not (best := advice.best.chances):
        return False
    is_likely = max(best.skunk, best.skunked) >= _LIKELY
    if not counts_skunks(advice.scoring):
        return is_likely and min(best.win, 1 - best.win) < _SETTLED
    return is_likely or any((one.win or 0) - best.win >= _A_SACRIFICE for one in advice.options)


def skunk(option: Option, advice: Advice, digits: int = 1) -> str:
    """Return the chance of the likelier skunk in words, or "" if it does not matter."""
    best, chances = advice.best.chances, option.chances
    if not (best and chances and _skunks_matter(advice)):
        return ""
    if best.skunk >= best.skunked:
        return f"Skunks them {percent(chances.skunk, digits)}."
    return f"Skunked {percent(chances.skunked, digits)}."


def outlook(option: Option, advice: Advice, digits: int = 0) -> str:
    """Return a move's chances in words, or "" without a score."""
    if option.win is None:
        return ""
    return f"Wins {percent(option.win, digits)}. {skunk(option, advice, digits)}".strip()


def ranked_by(advice: Advice) -> str:
    """Return a note that moves are ranked by game points, or "" if they are not."""
    if not (advice.options and advice.best.chances and counts_skunks(advice.scoring)):
        return ""
    return f"The order is by game points at {advice.scoring}, so skunks count as well as wins."
