import random

import pytest

from muggins import ImpossibleError, Rules
from muggins.board.log import BoardGame
from muggins.records.kinds import games
from muggins.records.storage import documents
from muggins.referee.rules import FORMS
from muggins.referee.score_sheet import Entry, Ruling


def new_game(**rules):
    rules = Rules(**rules)
    return BoardGame("g", 0, ("Ann", "Bob", "Cy")[: rules.form.sides], rules)


def at(*scores, **rules):
    game = new_game(**rules)
    for side, score in enumerate(scores):
        game = game.entered(Entry("score", side, score // 2))
        game = game.entered(Entry("score", side, score - score // 2))
    return game


@pytest.mark.parametrize(
    ("before", "declared", "ruling", "rules", "after"),
    [
        ((10, 10), 6, Ruling(8, 1), {}, [16, 12]),
        ((10, 10), 6, Ruling(8, 1), {"muggins": False}, [16, 10]),
        ((10, 10), 6, Ruling(9, 1, 2), {}, [16, 12]),
        ((10, 10), 8, Ruling(8, 1, 2), {}, [20, 10]),
        ((10, 10), 12, Ruling(8, 1), {}, [18, 14]),
        ((10, 10), 12, Ruling(8, 1), {"overcount": "two"}, [18, 12]),
        ((10, 10, 10), 6, Ruling(8, 2), {"game": "three-player"}, [16, 10, 12]),
        ((115, 100), 10, Ruling(4, 1), {}, [104, 102]),  # a false claim of game
        ((115, 120), 10, Ruling(4, 1), {}, [104, 121]),
        ((115, 120), 10, Ruling(6, 1), {}, [121, 120]),  # out before the overcount matters
        ((115, 120), 6, Ruling(8, 1), {}, [121, 120]),
        ((110, 120), 6, Ruling(8, 1), {}, [116, 121]),  # won on a muggins
        ((115, 100), 4, Ruling(12, 1), {}, [119, 102]),  # only 2 holes were left to peg
        ((115, 100), 4, Ruling(12, 1, 8), {}, [119, 102]),
        ((115, 100), 4, Ruling(12, 1, 1), {}, [119, 101]),
        ((10, 10), 6, Ruling(8, 1), {"muggins": False, "give_back": True}, [18, 10]),
        ((10, 10), 6, Ruling(8, 1), {"give_back": True}, [16, 12]),
        ((115, 100), 4, Ruling(12, 1), {"muggins": False, "give_back": True}, [121, 100]),
    ],
)
def test_rulings(before, declared, ruling, rules, after):
    game = at(*before, **rules).entered(Entry("hand", 0, declared, ruling))
    assert game.scores == after
    assert game.winner == (after.index(121) if 121 in after else None)


@pytest.mark.parametrize(("loser", "points"), [(91, 1), (90, 2), (61, 2), (60, 3)])
def test_skunks(loser, points):
    assert at(119, loser).entered(Entry("heels", 0, 2)).game_points == [points, 0]


def test_nothing_counts_after_the_game_and_undo_reopens_it():
    over = at(119, 119).entered(Entry("heels", 0, 2))
    with pytest.raises(ImpossibleError, match="over"):
        over.entered(Entry("score", 1, 2))
    assert over.undo().winner is None
    corrected = over.changed(((2, Entry("score", 1, 99)),))
    assert (corrected.scores, corrected.standing.rows[-1].moves) == ([119, 121], ())


def test_five_card_gives_the_first_pone_three_once():
    assert new_game(game="five-card").entered(Entry("deal")).scores == [0, 3]


@pytest.mark.parametrize("form", FORMS)
def test_random_games_replay_undo_and_store(form):
    rng = random.Random(form)
    for _ in range(15):
        game = new_game(game=form)
        live, history, target = game.scores, [game.standing], game.rules.game_hole
        while max(live) < target:
            side, caller = rng.sample(range(len(live)), 2)
            points = actual = rng.randrange(15)
            if live[side] + points < target and rng.random() < 0.2:
                actual = rng.randrange(15)
            ruling = Ruling(actual, caller) if actual != points else None
            game = game.entered(Entry("score", side, points, ruling))
            gap = abs(points - min(actual, target - live[side])) if ruling else 0
            live[side] = min(target, live[side] + min(points, actual))
            live[caller] = min(target, live[caller] + gap)
            assert game.scores == live
            history.append(game.standing)
        undone = game
        for standing in reversed(history[:-1]):
            undone = undone.undo()
            assert undone.standing == standing
        undone = games.decode(documents.load("game", documents.dump("game", games.encode(undone))))
        for _ in history:
            undone = undone.redo()
        assert undone == game


@pytest.mark.parametrize(
    ("form", "name", "said"),
    [
        ("partners", "Ann and Bob", "Ann and Bob peg 2."),
        ("partners", "Red", "Red pegs 2."),
        ("six-card", "Zoë & co", "Zoë & co pegs 2."),
        ("six-card", "you", "You peg 2."),
    ],
)
def test_a_verb_agrees_with_who_is_on_the_side(form, name, said):
    game = BoardGame("a", 0, (name, "Blue"), Rules(game=form)).entered(Entry("score", 0, 2))
    assert game.standing.rows[-1].told(game.speakers) == said


def test_points_after_the_end_are_yours_if_you_keep_your_score_as_you():
    game = BoardGame("a", 0, ("You", "Bob"), Rules(target=9))
    game = game.entered(Entry("score", 1, 9), Entry("score", 0, 2))
    assert game.standing.rows[-1].told(game.speakers) == "Your 2 came after the game was over."
