"""What each hand and the crib may score, as far as one player can tell."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from muggins.engine.cribs import unseen_by
from muggins.engine.tables import any_show
from muggins.odds.crib import Crib
from muggins.odds.hands import hands_by_cut
from muggins.referee.cards import KING, RANKS, Card
from muggins.referee.play import Play
from muggins.referee.play_scoring import fits
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Form, Rules
from muggins.referee.totals import points_before_cut, total

from .spreads import Spread, mixed
from .table import Counts, table_of

_MOST_HIDDEN = 2  # A hand with more hidden cards is taken as any hand.
_SURPRISE = 1e-6  # the weight of any hand at all, in case suits were left out or a go was false


def is_dealers_side(form: Form, seat: int) -> bool:
    return seat % form.sides == form.dealer % form.sides


def _any_show(by_cut: list[Counts], scores: range, cut: int | None) -> Spread:
    padded = [counts + [0] * (len(scores) - len(counts)) for counts in by_cut]
    return any_show(padded, cut)


@cache
def _any_hand(game: str, has_crib: bool, cut: int | None) -> Spread:
    return _any_show(table_of(game).hands[has_crib], Rules(game=game).show_scores(crib=False), cut)


def any_hand(rules: Rules, seat: int, cut: Card | None) -> Spread:
    return _any_hand(rules.game, is_dealers_side(rules.form, seat), cut.rank if cut else None)


def any_crib(rules: Rules, cut: Card | None) -> Spread:
    return _any_show(table_of(rules.game).cribs, rules.show_scores(), cut.rank if cut else None)


def crib_with(throw: Sequence[Card], crib: Crib, cut: Card | None) -> Spread:
    if len(throw) < crib.rules.form.thrown:
        return any_crib(crib.rules, cut)
    return crib.chances(throw, cut) if cut else crib.chances_before_cut(throw)


def known_hand(keep: Sequence[Card], view: PlayerView) -> Spread:
    pack, cut, rules = unseen_by(view), view.cut, view.rules
    if cut and cut.suit:
        pack.suits[cut.rank] = [cut.suit]
    spread = [0.0] * len(rules.show_scores(crib=False))
    for (rank, points), chance in hands_by_cut(keep, pack, rules).items():
        if not cut or rank == cut.rank:
            spread[points] += chance
    return mixed([(1, spread)])


def lowest_rank(play: Play, seat: int) -> int:
    """Return the lowest rank that a player can hold, after the gos that they have said."""
    counts = [go.running for go in play.gos if go.player == seat]
    return next((rank for rank in RANKS if not any(fits(rank, at) for at in counts)), KING)


def their_hand(view: PlayerView, seat: int) -> Spread:
    """Return the spread of another player's hand.

    Fill the hand in each possible way, and weigh each by how readily players keep its like.
    """
    play, cut, rules = view.play, view.cut, view.rules
    laid, hidden = play.laid_by(seat), play.left(seat)
    if not hidden:
        return known_hand(laid, view)
    anything = any_hand(rules, seat, cut)
    if hidden > _MOST_HIDDEN or not cut:
        return anything
    pack, rates = unseen_by(view).without(cut), table_of(rules.game).keep_rates
    ranks = RANKS[lowest_rank(play, seat) - 1 :]
    cards = [Card(rank, suit) for rank in ranks for suit in pack.suits[rank][: pack.left[rank]]]
    spread = [_SURPRISE * chance for chance in anything]
    for rest in combinations(cards, hidden):
        keep = [*laid, *rest]
        rate = rates[min(points_before_cut(keep, rules), len(rates) - 1)]
        spread[total(keep, cut, rules=rules)] += rate
    return mixed([(1, spread)])
