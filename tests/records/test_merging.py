"""Which copy of a game stands, when backups meet."""

from dataclasses import replace
from itertools import permutations

import pytest

from muggins.records.kinds import games, reviews, table_games
from muggins.referee.score_sheet import Entry, Ruling
from tests.records.devices import board_game, holding
from tests.records.test_archive import exported, take
from tests.records.test_released import from_the_store
from tests.table.playing import helped, with_words, words_of

WON = board_game(29, 28, 8)
FALSE_CLAIM = Entry("hand", 1, 8, Ruling(2, 0))
OVERTURNED = {
    "a false claim": WON.changed(((2, FALSE_CLAIM),)),
    "an earlier overcount": WON.changed(((0, Entry("hand", 1, 29, Ruling(20, 0))),)),
    "a renege": WON.changed(((2, Entry("renege", 0, 2)),)),
}


def record(player):
    return player.open("#games").read("players")


@pytest.mark.parametrize("why", OVERTURNED)
def test_a_ruling_that_overturns_a_win_stands_whichever_way_the_backup_goes(why):
    for ours, theirs in permutations([WON, OVERTURNED[why]]):
        player = holding(ours)
        take(player, exported(holding(theirs)))
        assert games.every(player.app.store) == [OVERTURNED[why]]
        assert "Bob Won 0 of 0" in record(player)


def test_an_older_backup_does_not_bring_back_a_win_that_was_corrected():
    player = holding(WON.corrected(2, 1, 2))
    assert "Nothing new" in take(player, exported(holding(WON)))


def test_a_false_claim_stands_though_it_was_undone_and_entered_again():
    for ours, theirs in permutations([WON, WON.undo().entered(FALSE_CLAIM)]):
        player = holding(ours)
        assert "another copy" in take(player, exported(holding(theirs)))
        assert "Bob Won 0 of 0" in record(player)


@pytest.mark.parametrize("why", OVERTURNED)
def test_an_overturned_win_that_is_here_as_a_copy_counts_only_by_choice(why):
    player = holding(OVERTURNED[why], replace(WON, id="a-2"))
    assert "Bob Won 0 of 0" in record(player)
    assert "Bob Won 1 of 1" in record(player.tap("Count this copy instead"))
    elsewhere = holding()
    take(elsewhere, exported(player))
    assert "Bob Won 1 of 1" in record(elsewhere)


@pytest.fixture(scope="module")
def released():
    """A finished game against Muggins, and a backup that holds it with its review."""
    player = from_the_store()
    (game,) = (game for game in table_games.every(player.app.store) if game.terms.seed == "pinned")
    return game, exported(player)


def test_a_game_against_muggins_is_continued_and_stays_marked_as_helped(released):
    game, backup = released
    player = holding(helped(with_words(game, words_of(game)[:2]), hints=3), shelf=table_games.SHELF)
    assert "more of 1 game in Play" in take(player, backup)
    assert table_games.get(player.app.store, game.id) == helped(game, hints=3)


def test_a_copy_of_a_game_against_muggins_brings_its_review_and_counts_once(released):
    game, backup = released
    player = holding(with_words(game, (words_of(game)[0][1::-1],)), shelf=table_games.SHELF)
    assert "another copy of 1 game in Play" in take(player, backup)
    assert "Nothing new" in take(player, backup)
    assert reviews.get(player.app.store, game.id) is None
    assert reviews.get(player.app.store, f"{game.id}-2").verdicts
    assert "unfinished, another copy, which does not count" in player.read("solo-games")
    assert "Club 0 won, 1 lost" in player.open("#record").read("levels")


def test_a_copy_and_its_further_play_in_one_backup_leave_the_further():
    player, chosen = holding(board_game(2, 4)), replace(board_game(2, 5), preferred=1)
    take(player, exported(holding(chosen, board_game(2, 5, 8, identity="a-2"))))
    assert sorted(game.scores[1] for game in games.every(player.app.store)) == [6, 15]
