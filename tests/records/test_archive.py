import json
import random
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

import muggins
from muggins.board.current_deal import CurrentDeal
from muggins.board.log import BoardGame
from muggins.cli import main
from muggins.records.backup import archive
from muggins.records.kinds import games
from muggins.records.storage import documents
from muggins.records.storage.store import MemoryStorage
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal
from tests.referee.test_deal import honest
from tests.ui.player import Player
from tests.ui.test_board import begin, peg, scores

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "export-1.json"


def take(player, data):
    player.open("#games").type("import", data).view()
    return player.app.notice or player.read("imported")


def exported(player):
    player.open("#games").tap("Export").view()
    return player.effects[-1].text.encode()


def test_a_version_1_export_opens_whole(player, capsys):
    """Never edit the fixture: every release must open it."""
    assert main(["replay", str(VERSION_1), "--json"]) == 0
    played = json.loads(capsys.readouterr().out)["games"]
    assert [game["scores"] for game in played] == [[18, 61], [2, 0], [0, 8, 4]]
    assert played[0]["names"] == ["Zoë 🃏", "<b>李</b>"]
    take(player, VERSION_1.read_bytes())
    assert (player.app.saved.rules.game, scores(player)) == ("three-player", [0, 8, 4])
    assert "of 3" in player.open("#progress").read()
    assert scores(player.open("#board").tap("Score sheet", "Redo")) == [1, 8, 4]


def test_export_and_import_round_trip_and_twice_adds_nothing(player):
    assert "3 new games, 3 drill answers and its settings" in take(player, VERSION_1.read_bytes())
    before, other = dict(player.storage.texts), Player()
    assert "Nothing new" in take(player, VERSION_1.read_bytes())
    take(other, exported(player))
    assert other.storage.texts == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_a_file_saved_again_by_an_editor(encoding):
    text = json.dumps(json.loads(VERSION_1.read_bytes()), indent="\t", ensure_ascii=False)
    data = text.replace("\n", "\r\n").encode(encoding)
    assert archive.read(data) == archive.read(VERSION_1.read_bytes())


def test_a_longer_game_wins_and_games_that_parted_are_both_kept():
    home, away = peg(begin(), "Ann", 6), Player(seed=1)
    early = exported(home)
    take(away, early)
    take(home, exported(peg(away.open("#board"), "Ann", 4)))
    assert "Nothing new" in take(home, early)
    assert scores(home) == [10, 0]
    peg(home.open("#board"), "Ann", 1)
    parted = exported(peg(away.open("#board"), "Ann", 2))
    take(home, parted)
    assert "Nothing new" in take(home, parted)
    assert sorted(game.scores[0] for game in games.every(home.app.store)) == [11, 12]
    take(away, exported(home))
    assert "Nothing new" in take(home, exported(away))


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b" " * (archive.MOST_BYTES + 1), "over 20 MB"),
        (b"[" * 1_000_000, "nested"),
        (b'{"a":' * 100 + b"1" + b"}" * 100, "nested"),
        (b"", "It is empty"),
        (b"{", "not valid JSON"),
        (b'{"version": "1"}', "not a whole number"),
        (b"\x89PNG\r\n\xff", "not text"),
        (b"\0\0\0 ftypisom", "not text"),
        (b'{"version": 99}', "newer version"),
        (b'{"version": 2, "games": [], "versions": {"unheard-of": 1}}', "newer version"),
        (b'{"version": 1}', '"games" is missing'),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_bad_file_changes_nothing(data, says, player):
    assert says in take(player, data)
    assert player.storage.texts == {}


def damaged(value):
    """Copies with one part, at any depth, replaced by something wrong."""
    yield from (None, -1, 1.5, "x", [], {}, [[]], 10**30)
    if isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], bad, *value[at + 1 :]] for bad in damaged(part))
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: bad} for bad in damaged(part))


@pytest.mark.slow
def test_any_damage_is_refused_whole_or_does_no_harm():
    refused = 0
    for document in damaged(json.loads(VERSION_1.read_bytes())):
        player = Player("#games")
        player.type("import", json.dumps(document).encode())
        if "cannot be read" in player.app.notice:
            refused += 1
            assert player.storage.texts == {}
        else:
            assert player.open("#board").read()
    assert refused > 500


def test_a_version_1_ruling_at_the_game_hole_keeps_its_winner(player):
    """On 115, holding 12 and pegging 4, version 1 gave the opponent all 8."""
    backup = json.loads(VERSION_1.read_bytes())
    pegs = [["score", 0, 99], ["score", 0, 16], ["score", 1, 99], ["score", 1, 15]]
    edits = [*pegs, ["hand", 0, 4, 12, 1, 0]]
    game = backup["games"][0] | {"changes": [[[at, *edit]] for at, edit in enumerate(edits)]}
    game["rules"]["target"] = None
    take(player, json.dumps(backup | {"games": [game]}).encode())
    (kept,) = archive.read(exported(player)).on(games.SHELF)
    assert (kept.scores, kept.winner) == ([119, 121], 1)


