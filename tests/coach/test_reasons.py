"""The reasons are true and short, in seeded positions and in known ones."""

import random
import re
from dataclasses import replace

import pytest

from muggins import Card, Rules, discard, play
from muggins.coach.phrases import LONGEST, about_points
from muggins.coach.reasons import reason
from muggins.coach.themes import Theme
from muggins.engine.advice import dealt_view, is_tie
from muggins.notation.cards import parse_cards
from muggins.referee.cards import PACK
from muggins.referee.rules import FORMS
from tests.coach.card_checks import card_checks
from tests.coach.fact_checks import throw_checks, verify
from tests.engine.positions import (
    SCORINGS,
    ask,
    at_scores,
    cards_against,
    some_scores,
    some_turns,
    view_of,
)

THOROUGHNESS = 1  # raise it for a longer run
THROWS, LATE_CARDS, EARLY_CARDS = 24 * THOROUGHNESS, 150 * THOROUGHNESS, 6 * THOROUGHNESS


def check_every_rival(advice, checks_for, met):
    """Each rival is checked as a mistake, and as the second best in a hint."""
    for other in advice.options[1:]:
        if is_tie(advice.best, other):
            continue
        checks = checks_for(advice.view, advice.best, other)
        verify(reason(advice, other.cards).text, checks, met)
        verify(reason(replace(advice, options=(advice.best, other))).text, checks, met)


def test_the_reasons_for_a_throw_are_true():
    rng, met = random.Random("throws"), set()
    for at in range(THROWS):
        pack = PACK if at % 4 else [card for card in PACK if card.suit in "HS"]
        scores = some_scores(rng) if at % 3 == 2 else None
        view = dealt_view(rng.sample(pack, 6), at % 2, Rules(), scores)
        check_every_rival(ask(view, rng.choice(SCORINGS)), throw_checks, met)
    assert len(met) >= 15


def test_the_reasons_for_a_card_are_true():
    rng, met = random.Random("cards"), set()
    deals = some_turns(rng, LATE_CARDS, lambda d: cards_against(d) <= 2 and view_of(d).has_choice)
    for deal in deals + some_turns(rng, EARLY_CARDS, lambda deal: cards_against(deal) > 2):
        view = view_of(at_scores(deal, some_scores(rng)))
        view = replace(view, scores=()) if rng.random() < 0.4 else view
        check_every_rival(ask(view, rng.choice(SCORINGS)), card_checks, met)
    assert len(met) >= 15


@pytest.mark.parametrize("game", FORMS)
def test_every_form_has_short_reasons_with_or_without_suits(game):
    rng, rules = random.Random(game), Rules(game=game)
    for at in range(3 * THOROUGHNESS):
        dealt = rng.sample(PACK, rules.form.dealt)
        cards = [
            Card(card.rank) if place < 3 * (at % 3) else card for place, card in enumerate(dealt)
        ]
        found = discard(cards, dealer=at % 2, rules=rules)
        for text in (found.why, *(reason(found, one.throw).text for one in found.options)):
            assert 0 < len(text) <= LONGEST
            assert not re.search(r"\d\.\d", text)


@pytest.mark.parametrize(
    ("held", "played", "beside", "theme", "words"),
    [
        ("5 3 7 K", "Q", 3, Theme.TAKING, "The 3 pegs nothing, but the 5 makes 15 for 2."),
        ("4 5 J K", "", 5, Theme.LEAD, "Don't lead the 5: any ten-card makes 15 for 2."),
        ("A 2 7 9", "4", 1, Theme.FIVE_OR_21, "The ace takes the count to 5, and then any ten"),
    ],
)
def test_what_is_wrong_with_a_card(held, played, beside, theme, words):
    found = reason(play(held, dealer=bool(played), played=played), [Card(beside)])
    assert (found.theme, found.text[: len(words)]) == (theme, words)


def test_a_5_for_their_crib_or_a_count_of_21_sets_the_theme_beside_a_larger_loss():
    throws = discard("4C 4D 5H 6S 3C 7D", dealer=False)
    five = reason(throws, parse_cards("5H 6S"))
    assert five.theme is Theme.STARVING
    assert five.text.startswith("5-6 gives their crib a 5. That breaks up the double run.")
    left = reason(play("A 7 9", dealer=False, played="K 4", thrown="2 8"), [Card(7)])
    assert left == (
        Theme.FIVE_OR_21,
        "The 7 pegs nothing, but the ace makes 15 for 2. The 7 also leaves 21 for a ten-card.",
    )


def test_a_plan_that_works_with_either_lead_is_no_reason():
    found = play("6 9", dealer=True, played="2 J 7 10 A go /", thrown="A 7", cut="9")
    for card in (6, 9):
        assert "makes a pair" not in reason(found, [Card(card)]).text.partition("your")[2]


def test_the_points_now_are_never_left_unsaid():
    why = play("A 2 3", dealer=False, played="3 A", thrown="5 K", cut="2").why
    assert "the 2 makes a run for 3, and the ace pegs only 2" in why


def test_a_throw_that_loses_points_near_the_skunk_line_keeps_its_own_theme():
    found = discard("5C 5D JH QS 2C 8D", dealer=False, score="78-112", scoring="1/2/3")
    losing = [one for one in found.options if found.best.net - one.net > 1]
    themes = {reason(found, one.throw).theme for one in losing}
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
