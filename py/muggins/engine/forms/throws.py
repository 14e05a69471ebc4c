"""Which cards to throw: the hand, plus or minus the crib, plus the pegging."""

from dataclasses import replace
from itertools import combinations

from muggins.engine.options import Discards, ThrowOption, ranked_throws
from muggins.engine.throwing.throws import OPPONENTS
from muggins.engine.winning.between_deals import rules_ignored
from muggins.engine.winning.results import Payoff
from muggins.odds.odds import assumptions
from muggins.referee.cards import check_one_pack
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import check_choice
from muggins.work import Work

from . import race
from .forecast import net_of
from .outlook import after_throw, pegging_with
from .shows import crib_for, crib_share, known_hand
from .spreads import mean_of


def rank_throws(view: PlayerView, scoring: str | None, opponent: str) -> Work[Discards]:
    cards, rules, payoff = view.held, view.play.rules, Payoff(scoring)
    check_choice("The opponent", opponent, OPPONENTS)
    check_one_pack(cards)
    crib, share = crib_for(view, opponent == "skilled"), crib_share(rules.form, view.seat)
    if view.scores:
        yield from race.prepare(rules, view.scores)
    options, choices = [], list(combinations(range(len(cards)), rules.form.thrown))
    for done, places in enumerate(choices):
        yield done / len(choices)
        throw = tuple(cards[place] for place in places)
        keep = tuple(card for place, card in enumerate(cards) if place not in places)
        hand, in_crib = mean_of(known_hand(keep, view)), crib.mean(throw)
        by_side = pegging_with(keep, view)
        pegging = net_of(by_side)
        chances = value = None
        if view.scores:
            yield done / len(choices)
            chances = after_throw(replace(view, held=keep, thrown=throw), crib)
            value = payoff.value(chances)
        net = hand + share * in_crib + pegging
        options.append(
            ThrowOption(throw, net, chances, value, keep, hand, in_crib, pegging, by_side[0])
        )
    ranked = ranked_throws(options, payoff)
    said = assumptions(cards, None, ()) + (rules_ignored(rules) if view.scores else ())
    return Discards(view=view, scoring=scoring, options=ranked, opponent=opponent, assumptions=said)
