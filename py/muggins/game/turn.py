"""What a game is waiting for, as one player sees it."""

from enum import Enum, auto

from muggins.referee.deal import Phase

from .events import LayOut
from .game import Game


class Turn(Enum):
    THROW = auto()
    LAY = auto()
    GO = auto()
    NEXT = auto()  # go on to the next count, or the next deal
    COUNT = auto()
    CALL = auto()  # call an opponent's count, or let it stand
    WAIT = auto()  # another player moves, or the cut or a go comes by itself
    OVER = auto()


def turn_of(game: Game, player: int) -> Turn:
    deal, seat = game.deal, game.seat_of(player)
    if game.awaits_call:
        return Turn.CALL if player in game.callers else Turn.WAIT
    if game.winner is not None:
        return Turn.OVER
    if deal.phase is Phase.THROW and not game.has_thrown(player):
        return Turn.THROW
    if isinstance(game.last_move, LayOut):
        return Turn.COUNT if seat == deal.to_act else Turn.WAIT
    if deal.phase in (Phase.SHOW, Phase.OVER):
        return Turn.NEXT
    if deal.phase is not Phase.PLAY or seat != deal.to_act:
        return Turn.WAIT
    if game.view(player).playable:
        return Turn.LAY
    return Turn.WAIT if deal.play.alone else Turn.GO  # nobody says go to an empty chair
