"""As many of a deal's cards as a text or a board gives."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.referee.cards import Card, check_one_pack
from muggins.referee.deal import Deal
from muggins.referee.moves import Cut, Throw
from muggins.referee.play import Play
from muggins.referee.rules import Form, Rules
from muggins.referee.score_sheet import Scores

Cards = tuple[Card, ...]


def as_held(card: Card, held: Sequence[Card]) -> Card:
    """Return the held card that this one stands for, where either may lack its suit."""
    alike = [one for one in held if one.rank == card.rank and "" in (one.suit, card.suit)]
    return card if card in held or not alike else alike[0]


def without(cards: Sequence[Card], taken: Sequence[Card]) -> Cards:
    """The cards that are left. One that is not among them takes nothing away."""
    left = list(cards)
    # A card with a suit has less choice of which it is, so it goes first.
    for card in sorted(taken, key=lambda one: not one.suit):
        if as_held(card, left) in left:
            left.remove(as_held(card, left))
    return tuple(left)


class KnownCards(NamedTuple):
    keeps: tuple[Cards, ...]  # by seat
    throws: tuple[Cards, ...]
    cut: Card | None = None
    crib: Cards = ()  # where the whole crib is known: those of its cards that are in no throw

    @staticmethod
    def unknown(form: Form) -> "KnownCards":
        return KnownCards(((),) * form.players, ((),) * form.players)

    def check(self) -> None:
        groups = (*self.keeps, *self.throws, self.crib)
        check_one_pack([*(card for cards in groups for card in cards), self.cut])

    def with_keep(self, seat: int, keep: Sequence[Card]) -> "KnownCards":
        return self._replace(keeps=(*self.keeps[:seat], tuple(keep), *self.keeps[seat + 1 :]))

    def with_throw(self, seat: int, throw: Cards) -> "KnownCards":
        return self._replace(throws=(*self.throws[:seat], throw, *self.throws[seat + 1 :]))

    def shown_by(self, play: Play) -> "KnownCards":
        """Return these with the cards of a play added to the hands that laid them."""
        keeps = [
            (*play.laid_by(seat), *without(keep, play.laid_by(seat)))
            for seat, keep in enumerate(self.keeps)
        ]
        return self._replace(keeps=tuple(keeps))

    def at_the_play(self, rules: Rules, scores: Scores = (), heels: bool = True) -> Deal:
        """The deal once the throws and the cut are made."""
        throws = [sorted(cards) for cards in self.throws]
        hands = [[*sorted(keep), *thrown] for keep, thrown in zip(self.keeps, throws, strict=True)]
        deal = Deal.at_table(hands, rules, scores, tuple(sorted(self.crib)))
        for thrown in throws:
            deal = deal.after(Throw((*thrown, *[None] * (rules.form.thrown - len(thrown)))))
        return deal.after(Cut(self.cut, heels))
