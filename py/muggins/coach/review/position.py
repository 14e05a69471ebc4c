"""What a player saw when they decided, as plain data for the library and the command line."""

from dataclasses import dataclass

from muggins.notation.play import write_play
from muggins.notation.seats import seat_words
from muggins.referee.cards import Card
from muggins.referee.moves import Declare

from .choices import Choice


@dataclass(frozen=True)
class Position:
    held: tuple[Card, ...]
    thrown: tuple[Card, ...]
    cut: Card | None
    play: str  # so far, as text
    count: int
    scores: tuple[int, ...]  # the player's own first
    dealer: bool
    shown: tuple[Card, ...]  # for a count or a call: the known cards that were counted
    seat: str


def position_of(choice: Choice) -> Position:
    view, deal = choice.view, choice.before
    shown = choice.cards if choice.counted else ()
    if choice.counted and isinstance(choice.counted.move, Declare):
        shown = tuple(filter(None, deal.show(deal.counted)[0]))
    play = write_play(view.play), view.play.count
    seat = seat_words(view.rules.form)[view.seat]
    return Position(view.held, view.thrown, view.cut, *play, view.scores, view.dealer, shown, seat)
