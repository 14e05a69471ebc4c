import random
import re
from itertools import product

import pytest

from muggins import ImpossibleError, Rules, parse_cards, score, total
from muggins.notation.cards import count_layout, parse_layout
from muggins.referee.rules import FORMS
from muggins.referee.spoken import calls
from tests import reference
from tests.quick import fewer


@pytest.mark.parametrize("game", FORMS)
def test_agrees_with_the_reference_by_category(game):
    rng = random.Random(game)
    for _ in range(fewer(2000)):
        crib, house = rng.random() < 0.5, rng.random() < 0.5
        rules = Rules(game=game, four_card_crib_flush=house)
        # Narrow packs make flushes and multiple runs common.
        pack = rng.choice([reference.PACK, reference.PACK[::2], reference.PACK[28:48]])
        cut, *hand = rng.sample(pack, rules.held(crib) + 1)
        count = score(hand, cut, crib=crib, rules=rules)
        assert count.subtotals._asdict() == reference.parts(hand, cut, crib, house)
        assert total(count.hand, count.cut, crib=crib, rules=rules) == count.total
        assert sum(one.points for one in calls(count.combinations)) == count.total
        for one in count.combinations:
            assert one.cards == tuple(count.cards[place] for place in one.places)


@pytest.mark.parametrize(
    ("cards", "spoken"),
    [
        ("7 8 8 9 2", "fifteen two, fifteen four, and a double run is twelve"),
        ("7 8 2 K Q", "fifteen two"),
        ("2 4 6 8 K", "no score"),
        ("J Q K K K", "a triple run is fifteen"),
        ("J J Q Q K", "a double double run is sixteen"),
        ("10 J Q K K", "a double run of four is ten"),
        ("2H 4H 8H JH QH", "a flush is five, and nobs is six"),
        ("K K K 2 2", "a pair is two, and three of a kind is eight"),
    ],
)
def test_spoken(cards, spoken):
    assert score(cards).spoken == spoken


def test_summary():
    assert score("4C 5D 6H JS 6S").summary == "15×3 = 6; pair = 2; run of 3 ×2 = 6; nobs = 1"


def test_a_cut_jack_is_heels_and_not_nobs():
    count = score("2H 4D 6C 8S JH")
    assert count.total == 0
    assert "his heels" in count.notes[0]


def test_missing_suits_are_in_doubt_exactly_when_some_choice_changes_the_total():
    rng = random.Random(3)
    for _ in range(150):
        crib = rng.random() < 0.5
        dealt = rng.sample(rng.choice([reference.PACK[32:48], reference.PACK[::4]]), 5)
        typed = [card[: rng.choice([1, 2])] for card in dealt]
        choices = product(*([c] if c[1:] else [c + s for s in "CDHS"] for c in typed))
        totals = {reference.total(c[:4], c[4], crib) for c in choices if len(set(c)) == 5}
        count = score(typed, crib=crib)
        assert bool(count.doubt) == (totals != {count.total})
        assert set(map(int, re.findall(r"\d+", count.doubt))) == totals - {count.total}


def test_answers_stand_in_for_suits():
    def points(**answers):
        return count_layout(parse_layout("2 4 8 J Q", 4), False, Rules(), **answers).total

    assert [points(), points(nobs=True), points(flush="held"), points(flush="all")] == [0, 1, 4, 6]
    with pytest.raises(ImpossibleError, match="No suits fit"):
        points(flush="held", nobs=True)


@pytest.mark.parametrize("cards", ["5H 5D 5S", "5H 5D 5S 2C 3C", "5H 5D 5S 5C", "5 5 5 5"])
def test_a_bare_total_checks_its_cards(cards):
    with pytest.raises(ImpossibleError):
        total(parse_cards(cards), *parse_cards("5C"))
