"""An answer is filed under a kind that its own drill asks, and no missed call is left out."""

import json
from random import Random

import pytest

from muggins import review
from muggins.coach.drills import dealing, kinds, marking
from muggins.coach.drills.learner import Attempt, from_mistakes
from muggins.coach.drills.marking import Mark
from muggins.coach.drills.mistakes import announce
from muggins.coach.drills.questions import Question
from muggins.engine.advice import advise, dealt_view
from muggins.records.kinds import practice
from muggins.records.migrations.misfiled_throws import throws_refiled
from muggins.referee.cards import PACK
from muggins.referee.rules import FORMS, STANDARD, Rules
from muggins.referee.show import count_show
from muggins.table.levels import ways_to_count
from muggins.work import finish
from tests.notation.test_transcript import DEAL

AT_A_SCORE = ("throw to win",)


def as_stored(attempt):
    return json.loads(json.dumps({"attempts": practice.encode([attempt])}))


@pytest.mark.parametrize("game", FORMS)
@pytest.mark.parametrize("kind", kinds.THROW)
def test_a_throw_is_filed_under_the_kind_that_it_was_dealt_for(game, kind):
    rules = Rules(game=game)
    question = dealing.deal("throw", rules, Random(kind), {kind: 1000})
    advice = finish(advise(dealt_view(question.dealt(), question.crib, rules)))
    assert marking.mark_move(advice, advice.best.cards) == Mark((kind,))
    assert marking.mark_move(advice, advice.options[-1].cards).missed == (kind,)

    def stored(*mark):
        return as_stored(Attempt(9, question, Mark(*mark), 2.5))

    assert throws_refiled(stored(AT_A_SCORE)) == stored((kind,))
    assert throws_refiled(stored(AT_A_SCORE, AT_A_SCORE, 1.5)) == stored((kind,), (kind,), 1.5)


def test_a_throw_at_a_score_is_filed_as_one():
    view = Question("win", "six-card", "5C-5H-6D-7S-QD-KC:111-118").position()
    assert kinds.in_position(view) == "throw to win"


@pytest.mark.parametrize(
    ("drill", "cards", "kind"),
    [
        ("win", "5C-5H-6D-7S-QD-KC:111-118", "throw to win"),
        ("throw", "5C 5H 6D 7S QD KC", "own crib"),
        ("throw", "no cards", "throw to win"),
        ("throw", "", "throw to win"),
    ],
)
def test_other_stored_answers_stay_as_they_are(drill, cards, kind):
    attempt = Attempt(9, Question(drill, "six-card", cards), Mark((kind,), (kind,), 1), 2)
    assert practice.decode(throws_refiled(as_stored(attempt))) == [attempt]


def test_whatever_muggins_may_say_can_be_asked_in_catch_it():
    random, causes = Random(1), set()
    for _ in range(400):
        *hand, cut = random.sample(PACK, 5)
        count = count_show(hand, cut, random.random() < 0.5)
        for way in ways_to_count(count):
            heard = announce(count, way.total)
            assert ("twice" in heard.cause or "needs" in heard.cause) == (way.total > count.total)
            causes.add(heard.cause.partition(":")[0])
    assert causes >= {"Their count was true.", "They left out", "They counted a fifteen twice"}


@pytest.mark.parametrize("said", [0, 3, 4, 5, 6, 7, 8, 10, 20])
def test_any_count_that_was_let_stand_is_practised(said):
    """The dealer's hand is worth 6, and pone calls nothing."""
    found = review(f"{DEAL}counts: 12 {said}")
    calls = [one for one in found.mistakes_of(0) if one.kind == "call"]
    asked = [attempt.question for attempt in from_mistakes(calls, 0)]
    assert [one.counted(STANDARD).total for one in asked] == [6] * (said != 6)
    assert [one.drill for one in asked if said in (4, 8)] == ["catch"] * (said in (4, 8))
