"""With one card left to the opponent, the advice equals a plain listing by the referee.

Only the weights of that card, the crib's chances and the table between deals are the engine's.
"""

import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import pytest

from muggins import Card
from muggins.engine.advice import Chances, Payoff, before_deal, needs_in
from muggins.engine.pegging.belief import position_of
from muggins.engine.pegging.opponent import skilled
from muggins.engine.pegging.their_hand import _flush_chance
from muggins.engine.throwing.rates import throw_rates
from muggins.odds.crib import Crib
from muggins.odds.pack import Pack
from muggins.referee.cards import PACK
from muggins.referee.deal import Phase
from muggins.referee.game_points import GAME_POINTS
from muggins.referee.moves import Declare, Lay, SayGo
from tests.engine.positions import (
    SCORINGS,
    ask,
    at_scores,
    cards_against,
    some_scores,
    some_turns,
    view_of,
)

POSITIONS = 150
ROUNDING = 2e-5


class Outcome(NamedTuple):
    chances: Chances
    net: float


def mix(cases):
    """The mean of some rows of numbers, each of which comes with its weight."""
    mass = sum(weight for weight, _ in cases)
    columns = zip(*([weight * n for n in row] for weight, row in cases), strict=True)
    return [sum(column) / mass for column in columns]


def mean(outcomes, weights):
    *chances, net = mix([(weights[card], (*o.chances, o.net)) for card, o in outcomes.items()])
    return Outcome(Chances(*chances), net)


def value_of(chances, scoring):
    """Our game points less theirs, on a scale where a plain loss is 0 and a plain win is 1."""
    points = GAME_POINTS[scoring or "1/1/1"]
    gained = sum(points[kind] * (chances[kind] - chances[3 + kind]) for kind in range(3))
    return (1 + gained / points[0]) / 2


def last_cards(view):
    """The weight of each card that they may hold."""
    laid, weights = view.play.laid_by(view.next_seat), {}
    for rank, weight in enumerate(position_of(view, skilled(), needs_in(view)).belief, 1):
        cards = [card for card in PACK if card.rank == rank and card not in [*view.own, *laid]]
        suited = Card(rank, laid[0].suit)
        if weight and suited in cards and len({card.suit for card in laid}) == 1:
            flush = _flush_chance([card.suit for card in laid])
            weights[suited], weight = weight * flush, weight * (1 - flush)
            # The engine never takes a flush as sure, even when we have seen the other suits.
            cards = [card for card in cards if card != suited] or [Card(rank)]
        if weight:
            weights |= dict.fromkeys(cards, weight / len(cards))
    return weights


class Listing:
    def __init__(self, deal, scoring):
        self.start, self.view, self.payoff = deal, view_of(deal), Payoff(scoring)
        view, self.seat = self.view, deal.to_act
        self.weights, dealt = last_cards(view), [*view.keep, *view.thrown]
        pack = Pack([*dealt, *view.play.laid_by(view.next_seat)])
        crib = Crib(pack, 2, deal.rules, throw_rates(view.next_seat, dealt))
        self.crib, self.counted = crib.chances(view.thrown, view.cut), {}

    def outcomes(self, ours):
        """Against each of their cards, once we lay this one."""
        deal, hands = self.start.after(Lay(ours)), {}
        for card in self.weights:
            held = [(card,), (card,)]
            held[self.seat] = deal.held[self.seat]
            hands[card] = replace(deal, held=tuple(held))
        return self.played_out(hands)

    def merit(self, outcomes):
        return self.payoff.merit(*mean(outcomes, self.weights))

    def played_out(self, deals):
        """These deals look alike to us, so we make one choice for them all."""
        first = next(iter(deals.values()))
        if first.phase is not Phase.PLAY:
            return {card: self.outcome(deal) for card, deal in deals.items()}
        if first.to_act == self.seat:
            tried = [{c: d.after(move) for c, d in deals.items()} for move in first.legal_moves()]
            return max(map(self.played_out, tried), key=self.merit)
        found, stuck = {}, {}
        for card, deal in deals.items():
            if deal.play.fits(card):
                found |= self.played_out({card: deal.after(Lay(card))})
            else:
                stuck[card] = deal.after(SayGo())
        return found | (self.played_out(stuck) if stuck else {})

    def outcome(self, deal):
        pegs = deal.entries[len(self.start.entries) :]
        net = sum(entry.points if entry.side == self.seat else -entry.points for entry in pegs)
        while deal.phase is Phase.SHOW and deal.counted < 2:
            deal = deal.after(Declare(deal.worth(deal.counted)))
        if deal.winner is not None:
            return Outcome(self.result(deal), net)
        if deal.scores not in self.counted:
            cribs = [(p, self.result(deal.after(Declare(n)))) for n, p in enumerate(self.crib) if p]
            self.counted[deal.scores] = Chances(*mix(cribs))
        return Outcome(self.counted[deal.scores], net)

    def result(self, deal):
        if deal.winner is None:
            return before_deal(deal.scores[::-1], deal.rules, 1 - self.seat)
        loser = min(deal.scores)
        place = (loser <= 90) + (loser <= 60) + (0 if deal.winner == self.seat else 3)
        return Chances(*[float(at == place) for at in range(6)])


@cache
def cases():
    """The advice, the weights of their card, and the listing by our card."""
    rng, found = random.Random("last card"), []
    for deal in some_turns(rng, POSITIONS, lambda d: cards_against(d) == 1):
        scoring = rng.choice([None, rng.choice(SCORINGS)])
        listing = Listing(at_scores(deal, some_scores(rng)), scoring)
        listed = {card: listing.outcomes(card) for card in listing.view.playable}
        found.append((ask(listing.view, scoring), listing.weights, listed))
    return found


def test_the_chances_the_value_and_the_net_equal_the_listing():
    in_doubt = set()
    for advice, weights, listed in cases():
        for option in advice.options:
            chances, net = mean(listed[option.card], weights)
            assert option.chances == pytest.approx(chances, abs=ROUNDING), advice.view
            assert option.value == pytest.approx(value_of(chances, advice.scoring), abs=ROUNDING)
            assert option.net == pytest.approx(net, abs=1e-4), advice.view
            in_doubt |= {at for at, chance in enumerate(chances) if 0.05 < chance < 0.95}
    assert len(in_doubt) == 6


def test_a_certainty_is_stated_when_it_is_one_and_only_then():
    met = set()
    for advice, weights, listed in cases():
        for option in advice.options:
            possible = {at for at, p in enumerate(mean(listed[option.card], weights).chances) if p}
            events = (option.win, {0, 1, 2}), (option.skunk, {1, 2}), (option.skunked, {4, 5})
            for stated, results in events:
                assert (stated == 1) == (possible <= results), advice.view
                assert (stated == 0) == (not possible & results), advice.view
            met.add(option.win)
    assert met > {0, 1}


def test_no_advised_card_is_dominated():
    dominated = 0
    for advice, weights, listed in cases():
        values = {
            ours: [value_of(outcomes[theirs].chances, advice.scoring) for theirs in weights]
            for ours, outcomes in listed.items()
        }
        for card, own in values.items():
            gains = [[b - a for a, b in zip(own, row, strict=True)] for row in values.values()]
            if any(min(gain) > -1e-12 and max(gain) > 0.001 for gain in gains):
                assert card != advice.best.card, advice.view
                dominated += 1
    assert dominated >= 5
