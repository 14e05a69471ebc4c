"""Which cards to throw, in any form: the hand, plus or minus the crib, plus the pegging."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from muggins.engine import tables
from muggins.engine.cribs import crib_for, crib_share
from muggins.engine.forms import race
from muggins.engine.forms.forecast import net_of
from muggins.engine.forms.outlook import after_throw, forecast_for
from muggins.engine.needs import both_needs, rules_ignored
from muggins.engine.options import Discards, ThrowOption, ranked_throws
from muggins.engine.winning.results import Payoff
from muggins.odds.hands import hands_by_cut
from muggins.odds.holdings import place_of
from muggins.odds.odds import assumptions
from muggins.referee.cards import Card, check_one_pack
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD
from muggins.work import Work

from .deal_results import DealResults


def _pegging(keep: Sequence[Card], view: PlayerView) -> tuple[float, float]:
    """Return the net points that these cards can expect in the play, and our own side's points."""
    if view.rules.form != STANDARD.form:
        by_side = forecast_for(keep, view)
        return net_of(by_side), by_side[0]
    table, kept = tables.discards(), place_of(card.rank for card in keep)
    net, ours = table.pegging[view.seat][kept], table.pegs[view.seat][kept]
    return net / tables.HUNDREDTHS, ours / tables.TENTHS


def rank_throws(view: PlayerView, scoring: str | None, opponent: str) -> Work[Discards]:
    cards, rules, payoff = view.held, view.rules, Payoff(scoring)
    check_one_pack(cards)
    crib, six_card = crib_for(view, opponent), None
    if view.scores and rules.form == STANDARD.form:
        six_card = DealResults(both_needs(view.scores, rules), view.seat, crib)
    elif view.scores:
        yield from race.prepare(rules, view.scores)
    options, choices = [], list(combinations(range(len(cards)), rules.form.thrown))
    for done, places in enumerate(choices):
        yield done / len(choices)
        throw = tuple(cards[place] for place in places)
        keep = tuple(card for place, card in enumerate(cards) if place not in places)
        hands = hands_by_cut(keep, crib.pack, rules)
        hand, in_crib = sum([points * p for (_, points), p in hands.items()]), crib.mean(throw)
        pegging, pegs = _pegging(keep, view)
        net, chances = hand + crib_share(view) * in_crib + pegging, None
        if six_card:
            chances = six_card.after(keep, throw, hands)
        elif view.scores:
            yield done / len(choices)
            chances = after_throw(replace(view, held=keep, thrown=throw), crib)
        value = payoff.value(chances) if chances else None
        options.append(ThrowOption(throw, net, chances, value, keep, hand, in_crib, pegging, pegs))
    said = assumptions(cards, None, ()) + (rules_ignored(rules) if view.scores else ())
    ranked = ranked_throws(options, payoff)
    return Discards(view=view, scoring=scoring, options=ranked, opponent=opponent, assumptions=said)
