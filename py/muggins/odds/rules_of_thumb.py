"""How people throw and lay when they do not work it out. Each decides from a seat's view."""

from collections.abc import Callable
from itertools import combinations

from muggins.referee.cards import Card
from muggins.referee.play_scoring import pegs_for
from muggins.referee.player_view import PlayerView
from muggins.referee.totals import RANK_POINTS, key_of

from .hands import hands_by_cut
from .pack import Pack

Cards = tuple[Card, ...]
_FIVE = 5
_LONE_FIVE = 2  # what a player expects of a 5 in the crib: a fifteen with some ten-card


def _best_throw(view: PlayerView, worth: Callable[[Cards, Cards], object]) -> Cards:
    def of_throw(throw: Cards) -> tuple[object, int]:
        keep = tuple(card for card in view.held if card not in throw)
        return worth(keep, throw), sum(card.rank for card in throw)

    return max(combinations(view.held, view.rules.form.thrown), key=of_throw)


def keep_sure_points(view: PlayerView) -> Cards:
    """Keeps the points that are in hand, with no thought for suits, the cut or the crib."""
    return _best_throw(view, lambda keep, _: RANK_POINTS[key_of([card.rank for card in keep])])


def _seen_in(throw: Cards) -> int:
    """Return the points that a player sees go to the crib."""
    ranks = [card.rank for card in throw]
    return _LONE_FIVE if ranks == [_FIVE] else RANK_POINTS[key_of(ranks)]


def keep_the_best_hand(view: PlayerView) -> Cards:
    """Weighs the cut, and sees a pair or a fifteen in the throw, but nothing finer in the crib."""
    pack, sign = Pack(view.held), 1 if view.has_crib else -1

    def worth(keep: Cards, throw: Cards) -> float:
        hands = hands_by_cut(keep, pack, view.rules)
        mean = sum(points * chance for (_, points), chance in hands.items())
        return mean + sign * _seen_in(throw)

    return _best_throw(view, worth)


def points_for(view: PlayerView, card: Card) -> int:
    return sum(peg.points for peg in pegs_for((*view.play.ranks, card.rank)))


def take_what_is_there(view: PlayerView) -> Card:
    """Takes any points, and otherwise lays the lowest card, whatever it gives away."""
    return max(view.playable, key=lambda card: (points_for(view, card), -card.rank))


def by_the_book(view: PlayerView) -> Card:
    """The maxims of any beginner's book, in their order."""
    play, ranks = view.play, [card.rank for card in view.held]

    def maxims(card: Card) -> tuple[int, ...]:
        count = play.count + card.value
        invites_a_run = bool(play.ranks) and abs(card.rank - play.ranks[-1]) in (1, 2)
        return (
            points_for(view, card),
            count not in (5, 21),
            not play.count and ranks.count(card.rank) > 1,
            count < 5,
            not invites_a_run,
            count > 15,
            card.rank,
        )

    return max(view.playable, key=maxims)
