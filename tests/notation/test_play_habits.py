"""A line of play, as people write it, is the same as its clean form."""

import random

import pytest

from muggins import MugginsError, Rules, peg
from muggins.notation.play import read_line, write_line
from muggins.referee.rules import FORMS
from tests import reference
from tests.ui.player import Player

FIFTEEN_TWO = (
    "(15 for 2);(15 for two);(Fifteen two);(fifteen-two);(fifteen for two);(15 2);(15, 2);(15/2);"
    "(15:2);(15+2);( 15 – 2 );(15 for 2 points);(2 for 15);(two for fifteen);[15-2];[15, 2];"
    "{15 for 2};<15-2>;15 for 2;fifteen two;fifteen-two;fifteen for two;(+2);(2 pts);(for 2)"
).split(";")
HABITS = [
    *((f"9 6 {note} 4", "9 6 (15-2) 4") for note in FIFTEEN_TWO),
    *((f"K Q 9 {bar} 2 5", "K Q 9 / 2 5") for bar in ("|", "||", "\\", "//", "¦")),
    *((f"6 7 8 9 {go} A", "6 7 8 9 go A") for go in ("(go)", "[Go]", "can't go", "pass", "knock")),
    *(
        (f"K Q 9 {note} 8", "K Q 9 (29-1) 8")
        for note in ("(1 for the go)", "one for last", "(29, 1 for go)", "(twenty-nine for one)")
    ),
    ("4 7 J K | Q 2 5 8", "4 7 J K / Q 2 5 8"),
    ("4 7 J K thirty-one for two Q", "4 7 J K (31-2) Q"),
    ("4 4 (2 for a pair) 5", "4 4 (8-2) 5"),
    ("4 4 [8-2] 5", "4 4 (8-2) 5"),
    ("7 8 9 (24, run for 3)", "7 8 9 (24-3)"),
    ("9 6 (15 for 4)", "9 6 (15-4)"),
    ("[9, 6]", "9 6"),
    ("[9] [6] [4]", "9 6 4"),
    ("[9, 6 15 for 2, 4]", "9 6 (15-2) 4"),
    ("9 & 6", "9 6"),
]


@pytest.mark.parametrize(("typed", "clean"), HABITS)
def test_a_habit_reads_as_the_clean_line_and_survives_a_link(typed, clean):
    assert peg(typed) == peg(clean)
    assert peg(write_line(read_line(typed).tokens, "-")) == peg(clean)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("4 4 8 for 2", r"write points after their count: \(15 for 2\)"),
        ("4 4 [8]", "a card or the count"),
        ("A 2 3 (6 for a run)", "not a note that can be read"),
        ("9 6 (15 for 2 and a pair is 4)", "not a note that can be read"),
        ("9 5 (15 for 2)", "wrong count"),
        ("K Q (twenty two)", "wrong count"),
        ("9 6 (15", "not a card"),
        ("4 4 (8", "not a note that can be read"),
        ("9 + 6", "no place"),
        ("4 7 | J", "any card fits"),
        ("K Q 9 5", 'put "go" before it'),
    ],
)
def test_a_line_with_two_readings_is_refused(typed, says):
    with pytest.raises(MugginsError, match=says):
        peg(typed)


def test_one_go_for_the_whole_table():
    assert peg("3 K 7 7 go 9", rules=Rules(game="partners")).totals == [0, 0, 0, 3]


@pytest.mark.parametrize("game", ["three-player", "partners"])
def test_random_plays_with_one_go_at_the_end_of_each_count(game):
    rng, form = random.Random(game), FORMS[game]
    for _ in range(200):
        cards = rng.sample(reference.PACK, 16)
        hands = [cards[form.hand * seat :][: form.hand] for seat in range(form.players)]
        words, plays = reference.play_out(hands, rng.choice)
        line = [word if isinstance(word, str) else "go" for word in words if word]
        play = peg(line, rules=Rules(game=game))
        assert [[str(p.card), p.player, p.count, p.points] for p in play.plays] == plays
        assert play.renege is None


def test_taps_carry_on_from_a_typed_line():
    player = Player("#pegging").type("played", "K Q 9 can't go | 9 6 (fifteen two)")
    assert player.link == "#pegging?played=K-Q-9-go-/-9-6-%2815-2%29"
    player.type("played", "K Q 9 | 9").tap("Cards", 6)
    assert player.link == "#pegging?played=K-Q-9-/-9-6"
