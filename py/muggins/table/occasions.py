"""The moments of a game that are worth celebrating."""

from collections.abc import Iterator
from enum import Enum, auto

from muggins.game.events import LayOut
from muggins.game.game import Game
from muggins.referee.deal import Deal

PERFECT = 29
LEAST_BEST_HAND = 12  # points: a new player's best hand may be no good hand at all


class Occasion(Enum):
    WIN = auto()
    SKUNK = auto()
    LOSS = auto()
    PERFECT_HAND = auto()
    BEST_HAND = auto()


def counted_last(game: Game) -> tuple[int, int] | None:
    """Return the owner and the points of the count on the table, once it is settled as true."""
    deal = game.deal
    if not deal.counted or isinstance(game.last_move, LayOut) or game.awaits_call:
        return None
    worth = deal.worth(deal.counted - 1)
    return (game.owner_of(deal.counted - 1), worth) if worth == deal.entries[-1].points else None


def shown_by(game: Game, player: int) -> Iterator[tuple[Deal, int]]:
    """Yield the deal, and the place in its show, of each hand or crib that this player counted."""
    for number, played in enumerate(game.deals, 1):
        for place, seat in enumerate(game.terms.rules.form.show_order[: played.deal.counted]):
            if seat == game.terms.seat_of(player, number):
                yield played.deal, place


def is_best_of_the_game(game: Game, player: int) -> bool:
    """Whether the count on the table is the player's, a good one, and their best so far."""
    owner, points = counted_last(game) or (player, 0)
    if owner != player or points < LEAST_BEST_HAND:
        return False
    shown = [deal.worth(place) or 0 for deal, place in shown_by(game, player)]
    return points > max(shown[:-1], default=0)


def is_perfect(game: Game, points: int) -> bool:
    """Whether that is the famous 29. With seven cards dealt, 29 is only a good hand."""
    return points == PERFECT == game.terms.rules.show_scores()[-1]


def of_the_hand(game: Game, player: int, best_before: int | None) -> Occasion | None:
    """Return the occasion, if the count on the table is one.

    `best_before` is from the player's other games, if there are enough of them to tell.
    """
    _, points = counted_last(game) or (player, 0)
    if is_perfect(game, points):
        return Occasion.PERFECT_HAND
    is_record = best_before is not None and points > best_before
    return Occasion.BEST_HAND if is_record and is_best_of_the_game(game, player) else None


def of_the_end(game: Game) -> Occasion | None:
    if game.winner is None:
        return None
    if game.winner not in map(game.terms.side_of, game.terms.people):
        return Occasion.LOSS
    return Occasion.SKUNK if game.skunk_level else Occasion.WIN
