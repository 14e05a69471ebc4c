"""The trainer has its own compiled copy of the rules and of the networks' inputs."""

import random
from collections import Counter

import numpy as np
import pytest

from muggins.engine import hole_inputs, network, tables
from muggins.engine.near_hole import AGAINST_ITSELF
from muggins.engine.winning.between_deals import needs_of
from muggins.referee.cards import PACK
from muggins.referee.rules import STANDARD
from muggins.referee.totals import total
from tests import reference
from tools.arena.table import Player, deal_from, play_deal


@pytest.fixture(scope="module")
def trainer():
    """Importing it lays out every pile, which the other workers need not pay for."""
    import tools.near_hole.restating

    return tools.near_hole


def summed(on):
    found = Counter()
    for place, amount in on:
        found[int(place)] += float(amount)
    return dict(found)


def test_the_trainer_plays_and_sees_a_deal_as_the_package_does(trainer):
    deals, features, records = trainer.deals, trainer.features, trainer.compiled.records
    numbered = trainer.arrays.numbered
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


def test_fitting_the_stated_chances_changes_no_choice(trainer):
    rng, sizes = np.random.default_rng(2), [454, 16, 16, 2]
    stored = trainer.network.Network(sizes, rng).as_table()
    wide = trainer.network.Network.from_table(sizes, stored).widened(4, rng)
    inputs = network.Inputs()
    inputs.some_of([3, 40, 200], 453)
    before = network.Network(stored).chances(inputs)
    assert network.Network(wide.as_table()).chances(inputs) == before

    for name in ("first", "second", "second_biases"):
        wide.slopes[name][:] = 1
    wide.slopes["last"][AGAINST_ITSELF] = 1
    wide.hold_still(16)
    wide.step(0.05, decay=0)
    chooses, stated = network.Network(wide.as_table()).chances(inputs)
    assert chooses == before[0]
    assert stated < before[AGAINST_ITSELF]


def test_the_searchs_worth_is_felt_near_the_score_where_it_was_found(trainer):
    scores, gains = np.array([(4, 3)] * 10_000 + [(9, 9)] * 10_000), np.repeat([-0.03, 0], 10_000)
    even = np.full((tables.NEAR, tables.NEAR), 0.5)
    worth = trainer.restating.searchs_worth(scores, gains, even)
    assert [worth[3, 2], worth[8, 8]] == pytest.approx([-0.03, 0], abs=0.001)
    assert worth[3, 2] < worth[3, 3] < worth[6, 6] < 0
