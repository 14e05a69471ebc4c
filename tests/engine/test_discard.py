import random
from collections import Counter
from itertools import combinations

import pytest

from muggins import MugginsError, Rules, discard, odds, parse_cards, total
from muggins.engine.throwing.rates import throw_rates
from muggins.odds.crib import Crib
from muggins.odds.pack import Pack
from muggins.referee.cards import PACK
from muggins.referee.rules import FORMS
from muggins.referee.totals import key_of

SUITED = "JH 5H 9H 2H JS 5C"  # flushes and nobs, in hand and in crib


@pytest.mark.parametrize(("opponent", "dealer"), [("random", True), ("skilled", False)])
def test_means_equal_brute_force(opponent, dealer):
    unseen = [card for card in PACK if card not in parse_cards(SUITED)]
    rates = throw_rates(not dealer, parse_cards(SUITED))
    for option in discard(SUITED, dealer=dealer, opponent=opponent).options:
        points = cases = 0
        for pair in combinations(unseen, 2):
            weight = rates[key_of([card.rank for card in pair])] if opponent == "skilled" else 1
            crib = [*option.throw, *pair]
            points += weight * sum(total(crib, cut, crib=True) for cut in unseen if cut not in pair)
            cases += weight * 44
        assert option.crib == pytest.approx(points / cases)
        assert option.hand == pytest.approx(sum(total(option.keep, cut) for cut in unseen) / 46)
        sign = 1 if dealer else -1
        assert option.net == pytest.approx(option.hand + sign * option.crib + option.pegging)


@pytest.mark.parametrize("game", FORMS)
@pytest.mark.parametrize("cards", ["JH 5H 9H 2H KH JS 5C", "J JH 5 5D 4H 6H 7"])
def test_every_form_agrees_with_the_odds(game, cards):
    rules = Rules(game=game, four_card_crib_flush=game == "partners")
    form = rules.form
    found = discard(cards.split()[: form.dealt], dealer=True, opponent="random", rules=rules)
    for option in found.options[::3]:
        crib = [*option.throw, *"?" * (form.crib - form.thrown)]
        expected = odds(crib, crib=True, without=option.keep, rules=rules).mean
        assert option.crib == pytest.approx(expected)
        assert option.hand == pytest.approx(
            odds(option.keep, without=option.throw, rules=rules).mean
        )


@pytest.mark.parametrize("house_rule", [False, True])
@pytest.mark.parametrize(
    ("throw", "cut"), [("JH 5H", "6H"), ("9H 2H", "JD"), ("9H 2H", "6"), ("JS 5C", "6S")]
)
def test_a_cribs_scores_equal_brute_force_with_its_flush(throw, cut, house_rule):
    rules, dealt = Rules(four_card_crib_flush=house_rule), parse_cards(SUITED)
    throw, (cut,) = parse_cards(throw), parse_cards(cut)
    unseen = [card for card in PACK if card not in dealt]
    scores = Counter(
        total([*throw, *pair], one, crib=True, rules=rules)
        for one in unseen
        if one.rank == cut.rank and cut.suit in ("", one.suit)
        for pair in combinations(set(unseen) - {one}, 2)
    )
    wanted = [scores[points] / scores.total() for points in range(30)]
    assert Crib(Pack(dealt), 2, rules).chances(throw, cut) == pytest.approx(wanted, abs=0.002)


def test_the_cards_that_we_hold_change_what_the_opponent_throws():
    """Dealt out, this crib averages 4.2 to 4.3."""
    options = discard("5 5 6 7 K Q", dealer=False).options
    assert next(o.crib for o in options if o.throw == parse_cards("Q K")) == pytest.approx(
        4.25, abs=0.15
    )


def test_order_and_suit_swaps_change_nothing():
    rng = random.Random(4)
    for _ in range(10):
        cards = [str(card) for card in rng.sample(PACK, 6)]
        swapped = " ".join(reversed(cards)).translate(str.maketrans("CDHS", "HSDC"))
        one, other = (discard(c, dealer=False, score=(100, 105)).options for c in (cards, swapped))
        assert [o.win for o in one] == pytest.approx([o.win for o in other], abs=2e-6)
        assert sorted(o.net for o in one) == pytest.approx(sorted(o.net for o in other))


def test_a_skilled_opponent_feeds_their_own_crib_and_starves_ours():
    def crib(dealer, opponent):
        options = discard("A 2 4 7 9 K", dealer=dealer, opponent=opponent).options
        return sum(option.crib for option in options)

    assert crib(True, "skilled") < crib(True, "random") < crib(False, "skilled")


@pytest.mark.parametrize(("throw", "schell"), [("A A", 5.38), ("2 3", 7.00), ("5 5", 8.79)])
def test_a_few_cribs_are_near_michael_schells(throw, schell):
    options = discard(f"{throw} 8 9 Q K", dealer=True).options
    assert next(o for o in options if o.throw == parse_cards(throw)).crib == pytest.approx(
        schell, abs=0.5
    )


def test_pone_near_the_end_keeps_what_goes_out_and_ignores_the_crib():
    cards = "5C 5D 7H 8S 8D 9C"
    found = discard(cards, dealer=False, score="111-112")
    best = found.options[0]
    assert odds(best.keep, without=best.throw).lowest >= 10
    assert best.win > 0.9


def test_it_says_when_the_score_changes_the_throw():
    rng = random.Random(5)
    found = [discard(rng.sample(PACK, 6), dealer=False, score=(112, 112)) for _ in range(20)]
    changed = [one for one in found if one.options[0].net < one.best_for_points.net - 1e-6]
    assert changed
    assert all(one.at_the_hole.startswith("You need 9") for one in changed)


@pytest.mark.parametrize(
    ("cards", "terms", "says"),
    [
        ("5 5 6 7 K", {}, "Too few"),
        ("5 5 6 7 K Q ?", {}, "known cards"),
        ("5 5 6 7 K Q", {"score": "121-3"}, "game is over"),
        ("5 5 6 7 K Q", {"score": "64"}, "MINE-THEIRS"),
        ("5 5 6 7 K Q", {"score": (-1, 3)}, "0 or more"),
        ("5 5 6 7 K Q", {"opponent": "wily"}, "skilled or random"),
    ],
)
def test_bad_input(cards, terms, says):
    with pytest.raises(MugginsError, match=says):
        discard(cards, dealer=True, **terms)


def test_other_forms_have_win_chances():
    found = discard("5 5 6 7 K", dealer=True, score="1-1", rules=Rules(game="five-card"))
    assert 0.5 < found.best.win < 1
