import random
import re

import numpy as np
import pytest

from muggins import discard, peg, play
from muggins.engine import near_hole
from muggins.engine.winning.between_deals import pone_wins
from muggins.referee.cards import PACK
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from tests import reference
from tools.arena.players import advised_lay


@pytest.mark.parametrize("score", [(120, 120), (117, 118), (119, 117), (115, 119)])
def test_the_discards_the_lead_and_the_table_agree(score):
    """The means are over the same deals, so only the opponent's unseen cards add noise."""
    rng, throws, leads, dealers = random.Random(7), [], [], []
    for _ in range(80):
        *cards, cut = rng.sample(PACK, 7)
        best = discard(cards, dealer=False, score=score).options[0]
        throws.append(best.win)
        dealers.append(1 - discard(cards, dealer=True, score=score[::-1]).options[0].win)
        if cut.rank == 11 and score[1] >= 119:
            leads.append(0)
        else:
            pegs = score[0], score[1] + 2 * (cut.rank == 11)
            leads.append(advised_lay(PlayerView(0, best.keep, peg(""), best.throw, cut, pegs))[1])
    table = pone_wins(121 - score[0], 121 - score[1])
    assert [np.mean(throws), np.mean(leads), np.mean(dealers)] == pytest.approx(
        [table] * 3, abs=0.06
    )


def test_the_network_values_a_lead_and_the_search_helps_to_choose_it():
    rng, overruled = random.Random(1), 0
    for _ in range(24):
        *held, cut = rng.sample(PACK, 5)
        view = PlayerView(0, tuple(held), Play(), cut=cut, scores=(117, 118))
        learned = near_hole.lay_chances(view, (4, 3))
        card, win = advised_lay(view)
        assert win == pytest.approx(learned[card.rank].against_itself, abs=1e-5)
        overruled += learned[card.rank] < max(learned.values())
    assert 0 < overruled < 12


def test_stated_chances_keep_their_order_and_their_certainties():
    chances = [near_hole.Chances(0, stated) for stated in (0.9, 0.5, 0.1)]
    assert near_hole.as_stated([0.5, 0.75, 0], chances) == [0.25, 0.5, 0]
    assert near_hole.as_stated([0.5, 1, 0], chances) == [0.5, 1, 0]


def test_a_choice_that_is_sure_to_lose_is_stated_so():
    """They have shown 5 5 5, which counts first and is enough. We cannot peg 15."""
    found = play("9 K", dealer=True, played="5 A 5 3 5", cut="2", score="106-113")
    assert [option.win for option in found.options] == [0, 0]


def test_an_opponent_who_could_have_gone_out_did_not_hold_the_card():
    def chance_of_a_seven(score):
        best = play("2 3 K", dealer=False, played="7 A", score=score).options[0]
        return sum(reply.chance for reply in best.replies if reply.rank == 7)

    assert chance_of_a_seven("100-119") < chance_of_a_seven("60-60") / 2


def test_an_opponent_always_takes_a_card_that_wins():
    def chance_of_a_pair(score):
        options = play("2 3 9 K", dealer=False, score=score).options
        lay = next(option for option in options if option.card.rank == 2)
        return sum(reply.chance for reply in lay.replies if reply.points)

    assert chance_of_a_pair("90-119") > chance_of_a_pair("60-60")


def test_the_reasons_for_a_throw_are_true():
    rng, met = random.Random(8), set()
    for _ in range(80):
        cards, dealer = rng.sample(PACK, 6), rng.random() < 0.5
        ours, theirs = rng.randint(1, 9), rng.randint(1, 9)
        found = discard(cards, dealer=dealer, score=(121 - ours, 121 - theirs))
        said, keep = found.at_the_hole, [str(card) for card in found.options[0].keep]
        hands = [reference.total(keep, str(cut)) >= ours for cut in PACK if cut not in cards]

        def answered(hand):
            scores = [
                [reference.card_points([led, str(c)]) for c in hand] for led in reference.ORDER
            ]
            return sum(map(any, scores))

        claims = {
            "and count first": not dealer,
            f"they count first, needing {theirs}": dealer,
            "with any cut": all(hands),
            "cannot make it alone": not any(hands),
            "% of cuts": f"{sum(hands) / 46:.0%} of cuts" in said,
            "of the 13 leads": f"on {max(answered(o.keep) for o in found.options)} of" in said
            and f"on {answered(keep)} of" in said,
            "low cards": min(card.value for card in cards) in map(reference.pips, keep),
        }
        assert said.startswith(f"You need {ours}")
        assert all(is_true for claim, is_true in claims.items() if claim in said)
        met |= {re.sub("[0-9]", "", claim) for claim in claims if claim in said}
    assert len(met) == len(claims)
    assert discard(cards, dealer=True, score="60-60").at_the_hole == ""


def test_the_reasons_for_a_card_are_true():
    lead = play("2 2 9 K", dealer=False, cut="6", score="116-119")
    risks = [sum(r.chance for r in lay.replies if r.points >= 2) for lay in lead.options]
    assert f"lets them out least often: {min(risks):.0%}." in lead.at_the_hole
    assert risks[0] == min(risks)
    assert (
        "that is the game" in play("7 5 9 K", dealer=True, played="7", score="119-120").at_the_hole
    )
    terms = dict(dealer=False, cut="KS", played="9C 9D")
    assert "is enough" in play("8H 7C 2D", **terms, score="116-110").at_the_hole
    assert "is 3 short" in play("8H 7C 2D", **terms, score="113-110").at_the_hole
    assert play("8H 7C 2D", **terms, score="60-60").at_the_hole == ""
