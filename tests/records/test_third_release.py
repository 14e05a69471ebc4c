"""What the third release stored opens whole.

Its own app wrote the store and the backup, which hold every kind of document, and its own code
wrote the results. Never edit these fixtures.
"""

import pytest

from muggins.club import standings
from muggins.coach.drills.questions import DRILLS
from muggins.records.kinds import events, friends, games, lessons, practice, reviews, table_games
from muggins.records.storage.store import PREFIX, kind_of
from tests.records.test_archive import exported, take
from tests.records.test_released import FIXTURES, at_every_depth_of_undo, fixture
from tests.ui.player import Player

BACKUP = (FIXTURES / "export-3.json").read_bytes()
RESULTS = fixture("store-3-results")


def new_phone():
    player = Player()
    player.now = RESULTS["now"]
    return player


def from_the_store():
    player = new_phone()
    player.storage.texts.update(fixture("store-3"))
    return player


def from_the_backup(backup=BACKUP):
    player = new_phone()
    take(player, backup)
    return player


def exported_again():
    return from_the_backup(exported(from_the_store()))


@pytest.fixture(scope="module", params=[from_the_store, from_the_backup, exported_again])
def upgraded(request):
    player = request.param()
    yield player
    assert player.app.store.unreadable == {}


def test_no_kind_of_document_is_lost(upgraded):
    def kinds(texts):
        return {kind_of(key.removeprefix(PREFIX)) for key in texts if key.startswith(PREFIX)}

    assert kinds(upgraded.storage.texts) >= kinds(fixture("store-3"))


def test_games_on_the_board_keep_their_results(upgraded):
    played = games.every(upgraded.app.store)
    assert {game.id: at_every_depth_of_undo(game) for game in played} == RESULTS["games"]
    assert games.current(upgraded.app.store).id == RESULTS["board"]


def test_players_keep_their_records(upgraded):
    for name, record in RESULTS["players"].items():
        said = upgraded.open(f"#games?player={name}").read("player")
        assert said.startswith(record.replace(", with 0 skunks", "."))


def test_games_against_muggins_keep_their_results_and_reviews(upgraded):
    store = upgraded.app.store
    played = {
        g.id: [g.sheet.scores, g.winner, g.sheet.game_points] for g in table_games.every(store)
    }
    assert (played, table_games.current(store).id) == (RESULTS["solo"], RESULTS["playing"])
    judged = {key: [len(one.verdicts), [*one.costs]] for key, one in reviews.every(store).items()}
    assert judged == RESULTS["reviews"]


def test_events_keep_their_results_pairings_and_standings(upgraded):
    def facts(event):
        rounds = event.rounds if event.kind == "round-robin" else []
        return {
            "kind": event.kind,
            "results": [[r.kind, r.number, r.winner, r.loser, r.spread] for r in event.results],
            "rounds": [[[*map(list, one.pairs)], [*one.byes]] for one in rounds],
            "standings": [
                [place, one.name, one.games, one.points, one.wins, one.spread]
                for place, one in standings.ranked(event)
            ],
            "stands": standings.how_it_stands(event),
        }

    store = upgraded.app.store
    assert {event.id: facts(event) for event in events.SHELF.every(store)} == RESULTS["events"]


def test_friends_games_are_kept_with_their_names(upgraded):
    kept = {
        one.id: [[friend.name, friend.game.sheet.scores] for friend in one.friends]
        for one in friends.SHELF.every(upgraded.app.store)
    }
    assert kept == RESULTS["friends"]


def test_settings_lessons_and_practice_are_kept(upgraded):
    saved, store = upgraded.app.saved, upgraded.app.store
    assert (saved.theme, saved.counting, saved.rules.give_back) == ("dark", "all", True)
    progress = {one.id: [one.passed, one.is_done] for one in lessons.SHELF.every(store)}
    assert progress == RESULTS["lessons"]
    answers = [
        [a.time, a.question.drill, a.question.cards, a.mark.lost] for a in practice.every(store)
    ]
    assert sorted(answers) == sorted(RESULTS["attempts"])
    assert {drill for _, drill, *_ in answers} == DRILLS.keys()


def test_a_plain_throw_is_no_longer_filed_as_a_throw_at_a_score(upgraded):
    def misfiled(answers):
        return [one for one in answers if one[1] == "throw" and "throw to win" in one[6]]

    assert misfiled(fixture("export-3")["practice"])
    assert not misfiled(practice.encode(practice.every(upgraded.app.store)))


def test_the_release_and_its_own_backup_hold_the_same():
    player = from_the_store()
    assert "Nothing new" in take(player, BACKUP)
    released = {key: text for key, text in fixture("store-3").items() if key.startswith(PREFIX)}
    assert released.items() <= player.storage.texts.items()


@pytest.mark.slow
def test_its_links_still_open(upgraded):
    """Opening a game judges it afresh, which may add to the practice, so this test comes late."""
    assert upgraded.open("#daily?day=2026-12-29").read().startswith(f"You {RESULTS['daily'][1]}")
    link, said = RESULTS["club_link"]
    assert Player(link).read() == said
    link, scores = RESULTS["friend_link"]
    assert "Bob {}–{}".format(*scores) in upgraded.open(link).read("totals")
