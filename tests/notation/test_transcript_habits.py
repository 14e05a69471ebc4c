"""A game as people really write one."""

import pytest

import muggins
from muggins import MugginsError, Rules
from muggins.coach.review.choices import choices_in
from muggins.notation.game.reader import parse_transcript
from muggins.notation.game.writer import write_transcript
from tests.notation.test_transcript import DEAL, GAME, scores

NAMED = f"names: Ann, Bob\nscore: 96-101\n{DEAL}"
# These cards make it 9 to pone and 17 to the dealer.
HANDS = """pone: 4H 5D JC QC (2S 9D)
dealer: 2H 7D 8C KS (3C AS)
cut: 6S
"""
WHOLE = f"names: Ann, Bob\n{HANDS}play: 4H 7D JC KS / QC 2H 5D 8C\n"
IN_FIXED_ORDER = """names: Ann, Bob
score: 60-58
pone: 2D 4H 8C QS (KS 9D)
cut: 4S

score: 66-75
dealer: 3C 4H 5S 9C (KD QD)
cut: 2D
"""


def graded(text, *kinds):
    deals = choices_in(parse_transcript(text))
    return [one for deal in deals for one in deal.graded if one.kind in kinds]


def notes(text):
    return " ".join(parse_transcript(text).notes)


def start(text):
    return parse_transcript(text).deals[-1].deal.setup.scores


@pytest.mark.parametrize(
    "text",
    [
        GAME.replace("\ncounts", "\n\ncounts"),
        GAME.replace("\n", "\n\n"),
        f"Club night, 12 March 2026\n=========\n{GAME}",
        f"Ann v Bob: the final\n\n{GAME}",
        "Deal 1\n" + GAME.replace("\n\n", "\nDeal 2:\n"),
        GAME.replace("score", "**Hand 7**\nscore").replace("\n\n", "\n\nHand 8 (Ann deals)\n\n"),
        GAME.replace("\n\n", "\n---\n"),
        GAME.replace("cut: KD", "cut: KD\ncrib: T A J Q"),
        GAME.replace("(AD JH)", "\nBox: JH AD TS QD"),
        GAME.replace("(TS QD)", "(Q T)\ncrib: JH AD TS QD"),
        GAME.replace("7C (TS QD)", "7C TS QD (TS QD)"),
        GAME.replace("7C (TS QD)", "TS 7C QD (Q 10)"),
        GAME.replace("96-101", "101*-96"),
        GAME.replace("96-101", "96 – *101"),
        GAME.replace("96-101", "Bob 101, ann 96"),
        GAME.replace("96-101", "101 Bob - 96 Ann"),
        GAME.replace("96-101", "dealer: 101, pone: 96"),
        GAME.replace("names: Ann, Bob\n", "").replace("96-101", "Bob 101*, Ann 96"),
        GAME.replace("score: 96-101\npone", "PONE (96)").replace("dealer: 3D", "Dealer (101*): 3D"),
    ],
)
def test_it_is_the_same_game(text):
    assert parse_transcript(text) == parse_transcript(GAME)


def test_a_blank_line_does_not_drop_the_counts():
    assert scores(f"{NAMED}\ncounts: 10 (called 2) 4 4") == [(107, 115)]


def test_a_blank_line_that_could_be_inside_a_deal_is_named():
    assert "blank line 2 is read as the start" in notes("pone: 5 5 6 7\n\nscore: 9-9\ncut: 4")
    with pytest.raises(MugginsError, match=r"needs a .score.*blank line 3"):
        parse_transcript("pone: 5 5 6 7\ncut: 4\n\ndealer: 2 3 9 K")
    with pytest.raises(MugginsError, match=r"there twice.*blank line 2"):
        parse_transcript("pone: 5H 5 6 7\n\ndealer: 5H 3 9 K")


def test_a_line_that_may_be_a_misspelt_key_is_not_passed_over_in_silence():
    assert 'Line 1 is taken as a title: "target" is no key' in notes(f"target: 61\n{DEAL}")


