"""What the coach says in known positions."""

import re
from dataclasses import replace

import pytest

from muggins import Card, Rules, discard, play
from muggins.coach.board_position import Plan, board_position
from muggins.coach.phrases import about_points
from muggins.coach.reasons import facts as f
from muggins.coach.reasons import reason
from muggins.coach.themes import Theme
from muggins.notation.cards import parse_cards
from muggins.referee.speaker import YOU, Speaker


def test_a_dealer_who_lets_two_go_is_told_what_they_need():
    assert play("3 5 J Q", dealer=True, played="Q", score="106-115").why == (
        "The 5 pegs 2, but the score is against it. They need 6 and count first. "
        "After the 5, another 5 makes a pair for 2."
    )


def test_pone_with_enough_in_hand_only_has_to_stop_them():
    found = play("5 5 J", dealer=False, played="4 8", thrown="A 8", cut="6", score="115-119")
    assert found.best.card.rank == 5
    assert found.why.startswith("Your hand is enough, unless they peg 2 first.")


def test_a_run_that_is_passed_up_is_the_first_thing_said():
    why = play("3 8 Q", dealer=False, played="7 9").why
    assert why == "The 8 makes a run for 3, but at a price. After the 8, a 6 makes a run for 4."


def test_the_keep_that_is_sure_to_go_out_is_the_one_compared():
    found = discard("3 5 5 J J K", dealer=True, score="109-117")
    assert found.best.keep == parse_cards("5 5 J J")
    others = [one for one in found.options if one is not found.best]
    why = reason(replace(found, options=(*others, found.best)))
    assert why.text.startswith("5-5-J-J gets there with all 46 cuts, ")
    assert "crib" not in why.text


def test_no_trap_waits_for_a_5_on_a_2():
    found = play("2 7 8 9", dealer=False)
    assert found.best.card.rank == 2
    assert not any(re.search("lay an? 5", reason(found, one.cards).text) for one in found.options)


def test_the_throw_that_broke_up_the_flush_is_named():
    why = reason(discard("2H 5H 7H 7D 9H KH", dealer=True), parse_cards("5H 7H"))
    assert why.text == "Throwing 5-7 breaks up the flush, leaving nothing where 2-5-9-K holds 6."


def test_muggins_is_named_for_its_own_move():
    why = reason(discard("AC AH AS 4H 7C QD", dealer=False, score="106-111"), parse_cards("AH 7C"))
    assert why.told(Speaker("Muggins"), YOU).startswith("Muggins needs 15 and counts first.")
    assert why.text.startswith("You need 15 and count first.")


def test_two_throws_with_nothing_between_them_are_close():
    found = discard("2S 4C 8C 10S JH QH", dealer=False, score="117-106")
    pair = [found.option(parse_cards(cards)) for cards in ("2S 8C", "4C 8C")]
    assert reason(replace(found, options=tuple(pair))).text.startswith("It is close")


def test_pone_short_of_par_is_told_to_play_on():
    cards = "4C 5D 6H 6S 9D KC"
    found, plain = discard(cards, dealer=False, score="88-96"), discard(cards, dealer=False)
    assert found.why == f"You are short of par and they are on it, so play on. {plain.why}"
    position = board_position(found)
    assert (position.plan, position.is_changed, board_position(plain)) == (Plan.ON, False, None)


@pytest.mark.parametrize(("no_heels_from", "past_par"), [(None, 2), (100, 2), (90, 4)])
def test_par_takes_his_heels_off_only_if_it_was_pegged(no_heels_from, past_par):
    rules = Rules(no_heels_from=no_heels_from)
    found = play("3 6", dealer=True, played="A 7 Q 2 4", cut="J", score="100-80", rules=rules)
    assert board_position(found).surpluses[0] == past_par


@pytest.mark.parametrize(
    ("held", "played", "beside", "theme", "words"),
    [
        ("5 3 7 K", "Q", 3, Theme.TAKING, "The 5 makes 15 for 2, while the 3 pegs nothing."),
        ("4 5 J K", "", 5, Theme.LEAD, "After the 5, any ten-card makes 15 for 2."),
        ("A 2 7 9", "4", 1, Theme.FIVE_OR_21, "After the ace, any ten-card makes 15 for 2."),
    ],
)
def test_what_is_wrong_with_a_card(held, played, beside, theme, words):
    found = reason(play(held, dealer=bool(played), played=played), [Card(beside)])
    assert (found.theme, found.text[: len(words)]) == (theme, words)


def test_a_five_thrown_late_in_a_game_shows_two_themes():
    found = discard("4C 4D 5H 6S 3C 7D", dealer=False, score="112-113")
    assert reason(found, parse_cards("5H 6S")).themes == (Theme.COUNTING_OUT, Theme.STARVING)


def test_a_count_of_21_is_named_beside_a_larger_loss():
    left = reason(play("A 7 9", dealer=False, played="K 4", thrown="2 8"), [Card(7)])
    assert left.themes == (Theme.FIVE_OR_21, Theme.TAKING)
    assert left.text.endswith("the 7 pegs nothing. The 7 also leaves 21 for a ten-card.")


def test_a_plan_that_works_with_either_lead_is_no_reason():
    found = play("6 9", dealer=True, played="2 J 7 10 A go /", thrown="A 7", cut="9")
    assert not any(isinstance(reason(found, [Card(card)]).cause, f.Trap) for card in (6, 9))


def test_the_points_now_are_never_left_unsaid():
    found = play("A 2 3", dealer=False, played="3 A", thrown="5 K", cut="2")
    assert found.why == "The 2 makes a run for 3, while the ace pegs only 2."


def test_a_throw_that_loses_points_near_the_skunk_line_keeps_its_own_theme():
    found = discard("5C 5D JH QS 2C 8D", dealer=False, score="78-112", scoring="1/2/3")
    losing = [one for one in found.options if found.best.net - one.net > 1]
    themes = {theme for one in losing for theme in reason(found, one.throw).themes}
    assert Theme.POINTS_IN_HAND in themes
    assert Theme.SKUNK not in themes


def test_a_forced_move_has_a_reason():
    assert play("K", dealer=True, played="8 5 2 A Q 2 3").why == "You have no other choice."
    assert play("K Q J", dealer=True, played="10 9 8").why == "None of your cards fits."


def test_the_game_hole():
    wins = play("7 5 9 K", dealer=True, played="7", score="119-120")
    assert wins.why == wins.at_the_hole == "The 7 makes a pair for 2, and that is the game."
    near = discard("2C 3D 4H 5S JD QC", dealer=False, score="112-117")
    assert near.at_the_hole.startswith("You need 9 and count first.")
    assert discard("2C 3D 4H 5S JD QC", dealer=False, score="60-60").at_the_hole == ""


def test_points_are_said_without_decimals():
    said = [about_points(points) for points in (0.12, 0.45, 1.2, 2.7)]
    assert said == [
        "a fraction of a point",
        "about half a point",
        "about a point",
        "about 3 points",
    ]
