"""Misses, overcounts and calls in a game against Muggins, as they are pegged and told."""

import pytest

from muggins.notation.cards import parse_card
from muggins.records.kinds import practice, table_games
from muggins.referee.rules import Rules
from muggins.table.players import HOST
from tests.table.playing import RIVAL, solo_game, words_of
from tests.ui.opponent import game
from tests.ui.player import Player

# The player's 9D will pair, as the last card of all. They lead 1-0.
LAST_CARD = "s76", "AS+6C KD+KH cut 2D JS=0 6H AH=0 7C 2C=0 go go 9C"
# Muggins has said go, and the player's 3S will pair. Their other card does not fit.
GO_TO_COME = "s322", "4D+9S AC+4S cut 5H 7S=0 JC 3H=0 go"
# Muggins has counted its hand: rightly, 2 short, and 2 over.
TRUE = "s6", "3H+7C 7H+QC cut 2S 4D=2 call 9S QD=0 6D 3S=0 9D 8C=1 =6"
SHORT = "s22", "7D+KC 9H+QD cut AC 6D=0 8S 7H=3 3H 6C=0 call 3D 6S=1 =2"
OVER = "s174", "5H+QC 4C+9H cut 5C TC=0 call TS 6D=4 call QS 9D=0 KS AC=1 =8"


def position(seed, words, **rules):
    words = (tuple(words.split()),)
    return solo_game("a", 0, seed, HOST, Rules(**rules), "beginner", "all", True, words=words)


def seated(*moment, **rules):
    player = Player()
    for write in (table_games.saved(position(*moment, **rules)), table_games.made_current("a")):
        player.app.store.put(*write)
    return player.open("#game?id=a")


def to_practise(player, drill):
    player.idle()
    return [one for one in practice.learner(player.app.store).from_games if one.drill == drill]


def claim(player, card, number):
    player.tap(parse_card(card, "It").name)
    assert "Leave out the point for a go" in player.read()
    return player.tap(number, within="points-pad")


@pytest.mark.parametrize(
    ("said", "scores"), [(0, [2, 2]), (1, [2, 2]), (2, [4, 0]), (3, [4, 0]), (4, [4, 2])]
)
def test_the_last_card_is_pegged_once_whatever_is_said_of_a_pair(said, scores):
    player = seated(*LAST_CARD)
    assert game(player).sheet.scores == [1, 0]
    assert game(claim(player, "9D", said)).sheet.scores == scores


@pytest.mark.parametrize(
    ("said", "scores"), [(0, [1, 2]), (1, [1, 2]), (2, [3, 0]), (3, [3, 0]), (4, [3, 2])]
)
def test_a_go_is_pegged_once_whatever_is_said_of_a_pair(said, scores):
    player = claim(seated(*GO_TO_COME), "3S", said).tap("Continue")
    assert (words_of(game(player))[-1][-1], game(player).sheet.scores) == ("go", scores)


@pytest.mark.parametrize(("said", "target"), [(0, 1), (4, 3)])
def test_a_sure_go_that_goes_out_is_not_beaten_by_a_call(said, target):
    player = claim(seated(*GO_TO_COME, target=target), "3S", said)
    if game(player).winner is None:
        player.tap("Continue")
    assert game(player).sheet.scores == [target, 0]


def test_a_miss_on_the_last_card_is_told_and_taught_without_that_point():
    player = claim(seated(*LAST_CARD), "9D", 0)
    assert "It is worth 2, not 0, besides 1 for the last card." in player.read()
    assert [one.number for one in to_practise(player, "peg")] == [7]


def test_a_game_that_ends_on_a_muggins_says_so():
    player = seated(*GO_TO_COME, target=2)
    said = claim(player, "3S", 0).read()
    assert (said.startswith("Muggins wins."), "Muggins pegs 2 for muggins." in said) == (True, True)


def test_a_game_that_ends_on_a_wrong_call_says_so():
    said = seated(*TRUE, target=15).tap("Muggins!", 3).read()
    assert said.startswith("Muggins wins.")
    assert "Muggins pegs 3 for the wrong call." in said


@pytest.mark.parametrize(
    ("moment", "taps", "gains", "words", "asked"),
    [
        (TRUE, ["Too many"], [0, 0], "Its count was true. Calling too many costs nothing.", 0),
        (TRUE, ["Muggins!", 3], [0, 3], "Muggins pegs 3 for the wrong call.", 1),
        (SHORT, ["Accept"], [0, 0], "It was not called, so the 2 stands.", 1),
        (SHORT, ["Too many"], [0, 0], "You called too many, but it was 2 short", 1),
        (SHORT, ["Muggins!", 1], [1, 0], "You called 1, and it missed 2 points.", 1),
        (SHORT, ["Muggins!", 2], [2, 0], "You peg 2 for muggins.", 0),
        (SHORT, ["Muggins!", 5], [2, 0], "You called 5, and it missed 2 points.", 0),
        (OVER, ["Accept"], [0, 0], "It was not called, so the 8 stands.", 1),
        (OVER, ["Too many"], [2, -2], "You peg 2 for the overcount.", 0),
        (OVER, ["Muggins!", 5], [2, -2], "your call found an overcount", 0),
    ],
)
def test_each_call_is_answered_as_it_was_made(moment, taps, gains, words, asked):
    """A call comes back in Learn if it cost points."""
    player = seated(*moment)
    before, after = game(player).sheet.scores, game(player.tap(*taps)).sheet.scores
    assert [after[side] - before[side] for side in (HOST, RIVAL)] == gains
    assert words in player.reloaded().read()
    assert len(to_practise(player, "catch")) == asked


def test_the_prompt_gives_the_terms_of_a_call():
    said = seated(*TRUE).tap("Muggins!").read()
    assert "up to the true miss. If the count is right, Muggins pegs that number." in said


@pytest.mark.parametrize(("meaning", "declared"), [("It meant 0", "=0"), ("19 points", "=19")])
def test_nineteen_for_a_hand_that_scores_is_asked_about(meaning, declared):
    player = seated(SHORT[0], f"{SHORT[1]} pass next")
    before = game(player)
    assert (player.tap(19).read().startswith("Which nineteen?"), game(player)) == (True, before)
    assert words_of(game(player.tap(meaning)))[0][-2:] == (declared, "call")
