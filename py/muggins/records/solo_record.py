"""What the lobby and the table ask about the player's other games against Muggins."""

from ..solo.game import YOU
from ..solo.levels import LEVELS
from ..solo.summary import Summary, summary_of
from . import solo_games
from .store import Store

__all__ = ["Summary", "best_hand_before", "level_to_try", "unfinished"]

_ENOUGH_FOR_A_BEST = 3  # finished games
# A player who is only a match for the level wins this many about one time in twenty.
WINS_TO_MOVE_UP, RECENT = 8, 10


def _counted(store: Store) -> list[Summary]:
    """The latest first, with one copy of each game."""
    grouped = solo_games.SHELF.grouped(solo_games.every(store)).values()
    return sorted((summary_of(same[0]) for same in grouped), key=lambda game: -game.started)


def unfinished(store: Store) -> list[Summary]:
    """The latest first."""
    return [game for game in _counted(store) if game.winner is None]


def best_hand_before(store: Store, game_id: str) -> int | None:
    """The points of the player's best hand or crib in any other game, once there are a few."""
    others = [game for game in _counted(store) if game.id != game_id]
    if sum(game.winner is not None for game in others) < _ENOUGH_FOR_A_BEST:
        return None
    return max(game.best for game in others)


def level_to_try(store: Store, level: str) -> str | None:
    """The next level, if the player has lately been beating this one without help."""
    fair = [g for g in _counted(store) if g.level == level and g.winner is not None and not g.helps]
    wins = sum(game.winner == YOU for game in fair[:RECENT])
    harder = [*LEVELS][[*LEVELS].index(level) + 1 :]
    return harder[0] if harder and wins >= WINS_TO_MOVE_UP else None