def test_the_style_of_a_forum():
    text = "PONE (0): 4-5-J-Q (2-9)\nDEALER (0*): 2-7-8-K (A-3)\ncrib: 2-9 A-3\ncut: 6"
    plain = "pone: 4 5 J Q (2 9)\ndealer: 2 7 8 K (A 3)\ncut: 6"
    assert parse_transcript(text) == parse_transcript(plain)


def test_a_crib_is_counted_though_nobody_knows_who_threw_what():
    text = DEAL.replace("(TS QD)", "").replace("(AD JH)", "") + "crib: TS QD AD JH\ncounts: ? ? 2"
    assert [one.counted[2:4] for one in graded(text, "count")] == [(2, 4)]


def test_unknown_cards_and_the_dealers_score_first():
    rest = "dealer: 2-6-7-8 (5-K)\ncut: 9\nplay: 3 8"
    game = parse_transcript(f"score: 112-107*\npone: 3-?-?-?\n{rest}")
    assert game == parse_transcript(f"score: 107*-112\n{rest}")
    assert (game.deals[0].scores, game.notes) == ((112, 107), ())
    assert "pone: 3 4 ? ? (5 ?)" in write_transcript(parse_transcript("pone: ? 4 ? 3 (5 ?)"))


def test_scores_that_could_be_in_either_order_have_a_note():
    assert "puts Bob on 66 and Ann on 75" in notes(IN_FIXED_ORDER)
    assert "puts Player 0 on 60" in notes("score: 60-58\ndealer: 3 4 5 9 (K Q)")
    settled = IN_FIXED_ORDER.replace("66-75", "Ann 66, Bob 75")
    assert (start(IN_FIXED_ORDER), start(settled), notes(settled)) == ((66, 75), (75, 66), "")


def test_a_score_past_the_target_is_the_target():
    assert scores("score: 112-100\npone: 5 5 6 7\ncut: 4\nafter: 124-103") == [(121, 103)]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (WHOLE + "after: 90-17", "Ann on 9 and Bob on 17, not Ann on 90 and Bob on 17. If it was"),
        (WHOLE + "after: 17-9", "not Ann on 17 and Bob on 9. The two look swapped"),
        (WHOLE + "\nscore: 9-17", "leaves Bob on 17 and Ann on 9, not .* look swapped"),
        (WHOLE + "score: 115-110\nafter: 119-121", "Ann on 121 and Bob on 113, not"),
        (IN_FIXED_ORDER.replace("66-75", "75-61"), "Ann on 62 to 92, not Bob on 75 and Ann on 61"),
        ("score: 96-101\nafter: 3-2", "on 96 to 121"),
        (NAMED.replace("96-101", "Ann 96*, Bob 101"), "both players as the dealer"),
        (NAMED.replace("96-101", "Ann 96, Bill 101"), "The players are Ann and Bob"),
        (HANDS + "crib: 2 9 A 4", "line 4: The crib lacks 3♣"),
        ("pone: 2S 4H 5D 9D JC QC (2S 8D)", "The throw has 8♦"),
        ("pone (60): 4 5 J Q", "Only one score"),
        (f"pnoe: 4H 5D JC QC\n{DEAL}", 'line 1: "pnoe" is no key'),
        (f"score 96-101\n{DEAL}", "line 1: .* is no key"),
        (f"Deal 1\n{DEAL}Deal 3\n{DEAL}", "line 6: Deal 3 follows deal 1"),
        (f"{DEAL}Deal 2: 14-13\n{DEAL}", "line 5: .* is no key"),
        (HANDS + "play: JC 7D 5D 4H", "out of turn"),
        ("pone: 5 5 6 7\nplay: 9", "not held by the player whose turn it is"),
        ("pone: 5 5 6 7\nplay: 5 ? 6", "has no place"),
        ("play: (end)\ncounts: 4 (called)", "needs the cards, or the true count"),
    ],
)
def test_it_is_refused_with_the_cause(text, error):
    with pytest.raises(MugginsError, match=error):
        parse_transcript(text)


