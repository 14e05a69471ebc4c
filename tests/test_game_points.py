"""Game points, from the library up to the page."""

import json
from random import Random

import pytest

import muggins
from muggins.cli import main
from muggins.engine.advice import advise
from muggins.game.turn import Turn
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from muggins.records.kinds import reviews
from muggins.records.migrations.versions import migrated
from muggins.ui.routes import links
from muggins.work import finish
from tests.ui.opponent import game, play_until, sit_down
from tests.ui.player import Player

HAND = "2C 3D 4H 5S JD QC"
THROW = "#discard?hand=2C3D4H5SJDQC&role=pone"
SKUNKED = "score: 119-70\npone: 5H 5D JS KC (2C 9D)\ncut: 7H\nafter: 121-72\n"


@pytest.mark.parametrize("scoring", ["1/2/5", "", 3, ["1/2/3"], {}])
@pytest.mark.parametrize(("ask", "cards"), [(muggins.discard, HAND), (muggins.play, "2 3 4 5")])
def test_a_bad_scoring_is_refused_by_name_even_without_a_score(ask, cards, scoring):
    with pytest.raises(muggins.NotationError, match="scoring is 1/1/1"):
        ask(cards, dealer=False, scoring=scoring)


@pytest.mark.parametrize("command", [f"discard {HAND}", "play 2 3 4 5"])
def test_the_command_line_gives_the_value(command, capsys):
    def best(flags):
        assert main(f"{command} --pone --json {flags}".split()) == 0
        return json.loads(capsys.readouterr().out)["options"][0]

    assert not {"win", "skunk", "skunked", "value"} & set(best("--scoring 2/3/3"))
    plain, club = best("--score 110-68"), best("--score 110-68 --scoring 2/3/3")
    assert plain["value"] == plain["win"]
    assert club["skunk"] > 0.1
    by_hand = club["win"] + (club["skunk"] - club["skunked"]) / 4
    assert club["value"] == pytest.approx(by_hand, abs=1e-5)


@pytest.mark.parametrize(
    ("rule", "end"), [("", 1), ("scoring 1/2/3", 1.5), ("Scoring 2 / 3 / 3", 1.25)]
)
def test_a_finished_game_ends_at_its_value(rule, end):
    found = muggins.review(f"rules: {rule}\n{SKUNKED}")
    assert (found.end, found.ends[1]) == (end, 1 - end)
    assert found.start == pytest.approx(end, abs=0.05)
    assert parse_transcript(write_transcript(found.game)).terms.scoring == found.game.terms.scoring
    page = Player(
        links.write("review", {"text": write_transcript(found.game), "page": "luck"})
    ).read("app")
    assert ("chance of winning" in page.lower()) == (not rule)


def test_a_game_with_a_bad_scoring_is_refused():
    with pytest.raises(muggins.NotationError, match="line 1: The scoring is"):
        muggins.review(f"rules: scoring 1/2\n{SKUNKED}")


def test_a_link_with_a_score_and_no_scoring_plays_to_win():
    player = Player(f"{THROW}&score=110-68")
    assert "playing to win" in player.read("app")
    assert "by game points" not in player.tap("Throws").read("app")
    player.tap("More", "Use mine")
    assert "scoring=1/2/3" in player.link
    assert "Skunks them" in player.read()
    assert "by game points at 1/2/3" in player.tap("Throws").read("app")
    player.tap("Cards", "Peg this hand")
    assert "scoring=1/2/3" in player.link
    assert "Skunks them" in player.read()


def test_a_links_scoring_is_for_that_calculation_alone():
    player = Player(f"{THROW}&score=68-110&scoring=2/3/3")
    assert "Skunked" in player.read()
    player.tap("More", "1/2/4")
    assert "scoring=1/2/4" in player.link
    assert player.app.saved.scoring == "1/2/3"


def test_a_game_against_muggins_is_judged_by_its_game_points():
    player = play_until(sit_down(), Random(1), lambda now: now.turn is Turn.NEXT)
    player.idle()
    now = game(player)
    assert "rules: scoring 1/2/3" in write_transcript(now.game)
    verdicts = reviews.verdicts_of(player.app.store, now)
    throws = muggins.review(write_transcript(now.game)).decisions[:2]
    assert len(throws) == 2
    for one in throws:
        advice = finish(advise(one.choice.view, "1/2/3"))
        assert verdicts[one.choice.key].chosen_value == advice.option(one.chosen).value
        assert one.is_mistake != advice.is_right(one.chosen)


def test_a_review_of_version_1_opens():
    old = {
        "engine": "old",
        "costs": [0.25, 0, 0],
        "verdicts": {"1ta": ["5C 5D", 0.75, 0.5, 2, 0.5]},
    }
    verdict = reviews.decode(migrated("review", 1, old)).verdicts["1ta"]
    assert verdict[1:6] == (0.75, 0.5, 2, 0.5, False)
