"""How a game may end, from the moments of a deal when there is nothing to choose."""

from dataclasses import replace
from itertools import zip_longest
from operator import mul

from muggins.engine import tables
from muggins.engine.tables import show_chances
from muggins.engine.throwing.deal_results import DealResults
from muggins.engine.throwing.rates import throw_rates
from muggins.odds.crib import Crib
from muggins.odds.hands import hands_in_play
from muggins.odds.pack import Pack
from muggins.referee.cards import RANKS, Card
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE, Rules
from muggins.referee.score_sheet import Score

from . import between_deals
from .between_deals import by_dealers_points, needs_of
from .correction import moment_of, odds_factor
from .packed import average, packed, rescaled, slots_of
from .results import Chances, ending


def before_deal(scores: Score, rules: Rules, seat: int = PONE) -> Chances:
    """Given pone's score and the dealer's."""
    return Chances.of(between_deals.before_deal(*needs_of(scores, rules)), seat)


def after_cut(view: PlayerView, score: Score) -> Chances:
    """With a player's throw made and the cut turned, but his heels not yet pegged.

    It is the part of the throw's chances that falls to this cut, so a cut's luck averages nothing.
    """
    rules, cards = view.play.rules, (*view.keep, *view.thrown)
    crib = Crib(Pack(cards), len(view.thrown), rules, throw_rates(view.next_seat, cards))
    needs = needs_of(score, rules)
    results = DealResults(needs, view.seat, crib).after(view.keep, view.thrown, hands_in_play(view))
    at_the_throw = moment_of(replace(view, held=cards))
    return Chances.of(results, view.seat).with_odds(odds_factor(at_the_throw, needs))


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


def in_show(deal: Deal, seat: int) -> Chances:
    """Once the play is over, with the hands that it showed. The crib is hidden until counted."""
    scores = deal.scores[PONE], deal.scores[DEALER]
    if deal.winner is not None:
        return Chances.of(ending(deal.winner, deal.rules.game_hole - min(scores)), seat)
    pone_needs, dealer_needs = needs_of(scores, deal.rules)
    dealers = slots_of(rescaled(packed(_hand(deal, DEALER)) * packed(_crib(deal, seat))))

    def after_pones_hand(points: int) -> int:
        if points >= pone_needs:
            return ending(PONE, dealer_needs)
        return rescaled(
            sum(map(mul, dealers, by_dealers_points(pone_needs - points, dealer_needs)))
        )

    hands = [(chance, points) for points, chance in enumerate(_hand(deal, PONE)) if chance]
    return Chances.of(average((chance, after_pones_hand(n)) for chance, n in hands), seat)
