"""Advice and reviews through the library, with any number of players."""

import json
import random
import re
from functools import cache

import pytest

import muggins
from muggins import MugginsError, Rules
from muggins.cli import main
from muggins.coach.figures import lay_figures
from muggins.coach.phrases import LONGEST
from muggins.coach.reasons import reason
from muggins.coach.review import summary
from muggins.coach.review.replay import steps_of
from muggins.engine.advice import advise
from muggins.referee.rules import FORMS
from muggins.work import finish
from tests.notation.test_transcript_forms import THREE

OTHER_FORMS = [form for form in FORMS if form != "six-card"]
THREE_PLAYERS, PARTNERS = Rules(game="three-player"), Rules(game="partners")


@cache
def text_of(form):
    """Expert is player 0, and in partners player 2."""
    rules = Rules(game=form, target=22)
    return muggins.match("expert", "beginner", rules.form.sides, rules=rules).games[0]


@pytest.mark.slow
@pytest.mark.parametrize("form", OTHER_FORMS)
def test_each_player_has_accuracy_mistakes_and_luck(form):
    review, sides = muggins.review(text_of(form)), FORMS[form].sides
    players = range(FORMS[form].players)
    assert {one.player for one in review.decisions} == set(players)
    assert {review.accuracy[player] for player in players[::sides]} == {100}
    assert review.errors[1] > review.errors[0] == 0
    assert review.ends == tuple(float(score == 22) for score in review.scores)
    assert sum(review.starts[:sides]) == pytest.approx(1, abs=0.01)
    assert sum(review.lucks[:sides]) == pytest.approx(0, abs=0.01)
    for player in players:
        ours = sum(review.errors[player % sides :: sides])
        gift = (sum(review.errors) - ours) / (sides - 1)
        luck = sum(review.luck_of(player))
        assert review.ends[player] == pytest.approx(review.starts[player] + luck - ours + gift)
        assert all(0 <= chance <= 1 for chance in review.chances[player])
        assert (" won " in summary.outcome(review, player)) == (review.scores[player] == 22)
    assert {step.player for step in steps_of(review.game, 1)} == set(players)


@pytest.mark.slow
@pytest.mark.parametrize("form", OTHER_FORMS)
def test_a_game_that_stops_short_has_an_end_for_each_player(form):
    lines = text_of(form).replace("to 22", "to 61").split("\n\n")[0].splitlines()
    for left_out in ("nothing", "play", "crib", "pone"):
        review = muggins.review("\n".join(one for one in lines if not one.startswith(left_out)))
        assert len(review.ends) == FORMS[form].players
        assert all(0 < end < 1 for end in review.ends)


def test_with_three_players_a_miscount_that_stands_is_missed_by_both_of_the_others():
    def slips(counts):
        found = muggins.review(f"{THREE}counts: {counts}").decisions
        return [(one.player, one.kind) for one in found if one.choice.counted and one.cost]

    assert slips("0") == [(0, "count"), (1, "call"), (2, "call")]
    assert slips("0 (dealer called)") == [(0, "count")]


def test_in_partners_a_miscount_is_that_of_the_player_who_counted():
    text = text_of("partners").replace("to 22", "to 121").split("\n\n")[0]
    review = muggins.review(f"{text}\ncounts: ? ? 28")
    counted = [(one.player, one.kind) for one in review.decisions if one.choice.counted]
    assert counted == [(2, "count"), (3, "call")]


def test_the_command_gives_each_player_their_figures(tmp_path, capsys):
    (file := tmp_path / "game.txt").write_text(THREE)
    assert main(["review", str(file)]) == 0
    assert re.findall(r"(\w+): accuracy", capsys.readouterr().out) == ["Ann", "Bob", "Cy"]
    assert main(["review", str(file), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert {len(found[key]) for key in ("accuracy", "errors", "scores", "lucks")} == {3}


@pytest.mark.parametrize(
    ("rules", "said", "seat"),
    [
        (THREE_PLAYERS, dict(seat="second", score=(64, 61, 58)), 1),
        (THREE_PLAYERS, dict(score="64-61*-58"), 1),
        (THREE_PLAYERS, dict(score="64-61-58*"), 0),
        (THREE_PLAYERS, dict(dealer=True), 2),
        (PARTNERS, dict(dealer=False), 0),
        (PARTNERS, dict(seat="third", score="64-61*"), 2),
    ],
)
def test_the_seat_is_named_or_follows_from_the_star(rules, said, seat):
    assert muggins.discard("5 6 7 J K", **said, rules=rules).view.seat == seat


@pytest.mark.parametrize(
    ("rules", "said", "error"),
    [
        (THREE_PLAYERS, dict(seat="third"), "pone, second or dealer"),
        (THREE_PLAYERS, dict(seat="second", dealer=True), "Give the seat alone"),
        (THREE_PLAYERS, dict(seat="pone", score="64-61"), "64-61-58"),
        (THREE_PLAYERS, dict(seat="pone", score=(64, 61)), "next player's"),
        (THREE_PLAYERS, dict(seat="pone", score="64*-61-58"), "makes you the dealer"),
        (THREE_PLAYERS, dict(seat="pone", score="64-61-121"), "game is over"),
        (PARTNERS, dict(score="64*-61"), "Give your seat"),
        (PARTNERS, dict(seat="pone", score="64-61-58"), "like 64-61,"),
    ],
)
def test_a_seat_or_a_score_that_cannot_be_is_refused(rules, said, error):
    with pytest.raises(MugginsError, match=error):
        muggins.discard("5 6 7 J K", **said, rules=rules)


def test_the_command_takes_a_seat_and_three_scores(capsys):
    command = "play 3 4 J --seat second --played 5 9 2 8 --score 64-61-58 --game three-player"
    assert main([*command.split(), "--json"]) == 0
    options = json.loads(capsys.readouterr().out)["options"]
    assert [one["card"] for one in options if 0 < one["win"] < 1] in (["3", "4"], ["4", "3"])


def test_a_partners_card_is_never_called_an_opponents():
    # The second player and the dealer have said go, so pone follows the third player.
    advice = muggins.play("A 2 K", seat="third", played="K 9 3 go A go", rules=PARTNERS)
    assert ["Your partner" in lay_figures(one, advice.view)[0] for one in advice.options] == [1, 1]
    assert not re.search("gives? .*away|safer", advice.why)


@pytest.mark.slow
@pytest.mark.parametrize("form", OTHER_FORMS)
def test_reasons_speak_only_of_what_the_form_has(form):
    rng, game = random.Random(form), muggins.Game(rules=Rules(game=form, target=20), seed=form)
    players = FORMS[form].players
    while game.winner is None:
        view = game.view
        advice = finish(advise(view))
        for option in advice.options:
            said = reason(advice, option.cards).text
            assert 0 < len(said) <= LONGEST
            assert ("their crib" if view.has_crib else "your crib") not in said.lower()
            assert view.seat == 0 or not re.search("You need \\d+ and count first|safe lead", said)
            assert players == 2 or not re.search("go is yours|if they|[Tt]hey need", said)
            assert form != "five-card" or not re.search("lead .*later", said)
            assert view.is_throwing or lay_figures(option, view)
        game = game.after(rng.choice(view.moves))
