"""Each score that a lesson states is true, and each move that it asks for is the best."""

import re
from itertools import combinations

import pytest

from muggins.coach.course import marking
from muggins.coach.course.steps import Ask, Choose, Find, Peg, Total
from muggins.coach.course.syllabus import LESSONS, PARTS, lesson_for
from muggins.coach.themes import Theme
from muggins.engine.advice import TIE_POINTS, TIE_VALUE, advise
from muggins.notation.cards import parse_cards
from muggins.referee.cards import PACK, Card
from muggins.referee.deal import Deal
from muggins.referee.moves import Cut, Lay, SayGo, Throw
from muggins.work import finish
from tests import reference
from tests.coach.reasons.fact_checks import held

STEPS = {
    f"{lesson.name} {number}": step
    for lesson in LESSONS.values()
    for number, step in enumerate(lesson.steps, 1)
}


def each(wanted):
    chosen = {name: step for name, step in STEPS.items() if wanted(step)}
    return pytest.mark.parametrize("step", chosen.values(), ids=chosen)


def worth(scene):
    if scene.played is not None:
        return scene.play.plays[-1].points
    return reference.total([*map(str, scene.held)], str(scene.turned_up), scene.crib)


@each(lambda step: True)
def test_a_step_is_a_sentence_or_two_on_cards_that_one_pack_could_give(step):
    for text in (step.text, step.then):
        assert len(text) <= 140
        assert len(re.findall(r"[.?!]”?(?: |$)", text)) <= 3
    cards = [*step.scene.held, *step.scene.play.cards, *filter(None, [step.scene.turned_up])]
    assert len(set(cards)) == len(cards)
    assert set(parse_cards(step.lit)) <= set(cards)


@each(lambda step: step.scene.played is not None)
def test_the_referee_passes_the_play(step):
    """Each player's cards are known from the start, so a false go is refused when it is said."""
    scene, play = step.scene, step.scene.play
    hands = [play.laid_by(seat) for seat in range(2)]
    hands[scene.seat] += scene.held
    deal = Deal.at_table(hands).after(Throw((None, None))).after(Throw((None, None))).after(Cut())
    for card in play.steps:
        deal = deal.after(Lay(card) if card else SayGo())
    assert play.renege is None
    assert deal.play.plays == play.plays
    assert len(scene.held) in (0, play.left(scene.seat))


@each(lambda step: step.points is not None and not isinstance(step, Peg))
def test_a_stated_score_is_true(step):
    assert worth(step.scene) == step.points
    if isinstance(step, Total):
        assert [n for n in range(30) if marking.total(step, n).is_right] == [step.points]
    else:
        assert str(step.points) in re.findall(r"\d+", f"{step.text} {step.then}")


@each(lambda step: isinstance(step, Peg))
def test_one_move_pegs_what_is_asked(step):
    right = [move for move in [*step.scene.view.held, None] if marking.peg(step, move).is_right]
    assert len(right) == 1
    points = right[0] and step.scene.play.lay(right[0]).plays[-1].points
    assert points == step.points


@each(lambda step: isinstance(step, Find))
def test_every_wrong_group_of_cards_is_told_why(step):
    cards, found = step.scene.counted.cards, 0
    for group in (one for size in range(1, 6) for one in combinations(cards, size)):
        if marking.named(step, group):
            found += 1
        else:
            assert "15, not 15" not in marking.why_no_combination(step, group)
    asked_for = 2 if "both" in step.text else 3 if "them all" in step.text else 1
    assert found == asked_for


@each(lambda step: isinstance(step, Ask))
def test_a_question_has_one_right_answer(step):
    assert [*step.answers.values()].count("") == 1


@each(lambda step: isinstance(step, Total) and step.tempting)
def test_a_tempting_count_is_told_the_steps_own_point(step):
    for count, why in step.tempting.items():
        assert marking.total(step, count)[:2] == (False, why)


def moves(step):
    return [*combinations(step.scene.held, 2 if step.scene.played is None else 1)]


def accepted(step):
    return [move for move in moves(step) if marking.chosen(step, move).is_right]


def kept(scene, throw):
    return [card for card in scene.held if card not in throw]


def adds_to(cards):
    return sum(card.value for card in cards)


def given_up(scene, throw):
    most = max(held(kept(scene, other)) for other in combinations(scene.held, 2))
    return most - held(kept(scene, throw))


def keeps_most(scene, throw):
    return given_up(scene, throw) == 0


