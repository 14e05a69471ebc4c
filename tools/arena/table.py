"""What the arena adds to the package's table: a player in two parts, seeds, and results."""

from collections.abc import Callable
from dataclasses import dataclass

from muggins.engine.advice import Chances, at_the_end
from muggins.game.game import Game
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD

TARGET = STANDARD.game_hole
BATCH = 25
Hand = tuple[Card, ...]


@dataclass(frozen=True)
class Player:
    throw: Callable[[PlayerView], Hand]
    lay: Callable[[PlayerView], Card]

    def __call__(self, view: PlayerView) -> Hand:
        if view.is_throwing:
            return self.throw(view)
        return (self.lay(view) if view.has_choice else view.playable[0],)


def seeds_in_batches(name: str, number: int) -> list[list[str]]:
    seeds = [f"{name} {at}" for at in range(number)]
    return [seeds[at : at + BATCH] for at in range(0, number, BATCH)]


def pegs_of(deal: Deal) -> list[tuple[int, int]]:
    """Each seat and its points in the play, as they were pegged."""
    return [(entry.side, entry.points) for entry in deal.entries if entry.kind == "play"]


def result_of(game: Game) -> Chances:
    """Return how a game ended for player 0: 1 for that result, and 0 for the others."""
    pone, dealer = game.deal.scores
    return at_the_end((pone, dealer), STANDARD, game.seat_of(0))
