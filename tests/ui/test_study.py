"""Advice as a place to study: the table of throws, the discard table and the board."""

import pytest

import muggins
from muggins.engine.advice import crib_table
from muggins.referee.cards import FACES, faces
from muggins.referee.rules import FORMS, PONE, Rules
from muggins.referee.words import signed
from muggins.ui.runtime.nodes import walk
from muggins.work import finish
from tests.ui.player import Player, text

CARDS = "A 2 4 5 6 J K".split()
PONES = "#discard?hand=5567KQ&role=pone"


def throws_in(player):
    """Returns each row of the table of throws, by the first word of each heading."""
    head, body = player.find("throws").children
    heads = [text(cell).split()[0] for cell in head.children[0].children]
    rows = [row for row in body.children if len(row.children) == len(heads)]
    return [dict(zip(heads, map(text, row.children), strict=True)) for row in rows]


def deal_in(game):
    return "-".join(CARDS[: FORMS[game].dealt])


@pytest.mark.parametrize("game", FORMS)
def test_a_row_has_the_engines_figures_and_opens_to_its_chart_and_cuts(game):
    options = muggins.discard(deal_in(game), seat="dealer", rules=Rules(game=game)).options
    player = Player(f"#discard?hand={deal_in(game)}&game={game}").tap("Throws")
    for row, one in zip(throws_in(player), options, strict=True):
        assert row["Throw"].startswith(faces(one.throw))
        assert (row["Hand"], row["Crib"]) == (f"{one.hand:.2f}", signed(one.crib))
        assert (row["Play"].split()[0], row["Net"]) == (signed(one.pegging), signed(one.net))
        assert f"{one.pegging_for:.1f} for and {one.pegging_against:.1f} against" in row["Play"]
    player.tap(faces(options[-1].throw), within="throws")
    for tab in (player, player.reloaded().tap("Throws")):
        assert tab.read("opened-throw").startswith(f"Keeping {faces(options[-1].keep)} scores")
        assert "Cut Chance Points" in tab.read("opened-throw")
    assert not player.tap(faces(options[-1].throw), within="throws").find("opened-throw")


@pytest.mark.parametrize("throw", ["5-6", "6-5"])
def test_a_blunder_does_not_look_like_the_advice(throw):
    player = Player(f"{PONES}&throw={throw}")
    assert player.read().startswith("Not the best: 5 and 6.")
    assert player.read().endswith("The best is Q and K.")
    assert player.find("result").attrs["class"] == "miss"
    assert "main" not in player.control("Peg this hand").attrs["class"]


@pytest.mark.parametrize("game", ["six-card", "five-card", "three-player", "partners"])
def test_the_discard_table_is_one_tap_from_a_throw_and_marks_it(game):
    rules = Rules(game=game)
    throw = muggins.discard(deal_in(game), seat="pone", rules=rules).options[0].throw
    ranks = tuple(card.rank for card in throw)
    player = Player(f"#discard?hand={deal_in(game)}&seat=pone&game={game}").tap("Cribs")
    assert player.read("cribs-pane").startswith("Mean points in their crib")
    for whose, seat in (("their", PONE), ("your", rules.form.dealer)):
        mean = f"{finish(crib_table(rules, seat))[ranks]:.1f}"
        said = player.read(f"{whose}-crib")
        assert f"{mean} with {' and '.join(FACES[rank] for rank in ranks)}" in said
        assert said.count("this throw") == said.count(f"{mean} , this throw") == len(ranks)


def test_the_discard_table_waits_to_be_opened_and_follows_the_opponent():
    player = Player("#discard")
    assert player.view()
    assert player.app._visits[player.app.place].model.cribs is None
    skilled = player.tap("Cribs").read("your-crib")
    assert ("this throw" in skilled, player.link) == (False, "#discard")
    assert player.tap("More", "Random", "Cribs").read("your-crib") not in ("", skilled)


def test_the_board_shows_each_side_against_par():
    player = Player(f"{PONES}&score=84-67").tap("84–67")
    said = player.read("against-par")
    assert "You 84, 2 short of par They 67, 3 short of par" in said
    assert sum(node.attrs.get("class") == "par" for node in walk(player.main())) == 2 * 4
    assert player.reloaded().tap("84–67").read("against-par") == said
    assert not player.type("mine", "999").find("against-par")


@pytest.mark.parametrize(("score", "is_changed"), [("0-0", False), ("117-119", True)])
def test_it_says_when_the_score_changes_the_throw(score, is_changed):
    cards = "A-4-7-8-8-9"
    plain = muggins.discard(cards, dealer=True).options[0]
    player = Player(f"#discard?hand={cards}&score={score}")
    assert ("not at this score" in player.read("runners-up")) == is_changed
    said = player.tap(score.replace("-", "–")).read("against-par")
    assert (f"For points alone, throw {faces(plain.throw, ' and ')}." in said) == is_changed
    assert ("does not change the throw" in said) != is_changed


def test_the_play_for_three_has_its_board_and_its_points_for_and_against():
    player = Player("#pegging?hand=4-5-8-9&seat=pone&score=50-40-30&game=three-player")
    assert player.tap("Why").read("choices").count(" against.") == 4
    said = player.tap("50–40–30").read("against-par")
    assert "You 50 Left 40 Right 30" in said
    assert "par" not in said