def is_sure_of(hole):
    def is_sure(scene, throw):
        keep = [*map(str, kept(scene, throw))]
        cuts = (str(cut) for cut in PACK if cut not in scene.held)
        return all(scene.scores[0] + reference.total(keep, cut, False) >= hole for cut in cuts)

    return is_sure


def pegs(scene, move):
    return scene.play.lay(*move).plays[-1].points


def replies(scene, move):
    """These are the points that each rank would peg next."""
    play = scene.play.lay(*move)
    return {rank: play.lay(Card(rank)).plays[-1].points for rank in range(1, 14)}


def offers(scene, move):
    """These are the points on offer, leaving out a pair, which any card offers."""
    return {points for rank, points in replies(scene, move).items() if rank != move[0].rank}


def can_pair_any_fifteen(scene, move):
    makers = {card.rank for card in PACK if card.value + move[0].value == 15}
    return makers <= {card.rank for card in kept(scene, move)}


def has_a_twin(scene, move):
    return any(card.rank == move[0].rank for card in kept(scene, move))


# Each step's words, as a rule about a move.
ASKS = {
    "yourcrib 1": keeps_most,
    "yourcrib 2": lambda scene, throw: all(card.rank != 5 for card in kept(scene, throw)),
    "yourcrib 3": lambda _, throw: adds_to(throw) == 5,
    "yourcrib 4": lambda _, throw: adds_to(throw) == 15,
    "yourcrib 5": lambda _, throw: throw[0].rank == throw[1].rank,
    "theircrib 2": keeps_most,
    "theircrib 3": lambda scene, throw: keeps_most(scene, throw) and min(throw).rank != 5,
    "theircrib 4": keeps_most,
    "theircrib 5": lambda scene, throw: given_up(scene, throw) == 2,
    "leads 2": lambda _, move: adds_to(move) < 5,
    "leads 3": has_a_twin,
    "leads 4": can_pair_any_fifteen,
    "replies 1": pegs,
    "replies 2": lambda scene, move: scene.play.count + adds_to(move) not in (5, 21),
    "replies 3": lambda scene, move: abs(move[0].rank - scene.play.cards[-1].rank) > 2,
    "replies 4": lambda scene, move: pegs(scene, move) and has_a_twin(scene, move),
    "replies 5": lambda scene, move: not pegs(scene, move) and 3 not in offers(scene, move),
    "lastdeal 1": is_sure_of(121),
    "lastdeal 2": is_sure_of(121),
    "lastdeal 3": lambda scene, throw: min(throw) > max(kept(scene, throw)),
    "lastdeal 4": lambda scene, move: max(replies(scene, move).values()) < 6,
    "skunks 3": is_sure_of(91),
    "skunks 4": is_sure_of(91),
    "skunks 5": lambda scene, move: scene.scores[0] + pegs(scene, move) >= 121,
    "position 4": pegs,
    "position 5": lambda scene, move: offers(scene, move) == {0},
}


@pytest.mark.parametrize("name", [name for name in STEPS if isinstance(STEPS[name], Choose)])
def test_a_move_is_accepted_just_when_it_does_what_the_step_asks(name):
    step = STEPS[name]
    assert accepted(step) == [move for move in moves(step) if ASKS[name](step.scene, move)]


@each(lambda step: isinstance(step, Choose))
def test_a_wrong_move_is_told_the_steps_own_point(step):
    told = {marking.chosen(step, move).why for move in moves(step) if move not in accepted(step)}
    assert told == {step.hint, *step.tempting.values()}
    assert all(0 < len(why) <= 100 for why in told)


@each(lambda step: isinstance(step, Choose))
def test_the_engines_move_is_accepted_and_no_refused_move_is_near_a_tie(step):
    advice = finish(advise(step.scene.view, step.scene.scoring))
    clear = 1.5 * (TIE_VALUE if step.scene.scores else TIE_POINTS)
    costs = {move: advice.cost(move) for move in moves(step)}
    assert all(move in accepted(step) for move, cost in costs.items() if cost < clear)
    assert min(cost for move, cost in costs.items() if marking.is_move(step.best, move)) < clear


def test_every_habit_has_a_lesson():
    assert {theme for theme in Theme if not lesson_for(theme)} == {Theme.CLOSE, Theme.GENERAL}


def test_no_lesson_hides_another_of_the_same_name():
    assert [*LESSONS] == [lesson.name for part in PARTS.values() for lesson in part]
