"""What one player can see during the play. Advice is given from this and nothing else."""

from dataclasses import dataclass

from ..referee.cards import Card, check_one_pack
from ..referee.errors import ImpossibleError
from ..referee.notation import check_size
from ..referee.pegs import LIMIT
from ..referee.play import ANY_CARD_FITS, Play
from ..referee.words import plural
from .holdings import HOLDINGS, Weights
from .opponent import Opponent
from .pack import Pack
from .piles import EMPTY
from .search import Position


@dataclass(frozen=True)
class Sight:
    held: tuple[Card, ...]
    dealer: bool
    play: Play
    thrown: tuple[Card, ...] = ()
    cut: Card | None = None

    def laid_by(self, dealer: bool) -> list[Card]:
        return [laid.card for laid in self.play.plays if laid.player == dealer]

    @property
    def keep(self) -> list[Card]:
        return [*self.held, *self.laid_by(self.dealer)]

    @property
    def own(self) -> list[Card]:
        """Every card known not to be the opponent's."""
        return [*self.keep, *self.thrown, *filter(None, [self.cut])]

    def check(self) -> None:
        play = self.play
        if play.rules.game != "six-card":
            raise ImpossibleError("Pegging advice is for two-player six-card only.")
        for card in self.held:
            if card.suit and card in play.cards:
                raise ImpossibleError(f"The {card.name} is both held and played. Take one out.")
        check_one_pack([*self.own, *self.laid_by(not self.dealer)])
        if self.thrown:
            check_size("a throw", len(self.thrown), play.rules.form.thrown)
        if play.turn is None:
            raise ImpossibleError("The play is over, so there is nothing to advise.")
        if play.turn != self.dealer:
            cure = ", or go" * (play.count > ANY_CARD_FITS)
            raise ImpossibleError(f"It is not your turn. Add your opponent's card{cure}.")
        if len(self.held) != (left := play.left(self.dealer)):
            holds = f"{plural(left, 'card')}, not {len(self.held)}"
            raise ImpossibleError(f"You have laid {4 - left}, so you hold {holds}.")
        if play.renege:
            raise ImpossibleError("That play holds a renege: a card was laid that fitted at a go.")
        for go in play.gos:
            for card in self.held:
                if go.player == self.dealer and go.running + card.value <= LIMIT:
                    raise ImpossibleError(f"You said go at {go.running}, but {card.face} fitted.")

    def position(self, opponent: Opponent) -> Position:
        """Replay the cards, weighing each hand that the opponent may hold by how they played."""
        belief = opponent.prior(not self.dealer, Pack(self.own).left)
        pile, size, series, mine = EMPTY, 4, 0, 4
        for at, laid in enumerate(self.play.plays):
            if laid.series > series:
                pile, series = pile.cleared(), laid.series
            if laid.player == self.dealer:
                mine -= 1
            else:
                again = bool(pile.count) and self.play.plays[at - 1].player == laid.player
                belief = opponent.having_played(
                    laid.card.rank, pile, mine * (not again), size, belief
                )
                size -= 1
            pile = pile.after(laid.card.rank)
        belief = self._after_gos(belief, size)
        if not any(belief):
            raise ImpossibleError("No unseen cards fit what your opponent has said and played.")
        ranks = tuple(sorted(card.rank for card in self.held))
        return Position(
            pile if self.play.count else pile.cleared(), ranks, belief, self.play.pending_go
        )

    def _after_gos(self, belief: Weights, size: int) -> Weights:
        """A go rules out every holding with a card that would have fitted."""
        rooms = [LIMIT - go.running for go in self.play.gos if go.player != self.dealer]
        if not (rooms and size):
            return belief
        return [
            w * (ranks[0] > max(rooms)) for w, ranks in zip(belief, HOLDINGS[size], strict=True)
        ]
