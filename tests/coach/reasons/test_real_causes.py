"""A reason gives the cause that a player would give, and not merely a true fact."""

from dataclasses import replace

import pytest

from muggins import Rules, discard, play
from muggins.coach.reasons import facts as f
from muggins.coach.reasons import reason
from muggins.notation.cards import parse_cards


def against(advice, cards):
    return reason(advice, parse_cards(cards))


@pytest.mark.parametrize("cards", ["2 2 7 8 9 K", "A 4 7 8 J Q", "3 5 6 8 8 K", "A 2 6 7 J Q"])
def test_par_is_explained_even_where_it_leaves_the_throw_alone(cards):
    why = discard(cards, dealer=False, score="88-96").why
    assert "short of par" in why.lower()


def test_a_move_that_the_score_changed_has_a_cause_in_the_cards():
    found = play("4 5 10 J", dealer=False, thrown="2 8", cut="3", score="114-109")
    assert against(found, "J").text.endswith("hand is enough. After the jack, a 5 makes 15 for 2.")


def test_a_throw_in_the_last_holes_is_not_silent_on_the_score():
    found = discard("A 2 2 3 10 J", dealer=False, score="119-118")
    assert against(found, "3 10").text.startswith("Your hand is enough")


def test_a_count_of_30_is_for_the_go():
    why = play("5 5 Q", dealer=True, played="2 K 8", thrown="A A", cut="8").why
    assert why == "The queen makes 30, and takes the go unless an ace follows."


def test_the_next_card_is_named_and_not_only_measured():
    found = play("A 4 4 10", dealer=True, played="K", thrown="3 8", cut="J")
    assert against(found, "A").text.endswith("any ten-card on the 10, your ace makes 31 for 2.")


def test_a_run_on_offer_comes_before_a_pair_kept_for_later():
    found = play("3 J Q Q", dealer=True, played="10", thrown="4 9", cut="A")
    assert against(found, "Q").text.startswith("After the queen, a jack makes a run for 3.")


def test_a_risk_that_is_read_from_their_play_is_not_put_down_to_a_count():
    found = play("2 2 4", dealer=True, played="A 3 J", thrown="A 6", cut="5")
    assert against(found, "4").cause.safer is f.Safer.LESS_LIKELY


def test_one_of_a_pair_is_not_said_to_be_saved():
    found = play("2 2 3 8", dealer=True, played="4", thrown="5 Q", cut="4", score="109-115")
    pair = [found.option(parse_cards(card)) for card in "82"]
    assert "saves the 2" not in reason(replace(found, options=tuple(pair))).text


def test_a_sure_win_waits_on_no_reply():
    found = play("2 4 10", dealer=True, played="J 7 10", thrown="Q Q", cut="8", score="118-112")
    assert found.why == "You need 3. The 4 makes 31 for 2, while the 2 pegs nothing."


def test_points_on_the_table_are_named_in_a_lost_game():
    found = play("7 9", dealer=True, played="K 2 Q 8 / 7", score="40-110")
    assert found.why.endswith("The 7 makes a pair for 2, while the 9 pegs nothing.")


def test_lucky_cuts_are_no_reason_between_equal_hands():
    found = discard("AC 3H 4H 6S 7H 8S KS", dealer=False, rules=Rules(game="seven-card"))
    assert not isinstance(against(found, "4H KS").cause, f.GoodCuts)


def test_a_hand_that_may_never_be_shown_is_not_set_against_the_crib():
    found = discard("A A 3 5 5 K", dealer=True, score="105-116")
    pair = [found.option(parse_cards(cards)) for cards in ("5 5", "A A")]
    why = reason(replace(found, options=tuple(pair)))
    assert why.text.startswith("3-5-5-K holds 2 more, but may count too late.")
