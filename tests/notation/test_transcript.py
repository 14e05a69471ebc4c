"""A game as text."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muggins import MugginsError, Rules
from muggins.notation.game.lines import MOST_DEALS, MOST_TEXT
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from tests.quick import fewer

GAME = (Path(__file__).parent.parent / "fixtures" / "game.txt").read_text()
DEAL = """pone: 9D 8H 8D 7C (TS QD)
dealer: 3D 8S 3H 4H (AD JH)
cut: KD
play: 8H 3D 8D 8S go 4H 7C 3H 9D
"""


def scores(text):
    return [dealt.scores for dealt in parse_transcript(text).deals]


def test_the_score_follows_from_the_cards_the_counts_and_the_calls():
    # The dealer pegs a pair and 31, and pone the last card. The counts are 12, 6 and 4.
    assert scores(DEAL) == [(13, 14)]
    assert scores(DEAL + "counts: 10 6 4") == [(11, 14)]
    assert scores(DEAL + "counts: 10 (called 2) ? ?") == [(11, 16)]
    assert scores(DEAL + "counts: 14 (called) 6 4") == [(13, 16)]
    assert scores(DEAL + "score: 115-100") == [(121, 104)]


@pytest.mark.parametrize(
    "text",
    [
        DEAL.replace("go ", ""),
        DEAL.replace("\n", "\r\n").upper(),
        "\ufeff\n\n# At the club\n" + "\n".join(reversed(DEAL.lower().splitlines())),
        DEAL.replace("9D 8H 8D 7C ", "").replace("3D 8S 3H 4H ", ""),
        DEAL.replace("8H 3D 8D 8S go 4H 7C 3H 9D", "8H 3 8 8 4 7 3 9").replace("8H 8D", "8H 8♦"),
    ],
)
def test_other_ways_to_write_it(text):
    assert write_transcript(parse_transcript(text)) == write_transcript(parse_transcript(DEAL))


@pytest.mark.parametrize(
    "text", [GAME, "rules: no muggins, to 61\n" + DEAL, "pone: 5 5 6 7 (K Q)", "play: 4 5 6"]
)
def test_it_reads_back_the_same(text):
    game = parse_transcript(text)
    assert replace(parse_transcript(write_transcript(game)), notes=game.notes) == game


def test_the_texts_rules_are_added_to_those_given():
    game = parse_transcript("rules: to 61\n" + DEAL, Rules(muggins=False))
    assert game.terms.rules == Rules(muggins=False, target=61)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("cut: TH", "cut: 5C", "Deal 2, line 11: .*five of clubs"),
        ("cut: TH", "turn: TH", 'Deal 2, line 11: "turn" is no key'),
        ("\n\npone", "\npone", "Deal 1, line 8: .*blank line"),
        ("(7S QC)", "7S QC", "Deal 2, line 9: .*parentheses"),
        ("5C 9H 6H", "5C 9H AH", "Deal 2, line 12: The ace of hearts is in neither hand"),
        ("5C 9H 6H", "9H 5C 6H", "Deal 2, line 12: .*out of turn"),
        ("cut: TH", "cut: TH\nscore: 1-2", "Deal 2, line 12: The deal before leaves"),
        ("96-101", "96-121", "Deal 1, line 2: A score"),
        ("96-101", "96-120", "Deal 2, line 9: The game ended"),
        (" 4 4", " 4 4 4", "Deal 1, line 7: Write up to three counts"),
        ("Ann, Bob", "Ann", "Deal 1, line 1: Give two names"),
    ],
)
def test_an_error_names_the_deal_the_line_and_the_cause(old, new, error):
    with pytest.raises(MugginsError, match=error):
        parse_transcript(GAME.replace(old, new))


def test_the_limits_are_stated():
    with pytest.raises(MugginsError, match="100,000 characters"):
        parse_transcript(" " * MOST_TEXT + DEAL)
    with pytest.raises(MugginsError, match=f"{MOST_DEALS} deals"):
        parse_transcript("score: 0-0\n\n" * (MOST_DEALS + 1))


WORDS = re.findall(r"[^\s()]+|\s+|[()]", GAME)


@settings(max_examples=fewer(400))
@given(st.dictionaries(st.integers(0, len(WORDS) - 1), st.sampled_from(["", *WORDS]), max_size=3))
def test_any_slip_is_refused_or_reads_back_the_same(slips):
    try:
        game = parse_transcript("".join(slips.get(at, word) for at, word in enumerate(WORDS)))
    except MugginsError:
        return
    again = parse_transcript(write_transcript(game))
    assert (write_transcript(again), again.deals[-1].scores) == (
        write_transcript(game),
        game.deals[-1].scores,
    )


SHOWN = "pone: 2H 4D 6S 8C\ndealer: TH JD QS KC\nplay: 2 T 4 J 6 Q 8 K\n"


def test_nineteen_is_no_score():
    found = [parse_transcript(f"{SHOWN}cut: KH\ncounts: {said}").deals for said in (19, 0)]
    assert found[0] == found[1]


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        ("cut: KH\ncounts: 99", "no hand is worth 99"),
        ("counts: ? 6 4", "counts after it are left out"),
    ],
)
def test_a_doubtful_line_has_a_note(lines, note):
    assert note in " ".join(parse_transcript(SHOWN + lines).notes)


def test_a_five_card_hand_cannot_score_as_much_as_its_crib():
    game = parse_transcript("rules: five-card\nplay: (end)\ncounts: 24 0 24")
    assert game.notes == ("Deal 1: no hand is worth 24, but it is pegged as it was declared.",)
    assert not parse_transcript("rules: five-card\nplay: (end)\ncounts: 0 0 24").notes


def test_nineteen_is_only_a_number_in_seven_card():
    for hand in ("", "pone: 2H 4D 6S 8C TH\ncut: KD\n"):
        game = parse_transcript(f"rules: seven-card\n{hand}play: (end)\ncounts: 19")
        assert (game.scores, game.notes) == ((19, 0), ())
