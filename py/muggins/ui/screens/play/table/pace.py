"""Which moves come by themselves, and how long the table waits before one."""

from muggins.game.game import Game
from muggins.game.terms import Counting
from muggins.game.turn import Turn
from muggins.records.kinds.settings import PACES, Settings
from muggins.referee.cards import Card
from muggins.referee.deal import Phase
from muggins.referee.moves import Call
from muggins.table import turns
from muggins.table.game import TableGame

from .people import hides_hands, is_handed_over

# A score takes longer to read than a plain card, and a ruling or the end of the play longer still.
_AFTER_A_SCORE, _AFTER_A_RULING = 1.7, 4
_WHEN_GUIDED = 1.6  # there is more to read


def _is_quick(table: TableGame, settings: Settings) -> bool:
    return settings.pace == "quick" and not table.guided


def shows_all_at_once(table: TableGame, settings: Settings) -> bool:
    """Return whether the show is one screen, which it cannot be if any count needs an answer."""
    is_automatic = all(one.counting is Counting.AUTOMATIC for one in table.terms.players)
    return is_automatic and _is_quick(table, settings)


def comes_by_itself(table: TableGame, settings: Settings) -> bool:
    """Return whether the next move is made without a tap."""
    match table.turn:
        case Turn.GO:
            return _is_quick(table, settings) or hides_hands(table)
        case Turn.LAY:
            return is_handed_over(table) and turns.forced(table.game) is not None
        case Turn.NEXT:
            return table.game.deal.phase is Phase.SHOW and shows_all_at_once(table, settings)
        case turn:
            return turn is Turn.WAIT


def moved_on(table: TableGame, chosen: tuple[Card, ...]) -> Game:
    """Return the game after the move that comes by itself, given any cards that Muggins chose."""
    game = table.game
    if game.deal.phase is not Phase.SHOW:
        return turns.forced(game) or turns.by_itself(game, chosen)
    while game.deal.phase is Phase.SHOW:
        game = turns.go_on(game)
    return game


def seconds_to_wait(table: TableGame, settings: Settings) -> float:
    deal, pace = table.game.deal, PACES[settings.pace]
    if isinstance(table.game.last_move, Call) or deal.phase is Phase.SHOW:
        return pace * _AFTER_A_RULING
    pace *= _WHEN_GUIDED if table.guided else 1
    has_scored = deal.play.plays[-1].points if deal.play.plays else deal.entries
    return pace * _AFTER_A_SCORE if has_scored else pace
