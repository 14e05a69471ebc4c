"""One deal of a game: the referee's `Deal`, with how it came about at the table."""

from dataclasses import dataclass, replace

from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import ImpossibleError
from muggins.referee.moves import Call, Claim, Declare, Lay, Throw
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Scores

from .events import DealMove, Event, LayOut, LetStand


@dataclass(frozen=True)
class PlayedDeal:
    """A deal and its events. The cards give each count, unless it is `by_hand` or `as_pegged`."""

    deal: Deal  # as far as it went
    by_hand: frozenset[int] = frozenset()  # the places in the show that a player counts
    events: tuple[Event, ...] = ()  # in the order that they came to `after`
    # Only a deal that was read from text or from the board has the rest.
    as_pegged: frozenset[int] = frozenset()  # the places known only by their points
    final_scores: Scores = ()  # the pegs at its end, where the cards do not settle them
    irregular_play: str = ""  # a play that broke a rule, as written. The deal has its points.

    @property
    def scores(self) -> Scores:
        """The scores where the deal stops, with pone's first."""
        return self.final_scores or self.deal.scores

    @property
    def is_over(self) -> bool:
        return bool(self.final_scores) or self.deal.phase is Phase.OVER

    @property
    def last_move(self) -> DealMove | None:
        return self.events[-1].move if self.events else None

    def throw_of(self, seat: int) -> Throw | None:
        """Return that seat's throw, or None if it has not thrown yet."""
        if seat < len(self.deal.thrown):
            return Throw(self.deal.thrown[seat])
        early = (move for by, move in self.events if by == seat and isinstance(move, Throw))
        return next(early, None)

    def seen_by(self, seat: int) -> PlayerView:
        view = self.deal.seen_by(seat)
        if view.is_throwing and (early := self.throw_of(seat)):
            held = tuple(card for card in view.held if card not in early.cards)
            return replace(view, held=held, thrown=tuple(filter(None, early.cards)))
        return view

    def after(self, move: DealMove) -> "PlayedDeal":
        """Return the deal once this move is made. An illegal one raises an error that says why."""
        deal, seat = self.deal, self.deal.to_act or 0
        match move:
            case Throw() if deal.phase is Phase.THROW:
                return self._after_throw(move)
            case LayOut():
                if deal.phase is not Phase.SHOW:
                    raise ImpossibleError("Cards are laid out only in the show.")
            case LetStand():
                if not (isinstance(self.last_move, Declare | Lay) and deal.callers):
                    raise ImpossibleError("No count has just been declared.")
                seat = deal.callers[0]
            case Call() | Claim():
                deal, seat = deal.after(move), move.seat
            case _:
                deal = deal.after(move)
        return replace(self, deal=deal, events=(*self.events, Event(seat, move)))

    def _after_throw(self, throw: Throw) -> "PlayedDeal":
        """Players throw in any order. The referee is given each throw when its seat comes round,
        so that the order makes no difference to the `Deal`."""
        played = replace(self, events=(*self.events, Event(self._thrower(throw), throw)))
        deal = self.deal
        while deal.phase is Phase.THROW and (due := played.throw_of(len(deal.thrown))):
            deal = deal.after(due)
        return replace(played, deal=deal)

    def _thrower(self, throw: Throw) -> int:
        """Return the later seat that can make this throw, or else the seat whose turn it is."""
        due, cards = len(self.deal.thrown), set(filter(None, throw.cards))
        is_whole = len(cards) == len(throw.cards) == self.deal.rules.form.thrown
        for seat in range(due + 1, len(self.deal.held)):
            if is_whole and cards <= set(self.deal.held[seat]) and not self.throw_of(seat):
                return seat
        return due

    def without(self, event: Event) -> "PlayedDeal":
        """Return the deal as it would stand if that move had not been made."""
        played = PlayedDeal(Deal.begin(self.deal.setup), self.by_hand)
        for other in self.events:
            if other is not event:
                played = played.after(other.move)
        return played
