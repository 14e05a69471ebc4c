import json
import subprocess
import sys

import pytest

import muggins
from muggins.cli import main
from tests.notation.test_transcript import DEAL, GAME


@pytest.fixture(scope="module")
def review():
    return muggins.review(GAME)


def only(review, deal, player, kind):
    return [d for d in review.decisions if (d.deal, d.player, d.kind) == (deal, player, kind)]


def test_a_cost_is_the_gap_in_the_advice():
    text = "score: 90-95\npone: 5C 5D 6H KS (7S QC)\ncut: TH\nplay: 5C"
    (throw, lead), score = muggins.review(text).decisions, "90-95"
    throws = muggins.discard("5C 5D 6H KS 7S QC", dealer=False, score=score).options
    chosen = next(one for one in throws if set(one.throw) == set(throw.chosen))
    assert throw.cost == pytest.approx(throws[0].win - chosen.win, abs=1e-6)
    assert throw.points == pytest.approx(throws[0].net - chosen.net, abs=1e-6)
    lays = muggins.play("5C 5D 6H KS", dealer=False, thrown="7S QC", cut="TH", score=score).options
    chosen = next(one for one in lays if one.card == lead.chosen)
    assert (lead.best, lead.cost > 0) == (lays[0].card, True)
    assert lead.cost == pytest.approx(lays[0].win - chosen.win, abs=1e-6)


def test_a_player_is_judged_by_what_they_could_see():
    def throw_and_lead(text):
        return [(d.cost, d.best) for d in muggins.review(text).decisions if d.player == 0][:2]

    other = "pone: 9D 8H 8D 7C (TS QD)\ndealer: 5C 5D 5H 7S (2C 2D)\ncut: KD\nplay: 8H"
    assert throw_and_lead(other) == throw_and_lead(DEAL.partition(" 3D 8D")[0])


def test_only_real_choices_and_counts_by_hand_are_graded(review):
    assert [str(d.chosen) for d in only(review, 1, 0, "lay")] == ["8H", "8D", "7C"]
    (missed,) = only(review, 1, 0, "count")
    assert (missed.chosen, missed.best, missed.points, missed.grade) == (10, 12, 4, "blunder")
    assert only(review, 2, 1, "count") == []


def test_a_near_tie_is_no_mistake():
    (throw,) = muggins.review("pone: 2C 3D 4H QC (QD KD)").decisions
    assert (throw.grade, throw.is_mistake) == ("tie", False)


def test_luck_and_errors_make_up_the_swing(review):
    errors = [sum(d.cost for d in review.decisions if d.player == player) for player in (0, 1)]
    assert (review.end, review.scores[1]) == (0, 121)
    assert review.end == pytest.approx(review.start + review.luck - errors[0] + errors[1])
    assert sum(review.luck_of(1)) == pytest.approx(-review.luck)


def test_the_luck_of_the_cut_averages_nothing():
    dealt = muggins.parse_cards("5C 5D 6H 7S KD QC")
    cuts = [card for card in muggins.referee.cards.PACK if card not in dealt]
    text = "score: 90-95\npone: 5C 5D 6H 7S (KD QC)\ncut: {}"
    lucks = [muggins.review(text.format(cut)).luck_of(0).cut for cut in cuts]
    assert (sum(lucks) / len(lucks), max(lucks) > 0.1) == (pytest.approx(0, abs=0.002), True)


def test_what_is_not_known_is_not_graded_and_it_says_so():
    review = muggins.review("pone: 9D 8H 8D 7C (TS QD)\ncut: KD\nplay: 8H 3D 8D")
    assert {d.player for d in review.decisions} == {0}
    assert review.notes == (
        "Deal 1: not graded, for want of cards: the dealer's throw and the dealer's play.",
    )


def test_the_command(review, tmp_path, capsys):
    (file := tmp_path / "game.txt").write_text(GAME, encoding="utf-16")
    assert main(["review", str(file), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["luck"], found["errors"]) == (review.luck, list(review.errors))
    assert (found["start"], found["end"], found["scores"][1]) == (review.start, 0, 121)
    keys = "deal player kind chosen best cost points grade accuracy why position"
    assert list(found["decisions"][0]) == keys.split()
    assert found["accuracy"] == list(review.accuracy)
    assert [one["why"] for one in found["decisions"]] == [one.why for one in review.decisions]
    seen = found["decisions"][0]["position"]
    assert (set(seen["held"]), seen["cut"]) == (set("9D 8H 8D 7C TS QD".split()), None)
    assert found["decisions"][0]["chosen"] == ["TS", "QD"]
    assert main(["review", str(tmp_path / "none.txt")]) == 2
    assert "Cannot open" in capsys.readouterr().err


def test_the_command_reads_standard_input_and_is_quiet_in_a_pipe():
    command = [sys.executable, "-m", "muggins", "review", "-"]
    ran = subprocess.run(command, input="pone: K Q 6 7 (5 5)", capture_output=True, text=True)
    assert ("a blunder: threw 5 5, not" in ran.stdout, ran.stderr) == (True, "")
