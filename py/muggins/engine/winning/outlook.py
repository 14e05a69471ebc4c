"""The chance of winning at the moments of a deal when there is nothing to choose."""

from collections import defaultdict
from itertools import product, zip_longest

from ...odds.crib import Crib
from ...odds.hands import hands_in_play
from ...odds.pack import Pack
from ...referee.cards import RANKS, Card
from ...referee.deal import Deal, Phase
from ...referee.player_view import PlayerView
from ...referee.rules import DEALER, PONE, Rules
from ...referee.score_sheet import Score
from .. import near_hole, tables
from ..throwing.deal_results import DealChances, show_chances
from ..throwing.rates import throw_rates
from .between_deals import is_near, needs_of, pone_wins, pone_wins_after


def for_seat(seat: int, pones_chance: float) -> float:
    return pones_chance if seat == PONE else 1 - pones_chance


def before_deal(scores: Score, rules: Rules) -> float:
    """Pone's chance, given pone's score and the dealer's."""
    return pone_wins(*needs_of(scores, rules))


def after_cut(view: PlayerView, score: Score) -> float:
    """A player's chance with their throw made and the cut turned, but his heels not yet pegged.

    It is the part of the throw's chance that falls to this cut, so a cut's luck averages nothing.
    """
    rules, cards, hands = view.play.rules, [*view.keep, *view.thrown], hands_in_play(view)
    needs = needs_of(score, rules)
    if is_near(needs):
        return near_hole.throw_chances(
            view.keep, view.thrown, hands, view.dealer, needs
        ).against_itself
    crib = Crib(Pack(cards), len(view.thrown), rules, throw_rates(view.next_seat, cards))
    return DealChances(needs, view.dealer, crib).win(view.keep, view.thrown, hands)


def _any_show(shows: list[list[int]], cut: Card | None) -> list[float]:
    """The chance of each score, for a hand or crib of which nothing is known."""
    ranks = [cut.rank] if cut else RANKS
    by_cut = [show_chances(shows, rank) for rank in ranks]
    return [sum(chances) / len(ranks) for chances in zip_longest(*by_cut, fillvalue=0.0)]


def _hand(deal: Deal, seat: int) -> list[float]:
    """The chance of each score that this hand has still to peg."""
    worth = 0 if deal.counted > seat else deal.worth(seat)
    if worth is not None:
        return [0.0] * worth + [1.0]
    table = tables.winning()
    return _any_show(table.pone_hand if seat == PONE else table.dealer_hand, deal.cut)


def _crib(deal: Deal, seat: int) -> list[float]:
    view = deal.seen_by(seat)
    dealt = [*view.keep, *view.thrown]
    if deal.counted > deal.rules.form.players:
        return [1.0]
    if not deal.cut or len(dealt) < deal.rules.form.dealt:
        return _any_show(tables.winning().crib, deal.cut)
    pack = Pack([*dealt, *deal.play.laid_by(view.next_seat)])
    crib = Crib(pack, len(view.thrown), deal.rules, throw_rates(view.next_seat, dealt))
    return crib.chances(view.thrown, deal.cut)


def in_show(deal: Deal, seat: int) -> float:
    """Once the play is over, with the hands that it showed. The crib is hidden until counted."""
    if deal.winner is not None:
        return 1 if deal.winner == seat else 0
    pone_needs, dealer_needs = (deal.rules.game_hole - score for score in deal.scores)
    dealers: dict[int, float] = defaultdict(float)
    for (hand, p), (crib, q) in product(
        enumerate(_hand(deal, DEALER)), enumerate(_crib(deal, seat))
    ):
        dealers[hand + crib] += p * q
    chances = [
        p * q * pone_wins_after(pone_needs - hand, dealer_needs - points)
        for hand, p in enumerate(_hand(deal, PONE))
        if p
        for points, q in dealers.items()
    ]
    return for_seat(seat, sum(chances))


def from_the_pegs(deal: Deal, seat: int) -> float:
    """At any point of a deal. In the play it is rough, since it looks at no cards."""
    if deal.phase in (Phase.SHOW, Phase.OVER):
        return in_show(deal, seat)
    return for_seat(seat, before_deal((deal.scores[PONE], deal.scores[DEALER]), deal.rules))
