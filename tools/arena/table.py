"""What the arena adds to the package's table: a player in two parts, and results."""

from collections.abc import Callable
from dataclasses import dataclass

from muggins.engine.advice import Chances, at_the_end, before_deal
from muggins.game.game import Game
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD

TARGET = STANDARD.game_hole
Hand = tuple[Card, ...]


@dataclass(frozen=True)
class Player:
    throw: Callable[[PlayerView], Hand]
    lay: Callable[[PlayerView], Card]

    @staticmethod
    def of(choose: Callable[[PlayerView], Hand]) -> "Player":
        """Return a player who both throws and lays by this function."""
        return Player(choose, lambda view: choose(view)[0])

    def __call__(self, view: PlayerView) -> Hand:
        if view.is_throwing:
            return self.throw(view)
        return (self.lay(view) if view.has_choice else view.playable[0],)


def pegs_of(deal: Deal) -> list[tuple[int, int]]:
    """Return each peg of the play in order, as its seat and its points."""
    return [(entry.side, entry.points) for entry in deal.entries if entry.kind == "play"]


def result_of(game: Game) -> Chances:
    """Return how a game ended for player 0: 1 for that result, and 0 for the others."""
    pone, dealer = game.deal.scores
    return at_the_end((pone, dealer), STANDARD, game.seat_of(0))


def pones_chance(deal: Deal) -> float:
    """Return pone's result after a deal: 1 or 0, or the stated chance if the game goes on."""
    if deal.winner is not None:
        return at_the_end(deal.scores, deal.rules).win
    # The deal passes to the left, and pone becomes the dealer.
    return before_deal((*deal.scores[1:], deal.scores[0]), deal.rules, deal.rules.form.dealer).win
