"""The moments of a game that deserve a fuss."""

from enum import Enum, auto

from .game import YOU, SoloGame, Turn

PERFECT = 29
_WORTH_A_FUSS = 12  # points: a new player's best hand may be no good hand at all


class Occasion(Enum):
    WIN = auto()
    SKUNK = auto()
    LOSS = auto()
    PERFECT_HAND = auto()
    BEST_HAND = auto()


def counted_last(game: SoloGame) -> tuple[int, int] | None:
    """The side and the points of the count on the table, once it has been settled as true."""
    deal = game.deal
    if not deal.counted or game.turn in (Turn.COUNT, Turn.CALL):
        return None
    worth = deal.worth(deal.counted - 1)
    return (game.owner(deal.counted - 1), worth) if worth == deal.entries[-1].points else None


def is_best_of_the_game(game: SoloGame) -> bool:
    """Whether the count on the table is the player's, a good one, and their best so far."""
    side, points = counted_last(game) or (YOU, 0)
    if side != YOU or points < _WORTH_A_FUSS:
        return False
    shown = [
        deal.worth(place) or 0
        for number, deal in enumerate(game.deals, 1)
        for place in range(deal.counted)
        if game.owner(place, number) == YOU
    ]
    return points > max(shown[:-1], default=0)


def of_the_hand(game: SoloGame, best_before: int | None) -> Occasion | None:
    """`best_before` is from the player's other games, if there are enough of them to tell."""
    _, points = counted_last(game) or (YOU, 0)
    if points == PERFECT:
        return Occasion.PERFECT_HAND
    is_record = best_before is not None and points > best_before and is_best_of_the_game(game)
    return Occasion.BEST_HAND if is_record else None


def of_the_end(game: SoloGame) -> Occasion | None:
    if game.winner is None:
        return None
    if game.winner != YOU:
        return Occasion.LOSS
    return Occasion.SKUNK if game.sheet.skunk_level else Occasion.WIN
