"""The review's screens in the forms other than six-card."""

import random
from functools import cache

import pytest

import muggins
from muggins.referee.rules import FORMS, Rules
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import walk
from tests.ui.player import Player, name
from tests.ui.test_board import begin

OTHER_FORMS = [game for game in FORMS if game != "six-card"]
MOST_STEPS = 40
CARDS = ["ace", 2, 4, 5, 6, "jack", "king"]


@cache
def a_game(form):
    """Returns the text of a short game of random moves."""
    game, rng = muggins.Game(rules=Rules(game=form, target=15), seed="a"), random.Random(1)
    while game.winner is None:
        game = game.after(rng.choice(game.view.moves))
    return game.text


def link_to_a_game(form):
    return ReviewRoute(text=a_game(form)).link


def keys(player, within):
    return [node for node in walk(player.find(within)) if node.tag == "button"]


def can_tap(player, label):
    return any(name(key).startswith(label) for key in player.controls())


def lay_one(player):
    usable = [key for key in keys(player, "ranks")[:-1] if "disabled" not in key.attrs]
    player.press(usable[-1] if usable else player.control("Go"))


@pytest.mark.slow
@pytest.mark.parametrize("form", OTHER_FORMS)
def test_each_player_has_their_accuracy_and_their_mistakes(form):
    player = Player(link_to_a_game(form))
    review = muggins.review(a_game(form))
    assert len(keys(player, "accuracy")) == FORMS[form].players
    for at, figure in enumerate(review.accuracy):
        player.press(tile := keys(player, "accuracy")[at])
        assert name(tile).endswith("–" if figure is None else str(round(figure)))
        if can_tap(player, "Practise"):  # no drill asks about this form, so the replay does
            assert player.tap("Practise").control("Show me", "decision")
            player.back()
        listed = player.reloaded().tap("More").find("mistakes")
        assert sum(node.tag == "li" for node in walk(listed)) == len(review.mistakes_of(at))


@pytest.mark.slow
@pytest.mark.parametrize("form", OTHER_FORMS)
def test_the_replay_draws_every_seat_and_each_move_opens_in_advice(form):
    player, advised = Player(link_to_a_game(form)).tap("Replay"), 0
    hands = [node for node in walk(player.find("other-hand")) if "data-spot" in node.attrs]
    assert len(hands) == FORMS[form].players - 1
    player.tap("Turn up")
    while can_tap(player, "Next move"):
        if can_tap(player, "Open in Advice"):
            assert not can_tap(player, "Share a puzzle")
            advice = Player(player.control("Open in Advice").attrs["href"]).read()
            on_the_throw = ("Throw", "About as good:", "Not the best:")
            assert advice.startswith(on_the_throw if " threw " in player.read() else "Play the")
            advised += 1
        player.tap("Next move")
    assert advised > FORMS[form].players


def test_a_throw_of_one_card_can_be_tried_again():
    player = Player(link_to_a_game("three-player")).tap("Replay", "Try again", "two of hearts")
    assert "Right: throw" in player.read() or "Better to throw" in player.read()
    assert player.reloaded().read() == player.read()


def test_a_player_that_the_game_lacks_is_refused():
    assert "from 0 to 2" in Player(link_to_a_game("three-player") + "&player=3").read("app")


@pytest.mark.slow
@pytest.mark.parametrize("game", OTHER_FORMS)
def test_a_deal_is_tapped_in_in_the_players_form(game):
    form = FORMS[game]
    player = Player("#settings").tap(form.title).open("#review")
    for box, points in zip(("mine", "theirs", "third")[: form.sides], (20, 15, 10), strict=False):
        player.type(box, str(points))
    player.tap("Tap in the cards", *CARDS[: form.dealt], 3)
    player.tap("My crib" if form.players == 2 else "Crib on" if form.sides == 3 else "Their crib")
    for _ in range(MOST_STEPS):
        if player.read() != "That is the whole deal.":
            lay_one(player)
    assert player.read() == "That is the whole deal."
    assert Player(player.link).read() == player.read()  # the link brings its form
    player.tap("Review the deal")
    assert name(keys(player, "accuracy")[0]).startswith("You")
    advice = player.tap("Replay").control("Open in Advice").attrs["href"]
    assert "score=" + "-".join(["20", "15", "10"][: form.sides]) + "&" in advice
    assert ("role=dealer" if form.players == 2 else "seat=dealer") in advice


def test_a_link_to_a_tapped_deal_with_no_form_is_six_card():
    player = Player("#settings").tap("Partners").open("#review?role=pone&tapped=5-5-6-7-K")
    assert player.read().startswith("The two that you threw 1 more card")


@pytest.mark.parametrize("game", OTHER_FORMS)
def test_a_play_that_the_board_kept_is_reviewed(game):
    form = FORMS[game]
    player = begin(form.title, names=("Ann", "Bob", "Cy")[: form.sides]).tap("Enter cards", 3)
    player.tap(*["ace", 2, 4, 5][: form.players], "More", "Review the cards")
    assert len(keys(player, "accuracy")) == form.players
    assert "led the" in player.tap("Replay").read()
