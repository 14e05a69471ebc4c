"""How a six-card game may end, from the moments of a deal when there is nothing to choose."""

from operator import mul

from muggins.engine import tables
from muggins.engine.cribs import crib_for
from muggins.engine.forms.spreads import exactly
from muggins.engine.needs import both_needs
from muggins.engine.throwing.deal_results import DealResults
from muggins.odds.hands import hands_in_play
from muggins.referee.deal import Deal
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE, Rules
from muggins.referee.score_sheet import Scores

from . import between_deals
from .between_deals import by_dealers_points
from .packed import average, packed, rescaled, slots_of
from .results import Chances, ending


def before_deal(scores: Scores, rules: Rules, seat: int) -> Chances:
    return Chances.of(between_deals.before_deal(*both_needs(scores, rules)), seat)


def after_cut(view: PlayerView, score: Scores) -> Chances:
    """Return the part of the throw's chances that falls to this cut, so its luck averages 0."""
    at_the_throw = PlayerView(view.seat, (*view.keep, *view.thrown), Play(view.rules))
    results = DealResults(both_needs(score, view.rules), view.seat, crib_for(at_the_throw))
    return results.after(view.keep, view.thrown, hands_in_play(view))


def _hand(deal: Deal, seat: int) -> list[float]:
    """Return the chance of each score that this hand has still to peg."""
    worth = 0 if deal.counted > seat else deal.worth(seat)
    if worth is not None:
        return exactly(worth)
    table = tables.winning()
    return _any_show(table.pone_hand if seat == PONE else table.dealer_hand, deal)


def _crib(deal: Deal, seat: int) -> list[float]:
    view = deal.seen_by(seat)
    if deal.counted > deal.rules.form.players:
        return exactly(0)
    if not deal.cut or len(view.keep) + len(view.thrown) < deal.rules.form.dealt:
        return _any_show(tables.winning().crib, deal)
    return crib_for(view).chances(view.thrown, deal.cut)


def _any_show(shows: list[list[int]], deal: Deal) -> list[float]:
    return tables.any_show(shows, deal.cut.rank if deal.cut else None)


def in_show(deal: Deal, seat: int) -> Chances:
    pone_needs, dealer_needs = both_needs(deal.scores, deal.rules)
    dealers = slots_of(rescaled(packed(_hand(deal, DEALER)) * packed(_crib(deal, seat))))

    def after_pones_hand(points: int) -> int:
        if points >= pone_needs:
            return ending(PONE, dealer_needs)
        return rescaled(
            sum(map(mul, dealers, by_dealers_points(pone_needs - points, dealer_needs)))
        )

    hands = [(chance, points) for points, chance in enumerate(_hand(deal, PONE)) if chance]
    return Chances.of(average((chance, after_pones_hand(n)) for chance, n in hands), seat)
