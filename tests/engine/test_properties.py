"""What holds of any answer. Raise a number of cases for a longer run."""

import random
from dataclasses import replace

import pytest

from muggins import Rules, parse_cards
from muggins.engine import advice
from muggins.engine.advice import dealt_view
from muggins.engine.pegging import lays
from muggins.referee.cards import PACK
from muggins.referee.moves import Lay
from tests import reference
from tests.engine.positions import (
    HOLE,
    SCORINGS,
    ask,
    at_scores,
    cards_against,
    some_scores,
    some_turns,
    view_of,
)
from tests.quick import fewer

STEPPED_THROWS, STEPPED_EARLY_CARDS, STEPPED_LATE_CARDS = 12, 6, 50
SHUFFLED, ADDED_UP, WINNING_CARDS, LOST_GAMES = 4, 6, 15, 8
HALF_A_POINT = 0.005


def throws(rng, number):
    return [
        dealt_view(rng.sample(PACK, 6), rng.random() < 0.5, Rules(), some_scores(rng))
        for _ in range(number)
    ]


def cards(rng, number, against):
    """Where the opponent holds one of these numbers of cards."""
    deals = some_turns(rng, number, lambda deal: cards_against(deal) in against)
    return [view_of(at_scores(deal, some_scores(rng))) for deal in deals]


def early_cards(rng, number):
    return cards(rng, number, (3, 4))


def late_cards(rng, number):
    return cards(rng, number, (0, 1, 2))


def of_each_kind(rng, number):
    return [*throws(rng, number), *early_cards(rng, number // 2), *late_cards(rng, number)]


@pytest.mark.parametrize(
    ("views", "number"),
    [
        (throws, STEPPED_THROWS),
        (early_cards, STEPPED_EARLY_CARDS),
        (late_cards, STEPPED_LATE_CARDS),
    ],
)
def test_a_point_never_hurts_the_player_who_gets_it(views, number):
    faults = []
    for view in views(random.Random("steps"), fewer(number)):
        (ours, theirs), win = view.scores, ask(view).best.win
        for scores, sign in (((ours + 1, theirs), 1), ((ours, theirs + 1), -1)):
            if max(scores) < HOLE:
                after = ask(replace(view, scores=scores)).best.win
                if sign * (after - win) < -HALF_A_POINT:
                    faults.append((view, win, scores, after))
    assert not faults


def forget():
    advice._answers.clear()
    lays._search_for_points.cache_clear()


def test_the_order_of_the_cards_and_earlier_questions_change_nothing():
    rng = random.Random("order")
    scored = [(view, rng.choice(SCORINGS)) for view in of_each_kind(rng, SHUFFLED)]
    questions = scored + [(replace(view, scores=()), None) for view, _ in scored]
    fresh = []
    for view, scoring in questions:
        forget()
        fresh.append(ask(view, scoring))
    forget()
    for at in rng.sample(range(len(questions)), len(questions)):
        view, scoring = questions[at]
        held = tuple(rng.sample(view.held, len(view.held)))
        assert ask(replace(view, held=held, thrown=view.thrown[::-1]), scoring) == fresh[at]


def test_a_remembered_answer_is_for_its_own_scoring():
    view = dealt_view(parse_cards("5C AH 3C 3H KC 2H"), False, Rules(), (83, 116))
    assert ask(view).best.value > ask(view, "1/2/3").best.value


def test_the_chances_add_up_and_no_throw_is_certain():
    rng = random.Random("sums")
    for view in of_each_kind(rng, ADDED_UP):
        ours, theirs = view.scores
        for option in ask(view, rng.choice(SCORINGS)).options:
            assert min(option.chances) >= 0
            assert sum(option.chances) == pytest.approx(1, abs=1e-12)
            assert option.win == pytest.approx(sum(option.chances[:3]), abs=2e-6)
            assert ours <= 90 or option.skunked == 0
            assert theirs <= 90 or option.skunk == 0
            assert 0 < option.win < 1 or not view.is_throwing


def test_a_stated_certainty_comes_true_whatever_the_opponent_does():
    """A sure win survives any play against the advice, and a sure loss any play at all."""
    rng, met = random.Random("certain"), []
    for deal in some_turns(rng, 10 * ADDED_UP, lambda deal: cards_against(deal) <= 2):
        deal, seat = at_scores(deal, some_scores(rng)), deal.to_act
        if (win := ask(view_of(deal)).best.win) not in (0, 1):
            continue
        while deal.to_act is not None:
            moves = deal.legal_moves()
            if deal.play.turn is None:
                moves = [move for move in moves if move.points == deal.worth(deal.counted)]
            elif deal.to_act == seat and win and view_of(deal).playable:
                moves = [Lay(ask(view_of(deal)).best.card)]
            deal = deal.after(rng.choice(moves))
        assert deal.winner == (seat if win else 1 - seat), deal.moves
        met.append(win)
    assert set(met) == {0, 1}


def test_a_card_that_goes_out_is_never_passed_over():
    def can_score(deal):
        view = view_of(deal)
        return any(view.play.lay(card).plays[-1].points for card in view.playable)

    rng = random.Random("out")
    for deal in some_turns(rng, WINNING_CARDS, can_score):
        view = replace(view_of(deal), scores=(HOLE - 1, rng.randrange(91, HOLE)))
        assert ask(view).best.win == 1


def test_a_lost_game_saves_the_skunk():
    """Pone counts first, and one of the keeps passes the line with any cut."""
    rng = random.Random("lost")
    for _ in range(LOST_GAMES):
        dealt = rng.sample(PACK, 6)
        cuts = [str(card) for card in PACK if card not in dealt]
        keeps = [option.keep for option in ask(dealt_view(dealt, False, Rules())).options]
        sure = max(min(reference.total([*map(str, k)], cut) for cut in cuts) for k in keeps)
        found = ask(dealt_view(dealt, False, Rules(), (91 - sure, 114)))
        least = min(option.skunked for option in found.options)
        assert found.best.win < 0.01
        assert found.best.skunked <= least + 0.02
        assert least < 0.15  # the dealer may peg out before any hand is counted
