"""What the second release stored opens whole.

Its own app wrote the store and the backup, on top of three games from the first release's app, and
its own code wrote the results. Never edit these fixtures.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from muggins.cli import main
from muggins.coach.drills import dealing
from muggins.records.kinds import games, practice, reviews, table_games
from muggins.records.statistics import player_stats
from tests.records.test_archive import exported, take
from tests.ui.player import Player

FIXTURES = Path(__file__).parent.parent / "fixtures"
VERSION_2 = FIXTURES / "export-2.json"


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


RESULTS = fixture("store-2-results")


def from_the_store():
    player = Player()
    player.storage.texts.update(fixture("store-2"))
    return player


def from_the_backup():
    player = Player()
    take(player, VERSION_2.read_bytes())
    return player


def exported_again():
    player = Player()
    take(player, exported(from_the_store()))
    return player


@pytest.fixture(scope="module", params=[from_the_store, from_the_backup, exported_again])
def upgraded(request):
    player = request.param()
    yield player
    assert player.app.store.unreadable == {}


def at_every_depth_of_undo(game):
    states = [replace(game, undone=undone) for undone in range(len(game.changes) + 1)]
    return [[one.scores, one.winner, one.game_points, one.standing.dealer] for one in states]


def test_games_on_the_board_keep_their_results(upgraded):
    played = games.every(upgraded.app.store)
    assert {game.id: at_every_depth_of_undo(game) for game in played} == RESULTS["games"]
    on_the_board = games.current(upgraded.app.store)
    assert (on_the_board.names, on_the_board.match_points) == (("Zoë", "Bob"), (1, 0))
    assert (on_the_board.scores, on_the_board.undone) == ([9, 26], 1)


def test_players_keep_their_records(upgraded):
    played, found = games.INDEX.at_once(upgraded.app.store).values(), {}
    for p in player_stats.players_in(played).values():
        figures = player_stats.figures_of(played, p.name)
        found[p.name] = [p.games, p.wins, p.skunks, figures.missed, figures.claimed]
    assert found == RESULTS["players"]


def test_games_against_muggins_keep_their_results_and_reviews(upgraded):
    store = upgraded.app.store
    played = {
        g.id: [g.sheet.scores, g.winner, g.sheet.game_points] for g in table_games.every(store)
    }
    assert played == RESULTS["solo"]
    judged = {key: [len(one.verdicts), [*one.costs]] for key, one in reviews.every(store).items()}
    assert judged == RESULTS["reviews"]
    assert (table_games.current(store).terms.seed, table_games.current(store).helps[0].hints) == (
        "open",
        1,
    )


def test_settings_and_practice_are_kept(upgraded):
    assert (upgraded.app.saved.theme, upgraded.app.saved.rules.give_back) == ("dark", True)
    assert len(practice.every(upgraded.app.store)) == RESULTS["attempts"]
    assert RESULTS["progress"].partition(":")[0] in upgraded.open("#progress").read("drills-tally")
    assert RESULTS["daily"].partition(".")[0] in upgraded.open("#train?daily=2026-12-26").read()


def test_a_release_and_its_own_backup_hold_the_same():
    player = from_the_store()
    assert "Nothing new" in take(player, VERSION_2.read_bytes())
    saved = {key: text for key, text in player.storage.texts.items() if key.startswith("muggins:")}
    assert saved == fixture("store-2")


def test_the_daily_set_is_the_one_that_was_released():
    """Friends on different releases compare their scores, and an answer is kept by its question."""
    for day, questions in fixture("daily-2").items():
        assert [list(question) for question in dealing.daily(day)] == questions


def test_the_best_hand_is_never_a_hand_and_a_crib_together():
    """In a game of the first release, Ann's hand was ruled to be 12 and her crib 13."""
    player = from_the_store().open("#games").tap("Ann", within="players")
    assert "Best hand: 13." in player.read("player")


def test_replay_gives_the_games_against_muggins_too(capsys):
    assert main(["replay", str(VERSION_2), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert sorted(found["solo"], key=lambda game: game["id"]) == [
        {"id": identity, "scores": scores, "winner": winner}
        for identity, (scores, winner, _) in RESULTS["solo"].items()
    ]
    assert {game["id"] for game in found["games"]} == RESULTS["games"].keys()
    main(["replay", str(VERSION_2)])
    assert "You 89, Muggins 121: Muggins won" in capsys.readouterr().out
