import json
import os
import shlex
import subprocess
import sys

import pytest

import muggins
from muggins.cli import main
from muggins.engine.advice import TIE_VALUE


@pytest.fixture
def run(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return run


def test_score(run):
    found = run("score '5H 5D 5S JC' --cut 5C --json")
    keys = ("total", "fifteens", "pairs", "runs", "flush", "nobs")
    assert [found[key] for key in keys] == [29, 16, 12, 0, 0, 1]
    assert found["combinations"][-1] == {"kind": "nobs", "cards": ["JC"], "points": 1}
    assert found["spoken"].endswith("and nobs is twenty-nine")
    assert run("score 2h 4h 6h 8h ks --crib --four-card-crib-flush").startswith("Worth 4")


def test_audit(run):
    found = run("audit 876AA --declared 10 --mode teaching --json")
    wanted = dict(declared=10, actual=13, missed=3, overcount=0, claimable=1.5, provisional=True)
    assert found.items() >= (wanted | dict(penalty=0, wrong_call=0)).items()
    assert run("audit --declared 9 --fifteen-count 2 --runs 3 --json")["penalty"] == 2
    assert "Taking 19 as a number" in run("audit 876AA --declared 19")


def test_peg(run):
    found = run("peg 6 7 8 9 go A --json")
    assert (found["totals"], found["pending_go"], found["renege"]) == ([3, 6], False, None)
    assert found["plays"][-1].items() >= dict(card="A", player=1, count=31, points=2).items()
    assert "missed" not in found
    assert run("peg '4 6 5 (15-3)' --json")["missed"] == [2, 0]
    renege = run("peg K Q 5 go 4 / A 5 6 --json")["renege"]
    assert renege == {"player": 1, "cards": ["A", "6"], "penalty": 4}
    assert "Muggins: the dealer pegs 2" in run("peg '4 6 5 (15-3)'")


def test_held_cards_giving_back_and_a_starred_score(run):
    assert run("peg K Q 5 go go A --held 5 6 --json")["renege"]["penalty"] == 6
    assert "no go" in run("peg 8H 3D 8D 8S 4H 7C 3H 9D --json")["notes"][0]
    miss = "audit 8C 7D 6H AS AD --declared 11 --no-muggins"
    assert [run(f"{miss} {flag} --json")["returned"] for flag in ("", "--give-back")] == [0, 2]
    assert run("score two 8s two 6s Ace").startswith("Worth 12")
    assert run("play 2 9 --played K Q 8 3 7 --score 94*-86").startswith("Play the")


def test_piped_output_is_utf_8_on_windows_too():
    command = [sys.executable, "-m", "muggins", "discard", "5C 5D 6H 7S KD QC", "--pone"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert said.decode().startswith("Throw Q♣ and K♦.")


def test_odds(run):
    found = run("odds 5H 5D 5S JC --without 2C 2D --json")
    assert found["distribution"]["29"] == pytest.approx(1 / 46)
    assert "no flush is assumed" in run("odds 2 3 4 --game five-card")


def test_discard(run):
    options = run("discard 5C 5D 6H 7S KD QC --dealer --score 64-61 --json")["options"]
    assert len(options) == 15
    chances = {"win", "skunk", "skunked", "value"}
    assert set(options[0]) == {"throw", "keep", "hand", "crib", "pegging", "net"} | chances
    for at, option in enumerate(options):  # Among throws that tie, the points decide.
        for later in options[at + 1 :]:
            gain = later["win"] - option["win"]
            assert gain <= 0 or (gain < TIE_VALUE and later["net"] <= option["net"])
    assert run("discard 55678 --pone --game five-card --json")["options"][0]["pegging"] is not None
    assert run("discard 5567KQ --pone").startswith("Throw Q and K.")


def test_play(run):
    options = run("play 5 3 7 K --dealer --played Q --thrown 3 3 --cut 4H --json")["options"]
    assert (options[0]["card"], len(options), "win" in options[0]) == ("5", 4, False)
    assert run("play K Q --pone --played K Q 5 4").startswith("Say go")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("", "required"),
        ("score 5H 5H 2 3 4", "twice"),
        ("score 2 3 4 5 6 --cut 7", "Too many"),
        ("score 23456 --game nine-card", "invalid choice"),
        ("score 23456 --target 0", "target"),
        ("audit 23456", "--declared"),
        ("audit 23456 --declared 1 --pairs 2", "not both"),
        ("audit --declared 1 --pairs 3", "pairs"),
        ("discard 5567KQ", "--dealer"),
        ("discard 5567KQ --dealer --score 94-86*", "makes your opponent the dealer"),
        ("discard 5567KQ --score 94*-86*", "MINE-THEIRS"),
        ("play 567 --pone --played 4", "not your turn"),
        ("serve --port 70000", "port"),
        ("build README.md", "is a file"),
        ("build py", "holds other files"),
    ],
)
def test_bad_input_is_one_line_and_status_2(line, says, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert says in err


def test_building_without_node_says_so(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["build", str(tmp_path)]) == 1
    assert "needs Node" in capsys.readouterr().err


def test_version(run):
    assert run("--version") == f"muggins {muggins.__version__}\n"


def test_a_renege_that_costs_nothing(run):
    assert run("peg K Q 5 go go A --renege none --json")["renege"]["penalty"] == 0
    assert "There is no penalty." in run("peg K Q 5 go go A --renege none")


@pytest.mark.parametrize(("cards", "throws"), [("565676", 5), ("5C 5D 6H 7S KD QC", 15)])
def test_throws_that_differ_only_in_unknown_suits_print_once(run, cards, throws):
    assert len(run(f"discard {cards} --pone").partition("Net\n")[2].splitlines()) == throws
