"""What each key may enter. The view enables only these, and the update accepts only these."""

from typing import NamedTuple

from muggins.notation.game.known_cards import without
from muggins.notation.play import Line
from muggins.referee.cards import RANKS, SUITS, Card
from muggins.referee.play import Play
from muggins.referee.play_scoring import fits
from muggins.ui.widgets.keypad import with_rank, with_suit


class OwnHand(NamedTuple):
    """The cards of the player who is entering the play, on a screen that knows them."""

    seat: int
    kept: tuple[Card, ...]  # laid or not
    out_of_play: tuple[Card, ...] = ()  # the throw and the cut

    def playable(self, play: Play) -> list[Card]:
        return [card for card in without(self.kept, play.laid_by(self.seat)) if play.fits(card)]

    def used_up(self, play: Play) -> set[int]:
        """Returns the ranks of which the player has seen all four, so that nobody else has one."""
        seen = [*play.cards, *without(self.kept, play.laid_by(self.seat)), *self.out_of_play]
        ranks = [card.rank for card in seen]
        return {rank for rank in ranks if ranks.count(rank) >= len(SUITS)}

    def could_have_laid(self, play: Play, at: int, card: Card) -> bool:
        """Returns whether the hand holds this card, besides the others that it has laid."""
        own = [place for place, laid in enumerate(play.plays) if laid.player == self.seat]
        others = [play.cards[place] for place in own if place != at]
        is_held = len(without(self.kept, [*others, card])) < len(without(self.kept, others))
        return is_held and not (card.suit and card in (*other_cards(play, at), *self.out_of_play))


def next_ranks(line: Line, own: OwnHand | None) -> set[int]:
    """Returns the ranks that can be laid next."""
    play = line.play
    if line.error or play.turn is None:
        return set()
    if own and play.turn == own.seat:
        return {card.rank for card in own.playable(play)}
    used_up = own.used_up(play) if own else set()
    return {rank for rank in RANKS if fits(rank, play.count)} - used_up | _next_leads(play, own)


def _next_leads(play: Play, own: OwnHand | None) -> set[int]:
    """Returns the ranks that would lead the next count, which they may once go has been said."""
    form = play.rules.form
    # With more players, the gos left out might include the player's own, so each one is tapped.
    if not play.pending_go or form.one_count or (own and form.players > 2):
        return set()
    if own and (ended := play.go()).turn == own.seat:
        return {card.rank for card in own.playable(ended)}
    return set(RANKS)


def can_say_go(line: Line, own: OwnHand | None) -> bool:
    must_play = own and line.play.turn == own.seat and own.playable(line.play)
    return line.play.go_possible and not (line.error or must_play)


def other_cards(play: Play, at: int) -> list[Card]:
    return [card for place, card in enumerate(play.cards) if place != at]


def _in_use(play: Play, at: int, own: OwnHand | None) -> list[Card]:
    return [*other_cards(play, at), *((*own.kept, *own.out_of_play) if own else ())]


def rank_changes(play: Play, at: int, own: OwnHand | None) -> dict[int, Card]:
    """Returns the card that each rank's key would put in place of a laid one."""
    laid = play.plays[at]
    if own and laid.player == own.seat:
        # The laid card comes last, so that its own rank's key leaves it as it is.
        cards = [card for card in (*own.kept, laid.card) if own.could_have_laid(play, at, card)]
    else:
        cards = [with_rank(laid.card, rank, _in_use(play, at, own)) for rank in RANKS]
    count_before = laid.count - laid.card.value
    return {card.rank: card for card in cards if fits(card.rank, count_before)}


def suit_changes(play: Play, at: int, own: OwnHand | None) -> dict[str, Card]:
    """Returns the card that each suit's key would put in place of a laid one."""
    laid = play.plays[at]

    def is_possible(card: Card) -> bool:
        if own and laid.player == own.seat:
            return own.could_have_laid(play, at, card)
        return card not in _in_use(play, at, own)

    # The key of the card's present suit takes that suit away, which is always possible.
    return {
        suit: with_suit(laid.card, suit)
        for suit in SUITS
        if suit == laid.card.suit or is_possible(Card(laid.card.rank, suit))
    }
