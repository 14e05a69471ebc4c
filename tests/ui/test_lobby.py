"""Choosing a table in Play, and what becomes of its games."""

import random
from dataclasses import replace

import pytest

from muggins.records.kinds import settings, table_games
from muggins.referee.errors import MugginsError
from muggins.referee.rules import FORMS, Rules
from muggins.table.game import Sharing, TableGame
from muggins.table.players import filled, person
from muggins.table.terms import TableTerms
from muggins.ui.screens.play import sharing
from tests.table.playing import played
from tests.ui.opponent import game
from tests.ui.player import Player, text


def seats(player):
    return [(one.name, one.level) for one in game(player).terms.players]


def seat(player, *names):
    for number in range(2, len(names) + 1):
        player.tap("Person", within=f"seat-{number}")
    for number, name in enumerate(names, 1):
        player.type(f"seat-name-{number}", name)
    return player


def finish_game(player, seed=0):
    player.app.store.put(*table_games.saved(played(game(player), random.Random(seed))))
    return game(player)


def stored(player, identity, form, names, is_over=True):
    """Store a short game. None is a seat of Muggins'."""
    players = filled([name and person(name) for name in names], "beginner")
    terms = TableTerms.by_cut(identity, Rules(game=form, target=25), players, "1/2/3")
    table = TableGame.begin(identity, len(table_games.identities(player.app.store)), terms)
    table = played(table, random.Random(0)) if is_over else table
    player.app.store.put(*table_games.saved(table))
    return table


@pytest.mark.parametrize("form", FORMS)
def test_the_form_in_settings_is_what_deal_says_and_deals(form):
    player = Player("#settings").tap(FORMS[form].title).open("#game")
    assert f"{FORMS[form].title} to {FORMS[form].target}" in text(player.control("Deal"))
    assert game(player.tap("Deal")).terms.rules == Rules(game=form)


def test_a_form_chosen_in_play_leaves_count_alone_until_settings_has_its_say():
    player = Player("#game").tap("Five-card")
    assert (player.app.saved.form, player.app.saved.rules.game) == ("five-card", "six-card")
    assert player.open("#settings").tap("Six-card").app.saved.form == "six-card"


def test_each_of_muggins_seats_has_its_own_level_and_name():
    player = Player("#game").tap("Partners").tap("Expert", within="seat-3")
    player.tap("Beginner", within="seat-4")
    assert "your partner" in player.read("seat-3")
    assert "You and Nobby (Expert) against Muggins (Club) and Peg (Beginner)" in player.read()
    expected = [("You", None), ("Muggins", "club"), ("Nobby", "expert"), ("Peg", "beginner")]
    assert seats(player.tap("Deal")) == expected


def test_the_last_table_is_remembered_and_the_guide_keeps_to_its_own():
    player = seat(Player("#game").tap("Three players"), " Ann ", "Muggins").tap("Lying between")
    player = player.reloaded().tap("Deal")
    assert seats(player) == [("Ann", None), ("Muggins", None), ("Nobby", "club")]
    assert game(player).sharing is Sharing.BETWEEN
    assert "Ann 0, Muggins 0, Nobby 0" in player.open("#game").read()
    assert seats(player.tap("Learn as you go")) == [("You", None), ("Muggins", "beginner")]
    player.open("#game").tap("Six-card", "Club", "Deal a new game")
    assert seats(player) == [("You", None), ("Muggins", "club")]
    assert seats(player.open("#game").tap("Person", "Deal a new game"))[1] == ("Muggins", None)


@pytest.mark.parametrize(("name", "cause"), [("ann", "same name"), ("B" * 50, "A name has")])
def test_a_name_that_cannot_be_used_is_refused_and_kept(name, cause):
    player = seat(Player("#game"), "Ann", name).tap("Deal")
    assert cause in player.app.notice
    assert game(player) is None
    assert player.find("seat-name-2").attrs["value"] == name


def test_released_settings_keep_their_meaning():
    player = Player("#game")
    released = settings.decode({"level": "expert", "short_game": True, "target": 181})
    player.app.store.put(settings.KEY, settings.encode(released), settings.decode)
    assert seats(player.tap("Deal")) == [("You", None), ("Muggins", "expert")]
    assert game(player).terms.rules.game_hole == 61


