"""The trainer has its own compiled copy of the rules and of the networks' inputs."""

import random
from collections import Counter

import numpy as np
import pytest

from muggins.analysis import hole_inputs, network
from muggins.analysis.winning import needs_of
from muggins.referee.cards import PACK, SUITS
from muggins.referee.rules import STANDARD
from muggins.referee.totals import total
from tests import reference
from tools.arena.table import Player, deal_from, play_deal


@pytest.fixture(scope="module")
def trainer():
    """Importing it lays out every pile, which the other workers need not pay for."""
    import tools.near_hole.deals
    import tools.near_hole.features

    return tools.near_hole


def numbered(cards):
    return np.array([4 * (card.rank - 1) + SUITS.index(card.suit) for card in cards])


def summed(on):
    found = Counter()
    for place, amount in on:
        found[int(place)] += float(amount)
    return dict(found)


def test_the_trainer_plays_and_sees_a_deal_as_the_package_does(trainer):
    deals, features, records = trainer.deals, trainer.features, trainer.compiled.records
    learner = trainer.network.Network([454, 16, 16, 2], np.random.default_rng(1))
    reader, rng, seen = network.Network(learner.as_table()), random.Random(3), []
    case, scratch, deal = (
        records(kind, 1)[0] for kind in (learner.case, features.SCRATCH, deals.DEAL)
    )

    def assert_same(inputs):
        on = zip(case["places"][: case["on"]], case["amounts"], strict=False)
        assert summed(on) == pytest.approx(summed(inputs.on), abs=1e-5)
        assert case["inputs"] == inputs.size
        trainer.network.think(learner.weights, case)
        chances = [trainer.network.chance(learner.weights, case, output) for output in (0, 1)]
        assert reader.chances(inputs) == pytest.approx(chances, abs=1e-5)

    def throw(view):
        thrown = rng.sample(view.held, 2)
        keep = sorted(card for card in view.held if card not in thrown)
        cards = numbered([*keep, *thrown])
        features.of_throw(case, scratch, view.seat, needs, cards)
        assert_same(hole_inputs.of_throw(keep, thrown, view.seat, needs_of(view.scores, STANDARD)))
        deals.sit(deal, view.seat, needs[view.seat], cards, cut, True)
        deals.turn_up(deal, cut)
        return tuple(thrown)

    def lay(view):
        card = rng.choice(view.playable)
        if not deals.reach_a_choice(deal):  # the trainer always takes a card that wins
            return max(view.playable, key=lambda one: view.play.lay(one).plays[-1].points)
        if deal["turn"] != view.seat:  # it also stops at a first card that is no choice
            deals.lay(deal, view.play.ranks[-1] - 1)
        table = hole_inputs.Lays(view, needs_of(view.scores, STANDARD))
        features.of_lay(case, scratch, deal, card.rank - 1)
        assert_same(table.inputs(card.rank, view.cut.rank, total(view.keep, view.cut)))
        deals.lay(deal, card.rank - 1)
        seen.append(view)
        return card

    for _ in range(150):
        needs = np.array([rng.randint(1, 15), rng.randint(1, 15)])
        dealt = deal_from(rng, tuple(121 - int(need) for need in needs))
        cut = numbered([dealt.setup.cut_to_come])[0]
        played = play_deal(dealt, [Player(throw, lay)] * 2)
        assert not deals.reach_a_choice(deal)
        assert deals.count(deal, np.full((15, 15), 0.5)) == {0: 1, 1: 0, None: 0.5}[played.winner]
    assert any(view.play.gos for view in seen)

    for _ in range(1500):
        *hand, cut = rng.sample(rng.choice([PACK, PACK[::4], PACK[32:]]), 5)
        crib = rng.random() < 0.5
        expected = reference.total([str(card) for card in hand], str(cut), crib)
        assert trainer.arrays.show(numbered(hand), numbered([cut])[0], crib) == expected
