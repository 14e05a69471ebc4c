import random

import pytest

from muggins import Rules
from muggins.coach.drills import kinds, marking
from muggins.coach.drills.learner import INTERVALS, Attempt, Learner
from muggins.coach.drills.marking import Mark
from muggins.coach.drills.mistakes import announce
from muggins.coach.drills.questions import Question
from muggins.referee.miscounts import undercounts

RULES = Rules()


def marks(question, blind):
    """What each answer was about, and its mark, for a player who is blind to one kind."""
    if question.drill == "peg":
        for laid in question.played(RULES).plays[1:]:
            points = kinds.in_play(laid)
            yield tuple(points), marking.mark_peg(laid, laid.points - points.get(blind, 0))
    elif question.drill == "throw":
        kind = (kinds.in_deal(question.dealt(), question.crib, RULES),)
        yield kind, Mark(kind, kind * (blind in kind))
    else:
        count = question.counted(RULES)
        about = kinds.in_show(count)[:1]
        if question.drill == "catch":
            gap = count.total - question.number
            fooled = not gap or announce(count, question.number).mistake == blind
            call = ("accept", 0) if fooled else ("muggins" if gap > 0 else "overcount", abs(gap))
            yield about, marking.mark_call(count, question.number, *call)
        else:
            miscounts = [
                miscount.points
                for way in undercounts(count)
                for miscount in way
                if miscount.kind == blind
            ]
            error = 4 if blind == "crib flush" and blind in about else -sum(miscounts[:1])
            yield about, marking.mark_total(count, count.total + error)


def share(learner, drill, kind, blind, rng, questions=300):
    about = []
    for _ in range(questions):
        question = learner.next_question(drill, RULES, rng, now=0)
        for at, (topics, mark) in enumerate(marks(question, blind)):
            about.append(kind in topics)
            learner.add(Attempt(0, question._replace(number=question.number + at), mark, 1))
    return sum(about) / len(about)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("drill", "kind"),
    [
        *(("count", kind) for kind in kinds.SHOW if kind != "nothing"),
        ("catch", "nobs"),
        ("catch", "crib flush"),
        ("peg", "play run"),
        ("peg", "play pair"),
        ("throw", "their crib"),
    ],
)
def test_a_missed_kind_comes_twice_as_often_and_fades_once_learnt(drill, kind):
    rng, learner, size = random.Random(kind), Learner([]), 100 if drill == "peg" else 300
    usual = share(Learner([]), drill, kind, None, rng, size)
    missing = share(learner, drill, kind, kind, rng, size)
    assert learner.weakest == kind
    assert missing >= 2 * usual
    assert share(learner, drill, kind, None, rng, size) < (usual + missing) / 2


def test_a_miss_returns_at_growing_intervals_and_only_the_first_attempt_counts():
    question, now = Question("count", "six-card", "2C 4D 6H JS 8S"), 0
    learner = Learner([Attempt(now, question, Mark(("nobs",), ("nobs",), 1), 5)])
    assert list(INTERVALS) == sorted(set(INTERVALS))
    for wait in INTERVALS:
        now += wait
        assert (learner.wants(question, now - 1), learner.due(now)) == (False, [question])
        rng = random.Random(1)
        assert question in [learner.next_question("count", RULES, rng, now) for _ in range(20)]
        learner.add(Attempt(now, question, Mark(("nobs",)), 2))
    assert learner.due(now * 100) == []
    assert learner.skills == [("nobs", 1, 0, 5)]
