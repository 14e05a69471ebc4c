"""The record against Muggins."""

from dataclasses import replace
from hashlib import sha256

import pytest

from muggins.records.kinds import table_games
from muggins.records.statistics import table_record
from muggins.referee.cards import PACK
from muggins.table import tally
from muggins.table.players import HOST
from muggins.table.summary import summary_of
from muggins.ui.runtime.nodes import walk
from tests.records.devices import holding
from tests.records.test_index import released
from tests.table.playing import RIVAL, helped
from tests.ui.opponent import game
from tests.ui.player import Player

STORE = Player("", released()).app.store
WON, SKUNKED, OPEN = (
    table_games.get(STORE, identity)
    for identity in ("36f681e74ef5", "95315d9dc9f8", "8d111738f7d9")
)
GAMES = {
    "W": WON,
    "L": SKUNKED,
    "w": helped(WON, coached=True),
    "l": helped(SKUNKED, hints=1),
    "?": OPEN,
}
SUMMARIES = {letter: summary_of(one)._replace(level="club") for letter, one in GAMES.items()}


def latest_first(letters):
    return [SUMMARIES[letter] for letter in reversed(letters)]


@pytest.fixture
def fresh_cards(monkeypatch):
    """Each game passes for one with a seed of its own, though the same few are stored."""
    index = replace(table_games.INDEX, summarise=lambda one: summary_of(one)._replace(seed=one.id))
    monkeypatch.setattr(table_games, "INDEX", index)


def at_club_level(solo):
    terms = solo.terms.with_level("club").in_full()
    return replace(solo, game=replace(solo.game, terms=terms))


def having_played(letters):
    played = [replace(at_club_level(GAMES[c]), id=str(n), started=n) for n, c in enumerate(letters)]
    return holding(*played, shelf=table_games.SHELF).open("#record")


@pytest.mark.parametrize(
    ("letters", "wanted"), [("WWWLW", (1, 3)), ("WwW?", (2, 2)), ("WWlW", (1, 2)), ("L", (0, 0))]
)
def test_streaks(letters, wanted):
    assert tally.streaks(latest_first(letters)) == wanted


@pytest.mark.parametrize(
    ("letters", "wanted"),
    [
        ("W" * 8, "expert"),
        ("LLL" + "WWWWLWWWWL", "expert"),
        ("W" * 7 + "www?", None),
        ("W" * 20 + "LLL", None),
    ],
)
def test_when_to_move_up(letters, wanted):
    assert tally.level_to_try(latest_first(letters), "club") == wanted
    assert tally.level_to_try(latest_first(letters), "beginner") is None


def test_the_top_level_has_none_above_it():
    assert tally.level_to_try([SUMMARIES["W"]._replace(level="expert")] * 10, "expert") is None


def test_moving_up_is_one_tap(fresh_cards):
    player = having_played("W" * 8)
    assert "8 of your last 8 at Club" in player.read("move-up")
    assert player.tap("Move up to Expert").app.saved.level == "expert"
    assert player.link.startswith("#game")


def test_cards_that_were_seen_before_are_a_help():
    assert having_played("WWW").read() == "Won 3 of 3 2 of those with help."


def test_helped_games_are_told_apart(fresh_cards):
    player = having_played("WWLwl?")
    assert player.read() == "Won 3 of 5 1 of those with help."
    alone = "Club 2 won, 1 lost Skunks: 0 for you, 1 for Muggins."
    assert f"{alone} Besides, with help: 1 won, 1 lost." in player.read("levels")
    assert "with the coach" in player.open("#games").read("solo-games")


def test_the_best_hand_is_shown_with_its_cards():
    player = having_played("LW")
    assert player.read("best-hands").startswith("12 In the crib")
    cards = [n.attrs["aria-label"] for n in walk(player.find("best-hands")) if "role" in n.attrs]
    assert [card.split(" of ")[0].lower() for card in cards[1:6]] == [
        *("three", "four", "five", "jack", "cut: three")
    ]


def test_a_best_hand_needs_three_other_finished_games():
    store = having_played("LLW?L").app.store
    assert [table_record.best_hand_before(store, other) for other in "023"] == [12, 9, 12]
    assert table_record.best_hand_before(having_played("LLW?").app.store, "2") is None
    assert [(one.id, one.scores, one.deal) for one in table_record.unfinished(store)] == [
        ("3", [8, 25], 2)
    ]


def test_the_deal_in_hand_is_not_in_the_run_of_the_cards():
    assert having_played("?").read("luck").startswith("How the cards have run 1 deal You Muggins")


def by_the_recipe(seed, number):
    pack = sorted(PACK, key=lambda card: sha256(f"{seed}/{number}/{card}".encode()).hexdigest())
    return pack[:6], pack[6:12], pack[12]


def test_the_listed_cards_follow_the_recipe_and_are_those_that_were_played():
    player = having_played("W").tap("The cards of 61–47")
    assert f"“{WON.terms.seed}/1/5H”" in player.read("check")
    for number, (listed, one) in enumerate(
        zip(player.find("seeded-deals").children, WON.game.deals, strict=True), 1
    ):
        *hands, cut = by_the_recipe(WON.terms.seed, number)
        assert [*map(tuple, hands)] == [*one.deal.setup.hands]
        ours, theirs = (
            sorted(hands[WON.game.terms.seat_of(side, number)]) for side in (HOST, RIVAL)
        )
        names = [n.attrs["aria-label"] for n in walk(listed) if "aria-label" in n.attrs]
        assert names == [card.name for card in (*ours, *theirs, cut)]


@pytest.mark.parametrize(("way", "side"), [("from Muggins' seat", RIVAL), ("again", HOST)])
def test_the_same_cards_from_either_seat(way, side):
    player = having_played("W").tap("The cards of", f"Play them {way}", "Play these cards")
    assert set(game(player).game.view(HOST).held) == set(
        WON.game.deals[0].deal.setup.hands[WON.game.terms.seat_of(side, 1)]
    )
    assert game(player).terms.rules.game_hole == 61


def test_an_unfinished_game_keeps_its_seed_secret():
    player = having_played("?").open("#record?game=0")
    assert "cannot be checked" in player.read()
    assert player.find("seeded-deals") is None
    assert "not on this device" in player.open("#record?game=9").read()
