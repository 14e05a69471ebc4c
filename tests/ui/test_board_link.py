"""A reload of the board shows what was there, and no link changes what is saved."""

import random

import pytest

from muggins.ui.runtime.nodes import walk
from tests.quick import fewer
from tests.ui.player import Player, name
from tests.ui.test_board import begin, peg, scores

NOT_TAPPED = ("New match", "Speak the count")  # a reload is meant to forget what was being said


def saved(player):
    """An index is only a quicker way to read the rest."""
    return {key: text for key, text in player.storage.texts.items() if "index" not in key}


def drawn(player):
    return [
        (node.tag, node.attrs, [child for child in node.children if isinstance(child, str)])
        for node in walk(player.main())
    ]


def reloaded(player):
    before, again = saved(player), player.reloaded()
    assert drawn(again) == drawn(player), player.link
    assert saved(again) == before
    return again


@pytest.mark.parametrize(
    "form", ["Six-card", "Five-card", "Seven-card", "Three players", "Partners"]
)
def test_a_reload_after_any_tap_shows_the_same_and_carries_on(form):
    rng, player = random.Random(form), begin(form, "61", "Count hands from")
    for _ in range(fewer(120)):
        keys = [key for key in player.controls() if key.tag == "button"]
        player.press(rng.choice([key for key in keys if name(key) not in NOT_TAPPED]))
        if player.app.place != "board":  # a renege opens its ruling
            player.back()
        player = reloaded(player)


def test_a_half_entered_hand_its_claim_and_the_question_of_who_called():
    player = begin("Three players", "Count hands from", names=("Ann", "Bob", "Cy"))
    for key in ("Count the hands", "Check a claim", 4, 2, 2, 9, "Undo", 2, 6, "king", "Worth 6"):
        player = reloaded(player.tap(key))
    assert scores(player.tap("Cy called")) == [0, 4, 2]


def test_the_question_of_what_a_peg_is_for_is_answered_once():
    player = reloaded(begin().tap("Count the hands", "+2 for Bob", 8))
    question = player.link
    assert scores(player.tap("Ann's hand")) == [8, 2]
    assert player.open(question).find("answers") is None


def test_an_entry_that_is_being_corrected():
    player = reloaded(begin().tap("6 for Ann", "Score sheet", "Ann pegs 6"))
    assert scores(player.tap(8, within="editor")) == [8, 0]


def test_a_half_filled_set_up():
    player = Player("#board").type("name0", "A+B & <i>=100%").tap("Five-card", "Blue", "181")
    assert reloaded(player).read() == "A new game Five-card, to 181."
    assert reloaded(player.type("set-target", "")).read() == "A new game Five-card, to 61."
    assert player.tap("Share").effects[-1].fragment == "#board"


def test_back_leaves_the_set_up_of_a_new_match_for_the_game():
    player = begin().tap("6 for Ann", "More", "New match").type("name1", "Cy")
    player = reloaded(player).back()
    assert player.find("play-keys")
    assert scores(player) == [6, 0]


@pytest.mark.parametrize("keys", [[], ["Enter cards"]])
def test_undo_after_a_reload_at_the_end_of_a_game(keys):
    player = peg(begin("61"), "Bob", 29, 28).tap("+2 for Ann", "Count the hands", *keys)
    player.tap(*([8, 7, 6, "ace", "ace", "Peg 13"] if keys else [13]))
    assert scores(player) == [2, 61]
    assert scores(reloaded(player).tap("Undo")) == [2, 57]


@pytest.mark.parametrize(
    "query",
    [
        "side=2&page=-1&entry=²&pane=nowhere&cutting=on",
        "points=99&for=0",
        "points=2&for=7",
        "show={show}&hand=zz",
        "show={show}&hand=5-?-5-5&cut=K",
        "show={show}&hand=5&cut=zz",
        "show=another.1.2&hand=5-5",
    ],
)
def test_what_does_not_fit_the_game_is_left_out(query):
    player = begin("Count hands from").tap("Count the hands")
    plain, show = drawn(player), player.tap(5).link.partition("show=")[2].partition("&")[0]
    assert drawn(player.open("#board?" + query.format(show=show))) == plain