def test_what_the_cards_leave_open_is_allowed():
    no_suits = "pone: 4 5 J Q (2 9)\ndealer: 2 7 8 K (A 3)\ncut: 6\nplay: 4 7 J K / Q 2 5 8\n"
    assert scores(no_suits + "after: 10-17") == [(10, 17)]  # nobs
    assert scores(HANDS + "counts: 4 2 0\nafter: 6-5") == [(6, 5)]  # miscounts, and any play
    no_throws = no_suits.replace("(2 9)", "").replace("(A 3)", "")
    assert scores(no_throws + "counts: ? ? 2\nafter: 13-11") == [(13, 11)]  # a call on the crib


def test_a_note_on_one_card_says_nothing_of_the_others():
    text = NAMED.replace("8S go", "8S (27-2) go")
    assert scores(text) == scores(NAMED) == [(109, 115)]
    assert [one.counted[2:4] for one in graded(text, "count", "call")] == [(2, 2)]


@pytest.mark.parametrize("play", ["4 7 J K | Q 2 5 8", "4 7 J K (31 for 2) Q 2 5 8"])
@pytest.mark.parametrize("hands", [HANDS, ""])
def test_the_habits_of_a_line_of_play(hands, play):
    assert scores(f"{hands}play: {play}") == scores(f"{hands}play: 4 7 J K / Q 2 5 8")


@pytest.mark.parametrize(
    ("play", "note", "pegged", "lays"),
    [
        ("7D 4H KS JC / 2H QC 8C 5D", "Deal 1: the dealer led", (12, 14), 0),
        ("JC 7D 5D go 4H / KS QC 2H 8C", "Deal 1: the dealer said go at 22, but 2♥", (10, 15), 3),
        ("JC 7D 5D go (pone pegs 4) 4H / KS QC 2H 8C", '"(pone pegs 4)"', (14, 15), 3),
    ],
)
def test_a_play_that_broke_a_rule_leaves_the_rest_to_be_reviewed(play, note, pegged, lays):
    text = f"{HANDS}play: {play}\n\n{DEAL}"
    assert (note in notes(text), scores(text)[0]) == (True, pegged)
    assert [one.deal for one in graded(text, "throw")] == [1, 1, 2, 2]
    assert [one.deal for one in graded(text, "lay")].count(1) == lays
    assert parse_transcript(write_transcript(parse_transcript(text))) == parse_transcript(text)


def test_a_renege_is_found_from_the_play_alone():
    assert "said go at 22" in notes("play: J 7 5 go 4 / K Q 2 8")


def test_pegs_that_have_no_cards():
    play = "play: (dealer pegs 2) (pone pegs 0) (worth 3) (called) (end)"
    assert scores(f"cut: J (no heels)\n{play}\ncounts: +8 4 (worth 6) (called) +2") == [(10, 11)]


def test_the_rules_of_a_game():
    rules = parse_transcript(f"rules: no heels from 115, renege two\n{DEAL}").terms.rules
    assert rules == Rules(no_heels_from=115, renege="two")
    assert scores("rules: no heels from 115\nscore: 0-115\ncut: J") == [(0, 115)]


@pytest.mark.parametrize(
    ("old", "new", "calls"),
    [
        ("9D\n", "9D\ncounts: 10 (called)", [(1, 2, 2, 0)]),
        ("9D\n", "9D\ncounts: 10", [(1, 0, 2, 2)]),
        ("9D\n", "9D\ncounts: ? 9", [(0, 0, 3, 6)]),
        ("9D\n", "9D\ncounts: 12 (called 3)", [(1, 3, 0, 3)]),
        ("9D\n", "9D\ncounts: 10\nrules: no muggins", []),
        ("8S go", "8S (27-0) go", [(0, 0, 2, 2)]),
    ],
)
def test_a_call_is_graded(old, new, calls):
    found = [one for one in muggins.review(DEAL.replace(old, new)).decisions if one.kind == "call"]
    assert [(one.player, one.chosen, one.best, one.points) for one in found] == calls
    assert all(one.is_mistake == (one.cost > 0) == bool(one.points) for one in found)