@pytest.mark.parametrize(
    "damage",
    [{"names": ["Ann"]}, {"people": [1]}, {"people": "0"}, {"other_levels": ["club", "easy"]}],
)
def test_a_damaged_table_is_not_read(damage):
    with pytest.raises(MugginsError):
        settings.decode(damage)


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_friends_compare_their_games_in_any_form(form):
    ann = Player(f"#game?seed=abc&game={form}&level=beginner&target=15")
    assert f"{FORMS[form].title} to 15" in ann.read()
    sent = finish_game(ann.tap("Play these cards"))
    bob = Player(sharing.share(sent).route.link).tap("Play these cards")
    own = finish_game(bob, 1)
    assert own.game.deals[0].deal.setup == sent.game.deals[0].deal.setup
    assert own.terms.rules.game == form
    totals = bob.open(sharing.comparison(bob.app.store, own).link).read("totals")
    assert all("–".join(map(str, one.game.scores)) in totals for one in (own, sent))


def test_a_link_has_its_forms_target_and_only_its_seats():
    assert "Five-card to 61" in Player("#friend?seed=abc&game=five-card").read()
    assert "no seat" in Player("#game?seed=abc&dealer=third").read()
    assert "The game is" in Player("#game?seed=abc&game=nine-card").read()


def test_a_game_between_people_is_sent_as_its_cards_with_no_name():
    table = stored(Player(), "abc", "three-player", ["Ann", "Bob", None])
    link = sharing.share(table).route.link
    assert "Ann" not in link
    theirs = game(Player(link).tap("Play these cards"))
    assert theirs.game.deal.setup == table.game.deals[0].deal.setup


def records(player):
    found = player.open("#games").idle().app._visits[player.app.place].model
    players = found.history.outcome.players.values()
    return {one.name: (one.games, one.wins, dict(one.won_against)) for one in players}


def test_each_partner_has_the_result_and_muggins_has_no_record():
    player = Player()
    names = ["Ann", "Bob", "Cy", None]
    winner = stored(player, "a", "partners", names).winner
    stored(player, "b", "six-card", ["You", None])
    stored(player, "c", "six-card", ["Ann", "Bob"], is_over=False)
    won, lost = (1, 1, {"bob": 1}), (1, 0, {})
    assert records(player) == (
        {"Ann": won, "Cy": won, "Bob": lost}
        if winner == 0
        else {"Ann": lost, "Cy": lost, "Bob": (1, 1, {"ann": 1, "cy": 1})}
    )
    assert player.read("solo-games").count("Review") == 2


def test_merging_players_reaches_their_games_at_the_table():
    player = Player()
    first = stored(player, "a", "six-card", ["Ann", "Bob"])
    stored(player, "b", "five-card", ["Annie", "Bob"])
    player.open("#games").tap("Annie", within="players").type("new-name", "Bob").tap("Merge")
    assert "two people" in player.read("message")
    player.type("new-name", "Ann").tap("Merge")
    assert "Mean points" in player.read("player")
    assert {name: games for name, (games, *_) in records(player).items()} == {"Ann": 2, "Bob": 2}
    assert table_games.get(player.app.store, "a") == first


def test_the_record_takes_one_form_at_a_time_and_no_game_between_people():
    player = Player()
    stored(player, "a", "six-card", ["You", None])
    stored(player, "b", "six-card", ["You", None])
    stored(player, "c", "six-card", ["Ann", "Bob"])
    last = stored(player, "d", "three-player", ["You", None, None])
    assert f"Won {int(last.winner == 0)} of 1" in player.open("#record").read()
    assert "38 in 100" in player.read("luck")
    assert " of 2" in player.tap("Six-card").reloaded().read()
    assert "Nobby" in player.open("#record?game=d").read("seeded-deals")


@pytest.mark.parametrize("form", FORMS)
def test_only_a_finished_table_has_a_review(form):
    player, names = Player(), ["Ann", "Bob", None, "Di"][: FORMS[form].players]
    table = stored(player, "a", form, names, is_over=False)
    assert "not over" in player.open("#review?game=a").read()
    terms = table.terms._replace(rules=replace(table.terms.rules, target=6))
    over = played(TableGame.begin("a", 0, terms), random.Random(0))
    player.app.store.put(*table_games.saved(over))
    assert "Bob" in player.open("#review").tap("Ann").read("accuracy")
