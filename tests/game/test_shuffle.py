from collections import Counter

import pytest

from muggins import MugginsError
from muggins.game.shuffle import check_seed, cut_for_deal, pack_for
from muggins.notation.cards import write_cards
from muggins.referee.cards import PACK

# Links hold seeds, so these must never change.
PINNED = "9H 2D 2C KD 2H 9D TC 3S 4S 9C KS 6S AD"


def test_a_seed_gives_the_same_cards_in_every_release():
    assert write_cards(pack_for("abc", 1)[:13]) == PINNED
    assert sorted(pack_for("abc", 2)) == sorted(PACK) != list(pack_for("abc", 2))


def test_every_card_is_as_likely_in_every_place():
    packs = [pack_for(f"{seed:x}", deal) for seed in range(1000) for deal in range(1, 14)]
    found = Counter((place, card) for pack in packs for place, card in enumerate(pack[:13]))
    expected, freedom = len(packs) / 52, 13 * 51
    chi_squared = sum((number - expected) ** 2 / expected for number in found.values())
    assert len(found) == 13 * 52
    assert abs(chi_squared - freedom) < 3 * (2 * freedom) ** 0.5


def test_the_cut_for_deal_is_even_and_never_a_tie():
    cuts = [cut_for_deal(f"{seed:x}") for seed in range(1000)]
    assert all(ours.rank != theirs.rank for ours, theirs in cuts)
    assert 450 < sum(ours.rank < theirs.rank for ours, theirs in cuts) < 550


@pytest.mark.parametrize("seed", ["", "ABC", "a/1", "a" * 33, "é"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(MugginsError, match="A seed is"):
        check_seed(seed)