def test_every_version_1_game_keeps_its_results_at_every_depth_of_undo(player):
    """The first release's own code wrote both files."""
    results = json.loads(VERSION_1.with_name("games-1-results.json").read_bytes())
    for stored in json.loads(VERSION_1.with_name("games-1.json").read_bytes())["games"]:
        player.storage.write(f"muggins:game:{stored['id']}", json.dumps({"version": 1} | stored))
    for found in (
        list(games.every(player.app.store)),
        archive.read(exported(player)).on(games.SHELF),
    ):
        assert sorted(found, key=lambda game: game.started) == muggins.replay(
            VERSION_1.with_name("games-1.json")
        )
    for game in found:
        states = [replace(game, undone=undone) for undone in range(len(game.changes) + 1)]
        assert [[s.scores, s.winner, s.game_points, s.standing.dealer] for s in states] == results[
            game.id
        ]
        player.app.store.put(*games.made_current(game.id))
        if game.winner is None:
            assert scores(player.open("#board").tap("+1 for Ann"))[0] == game.scores[0] + 1


def two_devices():
    home, away = peg(begin("61"), "Ann", 29, 28), Player(seed=1)
    take(away, exported(home))
    return home.open("#board"), away.open("#board")


def test_a_game_finished_in_two_ways_counts_once_and_the_player_chooses():
    home, away = two_devices()
    home.tap("4 for Ann")
    away.tap("+1 for Bob", "+2 for Ann", "+2 for Ann")
    assert "another copy of 1 game" in take(home, exported(away))
    assert "Ann Won 1 of 1" in home.read("players")
    assert re.findall(r"Bob (\d) [^.]*\. This copy counts", home.read("games")) == ["1"]
    home.tap("Count this copy instead")
    assert re.findall(r"Bob (\d) [^.]*\. This copy counts", home.read("games")) == ["0"]
    assert "Ann Won 1 of 1" in home.read("players")


@pytest.mark.parametrize(("undos", "record"), [(0, "Won 0 of 0"), (2, "Won 1 of 1")])
def test_an_import_keeps_a_win_though_a_later_correction_counts_in_its_place(undos, record):
    home, away = two_devices()
    take(away, exported(home.tap("4 for Ann")))
    away.open("#board").tap("Score sheet", "Ann pegs 4").tap(2, within="editor").tap(
        *["Undo"] * undos
    )
    take(home, exported(away))
    assert scores(home) == [61, 0]
    assert f"Ann {record}" in home.read("players")
    take(away, exported(home))
    assert f"Ann {record}" in away.read("players")


def test_a_win_made_by_redo_is_brought():
    home, away = two_devices()
    take(away, exported(home.tap("+2 for Bob", "4 for Ann", "Undo")))
    away.open("#board").tap("Score sheet", "Redo")
    assert "more of 1 game" in take(home, exported(away))
    assert scores(home) == [61, 2]


def test_an_import_offers_its_newer_game():
    home, away = begin(), Player("#board", seed=1)
    away.now += 60
    take(home, exported(away.tap("Start the game", "+2 for Red")))
    assert scores(home) == [0, 0]
    assert scores(home.tap("Put its newer game on the board")) == [2, 0]


class SmallStorage(MemoryStorage):
    def write(self, key, text):
        if sum(map(len, (self.texts | {key: text or ""}).values())) > 55_000:
            raise OSError
        super().write(key, text)


def test_an_import_that_does_not_fit_is_refused_whole_with_the_sizes():
    player = Player("#board", SmallStorage()).tap("Start the game")
    before = dict(player.storage.texts)
    said = take(player, VERSION_1.with_name("games-1.json").read_bytes())
    assert re.match(r"That needs 1\d kB, and the browser has room for about \d kB", said)
    assert player.storage.texts == before
    assert player.open("#board").tap("+2 for Red").read("storage") == ""


def test_a_thousand_games_with_all_their_cards_fit_in_5_mb():
    rng, sizes = random.Random(1), []
    for _ in range(5):
        game = BoardGame("0123456789ab", 1_798_200_000, ("Annabel", "Robert"), muggins.Rules())
        with suppress(muggins.ImpossibleError):  # the game ends in the middle of a deal
            while True:
                deal = honest(Deal.dealt(rng.sample(PACK, 13)), rng)
                game = CurrentDeal(game).with_cut(deal.cut)
                for card in deal.play.steps:
                    game = CurrentDeal(game).with_cards(card)
                for cards in (deal.keep(0), deal.keep(1), deal.crib):
                    count = muggins.score(cards, deal.cut, crib=CurrentDeal(game).is_crib)
                    game = CurrentDeal(game).with_count(count)
        assert game.winner is not None
        # Players who throw at random need half as many deals again as the nine of a real game.
        sizes.append(len(documents.dump("game", games.encode(game))) * 9 / game.standing.deal)
    assert 1000 * max(sizes) < 5_000_000


def test_a_missing_file():
    with pytest.raises(muggins.MugginsError, match="Cannot open"):
        muggins.replay("no-such-file.json")
