import pytest

from muggins.notation.cards import parse_card
from muggins.table import turns
from muggins.table.players import HOST
from tests.table.playing import after, solo_game, words_of

# In each, Muggins has said go and the card scores nothing else. In the first it is the player's
# last, and in the second they still hold one that will not fit.
AFTER_A_GO = [
    ("s7", "7S+9H 2H+8C cut AS 8D=0 AD 3S=0 4H 8S=0 go", "4S"),
    ("s8", "8C+9S JH+QD cut 2C KD=0 4C QS=0 go", "3H"),
]


@pytest.mark.parametrize(("seed", "words", "card"), AFTER_A_GO)
def test_a_claim_may_take_in_a_sure_go_or_leave_it_out(seed, words, card):
    game = solo_game("id", 0, seed, HOST, counting="all", words=(tuple(words.split()),))
    without, with_it, too_many = (
        after(game, turns.lay, parse_card(card, "It"), claim) for claim in (0, 1, 2)
    )
    assert without == with_it
    assert (words_of(with_it)[-1][-1] == "call", words_of(too_many)[-1][-1]) == (False, "call")


def test_a_go_that_is_not_sure_is_an_overcount():
    words = ("8C+9S", "JH+QD", "cut", "2C", "KD=0", "4C")
    game = solo_game("id", 0, "s8", HOST, counting="all", words=(words,))
    assert words_of(after(game, turns.lay, parse_card("QS", "It"), 1))[-1][-1] == "call"
